//! The computer's opponent.
//!
//! ```
//! use gomoku::engine::{Engine, Level, Limits};
//! use gomoku::notation::{Hints, read};
//!
//! let position = read(b"h8 a1 h9 h7 h10 a2 h11", Hints::default())?;
//! let choice = Engine::new().think(&position, Level::default(), Limits::default());
//! assert_eq!(choice.map(|choice| choice.point.to_string()), Some("h12".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod field;
mod level;
mod novice;
mod search;
mod shape;
mod threat;

use std::time::Duration;

use crate::game::{Point, Position};
use level::Style;

pub use level::{Level, UnknownLevel};

/// What bounds one move, beyond the level's own limits.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The most time to take. Without it, the level decides, and takes under two seconds.
    pub time: Option<Duration>,
    /// Makes the choice among equally good moves repeatable.
    pub seed: Option<u64>,
}

/// A move, and what the engine thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal point.
    pub point: Point,
    /// Positive if the mover stands better; none from the levels that do not search.
    pub score: Option<i32>,
}

/// Chooses moves. Keep one for each thread that thinks.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Engine {}

impl Engine {
    /// An engine that has seen no game.
    pub fn new() -> Self {
        Self::default()
    }

    /// The level's move; none if the game is over.
    pub fn think(&mut self, position: &Position, level: Level, limits: Limits) -> Option<Choice> {
        let mut rng = limits.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let fallback = position.legal_points().min_by_key(|point| point.distance(position.size().center()))?;
        let unscored = |point| Choice { point, score: None };
        let choice = match level.style() {
            _ if position.board().stones().next().is_none() => Some(unscored(position.size().center())),
            Style::Classic => classic::choose(position).map(unscored),
            Style::Novice => novice::choose(position, &mut rng).map(unscored),
            Style::Search(effort) => search::choose(position, effort, limits.time, &mut rng),
        };
        choice.or(Some(unscored(fallback)))
    }
}

#[cfg(test)]
mod tests;
