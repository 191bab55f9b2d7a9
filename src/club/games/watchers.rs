//! Wakes the connections that show something, such as a room or a game, when that changes.
//!
//! Only the process that holds a connection can write to it, so this is no job for any one process to claim.
//! A change made here is noticed at once, and another process's at the next poll. PostgreSQL is polled too:
//! `LISTEN` would need the poll all the same, for what it misses while it reconnects.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::MissedTickBehavior;

use crate::store::{Result, with_timeout};

/// `Version` differs whenever what a `Key` names has changed. Its default is that of nothing.
pub struct Watchers<Key, Version> {
    /// A connection is only told of a change, and then reads what it shows. So a slow one holds no queue.
    versions: Mutex<HashMap<Key, watch::Sender<Version>>>,
    changed_here: Mutex<HashSet<Key>>,
    wake: Notify,
}

impl<Key, Version> Default for Watchers<Key, Version> {
    fn default() -> Self {
        Self { versions: Mutex::default(), changed_here: Mutex::default(), wake: Notify::new() }
    }
}

impl<Key: Copy + Eq + Hash, Version: Copy + Default + PartialEq> Watchers<Key, Version> {
    /// The first change that it reports is the version as it stands.
    pub fn watch(&self, key: Key) -> watch::Receiver<Version> {
        let mut changes = self.versions.lock().entry(key).or_default().subscribe();
        if *changes.borrow() != Version::default() {
            changes.mark_changed();
        }
        self.changed(key);
        changes
    }

    pub fn watched(&self) -> Vec<Key> {
        let mut versions = self.versions.lock();
        versions.retain(|_, changes| changes.receiver_count() > 0);
        versions.keys().copied().collect()
    }

    /// For after a commit that changed it.
    pub(in crate::club) fn changed(&self, key: Key) {
        if self.versions.lock().contains_key(&key) {
            self.changed_here.lock().insert(key);
            self.wake.notify_one();
        }
    }

    pub(in crate::club) async fn run<F>(&self, poll: Duration, read: impl Fn(Vec<Key>) -> F) -> !
    where
        F: Future<Output = Result<HashMap<Key, Version>>>,
    {
        let mut polls = tokio::time::interval(poll);
        polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let keys = tokio::select! {
                _ = polls.tick() => self.watched(),
                () = self.wake.notified() => self.changed_here.lock().drain().collect(),
            };
            // The heartbeat logs a database that is down, and the next poll tries again.
            let found = with_timeout(read(keys)).await.unwrap_or_default();
            let versions = self.versions.lock();
            for (key, version) in found {
                if let Some(changes) = versions.get(&key) {
                    changes.send_if_modified(|known| std::mem::replace(known, version) != version);
                }
            }
        }
    }
}
