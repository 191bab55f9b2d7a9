//! Analysis boards, and what the engine found on them.

use super::record_codec::{read_record, write_record};
use super::{GameId, PlayerId, Result, Store, StudyId};
use crate::game::record::Record;
use crate::game::{Millis, NodeId};

#[derive(Clone, Debug)]
pub struct Study {
    pub id: StudyId,
    pub player: PlayerId,
    /// It is one line that was posted in a channel, which anyone may copy and nobody changes.
    pub is_shared: bool,
    pub record: Record,
    /// How many of the record's moves it began with.
    pub given: usize,
    pub version: i64,
}

impl Store {
    pub async fn study(&self, id: StudyId) -> Result<Option<Study>> {
        let query = sqlx::query_as("SELECT player, is_shared, record, given, version FROM studies WHERE id = $1");
        let row: Option<(PlayerId, i64, String, i64, i64)> = query.bind(id).fetch_optional(&self.reader).await?;
        let Some((player, is_shared, record, given, version)) = row else { return Ok(None) };
        let record = read_record(&record)?;
        Ok(Some(Study { id, player, is_shared: is_shared != 0, record, given: given as usize, version }))
    }

    /// The person's study that was last opened on this game's page.
    pub async fn study_of_game(&self, player: PlayerId, game: GameId) -> Result<Option<StudyId>> {
        let query = sqlx::query_scalar("SELECT MAX(id) FROM studies WHERE player = $1 AND game = $2");
        Ok(query.bind(player).bind(game).fetch_one(&self.reader).await?)
    }

    /// Of the person's studies of this kind, private or shared, the `kept` that were changed last stay.
    pub async fn insert_study(&self, study: &Study, game: Option<GameId>, kept: u32, now: Millis) -> Result<()> {
        let mut tx = self.begin().await?;
        let insert = sqlx::query("INSERT INTO studies VALUES ($1, $2, $3, $4, $5, 0, $6, $7)")
            .bind(study.id)
            .bind(study.player)
            .bind(i64::from(study.is_shared))
            .bind(write_record(&study.record))
            .bind(study.given as i64)
            .bind(now)
            .bind(game);
        insert.execute(&mut *tx.sql).await?;
        let drop_oldest = sqlx::query(
            "DELETE FROM studies WHERE player = $1 AND is_shared = $2 AND id NOT IN (
                SELECT id FROM studies WHERE player = $1 AND is_shared = $2 ORDER BY changed_at DESC LIMIT $3)",
        );
        let drop_oldest = drop_oldest.bind(study.player).bind(i64::from(study.is_shared)).bind(i64::from(kept));
        drop_oldest.execute(&mut *tx.sql).await?;
        tx.commit().await
    }

    /// Saves its record. False if someone else has saved it since it was loaded.
    pub async fn save_study(&self, study: &Study, now: Millis) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE studies SET record = $3, changed_at = $4, version = version + 1 WHERE id = $1 AND version = $2",
        );
        let query = query.bind(study.id).bind(study.version).bind(write_record(&study.record)).bind(now);
        Ok(query.execute(&self.writer.pool).await?.rows_affected() == 1)
    }

    /// JSON, which the club reads.
    pub async fn analysis(&self, study: StudyId, node: NodeId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT report FROM analyses WHERE study = $1 AND node = $2");
        Ok(query.bind(study).bind(i64::from(node.0)).fetch_optional(&self.reader).await?)
    }

    /// Does nothing if there is one, or if the study is gone.
    pub async fn save_analysis(&self, study: StudyId, node: NodeId, report: &str) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO analyses SELECT id, $2, $3 FROM studies WHERE id = $1 ON CONFLICT DO NOTHING");
        Ok(query.bind(study).bind(i64::from(node.0)).bind(report).execute(&self.writer.pool).await.map(drop)?)
    }
}
