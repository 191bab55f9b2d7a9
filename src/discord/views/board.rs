//! The board message.

use super::keys::{corners, pad_rows};
use super::layout::{button_for, with_board};
use super::message::CONTENT_LIMIT;
use super::names::{mention, name, players, result};
use super::{Control, Keypad, Look, Message, Pad, Style, button, markup, stone};
use crate::club::{BoardPlace, GameState, Intent, Origin, Player, SeenGame, StoredGame, Target};
use crate::discord::api::Button;
use crate::discord::api::markdown::{countdown, shorten};
use crate::game::{Color, Point, TimeControl};
use crate::screens::game::{self, Turn};
use crate::screens::{Choice, Language, LineKind, game_choices, names, t, tournament};

/// What a board shows that is not part of its game.
#[derive(Clone, Copy, Default)]
pub struct BoardExtras {
    /// The bottom left that the mover has panned the pad to.
    pub panned: Option<Point>,
    /// Whether it leads to the board in the browser.
    pub has_web: bool,
    /// Whether it says how the pad works.
    pub explains_pad: bool,
}

pub fn board(state: &GameState, place: &BoardPlace, extras: BoardExtras, look: Look) -> Message {
    let (stored, language) = (state.stored, look.language);
    let screen = game::screen(state, place.seats, language);
    let lines = |kind| screen.lines.iter().filter(move |line| line.kind == kind).map(|line| markup(line.text.clone()));
    let caption = format!("-# {}", markup(screen.title.clone()));
    // A phone may show only the last lines with the picture and the pad, so the clocks and the turn come last.
    let lines = lines(LineKind::Aside).chain([heading(state, place, language)]).chain(lines(LineKind::Plain));
    let name_of = |seat| names::name(stored, stored.game().color_of(seat), language);
    let lines = lines.chain(state.outlook.map(|next| markup(tournament::outlook(next, name_of, language))));
    let message = Message { is_v2: true, ..Message::lines([caption].into_iter().chain(lines)).naming_players(stored) };
    let with_picture = |message, pad| with_board(message, screen.board.as_ref(), pad, look);
    let menu = Control::button("⋯", Button::Menu(stored.id));
    let open = extras.has_web.then(|| Control::button(t!(language, "button-open-board"), Button::OpenBoard(stored.id)));
    let Some(board) = screen.board.as_ref().filter(|_| stored.is_running()) else {
        let groups = game_choices::afterwards(state, None, language);
        let message =
            groups.iter().fold(with_picture(message, None), |message, group| message.row(group.iter().map(button)));
        return message.row(open.into_iter().chain([menu]));
    };
    let choices = game_choices::in_opening(stored, language);
    if !choices.is_empty() {
        let on_board = |choice: &Choice| match choice.intent {
            Intent::Game(intent) => button_for(choice, Button::OnBoard(intent)),
            _ => button(choice),
        };
        return with_picture(message, None).row(choices.iter().map(on_board)).row([menu].into_iter().chain(open));
    }
    let position = board.position();
    let pad =
        extras.panned.map_or_else(|| Pad::for_zone(position, board.zone), |corner| Pad::at(position.size(), corner));
    let message = with_picture(message, Some(pad));
    let here = stored
        .awaits_arrival()
        .then(|| Control::button(t!(language, "button-here"), Button::Here(stored.id)).style(Style::Green));
    let mut lines: Vec<String> = message.text.lines().map(String::from).collect();
    lines[0] += &format!(" · {}", corners(pad, language));
    if extras.explains_pad {
        // It stands by the picture, unless it would push the clocks out of sight there.
        let at = if stored.game().time_control().is_slow() { lines.len() } else { 1 };
        lines.insert(at, format!("👇 {}", t!(language, "pad-how")));
    }
    let mut rows = pad_rows(board, pad, menu.clone(), open.clone().or(here.clone()), look);
    // A message has no room for both beside the arrows. The first stone of a game seldom needs those.
    if let (Some(_), Some(here), [.., arrows, _]) = (&open, &here, &mut rows[..]) {
        *arrows = vec![here.clone(), menu.clone()];
    }
    let ask = Control::button(t!(language, "button-type"), Button::Type(Target::Game(SeenGame::of(stored))));
    let plain_row = [ask.style(Style::Blue), menu].into_iter().chain(here).chain(open);
    Message { keypad: Some(Keypad { text: lines.join("\n"), rows }), ..message }.row(plain_row)
}

/// The position in words alone.
pub fn text_board(stored: &StoredGame, language: Language) -> Message {
    let turn = Turn { is_bots: false, ..Turn::in_game(stored) };
    let lines = [
        Some(players(stored, language)),
        result(stored, language).filter(|_| turn.position.outcome().is_none()),
        turn.task.is_some().then(|| turn.words(|color| name(stored, color, language), language)),
        Some(game::board(stored, language).description),
    ];
    Message::new(shorten(&Message::lines(lines.into_iter().flatten()).text, CONTENT_LIMIT)).naming_players(stored)
}

/// The players, and a stranger's rating. With a bank of time, each has a line with the time that they had when the
/// turn began, and the mover's counts down.
fn heading(state: &GameState, place: &BoardPlace, language: Language) -> String {
    let stored = state.stored;
    let game = stored.game();
    let has_bank = matches!(game.time_control(), TimeControl::Increment { .. });
    let player = |color| {
        let seat = game.seat_of(color);
        let mut text = format!("{} {}", stone(color), mention(stored, place, color, language));
        if let (Origin::Seek(ratings), Player::Person(_)) = (stored.origin, stored.player(color)) {
            text += &format!(" ({})", ratings[seat]);
        }
        if has_bank {
            let seconds = game.time_left(seat).unwrap_or(0) / 1000;
            text += &format!(" `{}:{:02}`", seconds / 60, seconds % 60);
            text.extend(state.deadline.filter(|_| color == game.actor()).map(|at| format!(" ⏳ {}", countdown(at))));
        }
        text
    };
    Color::BOTH.map(player).join(if has_bank { "\n" } else { " · " })
}
