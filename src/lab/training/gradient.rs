//! The network in floating point: the forward and backward pass for one sample.

use std::ops::{AddAssign, Range};

use fearless_simd::Simd;

use super::factorisation::Section;
use super::record::{Sample, sigmoid};
use super::row::{Lanes, Row};
use crate::engine::network::WIDTH;
use crate::engine::network::example::Example;
use crate::engine::network::head::{FIRST, HEAD_ROWS, MOVE_FEATURES, POLICY_QUERY, POOL_DIVISOR, SECOND, VALUE};

/// How much the choice of move counts beside the value.
pub const POLICY_WEIGHT: f32 = 0.15;

/// A point's sums are clamped to this.
const CEILING: f32 = 2.0;

/// Sums of losses, for their means.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    squared_error: f64,
    cross_entropy: f64,
    positions: u32,
    choices: u32,
}

/// One sample on its way through the network. Pairs have the mover's view first.
#[derive(Default)]
pub struct Pass {
    /// Each point's sums, clamped between 0 and the ceiling.
    clamped: Vec<[Row; 2]>,
    pooled: [Row; 2],
    first: Row,
    second: Row,
    policy_query: [Row; 2],
    /// The mover's expected share of the point.
    pub value: f32,
    /// Each move's chance of being the best.
    chances: Vec<f32>,
}

impl Losses {
    /// `best` is the chance that was given to the best move, if there was a choice.
    pub fn of(value: f32, target: f32, best: Option<f32>) -> Self {
        Self {
            squared_error: f64::from(value - target).powi(2),
            cross_entropy: best.map_or(0.0, |chance| -f64::from(chance).ln()),
            positions: 1,
            choices: best.is_some().into(),
        }
    }

    /// The value's squared error, and the moves' cross-entropy.
    pub fn means(self) -> [f64; 2] {
        [self.squared_error / f64::from(self.positions.max(1)), self.cross_entropy / f64::from(self.choices.max(1))]
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.squared_error += other.squared_error;
        self.cross_entropy += other.cross_entropy;
        self.positions += other.positions;
        self.choices += other.choices;
    }
}

impl std::fmt::Display for Losses {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [value, moves] = self.means();
        write!(f, "squared error {value:.5}, cross-entropy {moves:.4}")
    }
}

/// Turns logits into probabilities, in place.
pub fn softmax(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps denormal numbers, which are slow, out of the gradient.
    logits.iter_mut().for_each(|logits| *logits = (*logits - most).max(-20.0).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|logits| *logits /= total);
}

/// The rows of one pattern: the mover's view, and the opponent's.
#[inline(always)]
fn views(example: &Example, section: &Section, pattern: u16) -> [usize; 2] {
    let black = section.patterns + 2 * usize::from(pattern);
    [black + example.mover as usize, black + !example.mover as usize]
}

fn head_rows(example: &Example, section: &Section) -> Range<usize> {
    let start = section.heads[example.mover as usize];
    start..start + HEAD_ROWS
}

#[inline(always)]
fn layer<S: Simd>(simd: S, rows: &[Row], inputs: &[Row]) -> Lanes<S> {
    let mut outputs = rows[0].load(simd);
    for (input, weights) in inputs.iter().flat_map(|row| &row.0).zip(&rows[1..]) {
        outputs = outputs + weights.load(simd) * *input;
    }
    outputs
}

/// Adds to the gradients of a layer's rows, and to those of its inputs that are above zero.
#[inline(always)]
fn layer_back<S: Simd>(
    simd: S,
    (rows, gradients): (&[Row], &mut [Row]),
    inputs: &[Row],
    by_output: Lanes<S>,
    by_input: &mut [Row],
) {
    gradients[0].accumulate(by_output);
    for (index, &input) in inputs.iter().flat_map(|row| &row.0).enumerate().filter(|(_, input)| **input > 0.0) {
        gradients[1 + index].accumulate(by_output * input);
        by_input[index / WIDTH].0[index % WIDTH] += (rows[1 + index].load(simd) * by_output).sum();
    }
}

