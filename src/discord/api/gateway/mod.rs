//! The gateway: connecting the shards, and passing on what arrives.
//!
//! It speaks the protocol in serenity's terms, but does not use serenity's client. That one reconnects with no
//! pause, hides close codes and heartbeats, and drops an event if any field in it is not as it expects.

mod shard;
mod socket;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use parking_lot::Mutex;
use serde_json::value::RawValue;
use tokio::sync::Notify;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::check::{Access, Connection, allows_user_install};
use super::incoming::Incoming;
use super::rest::Rest;
use super::{interaction, unreadable};
use crate::club::{Heard, Shard, Time};
use crate::monitor::METRICS;
use shard::ShardRunner;
use socket::Socket;

/// Whoever answers interactions.
pub trait Listener: Send + Sync + 'static {
    fn time(&self) -> &Time;

    fn handle(&self, incoming: &Incoming) -> impl Future<Output = ()> + Send;
}

/// How long a start waits to learn what the status on the bot's profile can promise.
const STATUS_WAIT: Duration = Duration::from_secs(3);

pub struct Gateway<L> {
    listener: Arc<L>,
    rest: Arc<Rest>,
    token: String,
    url: String,
    status: &'static str,
    shards: Vec<Shard>,
    /// The earliest time at which a shard may start a session.
    next_session: tokio::sync::Mutex<Instant>,
    heard: Mutex<HashMap<Shard, Heard>>,
    /// Those that are being answered.
    pub interactions: TaskTracker,
    /// Notified whenever a shard has a session.
    pub ready: Notify,
}

impl<L: Listener> Gateway<L> {
    /// Nothing connects before `run`.
    pub async fn new(access: &Access, connection: Connection, listener: Arc<L>) -> Self {
        let Connection { rest, url, shards, total_shards, .. } = connection;
        let settings = tokio::time::timeout(STATUS_WAIT, rest.own_application()).await;
        let is_installable = matches!(settings, Ok(Ok(settings)) if allows_user_install(&settings));
        Self {
            listener,
            rest,
            token: access.token.clone(),
            url,
            status: if is_installable { "Add App to play in any chat · /help" } else { "/challenge · /help" },
            shards: shards.map(|index| Shard { index, total: total_shards }).collect(),
            next_session: Instant::now().into(),
            heard: Mutex::default(),
            interactions: TaskTracker::new(),
            ready: Notify::new(),
        }
    }

    /// Keeps the shards connected, and closes them at `stop`. It fails if Discord turns the bot away.
    pub async fn run(&self, stop: &CancellationToken) -> Result<()> {
        METRICS.shards.set(self.shards.len() as i64);
        try_join_all(self.shards.iter().map(|&shard| ShardRunner::new(self, shard).run(stop))).await.map(drop)
    }

    /// The last sign of life from each shard that has a session.
    pub fn heard(&self) -> Vec<Heard> {
        self.heard.lock().values().copied().collect()
    }

    fn note_heard(&self, shard: Shard, connection: u64) {
        let mut heard = self.heard.lock();
        heard.insert(shard, Heard::now(shard, connection, self.listener.time()));
        METRICS.shards_connected.set(heard.len() as i64);
    }

    fn note_lost(&self, shard: Shard) {
        let mut heard = self.heard.lock();
        heard.remove(&shard);
        METRICS.shards_connected.set(heard.len() as i64);
    }

    /// Reads and answers an interaction in a task of its own. The date of one that `is_fresh` tells the true time.
    fn hand_over(&self, event: Box<RawValue>, is_fresh: bool) {
        let (listener, rest) = (self.listener.clone(), self.rest.clone());
        let received_at = listener.time().now();
        self.interactions.spawn(async move {
            match interaction::read(event.get(), received_at) {
                Ok(Some(mut incoming)) => {
                    drop(event);
                    if is_fresh {
                        listener.time().note_true_time(incoming.dated_at());
                    }
                    incoming.sent_at += listener.time().error();
                    listener.handle(&incoming).await;
                }
                Ok(None) => {}
                Err(error) => unreadable::apologise(&rest, event.get(), &error).await,
            }
        });
    }
}

impl Connection {
    /// Opens the gateway and closes it again. It starts no session, so a running bot is not disturbed.
    pub async fn try_gateway(&self) -> Result<()> {
        let advice = "cannot open the gateway; a firewall or a proxy must let WebSockets through to *.discord.gg:443";
        Socket::open(&self.rest.client, &self.url).await.context(advice)?.close(1000).await;
        Ok(())
    }
}
