//! A person's games, as lines of a list.

use super::{Language, LineKind, Screen, Span, names, t};
use crate::club::{PlayerId, StoredGame};
use crate::game::Seat;

/// One page of `owner`'s games. The first has the number `first`.
pub fn screen(games: &[StoredGame], first: u32, owner: PlayerId, reader: PlayerId, language: Language) -> Screen {
    let key = if games.is_empty() { "history-empty" } else { "history-heading" };
    let title = if owner == reader {
        t!(language, key)
    } else {
        t!(language, &format!("{key}-of"), name = Span::Mention(owner, String::new()))
    };
    numbered(title, (first..).zip(games), owner, language)
}

/// Asks whether a command is for the record that the reader has imported, or for the game that they played.
pub fn which_record(games: [&StoredGame; 2], reader: PlayerId, language: Language) -> Screen {
    numbered(t!(language, "ask-which-game-here"), (1..).zip(games), reader, language)
}

fn numbered<'a>(
    title: String,
    games: impl Iterator<Item = (u32, &'a StoredGame)>,
    owner: PlayerId,
    language: Language,
) -> Screen {
    games.fold(Screen::titled(title), |screen, (number, stored)| {
        let moves = t!(language, "history-moves", count = stored.game().position().moves().len());
        let details = format!("{} · {moves} · {}", names::terms(stored, language), Span::Date(stored.started_at));
        screen
            .lines([Some(format!("`{number}` {}", outcome(stored, owner, language)))])
            .lines_of(LineKind::Aside, [Some(details)])
    })
}

/// "⚫ Won against Bo"
pub fn outcome(stored: &StoredGame, owner: PlayerId, language: Language) -> String {
    let Some(seat) = stored.seat_of(owner).filter(|_| !stored.is_import()) else {
        let has_names = stored.info.as_ref().is_some_and(|info| info.black.is_some() || info.white.is_some());
        let names = has_names.then(|| format!(": {}", names::pairing(|color| names::name(stored, color, language))));
        return t!(language, "history-import") + &names.unwrap_or_default();
    };
    let key = match stored.half_points(seat) {
        Some(2) => "history-won",
        Some(1) => "history-drawn",
        Some(_) => "history-lost",
        None if stored.is_running() => "history-running",
        None => "history-called-off",
    };
    let opponent = Span::Name(names::player(&stored.players[!seat], language));
    let channel = Span::Channel(stored.place_of(seat).venue.channel);
    let stone = Span::Stone(stored.game().color_of(seat));
    format!("{stone}{}", t!(language, key, opponent = opponent, channel = channel))
}

/// "⚪ Bo"
pub fn opponent(stored: &StoredGame, seat: Seat, language: Language) -> String {
    let color = stored.game().color_of(!seat);
    format!("{}{}", Span::Stone(color), names::name(stored, color, language))
}

/// "Your move" or "Their move"
pub fn turn(stored: &StoredGame, seat: Seat, language: Language) -> String {
    language.word("games-turn", if stored.game().to_move() == Some(seat) { "yours" } else { "theirs" })
}
