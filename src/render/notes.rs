//! Annotations that are drawn on a board.

use crate::game::{Color, Point, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// Highlights the points where a stone may go.
    Zone(Zone),
    /// A stone that is not on the board, with its number in a line.
    Stone(Point, Color, u8),
    /// A faint black stone with its number.
    Offer(Point, u8),
    /// One of the engine's best moves, with its letter.
    Candidate(Point, char),
    /// A point to play.
    Ring(Point),
    /// A point not to play.
    Cross(Point),
    /// A row, from one end to the other.
    Row(Point, Point),
}

impl Note {
    /// The moves of a line, the first of them this colour's.
    pub fn line(points: &[Point], first: Color) -> impl Iterator<Item = Self> {
        let colors = [first, !first].into_iter().cycle();
        points.iter().zip(colors).zip(1..=u8::MAX).map(|((&point, color), number)| Self::Stone(point, color, number))
    }
}
