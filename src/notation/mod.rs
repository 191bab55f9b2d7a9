//! Typed moves and record files, in and out.
//!
//! ```
//! use gomoku::notation::{Format, Hints, Players, read, write};
//!
//! let position = read(b"1. H8 I9 2. J8", Hints::default())?;
//! let sgf = write(&position, Format::Sgf, Players::default())?;
//! assert_eq!(read(sgf.as_bytes(), Hints::default())?, position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod error;
mod list;
mod piskvork;
mod playok;
mod pos;
mod sgf;
mod typed;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::game::{Outcome, Position, Rule, Size};

pub use error::{Place, Problem, RecordError};
pub use list::parse_points;
pub use typed::{Typo, parse_clock, parse_opening, parse_point, parse_rule, parse_size};

pub(crate) use typed::{fold, joined, parse_fifth, parse_turn};

/// The largest record that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 256 * 1024;

/// What the caller knows about a record.
///
/// ```
/// use gomoku::game::{Rule, Size};
/// use gomoku::notation::{Hints, read};
///
/// let size = Size::new(19, 19)?;
/// let hints = Hints::default().with_rule(Rule::Caro).with_size(size).with_file_name("game.txt");
/// let position = read(b"h8 i9", hints)?;
/// assert_eq!((position.rule(), position.size()), (Rule::Caro, size));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hints<'a> {
    /// Overrides the record's rule. With neither, freestyle.
    pub rule: Option<Rule>,
    /// For a record that names no size. With neither, 15×15.
    pub size: Option<Size>,
    /// The file's name, which tells a damaged `.pos` file from damaged text.
    pub file_name: Option<&'a str>,
}

impl<'a> Hints<'a> {
    /// Reads the record under this rule, whichever it names.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Uses this size if the record names none. A record that names another size is refused.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Names the record's file, so that a damaged `.pos` file is reported as one.
    #[must_use]
    pub fn with_file_name(self, file_name: &'a str) -> Self {
        Self { file_name: Some(file_name), ..self }
    }
}

/// A format that records are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// Text whose last line is the move list.
    #[default]
    Moves,
    /// Smart Game Format, as `GM[4]`.
    Sgf,
    /// Piskvork's and Gomocup's format.
    Psq,
}

impl Format {
    /// How a file of this format ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Moves => "txt",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

/// Who played a game, and how it ended if the board does not show it.
///
/// ```
/// use gomoku::game::{Color, Outcome, WinReason};
/// use gomoku::notation::{Format, Hints, Players, read, write};
///
/// let position = read(b"h8 i9", Hints::default())?;
/// let players = Players::new("Ann", "Bo").with_outcome(Outcome::Win(Color::White, WinReason::Resignation));
/// let record = write(&position, Format::Moves, players)?;
/// assert!(record.contains("# black: Ann\n# white: Bo\n# result: white won\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Players<'a> {
    /// Black's name.
    pub black: &'a str,
    /// White's name.
    pub white: &'a str,
    /// Stands in for the position's own outcome.
    pub outcome: Option<Outcome>,
}

impl<'a> Players<'a> {
    /// The names of Black and White. The outcome is the position's own.
    pub fn new(black: &'a str, white: &'a str) -> Self {
        Self { black, white, outcome: None }
    }

    /// Records an outcome that the board does not show, such as a resignation.
    #[must_use]
    pub fn with_outcome(self, outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), ..self }
    }
}

/// PSQ lists moves only, so it cannot hold stones that were set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("PSQ cannot hold set-up stones; use SGF or moves")]
#[non_exhaustive]
pub struct Unwritable;

/// Reads a move list, or an SGF, PSQ, REC, POS or PlayOK file. The content tells which.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Position, RecordError> {
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let named_pos = hints.file_name.is_some_and(|name| name.to_ascii_lowercase().ends_with(".pos"));
    read_text(&sgf::encoding(bytes).decode(bytes).0, hints).or_else(|text_error| {
        let binary = pos::read(bytes).and_then(|draft| draft.into_position(hints));
        binary.map_err(|binary_error| if named_pos { binary_error } else { text_error })
    })
}

/// A file's bytes, but no more than it takes to see that it is too large.
pub(crate) fn load(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a record that was typed or sent as text, to which an SGF's `CA` no longer applies.
pub(crate) fn read_text(text: &str, hints: Hints) -> Result<Position, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    let draft = match text.trim_start().chars().next() {
        None => Err(Problem::Empty.into()),
        Some('(') => sgf::read(text, hints),
        Some('[') => playok::read(text),
        Some(first) if first != '#' && piskvork::recognises(text) => piskvork::read(text, hints),
        Some(_) => list::read(text),
    };
    draft?.into_position(hints)
}

/// Writes a record that [`read`] turns back into the same position.
pub fn write(position: &Position, format: Format, players: Players) -> Result<String, Unwritable> {
    let one_line = |name: &str| name.replace(|c: char| c.is_control() || c.is_whitespace(), " ");
    let (black, white) = (&one_line(players.black), &one_line(players.white));
    let players = Players { black, white, outcome: players.outcome.or(position.outcome()) };
    match format {
        Format::Moves => Ok(list::write(position, players)),
        Format::Sgf => Ok(sgf::write(position, players)),
        Format::Psq => piskvork::write(position, players),
    }
}

#[cfg(test)]
mod tests;
