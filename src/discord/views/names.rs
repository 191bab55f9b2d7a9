//! Players' names in markdown.

use super::markup;
use crate::club::{BoardPlace, StoredGame};
use crate::game::Color;
use crate::screens::{Language, game, names};

pub fn name(stored: &StoredGame, color: Color, language: Language) -> String {
    markup(names::name(stored, color, language))
}

/// It pings only if the message says so.
pub fn mention(stored: &StoredGame, place: &BoardPlace, color: Color, language: Language) -> String {
    markup(names::mention(stored, place.seats, color, language))
}

/// "⚫ **Ann** · ⚪ **Bo**"
pub fn players(stored: &StoredGame, language: Language) -> String {
    markup(names::pairing(|color| names::name(stored, color, language)))
}

/// Both players as mentions, each after their stone.
pub fn mentions(stored: &StoredGame, place: &BoardPlace, language: Language) -> String {
    markup(names::pairing(|color| names::mention(stored, place.seats, color, language)))
}

/// How the game ended, if it has.
pub fn result(stored: &StoredGame, language: Language) -> Option<String> {
    game::result(stored, |color| names::name(stored, color, language), language).map(markup)
}
