//! The main line that a reader found, and the rules' check of it.

use super::error::quote;
use super::rule_names::rule_named;
use super::{Ending, GameInfo, Hints, Place, Problem, RecordError, RecordedResult, parse_opening};
use crate::game::{Color, Move, Outcome, Point, Position, Rule, Size, WinReason};

/// Longer than any game, even one in which a player passes at every turn.
pub(super) const MOST_MOVES: usize = 1000;

/// What a reader found, before the rules have checked it.
#[derive(Debug, Default)]
pub(super) struct Draft {
    /// The rule that the record names, or that name in short if it is none that we know.
    pub rule: Option<Result<Rule, String>>,
    pub size: Option<Size>,
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub first_to_move: Option<Color>,
    /// The main line.
    pub moves: Vec<Move>,
    pub info: GameInfo,
    /// Whether it may pass among its first moves, by which people set a position up on an analysis board.
    pub is_analysis: bool,
    /// Whether the rule, if none is named, is renju unless the main line has a foul.
    pub is_likely_renju: bool,
    /// Whether the record says that someone won, but not who.
    pub has_unnamed_winner: bool,
}

impl Draft {
    /// Takes what the record calls its rule, which may be the name of an opening. A blank name says nothing.
    pub fn name_rule(&mut self, name: &str) {
        if !["", "?"].contains(&name.trim()) {
            self.rule = Some(rule_named(name).ok_or_else(|| quote(name)));
            self.info.opening = self.info.opening.or(parse_opening(name).ok());
        }
    }

    pub fn first_to_move(&self) -> Color {
        self.first_to_move.unwrap_or(if self.black.len() > self.white.len() { Color::White } else { Color::Black })
    }

    /// The colour whose turn follows so many moves.
    pub fn to_move_after(&self, moves: usize) -> Color {
        if moves.is_multiple_of(2) { self.first_to_move() } else { !self.first_to_move() }
    }

    /// Checks that the main line's next move is this colour's. The first move says who begins.
    pub fn claim_turn(&mut self, color: Color) -> Result<(), Problem> {
        if self.moves.is_empty() {
            self.first_to_move.get_or_insert(color);
        }
        if self.to_move_after(self.moves.len()) == color { Ok(()) } else { Err(Problem::OutOfTurn) }
    }

    pub fn main_line(&self, hints: Hints) -> Result<Position, RecordError> {
        let size = self.size.or(hints.size).unwrap_or_default();
        if hints.size.is_some_and(|asked| asked != size) {
            return Err(Problem::OtherSize(size).into());
        }
        let named = self.named_rule(hints)?;
        if named.is_none() && self.is_likely_renju {
            let renju = self.play(Rule::Renju, size);
            let is_fair =
                |position: &Position| !matches!(position.outcome(), Some(Outcome::Win(_, WinReason::Foul(_))));
            // No other rule has passes.
            if self.moves.contains(&Move::Pass) || renju.as_ref().is_ok_and(is_fair) {
                return renju;
            }
        }
        self.play(named.unwrap_or_default(), size)
    }

    /// What the record says about its game, of which this is the main line.
    pub fn into_info(mut self, main_line: &Position) -> GameInfo {
        if let Some(winner) = main_line.outcome().and_then(Outcome::winner).filter(|_| self.has_unnamed_winner) {
            self.info.result = Some(RecordedResult::Win(winner, Ending::Unstated));
        }
        self.info
    }

    /// The caller's rule, or else the record's. An opening that only renju has names the rule too.
    fn named_rule(&self, hints: Hints) -> Result<Option<Rule>, Problem> {
        let named = hints.rule.map(Ok).or(self.rule.clone()).transpose().map_err(Problem::UnknownRule)?;
        Ok(named.or(self.info.opening.filter(|opening| opening.suits(Rule::Renju)).map(|_| Rule::Renju)))
    }

    fn play(&self, rule: Rule, size: Size) -> Result<Position, RecordError> {
        let mut position = Position::with_stones(rule, size, &self.black, &self.white, self.first_to_move())
            .map_err(Problem::Setup)?;
        for (number, &next) in (1..).zip(&self.moves) {
            let played = match next {
                Move::Pass if self.is_analysis => position.play_analysed(next),
                // Only the last move may be a foul: an earlier one is named as the fault.
                _ if number == self.moves.len() => position.play_recorded(next),
                _ => position.play(next),
            };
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

/// Whether Black begins on an empty board.
pub(super) fn has_plain_start(game: &Position) -> bool {
    Position::new(game.rule(), game.size()) == Ok(game.after(0))
}
