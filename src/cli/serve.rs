use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::process::until_signal;
use super::run::{default_level, open_club};
use super::say;
use crate::club::Time;
use crate::config::Config;
use crate::net::{self, DEFAULT_ADDRESS, Host, Limits};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to listen; 0.0.0.0:7116 lets other machines in, over a link that is not encrypted
    #[arg(long, value_name = "HOST:PORT", default_value = DEFAULT_ADDRESS)]
    listen: String,
}

pub fn run(config: &Config, Arguments { listen }: Arguments) -> Result<()> {
    until_signal(config.log, config.log_format, async |stop| {
        let listener = TcpListener::bind(net::with_port(&listen)).await;
        let listener = listener.with_context(|| format!("cannot listen on {listen}; choose another --listen"))?;
        serve_tcp(config, listener, Limits::default(), stop).await
    })
}

/// Serves games until `stop` is cancelled.
pub async fn serve_tcp(config: &Config, listener: TcpListener, limits: Limits, stop: CancellationToken) -> Result<()> {
    let host = Host::new(open_club(config, net::DOOR, Time::default()).await?, default_level(config)?, false);
    say(format!("Listening on {} (Ctrl-C stops it)", listener.local_addr()?))?;
    tokio::select! {
        () = host.clone().run(stop) => Ok(()),
        never = net::listen(listener, host, limits) => match never {},
    }
}
