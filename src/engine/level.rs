use std::fmt;
use std::str::FromStr;

/// An opponent: `1` to `8`, or `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(Option<u8>);

/// Text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be 1 to 8, or classic")]
#[non_exhaustive]
pub struct UnknownLevel;

pub(super) enum Style {
    Classic,
    Novice,
    Search(Effort),
}

/// How hard a level searches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub depth: i32,
    pub nodes: u64,
}

impl Level {
    /// The well-known one-ply score table.
    pub const CLASSIC: Self = Self(None);
    /// The strongest level.
    pub const STRONGEST: Self = Self(Some(8));

    /// Level 1 to 8.
    pub fn numbered(number: u8) -> Result<Self, UnknownLevel> {
        (1..=8).contains(&number).then_some(Self(Some(number))).ok_or(UnknownLevel)
    }

    /// The level's number; none for `classic`.
    pub fn number(self) -> Option<u8> {
        self.0
    }

    /// Levels 1 to 8, then `classic`.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=8).map(Some).chain([None]).map(Self)
    }

    pub(super) fn style(self) -> Style {
        let search = |depth, nodes| Style::Search(Effort { depth, nodes });
        match self.0 {
            None => Style::Classic,
            Some(1) => Style::Novice,
            Some(2) => search(1, 500),
            Some(3) => search(2, 2_000),
            Some(4) => search(4, 10_000),
            Some(5) => search(6, 40_000),
            Some(6) => search(8, 150_000),
            Some(7) => search(10, 500_000),
            Some(_) => search(40, u64::MAX),
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(Some(3))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(number) => number.fmt(f),
            None => f.write_str("classic"),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        Self::all().find(|level| level.to_string().eq_ignore_ascii_case(text.trim())).ok_or(UnknownLevel)
    }
}
