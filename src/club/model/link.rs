//! Links to the board in the browser.

use super::{GameId, PlayerId, StudyId, TournamentId, Venue};

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LinkPurpose {
    Play(GameId),
    Study(StudyId),
    /// With `PuzzleFilter::number`.
    Puzzles(i64),
    Course,
    /// Its holder can only watch the game.
    Watch(GameId),
    /// Its holder can only watch the tournament.
    Tournament(TournamentId),
}

impl LinkPurpose {
    /// Whether its holder acts as the person who asked for it.
    pub fn is_personal(self) -> bool {
        !matches!(self, Self::Watch(_) | Self::Tournament(_))
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub player: PlayerId,
    pub purpose: LinkPurpose,
    /// Where it was asked for, with the person's language as the locale.
    pub venue: Venue,
    pub theme: String,
    /// Whether the settings of that place allowed another such game.
    pub may_rematch: bool,
}
