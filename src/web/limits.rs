//! What keeps one visitor from harming another. `docs/hosts/web-safety.md` states these limits.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::club::LinkId;

/// It holds the longest comment or paste.
pub const MESSAGE_BYTES: usize = 8 * 1024;

/// Each page has two such buffers, which grow only for a longer message.
pub const BUFFER_BYTES: usize = 1024;
pub const HELLO_WITHIN: Duration = Duration::from_secs(5);
pub const REQUEST_WITHIN: Duration = Duration::from_secs(10);

/// How long a write may wait for the other end to read.
pub const WRITE_WITHIN: Duration = Duration::from_secs(5);

/// A browser answers a ping by itself, also in a tab that sleeps.
pub const PING_EVERY: Duration = Duration::from_secs(10);
pub const PING_SPECTATORS_EVERY: Duration = Duration::from_secs(20);
pub const SILENCE: Duration = Duration::from_secs(45);

/// How soon an open page notices that its link has ended. A player's request notices at once.
pub const CHECK_LINK_EVERY: Duration = Duration::from_secs(10);

/// Connections that are no socket yet. A proxy has only the first limit.
pub const CONNECTIONS: usize = 1000;
pub const CONNECTIONS_PER_ADDRESS: usize = 64;

pub const PAGES_PER_PERSONAL_LINK: usize = 8;
pub const PAGES_PER_SHARED_LINK: usize = 500;

/// Opening a page takes about twenty requests.
const REQUESTS: Quota = quota(20, 600);

/// For each socket, and for all of a personal link's together.
pub const MESSAGES: Quota = quota(20, 60);

const fn quota(a_second: u32, at_once: u32) -> Quota {
    match (NonZeroU32::new(a_second), NonZeroU32::new(at_once)) {
        (Some(a_second), Some(at_once)) => Quota::per_second(a_second).allow_burst(at_once),
        _ => panic!("a quota of 0"),
    }
}

pub struct Limits {
    pub connections: Counter<IpAddr>,
    pub pages_by_address: Counter<IpAddr>,
    pub players: Counter<LinkId>,
    /// They may have three quarters of the pages, so that players always find room.
    pub spectators: Counter<LinkId>,
    pub requests: DefaultKeyedRateLimiter<IpAddr>,
    pub messages: DefaultKeyedRateLimiter<LinkId>,
}

impl Limits {
    pub fn new(pages: usize) -> Self {
        Self {
            connections: Counter::new(CONNECTIONS),
            pages_by_address: Counter::new(pages),
            players: Counter::new(pages),
            spectators: Counter::new(pages * 3 / 4),
            requests: RateLimiter::keyed(REQUESTS),
            messages: RateLimiter::keyed(MESSAGES),
        }
    }

    /// Forgets those who have all of their allowance back.
    pub fn drop_idle_keys(&self) {
        self.requests.retain_recent();
        self.requests.shrink_to_fit();
        self.messages.retain_recent();
        self.messages.shrink_to_fit();
    }
}

struct Counts<Key> {
    total: usize,
    by_key: HashMap<Key, usize>,
}

/// Counts what is open, in all and for each key.
pub struct Counter<Key> {
    most: usize,
    counts: Arc<Mutex<Counts<Key>>>,
}

/// Counts as open until it is dropped.
pub struct Permit<Key: Eq + Hash> {
    key: Key,
    counts: Arc<Mutex<Counts<Key>>>,
}

impl<Key: Copy + Eq + Hash> Counter<Key> {
    fn new(most: usize) -> Self {
        Self { most, counts: Arc::new(Mutex::new(Counts { total: 0, by_key: HashMap::new() })) }
    }

    pub fn try_open(&self, key: Key, most_of_key: usize) -> Option<Permit<Key>> {
        let mut counts = self.counts.lock();
        if counts.total >= self.most || counts.by_key.get(&key).is_some_and(|&count| count >= most_of_key) {
            return None;
        }
        counts.total += 1;
        *counts.by_key.entry(key).or_default() += 1;
        Some(Permit { key, counts: self.counts.clone() })
    }
}

impl<Key: Eq + Hash> Drop for Permit<Key> {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        counts.total -= 1;
        match counts.by_key.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.by_key.remove(&self.key),
        }
    }
}
