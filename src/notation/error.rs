use std::fmt;

use crate::game::{IllegalMove, SetupError, Size, is_unsafe};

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
    #[error("the record is over 8 MB")]
    TooLarge,
    /// One game, in a format without variations, is longer than any can be.
    #[error("the game is over 256 KB, which only SGF and RenLib may be")]
    TooLong,
    /// It is in none of the formats that are read.
    #[error(
        "this is no record that can be read; those are move lists such as \"h8 i9\", links from Gomocalc, Renju Portal, Renju Note, Renju Tool and mintaka, and SGF, RenLib, PSQ, REC, POS, SAV, PlayOK and C5 files"
    )]
    UnknownFormat,
    /// A link that names a game on a site, and does not hold its moves.
    #[error("the link holds only a game's number, and not its moves; save the game on that site, and give the file")]
    OnlyGameNumber,
    /// Another game was asked for than the so many that the file holds.
    #[error("there is no such game: the number of games is {0}")]
    NoSuchGame(usize),
    /// So many lines of moves, which could be one game, or one game each.
    #[error(
        "these {0} lines could be one game or {0} games; put one game's moves on one line, or choose a game by its number"
    )]
    OneGameOrSeveral(usize),
    /// A binary file has a point that is on no board.
    #[error("the file is damaged")]
    Damaged,
    /// A tree deeper than any game.
    #[error("the record is nested too deeply")]
    TooDeep,
    /// It stops before its format's ending.
    #[error("the record is cut off")]
    CutOff,
    /// An SGF tree that breaks the format's grammar.
    #[error("this is not well-formed SGF")]
    Malformed,
    /// A drawing whose rows differ in length, or that does not fit the board.
    #[error("the diagram's rows must be equally long, and fit the board")]
    UnevenDiagram,
    /// Text that means nothing here, quoted in short.
    #[error("cannot read \"{0}\"")]
    Unreadable(String),
    /// The record names a rule that is not known here, quoted in short. The caller can give the rule.
    #[error("the record's rule, \"{0}\", is unknown; choose freestyle, standard, renju or caro")]
    UnknownRule(String),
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
    text.trim().chars().take(QUOTED_CHARS).map(|c| if is_unsafe(c) { '\u{fffd}' } else { c }).collect()
}
