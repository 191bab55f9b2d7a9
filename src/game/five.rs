//! Which rows win.

use super::board::Run;
use super::{Board, Color, DIRECTIONS, Point, Rule};

/// A row that looks like a win and is none under the game's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum NearFive {
    /// Six or more, where the rule asks for exactly five.
    Overline,
    /// Caro's five with an opposing stone at each end.
    Blocked,
}

/// The row that `color` wins with by standing on `point`, from end to end.
pub(super) fn winning_line(board: &Board, rule: Rule, point: Point, color: Color) -> Option<Vec<Point>> {
    DIRECTIONS.into_iter().find_map(|direction| winning_row(board, rule, point, direction, color))
}

/// The same along one direction.
pub(super) fn winning_row(
    board: &Board,
    rule: Rule,
    point: Point,
    direction: (i32, i32),
    color: Color,
) -> Option<Vec<Point>> {
    let run = board.run(point, direction, color);
    let line = (-run.behind..=run.ahead).filter_map(|steps| board.size().step(point, direction, steps));
    (run.length() >= 5 && flaw(board, rule, run, color).is_none()).then(|| line.collect())
}

/// Why a row of five or more through `point` does not win, if there is such a row.
pub(super) fn near_five(board: &Board, rule: Rule, point: Point, color: Color) -> Option<NearFive> {
    let runs = DIRECTIONS.into_iter().map(|direction| board.run(point, direction, color));
    runs.filter(|run| run.length() >= 5).find_map(|run| flaw(board, rule, run, color))
}

fn flaw(board: &Board, rule: Rule, run: Run, color: Color) -> Option<NearFive> {
    let blocks = |end: &Option<Point>| end.and_then(|point| board.get(point)) == Some(!color);
    if run.length() > 5 && !rule.overline_wins(color) {
        Some(NearFive::Overline)
    } else if rule == Rule::Caro && run.ends.iter().all(blocks) {
        Some(NearFive::Blocked)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::diagram;

    /// Whether the starred point wins under freestyle, standard, renju and caro.
    fn wins(row: &str, color: Color) -> [bool; 4] {
        let (board, star) = diagram(&[row]);
        Rule::ALL.map(|rule| winning_line(&board, rule, star, color).is_some())
    }

    #[test]
    fn five_wins_and_four_does_not() {
        assert_eq!(wins(".xx*xx.", Color::Black), [true; 4]);
        assert_eq!(wins(".xx*x.x", Color::Black), [false; 4]);
    }

    #[test]
    fn six_wins_in_freestyle_and_for_white_in_renju() {
        assert_eq!(wins(".xxx*xx.", Color::Black), [true, false, false, false]);
        assert_eq!(wins(".ooo*oo.", Color::White), [true, false, true, false]);
    }

    #[test]
    fn only_touching_stones_block_a_caro_five() {
        assert_eq!(wins("oxx*xxo", Color::Black), [true, true, true, false]);
        assert_eq!(wins("xx*xxo", Color::Black), [true; 4]);
        assert_eq!(wins("o.xx*xxo", Color::Black), [true; 4]);
    }
}
