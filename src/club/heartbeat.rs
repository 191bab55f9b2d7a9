use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Shard;
use super::services::Clocks;
use crate::store::with_timeout;

const INTERVAL: Duration = Duration::from_millis(500);

/// Beats further apart than this have an outage between them.
const BROKEN_AFTER: Duration = Duration::from_secs(3);

impl Clocks<'_> {
    /// Stores a heartbeat for each shard while it is connected. Clocks run only between beats that
    /// follow one another closely.
    pub async fn heartbeat<F: Future<Output = Vec<Shard>>>(self, connected: impl Fn() -> F) -> ! {
        let mut last_beats: HashMap<Shard, Instant> = HashMap::new();
        loop {
            let shards = connected().await;
            last_beats.retain(|shard, at| shards.contains(shard) && at.elapsed() < BROKEN_AFTER);
            match with_timeout(self.store_heartbeat(&shards, |shard| last_beats.contains_key(shard))).await {
                Ok(()) => last_beats.extend(shards.into_iter().map(|shard| (shard, Instant::now()))),
                Err(error) => tracing::warn!("cannot store a heartbeat: {error}"),
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }
}
