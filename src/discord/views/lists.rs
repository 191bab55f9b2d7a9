//! Lists of games.

use super::message::{CONTENT_LIMIT, Control, Message, Style};
use super::names::{name, pairing, player_name, stone, terms_of};
use crate::club::{MOST_GAMES_IN_A_CHANNEL, PlayerId, Table, Venue};
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{self, bold, countdown, date_and_time};
use crate::text::{Language, t};

pub const HISTORY_PAGE: u32 = 5;

/// Room for the line that says how many were left out.
const REST_LINE: usize = 40;

/// A running game, and where its board is.
pub struct LinkedGame {
    pub table: Table,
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

/// `own` are the first of the reader's `own_count` games, and `others` those that they can watch here.
pub fn running_games(
    own: &[LinkedGame],
    own_count: usize,
    others: &[LinkedGame],
    reader: PlayerId,
    language: Language,
) -> Message {
    let own_line = |LinkedGame { table, venue, board }: &LinkedGame| {
        let seat = table.seat_of(reader)?;
        let is_my_turn = table.game().to_move() == Some(seat);
        let turn = language.word("games-turn", if is_my_turn { "yours" } else { "theirs" });
        let deadline = table.game().deadline().map(|at| format!(" ⏳ {}", countdown(at))).unwrap_or_default();
        let opponent = bold(&player_name(&table.players[!seat], language));
        let stone = stone(table.game().color_of(seat));
        Some(format!("{stone} {opponent} · {}{deadline}", markdown::link(&turn, venue, *board)))
    };
    let other_line = |LinkedGame { table, venue, board }: &LinkedGame| {
        let link = markdown::link(&t!(language, "games-watch"), venue, *board);
        format!("{} · {link}", pairing(|color| name(table, color, language)))
    };

    let mut lines = vec![if own.is_empty() { t!(language, "games-none") } else { t!(language, "games-yours") }];
    let room = if others.is_empty() { room_after(&lines) } else { room_after(&lines) * 2 / 3 };
    lines.extend(fit(own.iter().filter_map(own_line), own_count, room, language));
    if !others.is_empty() {
        lines.push(t!(language, "games-here"));
        lines.extend(fit(others.iter().map(other_line), others.len(), room_after(&lines), language));
    }
    own.iter().chain(others).fold(Message::lines(lines), |message, game| message.naming_players(&game.table))
}

/// A page of `owner`'s games. `tables` holds one more than a page if another page follows.
pub fn history(tables: &[Table], page: u16, owner: PlayerId, reader: PlayerId, language: Language) -> Message {
    let text = |own_key, others_key| {
        if owner == reader { t!(language, own_key) } else { t!(language, others_key, name = markdown::user(owner)) }
    };
    if tables.is_empty() {
        return Message::new(text("history-empty", "history-empty-of"));
    }
    let numbered = || (u32::from(page) * HISTORY_PAGE + 1..).zip(tables).take(HISTORY_PAGE as usize);
    let lines = numbered().map(|(number, table)| format!("`{number}` {}", summary(table, owner, language)));
    let turn_to = |key, page| Control::button(t!(language, key), Button::HistoryOf(owner, page));
    let pages = [
        turn_to("button-newer", page.saturating_sub(1)).disabled(page == 0),
        turn_to("button-older", page.saturating_add(1)).disabled(tables.len() <= HISTORY_PAGE as usize),
    ];
    Message::lines([text("history-heading", "history-heading-of")].into_iter().chain(lines))
        .row(numbered().map(|(number, table)| Control::button(number.to_string(), Button::Replay(table.id))))
        .row(pages)
}

/// Asks which of several running games to bring here. The newest five are offered.
pub fn choose_game(tables: &[Table], reader: PlayerId, language: Language) -> Message {
    let numbered = || (1..=HISTORY_PAGE).zip(tables);
    let lines = numbered().map(|(number, table)| format!("`{number}` {}", summary(table, reader, language)));
    Message::lines([t!(language, "ask-which-game")].into_iter().chain(lines))
        .row(numbered().map(|(number, table)| Control::button(number.to_string(), Button::Bring(table.id))))
}

/// Asks which of the reader's games in this channel a command is for.
pub fn which_game(
    command: &str,
    tables: &[Table],
    reader: PlayerId,
    button: impl Fn(&Table) -> Button,
    language: Language,
) -> Message {
    let mut lines = vec![format!("`/{command}` {}", t!(language, "ask-which-game-here"))];
    let mut controls = Vec::new();
    for (number, table) in (1..).zip(tables.iter().take(MOST_GAMES_IN_A_CHANNEL)) {
        let Some(seat) = table.seat_of(reader) else { continue };
        let color = table.game().color_of(seat);
        let is_my_turn = table.game().to_move() == Some(seat);
        let turn = language.word("games-turn", if is_my_turn { "yours" } else { "theirs" });
        let last_move =
            language.last_move(table.game().position()).map(|last| format!(" · {last}")).unwrap_or_default();
        lines.push(format!("`{number}` {} {}{last_move} · {turn}", stone(!color), name(table, !color, language)));
        let style = if is_my_turn { Style::Blue } else { Style::Grey };
        controls.push(Control::button(number.to_string(), button(table)).style(style));
    }
    controls.chunks(5).fold(Message::lines(lines), |message, row| message.row(row.to_vec()))
}

/// One of a person's games in two lines.
fn summary(table: &Table, owner: PlayerId, language: Language) -> String {
    let moves = t!(language, "history-moves", count = table.game().position().moves().len());
    let details = format!("-# {} · {moves} · {}", terms_of(table, language), date_and_time(table.started_at));
    let Some(seat) = table.seat_of(owner).filter(|_| !table.is_import()) else {
        let has_names = table.info.as_ref().is_some_and(|info| info.black.is_some() || info.white.is_some());
        let names = has_names.then(|| format!(": {}", pairing(|color| name(table, color, language))));
        return format!("{}{}\n{details}", t!(language, "history-import"), names.unwrap_or_default());
    };
    let opponent = bold(&player_name(&table.players[!seat], language));
    let channel = markdown::channel(table.place_of(seat).venue.channel);
    let state = match table.half_points(seat) {
        Some(2) => t!(language, "history-won", opponent = opponent),
        Some(1) => t!(language, "history-drawn", opponent = opponent),
        Some(_) => t!(language, "history-lost", opponent = opponent),
        None if table.is_running() => t!(language, "history-running", opponent = opponent, channel = channel),
        None => t!(language, "history-called-off", opponent = opponent),
    };
    format!("{} {state}\n{details}", stone(table.game().color_of(seat)))
}
