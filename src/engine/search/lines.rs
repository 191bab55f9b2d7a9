//! A search that keeps exact scores for several root moves.

use std::cmp::Reverse;

use super::{FORCED, MAX_DEPTH, PLY, RootMove, STEPS_AFTER_FORCED, Search, SearchOptions, WIN};
use crate::engine::analysis::{ScoredLine, ScoredLines};
use crate::engine::cells::{Cell, cell_of, point_of};
use crate::engine::tactics::Pressure;
use crate::engine::threat::Threat;
use crate::game::Point;

/// Later moves of a line were searched too little to be worth showing.
const LONGEST_LINE: usize = 12;

impl Search<'_> {
    /// `far_move` is tried if no legal point is near a stone.
    pub(in crate::engine) fn best_lines(
        mut self,
        count: usize,
        far_move: Option<Point>,
        on_depth: &mut dyn FnMut(&ScoredLines),
    ) -> ScoredLines {
        // The first depth takes a moment, and is always finished, so that there is a result.
        let options = self.options;
        self.options = SearchOptions { deadline: None, nodes: u64::MAX, stop: None, ..options };
        let mut moves = self.root_moves();
        if moves.is_empty() {
            moves.extend(far_move.map(|point| RootMove { cell: cell_of(point), noise: 0, score: -WIN }));
        }
        let count = count.min(moves.len());
        if count == 0 || self.field.has(self.field.to_move(), Threat::Five) {
            let five = |five: &RootMove| ScoredLine { score: WIN - 1, points: vec![point_of(five.cell)] };
            return ScoredLines { lines: moves[..count].iter().map(five).collect(), depth: 0 };
        }

        let mut found = ScoredLines::default();
        let mut forced_steps = 0;
        for depth in (PLY..=MAX_DEPTH).step_by(PLY as usize) {
            self.score_best(&mut moves, count, depth);
            if self.stopped {
                break;
            }
            let line = |root: &RootMove| ScoredLine { score: root.score, points: self.expected_line(root.cell) };
            found =
                ScoredLines { lines: moves[..count].iter().map(line).collect(), depth: (depth / PLY).unsigned_abs() };
            on_depth(&found);
            self.options = options;
            forced_steps = if moves[0].score.abs() >= FORCED { forced_steps + 1 } else { 0 };
            if forced_steps > STEPS_AFTER_FORCED {
                break;
            }
        }
        found
    }

    /// Brings the `count` best moves to the front, in order. The others only have to be shown to be
    /// worse than the last of those, so each is searched once however many lines there are.
    fn score_best(&mut self, moves: &mut [RootMove], count: usize, depth: i32) {
        let has_guess = depth > PLY;
        let last = count - 1;
        for index in 0..last {
            self.aspiration_search(&mut moves[index..=index], depth, has_guess);
        }
        for _ in 0..count {
            moves[..count].sort_by_key(|root| Reverse(root.score));
            let worst = moves[last].cell;
            self.aspiration_search(&mut moves[last..], depth, has_guess);
            let contender = moves[last].cell;
            moves[..count].sort_by_key(|root| Reverse(root.score));
            // If a new move has passed more than the last, the new last must be compared with the others too.
            if self.stopped || contender == worst || moves[last].cell == contender {
                break;
            }
        }
    }

    /// The move, and the best moves that the table holds after it.
    fn expected_line(&mut self, first: Cell) -> Vec<Point> {
        let mut line = vec![first];
        self.field.place(first);
        while line.len() < LONGEST_LINE {
            let mover = self.field.to_move();
            if let Some(five) = self.field.point_with(mover, Threat::Five) {
                line.push(five);
                break;
            }
            let Some(next) = self.expected_move() else { break };
            self.field.place(next);
            line.push(next);
        }
        while !self.field.placed().is_empty() {
            self.field.lift();
        }
        line.into_iter().map(point_of).collect()
    }

    /// The table does not hold the blocks of fours.
    fn expected_move(&mut self) -> Option<Cell> {
        let cell = match self.field.pressure() {
            Pressure::Four => self.field.replies(Pressure::Four).into_iter().next(),
            _ => self.table.get(self.field.hash() ^ self.options.salt)?.best,
        };
        cell.filter(|&cell| self.field.free().contains(cell) && !self.field.is_foul(cell, self.field.to_move()))
    }
}
