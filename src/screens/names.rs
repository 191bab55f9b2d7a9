//! What players and games are called.

use super::{Language, Span, t};
use crate::club::{Origin, Player, StoredGame, handicap_of};
use crate::game::{BySeat, Color};

/// The seats that play from where a screen is shown. A stranger is addressed only in their own place.
pub type SeatsHere = BySeat<bool>;

/// For a screen that is in no place, such as a page.
pub const NO_SEATS: SeatsHere = BySeat([false; 2]);

pub fn player(player: &Player, language: Language) -> String {
    match player {
        Player::Person(person) => language.person_name(&person.name),
        Player::Bot(level) => language.bot_name(level),
        Player::Nobody => t!(language, "player-forgotten"),
    }
}

/// The bare name. Players go by their colours if an imported record names none, or if neither has a name.
pub fn plain(stored: &StoredGame, color: Color, language: Language) -> String {
    let are_both_anonymous = stored.people().filter(|person| person.name.is_empty()).count() == 2;
    if let Some(name) = stored.info.as_ref().and_then(|info| info.name(color)) {
        name.into()
    } else if stored.is_import() || are_both_anonymous {
        language.word("color", color)
    } else {
        player(stored.player(color), language)
    }
}

pub fn name(stored: &StoredGame, color: Color, language: Language) -> String {
    Span::Name(plain(stored, color, language)).to_string()
}

/// A person as a mention. A stranger from elsewhere is only named.
pub fn mention(stored: &StoredGame, here: SeatsHere, color: Color, language: Language) -> String {
    let seat = stored.game().seat_of(color);
    let is_hidden = stored.is_import() || stored.is_between_strangers() && !here[seat];
    let name = plain(stored, color, language);
    match stored.players[seat].person() {
        Some(person) if !is_hidden => Span::Mention(person.id, name),
        _ => Span::Name(name),
    }
    .to_string()
}

/// The name for a board. Someone who is anonymous to strangers is not anonymous in their own place.
pub fn name_here(stored: &StoredGame, here: SeatsHere, color: Color, language: Language) -> String {
    let is_nameless = stored.player(color).person().is_some_and(|person| person.name.is_empty());
    if is_nameless { mention(stored, here, color, language) } else { name(stored, color, language) }
}

/// "⚫ Ann · ⚪ Bo"
pub fn pairing(label: impl Fn(Color) -> String) -> String {
    Color::BOTH.map(|color| format!("{}{}", Span::Stone(color), label(color))).join(" · ")
}

/// "🏆 Round 2, board 1 · Renju · 15×15 · 5+3 · rated"
pub fn terms(stored: &StoredGame, language: Language) -> String {
    let game = stored.game();
    let (opening, clock) = match &stored.info {
        Some(info) => (info.opening, info.clock.unwrap_or_default()),
        None => (game.opening(), game.time_control()),
    };
    let terms = language.terms(game.position(), opening, clock, stored.is_rated());
    if stored.is_between_strangers() {
        return format!("🌐 {terms}");
    } else if let Some(stones) = handicap_of(stored).filter(|&stones| stones > 0) {
        return format!("{terms} · {}", t!(language, "terms-handicap", count = stones));
    }
    let Origin::Round { round, board, .. } = stored.origin else { return terms };
    let game = match round {
        Some(round) => t!(language, "tournament-game", round = round, board = board),
        None => t!(language, "tournament-arena-game", board = board),
    };
    format!("🏆 {game} · {terms}")
}
