use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use super::process::until_signal;
use super::run::{discord_options, listen_for_pages, serve_with};
use super::say;
use crate::club::Time;
use crate::config::{Config, LogLevel};
use crate::sandbox::{Options, Sandbox, TOKEN};

#[derive(clap::Args)]
pub struct Arguments {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, default_value_t = 7115)]
    port: u16,

    /// The folder for the sandbox's own games and messages, which outlast a restart
    #[arg(long, value_name = "FOLDER", default_value = "gomoku-sandbox")]
    data: PathBuf,
}

/// Two sandboxes in one folder would overwrite each other's messages.
fn hold(folder: &Path) -> Result<File> {
    std::fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    lock.try_lock().context("another sandbox is running in it")?;
    Ok(lock)
}

/// On any free port, and on the same after a restart if it is still free, so that links go on working.
async fn listen_as_before(port_file: &Path) -> Result<TcpListener> {
    let before = std::fs::read_to_string(port_file).ok().and_then(|port| port.trim().parse().ok()).unwrap_or(0);
    let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, before)).await {
        Ok(listener) => listener,
        Err(_) => TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?,
    };
    std::fs::write(port_file, listener.local_addr()?.port().to_string())?;
    Ok(listener)
}

pub fn run(mut config: Config, Arguments { port, data }: Arguments) -> Result<()> {
    let _held = hold(&data).with_context(|| format!("cannot use {}; choose another --data", data.display()))?;
    // Never the real database: its games' messages would be sent to the stand-in.
    config.database_url = format!("sqlite://{}", data.join("games.db").display());
    config.discord.shards.clear();
    // Its copies would push out those of the real database.
    config.backups.turn_off();
    // A real bot's board may be at the address in the file.
    if std::env::var_os("GOMOKU_WEB").is_none() {
        config.web.turn_off();
    }
    until_signal(LogLevel::Warn, config.log_format, async |stop| {
        let options = Options { port, state_file: Some(data.join("channels.json")), ..Options::default() };
        let sandbox = Sandbox::start(options)
            .await
            .with_context(|| format!("cannot listen on port {port}; choose another --port"))?;
        say(format!("The sandbox is at {} (Ctrl-C stops it)", sandbox.url()))?;
        let listener = match listen_for_pages(&config).await? {
            Some(listener) => listener,
            None => listen_as_before(&data.join("board.port")).await?,
        };
        let options = discord_options(&config, TOKEN.into(), Some(sandbox.url()))?;
        serve_with(&config, options, Some(listener), Time::default(), stop).await
    })
}
