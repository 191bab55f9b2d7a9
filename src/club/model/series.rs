//! A tournament that repeats. It is stored as JSON, so keys are never renamed.

use serde::{Deserialize, Serialize};

use super::{TournamentFormat, TournamentId};
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Repeat {
    Daily,
    Weekly,
    /// On the same weekday, in the same week of the month.
    Monthly,
}

/// A series' rules, and where one of its tournaments stands in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// That of its first tournament.
    pub id: TournamentId,
    /// As it was announced. A tournament's own changes with its players.
    pub format: TournamentFormat,
    pub every: Repeat,
    /// Such as `Asia/Tokyo`.
    pub zone: String,
    /// Each tournament starts at this one's local time.
    pub first_start: Millis,
    /// How many finished tournaments make a season.
    pub season_length: u32,
    /// How many of a player's results count in a season.
    pub counted_results: u32,
    /// The start that this tournament was announced with.
    pub start: Millis,
    /// From 1.
    pub season: u32,
    /// In its season, from 1. One that was cancelled passes its number on.
    pub number: u32,
    /// How many in a row before it had too few players to start.
    pub empty_before: u32,
    /// The last one before it that was played to its end.
    pub last_played: Option<TournamentId>,
}

impl Series {
    pub fn ends_season(&self) -> bool {
        self.number >= self.season_length
    }
}
