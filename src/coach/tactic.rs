//! What a move makes, by the plain rules, and which move of a winning line decides it.

use crate::game::{Color, Foul, Move, Point, Position, Row, RowKind, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TacticKind {
    Five,
    OpenFour,
    DoubleFour,
    /// A four that Black could block only on this point, by this foul.
    FoulTrap(Point, Foul),
    FourThree,
    Four,
    DoubleThree,
    OpenThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub point: Point,
    pub kind: TacticKind,
    /// The rows that it is named for, a four before a three.
    pub spans: Vec<Span>,
}

impl Tactic {
    /// None if the move is illegal, or makes less than an open three.
    pub fn of(position: &Position, point: Point) -> Option<Self> {
        let next = position.with(point)?;
        if let [first, .., last] = *next.winning_line() {
            return Some(Self { point, kind: TacticKind::Five, spans: vec![(first.min(last), first.max(last))] });
        }
        let rows = next.rows(position.to_move()).into_iter().filter(|row| row.stones.contains(&point));
        let (fours, mut threes): (Vec<Row>, Vec<Row>) = rows.partition(Row::is_four);
        // One stone can stop two threats on one line.
        threes.retain(|three| fours.iter().all(|four| four.direction != three.direction));
        threes.sort_by_key(|three| three.direction);
        threes.dedup_by_key(|three| three.direction);
        if let Some(open) = fours.iter().find(|four| four.kind == RowKind::OpenFour) {
            return Some(Self { point, kind: TacticKind::OpenFour, spans: vec![open.span()] });
        }
        let block = fours.first().map(|four| four.next).filter(|_| next.to_move() == Color::Black);
        let trap = block.and_then(|block| Some(TacticKind::FoulTrap(block, next.foul_at(block)?)));
        let (kind, named) = match (&fours[..], &threes[..]) {
            ([one, other, ..], _) => (TacticKind::DoubleFour, vec![one, other]),
            ([four], _) if trap.is_some() => (trap?, vec![four]),
            ([four], [three, ..]) => (TacticKind::FourThree, vec![four, three]),
            ([four], []) => (TacticKind::Four, vec![four]),
            ([], [one, other, ..]) => (TacticKind::DoubleThree, vec![one, other]),
            ([], [three]) => (TacticKind::OpenThree, vec![three]),
            ([], []) => return None,
        };
        Some(Self { point, kind, spans: named.into_iter().map(Row::span).collect() })
    }

    /// Whether it leaves the opponent two things to answer, or one that may not be answered.
    pub fn is_combination(&self) -> bool {
        use TacticKind::*;
        matches!(self.kind, DoubleFour | FoulTrap(..) | FourThree | DoubleThree)
    }

    /// Whether the opponent must answer at once.
    pub fn makes_four(&self) -> bool {
        !matches!(self.kind, TacticKind::DoubleThree | TacticKind::OpenThree)
    }
}

/// The move of a winning line after which the rest is plain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMove {
    /// Its number in the line, from 1.
    pub number: usize,
    pub tactic: Tactic,
}

impl KeyMove {
    /// The last combination that the final five grew from. Failing that, the move before the five.
    pub fn of(start: &Position, line: &[Point]) -> Option<Self> {
        let mut position = start.clone();
        let mut moves = Vec::new();
        for (number, &point) in (1..).zip(line) {
            if position.to_move() == start.to_move() {
                moves.extend(Tactic::of(&position, point).map(|tactic| Self { number, tactic }));
            }
            position = position.with(point)?;
        }
        let five = position.winning_line();
        let leads_to_five = |key: &&Self| {
            let is_in_five = |(first, last): &Span| five.contains(first) && five.contains(last);
            key.tactic.is_combination() && key.tactic.spans.iter().any(is_in_five)
        };
        moves.iter().rfind(leads_to_five).or(moves.iter().nth_back(1)).or(moves.last()).cloned()
    }

    /// The move that a game's five grew from: the last combination with a row in that five, or else the last threat.
    pub fn of_five(game: &Position) -> Option<Self> {
        let five = game.winning_line();
        let threat = |(made, next): (usize, &Move)| {
            let tactic = Tactic::of(&game.after(made), next.point()?)?;
            let is_in_five = tactic.spans.iter().any(|(first, last)| five.contains(first) && five.contains(last));
            (is_in_five && tactic.kind != TacticKind::Five).then_some(Self { number: made + 1, tactic })
        };
        let stones_of_five =
            game.moves().iter().enumerate().filter(|(_, next)| next.point().is_some_and(|point| five.contains(&point)));
        stones_of_five.filter_map(threat).max_by_key(|key| (key.tactic.is_combination(), key.number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::{played, point, points, set_up};

    #[test]
    fn a_move_is_named_for_the_most_that_it_makes() {
        use TacticKind::*;
        for (white, black, expected) in [
            ("d8 e8 f8 g8", "c8", Some(Five)),
            ("e8 f8 g8 h9 h10", "", Some(OpenFour)),
            ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(DoubleFour)),
            ("e8 g8 i8 k8", "", Some(DoubleFour)),
            ("e8 f8 g8", "d8 i9 i10 j9 k10", Some(FoulTrap(point("i8"), Foul::DoubleThree))),
            ("e8 f8 g8 h9 h10", "d8", Some(FourThree)),
            ("e8 f8 g8 h9 h10", "d8 h11", Some(Four)),
            ("f8 g8 h9 h11", "", Some(DoubleThree)),
            ("f8 g8 h9 h10", "e8", Some(OpenThree)),
            ("f8 g8", "e8", None),
        ] {
            let tactic = Tactic::of(&set_up(Rule::Renju, black, white, Color::White), point("h8"));
            assert_eq!(tactic.map(|tactic| tactic.kind), expected, "{white} / {black}");
        }
    }

    #[test]
    fn the_key_move_is_the_combination_and_not_the_open_four_after_it() {
        let start = set_up(Rule::Freestyle, "f6 g6 h6 i8 i9 j8", "e6 i10", Color::Black);
        let key = KeyMove::of(&start, &points("i6 j6 i7 i5 k9 l10 g5")).unwrap();
        assert_eq!((key.number, key.tactic.kind), (3, TacticKind::FourThree));
        assert_eq!(key.tactic.spans, [(point("i6"), point("i9")), (point("h6"), point("j8"))]);
    }

    #[test]
    fn a_games_five_is_traced_to_the_move_that_it_grew_from() {
        let key = |moves| KeyMove::of_five(&played(Rule::Freestyle, moves)).map(|key| (key.number, key.tactic.kind));
        assert_eq!(key("f8 a1 g8 a3 h9 a5 h10 a7 h8 e8 h11 h12 h7"), Some((9, TacticKind::DoubleThree)));
        assert_eq!(key("h8 g8 i8 a3 j8 a5 k8 a7 l8"), Some((7, TacticKind::Four)));
        assert_eq!(key("h8 g8 i8"), None);
    }
}
