use std::num::NonZeroU8;

use anyhow::Result;

use crate::engine::{Level, Limits};
use crate::lab::brain::Brain;

#[derive(clap::Args)]
pub struct Arguments {
    /// 1 to 8, or classic
    #[arg(long, default_value_t = Level::STRONGEST)]
    level: Level,

    /// The most positions to look at for a move, within the manager's time
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// How many threads level 8 searches on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let limits =
        Limits { nodes: arguments.nodes, helpers: usize::from(arguments.threads.get() - 1), ..Limits::default() };
    Ok(Brain::new(arguments.level, limits).serve(std::io::stdin().lock(), std::io::stdout().lock())?)
}
