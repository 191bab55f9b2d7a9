//! The board as its lines: each is one word, of two bits a point, after `REACH` points of edge.

use super::cells::{Cell, STRIDE, cell_of};
use super::window::{FREE, REACH, stone_bits};
use crate::game::{Color, Position, Rule, Size};

const LINES: usize = 64;

/// From a cell to the next along each direction.
const STRIDES: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The low bit of each point in a window, except the middle one.
const NEIGHBOURS: u64 = 0x15_5555 & !(1 << (2 * REACH));

/// The most free points that one stone can affect.
pub(super) const MAX_NEIGHBOURS: usize = 8 * REACH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lines {
    words: [[u64; LINES]; 4],
    /// A mask of the neighbours whose shapes a stone can change. Freestyle leaves out the outermost two.
    neighbours: u64,
}

/// A free point on a line through some cell.
pub(super) struct Neighbour {
    pub cell: Cell,
    /// The neighbour's own window along that line, in the low bits.
    pub window: u64,
    /// Its place in the window of the cell that it is next to.
    pub place: usize,
}

impl Lines {
    pub fn new(position: &Position) -> Self {
        let outermost = if position.rule() == Rule::Freestyle { 1 | 1 << (4 * REACH) } else { 0 };
        let mut lines = Self { words: [[0; LINES]; 4], neighbours: NEIGHBOURS & !outermost };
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
        let (line, along) = places(cell)[direction];
        self.words[direction][line % LINES] >> (2 * along)
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Neighbour> + use<> {
        let (line, along) = places(cell)[direction];
        let word = self.words[direction][line % LINES];
        let mut free = (word & word >> 1) >> (2 * along) & self.neighbours;
        std::iter::from_fn(move || {
            if free == 0 {
                return None;
            }
            let place = free.trailing_zeros() as usize / 2;
            free &= free - 1;
            let cell = cell + place * STRIDES[direction] - REACH * STRIDES[direction];
            Some(Neighbour { cell, window: word >> (2 * (along + place - REACH)), place })
        })
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for (words, (line, along)) in self.words.iter_mut().zip(places(cell)) {
            words[line % LINES] ^= bits << (2 * (along + REACH));
        }
    }
}

/// For each direction, which line a cell is on and how far along it.
#[inline(always)]
fn places(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell % STRIDE, cell / STRIDE);
    [(row, column), (column, row), (column + usize::from(Size::MAX) - row, row), (column + row, row)]
}
