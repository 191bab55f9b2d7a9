use super::{Hints, Place, Problem, RecordError};
use crate::game::{Color, Move, Point, Position, Rule, Size};

/// What a reader found, before the rules have checked it.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub first_to_move: Option<Color>,
    pub moves: Vec<Move>,
}

impl Draft {
    /// The colour whose turn follows the moves so far.
    pub fn to_move(&self) -> Color {
        let by_count = if self.black.len() > self.white.len() { Color::White } else { Color::Black };
        let first = self.first_to_move.unwrap_or(by_count);
        if self.moves.len().is_multiple_of(2) { first } else { !first }
    }

    pub fn into_position(mut self, hints: Hints) -> Result<Position, RecordError> {
        let size = self.size.or(hints.size).unwrap_or_default();
        if hints.size.is_some_and(|asked| asked != size) {
            return Err(Problem::OtherSize(size).into());
        }
        let rule = hints.rule.or(self.rule).unwrap_or_default();
        let moves = std::mem::take(&mut self.moves);
        let mut position =
            Position::with_stones(rule, size, &self.black, &self.white, self.to_move()).map_err(Problem::Setup)?;
        for (number, &next) in (1..).zip(&moves) {
            // Only the last move may be a foul: an earlier one is named as the fault.
            let played = if number == moves.len() { position.play_recorded(next) } else { position.play(next) };
            played.map_err(|illegal| Problem::Illegal(illegal).at(Place::Move(number)))?;
        }
        Ok(position)
    }
}

/// A point by its column and its row counted from the top, both from 0.
pub(super) fn from_top(size: Size, column: u8, row: u8) -> Option<Point> {
    Some(Point::new(column, (size.height() - 1).checked_sub(row)?)).filter(|&point| size.contains(point))
}

pub(super) fn row_from_top(size: Size, point: Point) -> u8 {
    size.height() - 1 - point.row()
}

/// The rule that a league's or a rule's name, or a Gomocup code, stands for.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_ascii_lowercase();
    let by_name = Rule::ALL.into_iter().find(|&rule| name.starts_with(<&str>::from(rule)));
    by_name.or(match name.as_str() {
        "0" | "fastgame" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "rif" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        _ => None,
    })
}

/// The lines that are not blank, trimmed, each with its place.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let numbered = (1..).zip(text.split('\n')).map(|(number, line)| (Place::Line(number), line));
    let split = numbered.flat_map(|(place, line)| line.split('\r').map(move |part| (place, part.trim())));
    split.filter(|(_, line)| !line.is_empty())
}
