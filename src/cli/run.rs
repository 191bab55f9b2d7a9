use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use tokio_util::sync::CancellationToken;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::club::{Club, Level, Policy, Time};
use crate::config::{self, Config, LogLevel};
use crate::discord::{self, Layout, Options};

pub fn run(config: Config) -> Result<()> {
    let (token, api) = (config.discord.token()?, config.discord.api()?);
    until_signal(config.log, async |stop| serve(&config, token, api, Time::default(), stop).await)
}

/// Starts the logs and a runtime, and cancels the work's token on Ctrl-C or SIGTERM.
pub(super) fn until_signal(log: LogLevel, work: impl AsyncFnOnce(CancellationToken) -> Result<()>) -> Result<()> {
    start_logs(log);
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = CancellationToken::new();
        let on_signal = stop.clone().drop_guard();
        tokio::spawn(async move {
            signal().await;
            drop(on_signal);
        });
        work(stop).await
    })
}

/// Runs the bot until `stop` is cancelled.
pub async fn serve(
    config: &Config,
    token: String,
    api: Option<String>,
    time: Time,
    stop: CancellationToken,
) -> Result<()> {
    let options = Options {
        token,
        api,
        shards: config.discord.shards()?,
        layout: match config.discord.layout {
            config::Layout::Pad => Layout::Pad,
            config::Layout::Simple => Layout::Simple,
        },
        default_level: default_level(config)?,
        privacy_url: config.discord.privacy_url()?,
        painters: workers(config.workers.drawing),
    };
    let club = Arc::new(open_club(config, discord::DOOR, time).await?);
    let result = discord::run(club.clone(), options, stop).await;
    club.close().await;
    result
}

fn workers(count: u8) -> usize {
    if count == 0 { std::thread::available_parallelism().map_or(1, NonZeroUsize::get) } else { count.into() }
}

pub(super) fn default_level(config: &Config) -> Result<Level> {
    config.games.level().parse().context("fix games.level")
}

pub(super) fn policy(config: &Config) -> Policy {
    Policy {
        challenge_minutes: config.games.challenge_minutes.get().into(),
        idle_days: config.games.idle_days.get().into(),
        thinkers: workers(config.workers.thinking),
    }
}

pub(super) async fn open_club(config: &Config, door: &'static str, time: Time) -> Result<Club> {
    Club::open(&config.database_url, door, policy(config), time).await.map_err(|error| {
        // Another kind of URL may hold a password.
        let path = config.database_url.strip_prefix("sqlite://").map(|path| format!(" {path}")).unwrap_or_default();
        anyhow!("cannot use the database{path} ({error}): set DATABASE_URL to sqlite://PATH, in a folder that you can write to")
    })
}

fn start_logs(level: LogLevel) {
    let level = match level {
        LogLevel::Error => LevelFilter::ERROR,
        LogLevel::Warn => LevelFilter::WARN,
        LogLevel::Info => LevelFilter::INFO,
        LogLevel::Debug => LevelFilter::DEBUG,
    };
    // Below a warning the libraries log tokens, and serenity's socket does so in its warnings too.
    let targets = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        .with_target("serenity::gateway::ws", LevelFilter::OFF)
        .with_target("gomoku", level);
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr))
        .with(targets)
        .init();
}

pub(super) async fn signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        tokio::select! {
            _ = terminate.recv() => return,
            _ = tokio::signal::ctrl_c() => return,
        }
    }
    tokio::signal::ctrl_c().await.ok();
}
