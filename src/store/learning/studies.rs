//! Analysis boards, and what the engine found on them.

use sqlx::{AssertSqlSafe, Row};

use crate::club::model::{CollectionId, GameId, Kept, KeptItem, PlayerId, Study, StudyId};
use crate::game::record::Record;
use crate::game::{Millis, NodeId};
use crate::store::db::record_codec::{read_record, write_record};
use crate::store::{Archive, Result, Store, Tx};

/// What a change does to the twenty earlier records that a board keeps for undoing.
pub enum History<'a> {
    Stays,
    /// With the record before the change, and the node that was shown.
    Gains(&'a Record, NodeId),
    LosesLast,
}

impl Store {
    pub async fn study(&self, id: StudyId) -> Result<Option<Study>> {
        let sql = "SELECT *, (SELECT COUNT(*) FROM study_history WHERE study = id) AS undos FROM studies WHERE id = $1";
        let Some(row) = sqlx::query(sql).bind(id).fetch_optional(&self.reader).await? else { return Ok(None) };
        let number = |name| row.try_get::<i64, _>(name);
        Ok(Some(Study {
            id,
            player: row.try_get("player")?,
            is_shared: number("is_shared")? != 0,
            name: row.try_get("name")?,
            record: read_record(row.try_get("record")?)?,
            given: number("given")? as usize,
            source: row.try_get("source")?,
            options: serde_json::from_str(row.try_get("options")?)?,
            explored_player: row.try_get("explored_player")?,
            can_undo: number("undos")? > 0,
            edition: number("edition")?,
            version: number("version")?,
        }))
    }

    /// The record before its last change that has not been undone, and the node that was shown.
    pub async fn record_before(&self, study: StudyId) -> Result<Option<(Record, NodeId)>> {
        let sql = "SELECT record, node FROM study_history WHERE study = $1 ORDER BY version DESC LIMIT 1";
        let row: Option<(String, i64)> = sqlx::query_as(sql).bind(study).fetch_optional(&self.reader).await?;
        row.map(|(record, node)| Ok((read_record(&record)?, NodeId(node as u32)))).transpose()
    }

    /// Boards and homework.
    pub async fn count_named_studies(&self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM studies WHERE player = $1 AND name IS NOT NULL");
        Ok(query.bind(player).fetch_one(&self.reader).await?)
    }

    /// Does nothing unless it is the person's own.
    pub async fn discard(&self, player: PlayerId, kept: Kept) -> Result<()> {
        let query = match kept {
            Kept::Board(id) | Kept::Homework(id) => {
                sqlx::query("DELETE FROM studies WHERE id = $1 AND player = $2").bind(id)
            }
            Kept::Collection(id) => sqlx::query("DELETE FROM collections WHERE id = $1 AND player = $2").bind(id),
        };
        Ok(query.bind(player).execute(&self.writer.pool).await.map(drop)?)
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
            "SELECT 1 FROM studies WHERE player = $1 AND is_shared = 1 AND record = $2 AND changed_at > $3
                 AND COALESCE(name, '') = $4",
        );
        let twin = twin.bind(shared.player).bind(write_record(&shared.record)).bind(now - pause);
        let twin = twin.bind(shared.name.as_deref().unwrap_or_default());
        if twin.fetch_optional(&mut *tx.sql).await?.is_some() {
            return Ok(false);
        }
        tx.insert_study(shared, None, kept, now).await?;
        tx.commit().await.map(|()| true)
    }

    /// Saves it as its next version. False if someone else has saved it since it was loaded.
    pub async fn save_study(&self, study: &mut Study, history: History<'_>, now: Millis) -> Result<bool> {
        let mut tx = self.begin().await?;
        let query = sqlx::query(
            "UPDATE studies SET record = $3, changed_at = $4, name = $5, options = $6, edition = $7, version = version + 1
             WHERE id = $1 AND version = $2",
        );
        let query = query.bind(study.id).bind(study.version).bind(write_record(&study.record)).bind(now);
        let query = query.bind(study.name.as_deref()).bind(serde_json::to_string(&study.options)?).bind(study.edition);
        if query.execute(&mut *tx.sql).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let dropped = match history {
            History::Stays => "FALSE",
            History::Gains(record, node) => {
                let query = sqlx::query("INSERT INTO study_history VALUES ($1, $2, $3, $4, $5)").bind(study.id);
                query
                    .bind(study.version)
                    .bind(write_record(record))
                    .bind(i64::from(node.0))
                    .bind(now)
                    .execute(&mut *tx.sql)
                    .await?;
                "version NOT IN (SELECT version FROM study_history WHERE study = $1 ORDER BY version DESC LIMIT 20)"
            }
            History::LosesLast => "version = (SELECT MAX(version) FROM study_history WHERE study = $1)",
        };
        let trim = AssertSqlSafe(format!("DELETE FROM study_history WHERE study = $1 AND {dropped}"));
        sqlx::query(trim).bind(study.id).execute(&mut *tx.sql).await?;
        let undos = sqlx::query("SELECT 1 FROM study_history WHERE study = $1 LIMIT 1").bind(study.id);
        study.can_undo = undos.fetch_optional(&mut *tx.sql).await?.is_some();
        study.version += 1;
        tx.commit().await.map(|()| true)
    }

    /// JSON, which the club reads.
    pub async fn analysis(&self, study: StudyId, node: NodeId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT report FROM analyses WHERE study = $1 AND node = $2");
        Ok(query.bind(study).bind(i64::from(node.0)).fetch_optional(&self.reader).await?)
    }

    /// Does nothing if the study is gone.
    pub async fn save_analysis(&self, study: StudyId, node: NodeId, report: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO analyses SELECT id, $2, $3 FROM studies WHERE id = $1
             ON CONFLICT (study, node) DO UPDATE SET report = excluded.report",
        );
        Ok(query.bind(study).bind(i64::from(node.0)).bind(report).execute(&self.writer.pool).await.map(drop)?)
    }
}

