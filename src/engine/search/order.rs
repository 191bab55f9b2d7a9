//! The order in which a node tries its moves: the network's ranks, moved a little by what has worked so far.

use super::moves::{MoveCursor, RankedMove, Shortlist};
use super::{Search, Tuning};
use crate::engine::cells::{CELLS, Cell, CellSet};
use crate::engine::tactics::Pressure;
use crate::game::Color;

const HISTORY_LIMIT: i32 = 8192;

/// For each colour and cell, how well playing there has done in this search.
pub(super) struct History([[i16; CELLS]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0; CELLS]; 2])
    }

    /// What is added to a move's rank.
    #[inline(always)]
    pub fn bonus(&self, color: Color, cell: Cell, tuning: &Tuning) -> i32 {
        i32::from(self.0[color as usize][cell]) * tuning.history_weight / HISTORY_LIMIT
    }

    /// Ranks a refutation higher from now on, and the moves that were tried before it lower.
    pub fn reward(&mut self, color: Color, refutation: Cell, tried: impl Iterator<Item = Cell>, depth: i32) {
        let history = &mut self.0[color as usize];
        let bonus = (depth * 8 + 64).clamp(32, 1500);
        let mut nudge =
            |cell: Cell, by: i32| history[cell] += (by - i32::from(history[cell]) * bonus / HISTORY_LIMIT) as i16;
        tried.filter(|&cell| cell != refutation).for_each(|cell| nudge(cell, -bonus));
        nudge(refutation, bonus);
    }
}

impl Search<'_> {
    /// The best few of the position's replies. The table keeps them, because ranking every reply is slow.
    pub(super) fn shortlist(&mut self, pressure: Pressure, replies: CellSet) -> Shortlist {
        let key = self.field.hash() ^ self.options.salt;
        self.table.shortlist(key).unwrap_or_else(|| {
            let mut cursor = self.moves.open();
            self.evaluator.rank(&self.field, pressure, replies, |cell, rank| self.moves.push(cell, rank));
            let shortlist = std::array::from_fn(|_| self.moves.take(&mut cursor).unwrap_or(RankedMove::NONE));
            self.moves.close(cursor);
            self.table.put_shortlist(key, &shortlist);
            shortlist
        })
    }

    /// The best move that the node has not tried. Once its ranked moves are used up, this ranks the others.
    #[inline]
    pub(super) fn next_move(
        &mut self,
        pressure: Pressure,
        cursor: &mut MoveCursor,
        unranked: &mut CellSet,
    ) -> Option<RankedMove> {
        self.moves.take(cursor).or_else(|| {
            let cells = Some(std::mem::take(unranked)).filter(|cells| *cells != CellSet::default())?;
            let us = self.field.to_move();
            let highest = cursor.highest_rank_left();
            self.evaluator.rank(&self.field, pressure, cells, |cell, rank| {
                self.moves.push(cell, (rank + self.history.bonus(us, cell, &self.tuning)).min(highest));
            });
            self.moves.take(cursor)
        })
    }
}
