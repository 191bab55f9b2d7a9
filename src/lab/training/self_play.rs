//! Games of the engine against itself, to learn from.

use std::path::Path;

use anyhow::Result;
use serde::de::IgnoredAny;

use super::journal::{self, Journal};
use super::play::{self, Boards, GameSetup};
use crate::engine::EngineConfig;

/// A wide margin: unbalanced openings are useful for training too, unless they are already decided.
const BALANCE_CHECKS: [(u64, i32); 1] = [(400, 250)];

const WEAK_MOVE_PERCENT: u8 = 12;

pub struct SelfPlay {
    pub config: EngineConfig,
    pub boards: Boards,
    pub nodes: u64,
    pub seed: u64,
}

impl SelfPlay {
    /// Adds games to the file until it has this many. Returns how many it has.
    pub fn run(&self, games: usize, path: &Path) -> Result<usize> {
        let Self { config, boards, nodes, seed } = self;
        let settings = play::settings("self-play", config, boards, *nodes, *seed);
        let (mut journal, done) = Journal::open::<IgnoredAny>(path, &settings)?;
        for number in journal::progress(done.len(), games).wrap_iter(done.len()..games) {
            let mut rng = play::rng(*seed, number);
            let opening = play::opening(&boards.empty(number)?, config, &BALANCE_CHECKS, &mut rng)?;
            let setup = GameSetup { black: config, white: config, nodes: *nodes, weak_move_percent: WEAK_MOVE_PERCENT };
            journal.add(&[setup.play(&opening, &mut rng)?])?;
        }
        Ok(games.max(done.len()))
    }
}
