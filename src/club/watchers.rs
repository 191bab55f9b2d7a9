//! Wakes the connections that show a channel, when its game, its challenge or its players' connections change.
//!
//! Only the process that holds a connection can write to it, so this is no job for any one process to claim.
//! A change made here is noticed at once, and another process's at the next poll. PostgreSQL is polled too:
//! `LISTEN` would need the poll all the same, for what it misses while it reconnects.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::MissedTickBehavior;

use super::{ChannelId, ChannelVersion, Time, Venue};
use crate::store::{Archive, with_timeout};

const POLL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Watchers {
    /// A connection is only told that its channel changed, and then reads it. So a slow one holds no queue.
    channels: Mutex<HashMap<ChannelId, watch::Sender<ChannelVersion>>>,
    changed_here: Mutex<HashSet<ChannelId>>,
    wake: Notify,
}

impl Watchers {
    /// The first change that it reports is the channel as it stands.
    pub fn watch(&self, channel: ChannelId) -> watch::Receiver<ChannelVersion> {
        let mut changes = self.channels.lock().entry(channel).or_default().subscribe();
        if *changes.borrow() != ChannelVersion::default() {
            changes.mark_changed();
        }
        self.read_soon(channel);
        changes
    }

    pub fn watched(&self) -> Vec<ChannelId> {
        let mut channels = self.channels.lock();
        channels.retain(|_, changes| changes.receiver_count() > 0);
        channels.keys().copied().collect()
    }

    /// For after a commit that changed what the venue shows.
    pub(super) fn changed(&self, venue: &Venue) {
        if venue.kind.is_live() {
            self.read_soon(venue.channel);
        }
    }

    fn read_soon(&self, channel: ChannelId) {
        self.changed_here.lock().insert(channel);
        self.wake.notify_one();
    }

    pub(super) async fn run(&self, archive: Archive<'_>, time: &Time) -> ! {
        let mut polls = tokio::time::interval(POLL);
        polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let to_read = tokio::select! {
                _ = polls.tick() => self.watched(),
                () = self.wake.notified() => self.changed_here.lock().drain().collect(),
            };
            // The heartbeat logs a database that is down, and the next poll tries again.
            for (channel, version) in
                with_timeout(archive.channel_versions(&to_read, time.now())).await.unwrap_or_default()
            {
                if let Some(changes) = self.channels.lock().get(&channel) {
                    changes.send_if_modified(|known| std::mem::replace(known, version) != version);
                }
            }
        }
    }
}
