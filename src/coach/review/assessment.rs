//! What a review finds in one position.

use serde::{Deserialize, Serialize};

use crate::coach::{PROMISING_SCORE, WINNING_SCORE, Win, chance_of, search_afresh};
use crate::engine::Budget;
use crate::game::{Color, Point, Position};

/// For a whole game's searches, and the most for one position.
const NODES_IN_ALL: u64 = 2_000_000;
const MOST_NODES: u64 = 60_000;

/// A proof may visit one position for every so many nodes of the search.
const NODES_A_VISIT: u64 = 12;

/// A review that is under way stores these as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assessment {
    /// The mover's, in percent.
    pub(super) chance: i32,
    pub(super) best: Option<Point>,
    pub(super) win: Option<Win>,
}

impl Assessment {
    pub(super) fn black_chance(&self, position: &Position) -> u8 {
        (if position.to_move() == Color::Black { self.chance } else { 100 - self.chance }) as u8
    }
}

/// Of the position after so many of the game's moves.
pub fn assess(game: &Position, moves: usize) -> Assessment {
    let position = game.after(moves);
    if let Some(outcome) = position.outcome() {
        let chance = outcome.winner().map_or(50, |winner| 100 * i32::from(winner == position.to_move()));
        return Assessment { chance, best: None, win: None };
    }
    let nodes = (NODES_IN_ALL / (game.moves().len() as u64 + 1)).min(MOST_NODES);
    let line = search_afresh(&position, 1, nodes).lines.pop();
    let score = line.as_ref().map_or(0, |line| line.score);
    let visits = nodes / NODES_A_VISIT;
    let budget = Budget::of_visits(visits).and_shortening(visits / 4);
    let win = match score {
        ..PROMISING_SCORE => None,
        PROMISING_SCORE..WINNING_SCORE => Win::find(&position, budget),
        _ => Win::by_any_moves(&position, None, budget),
    };
    Assessment {
        chance: if win.is_some() { 100 } else { chance_of(score).into() },
        best: line.and_then(|line| line.points.first().copied()),
        win,
    }
}

/// The position after the forced block of a four was searched deeper, so its chance holds before the block too.
pub(super) fn with_forced_blocks_rescored(game: &Position, assessments: &[Assessment]) -> Vec<Assessment> {
    let mut assessments = assessments.to_vec();
    for (moves, played) in game.moves().iter().enumerate().rev() {
        let position = game.after(moves);
        if let Some([assessment, next]) = assessments.get_mut(moves..moves + 2)
            && assessment.win.is_none()
            && assessment.best == played.point()
            && !position.winning_points(!position.to_move()).is_empty()
        {
            assessment.chance = (100 - next.chance).clamp(1, 99);
        }
    }
    assessments
}
