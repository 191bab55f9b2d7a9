//! The POSITION that several subcommands take.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};

use crate::game::{Color, Position, Rule, Size};
use crate::notation::{self, Hints, parse_points, parse_rule, parse_size};

#[derive(Args)]
#[command(group(ArgGroup::new("position").required(true).multiple(true).args(["file", "moves", "black", "white"])))]
pub struct PositionArguments {
    /// A record: a move list, or an SGF, PSQ, REC, POS or PlayOK file
    #[arg(conflicts_with_all = ["moves", "black", "white", "to_move"])]
    file: Option<PathBuf>,

    /// The moves from an empty board, such as "h8 i9"
    #[arg(long, conflicts_with_all = ["black", "white", "to_move"])]
    moves: Option<String>,

    /// Black's stones
    #[arg(long, value_name = "POINTS")]
    black: Option<String>,

    /// White's stones
    #[arg(long, value_name = "POINTS")]
    white: Option<String>,

    /// Who is to move among those stones [default: white if Black has more, else black]
    #[arg(long, value_name = "COLOR", value_parser = parse_color)]
    to_move: Option<Color>,

    /// freestyle, standard, renju or caro [default: the record's, else freestyle]
    #[arg(long, value_parser = parse_rule)]
    rule: Option<Rule>,

    /// From 9 to 20 a side, such as 15 or 14x13 [default: the record's, else 15]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
}

fn parse_color(text: &str) -> Result<Color, &'static str> {
    text.trim().parse().map_err(|_| "choose black or white")
}

impl PositionArguments {
    pub fn read(&self) -> Result<Position> {
        let hints =
            Hints { rule: self.rule, size: self.size, file_name: self.file.as_ref().and_then(|path| path.to_str()) };
        if let Some(path) = &self.file {
            let bytes = notation::load(path)
                .with_context(|| format!("cannot read {} (give moves with --moves)", path.display()))?;
            return notation::read(&bytes, hints).with_context(|| path.display().to_string());
        }
        if let Some(moves) = self.moves.as_ref().filter(|moves| !moves.trim().is_empty()) {
            return notation::read_text(moves, hints).context("--moves");
        }
        let black = parse_points(self.black.as_deref().unwrap_or_default()).context("--black")?;
        let white = parse_points(self.white.as_deref().unwrap_or_default()).context("--white")?;
        let to_move = self.to_move.unwrap_or(if black.len() > white.len() { Color::White } else { Color::Black });
        Ok(Position::with_stones(
            self.rule.unwrap_or_default(),
            self.size.unwrap_or_default(),
            &black,
            &white,
            to_move,
        )?)
    }
}
