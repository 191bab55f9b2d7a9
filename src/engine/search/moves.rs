//! The ranked moves of every node on the search's current path.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use crate::engine::cells::{CELLS, Cell};

/// More than any cell.
const RANK_UNIT: i32 = 1024;
const _: () = assert!(CELLS <= RANK_UNIT as usize);

/// Each node's moves are padded to a multiple of this.
const LANES: usize = 16;
const PADDING: i32 = i32::MIN;

/// How many of a position's best moves are remembered. Most visits to a position need no more.
pub(super) const SHORTLIST: usize = 7;

/// The best first. If there are too few moves, `RankedMove::NONE` follows them.
pub(super) type Shortlist = [RankedMove; SHORTLIST];

/// A move's rank times `RANK_UNIT`, plus its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RankedMove(pub i32);

impl RankedMove {
    pub const NONE: Self = Self(PADDING);

    pub fn rank(self) -> i32 {
        self.0.div_euclid(RANK_UNIT)
    }

    pub fn cell(self) -> Cell {
        self.0.rem_euclid(RANK_UNIT) as Cell
    }
}

pub(super) struct MoveStack {
    moves: Vec<i32>,
    instructions: Level,
}

/// One node's moves, which it takes from the highest rank down. Few are ever taken, so they are not sorted.
pub(super) struct MoveCursor {
    start: usize,
    last_taken: i32,
}

impl MoveCursor {
    /// A move that is pushed with a higher rank than this may count as taken.
    pub fn highest_rank_left(&self) -> i32 {
        RankedMove(self.last_taken).rank() - 1
    }
}

impl MoveStack {
    pub fn new(instructions: Level) -> Self {
        Self { moves: Vec::with_capacity(4096), instructions }
    }

    /// Starts a node's moves.
    pub fn open(&self) -> MoveCursor {
        MoveCursor { start: self.moves.len(), last_taken: i32::MAX }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, rank: i32) {
        self.moves.push(rank * RANK_UNIT + cell as i32);
    }

    /// The best move that has not been taken.
    pub fn take(&mut self, cursor: &mut MoveCursor) -> Option<RankedMove> {
        self.moves.resize(self.moves.len().next_multiple_of(LANES), PADDING);
        let best = dispatch!(self.instructions, simd => {
            let none = i32x16::splat(simd, PADDING);
            let mut best = none;
            for moves in self.moves[cursor.start..].as_chunks::<LANES>().0 {
                let moves = i32x16::load_array_ref(simd, moves);
                best = best.max(moves.simd_lt(cursor.last_taken).select(moves, none));
            }
            best.reduce_max()
        });
        if best == PADDING {
            return None;
        }
        cursor.last_taken = best;
        Some(RankedMove(best))
    }

    pub fn taken(&self, cursor: &MoveCursor) -> impl Iterator<Item = Cell> {
        let taken = self.moves[cursor.start..].iter().filter(|&&each| each >= cursor.last_taken);
        taken.map(|&each| RankedMove(each).cell())
    }

    pub fn close(&mut self, cursor: MoveCursor) {
        self.moves.truncate(cursor.start);
    }
}
