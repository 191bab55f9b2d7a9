//! Smart Game Format, whatever its `GM` says.

mod main_line;
mod properties;
mod tokens;
mod tree;
mod write;

use std::ops::Range;

use super::{Reader, TreeReader};
use crate::notation::draft::Draft;
use crate::notation::source::{Offset, Source, at_most};
use crate::notation::{Problem, RecordError};
use tokens::{Token, Tokens, charset, starts_game};

pub use write::SgfText;

/// No more bytes are read of any value but a comment.
const LONGEST_VALUE: usize = 1024;

pub struct Sgf;

impl Reader for Sgf {
    fn recognises(&self, source: &Source) -> bool {
        starts_game(source.bytes.trim_ascii_start())
    }

    /// Text between the games is passed over. A damaged game takes the rest of the file, and is refused if it is read.
    fn find_games(&self, source: &Source) -> Result<Vec<Offset>, RecordError> {
        let bytes = &*source.bytes;
        let charset = charset(bytes);
        let game_after = |offset: usize| {
            let start = (offset..bytes.len()).find(|&at| starts_game(&bytes[at..]))?;
            let mut tokens = Tokens::new(&bytes[start..], charset);
            let is_whole = tokens.all(|token| token.is_ok());
            Some(start..if is_whole { start + tokens.offset() } else { bytes.len() })
        };
        Ok(std::iter::successors(game_after(0), |game| game_after(game.end)).map(|game| game.start as Offset).collect())
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        let bytes = &source.bytes[game.clone()];
        let charset = charset(bytes);
        let mut checked = Tokens::new(bytes, charset);
        let fault = checked.find_map(Result::err);
        let stray_moves = || has_moves_outside_a_game(&bytes[checked.offset()..]).then_some(Problem::Malformed);
        if let Some(problem) = fault.or_else(stray_moves) {
            return Err(problem.at(source.last_place(0..game.start + checked.offset())));
        }
        let values = || {
            let main_line = Tokens::new(bytes, charset).flatten().take_while(|token| *token != Token::Close);
            main_line.filter_map(|token| match token {
                Token::Value(name, value) => Some((name, at_most(value, LONGEST_VALUE))),
                _ => None,
            })
        };
        let decode = |value: &[u8]| properties::unescape(&source.decode(value, charset));
        main_line::read(properties::read_info(values(), decode)?, values(), source.hints.size)
    }

    fn tree_reader(&self) -> Option<TreeReader> {
        Some(tree::read)
    }
}

/// Then a stray bracket has ended the game before them too early.
fn has_moves_outside_a_game(bytes: &[u8]) -> bool {
    let mut outside = (0..bytes.len()).map(|at| &bytes[at..]).take_while(|rest| !starts_game(rest));
    outside.any(|rest| rest.starts_with(b";B[") || rest.starts_with(b";W["))
}
