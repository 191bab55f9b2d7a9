use std::path::PathBuf;

use anyhow::{Result, anyhow};
use serde_json::json;

use super::run::database_url;
use super::say;
use crate::config::Config;

#[derive(clap::Args)]
pub struct Arguments {
    /// The copy, which must not exist yet
    file: PathBuf,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(config: &Config, Arguments { file, json }: Arguments) -> Result<()> {
    let url = database_url(config)?;
    let name = file.display().to_string();
    let copied = tokio::runtime::Runtime::new()?.block_on(url.back_up(&file));
    copied.map_err(|error| anyhow!("cannot copy {url} to {name}: {error}"))?;
    let bytes = std::fs::metadata(&file)?.len();
    if json {
        say(json!({ "file": name, "bytes": bytes }))
    } else {
        say(format!("Copied {url} to {name} ({})", indicatif::DecimalBytes(bytes)))
    }
}
