//! What a reader found, and the rules' check of it.

use std::collections::HashSet;

use super::{Ending, GameInfo, Hints, Place, Problem, Record, RecordError, RecordedResult};
use crate::game::{Color, Move, MoveTree, NodeId, Outcome, Point, Position, Rule, Size, WinReason};

/// Longer than any game, even one in which a player passes at every turn.
pub(super) const MOST_MOVES: usize = 1000;

/// What a reader found, before the rules have checked it.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    pub black: Vec<Point>,
    pub white: Vec<Point>,
    pub first_to_move: Option<Color>,
    /// The main line.
    pub moves: Vec<Move>,
    /// In a format that has variations. Its first line begins with the main line.
    pub tree: Option<MoveTree>,
    /// How many variations the reader left out of the tree.
    pub dropped_variations: usize,
    pub info: GameInfo,
    /// Whether the rule, if none is named, is renju unless the main line has a foul.
    pub is_likely_renju: bool,
    /// Whether the record says that someone won, but not who.
    pub has_unnamed_winner: bool,
}

impl Draft {
    pub fn first_to_move(&self) -> Color {
        self.first_to_move.unwrap_or(if self.black.len() > self.white.len() { Color::White } else { Color::Black })
    }

    /// The colour whose turn follows so many moves.
    pub fn to_move_after(&self, moves: usize) -> Color {
        if moves.is_multiple_of(2) { self.first_to_move() } else { !self.first_to_move() }
    }

    pub fn main_line(&self, hints: Hints) -> Result<Position, RecordError> {
        let size = self.size.or(hints.size).unwrap_or_default();
        if hints.size.is_some_and(|asked| asked != size) {
            return Err(Problem::OtherSize(size).into());
        }
        let named = hints.rule.or(self.rule);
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

    /// Also tells how many variations were left out.
    pub fn into_record(mut self, hints: Hints) -> Result<(Record, usize), RecordError> {
        let main_line = self.main_line(hints)?;
        let mut tree = self.tree.unwrap_or_else(|| MoveTree::of_line(main_line.moves()));
        let illegal = first_illegal_moves(&tree, main_line.after(0));
        if !illegal.is_empty() {
            tree = tree.pruned(|node| !illegal.contains(&node), |node| tree.comment(node));
        }
        if let Some(winner) = main_line.outcome().and_then(Outcome::winner).filter(|_| self.has_unnamed_winner) {
            self.info.result = Some(RecordedResult::Win(winner, Ending::Unstated));
        }
        Ok((Record::from_parts(main_line, tree, self.info), self.dropped_variations + illegal.len()))
    }

    fn play(&self, rule: Rule, size: Size) -> Result<Position, RecordError> {
        let mut position = Position::with_stones(rule, size, &self.black, &self.white, self.first_to_move())
            .map_err(Problem::Setup)?;
        for (number, &next) in (1..).zip(&self.moves) {
            let played = match next {
                Move::Pass if self.tree.is_some() => position.play_analysed(next),
                // Only the last move may be a foul: an earlier one is named as the fault.
                _ if number == self.moves.len() => position.play_recorded(next),
                _ => position.play(next),
            };
            played.map_err(|illegal| Problem::Illegal(illegal).at(Place::Move(number)))?;
        }
        Ok(position)
    }
}

fn first_illegal_moves(tree: &MoveTree, mut position: Position) -> HashSet<NodeId> {
    let mut illegal = HashSet::new();
    for (node, depth) in tree.depth_first() {
        let Some(next) = tree.last_move(node) else { continue };
        while position.moves().len() >= depth {
            position.undo();
        }
        let follows_legal_moves = position.moves().len() + 1 == depth;
        if follows_legal_moves && position.play_analysed(next).is_err() {
            illegal.insert(node);
        }
    }
    illegal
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
