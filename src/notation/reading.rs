//! From bytes to games, by whichever format recognises them.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::draft::Draft;
use super::formats::{self, Reader};
use super::source::{Offset, Source};
use super::tree_builder::{BuiltTree, TreeBuilder};
use super::{GameInfo, Hints, Problem, Record, RecordError};
use crate::game::{Position, Rule};

/// The largest record that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 8 * 1024 * 1024;

/// A tree may take so much memory, unless the caller says otherwise. It holds all the moves that any file can have.
const USUAL_TREE_BYTES: usize = 66 * 1024 * 1024;

/// Reads a game's main line. The content tells the format: a move list, a link, SGF, RenLib, PSQ, REC, POS, SAV,
/// PlayOK or C5.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Position, RecordError> {
    Games::in_file(bytes, hints)?.main_line()
}

/// Reads a game with all that its record holds. A variation is left out from where it breaks a rule.
pub fn read_record(bytes: &[u8], hints: Hints) -> Result<Record, RecordError> {
    Ok(Games::in_file(bytes, hints)?.within(usize::MAX).chosen()?.record)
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
    starts: Vec<Offset>,
    most_tree_bytes: usize,
}

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub record: Record,
    /// How many variations were left out, since they break a rule or cannot be read.
    pub dropped_variations: usize,
    /// If it was cut to save memory, how many moves it had.
    pub moves_before_cut: Option<usize>,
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

    /// For a file of any size, whose games are all read by `bare_game`.
    pub fn in_collection(bytes: &'a [u8], hints: Hints<'a>) -> Result<Self, RecordError> {
        // Long lines of moves are then one game each.
        let mut source = Source::of_file(bytes, hints.with_game(1));
        source.places_faults = false;
        Self::new(source)
    }

    /// A game without its variations. `usual_rule` is for a game that names no rule.
    pub fn bare_game(&self, number: usize, usual_rule: Option<Rule>) -> Result<(Position, GameInfo), RecordError> {
        let draft = self.draft(number)?;
        let rule = usual_rule.filter(|_| !matches!(draft.rule, Some(Ok(_))));
        let main_line = draft.main_line(Hints { rule, ..self.source.hints })?;
        let info = draft.into_info(&main_line);
        Ok((main_line, info))
    }

    fn new(source: Source<'a>) -> Result<Self, RecordError> {
        if source.beginning().trim().is_empty() {
            return Err(Problem::Empty.into());
        }
        let reader = formats::recognising(&source).ok_or(Problem::UnknownFormat)?;
        Ok(Self { starts: reader.find_games(&source)?, source, reader, most_tree_bytes: USUAL_TREE_BYTES })
    }

    /// A game that needs more memory than so many bytes is cut: its main line stays, and what is nearest to the start.
    pub fn within(self, most_tree_bytes: usize) -> Self {
        Self { most_tree_bytes, ..self }
    }

    pub fn hints(&self) -> Hints<'a> {
        self.source.hints
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// The game that the hints ask for.
    pub fn chosen(&self) -> Result<Reading, RecordError> {
        self.get(self.source.hints.game.unwrap_or(1))
    }

    pub fn get(&self, number: usize) -> Result<Reading, RecordError> {
        let draft = self.draft(number)?;
        let main_line = draft.main_line(self.source.hints)?;
        let mut builder = TreeBuilder::new(&main_line, self.most_tree_bytes);
        match self.reader.tree_reader() {
            Some(read_tree) => read_tree(&self.source, self.part(number)?, &draft, &mut builder),
            None => main_line.moves().iter().for_each(|&next| builder.play(next)),
        }
        let BuiltTree { tree, dropped_variations, moves_cut } = builder.finish();
        let moves_before_cut = moves_cut.map(|cut| tree.move_count() + cut);
        let info = draft.into_info(&main_line);
        let record = Record::from_parts(main_line, tree, info);
        Ok(Reading { record, dropped_variations, moves_before_cut, number, games: self.count() })
    }

    fn main_line(&self) -> Result<Position, RecordError> {
        self.draft(self.source.hints.game.unwrap_or(1))?.main_line(self.source.hints)
    }

    fn draft(&self, number: usize) -> Result<Draft, RecordError> {
        let part = self.part(number)?;
        if self.reader.tree_reader().is_none() && self.source.is_too_long(part.clone()) {
            return Err(Problem::TooLong.into());
        }
        self.reader.read(&self.source, part)
    }

    fn part(&self, number: usize) -> Result<Range<usize>, Problem> {
        let start = number.checked_sub(1).and_then(|index| self.starts.get(index));
        let start = *start.ok_or(Problem::NoSuchGame(self.count()))? as usize;
        Ok(start..self.starts.get(number).map_or(self.source.bytes.len(), |&next| next as usize))
    }
}
