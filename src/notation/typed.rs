//! Points, sizes, rules and clocks as people type them.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

use super::TextEncoding;
use super::error::quote;
use crate::game::{Action, Decision, Move, Opening, Point, Rule, Size, TimeControl};

const BASE_SECONDS: std::ops::RangeInclusive<u32> = 15..=10_800;
const MAX_INCREMENT_SECONDS: u32 = 180;
const MAX_DAYS: u8 = 14;

/// Cyrillic letters, each with the Latin one that it or its capital looks like.
const LOOK_ALIKES: [(char, char); 14] = [
    ('а', 'a'),
    ('в', 'b'),
    ('с', 'c'),
    ('е', 'e'),
    ('н', 'h'),
    ('һ', 'h'),
    ('і', 'i'),
    ('ј', 'j'),
    ('к', 'k'),
    ('м', 'm'),
    ('о', 'o'),
    ('р', 'p'),
    ('ѕ', 's'),
    ('т', 't'),
];

/// Typed text that is not what was asked for. Each case quotes it in short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Typo {
    /// Not a point.
    #[error("\"{0}\" is not a point; type a column letter and a row number, such as h8")]
    Point(String),
    /// Not a board size.
    #[error("\"{0}\" is not a board size; each side is from 9 to 20, as in 15 or 14x13")]
    Size(String),
    /// Not a rule.
    #[error("\"{0}\" is not a rule; choose freestyle, standard, renju or caro")]
    Rule(String),
    /// Not a time control.
    #[error("\"{0}\" is not a clock; type minutes+seconds from 0.25+0 to 180+180, 1d to 14d, or none")]
    Clock(String),
    /// Not an opening.
    #[error("\"{0}\" is not an opening; choose pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10")]
    Opening(String),
    /// Not an encoding that records are written in.
    #[error("\"{0}\" is not an encoding; choose one such as utf-8, gb18030, big5, shift_jis, euc-kr or windows-1251")]
    Encoding(String),
}

/// Lower case, with full-width forms made plain.
pub(crate) fn fold(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfkc().flat_map(char::to_lowercase).collect() }
}

pub(crate) fn fold_without_spaces(text: &str) -> String {
    fold_accents(text).split_whitespace().collect()
}

/// Lower case and without accents, which people often leave out: "Đen" is `den`, and "чёрные" is `черные`.
pub(crate) fn fold_accents(text: &str) -> String {
    let is_accent = |character: &char| ('\u{300}'..='\u{36f}').contains(character);
    fold(text).replace('đ', "d").nfd().filter(|character| !is_accent(character)).nfc().collect()
}

/// Reads an opening's name, with or without its hyphen, accent or number.
pub fn parse_opening(text: &str) -> Result<Opening, Typo> {
    let plain = |text: &str| fold(text).nfd().filter(char::is_ascii_alphanumeric).collect::<String>();
    let is_named = |opening: &Opening| {
        let name = <&str>::from(opening);
        [name, name.trim_end_matches(['-', '8', '1', '0'])].into_iter().any(|name| plain(name) == plain(text))
    };
    Opening::ALL.into_iter().find(is_named).ok_or_else(|| Typo::Opening(quote(text)))
}

/// Reads a point, or a decision in an opening: `black`, `white`, `add`, `offer` or a number.
pub(crate) fn parse_turn(text: &str) -> Result<Action, Typo> {
    let decision = Decision::of_word(fold(text).trim()).map(Action::Decide);
    decision.map_or_else(|| parse_point(text).map(|point| Action::Play(Move::Place(point))), Ok)
}

/// Reads the number of one of the fifth moves on offer.
pub(crate) fn parse_fifth(text: &str, fifths: &[Point]) -> Option<Point> {
    fifths.get(fold(text).trim().parse::<usize>().ok()?.checked_sub(1)?).copied()
}

/// Items with a space between them.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The Latin letter that a lower-case Cyrillic one was typed for. Any other stays as it is.
pub(crate) fn as_latin(letter: char) -> char {
    LOOK_ALIKES.iter().find(|&&(cyrillic, _)| cyrillic == letter).map_or(letter, |&(_, latin)| latin)
}

/// The point with a lower-case column letter and a row number.
pub(super) fn point_from(letter: char, digits: &str) -> Option<Point> {
    let column = ('a'..='z').position(|column| column == as_latin(letter))?;
    let row = digits.parse::<u8>().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(Point::new(u8::try_from(column).ok()?, row.checked_sub(1)?))
}

/// Reads `h8`, `H8`, `8h`, `h 8`, `h-8` or `Ｈ８`. The point may be off any given board.
pub fn parse_point(text: &str) -> Result<Point, Typo> {
    let is_filler = |c: char| c.is_whitespace() || ",.-:、。".contains(c);
    let folded = fold(text);
    let name = folded.trim_matches(is_filler);
    let split = name.chars().next().filter(|first| first.is_alphabetic()).or(name.chars().last());
    let point = split.and_then(|letter| {
        let digits = name.strip_prefix(letter).or(name.strip_suffix(letter))?;
        point_from(letter, digits.trim_matches(is_filler))
    });
    point.ok_or_else(|| Typo::Point(quote(text)))
}

