//! From bytes to games, by whichever format recognises them.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::draft::Draft;
use super::formats::{self, Reader};
use super::source::Source;
use super::{Hints, Problem, Record, RecordError};
use crate::game::Position;

/// The largest record that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 8 * 1024 * 1024;

/// Reads a game's main line. The content tells the format: a move list, a link, SGF, RenLib, PSQ, REC, POS, SAV,
/// PlayOK or C5.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Position, RecordError> {
    Games::in_file(bytes, hints)?.main_line()
}

/// Reads a game with all that its record holds. A variation is left out from where it breaks a rule.
pub fn read_record(bytes: &[u8], hints: Hints) -> Result<Record, RecordError> {
    Ok(Games::in_file(bytes, hints)?.chosen()?.record)
}

/// How many games a file holds. [`Hints::with_game`] chooses one.
pub fn count_games(bytes: &[u8], hints: Hints) -> Result<usize, RecordError> {
    Ok(Games::in_file(bytes, hints)?.count())
}

/// For a record that was typed or sent as text, to which no encoding applies any more.
pub(crate) fn read_text(text: &str, hints: Hints) -> Result<Position, RecordError> {
    Games::in_text(text, hints)?.main_line()
}

/// A file's bytes, but no more than it takes to see that it is too large. A link in place of a path is its own record.
pub(crate) fn load(path: &Path) -> std::io::Result<Vec<u8>> {
    if let Some(link) = path.to_str().filter(|name| name.starts_with("http://") || name.starts_with("https://")) {
        return Ok(link.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The games of a file, each of which is read when it is asked for.
pub(crate) struct Games<'a> {
    source: Source<'a>,
    reader: &'static dyn Reader,
    parts: Vec<Range<usize>>,
}

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub record: Record,
    /// How many variations were left out, since they break a rule or cannot be read.
    pub dropped_variations: usize,
    /// Its number from 1, and how many games the file holds.
    pub number: usize,
    pub games: usize,
}

impl<'a> Games<'a> {
    pub fn in_file(bytes: &'a [u8], hints: Hints<'a>) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(Problem::TooLarge.into());
        }
        Self::new(Source::of_file(bytes, hints))
    }

    pub fn in_text(text: &'a str, hints: Hints<'a>) -> Result<Self, RecordError> {
        Self::new(Source::of_text(text, hints))
    }

    fn new(source: Source<'a>) -> Result<Self, RecordError> {
        if source.beginning().trim().is_empty() {
            return Err(Problem::Empty.into());
        }
        let reader = formats::recognising(&source).ok_or(Problem::UnknownFormat)?;
        Ok(Self { parts: reader.find_games(&source)?, source, reader })
    }

    pub fn count(&self) -> usize {
        self.parts.len()
    }

    /// The game that the hints ask for.
    pub fn chosen(&self) -> Result<Reading, RecordError> {
        self.get(self.source.hints.game.unwrap_or(1))
    }

    pub fn get(&self, number: usize) -> Result<Reading, RecordError> {
        let (record, dropped_variations) = self.draft(number)?.into_record(self.source.hints)?;
        Ok(Reading { record, dropped_variations, number, games: self.count() })
    }

    fn main_line(&self) -> Result<Position, RecordError> {
        self.draft(self.source.hints.game.unwrap_or(1))?.main_line(self.source.hints)
    }

    fn draft(&self, number: usize) -> Result<Draft, RecordError> {
        let part = number.checked_sub(1).and_then(|index| self.parts.get(index));
        self.reader.read(&self.source, part.ok_or(Problem::NoSuchGame(self.count()))?.clone())
    }
}
