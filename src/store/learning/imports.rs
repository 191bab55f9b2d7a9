//! Imported records, and the files of several games that they came from.

use crate::club::model::{GameId, Import, PlayerId, Upload, UploadId};
use crate::game::Millis;
use crate::store::db::record_codec::{read_record, write_record};
use crate::store::{Result, Store, Tx};

impl Store {
    pub async fn import(&self, game: GameId) -> Result<Option<Import>> {
        let query = sqlx::query_as("SELECT record, upload, number FROM imports WHERE game = $1");
        let row: Option<(String, Option<UploadId>, i64)> = query.bind(game).fetch_optional(&self.reader).await?;
        let Some((record, upload, number)) = row else { return Ok(None) };
        Ok(Some(Import { record: read_record(&record)?, upload, number: number as usize }))
    }

    /// The person's own file, with so many of its records from this number on, or as near to it as there are.
    pub async fn upload(&self, id: UploadId, player: PlayerId, first: usize, count: usize) -> Result<Option<Upload>> {
        let query = sqlx::query_as("SELECT games, records FROM uploads WHERE id = $1 AND player = $2");
        let row: Option<(i64, String)> = query.bind(id).bind(player).fetch_optional(&self.reader).await?;
        let Some((games, records)) = row else { return Ok(None) };
        let stored: Vec<(usize, String)> = serde_json::from_str(&records)?;
        let skipped = stored.partition_point(|&(number, _)| number < first).min(stored.len().saturating_sub(count));
        let records = stored.iter().skip(skipped).take(count).map(|(number, text)| Ok((*number, read_record(text)?)));
        Ok(Some(Upload { games: games as usize, records: records.collect::<Result<_>>()? }))
    }
}

impl Tx {
    pub async fn insert_import(&mut self, game: GameId, import: &Import) -> Result<()> {
        let query = sqlx::query("INSERT INTO imports VALUES ($1, $2, $3, $4)").bind(game);
        let query = query.bind(write_record(&import.record)).bind(import.upload).bind(import.number as i64);
        Ok(query.execute(&mut *self.sql).await.map(drop)?)
    }

    pub async fn insert_upload(&mut self, id: UploadId, player: PlayerId, upload: &Upload, now: Millis) -> Result<()> {
        let records: Vec<_> = upload.records.iter().map(|(number, record)| (number, write_record(record))).collect();
        let query = sqlx::query("INSERT INTO uploads VALUES ($1, $2, $3, $4, $5)").bind(id).bind(player);
        let query = query.bind(upload.games as i64).bind(serde_json::to_string(&records)?).bind(now);
        Ok(query.execute(&mut *self.sql).await.map(drop)?)
    }
}
