//! Remembers what a stone does to one of its lines. A search meets the same few thousand lines again and again.

use super::lines::Stretch;
use crate::game::Rule;

/// With the network's weights, two such caches still fit in the processor's second cache.
const ENTRIES: usize = 1 << 12;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry<T> {
    /// Never 0, since a stretch has a stone in its middle.
    key: u64,
    value: T,
}

pub(super) struct LineCache<T>(Vec<Entry<T>>);

impl<T: Copy + Default> LineCache<T> {
    pub fn new() -> Self {
        Self(vec![Entry::default(); ENTRIES])
    }

    /// `stretch` has the new stone in its middle. `compute` must depend on nothing but it and the rule.
    #[inline(always)]
    pub fn get(&mut self, rule: Rule, stretch: Stretch, compute: impl FnOnce() -> T) -> &T {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let key = stretch.bits() << 8 | rule as u64;
        let entry = &mut self.0[(key.wrapping_mul(MIXER) >> (u64::BITS - ENTRIES.ilog2())) as usize];
        if entry.key != key {
            *entry = Entry { key, value: compute() };
        }
        &entry.value
    }
}
