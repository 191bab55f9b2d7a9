//! A review that is being made, one short step at a time.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::assessment::assess;
use super::last_chance::Walk;
use super::{Assessment, Review, conclude};
use crate::game::Position;

/// About how much of the work the assessments are, in percent.
const ASSESSING: usize = 30;

/// It can be stored as JSON between two steps, which changes nothing in the review.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Draft {
    /// From the start of the game.
    assessments: Vec<Assessment>,
    walk: Walk,
}

impl Draft {
    /// Assesses a position, or searches a turn for the last chance, or else concludes. Nothing is said of the first
    /// `given` moves.
    pub fn step(mut self, game: &Position, given: usize) -> ControlFlow<Review, Self> {
        if self.assessments.len() <= game.moves().len() {
            self.assessments.push(assess(game, self.assessments.len()));
        } else if !self.walk.go_back(game, &self.assessments, given) {
            return ControlFlow::Break(conclude(game, &self.assessments, &self.walk, given));
        }
        ControlFlow::Continue(self)
    }

    /// It only rises, and stays under 100.
    pub fn percent(&self, game: &Position) -> usize {
        ASSESSING * self.assessments.len() / (game.moves().len() + 1) + (99 - ASSESSING) * self.walk.percent() / 100
    }
}
