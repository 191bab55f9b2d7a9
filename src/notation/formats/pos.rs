//! Yixin's binary `.pos`: a count, then one byte a move, numbered in reading order on 15×15.

use std::collections::HashSet;
use std::ops::Range;

use super::Reader;
use crate::game::{Move, Size};
use crate::notation::draft::{Draft, from_top};
use crate::notation::moves::scan;
use crate::notation::source::Source;
use crate::notation::{Place, Problem, RecordError};

const PASS: u8 = 0xf0;

pub struct Pos;

fn move_of(cell: u8) -> Option<Move> {
    if cell == PASS { Some(Move::Pass) } else { from_top(Size::STANDARD, cell % 15, cell / 15).map(Move::Place) }
}

impl Reader for Pos {
    /// It has no mark, so its count must be right, it must name no point twice, and it must be no short move list.
    /// A file that is named for it and is not text may be damaged.
    fn recognises(&self, source: &Source) -> bool {
        let Some((&count, cells)) = source.bytes.split_first().filter(|_| !source.is_typed) else { return false };
        let is_named = source.hints.file_name.is_some_and(|name| name.to_ascii_lowercase().ends_with(".pos"));
        let is_text = source.bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
        let mut seen = HashSet::new();
        let is_distinct = cells.iter().all(|&cell| cell == PASS || seen.insert(cell));
        let is_whole = cells.len() == usize::from(count);
        let is_one = match (is_text, is_named) {
            (true, _) => is_whole && is_distinct && scan(&source.beginning()).is_err(),
            (false, true) => is_whole || is_distinct && cells.len() < usize::from(count),
            (false, false) => is_whole && is_distinct,
        };
        is_one && cells.iter().all(|&cell| move_of(cell).is_some())
    }

    fn read(&self, source: &Source, _: Range<usize>) -> Result<Draft, RecordError> {
        let (&count, cells) = source.bytes.split_first().ok_or(Problem::Empty)?;
        if cells.len() < usize::from(count) {
            return Err(Problem::CutOff.at(Place::Move(cells.len() + 1)));
        }
        let moves = cells.iter().copied().filter_map(move_of).collect();
        Ok(Draft { size: Some(Size::STANDARD), moves, is_likely_renju: cells.contains(&PASS), ..Draft::default() })
    }
}
