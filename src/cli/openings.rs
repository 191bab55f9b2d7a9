//! Making openings, and the table that they are kept in.

use anyhow::{Context, Result};

use super::say;
use crate::game::{Position, Rule, Size};
use crate::lab::openings::generate;
use crate::notation::{self, Hints, joined, parse_rule, parse_size};

/// Made by this subcommand.
pub const BUILT_IN: &str = include_str!("openings.tsv");

#[derive(clap::Args)]
pub struct Board {
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t, value_parser = parse_rule)]
    pub rule: Rule,

    /// From 9 to 20 a side, such as 15 or 14x13
    #[arg(long, default_value = "15", value_parser = parse_size)]
    pub size: Size,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: Board,

    /// How many to make; each takes about half a second
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,

    /// The same seed gives the same openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(&Arguments { board: Board { rule, size }, count, seed }: &Arguments) -> Result<()> {
    let openings = generate(&Position::new(rule, size)?, count.into(), seed);
    say("rule\tsize\tmoves")?;
    openings
        .iter()
        .try_for_each(|opening| say(format!("{rule}\t{}x{}\t{}", size.width(), size.height(), joined(opening.moves()))))
}

/// Reads tab-separated columns, of which `rule`, `size` and `moves` are used.
pub fn read_game(text: &str) -> Result<Vec<Position>> {
    let mut rows = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let header: Vec<String> =
        rows.next().unwrap_or_default().1.split('\t').map(|name| name.trim().to_lowercase()).collect();
    let opening = |line: &str| {
        let field = |name| {
            let column = header.iter().position(|each| each == name);
            column
                .and_then(|column| line.split('\t').nth(column))
                .with_context(|| format!("no tab-separated column `{name}`"))
        };
        let hints = Hints {
            rule: Some(parse_rule(field("rule")?)?),
            size: Some(parse_size(field("size")?)?),
            ..Hints::default()
        };
        anyhow::Ok(notation::read(field("moves")?.as_bytes(), hints)?)
    };
    rows.map(|(number, line)| opening(line).with_context(|| format!("line {number}"))).collect()
}
