//! The board as its lines: each is one word, of two bits a point, after `REACH` points of edge.

use super::cells::{Cell, STRIDE, cell_of};
use super::window::{FREE, REACH, stone_bits};
use crate::game::{Color, Position, Size};

/// More than there are in any direction.
pub(super) const LINES: usize = 64;

/// From a cell to the next along each direction.
const STRIDES: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The low bit of each point in a window, except the middle one.
const NEIGHBOURS: u64 = 0x15_5555 & !(1 << (2 * REACH));

/// The most free points that one stone can affect.
pub(super) const MAX_NEIGHBOURS: usize = 8 * REACH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lines([[u64; LINES]; 4]);

/// The points of one line that a cell's neighbours can see: twice `REACH` either side of it.
/// A neighbour's place is its index in the cell's own window.
#[derive(Clone, Copy)]
pub(super) struct Stretch(u64);

/// Some of a cell's neighbours: a bit for each place, and sixteen for each direction.
#[derive(Clone, Copy, Default)]
pub(super) struct NeighbourSet(u64);

impl Lines {
    pub fn new(position: &Position) -> Self {
        let mut lines = Self([[0; LINES]; 4]);
        for point in position.size().points() {
            lines.flip(cell_of(point), position.board().get(point).map_or(FREE, stone_bits));
        }
        lines
    }

    /// Puts a stone on a free point, or takes it off again.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, FREE ^ stone_bits(color));
    }

    /// The points around a cell, in the low bits.
    #[inline(always)]
    pub fn window(&self, cell: Cell, direction: usize) -> u64 {
        self.stretch(cell, direction).window(REACH)
    }

    #[inline(always)]
    pub fn stretch(&self, cell: Cell, direction: usize) -> Stretch {
        const POINTS: usize = 4 * REACH + 1;
        let (line, along) = line_places(cell)[direction];
        let centred = self.0[direction][line % LINES] << (2 * REACH) >> (2 * along);
        Stretch(centred % (1 << (2 * POINTS)))
    }

    #[inline(always)]
    pub fn stretches(&self, cell: Cell) -> [Stretch; 4] {
        [self.stretch(cell, 0), self.stretch(cell, 1), self.stretch(cell, 2), self.stretch(cell, 3)]
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for (words, (line, along)) in self.0.iter_mut().zip(line_places(cell)) {
            words[line % LINES] ^= bits << (2 * (along + REACH));
        }
    }
}

impl Stretch {
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The window of the point at this place, in the low bits.
    #[inline(always)]
    pub fn window(self, place: usize) -> u64 {
        self.0 >> (2 * place)
    }

    pub fn without_middle_stone(self) -> Self {
        Self(self.0 | FREE << (4 * REACH))
    }

    /// The places of the middle's free neighbours.
    #[inline(always)]
    pub fn free_places(self) -> impl Iterator<Item = usize> {
        let window = self.window(REACH);
        set_bits(window & window >> 1 & NEIGHBOURS).map(|bit| bit / 2)
    }
}

impl NeighbourSet {
    #[inline(always)]
    pub fn insert(&mut self, direction: usize, places: u16) {
        self.0 |= u64::from(places) << (16 * direction);
    }

    /// Each neighbour's direction and place.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        set_bits(self.0).map(|bit| (bit / 16, bit % 16))
    }
}

/// The cell at this place of another's window.
#[inline(always)]
pub(super) fn neighbour(cell: Cell, direction: usize, place: usize) -> Cell {
    cell + place * STRIDES[direction] - REACH * STRIDES[direction]
}

/// For each direction, which line a cell is on and how far along it.
#[inline(always)]
pub(super) fn line_places(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell % STRIDE, cell / STRIDE);
    [(row, column), (column, row), (column + usize::from(Size::MAX) - row, row), (column + row, row)]
}

#[inline(always)]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(bit as usize)
    })
}
