use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use serde_json::json;

use super::run::database_url;
use super::{games, say, warn};
use crate::config::Config;

#[derive(clap::Args)]
pub struct Arguments {
    /// The copy to go back to. It stays as it is
    file: PathBuf,

    /// Do not ask first
    #[arg(long)]
    yes: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(config: &Config, Arguments { file, yes, json }: Arguments) -> Result<()> {
    let url = database_url(config)?;
    let name = file.display();
    let failed = |error| anyhow!("cannot restore {name}: {error}");
    let runtime = tokio::runtime::Runtime::new()?;
    let restoration = runtime.block_on(url.prepare_restoration(&file)).map_err(failed)?;
    let (count, games) = (restoration.games, games(restoration.games));
    if !yes {
        ensure!(stdin().is_terminal(), "{name} is sound, and holds {games}: add --yes to replace {url} with it");
        warn(format!("{name} is sound, and holds {games}. Replace {url} with it? Type yes or no."));
        let answer = stdin().lines().next().transpose()?.unwrap_or_default();
        ensure!(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()), "nothing was changed");
    }
    let suffix = jiff::Timestamp::now().strftime(".replaced-%Y%m%d-%H%M%S%.3f").to_string();
    let kept = runtime.block_on(restoration.finish(&suffix)).map_err(failed)?.map(|kept| kept.display().to_string());
    if json {
        return say(json!({ "games": count, "replaced": kept }));
    }
    say(format!("Restored {games} to {url}. You can start the bot."))?;
    kept.map_or(Ok(()), |kept| say(format!("The database that was there is now {kept}. Delete it once you are sure.")))
}
