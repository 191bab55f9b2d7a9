use std::fmt;
use std::str::FromStr;

/// An opponent: `0` to `8`, or `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(Option<u8>);

/// Text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be 0 to 8, or classic")]
#[non_exhaustive]
pub struct UnknownLevel;

pub(super) enum Style {
    Classic,
    Child,
    Novice,
    Search(Effort),
}

/// How hard a level searches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// None for the level that is limited by time.
    pub nodes: Option<u64>,
    /// The largest random bonus for a root move, and so the most score that the level gives up for variety.
    pub root_noise: i32,
    pub sees_fours: bool,
    /// How often, in percent, it ignores the opponent's quiet three and attacks instead.
    pub overlook_percent: u8,
    /// How often, in percent, it builds on its own rows without a search when nothing must be answered.
    pub careless_percent: u8,
}

impl Effort {
    pub fn is_careless(&self, rng: &mut fastrand::Rng) -> bool {
        // A level that never is draws no number, and so keeps its moves for a seed.
        self.careless_percent > 0 && rng.u8(..100) < self.careless_percent
    }
}

impl Level {
    /// The well-known one-ply score table.
    pub const CLASSIC: Self = Self(None);
    /// The strongest level.
    pub const STRONGEST: Self = Self(Some(8));

    /// Level 0 to 8.
    pub fn numbered(number: u8) -> Result<Self, UnknownLevel> {
        if number <= 8 { Ok(Self(Some(number))) } else { Err(UnknownLevel) }
    }

    /// The level's number; none for `classic`.
    pub fn number(self) -> Option<u8> {
        self.0
    }

    /// Levels 0 to 8, then `classic`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=8).map(Some).chain([None]).map(Self)
    }

    pub(super) fn style(self) -> Style {
        let search = |nodes, root_noise, sees_fours, overlook_percent, careless_percent| {
            Style::Search(Effort { nodes, root_noise, sees_fours, overlook_percent, careless_percent })
        };

        match self.0 {
            None => Style::Classic,
            Some(0) => Style::Child,
            Some(1) => Style::Novice,
            Some(2) => search(Some(100), 1200, false, 15, 48),
            Some(3) => search(Some(130), 380, false, 10, 0),
            Some(4) => search(Some(330), 160, true, 7, 0),
            Some(5) => search(Some(1_200), 75, true, 2, 0),
            Some(6) => search(Some(4_300), 50, true, 0, 0),
            Some(7) => search(Some(34_000), 30, true, 0, 0),
            Some(_) => search(None, 6, true, 0, 0),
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
