use anyhow::{Context, Result};
use futures_util::future::BoxFuture;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::process::until_signal;
use super::run::{self, default_level, open_club};
use super::say;
use crate::club::{self, Limit, Time};
use crate::config::Config;
use crate::tcp::{self, ConnectionLimits, DEFAULT_ADDRESS, Host};

/// How many running games one secret may have.
const GAMES_A_PERSON: u32 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to listen; 0.0.0.0:7116 lets other machines in, over a link that is not encrypted
    #[arg(long, value_name = "HOST:PORT", default_value = DEFAULT_ADDRESS)]
    listen: String,
}

pub fn run(config: &Config, Arguments { listen }: Arguments) -> Result<()> {
    until_signal(config.log, config.log_format, async |stop| {
        let listener = TcpListener::bind(tcp::with_port(&listen)).await;
        let listener = listener.with_context(|| format!("cannot listen on {listen}; choose another --listen"))?;
        serve_tcp(config, listener, ConnectionLimits::default(), stop).await
    })
}

/// Serves games until `stop` is cancelled.
pub fn serve_tcp(
    config: &Config,
    listener: TcpListener,
    limits: ConnectionLimits,
    stop: CancellationToken,
) -> BoxFuture<'_, Result<()>> {
    Box::pin(async move {
        let club = open_club(config, tcp::FRONT_END, limits_by_address(config), Time::default()).await?;
        let host = Host::new(club, default_level(config)?, false);
        say(format!("Listening on {} (Ctrl-C stops it)", listener.local_addr()?))?;
        tokio::select! {
            () = host.clone().run(stop) => Ok(()),
            never = tcp::listen(listener, host, limits) => match never {},
        }
    })
}

/// Anyone can make up a new secret, so the limits for a server are applied to each IP address.
fn limits_by_address(config: &Config) -> club::UsageLimits {
    let people = config.limits.people_per_address;
    let by_address = |Limit { person, server }| {
        let set_limits = [person.saturating_mul(people), server].into_iter().filter(|&most| most > 0 && people > 0);
        Limit { person, server: set_limits.min().unwrap_or(0) }
    };
    let usual = run::limits(config);
    club::UsageLimits {
        open_challenges: by_address(usual.open_challenges),
        engine_seconds_per_hour: by_address(usual.engine_seconds_per_hour),
        running_games: by_address(Limit { person: GAMES_A_PERSON, server: 0 }),
        ..usual
    }
}