/// Reads `15`, `15×15` or `14x13`, width first.
pub fn parse_size(text: &str) -> Result<Size, Typo> {
    let folded = fold(text);
    let (width, height) = folded.split_once(['x', 'х', '×', '*', ':']).unwrap_or((&folded, &folded));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    sides.and_then(|(width, height)| Size::new(width, height).ok()).ok_or_else(|| Typo::Size(quote(text)))
}

/// Reads an encoding's name, or a Windows code page such as `cp936`.
pub fn parse_encoding(text: &str) -> Result<TextEncoding, Typo> {
    let name = fold_without_spaces(text);
    let label = match name.trim_start_matches("cp") {
        "932" => "shift_jis",
        "936" => "gbk",
        "949" => "euc-kr",
        "950" => "big5",
        _ => &name,
    };
    TextEncoding::of_label(label.as_bytes()).ok_or_else(|| Typo::Encoding(quote(text)))
}

/// Reads a rule's name in any case.
pub fn parse_rule(text: &str) -> Result<Rule, Typo> {
    fold_without_spaces(text).parse().map_err(|_| Typo::Rule(quote(text)))
}

/// Reads `5+3` (minutes and seconds), `5`, `3d` (days a move) or `none`.
pub fn parse_clock(text: &str) -> Result<TimeControl, Typo> {
    let is_playable = |control: &TimeControl| match *control {
        TimeControl::Unlimited => true,
        TimeControl::Days(days) => days <= MAX_DAYS,
        TimeControl::Increment { base_seconds, increment_seconds } => {
            BASE_SECONDS.contains(&base_seconds) && increment_seconds <= MAX_INCREMENT_SECONDS
        }
    };
    clock_named(text).filter(is_playable).ok_or_else(|| Typo::Clock(quote(text)))
}

/// Of any length, since a record may come from where the limits are others.
pub(super) fn clock_named(text: &str) -> Option<TimeControl> {
    let folded = fold_without_spaces(text);
    let days = ["days", "day", "d", "天", "日", "일", "дня", "днеи", "день", "д", "ngay"]
        .iter()
        .find_map(|unit| folded.strip_suffix(unit));
    match days {
        _ if ["none", "no", "off"].contains(&folded.as_str()) => Some(TimeControl::Unlimited),
        Some(days) => days.parse().ok().filter(|&days| days > 0).map(TimeControl::Days),
        None => increment_clock(&folded),
    }
}

fn increment_clock(text: &str) -> Option<TimeControl> {
    let (minutes, increment) = text.split_once(['+', '|']).unwrap_or((text, "0"));
    let base = (minutes.replace(',', ".").parse::<f64>().ok()? * 60.0).round();
    TimeControl::of_seconds(base as u32, increment.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_people_type_them() {
        for text in
            ["h8", "H8", "8h", "h 8", " 8 H ", "ｈ８", "Ｈ\u{3000}８", "８Ｈ", "h-8", "h,8", "h08", "h8.", "Н8", "8н"]
        {
            assert_eq!(parse_point(text), Ok(Point::new(7, 7)), "{text}");
        }
        assert_eq!(parse_point("z99"), Ok(Point::new(25, 98)));
        for text in ["", "h", "8", "h0", "hh8", "h8h", "h1 2", "1h2", "h+8", "h8 i9", "é8", "h999"] {
            assert!(parse_point(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_are_width_by_height_within_the_limits() {
        for text in ["14x13", "14 X 13", "１４×１３", "14*13"] {
            assert_eq!(parse_size(text).ok(), Size::new(14, 13).ok(), "{text}");
        }
        assert_eq!(parse_size(" 15 "), Ok(Size::STANDARD));
        for text in ["8", "21", "15x", "9x21", "1 5", "big"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn clocks_are_read_within_the_limits() {
        let shown = |text| parse_clock(text).map(|clock| clock.to_string());
        for (text, clock) in
            [("５ + ３", "5+3"), ("0,25+0", "0.25+0"), ("10", "10+0"), ("3 Days", "3d"), ("NONE", "none")]
        {
            assert_eq!(shown(text), Ok(clock.into()));
        }
        for text in ["", "0.2+0", "0+5", "181+0", "5+181", "5+-1", "0d", "15d", "nan+1", "inf", "5+3+1"] {
            assert!(shown(text).is_err(), "{text}");
        }
    }

    #[test]
    fn every_clock_reads_back_from_its_name() {
        for base_seconds in 15..=10_800 {
            let clock = TimeControl::Increment { base_seconds, increment_seconds: 1 };
            assert_eq!(parse_clock(&clock.to_string()), Ok(clock));
        }
    }
}
