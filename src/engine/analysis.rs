//! The best few moves of a position, each with its score and its line.

use std::time::Instant;

use super::field::Field;
use super::search::{self, Search, SearchOptions};
use super::{DEFAULT_TIME, Engine, Limits, salt_of_board};
use crate::game::{Point, Position};

#[derive(Clone, Debug, Default)]
pub(crate) struct ScoredLines {
    /// The best first. Against a threat, only the replies that do not lose at once are among them.
    pub lines: Vec<ScoredLine>,
    /// How many plies deep all of them were searched.
    pub depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct ScoredLine {
    /// The mover's.
    pub score: i32,
    /// The move, and the play that the search expects after it.
    pub points: Vec<Point>,
}

impl Engine {
    /// Up to `count` lines, with no random bonus. There are none if the game is over.
    pub(crate) fn best_lines(&mut self, position: &Position, count: usize, limits: Limits) -> ScoredLines {
        self.best_lines_by_depth(position, count, limits, &mut |_| {})
    }

    /// Finds the best lines, and reports them after each depth that is finished.
    pub(crate) fn best_lines_by_depth(
        &mut self,
        position: &Position,
        count: usize,
        limits: Limits,
        on_depth: &mut dyn FnMut(&ScoredLines),
    ) -> ScoredLines {
        if position.outcome().is_some() {
            return ScoredLines::default();
        }
        let time = limits.time.or(limits.nodes.is_none().then_some(DEFAULT_TIME));
        let options = SearchOptions {
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            threads: 1 + limits.helpers,
            stop: limits.stop,
            root_noise: 0,
            sees_fours: true,
            seed: 0,
            salt: salt_of_board(position),
        };
        self.table.advance_age();
        // The search tries only points near a stone, and there may be none.
        let center = position.size().center();
        let far_move = position.legal_points().min_by_key(|point| point.distance(center));
        let field = Field::new(position);
        let lines = |search: Search| search.best_lines(count, far_move, on_depth);
        search::with_helpers(&field, &self.table, &self.config, options, lines).0
    }
}
