//! The shapes of every free point. They are kept line by line, so that a stone changes one short run of
//! bytes in each direction.

use std::cell::RefCell;

use super::cells::Cell;
use super::line_cache::LineCache;
use super::lines::{LINES, Lines, NeighbourSet, Stretch, line_places};
use super::shape::{self, Shape};
use super::threat::Shapes;
use super::window::REACH;
use crate::game::{Color, Rule};

/// The bytes of one line. Its first point comes after `REACH` of them, which stay zero.
const LINE_BYTES: usize = 32;

/// A window's bytes, rounded up to what the processor changes at once.
const RUN: usize = 16;

thread_local! {
    static CHANGES: RefCell<LineCache<LineChange>> = RefCell::new(LineCache::new());
}

/// A byte for each point and direction, as `ShapeTable::coarse_pair` gives it. It is zero on an occupied cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ShapeGrid([[u8; LINES * LINE_BYTES + RUN]; 4]);

/// One point's byte for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PointShapes(u32);

/// What a stone does to the shapes of its four lines.
#[derive(Clone, Copy, Default)]
pub(super) struct ShapeChange {
    /// For each direction and place, the bits that flip.
    flips: [[u8; RUN]; 4],
    /// The neighbours whose threats may change.
    pub threatening: NeighbourSet,
}

#[derive(Clone, Copy, Default)]
struct LineChange {
    flips: [u8; RUN],
    threatening_places: u16,
}

impl ShapeGrid {
    pub fn new(rule: Rule, lines: &Lines, free: impl IntoIterator<Item = Cell>) -> Self {
        let table = shape::table(rule);
        let mut grid = Self([[0; _]; 4]);
        for cell in free {
            for (direction, start) in window_starts(cell).into_iter().enumerate() {
                grid.0[direction][start + REACH] = table.coarse_pair(lines.window(cell, direction));
            }
        }
        grid
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> PointShapes {
        let starts = window_starts(cell);
        let byte = |direction: usize| self.0[direction][starts[direction] + REACH];
        PointShapes(u32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)]))
    }

    /// Makes the change, or takes it back.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, change: &ShapeChange) {
        for ((bytes, start), flips) in self.0.iter_mut().zip(window_starts(cell)).zip(change.flips) {
            if let Some(run) = bytes[start..].first_chunk_mut() {
                *run = (u128::from_ne_bytes(*run) ^ u128::from_ne_bytes(flips)).to_ne_bytes();
            }
        }
    }
}

#[inline(always)]
fn window_starts(cell: Cell) -> [usize; 4] {
    let places = line_places(cell);
    let start = |(line, along): (usize, usize)| (line * LINE_BYTES + along) % (LINES * LINE_BYTES);
    [start(places[0]), start(places[1]), start(places[2]), start(places[3])]
}

impl PointShapes {
    /// The directions come in the order 0, 2, 1, 3.
    #[inline(always)]
    pub fn of(self, color: Color) -> Shapes {
        let spread = self.0 >> (4 * color as u32) & 0x0f0f_0f0f;
        (spread | spread >> 12) as Shapes
    }

    #[inline(always)]
    pub fn along(self, direction: usize, color: Color) -> Shape {
        Shape::from_bits((self.0 >> (8 * direction + 4 * color as usize)) as u16)
    }

    #[inline(always)]
    pub fn with_line(self, direction: usize, pair: u8) -> Self {
        let shift = 8 * direction;
        Self(self.0 & !(0xff << shift) | u32::from(pair) << shift)
    }
}

impl ShapeChange {
    /// For the stone that `lines` has on this cell.
    #[inline(always)]
    pub fn set_to_stone(&mut self, rule: Rule, lines: &Lines, cell: Cell) {
        self.threatening = NeighbourSet::default();
        CHANGES.with_borrow_mut(|cache| {
            for (direction, stretch) in lines.stretches(cell).into_iter().enumerate() {
                let line = cache.get(rule, stretch, || LineChange::new(rule, stretch));
                self.flips[direction] = line.flips;
                self.threatening.insert(direction, line.threatening_places);
            }
        });
    }

    /// A neighbour's shapes after the change, given those before it.
    #[inline(always)]
    pub fn applied(&self, before: PointShapes, direction: usize, place: usize) -> PointShapes {
        PointShapes(before.0 ^ u32::from(self.flips[direction][place]) << (8 * direction))
    }
}

impl LineChange {
    #[inline(never)]
    fn new(rule: Rule, after: Stretch) -> Self {
        let table = shape::table(rule);
        let before = after.without_middle_stone();
        let mut change = Self::default();
        change.flips[REACH] = table.coarse_pair(before.window(REACH));
        for place in after.free_places() {
            let old = table.coarse_pair(before.window(place));
            let new = table.coarse_pair(after.window(place));
            change.flips[place] = old ^ new;
            change.threatening_places |= u16::from(counted_shapes(old) != counted_shapes(new)) << place;
        }
        change
    }
}

/// The pair without its twos, on which no count of threats depends.
fn counted_shapes(pair: u8) -> u8 {
    let counted = |bits: u8| if bits == Shape::Two as u8 { 0 } else { bits };
    counted(pair & 0xf) | counted(pair >> 4) << 4
}
