//! Moves in a line of text: `h8 i9`, `[H8, I9]`, `h8-i9`, `h8i9`, `1. h8 i9 1-0`, `1-h8 2-i9` or `B h8 W i9`.

use super::results::split_score;
use super::typed::{fold, point_from};
use super::{Problem, RecordError, RecordedResult};
use crate::game::{Color, Move, Point};

const SEPARATORS: &str = ",;:.、。·•\"'`“”‘’()[]{}<>【】「」|/\\-–—−_=+&~→⇒\u{fe0f}";

/// What people put before a move to say whose it is, in lower case.
const BLACK: [&str; 14] =
    ["black", "b", "黑方", "黑棋", "黑", "黒", "흑", "чёрные", "черные", "чёрный", "черный", "ч", "⚫", "●"];
const WHITE: [&str; 11] = ["white", "w", "白方", "白棋", "白", "백", "белые", "белый", "б", "⚪", "○"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Move(Move),
    /// The `12.` before a move.
    Number(usize),
    /// Whose move follows. In PlayOK's export, the colour that a player chooses in place of a move.
    Color(Color),
    /// PlayOK's `--`, for a turn that a player sits out.
    SkippedTurn,
    /// None for `*`, which ends a game that has no result.
    Result(Option<RecordedResult>),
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
    // Whether the line starts with a number. Until its first word, it may.
    let mut is_numbered = None;
    std::iter::from_fn(move || {
        while let Some(first) = rest.chars().next() {
            if let Some((word, after)) = first_word(rest, is_numbered.unwrap_or(true)) {
                is_numbered.get_or_insert(matches!(word, Word::Number(_)));
                rest = after;
                return Some(Ok(word));
            } else if !is_separator(first) {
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

/// With the text after it. Only in a numbered line is a number alone a move's: in `h1 2 i9` it is a typing error.
fn first_word(text: &str, is_numbered: bool) -> Option<(Word, &str)> {
    let after_word = |word: &str| text.strip_prefix(word).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    let score = || split_score(text).map(|(result, rest)| (Word::Result(Some(result)), rest));
    let fixed_word = || {
        let words = [
            ("black", Word::Color(Color::Black)),
            ("white", Word::Color(Color::White)),
            ("draw", Word::Result(Some(RecordedResult::Draw))),
            ("*", Word::Result(None)),
            ("--", Word::SkippedTurn),
        ];
        words.into_iter().find_map(|(written, word)| Some((word, after_word(written)?)))
    };
    let number = || {
        let (digits, rest) = split_digits(text);
        let number = digits.parse().ok()?;
        let has_dash = rest.trim_start().starts_with(['-', '–', '—', '−']);
        let next = after_separators(rest);
        let is_before_move = next.len() < rest.len() && (split_move(next).is_some() || split_color(next).is_some());
        let unmarked = (is_before_move && (has_dash || is_numbered)).then_some(next);
        Some((Word::Number(number), rest.strip_prefix(['.', ')', ':', '、']).or(unmarked)?))
    };
    split_move(text).or_else(score).or_else(number).or_else(|| split_color(text)).or_else(fixed_word)
}

fn split_move(text: &str) -> Option<(Word, &str)> {
    if let Some(rest) = text.strip_prefix("pass") {
        // A compact list goes straight on, as in `h8passi9`.
        let is_whole =
            !rest.starts_with(char::is_alphanumeric) || rest.starts_with("pass") || split_point(rest).is_some();
        return is_whole.then_some((Word::Move(Move::Pass), rest));
    }
    split_point(text).map(|(point, rest)| (Word::Move(Move::Place(point)), rest.trim_start_matches(['!', '?'])))
}

fn split_point(text: &str) -> Option<(Point, &str)> {
    let letter = text.chars().next()?;
    let (digits, rest) = split_digits(text.strip_prefix(letter)?);
    Some((point_from(letter, digits)?, rest))
}

/// A colour's name or sign, if a move follows it.
fn split_color(text: &str) -> Option<(Word, &str)> {
    let after = |names: &[&str]| {
        let mut rests = names.iter().filter_map(|name| text.strip_prefix(name));
        rests.find(|rest| split_move(after_separators(rest)).is_some())
    };
    let black = after(&BLACK).map(|rest| (Word::Color(Color::Black), rest));
    black.or_else(|| Some((Word::Color(Color::White), after(&WHITE)?)))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(character)
}

fn after_separators(text: &str) -> &str {
    text.trim_start_matches(is_separator)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len()))
}
