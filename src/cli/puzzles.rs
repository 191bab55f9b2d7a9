use anyhow::Result;

use super::say;
use crate::coach::{mining, puzzle};
use crate::lab::progress_bar;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many for each of three rules and seven lengths
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = clap::value_parser!(u16).range(1..=500))]
    each: u16,

    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(&Arguments { each, seed }: &Arguments) -> Result<()> {
    let progress = progress_bar(mining::total(each.into()), "puzzles");
    let puzzles = mining::mine(each.into(), seed, || progress.inc(1));
    progress.finish_and_clear();
    say(puzzle::HEADER)?;
    puzzles.iter().try_for_each(|puzzle| say(puzzle.row()))
}
