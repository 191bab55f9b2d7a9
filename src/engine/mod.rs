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

mod analysis;
mod careless;
mod cells;
mod classic;
mod field;
mod level;
mod line_cache;
mod lines;
pub(crate) mod network;
mod novice;
mod opening;
mod quiet;
mod search;
mod shape;
mod shape_grid;
mod shortest;
mod solver;
mod tactics;
mod threat;
mod window;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::game::{Point, Position};
use field::Field;
use level::Style;
use network::{Evaluator, Weights};
use search::{SearchOptions, TranspositionTable};

pub(crate) use analysis::ScoredLines;
pub(crate) use classic::value as classic_score;
pub use level::{Level, UnknownLevel};
pub use quiet::solve;
pub(crate) use search::FORCED as FORCED_SCORE;
pub use solver::{Attack, Solution};

pub(crate) use quiet::prove;
pub(crate) use search::{Proof, Tuning};
pub(crate) use shortest::shortest_win;
pub(crate) use solver::Budget;

/// The strongest level's time for a move, unless it is given another limit.
const DEFAULT_TIME: Duration = Duration::from_millis(1400);

pub(crate) const DEFAULT_MEMORY: usize = 8 << 20;

/// What bounds one move, beyond the level's own limits.
///
/// ```
/// use std::time::Duration;
/// use gomoku::engine::Limits;
///
/// let limits = Limits::default().with_time(Duration::from_millis(200)).with_seed(7);
/// assert_eq!(limits.time, Some(Duration::from_millis(200)));
/// assert_eq!(limits.nodes, None);
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Limits<'a> {
    /// The most time to take. Level 8 takes 1.4 s if it has neither this nor `nodes`.
    pub time: Option<Duration>,
    /// The most positions to look at, on each thread.
    pub nodes: Option<u64>,
    /// How many more threads level 8 may search on.
    pub helpers: usize,
    /// Ends the search promptly once it is set.
    pub stop: Option<&'a AtomicBool>,
    /// Makes the choice among nearly equal moves repeatable.
    pub seed: Option<u64>,
}

impl<'a> Limits<'a> {
    /// Takes at most this long.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Looks at no more than this many positions on each thread.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Lets level 8 search on this many threads besides the caller's.
    #[must_use]
    pub fn with_helpers(self, helpers: usize) -> Self {
        Self { helpers, ..self }
    }

    /// Ends the search promptly once this flag is set.
    #[must_use]
    pub fn with_stop(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Makes the choice among nearly equal moves repeatable.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}

/// A move, and what the engine thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal point.
    pub point: Point,
    /// Positive if the mover stands better, and 200 is odds of about e to 1. None without a search.
    pub score: Option<i32>,
    /// How many plies deep the search got, not counting forced moves.
    pub depth: u32,
    /// How many positions it looked at.
    pub nodes: u64,
}

/// An engine's network and search parameters. Only training and benchmarks change the default.
#[derive(Clone, Copy)]
pub(crate) struct EngineConfig {
    pub weights: &'static Weights,
    pub tuning: Tuning,
    /// The vector instructions that the network runs on. All give the same numbers.
    pub instructions: fearless_simd::Level,
}

impl Default for EngineConfig {
    fn default() -> Self {
        Self { weights: &network::BUILT_IN, tuning: Tuning::default(), instructions: fearless_simd::Level::new() }
    }
}

impl EngineConfig {
    fn evaluator(&self, field: &Field) -> Evaluator {
        Evaluator::new(self.weights.network(field.rule()), self.instructions, field)
    }
}

/// Chooses moves. Keep one for each thread that thinks: it serves any number of games in fixed memory.
pub struct Engine {
    table: TranspositionTable,
    config: EngineConfig,
}

impl Engine {
    /// An engine with a table of 8 MB.
    pub fn new() -> Self {
        Self::with_memory(DEFAULT_MEMORY)
    }

    /// An engine with a table of this many bytes. Each rule in use takes about 1 MB more, shared by all engines.
    pub fn with_memory(bytes: usize) -> Self {
        Self::with_config(EngineConfig::default(), bytes)
    }

    pub(crate) fn with_config(config: EngineConfig, bytes: usize) -> Self {
        Self { table: TranspositionTable::new(bytes), config }
    }

    /// Builds the tables for a position's rule, which would otherwise take some of the first move's time.
    pub(crate) fn prepare(position: &Position) {
        EngineConfig::default().evaluator(&Field::new(position));
    }

    /// The level's move; none if the game is over.
    pub fn think(&mut self, position: &Position, level: Level, limits: Limits) -> Option<Choice> {
        let started = Instant::now();
        let mut rng = limits.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let unscored = |point| Choice { point, score: None, depth: 0, nodes: 0 };
        let choice = match level.style() {
            _ if position.outcome().is_some() => return None,
            _ if position.board().is_empty() => Some(unscored(position.size().center())),
            Style::Classic => classic::choose(position).map(unscored),
            Style::Child => careless::choose_as_child(position, &mut rng).map(unscored),
            Style::Novice => novice::choose(position, &mut rng).map(unscored),
            Style::Search(effort)
                if rng.u8(..100) < effort.overlook_percent && careless::faces_quiet_three(position) =>
            {
                careless::attack(position).map(unscored)
            }
            Style::Search(effort) if effort.is_careless(&mut rng) && careless::is_calm(position) => {
                careless::build(position, &mut rng).map(unscored)
            }
            Style::Search(effort) => {
                let nodes = effort.nodes.into_iter().chain(limits.nodes).min();
                let time = limits.time.or(nodes.is_none().then_some(DEFAULT_TIME));
                // A level with a node limit starts afresh, so that earlier searches cannot strengthen it.
                let salt = if effort.nodes.is_some() { rng.u64(..) } else { salt_of_board(position) };
                let options = SearchOptions {
                    deadline: time.and_then(|time| started.checked_add(time)),
                    nodes: nodes.unwrap_or(u64::MAX),
                    threads: 1 + if effort.nodes.is_some() { 0 } else { limits.helpers },
                    stop: limits.stop,
                    root_noise: effort.root_noise,
                    sees_fours: effort.sees_fours,
                    seed: rng.u64(..),
                    salt,
                };
                self.table.advance_age();
                search::choose(&Field::new(position), &self.table, &self.config, options)
            }
        };
        choice.or_else(|| position.legal_points().next().map(unscored))
    }
}

/// All positions under one rule on one size of board share a salt.
fn salt_of_board(position: &Position) -> u64 {
    let board = [position.rule() as u8, position.size().width(), position.size().height(), 0, 0, 0, 0, 0];
    fastrand::Rng::with_seed(u64::from_le_bytes(board)).u64(..)
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
