//! A tournament with its entrants and pairings. What is stored as JSON may gain cases, but never change.

use serde::{Deserialize, Serialize};

use super::{GameId, Person, PlayerId, RoleId, Series, Terms, TournamentId, Venue};
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentFormat {
    /// With no number of rounds, one is chosen at the start.
    Swiss {
        rounds: Option<u32>,
    },
    RoundRobin {
        is_double: bool,
    },
    Arena {
        minutes: u32,
    },
    Knockout {
        /// How many were there at the start, and 0 before it. They are the first entrants.
        players: usize,
    },
    Teams,
}

/// Who may join, and under which names they play. It is set once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryRules {
    pub min_rating: Option<u32>,
    pub max_rating: Option<u32>,
    /// With the name that it had then.
    pub role: Option<(RoleId, String)>,
    /// In a team match. A name that was not given is empty.
    pub teams: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// With no time to start at, it waits for its organiser.
    Open {
        starts_at: Option<Millis>,
        remind_at: Option<Millis>,
        expires_at: Millis,
    },
    /// Before a round.
    Break {
        until: Millis,
    },
    Round,
    Arena {
        until: Millis,
    },
    Finished,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum EntrantState {
    Playing,
    /// Only in an arena.
    Paused,
    /// By choice, or after a second no-show. They may join again.
    Left,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// None once they are forgotten.
    pub person: Option<Person>,
    pub state: EntrantState,
    /// 1, 2 or 3.
    pub trophy: Option<u32>,
    /// 0 or 1, in a team match.
    pub team: Option<usize>,
}

/// It names entrants by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: u32,
    pub board: u32,
    /// The one who opens.
    pub first: usize,
    /// None for a bye.
    pub second: Option<usize>,
    pub game: Option<GameId>,
    /// The first's and the second's, once there is a result.
    pub half_points: Option<[u32; 2]>,
    /// Whether it was not played, since whoever has no points did not turn up. That can be both.
    pub is_forfeit: bool,
}

/// Something that a tournament's channel is told once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Reminder {
        starts_at: Millis,
        players: Vec<PlayerId>,
    },
    TooFew {
        organiser: Option<PlayerId>,
    },
    Bye {
        player: PlayerId,
        round: u32,
    },
    /// After a first no-show, which in an arena pauses the player.
    Missed {
        player: PlayerId,
    },
    /// After a second no-show.
    Withdrawn {
        player: PlayerId,
    },
    Removed {
        by: PlayerId,
        player: PlayerId,
    },
    /// `half_points` are the player's.
    ResultSet {
        by: PlayerId,
        player: PlayerId,
        round: u32,
        half_points: u32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        both_lose: bool,
    },
    /// A Swiss has fewer rounds than it was to have, since its players cannot be paired for more.
    Shortened {
        from: u32,
        to: u32,
    },
    /// By nobody if it was never started.
    Cancelled {
        by: Option<PlayerId>,
    },
    /// The final standings are to be shown: at the end, and after each correction.
    Finished,
    /// Calls those who played to the final standings.
    Thanks {
        players: Vec<PlayerId>,
    },
    /// Tells those who had joined that it will not begin.
    CalledOff {
        players: Vec<PlayerId>,
    },
    /// One date of a series is left out: by this person, or else since the bot was offline at its time.
    Skipped {
        by: Option<PlayerId>,
    },
    /// A series ends, since too few have joined so many times in a row.
    SeriesStopped {
        organiser: Option<PlayerId>,
        times: u32,
    },
    /// The season's final table is to be shown.
    SeasonOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub venue: Venue,
    /// None once they are forgotten.
    pub organiser: Option<PlayerId>,
    /// Empty if it was given none.
    pub name: String,
    pub format: TournamentFormat,
    pub terms: Terms,
    pub entry: EntryRules,
    /// None unless it repeats.
    pub series: Option<Series>,
    /// Whether its front end may give each board a channel of its own.
    pub has_threads: bool,
    /// Whether a Swiss's tie-breaks treat unplayed rounds as FIDE's rules do. Some that ended long ago did not.
    pub counts_unplayed_rounds: bool,
    pub phase: Phase,
    pub version: i64,
    pub ended_at: Option<Millis>,
    /// From the start on, the strongest first, then late entries. None is ever taken out after that.
    pub entrants: Vec<Entrant>,
    /// Until it ends, a fingerprint of each player who was removed and then forgotten, so that they stay out.
    pub barred: Vec<u32>,
    /// Oldest first.
    pub pairings: Vec<Pairing>,
}

impl Entrant {
    pub fn player(&self) -> Option<PlayerId> {
        self.person.as_ref().map(|person| person.id)
    }

    pub fn is_playing(&self) -> bool {
        self.state == EntrantState::Playing
    }

    /// Whether they have neither left nor been removed.
    pub fn is_entered(&self) -> bool {
        matches!(self.state, EntrantState::Playing | EntrantState::Paused)
    }
}

impl Pairing {
    /// 0 if the entrant opens, 1 if they answer, and none if it is not theirs.
    pub fn side_of(&self, entrant: usize) -> Option<usize> {
        [Some(self.first), self.second].iter().position(|&side| side == Some(entrant))
    }

    pub fn is_running(&self) -> bool {
        self.half_points.is_none()
    }

    /// The entrants who lost it by forfeit.
    pub fn absentees(&self) -> impl Iterator<Item = usize> {
        let sides = [Some(self.first), self.second].into_iter().zip(self.half_points.into_iter().flatten());
        sides.filter_map(|(entrant, half_points)| entrant.filter(|_| self.is_forfeit && half_points == 0))
    }
}

impl Tournament {
    pub fn entrant_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player() == Some(player))
    }

    /// How many rounds have been paired.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn count_entered(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.is_entered()).count()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_forms_stay_as_they_are() {
        fn round_trip<T: Serialize + serde::de::DeserializeOwned>(forms: &str) {
            for form in forms.split_whitespace() {
                assert_eq!(serde_json::to_string(&serde_json::from_str::<T>(form).unwrap()).unwrap(), form);
            }
        }
        round_trip::<TournamentFormat>(
            r#"{"swiss":{"rounds":5}} {"round-robin":{"is_double":true}} {"arena":{"minutes":9}}
               {"knockout":{"players":6}} "teams""#,
        );
        round_trip::<Phase>(
            r#"{"open":{"starts_at":2,"remind_at":1,"expires_at":3}} {"break":{"until":1}} "round" {"arena":{"until":1}}
               "finished" "cancelled""#,
        );
        round_trip::<News>(
            r#"{"reminder":{"starts_at":1,"players":[5]}} {"too-few":{"organiser":5}} {"bye":{"player":5,"round":1}}
               {"missed":{"player":5}} {"withdrawn":{"player":5}} {"removed":{"by":4,"player":5}} {"cancelled":{"by":4}} "finished"
               {"result-set":{"by":4,"player":5,"round":1,"half_points":2}} {"shortened":{"from":5,"to":3}}
               {"thanks":{"players":[5]}} {"skipped":{"by":4}} {"series-stopped":{"organiser":4,"times":3}} "season-over"
               {"result-set":{"by":4,"player":5,"round":1,"half_points":0,"both_lose":true}}"#,
        );
    }
}
