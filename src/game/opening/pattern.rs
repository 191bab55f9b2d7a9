//! The 26 ways in which a game of renju begins.

use super::symmetry::turned;
use crate::game::{Point, Position, Rule};

/// The third stone's offset from the centre, in the order in which the patterns are numbered: with
/// the second stone above the first, and with it above and to the right.
const DIRECT: [(i32, i32); 13] =
    [(0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2)];
const INDIRECT: [(i32, i32); 13] = [
    (2, 2),
    (2, 1),
    (2, 0),
    (2, -1),
    (2, -2),
    (1, 0),
    (1, -1),
    (1, -2),
    (0, -1),
    (0, -2),
    (-1, -1),
    (-1, -2),
    (-2, -2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub is_direct: bool,
    /// From 1 to 13.
    pub number: usize,
}

impl Pattern {
    /// The one that a game of renju began with, if any.
    pub fn of(position: &Position) -> Option<Self> {
        let center = position.size().center();
        let offset = |point: Point| {
            (i32::from(point.column()) - i32::from(center.column()), i32::from(point.row()) - i32::from(center.row()))
        };
        let [first, second, third] = position.moves().first_chunk()?.map(|next| next.point().map(offset));
        if position.rule() != Rule::Renju || first != Some((0, 0)) || !position.after(0).board().is_empty() {
            return None;
        }
        (0..8).find_map(|way| {
            let is_direct = match turned(second?, way) {
                (0, 1) => true,
                (1, 1) => false,
                _ => return None,
            };
            let index = if is_direct { DIRECT } else { INDIRECT }
                .iter()
                .position(|&known| Some(known) == third.map(|third| turned(third, way)))?;
            Some(Self { is_direct, number: index + 1 })
        })
    }

    /// `D4` or `I7`.
    pub fn code(self) -> String {
        format!("{}{}", if self.is_direct { 'D' } else { 'I' }, self.number)
    }
}
