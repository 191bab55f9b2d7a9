use std::io::BufReader;
use std::num::NonZeroU8;
use std::path::PathBuf;

use anyhow::Result;

use crate::engine::{Level, Limits};
use crate::lab::brain::Brain;

#[derive(clap::Args)]
pub struct Arguments {
    /// 0 to 8, or classic
    #[arg(long, default_value_t = Level::STRONGEST)]
    level: Level,

    /// The most positions to look at for a move, within the manager's time
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// How many threads level 8 searches on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,
}

impl Arguments {
    /// The defaults, if the program's file has a name under which a manager starts an engine, with no arguments.
    /// Piskvork looks for `pbrain-…`, and Yixin-Board for `engine`.
    pub fn by_program_name() -> Option<Self> {
        let name = PathBuf::from(std::env::args_os().next()?).file_stem()?.to_string_lossy().to_lowercase();
        let defaults = Self { level: Level::STRONGEST, nodes: None, threads: NonZeroU8::MIN };
        (name.starts_with("pbrain-") || name == "engine").then_some(defaults)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let limits =
        Limits { nodes: arguments.nodes, helpers: usize::from(arguments.threads.get() - 1), ..Limits::default() };
    Ok(Brain::new(arguments.level, limits).serve(BufReader::new(std::io::stdin()), std::io::stdout().lock())?)
}
