//! Incremental evaluation during a search. Updates are lazy: stones are applied only when a score or a rank
//! is needed, so those placed in a run of fours cost nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32};

use super::head::move_features;
use super::lanes::{MAX_ACTIVATION, WideRow, activate, add_to, load};
use super::pattern::PatternChange;
use super::{Network, Views, WIDTH};
use crate::engine::cells::{CELLS, Cell, CellSet};
use crate::engine::field::Field;
use crate::engine::lines::{Lines, MAX_NEIGHBOURS, neighbour};
use crate::engine::tactics::Pressure;
use crate::game::Color;

/// Evaluations are clamped to this, so that none looks like a forced win.
const MAX_EVALUATION: i32 = 6000;

// What one stone changes is summed in 16 bits.
const _: () = assert!((MAX_NEIGHBOURS as i32 + 1) * MAX_ACTIVATION <= i16::MAX as i32);

/// The accumulated state at the start, or after one more stone.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    color: Color,
    /// Each view's activated sums, over all free points.
    totals: [WideRow; 2],
    /// How many of `sums` are in use after it.
    sums: usize,
}

#[derive(Clone)]
pub(in crate::engine) struct Evaluator {
    network: &'static Network,
    instructions: Level,
    lines: Lines,
    /// A stone adds new sums for its neighbours and leaves the old ones, so taking it back copies nothing.
    sums: Vec<Views>,
    /// Where each point's sums are in `sums`.
    places: [u16; CELLS],
    /// For each of `sums`, its point and that point's place before.
    replaced: Vec<[u16; 2]>,
    /// The first `depth` stones after the start are on `lines`; later steps are spare.
    steps: Vec<Step>,
    depth: usize,
}

impl Evaluator {
    /// `field` must have had no `place` yet. Later calls must pass the same field, as it changes.
    pub fn new(network: &'static Network, instructions: Level, field: &Field) -> Self {
        let mut start = Step { cell: 0, color: !field.to_move(), totals: Default::default(), sums: 0 };
        let mut places = [0; CELLS];
        let mut sums = Vec::new();
        dispatch!(instructions, simd => for cell in field.free() {
            let mut point = Views([[0; WIDTH]; 2]);
            for direction in 0..4 {
                let Views(line) = &network.views[network.patterns.number(field.lines().window(cell, direction))];
                for (sums, line) in point.0.iter_mut().zip(line) {
                    *sums = (load(simd, sums) + load(simd, line)).to_array();
                }
            }
            for (total, sums) in start.totals.iter_mut().zip(&point.0) {
                add_to(total, activate(load(simd, sums)));
            }
            places[cell] = sums.len() as u16;
            sums.push(point);
        });
        start.sums = sums.len();
        let replaced = vec![[0; 2]; sums.len()];
        Self {
            network,
            instructions,
            lines: field.lines().clone(),
            sums,
            places,
            replaced,
            steps: vec![start],
            depth: 0,
        }
    }

    /// The score for the player to move.
    pub fn evaluate(&mut self, field: &Field) -> i32 {
        self.catch_up(field);
        let head = &self.network.heads[field.to_move() as usize];
        let totals = self.totals(field.to_move());
        dispatch!(self.instructions, simd => head.value(simd, totals)).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Calls `on_rank` with each of these free points and its rank: the higher, the likelier to be the best move.
    /// Against a three the network was trained only on the replies, so other points' ranks mean nothing.
    pub fn rank(&mut self, field: &Field, pressure: Pressure, cells: CellSet, mut on_rank: impl FnMut(Cell, i32)) {
        self.catch_up(field);
        let us = field.to_move();
        let recent = field.recent();
        let counters = field.counter_fours(pressure);
        let head = &self.network.heads[us as usize];
        dispatch!(self.instructions, simd => {
            let policy_query = head.policy_query(simd, self.totals(us));
            for cell in cells {
                let Views(sums) = &self.sums[usize::from(self.places[cell])];
                let point = [activate(load(simd, &sums[us as usize])), activate(load(simd, &sums[!us as usize]))];
                on_rank(cell, head.rank(&policy_query, point, move_features(cell, recent, counters.contains(cell))));
            }
        });
    }

    #[inline(always)]
    fn totals(&self, mover: Color) -> [&WideRow; 2] {
        let totals = &self.steps[self.depth].totals;
        [&totals[mover as usize], &totals[!mover as usize]]
    }

    fn catch_up(&mut self, field: &Field) {
        let steps = &self.steps[1..=self.depth];
        let shared = steps.iter().zip(field.placed()).take_while(|&(step, &cell)| step.cell == cell).count();
        for step in &steps[shared..] {
            self.lines.toggle(step.cell, step.color);
        }
        for &[cell, place] in self.replaced[self.steps[shared].sums..self.steps[self.depth].sums].iter().rev() {
            self.places[usize::from(cell)] = place;
        }
        self.depth = shared;
        for &cell in &field.placed()[shared..] {
            self.make_room();
            self.lines.toggle(cell, !self.steps[self.depth].color);
            let change = PatternChange::of_stone(field.rule(), &self.lines, cell);
            dispatch!(self.instructions, simd => self.place(simd, cell, &change));
        }
    }

    fn make_room(&mut self) {
        if self.depth + 1 == self.steps.len() {
            self.steps.push(self.steps[0]);
            self.sums.extend([Views([[0; WIDTH]; 2]); MAX_NEIGHBOURS]);
            self.replaced.extend([[0; 2]; MAX_NEIGHBOURS]);
        }
    }

    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, cell: Cell, change: &PatternChange) {
        let Self { network: Network { views, .. }, sums, places, replaced, steps, depth, .. } = self;
        let [before, step] = &mut steps[*depth..*depth + 2] else { return };
        step.cell = cell;
        step.color = !before.color;
        step.totals = before.totals;

        let Views(taken) = &sums[usize::from(places[cell])];
        let mut gains: [i16x32<S>; 2] = [-activate(load(simd, &taken[0])), -activate(load(simd, &taken[1]))];
        let (earlier, spare) = sums.split_at_mut(before.sums);
        step.sums = before.sums;
        for ((direction, place), Views(point)) in change.changed.iter().zip(spare) {
            let neighbour = neighbour(cell, direction, place);
            let [old, new] = change.numbers[direction][place];
            let Views(old_sums) = &earlier[usize::from(places[neighbour])];
            let Views(old) = &views[usize::from(old)];
            let Views(new) = &views[usize::from(new)];
            for view in 0..2 {
                let old_sum = load(simd, &old_sums[view]);
                let new_sum = old_sum - load(simd, &old[view]) + load(simd, &new[view]);
                gains[view] += activate(new_sum) - activate(old_sum);
                point[view] = new_sum.to_array();
            }
            replaced[step.sums] = [neighbour as u16, places[neighbour]];
            places[neighbour] = step.sums as u16;
            step.sums += 1;
        }
        add_to(&mut step.totals[0], gains[0]);
        add_to(&mut step.totals[1], gains[1]);
        *depth += 1;
    }
}
