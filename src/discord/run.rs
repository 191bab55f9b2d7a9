//! The connection to Discord, from start to stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use parking_lot::Mutex;
use serenity::all::{
    ClientBuilder, Context, Event, GatewayError, GatewayIntents, HttpBuilder, RawEventHandler, Ready, ShardId,
};
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::check::{BAD_TOKEN, Connection, invite_link};
use super::api::incoming::Incoming;
use super::api::rest::{self, Failure, Rest};
use super::api::shards::{GatewayUrls, Shards};
use super::commands::definitions;
use super::delivery::painter::Painter;
use super::{Bot, Options};
use crate::club::{Club, Workers};

const REGISTER_RETRY: Duration = Duration::from_secs(30);

/// How long a stop waits for the interactions in hand, and then again for the work that is due.
const DRAIN: Duration = Duration::from_secs(10);

struct Handler {
    bot: Arc<Bot>,
    interactions: TaskTracker,
    ready: Arc<Notify>,
    resume_url: Arc<Mutex<Option<String>>>,
}

/// Raw events, since only those include the interactions that serenity cannot parse.
#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        let received_at = self.bot.club.now();
        let interaction = match event {
            Event::Ready(event) => return self.on_ready(context.shard_id, event.ready),
            Event::InteractionCreate(event) => Some(event.interaction),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => self.bot.salvage(event.value).await,
            _ => None,
        };
        let Some(interaction) = interaction else { return };
        self.bot.rest.application.get_or_init(|| interaction.application_id());
        if let Some(incoming) = Incoming::new(&interaction, received_at) {
            drop(interaction);
            self.interactions.track_future(self.bot.handle(&incoming)).await;
        }
    }
}

impl Handler {
    fn on_ready(&self, shard: ShardId, ready: Ready) {
        tracing::info!("shard {shard} is connected");
        self.bot.rest.application.get_or_init(|| ready.application.id);
        self.bot.own_id.get_or_init(|| ready.user.id.get().cast_signed());
        *self.resume_url.lock() = Some(ready.resume_gateway_url);
        self.ready.notify_one();
    }
}

/// Runs the bot until `stop` is cancelled or Discord turns it away.
pub async fn run(club: Arc<Club>, options: Options, stop: CancellationToken) -> anyhow::Result<()> {
    let connection = Connection::ask(&options).await?;
    connection.check_shards().unwrap_or_else(|advice| tracing::warn!("{advice}"));
    connection.proxy_advice().inspect(|advice| tracing::warn!("{advice}"));
    let Connection { rest, url, shards: range, total_shards: total, .. } = connection;

    let http = HttpBuilder::new(&options.token).client(rest.client.clone()).ratelimiter_disabled(true);
    let http = options.api.iter().fold(http, HttpBuilder::proxy).build();
    let (painter, locks, in_hand) = (Painter::new(options.painters), Default::default(), Default::default());
    let bot = Arc::new(Bot {
        started_at: club.now(),
        club,
        rest,
        painter,
        parsers: Workers::new(options.painters.div_ceil(2)),
        tiles: Default::default(),
        fallbacks: Default::default(),
        membership_checks: Default::default(),
        locks,
        in_hand,
        own_id: Default::default(),
        options,
    });
    let (interactions, ready) = (TaskTracker::new(), Arc::new(Notify::new()));
    let resume_url = Arc::default();
    let handler = Handler {
        bot: bot.clone(),
        interactions: interactions.clone(),
        ready: ready.clone(),
        resume_url: Arc::clone(&resume_url),
    };
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).raw_event_handler(handler).await?;
    // serenity falls back to the real gateway if its own look-up fails.
    *client.ws_url.lock().await = url.clone();

    let urls = GatewayUrls { next: client.ws_url.clone(), usual: url, resume: resume_url };
    let shards = Shards::new(client.shard_manager.clone(), urls, range.end() - range.start() + 1, total);
    let (workers, stop_work) = (TaskTracker::new(), CancellationToken::new());
    let serve = async {
        ready.notified().await;
        workers.spawn(bot.club.clone().work(bot.clone(), stop_work.clone()));
        tokio::join!(register_commands(&bot), bot.keep_tiles_uploaded(), bot.club.pulse(|| shards.connected()));
    };
    let result = tokio::select! {
        // This range includes its end.
        result = client.start_shard_range(*range.start()..*range.end(), total) => result.map_err(explain),
        () = bot.rest.revoked.cancelled() => Err(anyhow!(BAD_TOKEN)),
        error = shards.watch(&bot.rest) => Err(error),
        () = serve => Ok(()),
        () = stop.cancelled() => Ok(()),
    };
    tracing::info!("stopping, once what is in flight is done");
    shards.close().await;
    interactions.close();
    let answered = timeout(DRAIN, interactions.wait()).await.is_ok();
    stop_work.cancel();
    workers.close();
    if timeout(DRAIN, workers.wait()).await.is_err() || !answered {
        tracing::warn!("some work did not end in time, and is left to the next process");
    }
    result
}

fn explain(error: serenity::Error) -> anyhow::Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(BAD_TOKEN),
        error => anyhow!("Discord closed the connection: {error}"),
    }
}

async fn register_commands(bot: &Bot) {
    if let Some(application) = bot.rest.application.get() {
        tracing::info!("invite the bot: {}", invite_link(application.get()));
    }
    while let Err(failure) = set_commands(&bot.rest).await {
        tracing::error!("cannot register the slash commands: {failure}");
        match failure {
            Failure::Refused { .. } | Failure::NoLiveToken => return,
            Failure::RateLimited(wait) => tokio::time::sleep(wait).await,
            Failure::Passing(_) | Failure::Firewall => tokio::time::sleep(REGISTER_RETRY).await,
        }
    }
}

/// An app with Activities has a command to launch them, which Discord does not let a new list leave out.
async fn set_commands(rest: &Rest) -> rest::Result {
    const ENTRY_POINT: u64 = 4;
    match rest.set_commands(definitions::definitions()).await {
        Err(failure) if failure.is(Failure::ENTRY_POINT_LEFT_OUT) => {
            let (ours, registered) = (definitions::definitions(), rest.commands().await?);
            let launchers =
                registered.as_array().into_iter().flatten().filter(|command| command["type"] == ENTRY_POINT);
            rest.set_commands(ours.as_array().into_iter().flatten().chain(launchers).cloned().collect()).await
        }
        result => result,
    }
}
