//! Reviews, while they are made and afterwards.

use crate::club::model::{GameId, PlayerId};
use crate::store::{Result, Store, Tx};

/// A review's row. Its texts are JSON, which the club reads.
pub struct StoredReview {
    pub percent: i64,
    /// What has been found so far, until it is done.
    pub progress: Option<String>,
    pub report: Option<String>,
}

impl Store {
    /// None if nobody has asked for it.
    pub async fn review(&self, game: GameId) -> Result<Option<StoredReview>> {
        let query = sqlx::query_as("SELECT percent, progress, report FROM reviews WHERE game = $1").bind(game);
        let row = query.fetch_optional(&self.reader).await?;
        Ok(row.map(|(percent, progress, report)| StoredReview { percent, progress, report }))
    }
}

impl Tx {
    /// False if it had been asked for already.
    pub async fn begin_review(&mut self, game: GameId, asker: PlayerId) -> Result<bool> {
        let query = sqlx::query("INSERT INTO reviews (game, percent, asker) VALUES ($1, 0, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(game).bind(asker).execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// Drops a finished review, unless another has taken its place since this report was read.
    pub async fn drop_review(&mut self, game: GameId, report: &str) -> Result<()> {
        let query = sqlx::query("DELETE FROM reviews WHERE game = $1 AND report = $2");
        Ok(query.bind(game).bind(report).execute(&mut *self.sql).await.map(drop)?)
    }

    /// A review that is done stays as it is, and no longer names who asked for it.
    pub async fn save_review(&mut self, game: GameId, review: &StoredReview) -> Result<()> {
        let query = sqlx::query(
            "UPDATE reviews SET percent = $2, progress = $3, report = $4, asker = CASE WHEN $2 < 100 THEN asker END
             WHERE game = $1 AND report IS NULL",
        );
        let query = query.bind(game).bind(review.percent).bind(review.progress.as_deref());
        Ok(query.bind(review.report.as_deref()).execute(&mut *self.sql).await.map(drop)?)
    }
}
