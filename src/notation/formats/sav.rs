//! Yixin-Board's `.sav`: the height, the width and the number of moves, each on a line, and then `row column` for
//! each move, from 0 at the top left.

use std::ops::Range;

use super::Reader;
use crate::game::{Move, Size};
use crate::notation::draft::{Draft, from_top};
use crate::notation::source::Source;
use crate::notation::{Problem, RecordError};

/// Yixin-Board has boards that we do not, and a file of one is told so.
const SIDES: std::ops::RangeInclusive<u8> = 5..=32;

pub struct Sav;

/// The height, the width and the number of moves.
fn header(source: &Source) -> Option<(u8, u8, usize)> {
    let mut lines = source.lines(source.all());
    let mut side = || lines.next()?.text.parse().ok().filter(|side| SIDES.contains(side));
    Some((side()?, side()?, lines.next()?.text.parse().ok()?))
}

fn read_move(line: &str, size: Size) -> Option<Move> {
    let (row, column) = line.split_once(char::is_whitespace)?;
    from_top(size, column.trim().parse().ok()?, row.parse().ok()?).map(Move::Place)
}

impl Reader for Sav {
    fn recognises(&self, source: &Source) -> bool {
        let is_pair = |text: &str| text.split_whitespace().count() == 2;
        header(source).is_some() && source.lines(source.all()).nth(3).is_none_or(|line| is_pair(&line.text))
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        let (height, width, count) = header(source).ok_or(Problem::UnknownFormat)?;
        let size = Size::new(width, height).map_err(Problem::Setup)?;
        let lines = || source.lines(game.clone()).skip(3).take(count);
        if lines().count() < count {
            return Err(Problem::CutOff.at(source.last_place(game)));
        }
        let moves = lines().map(|line| {
            read_move(&line.text, size).ok_or_else(|| Problem::unreadable(&line.text).at(source.place(line.start)))
        });
        Ok(Draft { size: Some(size), moves: moves.collect::<Result<_, _>>()?, ..Draft::default() })
    }
}
