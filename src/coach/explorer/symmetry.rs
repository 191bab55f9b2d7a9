//! The ways to turn or mirror a whole board: eight if it is square, and otherwise four.

use crate::game::{Point, Size};

const MIRRORS_COLUMNS: u8 = 1;
const MIRRORS_ROWS: u8 = 2;
const SWAPS_THEM: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..if size.width() == size.height() { 8 } else { 4 }).map(Self)
    }

    pub fn bit(self) -> u8 {
        1 << self.0
    }

    pub fn apply(self, point: Point, size: Size) -> Point {
        self.swap(self.mirror(point, size))
    }

    pub fn undo(self, point: Point, size: Size) -> Point {
        self.mirror(self.swap(point), size)
    }

    fn mirror(self, point: Point, size: Size) -> Point {
        let mirrored =
            |index: u8, side: u8, bit| if self.0 & bit == 0 { index } else { (side - 1).saturating_sub(index) };
        Point::new(
            mirrored(point.column(), size.width(), MIRRORS_COLUMNS),
            mirrored(point.row(), size.height(), MIRRORS_ROWS),
        )
    }

    fn swap(self, point: Point) -> Point {
        if self.0 & SWAPS_THEM == 0 { point } else { Point::new(point.row(), point.column()) }
    }
}
