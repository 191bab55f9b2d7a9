//! An SGF's variations and comments. A fault in a variation drops it from there.

use std::ops::Range;

use super::LONGEST_VALUE;
use super::main_line::read_move;
use super::properties::{short_name, unescape};
use super::tokens::{Token, Tokens, charset};
use crate::game::Color;
use crate::notation::draft::Draft;
use crate::notation::source::{Source, at_most};
use crate::notation::tree_builder::TreeBuilder;

pub fn read(source: &Source, game: Range<usize>, draft: &Draft, tree: &mut TreeBuilder) {
    let bytes = &source.bytes[game];
    let charset = charset(bytes);
    let mut forks = Vec::new();
    // It may stand before its node's move.
    let mut comment = String::new();
    for token in Tokens::new(bytes, charset).flatten() {
        if !matches!(token, Token::Value(..)) {
            tree.comment(&std::mem::take(&mut comment));
        }
        match token {
            Token::Open => forks.push(tree.cursor()),
            Token::Close => tree.go_back(forks.pop().unwrap_or_default()),
            Token::Node => {}
            Token::Value(name, value) => match short_name(name).as_str() {
                "C" | "GC" => {
                    let value = tree.fitting_part(value, comment.len());
                    comment.extend([unescape(&source.decode(value, charset)), "\n".into()]);
                }
                "B" => play(Color::Black, value, draft, tree),
                "W" => play(Color::White, value, draft, tree),
                "AB" | "AW" | "AE" if !tree.is_in_main_line() => tree.drop_variation(),
                _ => {}
            },
        }
    }
}

fn play(color: Color, value: &[u8], draft: &Draft, tree: &mut TreeBuilder) {
    let value = String::from_utf8_lossy(at_most(value, LONGEST_VALUE));
    match read_move(value.trim(), draft.size.unwrap_or_default()) {
        Ok(next) if color == draft.to_move_after(tree.cursor().moves) => tree.play(next),
        _ => tree.drop_variation(),
    }
}
