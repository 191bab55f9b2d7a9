//! The network's rows in floating point, to and from the whole numbers of the engine's file.

use anyhow::{Result, ensure};

use super::row::Row;
use crate::engine::network::file::{body, with_header};
use crate::engine::network::head::{HEAD_ROWS, WEIGHT_UNIT};
use crate::engine::network::pattern::Patterns;
use crate::engine::network::{PATTERN_UNIT, WIDTH};
use crate::game::Rule;

/// How a row is stored: its weight of 1, and its largest number.
type Scale = (f32, i16);

/// The file's count of a rule's patterns, and the scale of each of its rows.
fn layout(rule: Rule) -> (u16, impl Iterator<Item = Scale>) {
    let count = Patterns::of(rule).all.len();
    // A point sums four patterns in 16 bits.
    let patterns = std::iter::repeat_n((PATTERN_UNIT.into(), i16::MAX / 4), 2 * count);
    (count as u16, patterns.chain(std::iter::repeat_n((WEIGHT_UNIT as f32, i16::MAX), 2 * HEAD_ROWS)))
}

pub fn file(rows: &[Row]) -> Result<Vec<u8>> {
    let mut rows = rows.iter();
    let mut file = Vec::new();
    for (count, scales) in Rule::ALL.map(layout) {
        file.extend(count.to_le_bytes());
        for ((unit, most), row) in scales.zip(&mut rows) {
            for weight in row.0 {
                let number = (weight * unit).round();
                let fits = number.abs() <= f32::from(most);
                ensure!(fits, "a weight of {weight} is too large");
                file.extend((number as i16).to_le_bytes());
            }
        }
    }
    Ok(with_header(&file))
}

/// `file` must have passed `Weights::read`, since it is not checked here.
pub fn rows(file: &[u8]) -> Vec<Row> {
    let mut rest = body(file).as_chunks::<2>().0;
    let mut rows = Vec::new();
    for (_, scales) in Rule::ALL.map(layout) {
        let stored = rest[1..].as_chunks::<WIDTH>().0;
        let before = rows.len();
        let row = |((unit, _), row): (Scale, &[_; WIDTH])| Row(row.map(|it| f32::from(i16::from_le_bytes(it)) / unit));
        rows.extend(scales.zip(stored).map(row));
        rest = &rest[1 + (rows.len() - before) * WIDTH..];
    }
    rows
}
