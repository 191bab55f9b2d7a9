//! The fitted weights, and the tables that the search reads them from.
//!
//! `weights.bin` holds little-endian 16-bit numbers: one set of `SET_LENGTH` for each `Side`.

use std::sync::OnceLock;

use super::shape::Shape;
use super::threat::{Shapes, Suspicion, Threat, unpack};
use crate::game::{Color, Rule};

/// A score of this much is odds of e to 1.
#[cfg(feature = "training")]
pub(crate) const SCORE_SCALE: f32 = 200.0;

/// A move that ranks this much higher is e times as likely to be best.
#[cfg(feature = "training")]
pub(crate) const RANK_SCALE: f32 = 8.0;

/// The number of ways to choose four shapes, in any order.
pub(super) const CODES: usize = 2380;

/// Points with one threat are counted up to this many.
pub(super) const MOST_COUNTED: usize = 3;

/// Distances from a recent move are told apart up to this far.
pub(super) const FARTHEST: usize = 5;

// Where each kind of weight starts within a set.
pub(super) const VALUE_TO_MOVE: usize = 0;
pub(super) const VALUE_WAITING: usize = CODES;
pub(super) const RANK_ATTACK: usize = 2 * CODES;
pub(super) const RANK_DEFENCE: usize = 3 * CODES;
pub(super) const COUNTS: usize = 4 * CODES;
pub(super) const NEARNESS: usize = COUNTS + 2 * Threat::REAL.len() * (MOST_COUNTED + 1);
pub(super) const COUNTER_FOUR: usize = NEARNESS + 2 * (FARTHEST + 1) * (FARTHEST + 1);
pub(super) const SET_LENGTH: usize = COUNTER_FOUR + 1;

static FILE: &[u8; 2 * Side::COUNT * SET_LENGTH] = include_bytes!("weights.bin");

/// Whose weights: the colours differ only in renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Plain,
    RenjuBlack,
    RenjuWhite,
}

impl Side {
    pub const COUNT: usize = 3;

    pub fn of(rule: Rule, color: Color) -> Self {
        match (rule, color) {
            (Rule::Renju, Color::Black) => Self::RenjuBlack,
            (Rule::Renju, Color::White) => Self::RenjuWhite,
            _ => Self::Plain,
        }
    }
}

/// The index of four shapes among all `CODES`, whatever their order.
pub(super) fn code(mut shapes: [Shape; 4]) -> usize {
    shapes.sort();
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// The weight of having this many points with a threat, for the mover (0) or the other side (1).
pub(super) fn count_index(side: usize, threat: Threat, count: usize) -> usize {
    COUNTS + (side * Threat::REAL.len() + threat as usize - 1) * (MOST_COUNTED + 1) + count.min(MOST_COUNTED)
}

/// The weight of lying this far from the last move (0) or the one before (1).
pub(super) fn nearness_index(age: usize, columns: usize, rows: usize) -> usize {
    let (near, far) = (columns.min(rows).min(FARTHEST), columns.max(rows).min(FARTHEST));
    NEARNESS + (age * (FARTHEST + 1) + near) * (FARTHEST + 1) + far
}

/// All that the search needs to know of a free point's shapes for one colour.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rating {
    /// What the point is worth to the colour when it is to move, and when it is not.
    pub value: [i16; 2],
    /// How it ranks as the colour's own move, and as its opponent's.
    pub rank: [i8; 2],
    pub threat: Threat,
    pub suspicion: Suspicion,
}

const _: () = assert!(size_of::<Rating>() == 8);

pub(super) struct Weights {
    pub ratings: Box<[Rating; 1 << Shapes::BITS]>,
    pub set: [i16; SET_LENGTH],
}

impl Weights {
    pub fn of(side: Side) -> &'static Self {
        static SIDES: [OnceLock<Weights>; Side::COUNT] = [const { OnceLock::new() }; Side::COUNT];
        SIDES[side as usize].get_or_init(|| Self::new(side))
    }

    fn new(side: Side) -> Self {
        let numbers = &FILE.as_chunks::<2>().0[side as usize * SET_LENGTH..];
        let set: [i16; SET_LENGTH] = std::array::from_fn(|index| i16::from_le_bytes(numbers[index]));
        let has_fouls = side == Side::RenjuBlack;
        let rate = |shapes| {
            let (shapes, code) = (unpack(shapes), code(unpack(shapes)));
            Rating {
                value: [VALUE_TO_MOVE, VALUE_WAITING].map(|kind| set[kind + code]),
                rank: [RANK_ATTACK, RANK_DEFENCE].map(|kind| set[kind + code].clamp(-127, 127) as i8),
                threat: Threat::of(shapes, has_fouls),
                suspicion: if has_fouls { Suspicion::of(shapes) } else { Suspicion::Legal },
            }
        };
        let ratings: Box<[Rating]> = (0..=Shapes::MAX).map(rate).collect();
        Self { ratings: ratings.try_into().expect("one rating for each 16-bit number"), set }
    }
}
