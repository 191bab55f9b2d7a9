//! The walk back from the end of a lost game to the loser's last chance: the latest move at which another would
//! have held.

use serde::{Deserialize, Serialize};

use super::rescue::Rescue;
use super::{Assessment, Moment};
use crate::coach::{Win, chance_of};
use crate::engine::{Budget, FORCED_SCORE};
use crate::game::{Color, Position};

/// For all the turns together. What is left goes to the review's other moments.
const NODES: u64 = 8_500_000;

/// In percent. With a better chance at the end, a game was given up or left off, but not lost on the board.
const LOST_CHANCE: u8 = 5;

/// For the win that the mistake allowed.
const PROOF: Budget = Budget::of_visits(80_000).and_shortening(5000);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Walk {
    /// The loser's turns that have been searched, the latest first, each with the number of moves before it.
    turns: Vec<(usize, Rescue)>,
    spent_nodes: u64,
}

impl Walk {
    /// Searches one more turn. False if there is none left to search. Nothing is said of the first `given` moves.
    pub fn go_back(&mut self, game: &Position, assessments: &[Assessment], given: usize) -> bool {
        let Some(moves) = self.next_turn(game, assessments).filter(|&moves| moves >= given) else { return false };
        // Every later turn was lost, so the move that was played is no rescue, however good it looks.
        let played = game.moves()[moves].point();
        let winning = assessments[moves].win.as_ref().and_then(|win| win.line.first().copied());
        let mut nodes_left = self.nodes_left();
        let rescue = match winning.filter(|&point| Some(point) != played) {
            Some(point) => Some(Rescue { point: Some(point), score: FORCED_SCORE, is_sure: true }),
            None => Rescue::find(&game.after(moves), played, &mut nodes_left),
        };
        self.spent_nodes = NODES - nodes_left;
        self.turns.extend(rescue.map(|rescue| (moves, rescue)));
        rescue.is_some()
    }

    fn next_turn(&self, game: &Position, assessments: &[Assessment]) -> Option<usize> {
        if let Some((moves, rescue)) = self.turns.last() {
            return moves.checked_sub(2).filter(|_| rescue.point.is_none());
        }
        let black_chance = assessments.last()?.black_chance(game);
        let loser = if black_chance < 50 { Color::Black } else { Color::White };
        let last_turn = game.moves().len().checked_sub(if game.to_move() == loser { 2 } else { 1 });
        last_turn.filter(|_| black_chance.min(100 - black_chance) <= LOST_CHANCE)
    }

    pub fn nodes_left(&self) -> u64 {
        NODES.saturating_sub(self.spent_nodes)
    }

    /// How much of its budget it has spent.
    pub fn percent(&self) -> usize {
        (100 * self.spent_nodes / NODES) as usize
    }

    /// Whether the loser's move after so many others was searched, and no other would have held.
    pub fn was_too_late(&self, moves: usize) -> bool {
        self.turns.iter().any(|&(turn, rescue)| turn == moves && rescue.is_lost())
    }

    /// Whether the loser's first move already came too late.
    pub fn was_lost_from(&self, given: usize) -> bool {
        self.turns.last().is_some_and(|(moves, rescue)| *moves < given + 2 && rescue.is_lost())
    }

    /// Corrects the chances by its deeper searches.
    pub fn rescore(&self, assessments: &mut [Assessment]) {
        for &(moves, rescue) in &self.turns {
            let chance = i32::from(chance_of(rescue.score));
            let mut set = |moves: usize, chance| {
                if let Some(unproved) = assessments.get_mut(moves).filter(|each| each.win.is_none()) {
                    unproved.chance = chance;
                }
            };
            set(moves, chance);
            if let Some(before) = moves.checked_sub(1).filter(|_| rescue.point.is_none()) {
                set(before, 100 - chance);
            }
        }
    }

    /// None if it found no last chance.
    pub fn moment(&self, game: &Position, assessments: &[Assessment]) -> Option<Moment> {
        let &(moves, rescue) = self.turns.last()?;
        let better = rescue.point?;
        let own_win = assessments[moves].win.as_ref().filter(|win| win.line.first() == Some(&better));
        let allowed = || {
            let win = assessments[moves + 1].win.clone();
            Some(Moment::allowed(
                game,
                moves,
                better,
                &win.or_else(|| Win::by_any_moves(&game.after(moves + 1), None, PROOF))?,
            ))
        };
        let moment = own_win.and_then(|win| Moment::missed(game, moves, win)).or_else(allowed);
        Some(Moment { is_last_chance: true, ..moment.unwrap_or(Moment::slipped(moves, better)) })
    }
}
