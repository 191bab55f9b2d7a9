//! The fours and open threes on a board, by the rule book's definitions.

use super::five::{winning_line, winning_row};
use super::{Board, Color, DIRECTIONS, Point, Position, Rule, foul};

type Direction = (i32, i32);

/// The two ends of some stones in a line.
pub type Span = (Point, Point);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RowKind {
    /// One legal stone short of an open four.
    OpenThree,
    /// One stone short of a five.
    Four,
    /// Four stones in an unbroken row that no one stone stops.
    OpenFour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub kind: RowKind,
    pub direction: Direction,
    /// From left to right, or upwards.
    pub stones: Vec<Point>,
    /// A point that makes a three an open four, or a four a five.
    pub next: Point,
}

impl Row {
    pub fn span(&self) -> Span {
        (self.stones[0], self.stones[self.stones.len() - 1])
    }

    pub fn is_four(&self) -> bool {
        self.kind != RowKind::OpenThree
    }

    pub fn has_gap(&self) -> bool {
        let (first, last) = self.span();
        usize::from(first.distance(last)) >= self.stones.len()
    }
}

impl Position {
    /// This colour's fours and open threes, whoever is to move. A three that is part of a four is left out.
    pub(crate) fn rows(&self, color: Color) -> Vec<Row> {
        let mut finder = RowFinder { board: self.board().clone(), rule: self.rule(), color };
        let mut rows: Vec<Row> = Vec::new();
        for next in self.board().free_points() {
            for direction in DIRECTIONS {
                if let Some((kind, mut stones)) = finder.row_grown_by(next, direction) {
                    stones.sort();
                    if rows.iter().all(|known| known.stones != stones) {
                        rows.push(Row { kind, direction, stones, next });
                    }
                }
            }
        }
        let fours: Vec<Row> = rows.iter().filter(|row| row.is_four()).cloned().collect();
        let is_in_a_four = |row: &Row| fours.iter().any(|four| row.stones.iter().all(|at| four.stones.contains(at)));
        rows.retain(|row| row.is_four() || !is_in_a_four(row));
        rows
    }
}

/// The board comes back from each method as it was.
struct RowFinder {
    board: Board,
    rule: Rule,
    color: Color,
}

impl RowFinder {
    /// The row that a stone on this free point would make a five or an open four.
    fn row_grown_by(&mut self, point: Point, direction: Direction) -> Option<(RowKind, Vec<Point>)> {
        let without_point = |mut stones: Vec<Point>| {
            stones.retain(|&stone| stone != point);
            stones
        };
        if self.board.run(point, direction, self.color).length() < 4 {
            return None;
        } else if let Some(five) = winning_row(&self.board, self.rule, point, direction, self.color) {
            let size = self.board.size();
            let mut neighbours = [-1, 1].into_iter().filter_map(|steps| size.step(point, direction, steps));
            return Some(match neighbours.find_map(|stone| self.open_four_through(stone, direction)) {
                Some(stones) => (RowKind::OpenFour, stones),
                None => (RowKind::Four, without_point(five)),
            });
        }
        self.board.set(point, Some(self.color));
        let open_four = self.open_four_through(point, direction);
        self.board.set(point, None);
        open_four.filter(|_| self.is_legal_and_no_five(point)).map(|stones| (RowKind::OpenThree, without_point(stones)))
    }

    fn open_four_through(&mut self, stone: Point, direction: Direction) -> Option<Vec<Point>> {
        let run = self.board.run(stone, direction, self.color);
        let [one_end, other_end] = run.ends.map(|end| end.filter(|&end| self.board.get(end).is_none()));
        if self.board.get(stone) != Some(self.color) || run.length() != 4 {
            return None;
        }
        // In caro a stone on one end can spoil the five on the other.
        for (blocked, end) in [(one_end?, other_end?), (other_end?, one_end?)] {
            self.board.set(blocked, Some(!self.color));
            let five = winning_row(&self.board, self.rule, end, direction, self.color);
            self.board.set(blocked, None);
            five?;
        }
        (-run.behind..=run.ahead).map(|steps| self.board.size().step(stone, direction, steps)).collect()
    }

    fn is_legal_and_no_five(&mut self, point: Point) -> bool {
        let is_foul = self.rule.has_fouls(self.color) && foul(&mut self.board, point).is_some();
        !is_foul && winning_line(&self.board, self.rule, point, self.color).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::set_up;

    fn rows(rule: Rule, black: &str, white: &str) -> String {
        let name = |row: &Row| format!("{} {}-{}", <&str>::from(row.kind), row.span().0, row.span().1);
        set_up(rule, black, white, Color::White).rows(Color::Black).iter().map(name).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn rows_have_their_usual_names() {
        for (black, white, expected) in [
            ("h8 i8 j8", "", "open-three h8-j8"),
            ("h8 h9 h11", "", "open-three h8-h11"),
            ("h8 i8 j8", "g8", ""),
            ("h8 i8 j8", "f8 l8", ""),
            ("a1 b2 c3", "", ""),
            ("h8 i8 j8 k8", "", "open-four h8-k8"),
            ("h8 i8 j8 k8", "g8", "four h8-k8"),
            ("f8 h8 i8 j8", "", "four f8-j8"),
        ] {
            assert_eq!(rows(Rule::Freestyle, black, white), expected, "{black} / {white}");
        }
    }

    #[test]
    fn the_rule_changes_the_rows() {
        assert_eq!(rows(Rule::Standard, "f8 h8 i8 j8 k8", ""), "four h8-k8");
        assert_eq!(rows(Rule::Caro, "h8 i8 j8 k8", "m8"), "four h8-k8");
        // The only open four would be on a double four.
        let false_three = |rule| rows(rule, "e8 f8 h8 g9 g10 g11", "g12");
        assert_eq!([Rule::Standard, Rule::Renju].map(false_three), ["open-three e8-h8", ""]);
    }
}
