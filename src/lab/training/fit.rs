//! Trains the network on games, epoch by epoch.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::gradient::Losses;
use super::model::{Model, Progress};
use super::record::{self, GameRecord, Sample};
use super::{journal, play};
use crate::engine::network::Weights;
use crate::lab::progress_bar;

const BATCH: usize = 1024;

/// The learning rate rises for this many steps, and then falls evenly to zero.
const WARM_UP: f32 = 50.0;

pub struct Fit {
    pub games: Vec<PathBuf>,
    /// A network to go on from, instead of random weights.
    pub from: Option<&'static Weights>,
    pub epochs: u32,
    pub rate: f32,
    pub seed: u64,
}

pub struct Epoch {
    pub number: u32,
    pub positions: usize,
    pub learning: Losses,
    pub held_back: Losses,
}

impl Fit {
    /// Saves the model after each epoch, and then reports on it.
    pub fn run(&self, path: &Path, mut report: impl FnMut(Epoch) -> Result<()>) -> Result<()> {
        let [learning, held_back] = record::read(&self.games)?;
        let mut model = self.model(path, &learning)?;
        let samples = record::samples(&learning)?;
        let held_back = record::samples(&held_back)?;
        let mut buffers = model.batch_buffers();
        let batches = samples.len().div_ceil(BATCH);
        for epoch in model.progress.epochs..self.epochs {
            let mut order: Vec<&Sample> = samples.iter().collect();
            let mut losses = Losses::default();
            play::rng(self.seed, epoch as usize).shuffle(&mut order);
            for batch in progress_bar(batches, "batches").wrap_iter(order.chunks_mut(BATCH)) {
                // One rule's rows at a time stay in the cache.
                batch.sort_by_key(|sample| sample.example.rule as u8);
                let steps = model.progress.steps as f32;
                let warm_up = ((steps + 1.0) / WARM_UP).min(1.0);
                let decay = 1.0 - steps / (batches as f32 * self.epochs as f32);
                let rate = self.rate * warm_up * decay;
                losses += model.learn(&mut buffers, batch, rate);
            }
            ensure!(losses.means().iter().all(|loss| loss.is_finite()), "the training diverged: lower the rate");
            model.progress.epochs += 1;
            model.save(path)?;
            report(Epoch {
                number: epoch + 1,
                positions: samples.len(),
                learning: losses,
                held_back: model.losses(&held_back),
            })?;
        }
        Ok(())
    }

    fn model(&self, path: &Path, games: &[GameRecord]) -> Result<Model> {
        let Self { from, epochs, rate, seed, .. } = self;
        let settings = json!({
            "set of games": play::fingerprint(&serde_json::to_vec(games)?),
            "--network": from.map(|weights| play::fingerprint(weights.file())),
            "--epochs": epochs, "--rate": rate.to_string(), "--seed": seed,
        });
        if path.exists() {
            let model = Model::load(path)?;
            journal::ensure_same(&model.progress.settings, &settings)
                .with_context(|| format!("cannot use {}", path.display()))?;
            return Ok(model);
        }
        let mut model = from.map_or_else(|| Model::random(*seed), Model::from_network);
        model.progress = Progress { settings, epochs: 0, steps: 0 };
        model.save(path)?;
        Ok(model)
    }
}
