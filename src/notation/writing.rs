//! From games to files.

use super::formats::{list, piskvork, renlib, sgf};
use super::headers::name_from;
use super::{GameInfo, Record, RecordedResult};
use crate::game::{Color, Outcome, Position};

/// A format that records are written in as text.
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

    /// The record of their game.
    pub(crate) fn record(self, position: &Position) -> Record {
        let mut record = Record::new(position.clone());
        record.info.black = name_from(self.black);
        record.info.white = name_from(self.white);
        record.info.result = self.outcome.or(position.outcome()).map(RecordedResult::from);
        record
    }
}

/// PSQ lists moves only, so it cannot hold stones that were set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("PSQ cannot hold set-up stones; use SGF or moves")]
#[non_exhaustive]
pub struct Unwritable;

/// RenLib has one board, which starts empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("RenLib holds only games that start on an empty 15×15 board; use SGF")]
#[non_exhaustive]
pub struct NotForRenLib;

/// Writes a record that [`read`](super::read) turns back into the same position.
pub fn write(position: &Position, format: Format, players: Players) -> Result<String, Unwritable> {
    write_record(&players.record(position), format)
}

/// SGF holds all of a record. A move list leaves out variations and comments, and PSQ all but the names and the winner too.
pub fn write_record(record: &Record, format: Format) -> Result<String, Unwritable> {
    match format {
        Format::Moves => Ok(list::write(record)),
        Format::Sgf => Ok(sgf::write(record)),
        Format::Psq => piskvork::write(record),
    }
}

/// Writes all of a record as a RenLib library, whose text is UTF-8. The rule and the players go in its first comment.
pub fn write_renlib(record: &Record) -> Result<Vec<u8>, NotForRenLib> {
    renlib::write(record)
}

/// Every format that files are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum FileFormat {
    #[default]
    Moves,
    Sgf,
    Psq,
    RenLib,
}

impl FileFormat {
    pub const ALL: [Self; 4] = [Self::Moves, Self::Sgf, Self::Psq, Self::RenLib];

    pub fn of_file_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// "gomoku-Ann-Bo.sgf"
    pub fn file_name(self, info: &GameInfo) -> String {
        let name = |color: Color| {
            info.name(color).unwrap_or(color.into()).replace(|character: char| !character.is_alphanumeric(), "")
        };
        format!("gomoku-{}-{}.{}", name(Color::Black), name(Color::White), self.extension())
    }

    fn extension(self) -> &'static str {
        self.as_text().map_or("lib", Format::extension)
    }

    pub fn write(self, record: &Record) -> Result<Vec<u8>, Box<dyn std::error::Error + Send + Sync>> {
        Ok(match self.as_text() {
            Some(format) => write_record(record, format)?.into_bytes(),
            None => write_renlib(record)?,
        })
    }

    fn as_text(self) -> Option<Format> {
        match self {
            Self::Moves => Some(Format::Moves),
            Self::Sgf => Some(Format::Sgf),
            Self::Psq => Some(Format::Psq),
            Self::RenLib => None,
        }
    }
}
