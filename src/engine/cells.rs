//! Points as the engine numbers them, and sets of them.

use crate::game::{Point, Size};

/// A point's row times `STRIDE`, plus its column.
pub(super) type Cell = usize;

pub(super) const STRIDE: usize = 32;
pub(super) const CELLS: usize = STRIDE * Size::MAX as usize;

#[inline]
pub(super) fn cell_of(point: Point) -> Cell {
    usize::from(point.row()) * STRIDE + usize::from(point.column())
}

#[inline]
pub(super) fn point_of(cell: Cell) -> Point {
    Point::new((cell % STRIDE) as u8, (cell / STRIDE) as u8)
}

/// How many columns and rows lie between two cells.
#[inline]
pub(super) fn offset(one: Cell, other: Cell) -> (usize, usize) {
    ((one % STRIDE).abs_diff(other % STRIDE), (one / STRIDE).abs_diff(other / STRIDE))
}

const WORDS: usize = CELLS / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet([u64; WORDS]);

impl CellSet {
    #[inline]
    pub fn toggle_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell / 64] ^= u64::from(condition) << (cell % 64);
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    /// Whether the cell was in the set.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_in = self.contains(cell);
        if was_in {
            self.toggle_if(cell, true);
        }
        was_in
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 != 0)
    }
}

impl std::ops::BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        for index in 0..WORDS {
            self.0[index] |= other.0[index];
        }
        self
    }
}

impl std::ops::BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(mut self, other: Self) -> Self {
        for index in 0..WORDS {
            self.0[index] &= other.0[index];
        }
        self
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        let mut words = 0;
        for (index, &word) in self.0.iter().enumerate() {
            words |= u32::from(word != 0) << index;
        }
        Cells { set: self, words }
    }
}

pub(super) struct Cells {
    set: CellSet,
    /// A bit for each word that still has a cell.
    words: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let index = self.words.trailing_zeros() as usize;
        let word = self.set.0.get_mut(index)?;
        let cell = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.words ^= u32::from(*word == 0) << index;
        Some(cell)
    }
}
