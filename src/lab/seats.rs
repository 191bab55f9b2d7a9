//! Whether an opening is fair to both seats, by the engine playing itself.

use super::{Score, progress_bar};
use crate::engine::{Engine, Level, Limits};
use crate::game::{Action, Game, Move, Seat};

/// A game that is this long counts as a draw.
const LONGEST_GAME: usize = 120;

/// An opening's step gets as many nodes as this many moves, since it weighs many positions.
const MOVES_PER_STEP: u64 = 10;

/// The first seat's results over this many pairs of games from `start`.
pub fn play(start: &Game, pairs: usize, nodes: u64, seed: u64) -> Score {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut score = Score::default();
    for _ in progress_bar(pairs, "pairs of games").wrap_iter(0..pairs) {
        score.add_pair([(); 2].map(|()| half_points(start.clone(), nodes, &mut rng)));
    }
    score
}

fn half_points(mut game: Game, nodes: u64, rng: &mut fastrand::Rng) -> usize {
    // One for each seat, so that they share no transposition table.
    let mut engines = [Engine::new(), Engine::new()];
    while let Some(seat) = game.to_move().filter(|_| game.position().moves().len() < LONGEST_GAME) {
        let engine = &mut engines[seat as usize];
        let limits = Limits::default().with_nodes(nodes).with_seed(rng.u64(..));
        let actions = match game.task() {
            Some(_) => engine.open(&game, limits.with_nodes(nodes * MOVES_PER_STEP)),
            None => {
                let choice = engine.think(game.position(), Level::STRONGEST, limits);
                choice.map(|choice| Action::Play(Move::Place(choice.point))).into_iter().collect()
            }
        };
        if actions.is_empty() || actions.into_iter().any(|action| game.apply(seat, action, 0).is_err()) {
            game.apply(seat, Action::Resign, 0).ok();
        }
    }
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == game.color_of(Seat::First) => 2,
        Some(_) => 0,
        None => 1,
    }
}
