//! The well-known one-ply score table.

use std::cmp::Reverse;

use crate::game::{Board, Color, DIRECTIONS, Point, Position};

/// Rows are 2 to 5 stones. Columns are: both ends open, the same with a gap, one end open, the same with a gap.
/// Each entry is the line's worth if it is the mover's, and if it is the opponent's.
const TABLE: [[(u32, u32); 4]; 4] = [
    [(60, 50), (40, 35), (10, 10), (10, 10)],
    [(950, 700), (900, 650), (100, 100), (100, 100)],
    [(6000, 3500), (5000, 3000), (4000, 800), (3600, 750)],
    [(20000, 15000), (10000, 3300), (20000, 15000), (10000, 3300)],
];

/// The best legal point; the first in reading order among equals.
pub(super) fn choose(position: &Position) -> Option<Point> {
    position.legal_points().min_by_key(|&point| Reverse(value(position, point)))
}

pub(crate) fn value(position: &Position, point: Point) -> u32 {
    let mover = position.to_move();
    let lines = |color| DIRECTIONS.into_iter().map(move |direction| line(position.board(), point, direction, color));
    let attack: u32 = lines(mover).map(|(worth, _)| worth).sum();
    attack.max(lines(!mover).map(|(_, worth)| worth).sum())
}

fn line(board: &Board, point: Point, direction: (i32, i32), color: Color) -> (u32, u32) {
    let mut stones = 1;
    let mut open_ends = 0;
    let mut gap = false;
    // The line's one gap goes to whichever way is walked first: left, up, up-left or down-left.
    for sign in [-1, 1] {
        let stone_at = |steps: i32| board.size().step(point, direction, sign * steps).map(|point| board.get(point));
        for steps in 1.. {
            match stone_at(steps) {
                Some(Some(stone)) if stone == color => stones += 1,
                Some(None) if !gap && stone_at(steps + 1) == Some(Some(color)) => gap = true,
                end => {
                    open_ends += usize::from(end == Some(None));
                    break;
                }
            }
        }
    }
    if stones == 1 || (stones < 5 && open_ends == 0) {
        return (1, 1);
    }
    TABLE[stones.min(5) - 2][2 * usize::from(open_ends < 2) + usize::from(gap)]
}
