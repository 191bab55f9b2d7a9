//! Finding puzzles in games that the engine plays against itself.

use std::collections::HashSet;
use std::time::Duration;

use super::puzzle::{Puzzle, SOLUTION_VISITS};
use super::{Danger, Win, after_pass};
use crate::engine::{Engine, Level, Limits};
use crate::game::{Move, Point, Position, Rule, Size};

const LENGTHS: std::ops::RangeInclusive<u8> = 2..=8;
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

/// A short search must see the win, by a score above this, before the costly search for its length.
const PREFILTER_NODES: u64 = 3000;
const WON_SCORE: i32 = 20_000;

/// Few enough stones to read on a phone.
const STONES: std::ops::RangeInclusive<usize> = 10..=60;

/// `each` puzzles for every rule and length, at most one from a game. `found` is called for each.
pub fn mine(each: usize, seed: u64, mut found: impl FnMut()) -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut engine = Engine::new();
    let mut keys = HashSet::new();
    let mut all = Vec::new();
    for rule in RULES {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        while puzzles.len() < each * LENGTHS.len() {
            let Some(game) = self_play(&mut engine, rule, &mut rng) else { continue };
            let count = |length| puzzles.iter().filter(|puzzle| puzzle.win_in == length).count();
            let positions = STONES.take_while(|&moves| moves < game.moves().len()).map(|moves| game.after(moves));
            let wanted = positions
                .filter_map(|position| sharp_puzzle(&mut engine, &position))
                .filter(|puzzle| count(puzzle.win_in) < each);
            if let Some(puzzle) =
                wanted.min_by_key(|puzzle| count(puzzle.win_in)).filter(|puzzle| keys.insert(puzzle.key()))
            {
                puzzles.push(puzzle);
                found();
            }
        }
        all.extend(puzzles);
    }
    all.sort_by_key(|puzzle| (puzzle.win_in, !puzzle.by_fours));
    all
}

pub fn total(each: usize) -> usize {
    each * LENGTHS.len() * RULES.len()
}

/// A game from a few random stones, at a level weak enough to make mistakes.
fn self_play(engine: &mut Engine, rule: Rule, rng: &mut fastrand::Rng) -> Option<Position> {
    let mut game = Position::new(rule, Size::STANDARD).ok()?;
    while game.moves().len() < 4 {
        game.play(Move::Place(Point::new(rng.u8(5..10), rng.u8(5..10)))).ok();
    }
    let level = Level::numbered(rng.u8(3..=5)).ok()?;
    while game.moves().len() <= *STONES.end()
        && let Some(choice) = engine.think(&game, level, Limits::default().with_seed(rng.u64(..)))
    {
        game.play(Move::Place(choice.point)).ok()?;
    }
    Some(game)
}

/// The opponent must threaten a win of their own, so that a wrong move really throws the game away;
/// but not a five, which would dictate the first move.
fn sharp_puzzle(engine: &mut Engine, position: &Position) -> Option<Puzzle> {
    let theirs = after_pass(position)?;
    if Danger::to_mover(position) == Some(Danger::Four) {
        return None;
    }
    let limits = Limits::default().with_nodes(PREFILTER_NODES).with_seed(0);
    let mut looks_won = |position| {
        engine.think(position, Level::STRONGEST, limits).is_some_and(|choice| choice.score > Some(WON_SCORE))
    };
    if !looks_won(position) || !looks_won(&theirs) {
        return None;
    }
    let puzzle = Puzzle::of(position, *LENGTHS.end(), SOLUTION_VISITS)?;
    // Confirms the win with the proof-number solver, which is a separate search.
    Win::find(position, Duration::MAX).map(|_| puzzle)
}