impl Archive<'_> {
    /// What has a name comes first, and then the newest. A board of a game's page is listed only if it has a name.
    pub async fn kept_by(&self, player: PlayerId) -> Result<Vec<KeptItem>> {
        let query = sqlx::query_as::<_, (i64, i64, Option<String>, i64, Millis)>(
            "SELECT id, is_shared, name, changed_at, CASE WHEN is_shared = 0 THEN given
                     ELSE (SELECT COUNT(*) FROM answers WHERE study = id) END
                 FROM studies WHERE player = $1 AND (name IS NOT NULL OR is_shared = 0 AND game IS NULL)
             UNION ALL SELECT id, 2, name, stored_at, games FROM collections WHERE player = $1",
        );
        let item = |(id, kind, name, changed_at, count)| {
            let kept = match kind {
                0 => Kept::Board(StudyId(id)),
                1 => Kept::Homework(StudyId(id)),
                _ => Kept::Collection(CollectionId(id)),
            };
            KeptItem { kept, name, count, changed_at }
        };
        let mut items = Vec::from_iter(query.bind(player).fetch_all(&self.0.reader).await?.into_iter().map(item));
        items.sort_by_key(|item| (item.name.is_none(), -item.changed_at));
        Ok(items)
    }
}

impl Tx {
    /// Of the person's studies of this kind, private or shared, those with a name and the `kept` that were changed last stay.
    pub async fn insert_study(&mut self, study: &Study, game: Option<GameId>, kept: u32, now: Millis) -> Result<()> {
        let insert = sqlx::query("INSERT INTO studies VALUES ($1, $2, $3, $4, $5, 0, $6, $7, $8, $9, 0, $10, $11)")
            .bind(study.id)
            .bind(study.player)
            .bind(i64::from(study.is_shared))
            .bind(write_record(&study.record))
            .bind(study.given as i64)
            .bind(now)
            .bind(game)
            .bind(study.source)
            .bind(study.name.as_deref())
            .bind(serde_json::to_string(&study.options)?)
            .bind(study.explored_player);
        insert.execute(&mut *self.sql).await?;
        let drop_oldest = sqlx::query(
            "DELETE FROM studies WHERE player = $1 AND is_shared = $2 AND name IS NULL AND id NOT IN (
                SELECT id FROM studies WHERE player = $1 AND is_shared = $2 AND name IS NULL ORDER BY changed_at DESC LIMIT $3)",
        );
        let drop_oldest = drop_oldest.bind(study.player).bind(i64::from(study.is_shared)).bind(i64::from(kept));
        drop_oldest.execute(&mut *self.sql).await?;
        Ok(())
    }
}
