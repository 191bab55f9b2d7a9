//! Status texts and input parsing that the full-screen and plain modes share.

use crate::game::{Color, Decision, Point, Task};
use crate::notation::{Typo, fold, parse_fifth, parse_point};
use crate::screens::{Language, t};
use crate::tcp::{Choice, Request, View};

/// Reads a point's name, or its column and row as two numbers.
pub fn read_point(text: &str) -> Result<Point, Typo> {
    let numbers = || {
        let folded = fold(text);
        let (column, row) = folded.trim().split_once([' ', ',', '\t'])?;
        let [column, row] =
            [column, row].map(|number| number.trim_matches([' ', ',']).parse::<u8>().ok()?.checked_sub(1));
        Some(Point::new(column.filter(|&column| column < 26)?, row?))
    };
    numbers().map_or_else(|| parse_point(text), Ok)
}

/// Whose turn it is, or how the game ended.
pub fn status(view: &View, language: Language) -> String {
    if view.waiting {
        return t!(language, "term-waiting", room = &view.room);
    }
    view.turn().words(|color| view.name(color, language), language)
}

/// The choices that have no key or word of their own, each with the number of its function key.
pub fn other_choices(view: &View) -> impl Iterator<Item = (u8, &Choice)> {
    const WITH_OWN_KEYS: [&str; 6] = ["undo", "draw", "pass", "resign", "accept", "decline"];
    (1..=12).zip(view.choices.iter().filter(|choice| !WITH_OWN_KEYS.contains(&&choice.name[..])))
}

/// What the player may type now, if that is not a point.
pub fn choices(view: &View, language: Language) -> Option<String> {
    let words = language.choice_words(view.task.as_ref().filter(|_| view.is_your_turn())?, &view.fifths)?;
    Some(t!(language, "term-choices", text = words))
}

/// The request for a choice that is typed in full or by its first letters, or for a fifth move by its number.
pub fn read_choice(text: &str, view: &View) -> Option<Request> {
    let task = view.task.as_ref().filter(|_| read_point(text).is_err())?;
    let typed = fold(text.trim());
    let choice = match (task, parse_fifth(text, &view.fifths)) {
        (Task::Keep, Some(point)) => return Some(Request::Move { point: point.to_string(), position: None }),
        (Task::Keep, None) => None,
        (Task::Decide(choices), _) => {
            choices.iter().map(Decision::to_string).find(|word| !typed.is_empty() && word.starts_with(&typed))
        }
        _ => return None,
    };
    Some(Request::Choose { choice: choice.unwrap_or(typed), position: None })
}

pub fn offer(view: &View, language: Language) -> Option<String> {
    view.offer.map(|(kind, by)| language.open_offer(kind, view.name(by, language)))
}

pub fn absence(view: &View, language: Language) -> Option<String> {
    view.gone().map(|color| t!(language, "term-gone", name = view.name(color, language)))
}

/// A player's name, and their time if there is a clock.
pub fn player(view: &View, color: Color, language: Language) -> (String, Option<String>) {
    let clock = |millis: i64| match (millis + 999) / 1000 {
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    };
    let name = view.name(color, language);
    let name = if view.you == [color] { t!(language, "term-you", name = name) } else { name };
    let time_left = view.time_left(color).map(|left| clock(left.min(i64::MAX / 2)));
    (name, time_left)
}

/// A stone's letter, for output without colour.
pub fn letter(color: Color) -> char {
    if color == Color::Black { 'X' } else { 'O' }
}
