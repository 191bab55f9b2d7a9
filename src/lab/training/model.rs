//! The terms that training changes, their optimiser (Adam), and the file that keeps both.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fearless_simd::{Level, Simd, dispatch};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::factorisation::Factorisation;
use super::gradient::{Losses, Pass};
use super::packing;
use super::record::Sample;
use super::row::Row;
use crate::engine::network::head::HEAD_ROWS;
use crate::engine::network::{WIDTH, Weights};

/// Adam's 1 - beta1 and 1 - beta2: the update rates of its means of the gradient and of its square.
const MOMENT_RATES: [f32; 2] = [0.1, 0.005];

/// The file's first line, in JSON. The base follows, and then three rows for each term, in little-endian floats.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Value,
    pub epochs: u32,
    pub steps: u32,
}

pub struct Model {
    pub progress: Progress,
    pub factorisation: Factorisation,
    /// The network that training began with. The terms add to it, and so their decay pulls towards it.
    base: Vec<Row>,
    /// Each term's numbers, and Adam's two means for them.
    terms: Vec<[Row; 3]>,
}

/// Reused from batch to batch.
pub struct BatchBuffers {
    rows: Vec<Row>,
    by_row: Vec<Row>,
    by_term: Vec<Row>,
    pass: Pass,
}

impl Model {
    pub fn random(seed: u64) -> Self {
        let factorisation = Factorisation::new();
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut numbers = |init_range: f32| Row(std::array::from_fn(|_| init_range * (2.0 * rng.f32() - 1.0)));
        let terms = factorisation
            .terms
            .iter()
            .map(|term| [numbers(term.hyperparameters().init_range), Row::default(), Row::default()]);
        let base = vec![Row::default(); factorisation.rows.len()];
        Self { progress: Progress::default(), base, terms: terms.collect(), factorisation }
    }

    pub fn from_network(weights: &Weights) -> Self {
        let factorisation = Factorisation::new();
        let base = packing::rows(weights.file());
        let terms = vec![Default::default(); factorisation.terms.len()];
        Self { progress: Progress::default(), base, terms, factorisation }
    }

    pub fn load(path: &Path) -> Result<Self> {
        let loaded = || {
            let file = std::fs::read(path)?;
            let factorisation = Factorisation::new();
            let mut parts = file.splitn(2, |&byte| byte == b'\n');
            let progress = parts.next().and_then(|line| serde_json::from_slice(line).ok());
            let (progress, bytes) = progress.zip(parts.next()).context("`gomoku train fit` did not write it")?;
            let floats = bytes.as_chunks::<4>().0.as_chunks::<WIDTH>().0;
            let rows: Vec<Row> = floats.iter().map(|row| Row(row.map(f32::from_le_bytes))).collect();
            let is_whole = rows.len() == factorisation.rows.len() + 3 * factorisation.terms.len();
            ensure!(is_whole, "it is cut off, or is of another kind of network");
            let (base, terms) = rows.split_at(factorisation.rows.len());
            Ok(Self { progress, factorisation, base: base.to_vec(), terms: terms.as_chunks().0.to_vec() })
        };
        loaded().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Replaces the file whole, or not at all.
    pub fn save(&self, path: &Path) -> Result<()> {
        let saved = || {
            let mut bytes = (serde_json::to_string(&self.progress)? + "\n").into_bytes();
            let rows = self.base.iter().chain(self.terms.as_flattened());
            bytes.extend(rows.flat_map(|row| row.0).flat_map(f32::to_le_bytes));
            let mut file = tempfile::NamedTempFile::new_in(path.with_file_name("."))?;
            file.write_all(&bytes)?;
            file.persist(path)?;
            anyhow::Ok(())
        };
        saved().with_context(|| format!("cannot write {}", path.display()))
    }

    /// The network, in the order of its file.
    pub fn rows(&self) -> Vec<Row> {
        dispatch!(Level::new(), simd => (0..self.factorisation.rows.len()).map(|row| self.row(simd, row)).collect())
    }

    pub fn batch_buffers(&self) -> BatchBuffers {
        let rows = vec![Row::default(); self.factorisation.rows.len()];
        BatchBuffers {
            by_row: rows.clone(),
            rows,
            by_term: vec![Row::default(); self.terms.len()],
            pass: Pass::default(),
        }
    }

    pub fn losses(&self, samples: &[Sample]) -> Losses {
        let rows = self.rows();
        let mut pass = Pass::default();
        let mut losses = Losses::default();
        dispatch!(Level::new(), simd => for sample in samples {
            losses += pass.forward(simd, &rows, &self.factorisation.sections[sample.example.rule as usize], sample);
        });
        losses
    }

    /// One optimiser step. Returns the batch's losses from before the step.
    pub fn learn(&mut self, buffers: &mut BatchBuffers, batch: &[&Sample], rate: f32) -> Losses {
        let used = self.rows_used(batch);
        let mut losses = Losses::default();
        let BatchBuffers { rows, by_row, by_term, pass } = buffers;
        dispatch!(Level::new(), simd => {
            for &row in &used {
                rows[row] = self.row(simd, row);
            }
            for sample in batch {
                let section = &self.factorisation.sections[sample.example.rule as usize];
                losses += pass.forward(simd, rows, section, sample);
                pass.backward(simd, rows, by_row, section, sample);
            }
            for &row in &used {
                let gradient = std::mem::take(&mut by_row[row]).load(simd) * (1.0 / batch.len() as f32);
                for &term in &self.factorisation.rows[row] {
                    by_term[term].accumulate(gradient);
                }
            }
            self.step(simd, by_term, rate);
        });
        losses
    }

    fn rows_used(&self, batch: &[&Sample]) -> Vec<usize> {
        let mut is_used = vec![false; self.factorisation.rows.len()];
        for Sample { example, .. } in batch {
            let section = &self.factorisation.sections[example.rule as usize];
            is_used[section.heads[example.mover as usize]..][..HEAD_ROWS].fill(true);
            for &pattern in example.points.as_flattened() {
                is_used[section.patterns + 2 * usize::from(pattern)..][..2].fill(true);
            }
        }
        (0..is_used.len()).filter(|&row| is_used[row]).collect()
    }

    #[inline(always)]
    fn row<S: Simd>(&self, simd: S, row: usize) -> Row {
        let mut sum = self.base[row].load(simd);
        for &term in &self.factorisation.rows[row] {
            sum = sum + self.terms[term][0].load(simd);
        }
        sum.row()
    }

    /// Applies Adam's update, and resets `gradients` to zero.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, gradients: &mut [Row], rate: f32) {
        self.progress.steps += 1;
        let rate = rate * (1.0 - (1.0 - MOMENT_RATES[1]).powf(self.progress.steps as f32)).sqrt();
        for ((term, state), gradient) in self.factorisation.terms.iter().zip(&mut self.terms).zip(gradients) {
            let hyperparameters = term.hyperparameters();
            let numbers = state[0].load(simd);
            // The tiny constant keeps the means of an unused term from becoming denormal, which is slow.
            let gradient = std::mem::take(gradient).load(simd) + numbers * hyperparameters.decay + 1e-12;
            let mean = state[1].load(simd) * (1.0 - MOMENT_RATES[0]) + gradient * MOMENT_RATES[0];
            let square =
                state[2].load(simd) * (1.0 - MOMENT_RATES[1]) + (gradient * gradient + 1e-20) * MOMENT_RATES[1];
            let numbers = numbers - mean * (rate * hyperparameters.rate_scale) / (square.sqrt() + 1e-5);
            *state = [numbers.row(), mean.row(), square.row()];
        }
    }
}
