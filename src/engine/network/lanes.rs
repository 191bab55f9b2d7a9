//! The network's integer arithmetic, on whichever vector instructions the processor has.
//!
//! Every function is inlined, because only its caller is compiled for those instructions.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u16x32};

use super::{PATTERN_UNIT, Row, WIDTH};

/// The most that `activate` gives.
pub const MAX_ACTIVATION: i32 = 4 * PATTERN_UNIT as i32;

/// A row with room for products and long sums.
pub type WideRow = [[i32; WIDTH / 2]; 2];

#[inline(always)]
pub fn load<S: Simd>(simd: S, row: &Row) -> i16x32<S> {
    i16x32::load_array_ref(simd, row)
}

#[inline(always)]
pub fn load_wide<S: Simd>(simd: S, [low, high]: &WideRow) -> [i32x16<S>; 2] {
    [i32x16::load_array_ref(simd, low), i32x16::load_array_ref(simd, high)]
}

/// Squares a point's sums, so that two lines through it count for more than the two apart.
#[inline(always)]
pub fn activate<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    let clamped: u16x32<S> = sums.max(0).min(2 * PATTERN_UNIT - 1).bitcast();
    ((clamped * clamped + PATTERN_UNIT as u16 / 2) >> PATTERN_UNIT.ilog2()).bitcast()
}

/// What a point adds to its block: for each of two views, the first half of its row less the second half.
#[inline(always)]
pub fn fold<S: Simd>([one, other]: [i16x32<S>; 2]) -> i16x32<S> {
    let ((one_for, one_against), (other_for, other_against)) = (one.split(), other.split());
    (one_for - one_against).combine(other_for - other_against)
}

/// Adds a row to a wide one.
#[inline(always)]
pub fn add_to<S: Simd>(total: &mut WideRow, row: i16x32<S>) {
    let [low, high] = load_wide(row.simd, total);
    let (more_low, more_high) = row.widen();
    *total = [(low + more_low).to_array(), (high + more_high).to_array()];
}

/// Divides by two to the power of `bits`, to the nearest number that fits.
#[inline(always)]
pub fn narrow<S: Simd>([low, high]: [i32x16<S>; 2], bits: u32) -> i16x32<S> {
    let half = 1 << (bits - 1);
    ((low + half) >> bits).saturating_narrow((high + half) >> bits)
}

#[inline(always)]
pub fn sum<S: Simd>(terms: i32x16<S>) -> i32 {
    let (low, high) = terms.split();
    (low + high).reduce_sum()
}
