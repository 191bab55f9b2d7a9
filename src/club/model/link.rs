//! Links to the board in the browser.

use super::{GameId, Person, StudyId, TournamentId, Venue};
use crate::game::Millis;

pub const LINK_DAYS: i64 = 14;

/// What a link opens first. From there, a player can go to anything of their own in that server or chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LinkPurpose {
    Home,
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
    /// A tournament's results stay until its organiser ends the link, and so get a thousand years.
    pub fn lifetime(self) -> Millis {
        86_400_000 * if let Self::Tournament(_) = self { 365_000 } else { LINK_DAYS }
    }

    /// Whether its holder acts as the person who asked for it.
    pub fn is_personal(self) -> bool {
        !matches!(self, Self::Watch(_) | Self::Tournament(_))
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub person: Person,
    pub purpose: LinkPurpose,
    /// Where it was asked for, with the person's language as the locale.
    pub venue: Venue,
    pub theme: String,
    pub issued_at: Millis,
}
