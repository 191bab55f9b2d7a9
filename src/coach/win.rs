//! Proved wins.

use super::illustration::MOST_NUMBERED_STONES;
use super::point_names;
use crate::engine::{Attack, Budget, Solution, prove};
use crate::game::{Point, Position};

/// A proved win for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Win {
    /// Both sides' moves in turn, ending in a five.
    #[serde(with = "point_names::list")]
    pub line: Vec<Point>,
    pub by_fours: bool,
}

impl Win {
    /// For a line that someone is going to read.
    pub const TO_SHOW: Budget = Budget::of_visits(10_000).and_shortening(16_000);

    /// A win by fours is the plainer one, so it is preferred unless it is too long for a picture.
    pub fn find(position: &Position, budget: Budget) -> Option<Self> {
        Self::prove(position, None, budget)
    }

    /// The same, for a win that starts with this move.
    pub fn starting_at(position: &Position, first: Point, budget: Budget) -> Option<Self> {
        Self::prove(position, Some(first), budget)
    }

    fn prove(position: &Position, first: Option<Point>, budget: Budget) -> Option<Self> {
        let by = |attack| match prove(position, first, attack, budget) {
            Solution::Win(line) => Some(Self { line, by_fours: attack == Attack::Fours }),
            Solution::NoWin | Solution::Unknown => None,
        };
        match by(Attack::Fours) {
            Some(win) if win.line.len() <= MOST_NUMBERED_STONES => Some(win),
            by_fours => by_fours.into_iter().chain(by(Attack::Threats)).min_by_key(|win| win.line.len()),
        }
    }

    /// How many moves the winner plays.
    pub fn moves(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }
}
