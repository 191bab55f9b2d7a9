//! A game's positions as the network's inputs, to train it on.

use fearless_simd::Level;

use super::head::move_features;
use super::pattern::{BLANK, Patterns};
use super::regions::Blocks;
use super::{Evaluator, Weights};
use crate::engine::cells::{Cell, cell_of};
use crate::engine::field::Field;
use crate::engine::tactics::Pressure;
use crate::game::{Color, Point, Position, Rule};

/// How many stones the search for a win by fours may place. The main search has its own, so that
/// tuning it leaves the examples as they are.
const FOURS_BUDGET: i32 = 40;

pub struct Example {
    pub rule: Rule,
    pub mover: Color,
    /// The four patterns of each free point with a stone in its patterns. The moves come first, led by the best.
    pub points: Box<[[u16; 4]]>,
    pub blocks: Blocks,
    /// The block of each of `points`.
    pub point_blocks: Box<[u8]>,
    /// The features of each move; empty if there is no choice to learn from.
    pub moves: Box<[[u8; 3]]>,
}

/// Replays one game from its start, and turns its positions into examples.
pub struct ExampleBuilder {
    field: Field,
    evaluator: Option<Evaluator>,
}

impl ExampleBuilder {
    /// With weights, it can also `predict`.
    pub fn new(start: &Position, weights: Option<&'static Weights>) -> Self {
        let field = Field::new(start);
        let evaluator = weights.map(|weights| Evaluator::new(weights.network(start.rule()), Level::new(), &field));
        Self { field, evaluator }
    }

    /// The point must be free.
    pub fn place(&mut self, point: Point) {
        self.field.place(cell_of(point));
    }

    /// None where the search would not ask the network.
    pub fn example(&mut self, best: Option<Point>) -> Option<Example> {
        let field = &mut self.field;
        let mut budget = FOURS_BUDGET;
        if field.static_win().is_some()
            || field.pressure() == Pressure::Four
            || field.quick_win_by_fours(None, &mut budget).is_some()
        {
            return None;
        }
        let pressure = self.field.pressure();
        let moves = self.moves(best);
        let field = &self.field;
        let patterns = Patterns::of(self.field.rule());
        let blocks = Blocks::new(field.size());
        let point = |cell| (patterns.at(field.lines(), cell), blocks.of(cell));
        let mut others = field.free();
        moves.iter().for_each(|&cell| others.toggle_if(cell, true));
        let others = others.into_iter().map(point).filter(|&(point, _)| point != [BLANK as u16; 4]);
        let (points, point_blocks): (Vec<_>, Vec<_>) = moves.iter().copied().map(point).chain(others).unzip();
        let recent = field.recent();
        let counters = field.counter_fours(pressure);
        Some(Example {
            rule: field.rule(),
            mover: field.to_move(),
            points: points[..].into(),
            blocks,
            point_blocks: point_blocks[..].into(),
            moves: moves
                .iter()
                .map(|&cell| move_features(cell, recent, counters.contains(cell)).map(|at| at as u8))
                .collect(),
        })
    }

    /// The score, and the rank of each of the example's moves.
    pub fn predict(&mut self, best: Option<Point>) -> Option<(i32, Vec<i32>)> {
        let pressure = self.field.pressure();
        let moves = self.moves(best);
        let mut ranks = Vec::new();
        let evaluator = self.evaluator.as_mut()?;
        for cell in moves {
            evaluator.rank(&self.field, pressure, [cell].into_iter().collect(), |_, rank| ranks.push(rank));
        }
        Some((evaluator.evaluate(&self.field).score, ranks))
    }

    fn moves(&mut self, best: Option<Point>) -> Vec<Cell> {
        let field = &mut self.field;
        let best = best.map(cell_of);
        let us = field.to_move();
        let pressure = field.pressure();
        let mut cells: Vec<Cell> =
            field.replies(pressure).into_iter().filter(|&cell| !field.is_foul(cell, us)).collect();
        match cells.iter().position(|&cell| Some(cell) == best) {
            Some(place) if cells.len() > 1 => cells.swap(0, place),
            _ => cells.clear(),
        }
        cells
    }
}
