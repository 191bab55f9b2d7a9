//! Reported games.

use crate::club::model::{GameId, Report, ServerId};
use crate::store::{Result, Store};

impl Store {
    /// The oldest first.
    pub async fn reports(&self, server: ServerId) -> Result<Vec<Report>> {
        let query = sqlx::query_as("SELECT game, reporter, made_at FROM reports WHERE server = $1 ORDER BY made_at");
        let rows = query.bind(server).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(|(game, reporter, made_at)| Report { game, reporter, made_at }).collect())
    }

    pub async fn insert_report(&self, server: ServerId, Report { game, reporter, made_at }: Report) -> Result<()> {
        let query = sqlx::query("INSERT INTO reports VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        Ok(query.bind(game).bind(server).bind(reporter).bind(made_at).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn delete_report(&self, server: ServerId, game: GameId) -> Result<()> {
        let query = sqlx::query("DELETE FROM reports WHERE server = $1 AND game = $2");
        Ok(query.bind(server).bind(game).execute(&self.writer.pool).await.map(drop)?)
    }
}
