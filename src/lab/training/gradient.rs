//! The network in floating point: the forward and backward pass for one sample.

use std::ops::{AddAssign, Range};

use fearless_simd::Simd;

use super::factorisation::Section;
use super::record::{Sample, sigmoid};
use super::row::{Lanes, Row};
use crate::engine::network::WIDTH;
use crate::engine::network::example::Example;
use crate::engine::network::head::{
    FALL, FIRST, HEAD_ROWS, MOVE_FEATURES, POLICY_QUERY, POOL_DIVISOR, REGION_BIAS, REGION_POOL_DIVISOR, RISE, SECOND,
    VALUE,
};
use crate::engine::network::regions::{MAX_BLOCKS, REGION_DIVISOR};

/// How much the choice of move counts beside the value.
pub const POLICY_WEIGHT: f32 = 0.15;

/// How much the fall and the rise count beside the value.
const SWING_WEIGHT: f32 = 0.1;

/// The share of positions whose target should lie above the value less its fall. The same goes for the rise.
const SWING_COVER: f32 = 0.85;

/// A won or lost position has this logit, as far as swings go.
const SURE_LOGIT: f32 = 5.0;

/// A point's or a region's sums are clamped to this.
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
    /// Each region's sums, clamped in the same way.
    regions: Vec<Row>,
    /// The totals of the points' two views, and of the regions.
    pooled: [Row; 3],
    first: Row,
    second: Row,
    policy_query: [Row; 3],
    /// The mover's expected share of the point.
    pub value: f32,
    /// How far the target lies beyond the fall, and beyond the rise, in logits.
    pub overshoots: [f32; 2],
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

#[inline(always)]
fn square_back<S: Simd>(by_square: Lanes<S>, clamped: Lanes<S>) -> Lanes<S> {
    (by_square * (clamped + clamped)).where_below(clamped, CEILING)
}

/// The gradient with respect to a region's fit.
fn region_error(region: [usize; 4], block_errors: &[f32]) -> f32 {
    region.iter().map(|&block| block_errors[block]).sum()
}

/// The slope of the loss of a fall or a rise. The loss is lowest where `SWING_COVER` of the overshoots are negative.
pub fn overshoot_slope(overshoot: f32) -> f32 {
    SWING_WEIGHT * (SWING_COVER - f32::from(overshoot < 0.0))
}

