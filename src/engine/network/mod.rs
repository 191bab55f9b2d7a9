//! The network that judges positions and ranks moves, and the file that its weights are kept in.
//!
//! Each free point sums the weights of its four line patterns, once as Black sees them and once as White
//! does, and squares the sums. Each region of the board sums its points, and squares again. The totals of the
//! points and of the regions go through two small layers to the value. The first of those layers also gives a
//! policy query, whose dot products with a point and its regions rank it as a move.
//!
//! After its header, the file is little-endian 16-bit numbers. For each rule it has the number of patterns,
//! two rows for each pattern, and `HEAD_ROWS` rows for each colour to move.

mod evaluator;
#[cfg(feature = "training")]
pub mod example;
pub mod file;
pub mod head;
mod lanes;
pub mod pattern;
pub mod regions;

use std::sync::OnceLock;

use crate::game::Rule;
use head::{HEAD_ROWS, Head};
use pattern::Patterns;

pub(super) use evaluator::Evaluator;
pub(super) use head::Value;

/// How many numbers a row of weights has, and so does each layer.
pub const WIDTH: usize = 32;

/// A pattern's weight of 1 is stored as this. A point's sums are clamped between 0 and twice as much.
pub const PATTERN_UNIT: i16 = 128;

/// A score of this much is odds of e to 1.
pub const SCORE_SCALE: i32 = 200;

/// A move that ranks this much higher is e times as likely to be best.
pub const RANK_SCALE: i32 = 8;

type Row = [i16; WIDTH];

/// A row for each colour's view. The alignment keeps each within one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Views([Row; 2]);

/// One file of weights. Each rule's part is unpacked when it is first played.
pub struct Weights {
    file: &'static [u8],
    networks: [OnceLock<Option<Network>>; Rule::ALL.len()],
}

pub static BUILT_IN: Weights = Weights::new(include_bytes!("network.bin"));

pub struct Network {
    patterns: &'static Patterns,
    /// One for each pattern.
    views: Box<[Views]>,
    /// One for each colour to move.
    heads: [Head; 2],
}

impl Weights {
    const fn new(file: &'static [u8]) -> Self {
        Self { file, networks: [const { OnceLock::new() }; _] }
    }

    /// The file's memory is leaked.
    #[cfg(any(test, feature = "training"))]
    pub fn read(file: Vec<u8>) -> Result<&'static Self, file::FileError> {
        file::check_header(&file)?;
        let weights = &*Box::leak(Box::new(Self::new(file.leak())));
        let is_whole = Rule::ALL.iter().all(|&rule| weights.unpacked(rule).is_some());
        is_whole.then_some(weights).ok_or(file::FileError::NoNetwork)
    }

    #[cfg(feature = "training")]
    pub fn file(&self) -> &[u8] {
        self.file
    }

    pub fn network(&self, rule: Rule) -> &Network {
        self.unpacked(rule).expect("`read` checks other files, and the tests the built-in one")
    }

    fn unpacked(&self, rule: Rule) -> Option<&Network> {
        self.networks[rule as usize].get_or_init(|| Network::unpack(file::body(self.file), rule)).as_ref()
    }
}

impl Network {
    fn unpack(body: &[u8], rule: Rule) -> Option<Self> {
        let mut rest = body.as_chunks::<2>().0;
        let mut numbers = &[][..];
        for _ in 0..=rule as usize {
            let (&count, after) = rest.split_first()?;
            let rows = 2 * (usize::from(u16::from_le_bytes(count)) + HEAD_ROWS);
            (numbers, rest) = after.split_at_checked(rows * WIDTH)?;
        }
        let rows: Vec<Row> = numbers.as_chunks().0.iter().map(|row| row.map(i16::from_le_bytes)).collect();
        let patterns = Patterns::of(rule);
        let (views, heads) = rows.split_at_checked(2 * patterns.all.len())?;
        let ([black, white], []) = heads.as_chunks() else { return None };
        let views = views.as_chunks().0.iter().copied().map(Views).collect();
        Some(Self { patterns, views, heads: [black, white].map(Head::new) })
    }
}

#[cfg(test)]
mod tests;
