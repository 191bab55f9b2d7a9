//! What players and games are called.

use crate::club::{Origin, Person, Place, Player, Table};
use crate::discord::api::markdown::{self, bold};
use crate::game::Color;
use crate::text::{Language, t};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Emoji, since a plain ● turns white in dark mode.
pub fn stone(color: Color) -> &'static str {
    if color == Color::Black { "⚫" } else { "⚪" }
}

pub fn level_name(level: &str, language: Language) -> String {
    t!(language, &format!("level-{level}"))
}

pub fn person_name(person: &Person, language: Language) -> String {
    language.person_name(&person.name)
}

pub fn player_name(player: &Player, language: Language) -> String {
    match player {
        Player::Person(person) => person_name(person, language),
        Player::Bot(level) => language.bot_name(level),
        Player::Nobody => t!(language, "player-forgotten"),
    }
}

/// For where there is no markup. Players go by their colours if an imported record names none, or neither has a name.
pub fn plain_name(table: &Table, color: Color, language: Language) -> String {
    let are_both_anonymous = table.people().filter(|person| person.name.is_empty()).count() == 2;
    if let Some(name) = table.info.as_ref().and_then(|info| info.name(color)) {
        name.into()
    } else if table.is_import() || are_both_anonymous {
        language.word("color", color)
    } else {
        player_name(table.player(color), language)
    }
}

pub fn name(table: &Table, color: Color, language: Language) -> String {
    bold(&plain_name(table, color, language))
}

/// A person as a mention, which pings only if the message says so. A stranger from elsewhere is only named.
pub fn mention(table: &Table, place: &Place, color: Color, language: Language) -> String {
    let seat = table.game().seat_of(color);
    let is_hidden = table.is_import() || table.is_between_strangers() && !place.seats[seat];
    let person = table.players[seat].person().filter(|_| !is_hidden);
    person.map_or_else(|| name(table, color, language), |person| markdown::user(person.id))
}

/// For a place's own board, where someone who is anonymous to strangers is not.
pub fn name_at(table: &Table, place: &Place, color: Color, language: Language) -> String {
    let is_nameless = table.player(color).person().is_some_and(|person| person.name.is_empty());
    if is_nameless { mention(table, place, color, language) } else { name(table, color, language) }
}

/// A mention, with a stranger's rating at the start of the game.
pub fn rated_mention(table: &Table, place: &Place, color: Color, language: Language) -> String {
    let mention = mention(table, place, color, language);
    match (table.origin, table.player(color)) {
        (Origin::Seek(ratings), Player::Person(_)) => format!("{mention} ({})", ratings[table.game().seat_of(color)]),
        _ => mention,
    }
}

/// "⚫ Ann · ⚪ Bo"
pub fn pairing(label: impl Fn(Color) -> String) -> String {
    Color::BOTH.map(|color| format!("{} {}", stone(color), label(color))).join(" · ")
}

pub fn terms_of(table: &Table, language: Language) -> String {
    let game = table.game();
    let (opening, clock) = match &table.info {
        Some(info) => (info.opening, info.clock.unwrap_or_default()),
        None => (game.opening(), game.time_control()),
    };
    let terms = language.terms(game.position(), opening, clock, table.is_rated());
    if table.is_between_strangers() {
        return format!("🌐 {terms}");
    }
    let Origin::Round { round, board, .. } = table.origin else { return terms };
    let game = match round {
        Some(round) => t!(language, "tournament-game", round = round, board = board),
        None => t!(language, "tournament-arena-game", board = board),
    };
    format!("🏆 {game} · {terms}")
}
