use std::num::NonZeroU8;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;

use super::position::ReportArguments;
use super::say;
use crate::engine::{Engine, Level, Limits};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    report: ReportArguments,

    /// 0 to 8, or classic
    #[arg(long, default_value_t)]
    level: Level,

    /// The most time to take [default: under 2000]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,

    /// How many threads level 8 searches on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,

    /// Makes the choice among equally good moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let limits = Limits {
        time: arguments.time_ms.map(Duration::from_millis),
        seed: arguments.seed,
        helpers: usize::from(arguments.threads.get() - 1),
        ..Limits::default()
    };
    let choice = Engine::new().think(&arguments.report.position.read()?, arguments.level, limits);
    let choice = choice.context("the game is over, so there is no move to make")?;
    if arguments.report.json {
        say(
            json!({ "move": choice.point.to_string(), "score": choice.score, "depth": choice.depth, "nodes": choice.nodes }),
        )
    } else {
        say(choice.point)
    }
}
