//! Incremental evaluation during a search. Updates are lazy: stones are applied only when a score or a rank
//! is needed, so those placed in a run of fours cost nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32};

use super::head::{Head, Value, move_features};
use super::lanes::{MAX_ACTIVATION, WideRow, activate, add_to, fold, load};
use super::pattern::PatternChange;
use super::regions::{Blocks, MAX_BLOCKS};
use super::{Network, Row, Views, WIDTH};
use crate::engine::cells::{CELLS, Cell, CellSet};
use crate::engine::field::Field;
use crate::engine::lines::{Lines, MAX_NEIGHBOURS, neighbour};
use crate::engine::tactics::Pressure;
use crate::game::Color;

// What one stone changes is summed in 16 bits.
const _: () = assert!((MAX_NEIGHBOURS as i32 + 1) * MAX_ACTIVATION <= i16::MAX as i32);

/// The accumulated state at the start, or after one more stone.
#[derive(Clone)]
#[repr(C, align(64))]
struct Step {
    /// Each block's folded rows, over its free points. Black's half comes first.
    blocks: [Row; MAX_BLOCKS],
    /// Each view's rows, over all free points.
    totals: [WideRow; 2],
    cell: Cell,
    /// Who has just moved.
    color: Color,
    /// How many of `points` are in use after it.
    points: usize,
}

/// What one of `points` was made from.
#[derive(Clone, Copy, Default)]
struct Source {
    patterns: [u16; 4],
    cell: u16,
    /// The cell's place in `points` before.
    former_place: u16,
}

#[derive(Clone)]
pub(in crate::engine) struct Evaluator {
    network: &'static Network,
    instructions: Level,
    lines: Lines,
    block_count: usize,
    block_of: [u8; CELLS],
    /// Each region's blocks.
    regions: Vec<[usize; 4]>,
    /// Activated rows. A stone adds new ones for its neighbours and leaves the old, so taking it back copies nothing.
    points: Vec<Views>,
    sources: Vec<Source>,
    /// Where each cell is in `points` and `sources`.
    places: [u16; CELLS],
    /// The first `depth` stones after the start are on `lines`; later steps are spare.
    steps: Vec<Step>,
    depth: usize,
}

/// A point's activated row for each view.
#[inline(always)]
fn point_rows<S: Simd>(simd: S, views: &[Views], patterns: [u16; 4]) -> [i16x32<S>; 2] {
    let mut sums = [i16x32::splat(simd, 0); 2];
    for pattern in patterns {
        let Views([black, white]) = &views[usize::from(pattern)];
        sums = [sums[0] + load(simd, black), sums[1] + load(simd, white)];
    }
    [activate(sums[0]), activate(sums[1])]
}

/// Replaces one of four patterns without going through memory, which would stall the processor.
#[inline(always)]
fn with_pattern(patterns: [u16; 4], direction: usize, pattern: u16) -> [u16; 4] {
    let word = patterns.iter().rev().fold(0, |word, &each| word << 16 | u64::from(each));
    let word = word & !(0xffff << (16 * direction)) | u64::from(pattern) << (16 * direction);
    std::array::from_fn(|index| (word >> (16 * index)) as u16)
}

impl Step {
    #[inline(always)]
    fn add_to_block<S: Simd>(&mut self, block: u8, rows: [i16x32<S>; 2]) {
        let block = &mut self.blocks[usize::from(block)];
        *block = (load(rows[0].simd, block) + fold(rows)).to_array();
    }

    #[inline(always)]
    fn add_to_totals<S: Simd>(&mut self, [black, white]: [i16x32<S>; 2]) {
        add_to(&mut self.totals[0], black);
        add_to(&mut self.totals[1], white);
    }

    /// A region's activated row, for the player to move.
    #[inline(always)]
    fn region<S: Simd>(&self, simd: S, head: &Head, blocks: &[usize; 4]) -> i16x32<S> {
        let mut sums = i16x32::splat(simd, 0);
        for &block in blocks {
            sums += load(simd, &self.blocks[block]);
        }
        let (black, white) = sums.split();
        head.region(if self.color == Color::White { sums } else { white.combine(black) })
    }
}

impl Evaluator {
    /// `field` must have had no `place` yet. Later calls must pass the same field, as it changes.
    pub fn new(network: &'static Network, instructions: Level, field: &Field) -> Self {
        let blocks = Blocks::new(field.size());
        let mut start =
            Step { blocks: [[0; WIDTH]; _], totals: Default::default(), cell: 0, color: !field.to_move(), points: 0 };
        let mut block_of = [0; CELLS];
        let mut places = [0; CELLS];
        let mut points = Vec::new();
        let mut sources = Vec::new();
        dispatch!(instructions, simd => for cell in field.free() {
            let patterns = network.patterns.at(field.lines(), cell);
            let rows = point_rows(simd, &network.views, patterns);
            block_of[cell] = blocks.of(cell);
            start.add_to_block(block_of[cell], rows);
            start.add_to_totals(rows);
            places[cell] = points.len() as u16;
            points.push(Views([rows[0].to_array(), rows[1].to_array()]));
            sources.push(Source { patterns, ..Source::default() });
        });
        start.points = points.len();
        Self {
            network,
            instructions,
            lines: field.lines().clone(),
            block_count: blocks.count(),
            block_of,
            regions: blocks.regions().collect(),
            points,
            sources,
            places,
            steps: vec![start],
            depth: 0,
        }
    }

