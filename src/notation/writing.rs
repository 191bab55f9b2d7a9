//! From games to files.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use super::draft::has_plain_start;
use super::formats::{list, piskvork, renlib, sgf};
use super::headers::name_from;
use super::{GameInfo, Record, RecordedResult};
use crate::game::{Color, Outcome, Position, Size};

/// A format that records are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Format {
    /// Text whose last line is the move list. It leaves out variations and comments.
    #[default]
    Moves,
    /// Smart Game Format, as `GM[4]`. It holds all of a record.
    Sgf,
    /// Piskvork's and Gomocup's format. It holds the main line, the names and the winner.
    Psq,
    /// A RenLib library, whose text is UTF-8. The rule and the players go in its first comment.
    RenLib,
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Moves, Self::Sgf, Self::Psq, Self::RenLib];

    /// How a file of this format ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Moves => "txt",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::RenLib => "lib",
        }
    }

    /// Says why this format cannot hold a game, if it cannot.
    pub fn check(self, game: &Position) -> Result<(), Unwritable> {
        match self {
            Self::Psq if !has_plain_start(game) => Err(Unwritable::Psq),
            Self::RenLib if !has_plain_start(game) || game.size() != Size::STANDARD => Err(Unwritable::RenLib),
            _ => Ok(()),
        }
    }

    pub(crate) fn of_file_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// "gomoku-Ann-Bo.sgf"
    pub(crate) fn file_name(self, info: &GameInfo) -> String {
        let name = |color: Color| {
            info.name(color).unwrap_or(color.into()).replace(|character: char| !character.is_alphanumeric(), "")
        };
        format!("gomoku-{}-{}.{}", name(Color::Black), name(Color::White), self.extension())
    }

    /// Writes a record to a file. The file is created only if the format can hold the record.
    pub(crate) fn save(self, record: &Record, create: impl FnOnce() -> io::Result<File>) -> io::Result<()> {
        // A large tree is streamed, so that its text is never in memory.
        if self == Self::Sgf {
            let mut file = BufWriter::new(create()?);
            write!(file, "{}", sgf::SgfText(record))?;
            return file.flush();
        }
        let bytes = write_record(record, self).map_err(io::Error::other)?;
        create()?.write_all(&bytes)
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
/// let record = String::from_utf8(write(&position, Format::Moves, players)?)?;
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

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// PSQ lists moves only.
    #[error("PSQ cannot hold set-up stones; use SGF or moves")]
    Psq,
    /// RenLib has one board, which starts empty.
    #[error("RenLib holds only games that start on an empty 15×15 board; use SGF")]
    RenLib,
}

/// Writes a game that [`read`](super::read) turns back into the same position.
pub fn write(position: &Position, format: Format, players: Players) -> Result<Vec<u8>, Unwritable> {
    write_record(&players.record(position), format)
}

/// Writes as much of a record as the format holds. Every format but RenLib is UTF-8 text.
pub fn write_record(record: &Record, format: Format) -> Result<Vec<u8>, Unwritable> {
    format.check(record.main_line())?;
    Ok(match format {
        Format::Moves => list::write(record).into(),
        Format::Sgf => sgf::SgfText(record).to_string().into(),
        Format::Psq => piskvork::write(record).into(),
        Format::RenLib => renlib::write(record),
    })
}
