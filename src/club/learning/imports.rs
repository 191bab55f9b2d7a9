//! Records that people bring. Each is kept among their games, to be replayed, studied or played on from.

use super::services::Imports;
use super::{ClubError, GameId, Import, Origin, Person, Player, PlayerId, Result, Table, Terms, Upload, Venue};
use crate::game::record::Record;
use crate::game::{BySeat, Color};
use crate::store::{Tx, UploadId};

/// A menu offers so many of a file's games, from a few before the one that is shown.
const OFFERED_GAMES: usize = 25;
const OFFERED_EARLIER_GAMES: usize = 6;

/// A game's record, for its replay.
pub struct ImportedRecord {
    pub record: Record,
    /// Its number in a file of several games and the games around it, while that file is kept.
    pub file: Option<(usize, Upload)>,
}

impl Imports<'_> {
    /// Counts against the day's imports.
    pub fn charge(self, player: PlayerId, venue: &Venue) -> Result<()> {
        self.club.imports.spend(1, player, venue.kind.group()).map_err(ClubError::TooManyImports)
    }

    /// `file` is the one that it came from, if that held several games.
    pub async fn store(
        self,
        venue: &Venue,
        person: &Person,
        record: Record,
        file: Option<(usize, Upload)>,
    ) -> Result<Table> {
        self.charge(person.id, venue)?;
        let mut import = Import { record, upload: None, number: 1 };
        let mut tx = self.club.store.begin().await?;
        if let Some((number, upload)) = file {
            let id = UploadId(self.club.new_id().0);
            tx.insert_upload(id, person.id, &upload, self.club.now()).await?;
            import = Import { upload: Some(id), number, ..import };
        }
        self.insert(tx, venue, person, &import).await
    }

    /// Imports another game of the file that this one came from.
    pub async fn store_sibling(self, venue: &Venue, person: &Person, game: GameId, number: usize) -> Result<Table> {
        let id =
            self.club.store.import(game).await?.and_then(|import| import.upload).ok_or(ClubError::UnknownUpload)?;
        let found = self.club.store.upload(id, person.id, number, 1).await?.and_then(|mut upload| upload.records.pop());
        let (_, record) = found.filter(|&(found, _)| found == number).ok_or(ClubError::UnknownUpload)?;
        self.charge(person.id, venue)?;
        self.insert(self.club.store.begin().await?, venue, person, &Import { record, upload: Some(id), number }).await
    }

    /// An import's record. That of any other game has no names, so that a copy of it outlasts nobody's `/forget`.
    pub async fn record_of(self, table: &Table, reader: PlayerId) -> Result<ImportedRecord> {
        let import = if table.is_import() { self.club.store.import(table.id).await? } else { None };
        let Some(Import { record, upload, number }) = import else {
            let game = table.game();
            let mut record = Record::new(game.position().clone());
            if !table.is_import() {
                record.info.result = game.outcome().map(Into::into);
                record.info.set_terms(table.started_at, game.time_control(), game.opening());
            }
            return Ok(ImportedRecord { record, file: None });
        };
        let first = number.saturating_sub(OFFERED_EARLIER_GAMES);
        let upload = match upload {
            Some(id) => self.club.store.upload(id, reader, first, OFFERED_GAMES).await?,
            None => None,
        };
        Ok(ImportedRecord { record, file: upload.map(|upload| (number, upload)) })
    }

    async fn insert(self, mut tx: Tx, venue: &Venue, person: &Person, import: &Import) -> Result<Table> {
        let terms = Terms::casual(import.record.main_line().clone(), Color::Black);
        let players = BySeat([Player::Person(person.clone()), Player::Nobody]);
        let mut table =
            Table::new(self.club.new_id(), Origin::Import, venue.clone(), players, &terms, self.club.now())?;
        table.info = Some(import.record.info.clone().into());
        tx.insert_table(&table).await?;
        tx.insert_import(table.id, import).await?;
        tx.commit().await?;
        Ok(table)
    }
}
