//! Attempts at puzzles, runs of puzzles, and imported records.

use super::{GroupId, PlayerId, Rating, UploadId};
use crate::game::{Millis, Position};
use crate::notation::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AttemptState {
    /// One of the person's own, which they have yet to see.
    Waiting,
    Open,
    Solved,
    /// The last two moves are a wrong one and the reply that refutes it.
    Failed,
    GivenUp,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub player: PlayerId,
    /// The puzzle's key.
    pub puzzle: i64,
    pub position: Position,
    /// How many of the position's moves came with the puzzle.
    pub given: usize,
    pub win_in: u8,
    pub by_fours: bool,
    /// The theme's name.
    pub theme: String,
    /// How many more of the person's moves the win takes.
    pub moves_left: u8,
    /// False after a hint, and once it has been rated.
    pub is_rated: bool,
    /// Whether its rule, and its theme, were asked for.
    pub keeps_rule: bool,
    pub keeps_theme: bool,
    /// Whether it is a win that the person missed in a game.
    pub is_own: bool,
    /// Whether it has been opened again after a miss.
    pub was_missed: bool,
    pub state: AttemptState,
    pub version: i64,
}

impl Attempt {
    /// Whether turning to another puzzle counts as a miss. Otherwise a hard puzzle could be dropped for free.
    pub fn is_missed_if_left(&self) -> bool {
        self.state == AttemptState::Open && self.is_rated && self.position.moves().len() > self.given
    }

    /// Whether it was missed, and has not been solved since.
    pub fn is_missed(&self) -> bool {
        match self.state {
            AttemptState::Failed | AttemptState::GivenUp => true,
            AttemptState::Open => self.was_missed,
            AttemptState::Waiting | AttemptState::Solved => false,
        }
    }

    /// Back at its start after a miss, and unrated.
    pub fn again(self) -> Self {
        let position = self.position.after(self.given);
        Self { position, moves_left: self.win_in, is_rated: false, was_missed: true, ..self }
    }

    /// If it is over and was not solved, the last position in which there was still a solution.
    pub fn last_chance(&self) -> Option<Position> {
        match self.state {
            AttemptState::Failed => Some(self.position.after(self.position.moves().len().saturating_sub(2))),
            AttemptState::GivenUp => Some(self.position.clone()),
            _ => None,
        }
    }
}

/// A person's record with puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub rating: Rating,
    pub streak: i64,
    pub best_streak: i64,
    pub searched_until: Millis,
    /// The rest of the rated puzzles were missed.
    pub solved: i64,
}

/// Puzzles against the clock.
#[derive(Clone, Debug)]
pub struct Run {
    pub player: PlayerId,
    /// Whose leaderboard it counts in.
    pub group: GroupId,
    pub ends_at: Millis,
    pub solved: i64,
    pub misses: i64,
    /// The puzzles' keys. The last is the one in hand.
    pub dealt: Vec<i64>,
    pub position: Position,
    pub moves_left: u8,
    /// It goes on rising from one run to the next.
    pub version: i64,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub record: Record,
    /// If its file held several games.
    pub upload: Option<UploadId>,
    /// In its file, from 1.
    pub number: usize,
}

/// A file of several games, or a part of one.
#[derive(Clone, Debug)]
pub struct Upload {
    /// How many the file holds.
    pub games: usize,
    /// Those that can be read and are kept, each with its number.
    pub records: Vec<(usize, Record)>,
}
