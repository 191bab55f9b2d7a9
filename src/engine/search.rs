//! A plain alpha-beta over line shapes, deepened until a limit is reached.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use super::Choice;
use super::field::{Cell, Field};
use super::level::Effort;
use super::threat::Threat;
use crate::game::Position;

const WIN: i32 = 30_000;
const MAX_PLY: i32 = 400;
const DEFAULT_TIME: Duration = Duration::from_millis(1200);

/// How many of the best-looking moves are tried.
const BREADTH: usize = 12;

struct Search {
    field: Field,
    nodes_left: u64,
    deadline: Option<Instant>,
}

pub(super) fn choose(
    position: &Position,
    effort: Effort,
    time: Option<Duration>,
    rng: &mut fastrand::Rng,
) -> Option<Choice> {
    let deadline = Instant::now().checked_add(time.unwrap_or(DEFAULT_TIME));
    let mut search = Search { field: Field::new(position), nodes_left: effort.nodes, deadline };
    let mut moves = search.moves();
    let mut best = (*moves.first()?, None);
    rng.shuffle(&mut moves);
    for depth in 1..=effort.depth {
        let Some((index, score)) = search.best_of(&moves, depth, 0, -WIN, WIN) else { break };
        moves[..=index].rotate_right(1);
        best = (moves[0], Some(score));
        if moves.len() == 1 || score.abs() > WIN - MAX_PLY {
            break;
        }
    }
    Some(Choice { point: search.field.point(best.0), score: best.1 })
}

impl Search {
    /// The legal moves worth trying, best first: a five, else the blocks of one, else the liveliest.
    fn moves(&mut self) -> Vec<Cell> {
        let mover = self.field.to_move();
        let field = &mut self.field;
        let mut cells: Vec<Cell> = field.lively_cells().collect();
        if field.has(mover, Threat::Five) {
            cells.retain(|&cell| field.rating(cell, mover).threat == Threat::Five);
            return cells;
        }
        cells.retain(|&cell| !field.is_foul(cell, mover));
        if field.has(!mover, Threat::Five) {
            let blocks = field.blocks();
            if !blocks.is_empty() {
                return blocks;
            }
        }
        cells.sort_by_cached_key(|&cell| Reverse(field.rating(cell, mover).worth + field.rating(cell, !mover).worth));
        cells.truncate(BREADTH);
        cells
    }

    /// The index and score of the best of these moves; none once a limit is reached.
    fn best_of(&mut self, moves: &[Cell], depth: i32, ply: i32, alpha: i32, beta: i32) -> Option<(usize, i32)> {
        let mut best = (0, -WIN);
        for (index, &cell) in moves.iter().enumerate() {
            if self.field.rating(cell, self.field.to_move()).threat == Threat::Five {
                return Some((index, WIN - ply));
            }
            self.field.place(cell);
            let reply = self.score(depth - 1, ply + 1, -beta, -alpha.max(best.1));
            self.field.lift();
            if -reply? > best.1 {
                best = (index, -reply?);
            }
            if best.1 >= beta {
                break;
            }
        }
        Some(best)
    }

    fn score(&mut self, depth: i32, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if self.nodes_left.is_multiple_of(64) && self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return None;
        }
        let (field, mover) = (&self.field, self.field.to_move());
        if field.has(mover, Threat::Five) {
            return Some(WIN - ply);
        } else if depth <= 0 && !field.has(!mover, Threat::Five) {
            let initiative = if field.has(mover, Threat::OpenFour) { 1000 } else { 0 };
            return Some(field.worth(mover) * 5 / 4 - field.worth(!mover) + initiative);
        }
        let moves = self.moves();
        if moves.is_empty() { Some(0) } else { Some(self.best_of(&moves, depth, ply, alpha, beta)?.1) }
    }
}
