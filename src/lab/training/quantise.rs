//! Rounds a model to the whole numbers of the engine's file, and measures what that loses.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::gradient::{Losses, softmax};
use super::model::Model;
use super::packing;
use super::record::{self, sigmoid};
use crate::engine::network::example::ExampleBuilder;
use crate::engine::network::{RANK_SCALE, SCORE_SCALE, Weights};

/// Writes the network to `output`, but never over another file.
///
/// Returns the losses on the games that are held back: the model's, and the engine's with this network.
pub fn run(model: &Path, games: &[PathBuf], output: &Path) -> Result<[Losses; 2]> {
    let model = Model::load(model)?;
    let [_, held_back] = record::read(games)?;
    let weights = Weights::read(packing::file(&model.rows())?).context("the engine cannot read the file")?;
    // A stopped run leaves a prefix of this network, which may be overwritten.
    let is_taken = std::fs::read(output).is_ok_and(|there| !weights.file().starts_with(&there));
    ensure!(!is_taken, "{} holds something else: name a new file", output.display());
    std::fs::write(output, weights.file()).with_context(|| format!("cannot write {}", output.display()))?;
    let mut rounded = Losses::default();
    for record in &held_back {
        record.replay(ExampleBuilder::new(&record.start()?, Some(weights)), |builder, best, target| {
            if let Some((score, ranks)) = builder.example(best).and_then(|_| builder.predict(best)) {
                let mut logits: Vec<f32> = ranks.iter().map(|&rank| rank as f32 / RANK_SCALE as f32).collect();
                softmax(&mut logits);
                rounded += Losses::of(sigmoid(score as f32 / SCORE_SCALE as f32), target, logits.first().copied());
            }
        })?;
    }
    Ok([model.losses(&record::samples(&held_back)?), rounded])
}
