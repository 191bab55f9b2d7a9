//! Random openings from which neither side stands clearly better.

use std::collections::HashSet;

use super::progress_bar;
use crate::engine::{Engine, Level, Limits};
use crate::game::{Color, Move, Point, Position};

/// Node limits and score margins. Each check is longer and stricter than the last,
/// so most candidates are dropped cheaply.
const BALANCE_CHECKS: [(u64, i32); 3] = [(2_000, 160), (20_000, 110), (150_000, 80)];

/// Three to six stones near one another, anywhere but at the very edge.
pub fn random_opening(empty: &Position, rng: &mut fastrand::Rng) -> Position {
    let size = empty.size();
    let mut position = empty.clone();
    let stones = rng.usize(3..=6);
    let middle = Point::new(rng.u8(3..size.width() - 3), rng.u8(3..size.height() - 3));
    while position.moves().len() < stones {
        let mut near = |coordinate: u8| coordinate + rng.u8(0..=3) - rng.u8(0..=3);
        position.play(Move::Place(Point::new(near(middle.column()), near(middle.row())))).ok();
    }
    position
}

/// As people open: a stone on the centre, and three or four more, each allowed one point further from it.
#[cfg(feature = "training")]
pub fn central_opening(empty: &Position, rng: &mut fastrand::Rng) -> Position {
    let center = empty.size().center();
    let mut position = empty.clone();
    let stones = rng.usize(4..=5);
    while position.moves().len() < stones {
        let reach = position.moves().len() as u8;
        let mut near = |coordinate: u8| coordinate + rng.u8(0..=reach) - rng.u8(0..=reach);
        position.play(Move::Place(Point::new(near(center.column()), near(center.row())))).ok();
    }
    position
}

pub fn is_balanced(engine: &mut Engine, position: &Position, (nodes, margin): (u64, i32)) -> bool {
    let limits = Limits::default().with_nodes(nodes).with_seed(0);
    engine
        .think(position, Level::STRONGEST, limits)
        .and_then(|choice| choice.score)
        .is_some_and(|score| score.abs() <= margin)
}

/// This many balanced openings on an empty board, no two of them alike under its mirrors.
pub fn generate(empty: &Position, count: usize, seed: u64) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut engine = Engine::new();
    let mut seen = HashSet::new();
    let candidates =
        std::iter::repeat_with(|| random_opening(empty, &mut rng)).filter(|position| seen.insert(signature(position)));
    let balanced =
        candidates.filter(|position| BALANCE_CHECKS.iter().all(|&check| is_balanced(&mut engine, position, check)));
    progress_bar(count, "openings").wrap_iter(balanced.take(count)).collect()
}

/// A key that is equal for positions that are mirror images.
fn signature(position: &Position) -> Option<Vec<(u8, u8, bool)>> {
    let corner = position.size().top_right();
    let mirrored = |way: u8| {
        let stone = |(point, color): (Point, Color)| {
            let column = if way & 1 == 0 { point.column() } else { corner.column() - point.column() };
            let row = if way & 2 == 0 { point.row() } else { corner.row() - point.row() };
            if way & 4 == 0 { (column, row, color == Color::Black) } else { (row, column, color == Color::Black) }
        };
        let mut stones: Vec<_> = position.board().stones().map(stone).collect();
        stones.sort_unstable();
        stones
    };
    (0..8).map(mirrored).min()
}