impl Pass {
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, rows: &[Row], section: &Section, sample: &Sample) -> Losses {
        let example = &sample.example;
        let zero = Lanes::all(simd, 0.0);
        self.clamped.resize(self.clamped.len().max(example.points.len()), Default::default());
        let mut blocks = [Row::default(); MAX_BLOCKS];
        let mut totals = [zero; 2];
        for ((patterns, &block), clamped) in example.points.iter().zip(&example.point_blocks).zip(&mut self.clamped) {
            let mut squares = [zero; 2];
            for view in 0..2 {
                let mut sums = zero;
                for &pattern in patterns {
                    sums = sums + rows[views(example, section, pattern)[view]].load(simd);
                }
                let sums = sums.clamp(0.0, CEILING);
                clamped[view] = sums.row();
                squares[view] = sums * sums;
                totals[view] = totals[view] + squares[view];
            }
            blocks[usize::from(block)].accumulate(Lanes::fold(squares));
        }
        let head = &rows[head_rows(example, section)];
        let mut regions = zero;
        self.regions.clear();
        for region in example.blocks.regions() {
            let mut sums = zero;
            for block in region {
                sums = sums + blocks[block].load(simd);
            }
            let sums = (sums / REGION_DIVISOR as f32 + head[REGION_BIAS].load(simd)).clamp(0.0, CEILING);
            self.regions.push(sums.row());
            regions = regions + sums * sums;
        }
        let [ours, theirs] = [totals[0] / POOL_DIVISOR as f32, totals[1] / POOL_DIVISOR as f32];
        self.pooled = [ours.row(), theirs.row(), (regions / REGION_POOL_DIVISOR as f32).row()];
        self.first = layer(simd, &head[FIRST], &self.pooled).clamp(0.0, f32::MAX).row();
        self.second = layer(simd, &head[SECOND], &[self.first]).clamp(0.0, f32::MAX).row();
        let second = self.second.load(simd);
        let logit = (second * head[VALUE].load(simd)).sum();
        self.value = sigmoid(logit);
        let miss = (sample.target / (1.0 - sample.target)).ln().clamp(-SURE_LOGIT, SURE_LOGIT) - logit;
        self.overshoots =
            [-miss - (second * head[FALL].load(simd)).sum(), miss - (second * head[RISE].load(simd)).sum()];
        for (policy_query, rows) in self.policy_query.iter_mut().zip(POLICY_QUERY) {
            *policy_query = layer(simd, &head[rows], &[self.first]).row();
        }
        let mut block_fits = [0.0; MAX_BLOCKS];
        for (region, sums) in example.blocks.regions().zip(&self.regions) {
            let fit = (sums.load(simd) * sums.load(simd) * self.policy_query[2].load(simd)).sum();
            region.iter().for_each(|&block| block_fits[block] += fit);
        }
        self.chances.clear();
        for ((move_features, &block), [ours, theirs]) in
            example.moves.iter().zip(&example.point_blocks).zip(&self.clamped)
        {
            let (ours, theirs) = (ours.load(simd), theirs.load(simd));
            let fit = ours * ours * self.policy_query[0].load(simd) + theirs * theirs * self.policy_query[1].load(simd);
            let weight = |&feature: &u8| {
                head[MOVE_FEATURES.start + usize::from(feature) / WIDTH].0[usize::from(feature) % WIDTH]
            };
            self.chances
                .push(fit.sum() + block_fits[usize::from(block)] + move_features.iter().map(weight).sum::<f32>());
        }
        softmax(&mut self.chances);
        Losses::of(self.value, sample.target, self.chances.first().copied())
    }

    /// After `forward`: adds each row's gradient of the whole loss to `gradients`.
    #[inline(always)]
    pub fn backward<S: Simd>(&self, simd: S, rows: &[Row], gradients: &mut [Row], section: &Section, sample: &Sample) {
        let example = &sample.example;
        let head = head_rows(example, section);
        let mut block_errors = [0.0; MAX_BLOCKS];
        for (error, &block) in self.errors().zip(&example.point_blocks) {
            block_errors[usize::from(block)] += error;
        }
        let by_pooled = self.head_back(simd, &rows[head.clone()], &mut gradients[head.clone()], sample, &block_errors);
        let mut by_blocks = [Row::default(); MAX_BLOCKS];
        for (region, clamped) in example.blocks.regions().zip(&self.regions) {
            let by_square = by_pooled[2].load(simd) * (1.0 / REGION_POOL_DIVISOR as f32)
                + self.policy_query[2].load(simd) * region_error(region, &block_errors);
            let by_sums = square_back(by_square, clamped.load(simd));
            gradients[head.start + REGION_BIAS].accumulate(by_sums);
            for block in region {
                by_blocks[block].accumulate(by_sums * (1.0 / REGION_DIVISOR as f32));
            }
        }
        let mut errors = self.errors();
        for ((patterns, &block), clamped) in example.points.iter().zip(&example.point_blocks).zip(&self.clamped) {
            let error = errors.next().unwrap_or(0.0);
            let by_block = by_blocks[usize::from(block)].load(simd).unfold();
            for view in 0..2 {
                let by_square = by_block[view]
                    + by_pooled[view].load(simd) * (1.0 / POOL_DIVISOR as f32)
                    + self.policy_query[view].load(simd) * error;
                let by_sums = square_back(by_square, clamped[view].load(simd));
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
    fn head_back<S: Simd>(
        &self,
        simd: S,
        head: &[Row],
        gradients: &mut [Row],
        sample: &Sample,
        block_errors: &[f32],
    ) -> [Row; 3] {
        let mut by_first = [Row::default()];
        let mut by_pooled = [Row::default(); 3];
        let [fall, rise] = self.overshoots.map(overshoot_slope);
        let error = self.value - sample.target + fall - rise;
        let second = self.second.load(simd);
        let mut by_second = Lanes::all(simd, 0.0);
        for (row, error) in [(VALUE, error), (FALL, -fall), (RISE, -rise)] {
            gradients[row].accumulate(second * error);
            by_second = by_second + head[row].load(simd) * error;
        }
        let by_second = by_second.where_below(second * -1.0, 0.0);
        layer_back(simd, (&head[SECOND], &mut gradients[SECOND]), &[self.first], by_second, &mut by_first);
        let mut by_queries = [Lanes::all(simd, 0.0); 3];
        for (error, clamped) in self.errors().zip(&self.clamped) {
            for (by_query, clamped) in by_queries.iter_mut().zip(clamped) {
                *by_query = *by_query + clamped.load(simd) * clamped.load(simd) * error;
            }
        }
        for (region, clamped) in sample.example.blocks.regions().zip(&self.regions) {
            by_queries[2] =
                by_queries[2] + clamped.load(simd) * clamped.load(simd) * region_error(region, block_errors);
        }
        for (rows, by_query) in POLICY_QUERY.into_iter().zip(by_queries) {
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
