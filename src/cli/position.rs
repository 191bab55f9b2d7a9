//! The POSITION that several subcommands take.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::{ArgGroup, Args};

use super::warn;
use crate::game::{Color, Position, Rule, Size};
use crate::notation::{
    self, Games, Hints, Problem, Reading, Record, RecordError, TextEncoding, parse_encoding, parse_points, parse_rule,
    parse_size,
};
use crate::screens::Language;

#[derive(Args)]
#[command(group(ArgGroup::new("position").required(true).multiple(true).args(["file", "moves", "black", "white"])))]
pub struct PositionArguments {
    /// A record: a link, or a file of moves or in SGF, RenLib, PSQ, REC, POS, SAV, PlayOK or C5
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

    #[command(flatten)]
    record: RecordArguments,
}

/// How a record is to be read.
#[derive(Args)]
pub struct RecordArguments {
    /// Which of the file's games, from 1 [default: the first]
    #[arg(long, value_name = "N")]
    game: Option<usize>,

    /// Of the file's names and comments, such as gb18030, big5 or shift_jis [default: the one it names, else utf-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<TextEncoding>,
}

impl RecordArguments {
    pub fn hints(&self, rule: Option<Rule>, size: Option<Size>) -> Hints<'static> {
        Hints { rule, size, game: self.game, encoding: self.encoding, file_name: None }
    }
}

fn with_advice(error: RecordError) -> anyhow::Error {
    match error.problem {
        Problem::OneGameOrSeveral(_) => anyhow!("{error} with --game"),
        Problem::UnknownRule(_) => anyhow!("{error} with --rule"),
        _ => error.into(),
    }
}

fn parse_color(text: &str) -> Result<Color, &'static str> {
    text.trim().parse().map_err(|_| "choose black or white")
}

impl PositionArguments {
    pub fn read(&self) -> Result<Position> {
        Ok(self.record()?.main_line().clone())
    }

    /// Whether the position is read from this file.
    pub fn is_file(&self, path: &Path) -> bool {
        let own = self.file.as_ref().and_then(|file| file.canonicalize().ok());
        own.is_some() && own == path.canonicalize().ok()
    }

    /// Says on stderr if it is only the first of its file's games, or has lost variations or text.
    pub fn record(&self) -> Result<Record> {
        let reading = self.reading()?;
        let games =
            Language::English.game_of_file(reading.number, reading.games).filter(|_| self.record.game.is_none());
        let games = games.map(|text| format!("{text} Choose another with --game."));
        for note in [games, Language::English.losses(&reading)].into_iter().flatten() {
            warn(format!("gomoku: {note}"));
        }
        Ok(reading.record)
    }

    pub fn reading(&self) -> Result<Reading> {
        let hints = self.record.hints(self.rule, self.size);
        if let Some(path) = &self.file {
            let name = path.to_string_lossy();
            let bytes =
                notation::load(path).with_context(|| format!("cannot read {name} (give moves with --moves)"))?;
            let reading = Games::in_file(&bytes, hints.with_file_name(&name)).and_then(|games| games.chosen());
            return reading.map_err(with_advice).with_context(|| name.into_owned());
        }
        if let Some(moves) = self.moves.as_ref().filter(|moves| !moves.trim().is_empty()) {
            return Games::in_text(moves, hints)
                .and_then(|games| games.chosen())
                .map_err(with_advice)
                .context("--moves");
        }
        Ok(Reading {
            record: Record::new(self.set_up()?),
            dropped_variations: 0,
            moves_before_cut: None,
            number: 1,
            games: 1,
        })
    }

    fn set_up(&self) -> Result<Position> {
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

#[derive(clap::Args)]
pub struct ReportArguments {
    #[command(flatten)]
    pub position: PositionArguments,

    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
