use std::path::PathBuf;

use anyhow::{Result, anyhow};
use serde_json::json;

use super::run::location;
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
    let location = location(config)?;
    let name = file.display().to_string();
    let copied = tokio::runtime::Runtime::new()?.block_on(location.back_up(&file));
    copied.map_err(|error| anyhow!("cannot copy {location} to {name}: {error}"))?;
    let bytes = std::fs::metadata(&file)?.len();
    if json {
        say(json!({ "file": name, "bytes": bytes }))
    } else {
        say(format!("Copied {location} to {name} ({})", indicatif::DecimalBytes(bytes)))
    }
}
