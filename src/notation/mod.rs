//! Typed moves and record files, in and out. [`read`] and [`write()`] are for a game's main line, and
//! [`read_record`] and [`write_record`] for a [`Record`] with its variations, comments and players.
//!
//! ```
//! use gomoku::notation::{Format, Hints, Players, read, write};
//!
//! let position = read(b"1. H8 I9 2. J8", Hints::default())?;
//! let sgf = write(&position, Format::Sgf, Players::default())?;
//! assert_eq!(read(&sgf, Hints::default())?, position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod error;
mod formats;
mod headers;
mod hints;
mod moves;
mod reading;
mod results;
mod rule_names;
mod source;
mod tree_builder;
mod typed;
mod writing;

pub use crate::game::record::{Ending, GameInfo, Record, RecordedResult};
pub use error::{Place, Problem, RecordError};
pub use hints::{Hints, TextEncoding};
pub use moves::parse_points;
pub use reading::{MAX_RECORD_BYTES, count_games, read, read_record};
pub use typed::{Typo, parse_clock, parse_encoding, parse_opening, parse_point, parse_rule, parse_size};
pub use writing::{Format, Players, Unwritable, write, write_record};

pub(crate) use formats::gomocalc_link;
pub(crate) use reading::{Games, Reading, load, read_text};
pub(crate) use typed::{as_latin, fold, fold_accents, fold_without_spaces, joined, parse_fifth, parse_turn};

#[cfg(test)]
mod tests;
