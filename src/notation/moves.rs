//! Moves in a line of text: `h8 i9`, `[H8, I9]`, `h8-i9`, `h8i9` or `1. h8 i9 1-0`.

use super::typed::{fold, point_from};
use super::{Problem, RecordError};
use crate::game::{Move, Point};

const SEPARATORS: &str = ",;:.、。·•\"'`“”‘’()[]{}<>【】「」|/\\-–—_=+&~→⇒";

/// `½-½` is folded into the one with fraction slashes.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "1⁄2-1⁄2", "*"];

/// PlayOK writes a choice of colour, and a turn that a player sits out, among the moves.
const TURNS_WITHOUT_A_STONE: [&str; 3] = ["black", "white", "--"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Move(Move),
    /// The `12.` before a move.
    Number(usize),
    TurnWithoutStone,
    Result(&'static str),
}

/// Reads points with or without separators between them.
pub fn parse_points(text: &str) -> Result<Vec<Point>, RecordError> {
    scan_points(text).map_err(RecordError::from)
}

pub(super) fn scan_points(text: &str) -> Result<Vec<Point>, Problem> {
    moves_in(&scan(text)?).map(|next| next.point().ok_or_else(|| Problem::unreadable("pass"))).collect()
}

pub(super) fn moves_in(words: &[Word]) -> impl Iterator<Item = Move> + '_ {
    words.iter().filter_map(|word| if let Word::Move(next) = word { Some(*next) } else { None })
}

pub(super) fn scan(line: &str) -> Result<Vec<Word>, Problem> {
    words_of(&fold(line)).collect()
}

/// Of text in lower case. After what cannot be read, it goes on at the next space.
pub(super) fn words_of(text: &str) -> impl Iterator<Item = Result<Word, Problem>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        while let Some(first) = rest.chars().next() {
            if let Some((word, after)) = first_word(rest) {
                rest = after;
                return Some(Ok(word));
            } else if !first.is_whitespace() && !SEPARATORS.contains(first) {
                let end = rest.find(|next: char| next.is_whitespace() || ",;".contains(next));
                let (stray, after) = rest.split_at(end.unwrap_or(rest.len()));
                rest = after;
                return Some(Err(Problem::unreadable(stray)));
            }
            rest = &rest[first.len_utf8()..];
        }
        None
    })
}

/// With the text after it.
fn first_word(text: &str) -> Option<(Word, &str)> {
    let after_word = |word: &str| text.strip_prefix(word).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    let result = || RESULTS.into_iter().find_map(|result| Some((Word::Result(result), after_word(result)?)));
    let turn = || TURNS_WITHOUT_A_STONE.into_iter().find_map(after_word).map(|rest| (Word::TurnWithoutStone, rest));
    let pass = || Some((Word::Move(Move::Pass), after_word("pass")?));
    let point = || {
        let letter = text.chars().next()?;
        let (digits, rest) = split_digits(text.strip_prefix(letter)?);
        Some((Word::Move(Move::Place(point_from(letter, digits)?)), rest.trim_start_matches(['!', '?'])))
    };
    let number = || {
        let (digits, rest) = split_digits(text);
        Some((Word::Number(digits.parse().ok()?), rest.strip_prefix(['.', ')', ':', '、'])?))
    };
    point().or_else(number).or_else(result).or_else(pass).or_else(turn)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len()))
}
