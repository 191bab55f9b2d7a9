//! Mirrors and turns.

use crate::game::{Board, Color, Point, Position};

/// One of the eight ways to mirror or turn an offset.
pub fn turned((x, y): (i32, i32), way: u8) -> (i32, i32) {
    let (x, y) = (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
    if way & 4 == 0 { (x, y) } else { (y, x) }
}

/// Whether two points are the same move, by a symmetry of the stones and not of the board.
pub fn clashes(board: &Board, one: Point, other: Point) -> bool {
    let stones: Vec<(Point, Color)> = board.stones().collect();
    let sum = |part: fn(Point) -> u8| stones.iter().map(|&(point, _)| i32::from(part(point))).sum::<i32>();
    // From the stones' centroid, and times their number so as to stay whole.
    let (count, middle) = (stones.len() as i32, (sum(Point::column), sum(Point::row)));
    let offset =
        |point: Point| (i32::from(point.column()) * count - middle.0, i32::from(point.row()) * count - middle.1);
    (0..8).any(|way| {
        let has_image = |&(point, color): &(Point, Color)| {
            stones.iter().any(|&(image, same)| same == color && offset(image) == turned(offset(point), way))
        };
        turned(offset(one), way) == offset(other) && stones.iter().all(has_image)
    })
}

/// A key that is equal for positions whose stones are mirror images, wherever on the board they stand.
pub fn signature(position: &Position) -> Vec<(i32, i32, bool)> {
    let image = |way| {
        let stone = |(point, color): (Point, Color)| {
            let (x, y) = turned((point.column().into(), point.row().into()), way);
            (x, y, color == position.to_move())
        };
        let mut stones: Vec<_> = position.board().stones().map(stone).collect();
        stones.sort_unstable();
        let (left, bottom, _) = stones.first().copied().unwrap_or_default();
        stones.into_iter().map(|(x, y, is_movers)| (x - left, y - bottom, is_movers)).collect::<Vec<_>>()
    };
    (0..8).map(image).min().unwrap_or_default()
}
