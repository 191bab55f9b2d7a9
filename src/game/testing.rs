//! Boards and positions for unit tests.

use super::{Board, Color, Move, Point, Position, Rule, Size};

/// A board drawn from its top left with `x`, `o` and `.`, and the point marked `*`.
pub fn diagram(rows: &[&str]) -> (Board, Point) {
    let (mut board, mut star) = (Board::new(Size::STANDARD), Point::new(0, 0));
    for (row, text) in (0..15).rev().zip(rows) {
        for (column, mark) in (0..).zip(text.chars()) {
            match mark {
                'x' => board.set(Point::new(column, row), Some(Color::Black)),
                'o' => board.set(Point::new(column, row), Some(Color::White)),
                '*' => star = Point::new(column, row),
                _ => {}
            }
        }
    }
    (board, star)
}

pub fn point(name: &str) -> Point {
    Point::new(name.as_bytes()[0] - b'a', name[1..].parse::<u8>().unwrap() - 1)
}

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

pub fn played(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(rule, Size::STANDARD).unwrap();
    for point in points(moves) {
        position.play(Move::Place(point)).unwrap();
    }
    position
}

pub fn set_up(rule: Rule, black: &str, white: &str, to_move: Color) -> Position {
    Position::with_stones(rule, Size::STANDARD, &points(black), &points(white), to_move).unwrap()
}

/// Up to `length` random legal moves, packed near the centre so that lines form.
pub fn random_game(rule: Rule, size: Size, length: usize, seed: u64) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position = Position::new(rule, size).unwrap();
    let mut points: Vec<Point> = size.points().collect();
    points.sort_by_cached_key(|point| point.distance(size.center()) + rng.u8(..5));
    for point in points {
        if position.moves().len() < length {
            position.play(Move::Place(point)).ok();
        }
    }
    position
}
