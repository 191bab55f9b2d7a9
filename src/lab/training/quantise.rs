//! Rounds a model to the whole numbers of the engine's file, and measures what that loses.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::gradient::{Losses, to_chances};
use super::lesson::{self, chance};
use super::model::Model;
use super::packing;
use crate::engine::network::example::Observer;
use crate::engine::network::{RANK_SCALE, SCORE_SCALE, Weights};

pub struct Quantised {
    pub weights: &'static Weights,
    /// On the games that are held back: the model's, and the engine's with this file.
    pub losses: [Losses; 2],
}

pub fn run(model: &Path, games: &[PathBuf]) -> Result<Quantised> {
    let (model, [_, held_back]) = (Model::load(model)?, lesson::read(games)?);
    let weights = Weights::read(packing::file(&model.rows())?).context("the engine cannot read the file")?;
    let mut rounded = Losses::default();
    for lesson in &held_back {
        lesson.replay(Observer::new(&lesson.start()?, Some(weights)), |observer, best, target| {
            if let Some((score, ranks)) = observer.example(best).and_then(|_| observer.opinion(best)) {
                let mut odds: Vec<f32> = ranks.iter().map(|&rank| rank as f32 / RANK_SCALE as f32).collect();
                to_chances(&mut odds);
                rounded += Losses::of(chance(score as f32 / SCORE_SCALE as f32), target, odds.first().copied());
            }
        })?;
    }
    Ok(Quantised { weights, losses: [model.losses(&lesson::samples(&held_back)?), rounded] })
}
