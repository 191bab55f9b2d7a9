//! Cuts the board into blocks of about 3×3 points. A region is a square of four blocks, so regions overlap.

use crate::engine::cells::{Cell, STRIDE};
use crate::game::Size;

pub const MAX_BLOCKS: usize = bands(Size::MAX) * bands(Size::MAX);

/// A region's sums are divided by this before they are squared.
pub const REGION_DIVISOR: i32 = 8;

/// One board's blocks, which are numbered row by row.
#[derive(Clone, Copy)]
pub struct Blocks(Size);

/// How many blocks lie along a side. It is odd, so that a mirror image of the board is cut in the same way.
const fn bands(side: u8) -> usize {
    side as usize / 6 * 2 + 1
}

impl Blocks {
    pub fn new(size: Size) -> Self {
        Self(size)
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        bands(self.0.width()) * bands(self.0.height())
    }

    pub(super) fn of(self, cell: Cell) -> u8 {
        let band = |place: usize, side: u8| (2 * place + 1) * bands(side) / (2 * usize::from(side));
        let (width, height) = (self.0.width(), self.0.height());
        (band(cell / STRIDE, height) * bands(width) + band(cell % STRIDE, width)) as u8
    }

    /// Each region's four blocks.
    pub fn regions(self) -> impl Iterator<Item = [usize; 4]> {
        let across = bands(self.0.width());
        let corners = (0..self.count() - across).filter(move |block| block % across + 1 < across);
        corners.map(move |block| [block, block + 1, block + across, block + across + 1])
    }
}
