//! Tools for developing the engine: the Gomocup protocol from both ends, matches, benchmarks and training.

pub mod arena;
pub mod bench;
pub mod brain;
mod elo;
pub mod openings;
mod player;
pub mod seats;
#[cfg(feature = "training")]
pub mod training;

use crate::game::{Point, Rule, Size};

pub use elo::{Score, Sprt};
pub use player::Entrant;

/// Gomocup's code for each rule.
const RULE_CODES: [(Rule, u32); 4] = [(Rule::Freestyle, 0), (Rule::Standard, 1), (Rule::Renju, 4), (Rule::Caro, 9)];

/// The protocol counts from 0 at the top left.
fn write_point(point: Point, size: Size) -> String {
    format!("{},{}", point.column(), size.height() - 1 - point.row())
}

fn read_point(text: &str, size: Size) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    let column = x.trim().parse().ok()?;
    let rows_from_top = y.trim().parse().ok()?;
    let point = Point::new(column, (size.height() - 1).checked_sub(rows_from_top)?);
    size.contains(point).then_some(point)
}

/// A bar on stderr, which stays hidden unless that is a terminal.
pub fn progress_bar(length: usize, unit: &'static str) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{bar:12} {pos}/{len} {prefix}, {eta} left  {wide_msg}");
    let style = style.unwrap_or(indicatif::ProgressStyle::default_bar());
    indicatif::ProgressBar::new(length as u64).with_style(style).with_prefix(unit)
}
