//! The four or the open three that the player to move must answer, by the plain rules.

use crate::game::{Foul, Point, Position, Row, Span};

/// In caro, a stone this far beyond a row's end can still spoil it.
const FARTHEST_BLOCK: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The opponent's fours, or if there are none their open threes. Never empty.
    pub rows: Vec<Row>,
    /// The legal moves that stop them all.
    pub blocks: Vec<Point>,
}

impl Threat {
    pub fn to_mover(position: &Position) -> Option<Self> {
        let them = !position.to_move();
        let mut rows = position.rows(them);
        let is_four = rows.iter().any(Row::is_four);
        rows.retain(|row| row.is_four() == is_four);
        let row = rows.first()?;
        let stops_all = |point: &Point| {
            position.with(*point).is_some_and(|next| next.rows(them).iter().all(|left| is_four && !left.is_four()))
        };
        let (first, last) = row.span();
        let reach = i32::from(first.distance(last)) + FARTHEST_BLOCK;
        let on_the_line = (-reach..=reach).filter_map(|steps| position.size().step(first, row.direction, steps));
        let mut blocks: Vec<Point> = on_the_line.filter(stops_all).collect();
        blocks.sort_by_key(|block| block.distance(first).max(block.distance(last)));
        Some(Self { rows, blocks })
    }

    pub fn is_four(&self) -> bool {
        self.rows.iter().any(Row::is_four)
    }

    pub fn spans(&self) -> Vec<Span> {
        self.rows.iter().map(Row::span).collect()
    }

    /// The point that would stop the opponent's only way to five, if renju forbids it to the mover.
    pub fn forbidden_block(&self, position: &Position) -> Option<(Point, Foul)> {
        let [point] = position.winning_points(!position.to_move())[..] else { return None };
        position.foul_at(point).filter(|_| self.blocks.is_empty()).map(|foul| (point, foul))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{points, set_up};
    use crate::game::{Color, Rule};

    #[test]
    fn the_blocks_are_all_the_moves_that_stop_every_row() {
        for (rule, black, white, expected) in [
            (Rule::Freestyle, "a1", "g8 h8 i8", "f8 j8"),
            (Rule::Freestyle, "e8", "g8 h8 i8", "f8 j8 k8"),
            (Rule::Freestyle, "a1", "h8 h9 h11", "h7 h10 h12"),
            (Rule::Freestyle, "f8", "g8 h8 i8 j8 c3 c4 c5", "k8"),
            (Rule::Freestyle, "a1", "g8 h8 i8 j8", ""),
            (Rule::Freestyle, "a1", "g8 h8 i8 h7 h9", ""),
            (Rule::Caro, "f8", "g8 h8 i8 j8", "k8 l8"),
            (Rule::Renju, "d8 i9 i10 j9 k10", "e8 f8 g8 h8 a1", ""),
        ] {
            let mut blocks = Threat::to_mover(&set_up(rule, black, white, Color::Black)).unwrap().blocks;
            blocks.sort();
            assert_eq!(blocks, points(expected), "{black} / {white}");
        }
    }
}
