//! The connection to Discord, from start to stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, anyhow, bail};
use reqwest::StatusCode;
use serde_json::Value;
use serenity::all::{
    ClientBuilder, ConnectionStage, Context, EventHandler, GatewayError, GatewayIntents, HttpBuilder, Interaction,
    Permissions, Ready, ShardManager,
};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::incoming::Incoming;
use super::painter::Painter;
use super::rest::{Failure, Rest};
use super::{Bot, Options, commands, publish};
use crate::club::{Club, Pulse, Shard};

const BEAT: Duration = Duration::from_millis(500);

const REGISTER_RETRY: Duration = Duration::from_secs(30);

/// How long a stop waits for what is in flight.
const DRAIN: Duration = Duration::from_secs(10);

const BAD_TOKEN: &str =
    "Discord refused the token: reset it under Bot in the Developer Portal, and set DISCORD_TOKEN to the new one";

const INVITED_WITH: Permissions = publish::TO_OPEN_THREADS
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::READ_MESSAGE_HISTORY);

struct Handler {
    bot: Arc<Bot>,
    tasks: TaskTracker,
    ready: Arc<Notify>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!("shard {} is connected", context.shard_id);
        self.bot.rest.application.get_or_init(|| ready.application.id);
        self.bot.own_id.get_or_init(|| ready.user.id.get().cast_signed());
        self.ready.notify_one();
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.bot.rest.application.get_or_init(|| interaction.application_id());
        if let Some(incoming) = Incoming::new(&interaction, self.bot.club.now()) {
            self.tasks.track_future(self.bot.handle(&incoming)).await;
        }
    }
}

/// Runs the bot until `stop` is cancelled or Discord turns it away.
pub async fn run(club: Arc<Club>, options: Options, stop: CancellationToken) -> anyhow::Result<()> {
    let rest = Rest::new(&options.token, options.api.clone())?;
    let gateway = match rest.gateway().await {
        Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => bail!(BAD_TOKEN),
        result => {
            result.map_err(|failure| anyhow!("cannot reach Discord ({failure}): check the network and try again"))?
        }
    };
    let advised = gateway["shards"].as_u64().and_then(|shards| u32::try_from(shards).ok()).unwrap_or(1).max(1);
    let (first, last, total) = options.shards.unwrap_or((0, advised - 1, advised));
    check_start_limit(&gateway["session_start_limit"], last - first + 1)?;

    let http = HttpBuilder::new(&options.token).client(rest.client.clone()).ratelimiter_disabled(true);
    let http = options.api.iter().fold(http, HttpBuilder::proxy).build();
    let painter = Painter::new(options.painters);
    let bot = Arc::new(Bot { club, rest, painter, locks: Default::default(), own_id: Default::default(), options });
    let (tasks, ready) = (TaskTracker::new(), Arc::new(Notify::new()));
    let handler = Handler { bot: bot.clone(), tasks: tasks.clone(), ready: ready.clone() };
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(handler).await?;
    // serenity falls back to the real gateway if its own look-up fails.
    *client.ws_url.lock().await = gateway["url"].as_str().context("Discord named no gateway")?.into();

    let shards = client.shard_manager.clone();
    let serve = async {
        ready.notified().await;
        tasks.spawn(bot.club.clone().work(bot.clone(), stop.clone()));
        tokio::join!(register_commands(&bot), beat(&bot.club, &shards, total));
    };
    let result = tokio::select! {
        // This range includes its end.
        result = client.start_shard_range(first..last, total) => result,
        () = serve => Ok(()),
        () = stop.cancelled() => Ok(()),
    };
    stop.cancel();
    tasks.close();
    tokio::time::timeout(DRAIN, async { tokio::join!(shards.shutdown_all(), tasks.wait()) }).await.ok();
    match result {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(BAD_TOKEN),
        result => result.map_err(|error| anyhow!("Discord closed the connection: {error}")),
    }
}

/// Discord resets the token of a bot that connects too often, as one in a crash loop would.
fn check_start_limit(limit: &Value, shards: u32) -> anyhow::Result<()> {
    if limit["remaining"].as_u64().is_some_and(|remaining| remaining <= shards.into()) {
        let minutes = limit["reset_after"].as_u64().unwrap_or(0).div_ceil(60_000);
        bail!("today's connections to Discord are used up: start again in {minutes} minutes");
    }
    Ok(())
}

async fn register_commands(bot: &Bot) {
    if let Some(application) = bot.rest.application.get() {
        tracing::info!(
            "invite the bot: https://discord.com/oauth2/authorize?client_id={application}\
             &scope=bot+applications.commands&permissions={}",
            INVITED_WITH.bits()
        );
    }
    while let Err(failure) = bot.rest.set_commands(commands::definitions()).await {
        tracing::error!("cannot register the slash commands: {failure}");
        match failure {
            Failure::Refused { .. } => return,
            Failure::RateLimited(wait) => tokio::time::sleep(wait).await,
            Failure::Passing(_) => tokio::time::sleep(REGISTER_RETRY).await,
        }
    }
}

/// Stores a heartbeat for each shard while it is connected. Clocks run only between beats.
async fn beat(club: &Club, shards: &ShardManager, total: u32) {
    let mut pulse = Pulse::default();
    loop {
        let runners = shards.runners.lock().await;
        let connected = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        let connected: Vec<Shard> = connected.map(|(id, _)| Shard { index: id.0, total }).collect();
        drop(runners);
        pulse.beat(club, &connected).await;
        tokio::time::sleep(BEAT).await;
    }
}
