//! Reviews, while they are made and afterwards.

use super::{GameId, Result, Store, Tx};

impl Store {
    /// How far it has got in percent, and its report once it is done. None if nobody has asked for it.
    pub async fn review(&self, game: GameId) -> Result<Option<(i64, Option<String>)>> {
        Ok(sqlx::query_as("SELECT percent, report FROM reviews WHERE game = $1")
            .bind(game)
            .fetch_optional(&self.reader)
            .await?)
    }
}

impl Tx {
    /// False if it had been asked for already.
    pub async fn begin_review(&mut self, game: GameId) -> Result<bool> {
        let query = sqlx::query("INSERT INTO reviews (game, percent) VALUES ($1, 0) ON CONFLICT DO NOTHING").bind(game);
        Ok(query.execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// A review that is done stays as it is.
    pub async fn save_review(&mut self, game: GameId, percent: i64, report: Option<&str>) -> Result<()> {
        let query = sqlx::query("UPDATE reviews SET percent = $2, report = $3 WHERE game = $1 AND report IS NULL");
        Ok(query.bind(game).bind(percent).bind(report).execute(&mut *self.sql).await.map(drop)?)
    }
}
