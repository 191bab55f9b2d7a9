use std::fmt;

use crate::game::{IllegalMove, SetupError, Size};

/// How much of a stray word an error quotes.
const QUOTED_CHARS: usize = 20;

/// Why a record cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", place.map(|place| format!("{place}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct RecordError {
    /// Where, unless the fault is the whole record's.
    pub place: Option<Place>,
    /// What is wrong.
    pub problem: Problem,
}

/// A place in a record, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A line of the text.
    Line(usize),
    /// A move of the game.
    Move(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Move(number) => write!(f, "move {number}"),
        }
    }
}

/// What can be wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// Nothing is in it.
    #[error("the record is empty")]
    Empty,
    /// Over [`MAX_RECORD_BYTES`](super::MAX_RECORD_BYTES).
    #[error("the record is over 256 KB")]
    TooLarge,
    /// An SGF tree deeper than any game.
    #[error("the record is nested too deeply")]
    TooDeep,
    /// It stops before its format's ending.
    #[error("the record is cut off")]
    CutOff,
    /// An SGF tree that breaks the format's grammar.
    #[error("this is not well-formed SGF")]
    Malformed,
    /// Text that means nothing here, quoted in short.
    #[error("cannot read \"{0}\"")]
    Unreadable(String),
    /// A colour moves twice, or stones are set up in mid-game.
    #[error("a stone is placed out of turn")]
    OutOfTurn,
    /// The record names another size than the caller did.
    #[error("the record is for a {0} board")]
    OtherSize(Size),
    /// The board or its stones cannot be.
    #[error(transparent)]
    Setup(SetupError),
    /// A move breaks a rule.
    #[error(transparent)]
    Illegal(IllegalMove),
}

impl Problem {
    pub(super) fn unreadable(text: &str) -> Self {
        Self::Unreadable(quote(text))
    }

    pub(super) fn at(self, place: Place) -> RecordError {
        RecordError { place: Some(place), problem: self }
    }
}

impl From<Problem> for RecordError {
    fn from(problem: Problem) -> Self {
        Self { place: None, problem }
    }
}

/// Short, and with nothing that a terminal would obey.
pub(super) fn quote(text: &str) -> String {
    text.trim().chars().take(QUOTED_CHARS).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}
