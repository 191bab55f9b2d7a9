use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::process::until_signal;
use super::run::serve;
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

pub fn run(mut config: Config, Arguments { port, data }: Arguments) -> Result<()> {
    let _held = hold(&data).with_context(|| format!("cannot use {}; choose another --data", data.display()))?;
    // Never the real database: its games' messages would be sent to the stand-in.
    config.database_url = format!("sqlite://{}", data.join("games.db").display());
    config.discord.shards.clear();
    until_signal(LogLevel::Warn, config.log_format, async |stop| {
        let options = Options { port, state_file: Some(data.join("channels.json")), ..Options::default() };
        let sandbox = Sandbox::start(options)
            .await
            .with_context(|| format!("cannot listen on port {port}; choose another --port"))?;
        say(format!("The sandbox is at {} (Ctrl-C stops it)", sandbox.url()))?;
        serve(&config, TOKEN.into(), Some(sandbox.url()), Time::default(), stop).await
    })
}
