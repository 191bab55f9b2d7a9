//! Games of the engine against itself, with the score that it gave each move.

use serde::{Deserialize, Serialize};

use crate::engine::{Engine, Level, Limits};
use crate::game::{Color, Move, Outcome, Point, Position, Rule, Size};
use crate::lab::{openings, progress_bar};

/// Games go round these. Renju has weights of its own, and so gets more games.
const BOARDS: [(Rule, u8); 10] = [
    (Rule::Freestyle, 15),
    (Rule::Renju, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 20),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Freestyle, 15),
    (Rule::Renju, 15),
    (Rule::Caro, 13),
];

/// Lopsided openings teach too, as long as the game is not over before it starts.
const OPENING_SIEVE: (u64, i32) = (500, 300);

/// A game this long is taken for a draw.
const MOST_MOVES: usize = 110;

/// One game, as a line of JSON.
#[derive(Serialize, Deserialize)]
pub struct Lesson {
    rule: String,
    side: u8,
    /// Each move's column, row and score. The opening's moves have no score.
    moves: Vec<(u8, u8, Option<i32>)>,
    /// From 0 to 1.
    black_scored: f32,
}

impl Lesson {
    /// Calls `learn` with each position that was searched, its move, its score and the mover's result.
    pub(super) fn replay(&self, mut learn: impl FnMut(&Position, Point, i32, f32)) -> anyhow::Result<()> {
        let mut position = Position::new(self.rule.parse()?, Size::new(self.side, self.side)?)?;
        for &(column, row, score) in &self.moves {
            let result = if position.to_move() == Color::Black { self.black_scored } else { 1.0 - self.black_scored };
            score.into_iter().for_each(|score| learn(&position, Point::new(column, row), score, result));
            position.play(Move::Place(Point::new(column, row)))?;
        }
        Ok(())
    }
}

pub fn self_play(games: usize, nodes: u64, seed: u64) -> impl Iterator<Item = anyhow::Result<Lesson>> {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(seed), Engine::with_memory(1 << 20));
    progress_bar(games).wrap_iter(BOARDS.into_iter().cycle().take(games)).map(move |(rule, side)| {
        let empty = Position::new(rule, Size::new(side, side)?)?;
        let mut position = loop {
            let opening = openings::scattered(&empty, &mut rng);
            if openings::is_within(&mut engine, &opening, OPENING_SIEVE) {
                break opening;
            }
        };
        let opening = position.moves().iter().filter_map(|next| next.point());
        let mut moves: Vec<_> = opening.map(|point| (point.column(), point.row(), None)).collect();
        let limits = Limits { nodes: Some(nodes), seed: Some(rng.u64(..)), ..Limits::default() };
        while let Some(choice) = engine.think(&position, Level::STRONGEST, limits).filter(|_| moves.len() < MOST_MOVES)
        {
            moves.push((choice.point.column(), choice.point.row(), choice.score));
            position.play(Move::Place(choice.point))?;
        }
        let black_scored =
            position.outcome().and_then(Outcome::winner).map_or(0.5, |color| f32::from(color == Color::Black));
        Ok(Lesson { rule: rule.to_string(), side, moves, black_scored })
    })
}
