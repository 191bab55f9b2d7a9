//! What can be said of a played move without judging its player.

use super::search_afresh;
use crate::game::{Color, Move, Position, Row};

/// How many of the engine's best moves a move is looked for among.
pub const RANKED_MOVES: usize = 3;

/// A count of nodes gives the same answer each time, on any machine.
const NODES: u64 = 30_000;

pub struct MoveFacts {
    /// From 0.
    pub index: usize,
    pub played: Move,
    pub color: Color,
    /// Whether it completed a four, or blocked one.
    pub was_forced: bool,
    /// From 1. None if it is not among the engine's best moves.
    pub rank: Option<usize>,
}

impl MoveFacts {
    /// None past the game's end.
    pub fn of(game: &Position, index: usize) -> Option<Self> {
        let (&played, before) = (game.moves().get(index)?, game.after(index));
        let (color, after) = (before.to_move(), game.after(index + 1));
        let threats = |position: &Position| {
            Vec::from_iter(position.rows(!color).into_iter().filter(Row::is_four).map(|row| (row.kind, row.stones)))
        };
        let has_blocked = threats(&before).iter().any(|four| !threats(&after).contains(four));
        let lines = search_afresh(&before, RANKED_MOVES, NODES).lines;
        Some(Self {
            index,
            played,
            color,
            was_forced: has_blocked || !after.winning_line().is_empty(),
            rank: lines.iter().position(|line| line.points.first().copied() == played.point()).map(|place| place + 1),
        })
    }
}
