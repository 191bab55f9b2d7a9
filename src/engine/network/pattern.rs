//! The network's inputs: what lies along one line from a free point, as a number.

use std::cell::RefCell;
use std::sync::OnceLock;

use foldhash::HashMap;

use crate::engine::cells::Cell;
use crate::engine::line_cache::LineCache;
use crate::engine::lines::{Lines, NeighbourSet, Stretch};
use crate::engine::shape::{self, Shape};
use crate::engine::window::{EDGE, FREE, KEY_COUNT, REACH, WINDOW_KEYS, WindowKeys};
use crate::game::Rule;

/// The pattern of every line with no stone in reach. Its weights are zero, so that board size does not affect scores.
#[cfg(any(test, feature = "training"))]
pub const BLANK: usize = 0;

/// How many points a pattern records on each side. The point beyond counts only through the shapes.
const PATTERN_REACH: usize = REACH - 1;

/// Both sides of a point, sorted, so that mirror images are the same.
pub type PatternPoints = [[u8; PATTERN_REACH]; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    halves: PatternPoints,
    /// Black's and White's.
    pub shapes: [Shape; 2],
}

/// One rule's patterns. Their order is part of the network's file format.
pub struct Patterns {
    keys: &'static WindowKeys,
    /// One for each key.
    numbers: Box<[u16]>,
    pub all: Vec<Pattern>,
}

/// What a stone does to the patterns of its four lines.
#[derive(Default)]
pub(super) struct PatternChange {
    /// For each direction and place, the new number.
    pub numbers: [[u16; 2 * REACH + 1]; 4],
    pub changed: NeighbourSet,
}

#[derive(Clone, Copy, Default)]
struct LineChange {
    numbers: [u16; 2 * REACH + 1],
    changed_places: u16,
}

thread_local! {
    static CHANGES: RefCell<LineCache<LineChange>> = RefCell::new(LineCache::new());
}

impl PatternChange {
    /// For the stone that `lines` has on this cell.
    #[inline(always)]
    pub fn of_stone(rule: Rule, lines: &Lines, cell: Cell) -> Self {
        CHANGES.with_borrow_mut(|cache| {
            let mut change = Self::default();
            for (direction, stretch) in lines.stretches(cell).into_iter().enumerate() {
                let line = cache.get(rule, stretch, || LineChange::new(rule, stretch));
                change.numbers[direction] = line.numbers;
                change.changed.insert(direction, line.changed_places);
            }
            change
        })
    }
}

impl LineChange {
    #[inline(never)]
    fn new(rule: Rule, after: Stretch) -> Self {
        let patterns = Patterns::of(rule);
        let mut change = Self::default();
        for place in after.free_places() {
            let [old, new] = [after.without_middle_stone(), after].map(|line| patterns.number(line.window(place)));
            change.numbers[place] = new as u16;
            change.changed_places |= u16::from(old != new) << place;
        }
        change
    }
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static RULES: [OnceLock<Patterns>; Rule::ALL.len()] = [const { OnceLock::new() }; Rule::ALL.len()];
        RULES[rule as usize].get_or_init(|| Self::new(rule))
    }

    /// The index in `all` of the window in the low bits of `window`, whatever is on its middle.
    #[inline(always)]
    pub fn number(&self, window: u64) -> usize {
        self.numbers[self.keys.of(window)].into()
    }

    /// The numbers of a free point's four patterns.
    #[inline(always)]
    pub(super) fn at(&self, lines: &Lines, cell: Cell) -> [u16; 4] {
        [0, 1, 2, 3].map(|direction| self.number(lines.window(cell, direction)) as u16)
    }

    fn new(rule: Rule) -> Self {
        let mut all = Vec::new();
        let mut known = HashMap::default();
        let mut number = |pattern: Pattern| {
            *known.entry(pattern).or_insert_with(|| {
                all.push(pattern);
                all.len() as u16 - 1
            })
        };
        let numbers = (0..KEY_COUNT).map(|key| number(pattern(rule, key))).collect();
        Self { keys: &WINDOW_KEYS, numbers, all }
    }
}

#[cfg(feature = "training")]
impl Pattern {
    /// With the viewer's stones as Black's.
    pub fn seen_by(&self, viewer: crate::game::Color) -> PatternPoints {
        let own = crate::engine::window::stone_bits(viewer) as u8;
        let mut halves =
            self.halves.map(|half| half.map(|point| [EDGE as u8, own, 3 - own, FREE as u8][usize::from(point)]));
        halves.sort_unstable();
        halves
    }

    /// One colour's stones as Black's, with an edge at the other's first stone.
    pub fn stones_of(&self, color: crate::game::Color) -> PatternPoints {
        let mut halves = self.seen_by(color);
        for half in &mut halves {
            let blocker = half.iter().position(|&point| point == 2).unwrap_or(PATTERN_REACH);
            half[blocker..].fill(EDGE as u8);
        }
        halves.sort_unstable();
        halves
    }
}

fn pattern(rule: Rule, key: usize) -> Pattern {
    let mut halves = WINDOW_KEYS.halves(key).map(|half| std::array::from_fn(|step| half[step]));
    if halves.as_flattened().iter().all(|&point| [EDGE, FREE].contains(&point.into())) {
        return Pattern { halves: [[FREE as u8; PATTERN_REACH]; 2], shapes: [Shape::OpenOne; 2] };
    }
    halves.sort_unstable();
    let shapes = shape::table(rule).pair(WINDOW_KEYS.window(key, FREE));
    Pattern { halves, shapes: [shapes, shapes >> 4].map(|bits| Shape::from_bits(bits.into())) }
}
