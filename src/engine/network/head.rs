//! The layers from the board's totals to its value, and to the policy query that ranks moves.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::lanes::{WideRow, activate, load, load_wide, narrow, sum};
use super::regions::REGION_DIVISOR;
use super::{PATTERN_UNIT, RANK_SCALE, Row, SCORE_SCALE, WIDTH};
use crate::engine::cells::{Cell, STRIDE};

// Where each part lies among a head's rows. A layer has its bias, and then a row for each input.
pub const FIRST: Range<usize> = 0..1 + 3 * WIDTH;
pub const SECOND: Range<usize> = layer(FIRST.end, 0);
/// For the mover's view of a point, for the opponent's view, and for a region.
pub const POLICY_QUERY: [Range<usize>; 3] = [layer(SECOND.end, 0), layer(SECOND.end, 1), layer(SECOND.end, 2)];
pub const VALUE: usize = POLICY_QUERY[2].end;
pub const FALL: usize = VALUE + 1;
pub const RISE: usize = FALL + 1;
pub const REGION_BIAS: usize = RISE + 1;
pub const MOVE_FEATURES: Range<usize> = REGION_BIAS + 1..REGION_BIAS + 1 + (COUNTER_FOUR + 2).div_ceil(WIDTH);
pub const HEAD_ROWS: usize = MOVE_FEATURES.end;

/// The rows of one in a run of layers that have `WIDTH` inputs each.
const fn layer(run_start: usize, index: usize) -> Range<usize> {
    let start = run_start + index * (1 + WIDTH);
    start..start + 1 + WIDTH
}

/// A head's weight of 1 is stored as this.
pub const WEIGHT_UNIT: i32 = 1024;

/// A layer's input or output of 1.
const SIGNAL_UNIT: i32 = 256;

/// The totals of the points and of the regions are divided by these on their way in.
pub const POOL_DIVISOR: i32 = 16;
pub const REGION_POOL_DIVISOR: i32 = 4;

/// Distances from a recent move are told apart up to this far.
const MAX_DISTANCE: usize = 5;

/// How many indices `distance_index` has.
const DISTANCES: usize = (MAX_DISTANCE + 1) * (MAX_DISTANCE + 1);

/// The feature index of a four that answers an open three. Every other move has the index before it.
const COUNTER_FOUR: usize = 2 * DISTANCES + 1;

/// A move's three feature indices: its distance from each of the last two moves, and whether it is a counter-four.
#[inline(always)]
pub(super) fn move_features(cell: Cell, recent: [Option<Cell>; 2], is_counter_four: bool) -> [usize; 3] {
    let nearness = |age: usize| age * DISTANCES + distance_index(cell, recent[age].unwrap_or(cell));
    [nearness(0), nearness(1), COUNTER_FOUR - usize::from(!is_counter_four)]
}

/// Numbers the way from one cell to another by its shorter and its longer side.
#[inline(always)]
fn distance_index(cell: Cell, other: Cell) -> usize {
    // With rows twice as long, the difference of two cells tells both their columns and their rows apart.
    const ROW: usize = 2 * STRIDE;
    const ZERO: usize = STRIDE * ROW + STRIDE;
    static INDICES: [u8; ROW * ROW] = {
        let mut indices = [0; _];
        let mut difference = 0;
        while difference < indices.len() {
            let columns = capped((difference % ROW).abs_diff(STRIDE));
            let rows = capped((difference / ROW).abs_diff(STRIDE));
            let (shorter, longer) = if columns < rows { (columns, rows) } else { (rows, columns) };
            indices[difference] = (shorter * (MAX_DISTANCE + 1) + longer) as u8;
            difference += 1;
        }
        indices
    };
    const fn capped(distance: usize) -> usize {
        if distance < MAX_DISTANCE { distance } else { MAX_DISTANCE }
    }
    let widened = |cell: Cell| cell + cell / STRIDE * STRIDE;
    INDICES[(ZERO + widened(cell) - widened(other)) % INDICES.len()].into()
}

/// The weights of two inputs side by side for each output, as one instruction multiplies and adds them.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pair([Row; 2]);

struct Layer {
    bias: WideRow,
    pairs: Box<[Pair]>,
}

pub(super) struct Head {
    first: Layer,
    second: Layer,
    policy_query: [Layer; 3],
    value: Row,
    fall: Row,
    rise: Row,
    region_bias: Row,
    /// Longer than needed, so that any byte indexes it without a check.
    feature_weights: [i32; 512],
}

/// What the network thinks of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Value {
    /// At most `MAX_SCORE`, either way.
    pub score: i32,
    /// How far the score may swing down, if the position is searched. From 0 to `MAX_SWING`.
    pub fall: i32,
    /// How far the score may swing up. From 0 to `MAX_SWING`.
    pub rise: i32,
}

/// No score of the network looks like a forced win.
const MAX_SCORE: i32 = 6000;

/// A swing fits in ten bits of the search's table.
const MAX_SWING: i32 = 1023;

/// What to look for in a move. It is ranked by the dot products of its point and its regions with these rows.
pub(super) struct PolicyQuery<S: Simd> {
    /// For the mover's view, and for the opponent's.
    point: [i16x32<S>; 2],
    region: i16x32<S>,
}

