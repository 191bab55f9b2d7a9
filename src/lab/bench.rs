//! A fixed amount of search, to time it and to notice when it changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use crate::engine::{DEFAULT_MEMORY, Engine, EngineConfig, Level, Limits};
use crate::game::Position;

#[derive(Debug, Default)]
pub struct Bench {
    pub nodes: u64,
    pub time: Duration,
    /// A hash of every move, score and depth: a refactoring keeps it.
    pub signature: u32,
}

impl Bench {
    pub fn nodes_a_second(&self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64()
    }
}

/// Searches each position on one thread, with a node limit: on this processor's best vector instructions,
/// and on its architecture's baseline.
pub fn run(positions: &[Position], nodes: u64) -> [Bench; 2] {
    let mut runs = [fearless_simd::Level::new(), fearless_simd::Level::baseline()].map(|instructions| {
        (
            Engine::with_config(EngineConfig { instructions, ..EngineConfig::default() }, DEFAULT_MEMORY),
            Bench::default(),
            DefaultHasher::new(),
        )
    });
    let limits = Limits::default().with_nodes(nodes).with_seed(0);
    // The two take turns, so that a busy moment slows both.
    for position in positions {
        Engine::prepare(position);
        for (engine, bench, hasher) in &mut runs {
            let started = Instant::now();
            let choice = engine.think(position, Level::STRONGEST, limits);
            bench.time += started.elapsed();
            bench.nodes += choice.map_or(0, |choice| choice.nodes);
            choice.map(|choice| (choice.point, choice.score, choice.depth)).hash(hasher);
        }
    }
    runs.map(|(_, bench, hasher)| Bench { signature: hasher.finish() as u32, ..bench })
}
