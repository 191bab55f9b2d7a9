//! Challenges and seeks.

use super::{GameId, Person, PlayerId, SeekId, ShownRating, Terms, Venue};
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: GameId,
    pub venue: Venue,
    pub challenger: Person,
    /// None if anyone may accept.
    pub opponent: Option<PlayerId>,
    pub terms: Terms,
    pub rematch_of: Option<GameId>,
    pub state: ChallengeState,
    pub expires_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SeekState {
    Open,
    Matched,
    Withdrawn,
    Expired,
}

#[derive(Clone, Debug)]
pub struct Seek {
    pub id: SeekId,
    pub venue: Venue,
    pub person: Person,
    pub rating: ShownRating,
    /// Only a rematch has a colour.
    pub terms: Terms,
    /// Such a seek is matched only with that of the game's other player.
    pub rematch_of: Option<GameId>,
    pub state: SeekState,
    pub created_at: Millis,
    pub expires_at: Millis,
}
