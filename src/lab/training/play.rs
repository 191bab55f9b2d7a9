//! One game between two engine configurations, from a random opening. Its seed decides all of it.

use anyhow::Result;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::record::GameRecord;
use crate::engine::{Engine, EngineConfig, Level, Limits};
use crate::game::{Color, Move, Outcome, Point, Position, Rule, Size};
use crate::lab::openings;

/// Games cycle through these. Renju's two colours play differently, and so it gets the most.
const BOARD_ROTATION: [(Rule, u8, u8); 16] = [
    (Rule::Freestyle, 15, 15),
    (Rule::Renju, 15, 15),
    (Rule::Standard, 15, 15),
    (Rule::Renju, 15, 15),
    (Rule::Freestyle, 20, 20),
    (Rule::Standard, 15, 15),
    (Rule::Renju, 15, 15),
    (Rule::Caro, 15, 15),
    (Rule::Freestyle, 15, 15),
    (Rule::Renju, 15, 15),
    (Rule::Standard, 18, 17),
    (Rule::Freestyle, 10, 9),
    (Rule::Renju, 15, 15),
    (Rule::Standard, 12, 12),
    (Rule::Freestyle, 15, 15),
    (Rule::Renju, 15, 15),
];

/// One board for every game, or else each of the usual ones in turn.
#[derive(Clone, Debug, Default)]
pub struct Boards(pub Option<Position>);

/// A game this long is taken for a draw.
const MAX_MOVES: usize = 110;

/// The transposition table is sized by a move's node limit.
const TABLE_BYTES_PER_NODE: u64 = 64;

/// An opening for a match must look even to a short search, and then to a longer one.
const MATCH_BALANCE_CHECKS: [(u64, i32); 2] = [(600, 160), (6000, 110)];

pub struct GameSetup<'a> {
    pub black: &'a EngineConfig,
    pub white: &'a EngineConfig,
    pub nodes: u64,
    /// How many moves in a hundred are a weak player's, so that the network also meets bad positions.
    pub weak_move_percent: u8,
}

/// The generator for one game or pair. It does not depend on earlier games, so a run can resume.
pub fn rng(seed: u64, number: usize) -> fastrand::Rng {
    let scramble = |value| fastrand::Rng::with_seed(value).u64(..);
    fastrand::Rng::with_seed(scramble(seed) ^ scramble(!(number as u64)))
}

/// A short hash, to tell one file from another.
pub fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The settings that determine a step's games, for its journal's first line.
pub fn settings(step: &str, config: &EngineConfig, Boards(empty): &Boards, nodes: u64, seed: u64) -> Value {
    json!({
        "step": step, "--network": fingerprint(config.weights.file()), "--tuning": config.tuning,
        "--rule": empty.as_ref().map(|empty| empty.rule().to_string()),
        "--size": empty.as_ref().map(|empty| empty.size().to_string()),
        "--nodes": nodes, "--seed": seed,
    })
}

impl Boards {
    pub(super) fn empty(&self, number: usize) -> Result<Position> {
        if let Some(empty) = &self.0 {
            return Ok(empty.clone());
        }
        let (rule, width, height) = BOARD_ROTATION[number % BOARD_ROTATION.len()];
        Ok(Position::new(rule, Size::new(width, height)?)?)
    }
}

/// One opening in this many is made as people open.
const CENTRAL_OPENING_EVERY: u8 = 6;

/// The first random opening that passes every check. A check is a node limit and a score margin.
pub fn opening(
    empty: &Position,
    judge: &EngineConfig,
    checks: &[(u64, i32)],
    rng: &mut fastrand::Rng,
) -> Result<Position> {
    let mut engine = Engine::with_config(*judge, 1 << 16);
    let make = if rng.u8(..CENTRAL_OPENING_EVERY) == 0 { openings::central_opening } else { openings::random_opening };
    let mut candidates = std::iter::repeat_with(|| make(empty, rng)).take(10_000);
    let even =
        candidates.find(|position| checks.iter().all(|&check| openings::is_balanced(&mut engine, position, check)));
    even.ok_or_else(|| anyhow::anyhow!("this network finds no opening even"))
}

/// One even opening twice: `first` has Black, and then White.
pub fn pair(
    empty: &Position,
    [first, second]: [&EngineConfig; 2],
    nodes: u64,
    rng: &mut fastrand::Rng,
) -> Result<[GameRecord; 2]> {
    // Forked, or a match would share openings with the self-play of the same seed.
    let opening = opening(empty, second, &MATCH_BALANCE_CHECKS, &mut rng.fork())?;
    let mut game = |black, white| GameSetup { black, white, nodes, weak_move_percent: 0 }.play(&opening, rng);
    Ok([game(first, second)?, game(second, first)?])
}

/// The first player's result in each game of a `pair`.
pub fn half_points([as_black, as_white]: &[GameRecord; 2]) -> [usize; 2] {
    [as_black.half_points(Color::Black), as_white.half_points(Color::White)]
}

impl GameSetup<'_> {
    pub fn play(&self, opening: &Position, rng: &mut fastrand::Rng) -> Result<GameRecord> {
        let bytes = self.nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(8 << 20) as usize;
        let mut engines = [self.black, self.white].map(|config| Engine::with_config(*config, bytes));
        let mut position = opening.clone();
        let mut verdicts = vec![None; opening.moves().len()];
        let numbers = |point: Point| [point.column(), point.row()];
        while position.moves().len() < MAX_MOVES {
            let engine = &mut engines[position.to_move() as usize];
            let limits = Limits::default().with_nodes(self.nodes).with_seed(rng.u64(..));
            let Some(best) = engine.think(&position, Level::STRONGEST, limits) else { break };
            let plays_weakly = rng.u8(..100) < self.weak_move_percent;
            let weak_move = if plays_weakly { engine.think(&position, Level::default(), limits) } else { None };
            verdicts.push(best.score.map(|score| (numbers(best.point), score)));
            position.play(Move::Place(weak_move.unwrap_or(best).point))?;
        }
        let winner = position.outcome().and_then(Outcome::winner);
        Ok(GameRecord {
            rule: position.rule().to_string(),
            size: [position.size().width(), position.size().height()],
            moves: position.moves().iter().filter_map(|next| next.point()).map(numbers).collect(),
            verdicts,
            black_half_points: winner.map_or(1, |color| 2 * u8::from(color == Color::Black)),
        })
    }
}
