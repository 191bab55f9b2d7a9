//! A challenger against the current best, until the sequential test can tell which is stronger.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::journal::Journal;
use super::lesson::Lesson;
use super::play::{self, Boards};
use crate::engine::Mind;
use crate::lab::{Score, Sprt, progress_bar};

pub struct Contest {
    pub challenger: Mind,
    pub best: Mind,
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
        let settings = json!({
            "step": "match", "minds": [play::describe(challenger), play::describe(best)],
            "board": boards.describe(), "nodes": nodes, "seed": seed,
        });
        let ((mut journal, done), mut standing) = (Journal::open(path, &settings)?, Standing::default());
        done.iter().for_each(|games| standing.add(games));
        let bar = progress_bar(pairs.saturating_sub(done.len()));
        for number in bar.wrap_iter(done.len()..pairs) {
            if sprt.verdict(standing.score).is_some() {
                break;
            }
            let games = play::pair(&boards.empty(number)?, [challenger, best], *nodes, &mut play::rng(*seed, number))?;
            journal.add(&games)?;
            standing.add(&games);
            bar.set_message(standing.score.to_string());
        }
        bar.finish_and_clear();
        Ok(standing)
    }
}

impl Standing {
    fn add(&mut self, games: &[Lesson; 2]) {
        self.score.add_pair(play::half_points(games));
        self.by_rule.entry(games[0].rule.clone()).or_default().add_pair(play::half_points(games));
    }
}