impl<S: Simd> PolicyQuery<S> {
    /// What an activated region adds to the rank of each move in it, before that is rounded.
    #[inline(always)]
    pub fn region_fit(&self, region: i16x32<S>) -> i32 {
        sum(region.pairwise_dot_product(self.region))
    }
}

/// A rank of 1 before it is rounded.
const RANK_UNIT: i32 = PATTERN_UNIT as i32 * SIGNAL_UNIT / RANK_SCALE;

impl Layer {
    fn new(rows: &[Row]) -> Self {
        let output = |half: usize, index: usize| half * WIDTH / 2 + index;
        let pair = |inputs: &[Row; 2]| {
            Pair([0, 1].map(|half| std::array::from_fn(|index| inputs[index % 2][output(half, index / 2)])))
        };
        let bias = |half| std::array::from_fn(|index| i32::from(rows[0][output(half, index)]) * SIGNAL_UNIT);
        Self { bias: [0, 1].map(bias), pairs: rows[1..].as_chunks().0.iter().map(pair).collect() }
    }

    #[inline(always)]
    fn apply<S: Simd, const ROWS: usize>(&self, simd: S, inputs: [i16x32<S>; ROWS]) -> i16x32<S> {
        let [mut low, mut high] = load_wide(simd, &self.bias);
        for (row, pairs) in inputs.iter().zip(self.pairs.as_chunks::<{ WIDTH / 2 }>().0) {
            let by_twos = row.bitcast::<i32x16<S>>().to_array();
            for (two, Pair(weights)) in by_twos.iter().zip(pairs) {
                let two: i16x32<S> = i32x16::splat(simd, *two).bitcast();
                low += two.pairwise_dot_product(load(simd, &weights[0]));
                high += two.pairwise_dot_product(load(simd, &weights[1]));
            }
        }
        narrow([low, high], WEIGHT_UNIT.ilog2())
    }
}

#[inline(always)]
fn output<S: Simd>(second: i16x32<S>, weights: &Row) -> i32 {
    sum(second.pairwise_dot_product(load(second.simd, weights))) / WEIGHT_UNIT * SCORE_SCALE / SIGNAL_UNIT
}

impl Head {
    pub fn new(rows: &[Row; HEAD_ROWS]) -> Self {
        let feature_weight =
            |index: usize| i32::from(rows[MOVE_FEATURES].as_flattened()[index]) * RANK_SCALE * RANK_UNIT / WEIGHT_UNIT;
        Self {
            first: Layer::new(&rows[FIRST]),
            second: Layer::new(&rows[SECOND]),
            policy_query: POLICY_QUERY.map(|layer| Layer::new(&rows[layer])),
            value: rows[VALUE],
            fall: rows[FALL],
            rise: rows[RISE],
            region_bias: rows[REGION_BIAS],
            feature_weights: std::array::from_fn(|index| feature_weight(index.min(COUNTER_FOUR))),
        }
    }

    /// Activates a region's sums, which have the mover's half first.
    #[inline(always)]
    pub fn region<S: Simd>(&self, sums: i16x32<S>) -> i16x32<S> {
        const _: () = assert!(WEIGHT_UNIT == REGION_DIVISOR * PATTERN_UNIT as i32, "the bias is added as it is stored");
        activate((sums + load(sums.simd, &self.region_bias)) >> REGION_DIVISOR.ilog2())
    }

    /// The first layer. `points` has the total of the mover's view first.
    #[inline(always)]
    pub fn summary<S: Simd>(&self, simd: S, points: [&WideRow; 2], regions: i16x32<S>) -> i16x32<S> {
        let bits = |divisor: i32| (i32::from(PATTERN_UNIT) * divisor / SIGNAL_UNIT).ilog2();
        let ours = narrow(load_wide(simd, points[0]), bits(POOL_DIVISOR));
        let theirs = narrow(load_wide(simd, points[1]), bits(POOL_DIVISOR));
        self.first.apply(simd, [ours, theirs, regions >> bits(REGION_POOL_DIVISOR)]).max(0)
    }

    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, summary: i16x32<S>) -> Value {
        let second = self.second.apply(simd, [summary]).max(0);
        Value {
            score: output(second, &self.value).clamp(-MAX_SCORE, MAX_SCORE),
            fall: output(second, &self.fall).clamp(0, MAX_SWING),
            rise: output(second, &self.rise).clamp(0, MAX_SWING),
        }
    }

    #[inline(always)]
    pub fn policy_query<S: Simd>(&self, simd: S, summary: i16x32<S>) -> PolicyQuery<S> {
        let [ours, theirs, region] = &self.policy_query;
        PolicyQuery {
            point: [ours.apply(simd, [summary]), theirs.apply(simd, [summary])],
            region: region.apply(simd, [summary]),
        }
    }

    /// `point` is activated, and has the mover's view first.
    #[inline(always)]
    pub fn rank<S: Simd>(
        &self,
        PolicyQuery { point: query, .. }: &PolicyQuery<S>,
        point: [i16x32<S>; 2],
        regions_fit: i32,
        features: [usize; 3],
    ) -> i32 {
        let fit = sum(point[0].pairwise_dot_product(query[0]) + point[1].pairwise_dot_product(query[1]));
        let weights = &self.feature_weights;
        let bonus = weights[features[0]] + weights[features[1]] + weights[features[2]];
        fit.wrapping_add(regions_fit).wrapping_add(bonus) >> RANK_UNIT.ilog2()
    }
}
