//! A challenger against the current best, until the sequential test can tell which is stronger.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::json;

use super::journal::{self, Journal};
use super::play::{self, Boards};
use super::record::GameRecord;
use crate::engine::EngineConfig;
use crate::lab::{Score, Sprt};

pub struct Contest {
    pub challenger: EngineConfig,
    pub best: EngineConfig,
    pub boards: Boards,
    pub nodes: u64,
    pub seed: u64,
}

/// The challenger's results.
#[derive(Debug, Default, PartialEq)]
pub struct Standing {
    pub score: Score,
    pub by_rule: BTreeMap<String, Score>,
}

impl Contest {
    /// Adds pairs of games to the file until the test ends, or it has this many.
    pub fn run(&self, pairs: usize, sprt: Sprt, path: &Path) -> Result<Standing> {
        let Self { challenger, best, boards, nodes, seed } = self;
        let mut settings = play::settings("match", challenger, boards, *nodes, *seed);
        settings["--best-network"] = json!(play::fingerprint(best.weights.file()));
        settings["--best-tuning"] = json!(best.tuning);
        // Bounds that were chosen after the games would not keep their error rates.
        settings["--sprt"] = json!(format!("{},{}", sprt.low, sprt.high));
        ensure!(
            challenger.weights.file() != best.weights.file() || challenger.tuning != best.tuning,
            "the challenger is the same as the best: give it another --network or --tuning"
        );
        let (mut journal, done) = Journal::open(path, &settings)?;
        let mut standing = Standing::default();
        done.iter().for_each(|games| standing.add(games));
        let bar = journal::progress(2 * done.len(), 2 * pairs);
        for number in done.len()..pairs {
            if sprt.verdict(standing.score).is_some() {
                break;
            }
            let games = play::pair(&boards.empty(number)?, [challenger, best], *nodes, &mut play::rng(*seed, number))?;
            journal.add(&games)?;
            standing.add(&games);
            bar.set_message(standing.score.to_string());
            bar.inc(2);
        }
        bar.finish_and_clear();
        Ok(standing)
    }
}

impl Standing {
    fn add(&mut self, games: &[GameRecord; 2]) {
        self.score.add_pair(play::half_points(games));
        self.by_rule.entry(games[0].rule.clone()).or_default().add_pair(play::half_points(games));
    }
}
