//! Records that people bring. Each is kept among their games, to be replayed, studied or played on from.

use crate::club::{
    Club, ClubError, GameId, Import, Origin, Person, Player, PlayerId, Result, StoredGame, Terms, Upload, UploadId,
    Venue,
};
use crate::game::record::Record;
use crate::game::{BySeat, Color};
use crate::store::Tx;

/// A menu offers so many of a file's games, from a few before the one that is shown.
const OFFERED_GAMES: usize = 25;
const OFFERED_EARLIER_GAMES: usize = 6;

/// A game's record, for its replay.
pub struct ImportedRecord {
    pub record: Record,
    /// Its number in a file of several games and the games around it, while that file is kept.
    pub file: Option<(usize, Upload)>,
}

impl Club {
    /// Counts against the day's imports.
    pub fn charge_import(&self, player: PlayerId, venue: &Venue) -> Result<()> {
        self.imports.spend(1, player, venue.kind.group()).map_err(ClubError::TooManyImports)
    }

    /// `file` is the one that it came from, if that held several games.
    pub async fn import(
        &self,
        venue: &Venue,
        person: &Person,
        record: Record,
        file: Option<(usize, Upload)>,
    ) -> Result<StoredGame> {
        self.charge_import(person.id, venue)?;
        let mut import = Import { record, upload: None, number: 1 };
        let mut tx = self.store.begin().await?;
        if let Some((number, upload)) = file {
            let id = UploadId(self.new_id().0);
            tx.insert_upload(id, person.id, &upload, self.now()).await?;
            import = Import { upload: Some(id), number, ..import };
        }
        self.insert_import(tx, venue, person, &import).await
    }

    /// Imports another game of the file that this one came from.
    pub async fn import_other_game(
        &self,
        venue: &Venue,
        person: &Person,
        game: GameId,
        number: usize,
    ) -> Result<StoredGame> {
        let id = self.store.import(game).await?.and_then(|import| import.upload).ok_or(ClubError::UnknownUpload)?;
        let found = self.store.upload(id, person.id, number, 1).await?.and_then(|mut upload| upload.records.pop());
        let (_, record) = found.filter(|&(found, _)| found == number).ok_or(ClubError::UnknownUpload)?;
        self.charge_import(person.id, venue)?;
        self.insert_import(self.store.begin().await?, venue, person, &Import { record, upload: Some(id), number }).await
    }

    /// An import's record. That of any other game has no names, so that a copy of it outlasts nobody's `/forget`.
    pub async fn record_of(&self, stored: &StoredGame, reader: PlayerId) -> Result<ImportedRecord> {
        let import = if stored.is_import() { self.store.import(stored.id).await? } else { None };
        let Some(Import { record, upload, number }) = import else {
            return Ok(ImportedRecord { record: stored.record(), file: None });
        };
        let first = number.saturating_sub(OFFERED_EARLIER_GAMES);
        let upload = match upload {
            Some(id) => self.store.upload(id, reader, first, OFFERED_GAMES).await?,
            None => None,
        };
        Ok(ImportedRecord { record, file: upload.map(|upload| (number, upload)) })
    }

    async fn insert_import(&self, mut tx: Tx, venue: &Venue, person: &Person, import: &Import) -> Result<StoredGame> {
        let terms = Terms::casual(import.record.main_line().clone(), Color::Black);
        let players = BySeat([Player::Person(person.clone()), Player::Nobody]);
        let mut stored = StoredGame::new(self.new_id(), Origin::Import, venue.clone(), players, &terms, self.now())?;
        stored.info = Some(import.record.info.clone().into());
        tx.insert_game(&stored).await?;
        tx.insert_import(stored.id, import).await?;
        tx.commit().await?;
        Ok(stored)
    }
}
