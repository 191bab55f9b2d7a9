use anyhow::Result;

use super::say;
use crate::coach::mining::{self, Group};
use crate::coach::puzzle::{self, Theme};
use crate::lab::progress_bar;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many for each of three rules and seven lengths
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = clap::value_parser!(u16).range(1..=500))]
    each: u16,

    /// Mine that many for each theme, in place of each length
    #[arg(long)]
    by_theme: bool,

    /// Mine only this theme, such as quiet
    #[arg(long, value_name = "THEME", conflicts_with = "by_theme", value_parser = super::play::parse_theme)]
    theme: Option<Theme>,

    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(&Arguments { each, by_theme, theme, seed }: &Arguments) -> Result<()> {
    let groups = match theme {
        Some(theme) => vec![Group::Theme(theme)],
        None if by_theme => Theme::ALL.iter().copied().map(Group::Theme).collect(),
        None => Group::lengths(),
    };
    let progress = progress_bar(mining::total(&groups, each.into()), "puzzles");
    let puzzles = mining::mine(&groups, each.into(), seed, || progress.inc(1));
    progress.finish_and_clear();
    say(puzzle::HEADER)?;
    puzzles.iter().try_for_each(|puzzle| say(puzzle.row()))
}
