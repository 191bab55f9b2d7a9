//! The layers from the board's totals to its value, and to the policy query that ranks moves.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::lanes::{WideRow, load, load_wide, narrow, sum};
use super::{PATTERN_UNIT, RANK_SCALE, Row, SCORE_SCALE, WIDTH};
use crate::engine::cells::{Cell, STRIDE};

// Where each part lies among a head's rows. A layer has its bias, and then a row for each input.
pub const FIRST: Range<usize> = 0..1 + 2 * WIDTH;
pub const SECOND: Range<usize> = after(FIRST, 1 + WIDTH);
/// For the mover's view of a point, and for the opponent's.
pub const POLICY_QUERY: [Range<usize>; 2] = [after(SECOND, 1 + WIDTH), after(after(SECOND, 1 + WIDTH), 1 + WIDTH)];
pub const VALUE: usize = POLICY_QUERY[1].end;
pub const MOVE_FEATURES: Range<usize> = VALUE + 1..VALUE + 1 + (COUNTER_FOUR + 2).div_ceil(WIDTH);
pub const HEAD_ROWS: usize = MOVE_FEATURES.end;

const fn after(before: Range<usize>, rows: usize) -> Range<usize> {
    before.end..before.end + rows
}

/// A head's weight of 1 is stored as this.
pub const WEIGHT_UNIT: i32 = 1024;

/// A layer's input or output of 1.
const SIGNAL_UNIT: i32 = 256;

/// The board's totals are divided by this on their way in.
pub const POOL_DIVISOR: i32 = 16;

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
    policy_query: [Layer; 2],
    value: Row,
    /// Longer than needed, so that any byte indexes it without a check.
    feature_weights: [i32; 512],
}

/// A point is ranked by its dot product with this. One row is for the mover's view, and one for the opponent's.
pub(super) struct PolicyQuery<S: Simd>([i16x32<S>; 2]);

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

impl Head {
    pub fn new(rows: &[Row; HEAD_ROWS]) -> Self {
        let feature_weight =
            |index: usize| i32::from(rows[MOVE_FEATURES].as_flattened()[index]) * RANK_SCALE * RANK_UNIT / WEIGHT_UNIT;
        Self {
            first: Layer::new(&rows[FIRST]),
            second: Layer::new(&rows[SECOND]),
            policy_query: POLICY_QUERY.map(|layer| Layer::new(&rows[layer])),
            value: rows[VALUE],
            feature_weights: std::array::from_fn(|index| feature_weight(index.min(COUNTER_FOUR))),
        }
    }

    /// `totals` has the mover's view first.
    #[inline(always)]
    fn summary<S: Simd>(&self, simd: S, [ours, theirs]: [&WideRow; 2]) -> i16x32<S> {
        let bits = (i32::from(PATTERN_UNIT) * POOL_DIVISOR / SIGNAL_UNIT).ilog2();
        self.first.apply(simd, [narrow(load_wide(simd, ours), bits), narrow(load_wide(simd, theirs), bits)]).max(0)
    }

    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, totals: [&WideRow; 2]) -> i32 {
        let second = self.second.apply(simd, [self.summary(simd, totals)]).max(0);
        sum(second.pairwise_dot_product(load(simd, &self.value))) / WEIGHT_UNIT * SCORE_SCALE / SIGNAL_UNIT
    }

    #[inline(always)]
    pub fn policy_query<S: Simd>(&self, simd: S, totals: [&WideRow; 2]) -> PolicyQuery<S> {
        let summary = self.summary(simd, totals);
        PolicyQuery([self.policy_query[0].apply(simd, [summary]), self.policy_query[1].apply(simd, [summary])])
    }

    /// `point` is activated, and has the mover's view first.
    #[inline(always)]
    pub fn rank<S: Simd>(
        &self,
        PolicyQuery(query): &PolicyQuery<S>,
        point: [i16x32<S>; 2],
        features: [usize; 3],
    ) -> i32 {
        let fit = sum(point[0].pairwise_dot_product(query[0]) + point[1].pairwise_dot_product(query[1]));
        let weights = &self.feature_weights;
        let bonus = weights[features[0]] + weights[features[1]] + weights[features[2]];
        fit.wrapping_add(bonus) >> RANK_UNIT.ilog2()
    }
}
