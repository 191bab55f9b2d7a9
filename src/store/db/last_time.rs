//! Keeps the club's time in the database, so that a restart never goes back behind a date that was stored.
//!
//! The time is a row among the interactions. Each process has its own row, so it never waits for another's lock.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use sqlx::AnyConnection;

use crate::game::Millis;
use crate::store::{Result, Store};

/// A commit stores the time too, once the stored time is this old.
const LONGEST_LAG: Millis = 500;

pub struct LastTime {
    clock: Box<dyn Fn() -> Millis + Send + Sync>,
    /// Negative, as no interaction's id is.
    row: i64,
    stored: AtomicI64,
}

impl LastTime {
    pub fn new(clock: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), row: fastrand::i64(..0), stored: AtomicI64::new(0) }
    }

    /// Writes the time if it is due. Pass the result to `committed` after the commit.
    pub async fn write_if_due(&self, sql: &mut AnyConnection) -> Result<Option<Millis>> {
        let is_due = (self.clock)() - self.stored.load(Relaxed) >= LONGEST_LAG;
        if is_due { self.write(sql).await.map(Some) } else { Ok(None) }
    }

    pub fn committed(&self, written: Option<Millis>) {
        self.stored.fetch_max(written.unwrap_or_default(), Relaxed);
    }

    async fn write(&self, sql: &mut AnyConnection) -> Result<Millis> {
        let now = (self.clock)();
        let query = sqlx::query(
            "INSERT INTO interactions VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET seen_at = $2 WHERE interactions.seen_at <= $2",
        );
        query.bind(self.row).bind(now).execute(sql).await?;
        Ok(now)
    }
}

impl std::fmt::Debug for LastTime {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LastTime").finish_non_exhaustive()
    }
}

impl Store {
    /// Stores the time now, which shows that the database takes writes.
    pub async fn store_time(&self) -> Result<()> {
        self.writer.last_time.write(&mut *self.writer.pool.acquire().await?).await.map(drop)
    }

    /// No transaction has stored a later date than the result. None if the last stored time is not after `now`.
    pub async fn last_time_if_after(&self, now: Millis) -> Result<Option<Millis>> {
        let query = sqlx::query_scalar::<_, Option<Millis>>("SELECT MAX(seen_at) FROM interactions");
        Ok(query.fetch_one(&self.reader).await?.filter(|&stored| stored > now).map(|stored| stored + LONGEST_LAG))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::store::DatabaseUrl;

    #[tokio::test]
    async fn no_commit_is_later_than_the_last_time() {
        let folder = tempfile::TempDir::new().unwrap();
        let url = DatabaseUrl::Sqlite(folder.path().join("test.db").display().to_string());
        let time = Arc::new(AtomicI64::new(0));
        let clock = Arc::clone(&time);
        let store = Store::open(&url, "test", move || clock.load(Relaxed)).await.unwrap();
        let mut last_times = Vec::new();
        for now in [10_000, 10_499, 130_000, 130_500] {
            time.store(now, Relaxed);
            store.begin().await.unwrap().commit().await.unwrap();
            last_times.extend(store.last_time_if_after(0).await.unwrap());
        }
        assert_eq!(last_times, [10_500, 10_500, 130_500, 131_000]);
        assert_eq!(store.last_time_if_after(131_000).await.unwrap(), None);
    }
}
