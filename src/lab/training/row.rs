//! A row of the network in floating point, and its arithmetic on vector instructions.
//!
//! Every function is inlined, because only its caller is compiled for those instructions.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::engine::network::WIDTH;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

/// A row in registers.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(f32x16<S>, f32x16<S>);

impl Row {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Lanes<S> {
        let (low, high) = self.0.split_at(WIDTH / 2);
        Lanes(f32x16::from_slice(simd, low), f32x16::from_slice(simd, high))
    }

    #[inline(always)]
    pub fn accumulate<S: Simd>(&mut self, more: Lanes<S>) {
        *self = (self.load(more.0.simd) + more).row();
    }
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn all(simd: S, value: f32) -> Self {
        Self(f32x16::splat(simd, value), f32x16::splat(simd, value))
    }

    #[inline(always)]
    pub fn row(self) -> Row {
        let mut row = Row::default();
        let (low, high) = row.0.split_at_mut(WIDTH / 2);
        self.0.store_slice(low);
        self.1.store_slice(high);
        row
    }

    #[inline(always)]
    pub fn clamp(self, least: f32, most: f32) -> Self {
        Self(self.0.max(least).min(most), self.1.max(least).min(most))
    }

    /// For each of two views, the first half of its row less the second half.
    #[inline(always)]
    pub fn fold([one, other]: [Self; 2]) -> Self {
        Self(one.0 - one.1, other.0 - other.1)
    }

    /// Takes a gradient back through `fold`.
    #[inline(always)]
    pub fn unfold(self) -> [Self; 2] {
        [Self(self.0, -self.0), Self(self.1, -self.1)]
    }

    /// Zero except where `gate` is below `limit`.
    #[inline(always)]
    pub fn where_below(self, gate: Self, limit: f32) -> Self {
        let zero = f32x16::splat(self.0.simd, 0.0);
        Self(gate.0.simd_lt(limit).select(self.0, zero), gate.1.simd_lt(limit).select(self.1, zero))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt(), self.1.sqrt())
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let (low, high) = (self.0 + self.1).split();
        (low + high).reduce_sum()
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }

        impl<S: Simd> $operator<f32> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                Self(self.0.$method(other), self.1.$method(other))
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);
