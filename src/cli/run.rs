use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use futures_util::future::BoxFuture;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::daily_backups;
use super::process::until_signal;
use crate::club::{BotLevel, Club, DatabaseUrl, Limit, Policy, StoreError, Time, UsageLimits, Venue, VenueKind};
use crate::config::{self, Config};
use crate::discord::{self, Access, Layout, Options};
use crate::monitor;
use crate::web;

pub fn run(config: Config) -> Result<()> {
    let token = config.discord.token()?;
    let api = config.discord.api()?;
    until_signal(config.log, config.log_format, async |stop| serve(&config, token, api, Time::default(), stop).await)
}

/// Runs the bot until `stop` is cancelled.
pub fn serve(
    config: &Config,
    token: String,
    api: Option<String>,
    time: Time,
    stop: CancellationToken,
) -> BoxFuture<'_, Result<()>> {
    Box::pin(async move {
        let listener = listen_for_pages(config).await?;
        serve_with(config, discord_options(config, token, api)?, listener, time, stop).await
    })
}

/// Runs the bot until it is stopped, with the board in the browser on this listener.
pub(super) fn serve_with(
    config: &Config,
    mut options: Options,
    listener: Option<TcpListener>,
    time: Time,
    stop: CancellationToken,
) -> BoxFuture<'_, Result<()>> {
    Box::pin(async move {
        let club = Arc::new(open_club(config, discord::FRONT_END, limits(config), time).await?);
        let _monitor = start_monitor(config, club.clone()).await?;
        let _backups = start_backups(config)?;
        let mut web_server = None;
        if let Some(listener) = listener {
            let web_options = web_options(config, listener.local_addr()?)?;
            tracing::info!(
                "the board in the browser listens on {}, for {}",
                web_options.listening,
                web_options.public_url
            );
            options.link_start = Some(web_options.link(""));
            web_server = Some(AbortOnDropHandle::new(tokio::spawn(web::serve(listener, club.clone(), web_options))));
        }
        let result = discord::run(club.clone(), options, stop).await;
        drop(web_server);
        club.close().await;
        result
    })
}

pub(super) fn discord_options(config: &Config, token: String, api: Option<String>) -> Result<Options> {
    Ok(Options {
        access: Access { token, api, shards: config.discord.shards()? },
        layout: match config.discord.layout {
            config::Layout::Pad => Layout::Tiles,
            config::Layout::Named => Layout::Named,
            config::Layout::Simple => Layout::Simple,
        },
        default_level: default_level(config)?,
        privacy_url: config.discord.privacy_url()?,
        link_start: None,
        drawing_threads: workers(config.workers.drawing),
    })
}

pub(super) async fn listen_for_pages(config: &Config) -> Result<Option<TcpListener>> {
    let Some(address) = config.web.address()? else { return Ok(None) };
    let listener = TcpListener::bind(address).await;
    listener.map(Some).with_context(|| format!("cannot listen on {address}; choose another web.listen"))
}

pub(super) fn web_options(config: &Config, listening: SocketAddr) -> Result<web::Options> {
    Ok(web::Options {
        listening,
        public_url: config.web.public_url(listening)?,
        proxies: config.web.proxies()?,
        pages: config.web.pages.get().into(),
        pages_per_address: config.web.pages_per_address.get().into(),
    })
}

async fn start_monitor(config: &Config, club: Arc<Club>) -> Result<Option<AbortOnDropHandle<std::io::Result<()>>>> {
    let Some(address) = config.monitor.address()? else { return Ok(None) };
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}; choose another monitor.listen"))?;
    tracing::info!("/healthz and /metrics are at http://{}", listener.local_addr()?);
    let probe = move || {
        let club = club.clone();
        async move { club.check_health().await.ok() }
    };
    Ok(Some(AbortOnDropHandle::new(tokio::spawn(monitor::serve(listener, probe)))))
}

fn start_backups(config: &Config) -> Result<Option<AbortOnDropHandle<()>>> {
    let Some(folder) = config.backups.folder() else { return Ok(None) };
    let making = daily_backups::keep_making(database_url(config)?, folder.into(), config.backups.keep.get().into());
    Ok(Some(AbortOnDropHandle::new(tokio::spawn(making))))
}

fn workers(count: u8) -> usize {
    if count == 0 { std::thread::available_parallelism().map_or(1, NonZeroUsize::get) } else { count.into() }
}

pub(super) fn default_level(config: &Config) -> Result<BotLevel> {
    config.games.level().parse().context("fix games.level")
}

/// Without limits, as for a player on their own machine.
pub(super) fn policy(config: &Config) -> Policy {
    Policy {
        challenge_minutes: config.games.challenge_minutes.get().into(),
        idle_days: config.games.idle_days.get().into(),
        search_threads: workers(config.workers.thinking),
        seeking: config.games.seeking,
        limits: UsageLimits::default(),
    }
}

pub(super) fn database_url(config: &Config) -> Result<DatabaseUrl> {
    config.database_url.parse().context("cannot use DATABASE_URL or database_url")
}

pub(super) fn unusable(url: &DatabaseUrl, error: &StoreError) -> anyhow::Error {
    let advice = match (error, url.file()) {
        (StoreError::Newer { .. }, _) | (StoreError::Unfit(_), Some(_)) => "",
        (_, Some(_)) if error.is_damaged() => "; restore it from a backup",
        (_, Some(path)) if path.is_dir() => "; it is a folder, and DATABASE_URL must name a file",
        (_, Some(_)) => "; set DATABASE_URL to sqlite://PATH, in a folder that you can write to",
        (_, None) if error.is_about_tls() && url.verifies_by_default() => {
            "; a server on another machine needs a valid certificate: add ?sslrootcert=FILE to DATABASE_URL to trust \
             your own, ?sslmode=require to encrypt without checking, or ?sslmode=disable on a private network"
        }
        (_, None) => "; check DATABASE_URL, and that the server runs and lets this user create tables",
    };
    anyhow!("cannot use the database {url}: {error}{advice}")
}

pub(super) fn limits(config: &Config) -> UsageLimits {
    let most = &config.limits;
    UsageLimits {
        interactions_per_minute: Limit { person: most.person_per_minute, server: most.server_per_minute },
        open_challenges: Limit { person: most.person_challenges, server: most.server_challenges },
        engine_seconds_per_hour: Limit { person: most.person_engine_seconds, server: most.server_engine_seconds },
        imports_per_day: Limit { person: most.person_imports_per_day, server: most.server_imports_per_day },
        running_games: Limit::default(),
    }
}

pub(super) fn open_club<'a>(
    config: &'a Config,
    front_end: &'static str,
    limits: UsageLimits,
    time: Time,
) -> BoxFuture<'a, Result<Club>> {
    Box::pin(async move {
        let url = database_url(config)?;
        let opened = Club::open(&url, front_end, Policy { limits, ..policy(config) }, time).await;
        opened.map_err(|error| unusable(&url, &error))
    })
}

/// Shows a game in another server's channel too, as another process would. A player who is named plays from there.
pub fn add_place<'a>(
    config: &'a Config,
    game: u64,
    server: u64,
    channel: u64,
    locale: &'a str,
    player: Option<u64>,
) -> BoxFuture<'a, Result<()>> {
    Box::pin(async move {
        let club = open_club(config, discord::FRONT_END, limits(config), Time::default()).await?;
        let venue = Venue {
            kind: VenueKind::Server(server.into()),
            channel: channel.into(),
            shard_key: 0,
            locale: locale.into(),
        };
        club.add_place(game.into(), &venue, player.map(Into::into)).await?;
        club.close().await;
        Ok(())
    })
}
