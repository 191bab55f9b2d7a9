//! The transposition table. It is made of atomic words, so threads share it without locks.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::moves::{RankedMove, SHORTLIST, Shortlist};
use crate::engine::cells::Cell;
use crate::engine::network::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Another position with the same key may have stored it, so it can be any cell.
    pub best: Option<Cell>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    pub fn is_win(&self) -> bool {
        self.bound != Bound::Upper && self.score >= super::FORCED
    }
}

// From the low end: score 16 bits, cell 10, depth 10, bound 2, age 3, and 23 of the key.
const NO_CELL: u64 = 0x3ff;
const DEPTH_OFFSET: i32 = 128;
const KEY_SHIFT: u32 = 41;

/// What is known of a position in which the mover has no four to block, and no win that needs no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub value: Value,
    /// Whether the quick search for a win by fours has been made, and found none.
    pub has_no_fours_win: bool,
}

/// Evaluations get an eighth of the memory, up to this many, so that they stay in the processor's cache.
const MOST_EVALUATIONS: usize = 1 << 17;

/// Shortlists get another eighth, up to this many.
const MOST_SHORTLISTS: usize = 1 << 15;

/// The moves, and then their exclusive or with the key. That shows if two threads have written it at once.
#[derive(Default)]
#[repr(align(32))]
struct StoredShortlist([AtomicU32; SHORTLIST], AtomicU32);

pub struct TranspositionTable {
    words: Box<[AtomicU64]>,
    /// From the low end: score 16 bits, fall 10, rise 10, one for `has_no_fours_win`, and the key as in an entry.
    evaluations: Box<[AtomicU64]>,
    shortlists: Box<[StoredShortlist]>,
    age: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let evaluations = (bytes / 8 / size_of::<u64>()).clamp(1, MOST_EVALUATIONS);
        let shortlists = (bytes / 8 / size_of::<StoredShortlist>()).clamp(1, MOST_SHORTLISTS);
        let taken = evaluations * size_of::<u64>() + shortlists * size_of::<StoredShortlist>();
        let words = (bytes.saturating_sub(taken) / size_of::<u64>()).max(1);
        Self {
            words: (0..words).map(|_| AtomicU64::new(0)).collect(),
            evaluations: (0..evaluations).map(|_| AtomicU64::new(0)).collect(),
            shortlists: (0..shortlists).map(|_| StoredShortlist::default()).collect(),
            age: 0,
        }
    }

    /// Lets the next search overwrite what is there.
    pub fn advance_age(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    /// The key's high bits choose the slot, and its low bits are kept in it.
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.words[index_of(key, self.words.len())]
    }

    /// Starts to load all that is stored for a key into the processor's cache.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.words, index_of(key, self.words.len()));
        prefetch_index(&self.evaluations, index_of(key, self.evaluations.len()));
        prefetch_index(&self.shortlists, index_of(key, self.shortlists.len()));
    }

    /// Very rarely it is another position's, so its cells can be any.
    #[inline]
    pub(super) fn shortlist(&self, key: u64) -> Option<Shortlist> {
        let StoredShortlist(moves, check) = &self.shortlists[index_of(key, self.shortlists.len())];
        let moves = moves.each_ref().map(|each| RankedMove(each.load(Relaxed).cast_signed()));
        (check.load(Relaxed) == check_of(key, &moves)).then_some(moves)
    }

    #[inline]
    pub(super) fn put_shortlist(&self, key: u64, shortlist: &Shortlist) {
        let StoredShortlist(moves, check) = &self.shortlists[index_of(key, self.shortlists.len())];
        moves.iter().zip(shortlist).for_each(|(slot, each)| slot.store(each.0.cast_unsigned(), Relaxed));
        check.store(check_of(key, shortlist), Relaxed);
    }

    #[inline]
    pub fn evaluation(&self, key: u64) -> Option<Evaluation> {
        let word = self.evaluations[index_of(key, self.evaluations.len())].load(Relaxed);
        let is_ours = word != 0 && (word ^ key << KEY_SHIFT) >> KEY_SHIFT == 0;
        let value =
            Value { score: (word as i16).into(), fall: word as i32 >> 16 & 0x3ff, rise: (word >> 26) as i32 & 0x3ff };
        is_ours.then_some(Evaluation { value, has_no_fours_win: word >> 36 & 1 != 0 })
    }

    #[inline]
    pub fn put_evaluation(&self, key: u64, Evaluation { value, has_no_fours_win }: Evaluation) {
        let word = u64::from(value.score as u16) | (value.fall as u64) << 16 | (value.rise as u64) << 26;
        let word = word | u64::from(has_no_fours_win) << 36 | key << KEY_SHIFT;
        self.evaluations[index_of(key, self.evaluations.len())].store(word, Relaxed);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        if (word ^ key << KEY_SHIFT) >> KEY_SHIFT != 0 {
            return None;
        }
        let bound = match word >> 36 & 3 {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            // The slot has never been written.
            _ => return None,
        };
        let cell = word >> 16 & NO_CELL;
        Some(Entry {
            bound,
            best: (cell != NO_CELL).then_some(cell as Cell),
            score: (word as i16).into(),
            depth: depth_in(word),
        })
    }

    pub fn put(&self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        let depth = entry.depth.clamp(-DEPTH_OFFSET, 1023 - DEPTH_OFFSET);
        let old = slot.load(Relaxed);
        if old >> 38 & 7 == self.age && depth_in(old) > depth + 2 * super::PLY && entry.bound != Bound::Exact {
            return;
        }
        let cell = entry.best.map_or(NO_CELL, |cell| cell as u64);
        let depth = (depth + DEPTH_OFFSET) as u64;
        let word = u64::from(entry.score as u16) | cell << 16 | depth << 26 | (entry.bound as u64) << 36;
        slot.store(word | self.age << 38 | key << KEY_SHIFT, Relaxed);
    }
}

