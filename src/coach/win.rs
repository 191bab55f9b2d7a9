//! Proved wins.

use std::time::Duration;

use super::illustration::MOST_NUMBERED_STONES;
use crate::engine::{Attack, Budget, Solution, prove};
use crate::game::{Move, Point, Position};

/// A proved win for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Win {
    /// Both sides' moves in turn, ending in a five.
    pub line: Vec<Point>,
    pub by_fours: bool,
    /// Whether it needs a move that is neither a four nor a three.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quiet: bool,
}

impl Win {
    /// For a line that someone is going to read.
    pub const TO_SHOW: Budget = Budget::of_visits(10_000).and_shortening(16_000);

    /// A win by fours is the plainer one, so it is preferred unless it is too long for a picture.
    pub fn find(position: &Position, budget: Budget) -> Option<Self> {
        Self::prove(position, None, budget)
    }

    /// Looks for a forced win that starts with this move.
    pub fn starting_at(position: &Position, first: Point, budget: Budget) -> Option<Self> {
        Self::prove(position, Some(first), budget)
    }

    /// A win by threes and fours if there is one, and else one with quiet moves. Where there is neither,
    /// this spends the whole budget.
    pub fn by_any_moves(position: &Position, first: Option<Point>, budget: Budget) -> Option<Self> {
        Self::prove(position, first, budget).or_else(|| Self::by(Attack::Any, position, first, budget))
    }

    /// Looks for any win, for about so long.
    pub fn within(position: &Position, time: Duration) -> Option<Self> {
        Self::by_any_moves(position, None, Budget::of_time(time).and_shortening(16_000))
    }

    fn by(attack: Attack, position: &Position, first: Option<Point>, budget: Budget) -> Option<Self> {
        let Solution::Win(line) = prove(position, first, attack, budget) else { return None };
        let is_quiet = attack == Attack::Any && quiet_move_in(position, &line).is_some();
        Some(Self { line, by_fours: attack == Attack::Fours, is_quiet })
    }

    fn prove(position: &Position, first: Option<Point>, budget: Budget) -> Option<Self> {
        let by = |attack| Self::by(attack, position, first, budget);
        match by(Attack::Fours) {
            Some(win) if win.line.len() <= MOST_NUMBERED_STONES => Some(win),
            by_fours => by_fours.into_iter().chain(by(Attack::Threats)).min_by_key(|win| win.line.len()),
        }
    }

    /// How many moves the winner plays.
    pub fn moves(&self) -> u8 {
        moves_in(&self.line)
    }
}

/// How many of a winning line's moves are the winner's.
pub(super) fn moves_in(line: &[Point]) -> u8 {
    line.len().div_ceil(2) as u8
}

/// The first move of an attack that leaves no four or open three to answer.
pub fn quiet_move_in(start: &Position, line: &[Point]) -> Option<Point> {
    let mut position = start.clone();
    line.iter().copied().find(|&point| {
        position.play(Move::Place(point)).is_ok()
            && position.outcome().is_none()
            && position.to_move() != start.to_move()
            && position.rows(start.to_move()).is_empty()
    })
}
