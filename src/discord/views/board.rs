//! The board message.

use super::names::{mention, name, pairing, stone, terms_of};
use crate::club::{Player, RatingChange, Table};
use crate::discord::button::{Button, Seen};
use crate::discord::markdown::{countdown, shorten};
use crate::discord::message::{Control, Message, Style};
use crate::discord::pad::Arrow;
use crate::discord::painter::Picture;
use crate::discord::settings::Look;
use crate::discord::{Layout, Pad};
use crate::game::{Color, Outcome, Point, Position, TimeControl};
use crate::render::text_width;
use crate::text::{Language, t};

pub const CONTENT_LIMIT: usize = 2000;

const ARROWS: [(Arrow, &str); 4] = [(Arrow::Left, "◀"), (Arrow::Up, "▲"), (Arrow::Down, "▼"), (Arrow::Right, "▶")];

const THIN_SPACE: &str = "\u{2009}";

/// In ems.
const EMOJI_WIDTH: f32 = 1.25;

pub fn seen(table: &Table) -> Seen {
    Seen(table.id, table.game().position_number())
}

/// Where the mover has panned the pad, or else over the play.
pub fn pad_of(table: &Table) -> Pad {
    let position = table.game().position();
    table.pad.map_or_else(|| Pad::over(position), |corner| Pad::at(position.size(), corner))
}

pub fn board(table: &Table, look: Look) -> Message {
    let (position, language) = (table.game().position(), look.language);
    let mut lines = vec![heading(table, language), format!("-# {}", terms_of(table, language))];
    lines.extend(status(table, language));
    let description = language.describe(position).join("\n");
    lines.extend(look.text_board.then(|| description.clone()));
    let message =
        Message { is_v2: look.layout == Layout::Pad, ..Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT)) };
    let menu = Control::button("⋯", Button::Menu(table.id));

    if !table.is_running() {
        let picture = match table.game().outcome() {
            Some(Outcome::CalledOff) => Picture::Board(position.clone(), look.theme, None),
            _ => Picture::Ending(position.clone(), look.theme),
        };
        let rematch = Control::button(t!(language, "button-rematch"), Button::Rematch(table.id)).style(Style::Blue);
        let replay = Control::button(t!(language, "button-step-through"), Button::Replay(table.id));
        return message.picture(picture, &description).row([rematch, replay, menu]);
    }
    let pad = (look.layout == Layout::Pad).then(|| pad_of(table));
    let message = message.picture(Picture::Board(position.clone(), look.theme, pad), &description);
    match pad {
        Some(pad) => Message { rows: pad_rows(position, pad, seen(table)), ..message },
        None => {
            let ask = Control::button(t!(language, "button-type"), Button::Type(seen(table), true));
            message.row([ask.style(Style::Blue), menu])
        }
    }
}

/// The position in words alone.
pub fn text_board(table: &Table, language: Language) -> Message {
    let mut lines = vec![pairing(|color| name(table, color, language))];
    lines.extend(result(table, language).filter(|_| table.game().position().outcome().is_none()));
    lines.extend(language.describe(table.game().position()));
    Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT))
}

/// How the game ended, if it has.
pub fn result(table: &Table, language: Language) -> Option<String> {
    table.game().outcome().map(|outcome| language.outcome(outcome, |color| name(table, color, language)))
}

/// The players. With a bank of time, each has a line, and the time that they had when the turn began.
fn heading(table: &Table, language: Language) -> String {
    let (game, player) = (table.game(), |color| mention(table, color, language));
    let TimeControl::Increment { .. } = game.time_control() else { return pairing(player) };
    let line = |color| {
        let seconds = game.time_left(game.seat_of(color)).unwrap_or(0) / 1000;
        format!("{} {} `{}:{:02}`", stone(color), player(color), seconds / 60, seconds % 60)
    };
    Color::BOTH.map(line).join("\n")
}

fn status(table: &Table, language: Language) -> impl Iterator<Item = String> {
    let (game, position) = (table.game(), table.game().position());
    let mover = format!("{} {}", stone(position.to_move()), name(table, position.to_move(), language));
    let turn = table.mover().map(|player| match player {
        Player::Bot(_) => t!(language, "is-thinking", name = mover),
        _ => t!(language, "to-play", name = mover),
    });
    let deadline = game.deadline().map(|deadline| t!(language, "deadline", time = countdown(deadline)));
    let offer = game.offer().map(|offer| {
        let key = format!("offer-open-{}", <&str>::from(offer.kind));
        t!(language, &key, name = name(table, game.color_of(offer.by), language))
    });
    let change = |color| {
        let RatingChange { before, after } = table.ratings[game.seat_of(color)]?;
        let (before, after) = (before.round(), after.round());
        Some(format!("{} {before} → {after} ({:+})", name(table, color, language), after - before))
    };
    let progress =
        [language.last_move(position), turn].into_iter().flatten().reduce(|last, turn| format!("{last} · {turn}"));
    let lines = [progress, language.near_five(position), deadline, offer, result(table, language)];
    lines.into_iter().chain(Color::BOTH.map(change)).flatten()
}

fn pad_rows(position: &Position, pad: Pad, seen: Seen) -> Vec<Vec<Control>> {
    // Discord sizes each button to its label, so the labels are brought to one width.
    let width = pad.rows().flatten().map(|point| text_width(&point.label())).fold(EMOJI_WIDTH, f32::max);
    let key = |label: &str, own_width: f32, button| {
        let spaces = ((width - own_width) / text_width(THIN_SPACE)).round() as usize;
        Control::button(
            [&THIN_SPACE.repeat(spaces / 2), label, &THIN_SPACE.repeat(spaces.div_ceil(2))].concat(),
            button,
        )
    };
    let point_key = |point: Point| {
        let tap = Button::Tap(seen, point.to_string());
        match position.board().get(point) {
            // On blue or green, either stone shows in dark and light mode.
            Some(color) => {
                let style = if position.last_point() == Some(point) { Style::Green } else { Style::Blue };
                // Without the selector, some fonts draw it in the label's colour, which is white.
                key(&format!("{}\u{fe0f}", stone(color)), EMOJI_WIDTH, tap).style(style).disabled(true)
            }
            None => {
                let is_foul = position.to_move() == Color::Black && position.foul_at(point).is_some();
                key(&point.label(), text_width(&point.label()), tap).style(if is_foul {
                    Style::Red
                } else {
                    Style::Grey
                })
            }
        }
    };
    let arrow_key =
        |(arrow, label)| Control::button(label, Button::Pan(seen, arrow)).disabled(pad.panned(arrow) == pad);
    let controls = ARROWS.map(arrow_key).into_iter().chain([Control::button("⋯", Button::Menu(seen.0))]);
    pad.rows().map(|row| row.map(point_key).collect()).chain([controls.collect()]).collect()
}