fn index_of(key: u64, length: usize) -> usize {
    ((u128::from(key) * length as u128) >> 64) as usize
}

fn check_of(key: u64, moves: &Shortlist) -> u32 {
    moves.iter().fold(key as u32, |check, each| check ^ each.0.cast_unsigned())
}

fn depth_in(word: u64) -> i32 {
    (word >> 26 & 0x3ff) as i32 - DEPTH_OFFSET
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_evaluation_and_a_shortlist_come_back_under_their_own_key_only() {
        let table = TranspositionTable::new(1024);
        let (key, other) = (u64::MAX - 5, u64::MAX - 6);
        for (score, fall, rise, has_no_fours_win) in [(-6000, 1023, 0, false), (6000, 0, 1023, true)] {
            let evaluation = Evaluation { value: Value { score, fall, rise }, has_no_fours_win };
            table.put_evaluation(key, evaluation);
            assert_eq!((table.evaluation(key), table.evaluation(other)), (Some(evaluation), None));
        }
        let mut shortlist = [RankedMove::NONE; SHORTLIST];
        shortlist[..2].copy_from_slice(&[RankedMove(5000), RankedMove(-3000)]);
        table.put_shortlist(key, &shortlist);
        assert_eq!((table.shortlist(key), table.shortlist(other)), (Some(shortlist), None));
    }

    #[test]
    fn an_entry_comes_back_under_its_own_key_only() {
        let table = TranspositionTable::new(1024);
        assert_eq!(table.get(0), None);
        for entry in [
            Entry { best: Some(639), score: -29_990, depth: -20, bound: Bound::Upper },
            Entry { best: None, score: 31, depth: 800, bound: Bound::Exact },
        ] {
            table.put(u64::MAX - 5, entry);
            assert_eq!((table.get(u64::MAX - 5), table.get(u64::MAX - 6)), (Some(entry), None));
        }
    }
}
