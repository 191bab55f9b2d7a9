//! A fixed amount of search, to time it and to notice when it changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use crate::engine::{Engine, Level, Limits};
use crate::game::Position;

#[derive(Debug, Default)]
pub struct Bench {
    pub nodes: u64,
    pub time: Duration,
    /// Sums up every move, score and depth: a refactoring keeps it.
    pub signature: u32,
}

/// Searches each position on one thread, with a node limit.
pub fn run(positions: &[Position], nodes: u64) -> Bench {
    let (mut engine, mut bench, mut hasher) = (Engine::new(), Bench::default(), DefaultHasher::new());
    for position in positions {
        Engine::prepare(position);
        let started = Instant::now();
        let choice =
            engine.think(position, Level::STRONGEST, Limits { nodes: Some(nodes), seed: Some(0), ..Limits::default() });
        bench.time += started.elapsed();
        bench.nodes += choice.map_or(0, |choice| choice.nodes);
        choice.map(|choice| (choice.point, choice.score, choice.depth)).hash(&mut hasher);
    }
    Bench { signature: hasher.finish() as u32, ..bench }
}
