//! What the store's unit tests start from.

use tempfile::TempDir;

use super::{ChannelId, GameId, Location, Origin, PlaceKind, Player, Store, Table, Terms, Venue};
use crate::game::testing::played;
use crate::game::{BySeat, Color, Rule};

/// On SQLite, in a folder that must outlive it.
pub async fn new_store() -> (TempDir, Store) {
    let folder = TempDir::new().expect("a folder");
    let location = Location::Sqlite(folder.path().join("test.db").display().to_string());
    let store = Store::open(&location, "test").await.expect("a new database");
    (folder, store)
}

pub async fn stored_game(store: &Store) -> Table {
    let venue = Venue { kind: PlaceKind::Direct, channel: ChannelId(5), shard_key: 0, locale: String::new() };
    let terms = Terms::casual(played(Rule::Freestyle, ""), Color::Black);
    let table = Table::new(GameId(7), Origin::Direct, venue, BySeat([Player::Nobody, Player::Nobody]), &terms, 0)
        .expect("plain terms");
    let mut tx = store.begin().await.expect("a transaction");
    tx.insert_table(&table).await.expect("an insert");
    tx.commit().await.expect("a commit");
    table
}
