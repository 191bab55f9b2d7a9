use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Club, Shard};

/// Beats further apart than this have an outage between them.
const BROKEN_AFTER: Duration = Duration::from_secs(3);

/// A door's heartbeats. Clocks run only between beats that follow one another closely.
#[derive(Default)]
pub struct Pulse {
    last_beats: HashMap<Shard, Instant>,
}

impl Pulse {
    /// Stores a beat for each shard that is connected now.
    pub async fn beat(&mut self, club: &Club, connected: &[Shard]) {
        self.last_beats.retain(|shard, at| connected.contains(shard) && at.elapsed() < BROKEN_AFTER);
        for &shard in connected {
            match club.heartbeat(shard, self.last_beats.contains_key(&shard)).await {
                Ok(()) => _ = self.last_beats.insert(shard, Instant::now()),
                Err(error) => tracing::warn!("cannot store a heartbeat: {error}"),
            }
        }
    }
}
