//! Looking for a move after which the mover is not lost.
//!
//! Nothing can prove that a move holds, and one that looks even to a short search may still lose by force. So a short
//! search only suggests a move, and a deep one then looks for the opponent's win against it, as the solver would.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use crate::engine::{Engine, FORCED_SCORE, Limits, ScoredLines};
use crate::game::{Point, Position};

const TABLE_BYTES: usize = 32 << 20;

/// One of a series of searches, each of which goes on from where the last one stopped.
struct Step {
    nodes: u64,
    /// With this score or less, a deeper search nearly always ends in a forced loss.
    lost_score: i32,
}

const SUGGESTING: [Step; 3] = [
    Step { nodes: 15_000, lost_score: -FORCED_SCORE },
    Step { nodes: 60_000, lost_score: -950 },
    Step { nodes: 200_000, lost_score: -800 },
];

const TESTING: [Step; 5] = [
    Step { nodes: 100_000, lost_score: -900 },
    Step { nodes: 250_000, lost_score: -950 },
    Step { nodes: 500_000, lost_score: -1000 },
    Step { nodes: 900_000, lost_score: -1100 },
    Step { nodes: 1_400_000, lost_score: -1300 },
];

const MOST_SUGGESTIONS: usize = 3;

/// The least score of a move that is given although the nodes ran out before its last test.
const HALF_TESTED_SCORE: i32 = -600;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rescue {
    /// None if every move seems to lose.
    pub point: Option<Point>,
    /// The mover's, for the last move that was considered.
    pub score: i32,
    /// False if the nodes ran out before the searches had finished.
    pub is_sure: bool,
}

impl Rescue {
    /// Considers every move but `except`, and takes what it spends off `nodes_left`. None if that is too little to
    /// begin.
    pub fn find(position: &Position, except: Option<Point>, nodes_left: &mut u64) -> Option<Self> {
        let mut searcher = Searcher { engine: Engine::with_memory(TABLE_BYTES), nodes_left };
        let mut rejected = Vec::from_iter(except);
        let mut found = None;
        for _ in 0..MOST_SUGGESTIONS {
            let Some(suggested) = deepen(&SUGGESTING, |nodes| searcher.suggest(position, &rejected, nodes)) else {
                return found.map(|lost| Self { is_sure: false, ..lost });
            };
            let Some(point) = suggested.point else { return Some(suggested) };
            let untested = Self { point: None, is_sure: false, ..suggested };
            let tested = deepen(&TESTING, |nodes| searcher.test(position, point, nodes)).unwrap_or(untested);
            if tested.point.is_some() || !tested.is_sure {
                return Some(tested);
            }
            found = Some(tested);
            rejected.push(point);
        }
        found
    }

    pub fn is_lost(&self) -> bool {
        self.point.is_none() && self.is_sure
    }
}

/// Takes the steps until the move that `search` gives is lost or won, or the nodes run out.
fn deepen(steps: &[Step], mut search: impl FnMut(u64) -> Option<(Option<Point>, i32)>) -> Option<Rescue> {
    let mut found: Option<Rescue> = None;
    for step in steps {
        let Some((point, score)) = search(step.nodes) else {
            let Rescue { point, score, .. } = found?;
            return Some(Rescue { point: point.filter(|_| score >= HALF_TESTED_SCORE), score, is_sure: false });
        };
        found = Some(Rescue { point: point.filter(|_| score > step.lost_score), score, is_sure: true });
        if score <= step.lost_score || score >= FORCED_SCORE {
            break;
        }
    }
    found
}

struct Searcher<'a> {
    engine: Engine,
    nodes_left: &'a mut u64,
}

impl Searcher<'_> {
    /// The best move that is not rejected, and its score.
    fn suggest(&mut self, position: &Position, rejected: &[Point], nodes: u64) -> Option<(Option<Point>, i32)> {
        for count in [1, rejected.len() + 1] {
            let lines = self.search(position, count, nodes)?.lines;
            let mut moves = lines.iter().map(|line| (line.points.first().copied(), line.score));
            let is_new = |point: &Option<Point>| point.is_some_and(|point| !rejected.contains(&point));
            if let Some(best) = moves.find(|(point, score)| is_new(point) || *score <= -FORCED_SCORE) {
                return Some(best);
            }
        }
        // The search leaves out the moves that lose at once.
        Some((None, -FORCED_SCORE))
    }

    /// The move, and its score against the opponent's best answer.
    fn test(&mut self, position: &Position, point: Point, nodes: u64) -> Option<(Option<Point>, i32)> {
        let next = position.with(point)?;
        let score = match next.outcome() {
            Some(outcome) => outcome.winner().map_or(0, |_| FORCED_SCORE),
            None => -self.search(&next, 1, nodes)?.lines.first().map_or(0, |line| line.score),
        };
        Some((Some(point), score))
    }

    /// None if it would take more than three quarters of the nodes, since other positions may need the rest.
    fn search(&mut self, position: &Position, count: usize, nodes: u64) -> Option<ScoredLines> {
        *self.nodes_left = self.nodes_left.checked_sub(nodes).filter(|&left| left >= nodes / 3)?;
        let is_settled = AtomicBool::new(false);
        let limits = Limits::default().with_nodes(nodes).with_stop(&is_settled);
        Some(self.engine.best_lines_by_depth(position, count, limits, &mut |found| {
            is_settled.store(found.lines.iter().all(|line| line.score.abs() >= FORCED_SCORE), Relaxed);
        }))
    }
}
