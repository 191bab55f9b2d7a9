//! An SGF's variations, comments and marks. A fault in a variation drops it from there.

use std::collections::BTreeMap;
use std::ops::Range;

use super::LONGEST_VALUE;
use super::main_line::{read_area, read_move, read_point};
use super::properties::{SHAPES, short_name, unescape};
use super::tokens::{Token, Tokens, charset};
use crate::game::{Color, Point};
use crate::notation::draft::Draft;
use crate::notation::source::{Source, at_most};
use crate::notation::tree_builder::TreeBuilder;

pub fn read(source: &Source, game: Range<usize>, draft: &Draft, tree: &mut TreeBuilder) {
    let bytes = &source.bytes[game];
    let charset = charset(bytes);
    let mut forks = Vec::new();
    let size = draft.size.unwrap_or_default();
    // These may stand before their node's move.
    let (mut comment, mut marks) = (String::new(), BTreeMap::<Point, String>::new());
    for token in Tokens::new(bytes, charset).flatten() {
        if !matches!(token, Token::Value(..)) {
            tree.comment(&std::mem::take(&mut comment));
            std::mem::take(&mut marks).into_iter().for_each(|(point, text)| tree.mark(point, &text));
        }
        match token {
            Token::Open => forks.push(tree.cursor()),
            Token::Close => tree.go_back(forks.pop().unwrap_or_default()),
            Token::Node => {}
            Token::Value(name, value) => match &*short_name(name) {
                "C" | "GC" => {
                    let value = tree.fitting_part(value, comment.len());
                    comment.extend([unescape(&source.decode(value, charset)), "\n".into()]);
                }
                "B" => play(Color::Black, value, draft, tree),
                "W" => play(Color::White, value, draft, tree),
                "AB" | "AW" | "AE" if !tree.is_in_main_line() => tree.drop_variation(),
                "LB" => {
                    let label = unescape(&source.decode(at_most(value, LONGEST_VALUE), charset));
                    let (point, text) = label.split_once(':').unwrap_or_default();
                    marks.extend(read_point(point, size).map(|point| (point, text.into())));
                }
                name => {
                    let Some(&(_, shape)) = SHAPES.iter().find(|&&(known, _)| known == name) else { continue };
                    let area = read_area(&String::from_utf8_lossy(at_most(value, LONGEST_VALUE)), size);
                    marks.extend(area.into_iter().flatten().map(|point| (point, shape.into())));
                }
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
