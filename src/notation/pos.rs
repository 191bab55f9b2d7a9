//! Yixin's binary `.pos`: a count, then one byte a move, numbered in reading order on 15×15.

use super::draft::{Draft, from_top};
use super::{Place, Problem, RecordError};
use crate::game::{Move, Size};

pub(super) fn read(bytes: &[u8]) -> Result<Draft, RecordError> {
    let (&count, cells) = bytes.split_first().ok_or(Problem::Empty)?;
    let count = usize::from(count);
    if cells.len() < count {
        return Err(Problem::CutOff.at(Place::Move(cells.len() + 1)));
    }
    let moves = (1..).zip(cells).map(|(number, cell)| {
        let point = from_top(Size::STANDARD, cell % 15, cell / 15).filter(|_| number <= count);
        point.map(Move::Place).ok_or_else(|| Problem::Unreadable(format!("{cell:#04x}")).at(Place::Move(number)))
    });
    Ok(Draft { size: Some(Size::STANDARD), moves: moves.collect::<Result<_, _>>()?, ..Draft::default() })
}
