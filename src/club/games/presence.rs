//! Who is connected to a room, or to a game's page. It is stored, since the two players may be served by two processes.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::MissedTickBehavior;

use crate::club::{ChannelId, Club, GameId, PlayerId, Result};
use crate::game::Millis;
use crate::store::with_timeout;

/// The connections of a process that was killed count for this long.
const LIFETIME: Millis = 15_000;
const RENEWAL: Duration = Duration::from_secs(5);

/// This process's connections, by the ids of their rows.
#[derive(Default)]
pub(in crate::club) struct Connections {
    open: Mutex<HashSet<i64>>,
    closed: Mutex<Vec<i64>>,
    wake: Notify,
}

/// A player counts as connected to a room until this is dropped.
pub struct Presence {
    id: i64,
    connections: Arc<Connections>,
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.connections.open.lock().remove(&self.id);
        self.connections.closed.lock().push(self.id);
        self.connections.wake.notify_one();
    }
}

impl Club {
    pub async fn connect(&self, channel: ChannelId, player: PlayerId) -> Result<Presence> {
        let presence = Presence { id: fastrand::i64(..), connections: self.connections.clone() };
        self.store.add_connection(presence.id, channel, player, self.now() + LIFETIME).await?;
        self.connections.open.lock().insert(presence.id);
        Ok(presence)
    }

    /// Notes that a player has a game open on a page. The game's id stands in for a room's.
    pub async fn connect_to_game(&self, game: GameId, player: PlayerId) -> Result<Presence> {
        let presence = self.connect(ChannelId(game.0), player).await?;
        self.presence_watchers.changed(game);
        Ok(presence)
    }

    /// The heartbeat logs a database that is down. A row that could not be ended expires by itself.
    pub(in crate::club) async fn keep_connections_stored(&self) -> ! {
        let mut renewals = tokio::time::interval(RENEWAL);
        renewals.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let (ids, expires_at): (Vec<i64>, _) = tokio::select! {
                _ = renewals.tick() => (self.connections.open.lock().iter().copied().collect(), self.now() + LIFETIME),
                () = self.connections.wake.notified() => (std::mem::take(&mut self.connections.closed.lock()), 0),
            };
            with_timeout(self.store.renew_connections(&ids, expires_at)).await.ok();
        }
    }
}
