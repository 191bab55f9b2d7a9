//! Lists of games.

use super::message::CONTENT_LIMIT;
use super::names::players;
use super::{Control, Message, Style, markup, words};
use crate::club::{MOST_GAMES_IN_A_CHANNEL, PlayerId, StoredGame, Venue};
use crate::discord::api::Button;
use crate::discord::api::markdown::{self, countdown};
use crate::screens::{Language, history, t};

pub const HISTORY_PAGE: u32 = 5;

/// Room for the line that says how many were left out.
const REST_LINE: usize = 40;

/// A running game, and where its board is.
pub struct LinkedGame {
    pub stored: StoredGame,
    pub venue: Venue,
    pub board: Option<i64>,
}

/// As many of the lines as fit in `room` characters, and then how many of `total` are left out.
pub fn fit(lines: impl IntoIterator<Item = String>, total: usize, room: usize, language: Language) -> Vec<String> {
    let mut used = REST_LINE;
    let fits = |line: &String| {
        used += line.encode_utf16().count() + 1;
        used <= room
    };
    let mut lines: Vec<String> = lines.into_iter().take_while(fits).collect();
    if lines.len() < total {
        lines.push(format!("-# {}", t!(language, "list-more", count = total - lines.len())));
    }
    lines
}

/// How many more characters a message of these lines can take.
pub fn room_after(lines: &[String]) -> usize {
    CONTENT_LIMIT.saturating_sub(lines.iter().map(|line| line.encode_utf16().count() + 1).sum())
}

/// The opponent, whose move it is as a link to the board, and the deadline.
pub fn own_game_line(
    LinkedGame { stored, venue, board }: &LinkedGame,
    reader: PlayerId,
    language: Language,
) -> Option<String> {
    let seat = stored.seat_of(reader)?;
    let deadline = stored.game().deadline().map(|at| format!(" ⏳ {}", countdown(at))).unwrap_or_default();
    let turn = markdown::link(&history::turn(stored, seat, language), venue, *board);
    Some(format!("{} · {turn}{deadline}", markup(history::opponent(stored, seat, language))))
}

/// `own` are the first of the reader's `own_count` games, and `others` those that they can watch here.
pub fn running_games(
    own: &[LinkedGame],
    own_count: usize,
    others: &[LinkedGame],
    reader: PlayerId,
    language: Language,
) -> Message {
    let other_line = |LinkedGame { stored, venue, board }: &LinkedGame| {
        let link = markdown::link(&t!(language, "games-watch"), venue, *board);
        format!("{} · {link}", players(stored, language))
    };

    let mut lines = vec![if own.is_empty() { t!(language, "games-none") } else { t!(language, "games-yours") }];
    let room = if others.is_empty() { room_after(&lines) } else { room_after(&lines) * 2 / 3 };
    lines.extend(fit(own.iter().filter_map(|game| own_game_line(game, reader, language)), own_count, room, language));
    if !others.is_empty() {
        lines.push(t!(language, "games-here"));
        lines.extend(fit(others.iter().map(other_line), others.len(), room_after(&lines), language));
    }
    own.iter().chain(others).fold(Message::lines(lines), |message, game| message.naming_players(&game.stored))
}

/// A page of `owner`'s games. `games` holds one more than a page if another page follows.
pub fn history(games: &[StoredGame], page: u16, owner: PlayerId, reader: PlayerId, language: Language) -> Message {
    let (shown, first) = (&games[..games.len().min(HISTORY_PAGE as usize)], u32::from(page) * HISTORY_PAGE + 1);
    let turn_to = |key, page| Control::button(t!(language, key), Button::HistoryOf(owner, page));
    let pages = [
        turn_to("button-newer", page.saturating_sub(1)).disabled(page == 0),
        turn_to("button-older", page.saturating_add(1)).disabled(games.len() == shown.len()),
    ];
    words(&history::screen(shown, first, owner, reader, language))
        .row(
            (first..).zip(shown).map(|(number, stored)| Control::button(number.to_string(), Button::Replay(stored.id))),
        )
        .row(pages.into_iter().filter(|_| !games.is_empty()))
}

/// Asks which of several running games to bring here, a page at a time.
pub fn choose_game(games: &[StoredGame], page: u16, reader: PlayerId, language: Language) -> Message {
    let last_page = games.len().saturating_sub(1) / MOST_GAMES_IN_A_CHANNEL;
    let page = page.min(last_page.try_into().unwrap_or(u16::MAX));
    let skipped = usize::from(page) * MOST_GAMES_IN_A_CHANNEL;
    let choice = |(number, stored): (usize, &StoredGame)| {
        let (line, control) = game_choice(number, stored, reader, Button::Bring(stored.id), language)?;
        let channel = stored.place_of(stored.seat_of(reader)?).venue.channel;
        Some((format!("{line} · {}", markdown::channel(channel)), control))
    };
    let choices = (1..).zip(games).skip(skipped).filter_map(choice);
    let turn = |key, page| Control::button(t!(language, key), Button::ResumePage(page));
    let newer = page.checked_sub(1).map(|page| turn("button-newer", page));
    let older = (usize::from(page) < last_page).then(|| turn("button-older", page + 1));
    numbered_question(t!(language, "ask-which-game"), choices).row(newer.into_iter().chain(older))
}

/// Asks which of the reader's games in this channel a command is for.
pub fn which_game(
    command: &str,
    games: &[StoredGame],
    reader: PlayerId,
    button: impl Fn(&StoredGame) -> Button,
    language: Language,
) -> Message {
    let choices =
        (1..).zip(games).filter_map(|(number, stored)| game_choice(number, stored, reader, button(stored), language));
    numbered_question(format!("`/{command}` {}", t!(language, "ask-which-game-here")), choices)
}

/// Has a button for the record that the reader has imported, and one for the game that they played.
pub fn which_record(
    games: [&StoredGame; 2],
    reader: PlayerId,
    button: impl Fn(&StoredGame) -> Button,
    language: Language,
) -> Message {
    let choice = |(number, stored): (u8, &StoredGame)| Control::button(number.to_string(), button(stored));
    words(&history::which_record(games, reader, language)).row((1..).zip(games).map(choice))
}

/// A question with a line and a button for each of the first ten choices.
fn numbered_question(question: String, choices: impl Iterator<Item = (String, Control)>) -> Message {
    let (lines, controls): (Vec<_>, Vec<_>) = choices.take(MOST_GAMES_IN_A_CHANNEL).unzip();
    Message::lines([question].into_iter().chain(lines)).row(controls)
}

/// One of the reader's running games as a numbered line, with its button.
fn game_choice(
    number: usize,
    stored: &StoredGame,
    reader: PlayerId,
    button: Button,
    language: Language,
) -> Option<(String, Control)> {
    let seat = stored.seat_of(reader)?;
    let (opponent, turn) = (history::opponent(stored, seat, language), history::turn(stored, seat, language));
    let parts = [Some(opponent), language.last_move(stored.game().position()), Some(turn)];
    let line = format!("`{number}` {}", markup(Vec::from_iter(parts.into_iter().flatten()).join(" · ")));
    let style = if stored.game().to_move() == Some(seat) { Style::Blue } else { Style::Grey };
    Some((line, Control::button(number.to_string(), button).style(style)))
}