    pub fn evaluate(&mut self, field: &Field) -> Value {
        let head = &self.network.heads[field.to_move() as usize];
        dispatch!(self.instructions, simd => {
            self.catch_up(simd, field);
            head.value(simd, self.summary(simd, head))
        })
    }

    /// Calls `on_rank` with each of these free points and its rank: the higher, the likelier to be the best move.
    /// Against a three the network was trained only on the replies, so other points' ranks mean nothing.
    pub fn rank(&mut self, field: &Field, pressure: Pressure, cells: CellSet, mut on_rank: impl FnMut(Cell, i32)) {
        let us = field.to_move();
        let recent = field.recent();
        let counters = field.counter_fours(pressure);
        let head = &self.network.heads[us as usize];
        dispatch!(self.instructions, simd => {
            self.catch_up(simd, field);
            let query = head.policy_query(simd, self.summary(simd, head));
            let mut block_fits = [0i32; MAX_BLOCKS];
            for blocks in &self.regions {
                let fit = query.region_fit(self.steps[self.depth].region(simd, head, blocks));
                blocks.iter().for_each(|&block| block_fits[block] = block_fits[block].wrapping_add(fit));
            }
            for cell in cells {
                let Views(rows) = &self.points[usize::from(self.places[cell])];
                let point = [load(simd, &rows[us as usize]), load(simd, &rows[!us as usize])];
                let features = move_features(cell, recent, counters.contains(cell));
                on_rank(cell, head.rank(&query, point, block_fits[usize::from(self.block_of[cell])], features));
            }
        });
    }

    #[inline(always)]
    fn summary<S: Simd>(&self, simd: S, head: &Head) -> i16x32<S> {
        let step = &self.steps[self.depth];
        let mut regions = i16x32::splat(simd, 0);
        for blocks in &self.regions {
            regions += step.region(simd, head, blocks);
        }
        head.summary(simd, [&step.totals[!step.color as usize], &step.totals[step.color as usize]], regions)
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, field: &Field) {
        let steps = &self.steps[1..=self.depth];
        let shared = steps.iter().zip(field.placed()).take_while(|&(step, &cell)| step.cell == cell).count();
        for step in &steps[shared..] {
            self.lines.toggle(step.cell, step.color);
        }
        for source in self.sources[self.steps[shared].points..self.steps[self.depth].points].iter().rev() {
            self.places[usize::from(source.cell)] = source.former_place;
        }
        self.depth = shared;
        for &cell in &field.placed()[shared..] {
            if self.depth + 1 == self.steps.len() {
                self.make_room();
            }
            self.lines.toggle(cell, !self.steps[self.depth].color);
            self.place(simd, cell, &PatternChange::of_stone(field.rule(), &self.lines, cell));
        }
    }

    #[cold]
    fn make_room(&mut self) {
        self.steps.push(self.steps[0].clone());
        self.points.extend([Views([[0; WIDTH]; 2]); MAX_NEIGHBOURS]);
        self.sources.extend([Source::default(); MAX_NEIGHBOURS]);
    }

    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, cell: Cell, change: &PatternChange) {
        let Self {
            network: Network { views, .. }, block_count, block_of, points, sources, places, steps, depth, ..
        } = self;
        let (views, sources) = (&views[..], &mut sources[..]);
        let [before, step] = &mut steps[*depth..*depth + 2] else { return };
        step.cell = cell;
        step.color = !before.color;
        step.totals = before.totals;
        step.blocks[..*block_count].copy_from_slice(&before.blocks[..*block_count]);

        let Views([black, white]) = &points[usize::from(places[cell])];
        let mut gains = [-load(simd, black), -load(simd, white)];
        step.add_to_block(block_of[cell], gains);
        let (earlier, spare) = points.split_at_mut(before.points);
        let mut used = before.points;
        for ((direction, place), Views(new)) in change.changed.iter().zip(spare) {
            let neighbour = neighbour(cell, direction, place);
            let former_place = places[neighbour];
            let patterns =
                with_pattern(sources[usize::from(former_place)].patterns, direction, change.numbers[direction][place]);
            let rows = point_rows(simd, views, patterns);
            let Views([black, white]) = &earlier[usize::from(former_place)];
            let gain = [rows[0] - load(simd, black), rows[1] - load(simd, white)];
            gains = [gains[0] + gain[0], gains[1] + gain[1]];
            step.add_to_block(block_of[neighbour], gain);
            *new = [rows[0].to_array(), rows[1].to_array()];
            sources[used] = Source { patterns, cell: neighbour as u16, former_place };
            places[neighbour] = used as u16;
            used += 1;
        }
        step.points = used;
        step.add_to_totals(gains);
        *depth += 1;
    }
}
