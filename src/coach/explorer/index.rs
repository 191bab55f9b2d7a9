//! The keys under which many games are counted ahead. They are stored, so they never change.
//!
//! A game is cut into steps: a position with Black to move, and the next two turns. That takes half the rows that one
//! for each move would. A position with White to move is found through each position that can have come just before it.

use super::symmetry::Symmetry;
use super::{Explorer, GameLine, SIDE, Score};
use crate::game::{Color, Move, Point, Rule, Size};

/// A turn's number is below this. It is 0 after the game's end, 1 for a pass, and then counts the points.
const TURNS: i64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub position: i64,
    /// Black's turn times `TURNS`, plus White's.
    pub turns: i64,
}

/// Asks for the steps from one position whose turns lie in a range. Those with the same `turns / group` are added up.
pub struct Query {
    pub position: i64,
    pub turns: std::ops::Range<i64>,
    pub group: i64,
    /// It took the position that is explored to the one that is stored.
    symmetry: Symmetry,
}

/// A position's hash under each symmetry.
#[derive(Clone)]
struct Hashes {
    size: Size,
    salt: u64,
    images: Vec<(Symmetry, u64)>,
}

/// The last step of SplitMix64.
fn mix(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

fn number_of(turn: Option<Move>) -> i64 {
    match turn {
        None => 0,
        Some(Move::Pass) => 1,
        Some(Move::Place(point)) => 2 + i64::from(point.row()) * SIDE as i64 + i64::from(point.column()),
    }
}

impl Hashes {
    /// Of the empty board. Games with another `owner` are counted apart.
    fn new(owner: i64, rule: Rule, size: Size) -> Self {
        let board = rule.to_string().into_bytes().into_iter().chain([size.width(), size.height()]);
        let salt = board.fold(mix(owner.cast_unsigned()), |salt, byte| mix(salt ^ u64::from(byte)));
        Self { size, salt, images: Symmetry::all(size).map(|symmetry| (symmetry, 0)).collect() }
    }

    /// Adds a stone, or takes it away.
    fn toggle(&mut self, stone: Point, color: Color) {
        for (symmetry, hash) in &mut self.images {
            let point = number_of(Some(Move::Place(symmetry.apply(stone, self.size))));
            *hash ^= mix((point + TURNS * color as i64).cast_unsigned());
        }
    }

    /// The step in the one orientation that all its images share, and the symmetry that leads there.
    fn step(&self, turns: [Option<Move>; 2]) -> (Step, Symmetry) {
        let image = |&(symmetry, hash): &(Symmetry, u64)| {
            let turned = |next: Move| next.point().map_or(next, |point| Move::Place(symmetry.apply(point, self.size)));
            let [black, white] = turns.map(|turn| number_of(turn.map(turned)));
            (Step { position: (hash ^ self.salt).cast_signed(), turns: black * TURNS + white }, symmetry)
        };
        self.images[1..]
            .iter()
            .map(image)
            .fold(image(&self.images[0]), |least, other| std::cmp::min_by_key(least, other, |(step, _)| *step))
    }
}

/// The steps of a game that began on an empty board.
pub fn steps(line: GameLine, owner: i64) -> Vec<Step> {
    let Some((rule, size)) = line.board() else { return Vec::new() };
    let (mut hashes, mut turns, mut steps) = (Hashes::new(owner, rule, size), line.turns(), Vec::new());
    loop {
        let next = [turns.next(), turns.next()];
        steps.push(hashes.step(next).0);
        let [Some(black), Some(white)] = next else { return steps };
        for (turn, color) in [(black, Color::Black), (white, Color::White)] {
            turn.point().into_iter().for_each(|stone| hashes.toggle(stone, color));
        }
    }
}

impl Explorer {
    /// What to look up among an owner's steps.
    pub fn queries(&self, owner: i64) -> Vec<Query> {
        let board = self.position.board();
        let mut hashes = Hashes::new(owner, self.position.rule(), board.size());
        board.stones().for_each(|(stone, color)| hashes.toggle(stone, color));
        if self.position.to_move() == Color::Black {
            let (Step { position, .. }, symmetry) = hashes.step([None; 2]);
            return vec![Query { position, turns: 0..TURNS * TURNS, group: TURNS, symmetry }];
        }
        let before = |last: Move| {
            let mut hashes = hashes.clone();
            last.point().into_iter().for_each(|stone| hashes.toggle(stone, Color::Black));
            hashes.step([Some(last), None])
        };
        let mut steps = Vec::from_iter(board.stones_of(Color::Black).map(Move::Place).chain([Move::Pass]).map(before));
        // In a symmetric position, several last moves are the same step.
        steps.sort_by_key(|&(step, _)| step);
        steps.dedup_by_key(|&mut (step, _)| step);
        let query =
            |(Step { position, turns }, symmetry)| Query { position, turns: turns..turns + TURNS, group: 1, symmetry };
        steps.into_iter().map(query).collect()
    }

    /// Counts one group of the steps that a query has found. `turns` are those of any step in the group.
    pub fn add_steps(&mut self, query: &Query, turns: i64, score: Score) {
        let next = match turns / query.group % TURNS {
            0 => None,
            1 => Some(Move::Pass),
            number => {
                let point = Point::new(((number - 2) % SIDE as i64) as u8, ((number - 2) / SIDE as i64) as u8);
                Some(self.usual_form(Move::Place(query.symmetry.undo(point, self.position.size()))))
            }
        };
        self.add(next, score);
    }
}
