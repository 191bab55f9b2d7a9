//! The eleven points of a line around a point, and a short key for all that matters in them.

use std::sync::LazyLock;

use crate::game::Color;

/// How far a window reaches each way: four for the row, and one more to see an overline.
pub(super) const REACH: usize = 5;

// A point takes two bits.
pub(super) const EDGE: u64 = 0;
pub(super) const FREE: u64 = 0b11;

pub(super) const fn stone_bits(color: Color) -> u64 {
    color as u64 + 1
}

/// One side of a window, outwards from its middle.
pub(super) type Half = [u8; REACH];

/// How many distinct halves `visible` can return.
const HALVES: usize = 172;

/// Few enough that a table with an entry for each key stays in the processor's nearest caches.
pub(super) const KEY_COUNT: usize = HALVES * HALVES;

const HALF_VALUES: usize = 1 << (2 * REACH);

pub(super) struct WindowKeys {
    /// What each half adds to the key, by its bits: the half before the middle, and the one after.
    parts: [[u16; HALF_VALUES]; 2],
    halves: Vec<Half>,
}

pub(super) static WINDOW_KEYS: LazyLock<WindowKeys> = LazyLock::new(|| {
    let mut halves: Vec<Half> = (0..HALF_VALUES).map(|bits| visible(points(bits, 1))).collect();
    halves.sort_unstable_by(|one, other| other.cmp(one));
    halves.dedup();
    let part = |side, bits| halves.partition_point(|&half| half > visible(points(bits, side))) * [HALVES, 1][side];
    WindowKeys { parts: [0, 1].map(|side| std::array::from_fn(|bits| part(side, bits) as u16)), halves }
});

impl WindowKeys {
    /// For the window in the low bits of `window`, whatever is on its middle.
    #[inline(always)]
    pub fn of(&self, window: u64) -> usize {
        let part = |side: usize, bits: u64| usize::from(self.parts[side][bits as usize % HALF_VALUES]);
        part(0, window) + part(1, window >> (2 * REACH + 2))
    }

    /// The half before the middle, and the one after.
    pub fn halves(&self, key: usize) -> [Half; 2] {
        [self.halves[key / HALVES], self.halves[key % HALVES]]
    }

    /// A window that has this key, with these bits on its middle.
    pub fn window(&self, key: usize, middle: u64) -> u64 {
        let [before, after] = self.halves(key).map(|half| half.map(u64::from));
        after.into_iter().rev().chain([middle]).chain(before).fold(0, |window, point| window << 2 | point)
    }
}

/// A window with a stone put on one of its free points.
#[inline(always)]
pub(super) fn with_stone(window: u64, place: usize, color: Color) -> u64 {
    window ^ (FREE ^ stone_bits(color)) << (2 * place)
}

fn points(bits: usize, side: usize) -> Half {
    std::array::from_fn(|step| {
        let place = if side == 0 { REACH - 1 - step } else { step };
        (bits >> (2 * place)) as u8 & 0b11
    })
}

/// Replaces with edge all points behind the edge or behind stones of both colours, since neither colour can use them.
fn visible(half: Half) -> Half {
    let mut seen = 0;
    half.map(|point| {
        let shown = if seen == 0b11 { EDGE as u8 } else { point };
        // Black's bits are 1 and White's 2, and the edge stops both.
        seen |= [0b11, 0b01, 0b10, 0][usize::from(point)];
        shown
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_a_window_of_its_own() {
        assert_eq!(WINDOW_KEYS.halves.len(), HALVES);
        assert!((0..KEY_COUNT).all(|key| WINDOW_KEYS.of(WINDOW_KEYS.window(key, FREE)) == key));
    }
}
