//! Timing analyses and reviews.

use std::time::{Duration, Instant};

use super::analysis::{USUAL_LINES, USUAL_TIME, analyse};
use super::review;
use crate::engine::{Engine, Level, Limits};
use crate::game::{Move, Position};

/// The games to review are played on from the positions, by this level against itself.
const PLAYING_LEVEL: u8 = 5;

/// What was measured on one position.
pub struct Timing {
    pub one_line_depth: u32,
    pub usual_lines_depth: u32,
    pub analysis: Duration,
    /// Of the game that was played on from it.
    pub moves: usize,
    pub review: Duration,
}

pub fn run(position: &Position) -> Timing {
    Engine::prepare(position);
    let analyse = |lines| {
        let started = Instant::now();
        (analyse(&mut Engine::new(), position, lines, USUAL_TIME, None).depth, started.elapsed())
    };
    let (one_line_depth, _) = analyse(1);
    let (usual_lines_depth, analysis) = analyse(USUAL_LINES);
    let game = played_out(position.clone());
    let started = Instant::now();
    review::of(&game, |_| ());
    Timing { one_line_depth, usual_lines_depth, analysis, moves: game.moves().len(), review: started.elapsed() }
}

fn played_out(mut game: Position) -> Position {
    let mut engine = Engine::new();
    let level = Level::numbered(PLAYING_LEVEL).unwrap_or_default();
    while let Some(choice) = engine.think(&game, level, Limits::default().with_seed(game.moves().len() as u64))
        && game.play(Move::Place(choice.point)).is_ok()
    {}
    game
}
