//! Renju's forbidden moves, by sections 3 and 9 of the international rules.

use super::{Board, Color::Black, DIRECTIONS, Point};

type Direction = (i32, i32);

/// A move that Black may not make in renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Foul {
    /// Six or more in a row.
    #[error("an overline")]
    Overline,
    /// Two fours at once, which may lie on one line.
    #[error("a double four")]
    DoubleFour,
    /// Two threes at once that could each legally become a straight four.
    #[error("a double three")]
    DoubleThree,
}

/// The foul that Black would commit on a free point. The board comes back as it was.
pub(crate) fn foul(board: &mut Board, point: Point) -> Option<Foul> {
    if is_lonely(board, point) || makes_five(board, point) {
        return None;
    }
    if DIRECTIONS.iter().any(|&direction| board.run(point, direction, Black).length() > 5) {
        return Some(Foul::Overline);
    }
    board.set(point, Some(Black));
    let found = if DIRECTIONS.iter().map(|&direction| fours(board, point, direction)).sum::<usize>() > 1 {
        Some(Foul::DoubleFour)
    } else {
        is_double_three(board, point).then_some(Foul::DoubleThree)
    };
    board.set(point, None);
    found
}

/// The outermost stones of each row that is part of this foul.
pub(super) fn rows(board: &mut Board, point: Point, found: Foul) -> Vec<(Point, Point)> {
    board.set(point, Some(Black));
    let mut rows = Vec::new();
    for direction in DIRECTIONS {
        // The points that would each complete a row: to six, to five, or to a straight four.
        let mut completions = match found {
            Foul::Overline => Vec::from_iter((board.run(point, direction, Black).length() > 5).then_some(point)),
            Foul::DoubleFour => extensions(board, point, direction, 5).take(fours(board, point, direction)).collect(),
            Foul::DoubleThree => straight_four_points(board, point, direction),
        };
        if found == Foul::DoubleThree {
            completions = Vec::from_iter(completions.into_iter().find(|&end| is_playable(board, end)));
        }
        for completion in completions {
            let run = board.run(completion, direction, Black);
            let row = (-run.behind..=run.ahead).filter_map(|steps| board.size().step(completion, direction, steps));
            let stones: Vec<Point> = row.filter(|&at| board.get(at).is_some()).collect();
            rows.extend(stones.first().copied().zip(stones.last().copied()));
        }
    }
    board.set(point, None);
    rows
}

fn is_playable(board: &mut Board, point: Point) -> bool {
    !makes_five(board, point) && foul(board, point).is_none()
}

/// Every foul has two black stones in line within two steps, which rules most points out quickly.
fn is_lonely(board: &Board, point: Point) -> bool {
    let near =
        DIRECTIONS.iter().flat_map(|&direction| [-2, -1, 1, 2].map(|steps| board.size().step(point, direction, steps)));
    near.flatten().filter(|&near| board.get(near) == Some(Black)).nth(1).is_none()
}

fn makes_five(board: &Board, point: Point) -> bool {
    DIRECTIONS.iter().any(|&direction| board.run(point, direction, Black).length() == 5)
}

/// The free points at the ends of the stone's row that would bring it to exactly `length`.
fn extensions(board: &Board, stone: Point, direction: Direction, length: i32) -> impl Iterator<Item = Point> {
    let ends = board.run(stone, direction, Black).ends.into_iter().flatten();
    ends.filter(move |&end| board.get(end).is_none() && board.run(end, direction, Black).length() == length)
}

/// A straight four has two ways to five and is still one four.
fn fours(board: &Board, stone: Point, direction: Direction) -> usize {
    let ways = extensions(board, stone, direction, 5).count();
    if board.run(stone, direction, Black).length() == 4 { ways.min(1) } else { ways }
}

fn is_double_three(board: &mut Board, stone: Point) -> bool {
    let lines = DIRECTIONS.map(|direction| straight_four_points(board, stone, direction));
    // Checking the shapes first also ends the recursion early.
    if lines.iter().filter(|points| !points.is_empty()).count() < 2 {
        return false;
    }
    lines.iter().filter(|points| points.iter().any(|&point| is_playable(board, point))).count() > 1
}

fn straight_four_points(board: &mut Board, stone: Point, direction: Direction) -> Vec<Point> {
    let mut points: Vec<Point> = extensions(board, stone, direction, 4).collect();
    points.retain(|&point| {
        board.set(point, Some(Black));
        let straight = extensions(board, stone, direction, 5).count() == 2;
        board.set(point, None);
        straight
    });
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::diagram;

    fn judge(rows: &[&str]) -> Option<Foul> {
        let (mut board, star) = diagram(rows);
        let before = board.clone();
        let found = foul(&mut board, star);
        assert_eq!(board, before);
        found
    }

    #[test]
    fn two_open_threes_are_a_foul_until_one_is_closed() {
        let open = ["......", "....x.", "....x.", "..xx*.", "......"];
        let closed = ["......", "....x.", "....x.", ".oxx*.", "......"];
        assert_eq!(judge(&open), Some(Foul::DoubleThree));
        assert_eq!(judge(&closed), None);
    }

    #[test]
    fn two_fours_may_share_a_line() {
        for row in ["x.x*x.x", "xx.*x.xx", "xxx.*.xxx"] {
            assert_eq!(judge(&[row]), Some(Foul::DoubleFour), "{row}");
        }
        assert_eq!(judge(&["..xx*x.."]), None);
    }

    #[test]
    fn a_four_with_a_three_is_legal() {
        assert_eq!(judge(&["......", "....x.", "....x.", "oxxx*.", "......"]), None);
    }

    #[test]
    fn five_outranks_an_overline() {
        assert_eq!(judge(&["xxx*xx"]), Some(Foul::Overline));
        assert_eq!(judge(&["...x..", "...x..", "...x..", "...x..", "xxx*xx"]), None);
    }

    #[test]
    fn a_three_that_can_only_grow_towards_an_overline_is_false() {
        let rows = ["..........", ".....x....", ".....x....", "x..xx*..x.", ".........."];
        assert_eq!(judge(&rows), None);
    }
}
