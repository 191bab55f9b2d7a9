//! The record of when players could reach us. Clocks run only between signs of life that follow each other closely.

use std::collections::HashMap;
use std::time::Duration;

use crate::club::{Club, HOUR, Result, Shard, Time};
use crate::game::Millis;
use crate::store::with_timeout;

const INTERVAL: Duration = Duration::from_millis(500);

/// A shard that has given no sign of life for this long is down.
pub(in crate::club) const SILENCE: Millis = 3000;

/// After an outage, deadlines this near are put right on their boards at once.
const REVIEW_HORIZON: Millis = 4 * HOUR;

/// A sign of life from a shard: at that moment, its players could reach us.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Heard {
    shard: Shard,
    /// Two signs with different numbers have a lost connection between them.
    connection: u64,
    /// By the club's clock, so that a sleep or a step of the host's clock shows as a gap.
    at: Millis,
    /// What a test has skipped is no gap.
    skipped: Millis,
}

impl Heard {
    pub fn now(shard: Shard, connection: u64, time: &Time) -> Self {
        let skipped = time.skipped();
        Self { shard, connection, at: time.real_now() + skipped, skipped }
    }

    fn follows(&self, last: &Self) -> bool {
        self.connection == last.connection && (self.at - self.skipped) - (last.at - last.skipped) <= SILENCE
    }
}

impl Club {
    /// Keeps storing each shard's newest sign of life.
    pub async fn heartbeat(&self, heard: impl Fn() -> Vec<Heard>) -> ! {
        let mut stored = HashMap::new();
        loop {
            if let Err(error) = with_timeout(self.store_beats(heard(), &mut stored)).await {
                tracing::warn!("cannot store a heartbeat: {error}");
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }

    /// For a process that starts while the host's clock is behind: what the last process stored must not lie in the
    /// future.
    pub(in crate::club) async fn catch_up_at_start(&self) -> crate::store::Result<()> {
        self.store.last_time_if_after(self.now()).await?.inspect(|&stored| self.time.catch_up(stored));
        Ok(())
    }

    async fn store_beats(&self, mut signs: Vec<Heard>, stored: &mut HashMap<Shard, Heard>) -> Result<()> {
        // Another process may be on a host whose clock is ahead.
        self.store.newest_beat().await?.inspect(|&beat| self.time.catch_up(beat));
        stored.retain(|&shard, _| signs.iter().any(|sign| sign.shard == shard));
        signs.retain(|sign| stored.get(&sign.shard) != Some(sign));
        if signs.is_empty() {
            // Some dates are stored outside a transaction. A restart must not go back behind those either.
            if self.time.error() > 0 {
                self.store.store_time().await?;
            }
            return Ok(());
        }
        let mut tx = self.store.begin().await?;
        for sign @ &Heard { shard, at, .. } in &signs {
            let is_unbroken = stored.get(&shard).is_some_and(|last| sign.follows(last));
            if !is_unbroken || !tx.beat(shard, at).await? {
                if let Some(down_at) = tx.end_outage(shard, at).await? {
                    tx.lengthen_arenas(shard, down_at, at).await?;
                }
                tx.review_flags(shard, at, at + REVIEW_HORIZON).await?;
                tx.beat(shard, at).await?;
            }
        }
        tx.commit().await?;
        stored.extend(signs.into_iter().map(|sign| (sign.shard, sign)));
        Ok(())
    }
}
