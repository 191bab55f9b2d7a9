use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use serde_json::json;

use super::run::database_url;
use super::say;
use crate::club::DatabaseUrl;
use crate::config::Config;

#[derive(clap::Args)]
pub struct Arguments {
    /// The SQLite database, which no bot may be using. Its games stay in it
    file: PathBuf,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(config: &Config, Arguments { file, json }: Arguments) -> Result<()> {
    let source = DatabaseUrl::of_file(&file);
    let target = database_url(config)?;
    let mut rows = BTreeMap::new();
    let spinner = ProgressBar::new_spinner();
    let moved = tokio::runtime::Runtime::new()?.block_on(source.transfer_to(&target, |table, copied| {
        spinner.set_message(format!("{table}: {copied} rows"));
        rows.insert(table.to_owned(), copied);
    }));
    spinner.finish_and_clear();
    moved.map_err(|error| anyhow!("cannot move {source}: {error}"))?;
    if json {
        say(json!({ "rows": rows }))
    } else {
        let games = super::games(rows.get("games").map_or(0, |&count| count as i64));
        let all = rows.values().sum::<usize>();
        say(format!("Moved {games} ({all} rows) to {target}. Start the bot with the same DATABASE_URL."))
    }
}
