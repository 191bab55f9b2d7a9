//! What the store's unit tests start from.

use tempfile::TempDir;

use crate::club::model::{ChannelId, GameId, Origin, Player, StoredGame, Terms, Venue, VenueKind};
use crate::game::testing::played;
use crate::game::{BySeat, Color, Rule};
use crate::store::{DatabaseUrl, Store};

/// On SQLite, in a folder that must outlive it.
pub(crate) async fn new_store() -> (TempDir, Store) {
    let folder = TempDir::new().expect("a folder");
    let url = DatabaseUrl::Sqlite(folder.path().join("test.db").display().to_string());
    let store = Store::open(&url, "test", || 0).await.expect("a new database");
    (folder, store)
}

pub(crate) async fn stored_game(store: &Store) -> StoredGame {
    let venue = Venue { kind: VenueKind::Direct, channel: ChannelId(5), shard_key: 0, locale: String::new() };
    let terms = Terms::casual(played(Rule::Freestyle, ""), Color::Black);
    let stored = StoredGame::new(GameId(7), Origin::Direct, venue, BySeat([Player::Nobody, Player::Nobody]), &terms, 0)
        .expect("plain terms");
    let mut tx = store.begin().await.expect("a transaction");
    tx.insert_game(&stored).await.expect("an insert");
    tx.commit().await.expect("a commit");
    stored
}
