//! Analysis boards, and what the engine found on them.

use crate::club::model::{GameId, PlayerId, Study, StudyId};
use crate::game::{Millis, NodeId};
use crate::store::db::record_codec::{read_record, write_record};
use crate::store::{Archive, Result, Store, Tx};

impl Store {
    pub async fn study(&self, id: StudyId) -> Result<Option<Study>> {
        let query =
            sqlx::query_as("SELECT player, is_shared, record, given, source, version FROM studies WHERE id = $1");
        let row: Option<(PlayerId, i64, String, i64, Option<GameId>, i64)> =
            query.bind(id).fetch_optional(&self.reader).await?;
        let Some((player, is_shared, record, given, source, version)) = row else { return Ok(None) };
        let record = read_record(&record)?;
        Ok(Some(Study { id, player, is_shared: is_shared != 0, record, given: given as usize, source, version }))
    }

    /// The person's study that was last opened on this game's page.
    pub async fn study_of_game(&self, player: PlayerId, game: GameId) -> Result<Option<StudyId>> {
        let query = sqlx::query_scalar("SELECT MAX(id) FROM studies WHERE player = $1 AND game = $2");
        Ok(query.bind(player).bind(game).fetch_one(&self.reader).await?)
    }

    /// Stores a position that was shared from a board, unless the person has shared the same within `pause`.
    pub async fn share_study(
        &self,
        from: StudyId,
        shared: &Study,
        kept: u32,
        now: Millis,
        pause: Millis,
    ) -> Result<bool> {
        let mut tx = self.begin().await?;
        // This locks the board, so that of two presses the second sees what the first stored.
        sqlx::query("UPDATE studies SET changed_at = $2 WHERE id = $1")
            .bind(from)
            .bind(now)
            .execute(&mut *tx.sql)
            .await?;
        let twin = sqlx::query(
            "SELECT 1 FROM studies WHERE player = $1 AND is_shared = 1 AND record = $2 AND changed_at > $3",
        );
        let twin = twin.bind(shared.player).bind(write_record(&shared.record)).bind(now - pause);
        if twin.fetch_optional(&mut *tx.sql).await?.is_some() {
            return Ok(false);
        }
        tx.insert_study(shared, None, kept, now).await?;
        tx.commit().await.map(|()| true)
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

impl Archive<'_> {
    /// The person's analysis boards, but for those of a game's page. Each comes with how many moves it began with, and
    /// when it last changed. The newest come first.
    pub async fn studies_of(&self, player: PlayerId) -> Result<Vec<(StudyId, i64, Millis)>> {
        let query = sqlx::query_as(
            "SELECT id, given, changed_at FROM studies WHERE player = $1 AND is_shared = 0 AND game IS NULL
             ORDER BY changed_at DESC",
        );
        Ok(query.bind(player).fetch_all(&self.0.reader).await?)
    }
}

impl Tx {
    /// Of the person's studies of this kind, private or shared, the `kept` that were changed last stay.
    pub async fn insert_study(&mut self, study: &Study, game: Option<GameId>, kept: u32, now: Millis) -> Result<()> {
        let insert = sqlx::query("INSERT INTO studies VALUES ($1, $2, $3, $4, $5, 0, $6, $7, $8)")
            .bind(study.id)
            .bind(study.player)
            .bind(i64::from(study.is_shared))
            .bind(write_record(&study.record))
            .bind(study.given as i64)
            .bind(now)
            .bind(game)
            .bind(study.source);
        insert.execute(&mut *self.sql).await?;
        let drop_oldest = sqlx::query(
            "DELETE FROM studies WHERE player = $1 AND is_shared = $2 AND id NOT IN (
                SELECT id FROM studies WHERE player = $1 AND is_shared = $2 ORDER BY changed_at DESC LIMIT $3)",
        );
        let drop_oldest = drop_oldest.bind(study.player).bind(i64::from(study.is_shared)).bind(i64::from(kept));
        drop_oldest.execute(&mut *self.sql).await?;
        Ok(())
    }
}
