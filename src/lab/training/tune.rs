//! Tunes all the search's numbers at once, by simultaneous perturbation (SPSA): two tunings that lie a random
//! step either side of the current one play a pair of games, and it moves a little towards the winner.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::journal::{self, Journal};
use super::play::{self, Boards};
use super::record::GameRecord;
use crate::engine::{EngineConfig, Tuning};

/// A number's step is this share of it, and at least `MIN_STEP`.
const STEP_SHARE: f32 = 0.45;
const MIN_STEP: f32 = 3.0;

/// The share of its step that a number moves when one side wins both games. It shrinks to a quarter.
/// At six times this, the numbers' random drift outweighed their improvement.
const RATE: f32 = 0.02;

/// No number may be larger, or negative.
const MAX_VALUE: f32 = 5000.0;

type Numbers = BTreeMap<String, f32>;

pub struct Tune {
    pub start: EngineConfig,
    pub boards: Boards,
    pub nodes: u64,
    pub pairs: usize,
    pub seed: u64,
}

impl Tune {
    pub fn run(&self, path: &Path) -> Result<Tuning> {
        let Self { start, boards, nodes, pairs, seed } = self;
        let mut settings = play::settings("tune", start, boards, *nodes, *seed);
        settings["--games"] = json!(2 * pairs);
        let (mut journal, done) = Journal::open::<[GameRecord; 2]>(path, &settings)?;
        let mut numbers = check(start.tuning)?;
        let sizes: Vec<f32> = numbers.values().map(|number| (STEP_SHARE * number).max(MIN_STEP)).collect();
        let bar = journal::progress(2 * done.len(), 2 * pairs);
        let mut done = done.into_iter();
        for number in 0..*pairs {
            let mut rng = play::rng(*seed, number);
            let step: Vec<f32> = sizes.iter().map(|&size| if rng.bool() { size } else { -size }).collect();
            let games = match done.next() {
                Some(games) => games,
                None => {
                    let config =
                        |way| anyhow::Ok(EngineConfig { tuning: tuning(&moved(&numbers, &step, way))?, ..*start });
                    let games = play::pair(&boards.empty(number)?, [&config(1.0)?, &config(-1.0)?], *nodes, &mut rng)?;
                    journal.add(&games)?;
                    bar.inc(2);
                    games
                }
            };
            let lead = play::half_points(&games).iter().sum::<usize>() as f32 / 2.0 - 1.0;
            numbers = moved(&numbers, &step, lead * RATE * (1.0 - 0.75 * number as f32 / *pairs as f32));
        }
        tuning(&numbers)
    }
}

/// Its numbers by name, unless one is out of range.
pub fn check(tuning: Tuning) -> Result<Numbers> {
    let numbers: Numbers = serde_json::from_value(json!(tuning))?;
    for (name, number) in &numbers {
        anyhow::ensure!((0.0..=MAX_VALUE).contains(number), "{name} must be from 0 to {MAX_VALUE}");
    }
    Ok(numbers)
}

fn moved(numbers: &Numbers, step: &[f32], share: f32) -> Numbers {
    numbers
        .iter()
        .zip(step)
        .map(|((name, number), step)| (name.clone(), (number + share * step).clamp(0.0, MAX_VALUE)))
        .collect()
}

fn tuning(numbers: &Numbers) -> Result<Tuning> {
    let whole: BTreeMap<_, _> = numbers.iter().map(|(name, number)| (name, number.round() as i32)).collect();
    Ok(serde_json::from_value(json!(whole))?)
}
