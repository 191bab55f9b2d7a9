//! Whether the shards are really connected. serenity calls one connected while it hangs in a
//! reconnect, and goes on identifying one that Discord will never take.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::time::{Instant, sleep, timeout};

use super::check;
use super::rest::Rest;
use crate::club::Shard;
use crate::monitor::METRICS;

/// Discord asks for a heartbeat about every 41 s, so a live shard has had one answered in this time.
const SILENCE: Duration = Duration::from_secs(100);

const WATCH: Duration = Duration::from_secs(60);
const CLOSING_TIME: Duration = Duration::from_secs(3);

/// When each shard's latency last changed, as it does with every answered heartbeat.
#[derive(Default)]
struct LatencyChanges(HashMap<ShardId, (Option<Duration>, Instant)>);

impl LatencyChanges {
    fn is_silent(&mut self, shard: ShardId, latency: Option<Duration>, now: Instant) -> bool {
        let (known, since) = self.0.entry(shard).or_insert((latency, now));
        if *known != latency {
            (*known, *since) = (latency, now);
        }
        now - *since > SILENCE
    }
}

/// serenity has one URL for all shards, and both starts and resumes sessions there.
pub struct GatewayUrls {
    /// The one that serenity reads whenever it connects.
    pub next: Arc<tokio::sync::Mutex<String>>,
    pub usual: String,
    /// Where Discord wants the newest session resumed.
    pub resume: Arc<Mutex<Option<String>>>,
}

pub struct Shards {
    manager: Arc<ShardManager>,
    urls: GatewayUrls,
    own: u32,
    total: u32,
    latency_changes: Mutex<LatencyChanges>,
}

impl Shards {
    pub fn new(manager: Arc<ShardManager>, urls: GatewayUrls, own: u32, total: u32) -> Self {
        METRICS.shards.set(own.into());
        Self { manager, urls, own, total, latency_changes: Mutex::default() }
    }

    /// It is called twice a second, and also keeps the URL for the next connection right.
    pub async fn connected(&self) -> Vec<Shard> {
        let (connected, _) = self.survey().await;
        METRICS.shards_connected.set(connected.len() as i64);
        // Only a lone shard can have its own URL. Once it is down, its resume has failed, and that host may be gone.
        let resume = self.urls.resume.lock().clone().filter(|_| self.own == 1 && !connected.is_empty());
        *self.urls.next.lock().await = resume.unwrap_or_else(|| self.urls.usual.clone());
        connected.into_iter().map(|id| Shard { index: id.0, total: self.total }).collect()
    }

    /// Restarts shards that have gone silent. It ends, with the reason, if going on could make
    /// Discord reset the token.
    pub async fn watch(&self, rest: &Rest) -> anyhow::Error {
        loop {
            sleep(WATCH).await;
            let (connected, silent) = self.survey().await;
            if connected.len() < self.own as usize
                && let Ok(gateway) = rest.gateway().await
                && let Err(error) = check::may_go_on(&gateway, self.total)
            {
                return error;
            }
            for id in silent {
                tracing::warn!("shard {id} has gone silent, and is started again");
                self.latency_changes.lock().0.remove(&id);
                self.manager.restart(id).await;
            }
        }
    }

    /// Tells every shard at once, since the manager closes them in turn and can miss one.
    pub async fn close(&self) {
        METRICS.shards_connected.set(0);
        self.manager.runners.lock().await.values().for_each(|runner| runner.runner_tx.shutdown_clean());
        timeout(CLOSING_TIME, self.manager.shutdown_all()).await.ok();
    }

    /// Those that are connected, and those that are silent.
    async fn survey(&self) -> (Vec<ShardId>, Vec<ShardId>) {
        let runners = self.manager.runners.lock().await;
        let mut connected = Vec::new();
        let mut silent = Vec::new();
        let mut latency_changes = self.latency_changes.lock();
        for (&id, runner) in runners.iter() {
            if latency_changes.is_silent(id, runner.latency, Instant::now()) {
                silent.push(id);
            } else if runner.stage == ConnectionStage::Connected {
                connected.push(id);
            }
        }
        (connected, silent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_is_silent_once_two_heartbeats_have_gone_unanswered() {
        let mut latency_changes = LatencyChanges::default();
        let start = Instant::now();
        let looks = [(0, 20), (41, 21), (140, 21), (142, 21), (143, 22)].map(|(second, latency)| {
            latency_changes.is_silent(
                ShardId(0),
                Some(Duration::from_millis(latency)),
                start + Duration::from_secs(second),
            )
        });
        assert_eq!(looks, [false, false, false, true, false]);
    }
}
