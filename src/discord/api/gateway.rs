//! The gateway: connecting the shards, and passing on what arrives.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use parking_lot::Mutex;
use serenity::all::{
    Client, ClientBuilder, Context, Event, GatewayError, GatewayIntents, HttpBuilder, RawEventHandler, Ready, ShardId,
};
use serenity::gateway::ActivityData;
use tokio::sync::Notify;
use tokio_util::task::TaskTracker;

use super::check::{Access, BAD_TOKEN, Connection, allows_user_install};
use super::incoming::Incoming;
use super::rest::Rest;
use super::shards::{GatewayUrls, Shards};
use super::unreadable::recover_unparsed;
use crate::game::Millis;

/// Whoever answers interactions.
pub trait Listener: Send + Sync + 'static {
    fn now(&self) -> Millis;

    fn handle(&self, incoming: &Incoming) -> impl Future<Output = ()> + Send;
}

/// How long a start waits to learn what the status on the bot's profile can promise.
const STATUS_WAIT: Duration = Duration::from_secs(3);

pub struct Gateway {
    client: tokio::sync::Mutex<Client>,
    own_shards: RangeInclusive<u32>,
    total_shards: u32,
    pub shards: Shards,
    /// Those that are being answered.
    pub interactions: TaskTracker,
    /// Notified whenever a shard has begun a session.
    pub ready: Arc<Notify>,
}

impl Gateway {
    /// Nothing connects before `run`.
    pub async fn new(access: &Access, connection: Connection, listener: Arc<impl Listener>) -> anyhow::Result<Self> {
        let Connection { rest, url, shards: own_shards, total_shards, .. } = connection;
        let settings = tokio::time::timeout(STATUS_WAIT, rest.own_application()).await;
        let is_installable = matches!(settings, Ok(Ok(settings)) if allows_user_install(&settings));
        let status = if is_installable { "Add App to play in any chat · /help" } else { "/challenge · /help" };
        let http = HttpBuilder::new(&access.token).client(rest.client.clone()).ratelimiter_disabled(true);
        let http = access.api.iter().fold(http, HttpBuilder::proxy).build();
        let interactions = TaskTracker::new();
        let ready = Arc::new(Notify::new());
        let resume_url = Arc::default();
        let handler = Handler {
            listener,
            rest,
            interactions: interactions.clone(),
            ready: ready.clone(),
            resume_url: Arc::clone(&resume_url),
        };
        let client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).raw_event_handler(handler);
        let client = client.activity(ActivityData::custom(status)).await?;
        // serenity falls back to the real gateway if its own look-up fails.
        *client.ws_url.lock().await = url.clone();
        let urls = GatewayUrls { next: client.ws_url.clone(), usual: url, resume: resume_url };
        let shards = Shards::new(client.shard_manager.clone(), urls, own_shards.clone().count() as u32, total_shards);
        Ok(Self { client: client.into(), own_shards, total_shards, shards, interactions, ready })
    }

    /// Returns only if Discord turns the bot away.
    pub async fn run(&self) -> anyhow::Result<()> {
        // This range includes its end.
        let range = *self.own_shards.start()..*self.own_shards.end();
        self.client.lock().await.start_shard_range(range, self.total_shards).await.map_err(|error| match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(BAD_TOKEN),
            error => anyhow!("Discord closed the connection: {error}"),
        })
    }
}

struct Handler<L> {
    listener: Arc<L>,
    rest: Arc<Rest>,
    interactions: TaskTracker,
    ready: Arc<Notify>,
    resume_url: Arc<Mutex<Option<String>>>,
}

/// Raw events, since only those include the interactions that serenity cannot parse.
#[serenity::async_trait]
impl<L: Listener> RawEventHandler for Handler<L> {
    async fn raw_event(&self, context: Context, event: Event) {
        let received_at = self.listener.now();
        let interaction = match event {
            Event::Ready(event) => return self.on_ready(context.shard_id, event.ready),
            Event::InteractionCreate(event) => Some(event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                recover_unparsed(&self.rest, event.value).await
            }
            _ => None,
        };
        let Some(interaction) = interaction else { return };
        self.rest.application.get_or_init(|| interaction.application_id());
        if let Some(incoming) = Incoming::new(&interaction, received_at) {
            drop(interaction);
            self.interactions.track_future(self.listener.handle(&incoming)).await;
        }
    }
}

impl<L> Handler<L> {
    fn on_ready(&self, shard: ShardId, ready: Ready) {
        tracing::info!("shard {shard} is connected");
        self.rest.application.get_or_init(|| ready.application.id);
        self.rest.own_id.get_or_init(|| ready.user.id.get().into());
        *self.resume_url.lock() = Some(ready.resume_gateway_url);
        self.ready.notify_one();
    }
}
