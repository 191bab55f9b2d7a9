//! SGF's stones, moves and comments. A fault in the main line refuses the game; one elsewhere drops its variation.

use super::properties::short_name;
use super::tokens::Token;
use crate::game::{Board, Color, Move, MoveTree, NodeId, Point, Size};
use crate::notation::draft::{Draft, from_top};
use crate::notation::{Place, Problem, RecordError};

/// Where the reading stands in the tree.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    moves: usize,
}

struct TreeReader {
    draft: Draft,
    tree: MoveTree,
    /// A board, so that it does not grow however often a file names a point.
    set_up: Board,
    is_main_line: bool,
}

pub fn read<'a>(
    draft: Draft,
    tokens: impl Iterator<Item = Token<'a>>,
    hinted_size: Option<Size>,
    decode: impl Fn(&[u8]) -> String,
) -> Result<Draft, RecordError> {
    let set_up = Board::new(draft.size.or(hinted_size).unwrap_or_default());
    let mut reader = TreeReader { draft, tree: MoveTree::default(), set_up, is_main_line: true };
    // None within a variation that is dropped.
    let mut cursor = Some(Cursor { node: NodeId::ROOT, moves: 0 });
    let mut forks = Vec::new();
    // It may stand before its node's move.
    let mut comment = String::new();
    for token in tokens {
        if !matches!(token, Token::Value(..)) && !comment.is_empty() {
            cursor.inspect(|cursor| reader.tree.add_comment(cursor.node, &comment));
            comment.clear();
        }
        match (token, cursor) {
            (Token::Open, _) => forks.push(cursor),
            (Token::Close, _) => {
                reader.end_main_line();
                cursor = forks.pop().flatten();
            }
            (Token::Value(name, value), Some(at)) => match short_name(name).as_str() {
                "C" | "GC" => comment.extend([decode(value), "\n".into()]),
                name => match reader.read_value(at, name, &String::from_utf8_lossy(value)) {
                    Ok(next) => cursor = Some(next),
                    Err(problem) if reader.is_main_line => return Err(problem.at(Place::Move(at.moves + 1))),
                    Err(_) => {
                        reader.draft.dropped_variations += 1;
                        cursor = None;
                    }
                },
            },
            (Token::Node | Token::Value(..), _) => {}
        }
    }
    let is_likely_renju = reader.draft.moves.contains(&Move::Pass);
    Ok(Draft { tree: Some(reader.tree), is_likely_renju, ..reader.draft })
}

impl TreeReader {
    fn read_value(&mut self, at: Cursor, name: &str, value: &str) -> Result<Cursor, Problem> {
        let is_setting_up = self.is_main_line && at.moves == 0;
        let value = value.trim();
        match name {
            "B" => return self.add_move(at, Color::Black, value),
            "W" => return self.add_move(at, Color::White, value),
            "AB" | "AW" | "AE" if !is_setting_up => return Err(Problem::OutOfTurn),
            "AB" => self.put(value, Some(Color::Black))?,
            "AW" => self.put(value, Some(Color::White))?,
            "AE" => self.put(value, None)?,
            "PL" if is_setting_up && value.eq_ignore_ascii_case("B") => self.draft.first_to_move = Some(Color::Black),
            "PL" if is_setting_up && value.eq_ignore_ascii_case("W") => self.draft.first_to_move = Some(Color::White),
            _ => {}
        }
        Ok(at)
    }

    fn end_main_line(&mut self) {
        if std::mem::take(&mut self.is_main_line) {
            self.draft.black = self.set_up.stones_of(Color::Black).collect();
            self.draft.white = self.set_up.stones_of(Color::White).collect();
        }
    }

    fn add_move(&mut self, at: Cursor, color: Color, value: &str) -> Result<Cursor, Problem> {
        if self.is_main_line && at.moves == 0 {
            self.draft.first_to_move = Some(color);
        } else if self.draft.to_move_after(at.moves) != color {
            return Err(Problem::OutOfTurn);
        }
        let size = self.set_up.size();
        let is_pass = value.is_empty() || (value.eq_ignore_ascii_case("tt") && size.width().max(size.height()) < 20);
        let next = if is_pass { Move::Pass } else { Move::Place(read_point(value, size)?) };
        self.draft.moves.extend(self.is_main_line.then_some(next));
        Ok(Cursor { node: self.tree.add_line(at.node, [next]), moves: at.moves + 1 })
    }

    /// On one point, on all from a top left to a bottom right corner as in `aa:cc`, or on none.
    fn put(&mut self, value: &str, stone: Option<Color>) -> Result<(), Problem> {
        if value.is_empty() {
            return Ok(());
        }
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let first = read_point(first, self.set_up.size())?;
        let last = read_point(last, self.set_up.size())?;
        for row in last.row()..=first.row() {
            (first.column()..=last.column()).for_each(|column| self.set_up.set(Point::new(column, row), stone));
        }
        Ok(())
    }
}

fn read_point(value: &str, size: Size) -> Result<Point, Problem> {
    let value = value.trim().to_ascii_lowercase();
    let point = match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => from_top(size, column - b'a', row - b'a'),
        _ => None,
    };
    point.ok_or_else(|| Problem::unreadable(&value))
}
