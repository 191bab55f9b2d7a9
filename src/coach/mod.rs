//! Teaching: analysis, reviews, hints, puzzles and the course. A shape is named by the plain rules, only
//! what the solver has proved is called forced, and the rest is the engine's opinion.

pub mod analysis;
pub mod bench;
pub mod course;
mod defence;
pub mod explorer;
pub mod hint;
pub mod illustration;
pub mod judge;
pub mod lessons;
pub mod likeness;
pub mod mining;
pub mod move_facts;
pub mod puzzle;
pub mod review;
pub mod tactic;
pub mod threat;
mod win;

use crate::engine::{Engine, Limits, ScoredLines};
use crate::game::Position;

pub use win::{Win, quiet_move_in};

/// Softer than the engine's own scale, since people convert an advantage less surely.
const SCORE_SCALE: f64 = 300.0;

/// A score this high is worth trying to prove.
const PROMISING_SCORE: i32 = 150;

/// A score this high is worth the longer search for a proof with quiet moves.
const WINNING_SCORE: i32 = 600;

/// Enough for the short searches of `search_afresh`, and quick to clear.
const SMALL_TABLE: usize = 1 << 20;

/// The mover's chance in percent, by the engine's score. Only a proof gives 0 or 100.
fn chance_of(score: i32) -> u8 {
    ((100.0 / (1.0 + (-f64::from(score) / SCORE_SCALE).exp())).round() as u8).clamp(1, 99)
}

/// With an empty table and no clock, so that the result depends on the position alone.
fn search_afresh(position: &Position, lines: usize, nodes: u64) -> ScoredLines {
    Engine::with_memory(SMALL_TABLE).best_lines(position, lines, Limits::default().with_nodes(nodes))
}
