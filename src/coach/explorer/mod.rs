//! What was played from a position. A position is the same in any order of moves, and however the board is turned or
//! mirrored. Each rule and size is apart.

pub mod index;
mod line;
mod symmetry;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::game::{Color, Move, Point, Position, Size};
use symmetry::Symmetry;

pub use line::{GameLine, Score};

const SIDE: usize = Size::MAX as usize;

/// Adds up the games that reached one position.
#[derive(Clone)]
pub struct Explorer {
    position: Position,
    stones: usize,
    /// For each colour, row and column: a bit for each symmetry that takes such a stone to one of the position's.
    fits: Box<[[[u8; SIDE]; SIDE]; 2]>,
    /// The symmetries that leave the position as it is. They make several points the same move.
    own_symmetries: Vec<Symmetry>,
    total: Score,
    /// Each with its usual form.
    moves: Vec<(Move, PlayedMove)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    pub next: Move,
    pub score: Score,
}

/// Where a game had the position.
pub struct Reached {
    /// How many of the game's moves led there.
    pub moves: usize,
    /// As it would be played on the position's own board. None if the game ended there.
    pub next: Option<Move>,
}

impl Explorer {
    pub fn new(position: &Position) -> Self {
        let (board, size) = (position.board(), position.size());
        let mut fits = Box::new([[[0; SIDE]; SIDE]; 2]);
        for symmetry in Symmetry::all(size) {
            for (stone, color) in board.stones() {
                let point = symmetry.undo(stone, size);
                fits[color as usize][usize::from(point.row())][usize::from(point.column())] |= symmetry.bit();
            }
        }
        let keeps_stones = |symmetry: &Symmetry| {
            board.stones().all(|(stone, color)| board.get(symmetry.apply(stone, size)) == Some(color))
        };
        Self {
            position: position.clone(),
            stones: board.stones().count(),
            fits,
            own_symmetries: Symmetry::all(size).filter(keeps_stones).collect(),
            total: Score::default(),
            moves: Vec::new(),
        }
    }

    /// None if the game never had the position.
    pub fn find_in(&self, line: GameLine) -> Option<Reached> {
        let size = self.position.size();
        line.board().filter(|&board| board == (self.position.rule(), size))?;
        let (mut symmetries, mut stones) = (u8::MAX, 0);
        let set_up_turns = line.set_up_turns();
        let mut turns = line.turns();
        for (played, color) in Color::BOTH.into_iter().cycle().enumerate() {
            let next = turns.next();
            if stones == self.stones && color == self.position.to_move() && played >= set_up_turns {
                let symmetry = Symmetry::all(size).find(|symmetry| symmetries & symmetry.bit() != 0)?;
                let next = next.map(|next| next.point().map_or(next, |point| Move::Place(symmetry.apply(point, size))));
                return Some(Reached { moves: played - set_up_turns, next });
            } else if let Move::Place(point) = next? {
                symmetries &=
                    self.fits[color as usize].get(usize::from(point.row()))?.get(usize::from(point.column()))?;
                stones += 1;
            }
            if symmetries == 0 {
                break;
            }
        }
        None
    }

    /// Counts a game, if it had the position. Tells whether it had.
    pub fn add_game(&mut self, line: GameLine) -> bool {
        self.find_in(line).map(|reached| self.add(reached.next, line.score())).is_some()
    }

    /// Counts games that went on with a move, or that ended here. Of points that are the same move, the first one that
    /// is given names it.
    pub fn add(&mut self, next: Option<Move>, score: Score) {
        self.total += score;
        let Some(next) = next else { return };
        let usual = self.usual_form(next);
        match self.moves.iter_mut().find(|(known, _)| *known == usual) {
            Some((_, played)) => played.score += score,
            None => self.moves.push((usual, PlayedMove { next, score })),
        }
    }

    /// Adds the games that another has counted for the same position.
    pub fn merge(&mut self, other: &Self) {
        let total = self.total;
        other.moves.iter().for_each(|(_, played)| self.add(Some(played.next), played.score));
        self.total = total;
        self.total += other.total;
    }

    /// Of all the games that had the position.
    pub fn total(&self) -> Score {
        self.total
    }

    /// The most played first.
    pub fn moves(&self) -> Vec<PlayedMove> {
        let mut moves =
            Vec::from_iter(self.moves.iter().map(|&(_, played)| played).filter(|played| played.score.games > 0));
        moves.sort_by_key(|played| Reverse(played.score.games));
        moves
    }

    /// Of the points that are the same move, the highest and then the rightmost, as books have it.
    fn usual_form(&self, next: Move) -> Move {
        let Move::Place(point) = next else { return next };
        let images = self.own_symmetries.iter().map(|symmetry| symmetry.apply(point, self.position.size()));
        Move::Place(images.max_by_key(|image: &Point| (image.row(), image.column())).unwrap_or(point))
    }
}