impl Pass {
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, rows: &[Row], section: &Section, sample: &Sample) -> Losses {
        let example = &sample.example;
        let zero = Lanes::all(simd, 0.0);
        self.clamped.resize(self.clamped.len().max(example.points.len()), Default::default());
        for view in 0..2 {
            let mut total = zero;
            for (patterns, clamped) in example.points.iter().zip(&mut self.clamped) {
                let mut sums = zero;
                for &pattern in patterns {
                    sums = sums + rows[views(example, section, pattern)[view]].load(simd);
                }
                let sums = sums.clamp(0.0, CEILING);
                clamped[view] = sums.row();
                total = total + sums * sums;
            }
            self.pooled[view] = (total / POOL_DIVISOR as f32).row();
        }
        let head = &rows[head_rows(example, section)];
        self.first = layer(simd, &head[FIRST], &self.pooled).clamp(0.0, f32::MAX).row();
        self.second = layer(simd, &head[SECOND], &[self.first]).clamp(0.0, f32::MAX).row();
        self.value = sigmoid((self.second.load(simd) * head[VALUE].load(simd)).sum());
        for (policy_query, rows) in self.policy_query.iter_mut().zip(POLICY_QUERY) {
            *policy_query = layer(simd, &head[rows], &[self.first]).row();
        }
        self.chances.clear();
        for (move_features, [ours, theirs]) in example.moves.iter().zip(&self.clamped) {
            let (ours, theirs) = (ours.load(simd), theirs.load(simd));
            let fit = ours * ours * self.policy_query[0].load(simd) + theirs * theirs * self.policy_query[1].load(simd);
            let weight = |&feature: &u8| {
                head[MOVE_FEATURES.start + usize::from(feature) / WIDTH].0[usize::from(feature) % WIDTH]
            };
            self.chances.push(fit.sum() + move_features.iter().map(weight).sum::<f32>());
        }
        softmax(&mut self.chances);
        Losses::of(self.value, sample.target, self.chances.first().copied())
    }

    /// After `forward`: adds each row's gradient of both cross-entropies to `gradients`.
    #[inline(always)]
    pub fn backward<S: Simd>(&self, simd: S, rows: &[Row], gradients: &mut [Row], section: &Section, sample: &Sample) {
        let example = &sample.example;
        let head = head_rows(example, section);
        let by_pooled = self.head_back(simd, &rows[head.clone()], &mut gradients[head], sample);
        let mut errors = self.errors();
        for (patterns, clamped) in example.points.iter().zip(&self.clamped) {
            let error = errors.next().unwrap_or(0.0);
            for view in 0..2 {
                let clamped = clamped[view].load(simd);
                let by_square = by_pooled[view].load(simd) * (1.0 / POOL_DIVISOR as f32)
                    + self.policy_query[view].load(simd) * error;
                let by_sums = (by_square * (clamped + clamped)).where_below(clamped, CEILING);
                for &pattern in patterns {
                    gradients[views(example, section, pattern)[view]].accumulate(by_sums);
                }
            }
        }
    }

    /// The gradient with respect to each move's logit.
    fn errors(&self) -> impl Iterator<Item = f32> {
        self.chances.iter().enumerate().map(|(order, chance)| POLICY_WEIGHT * (chance - f32::from(order == 0)))
    }

    /// Returns the gradient with respect to the pooled totals.
    #[inline(always)]
    fn head_back<S: Simd>(&self, simd: S, head: &[Row], gradients: &mut [Row], sample: &Sample) -> [Row; 2] {
        let mut by_first = [Row::default()];
        let mut by_pooled = [Row::default(); 2];
        let error = self.value - sample.target;
        let second = self.second.load(simd);
        gradients[VALUE].accumulate(second * error);
        let by_second = (head[VALUE].load(simd) * error).where_below(second * -1.0, 0.0);
        layer_back(simd, (&head[SECOND], &mut gradients[SECOND]), &[self.first], by_second, &mut by_first);
        for (view, rows) in POLICY_QUERY.into_iter().enumerate() {
            let mut by_query = Lanes::all(simd, 0.0);
            for (error, clamped) in self.errors().zip(&self.clamped) {
                by_query = by_query + clamped[view].load(simd) * clamped[view].load(simd) * error;
            }
            layer_back(simd, (&head[rows.clone()], &mut gradients[rows]), &[self.first], by_query, &mut by_first);
        }
        for (error, move_features) in self.errors().zip(&sample.example.moves) {
            for feature in move_features.map(usize::from) {
                gradients[MOVE_FEATURES.start + feature / WIDTH].0[feature % WIDTH] += error;
            }
        }
        layer_back(simd, (&head[FIRST], &mut gradients[FIRST]), &self.pooled, by_first[0].load(simd), &mut by_pooled);
        by_pooled
    }
}
