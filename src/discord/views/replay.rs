//! Looking back at a game.

use super::board::result;
use super::menu::exports;
use super::message::{CONTENT_LIMIT, Control, Message, Style};
use super::names::{level_name, name, pairing, terms_of};
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{Level, Table};
use crate::discord::api::button::{Button, ReplayStep};
use crate::discord::api::markdown::shorten;
use crate::game::Position;
use crate::text::{Language, t};

fn caption(table: &Table, language: Language) -> Vec<String> {
    vec![pairing(|color| name(table, color, language)), format!("-# {}", terms_of(table, language))]
}

/// The game as a GIF, for everyone.
pub fn replay(table: &Table, look: Look) -> Message {
    let position = table.game().position();
    let language = look.language;
    Message::lines(caption(table, language).into_iter().chain(result(table, language)))
        .picture(Picture::Replay(position.clone(), look.theme), &language.describe_game(table.game()).join("\n"))
        .row([Control::button(t!(language, "button-step-through"), Button::Replay(table.id)).style(Style::Blue)])
        .naming_players(table)
}

/// The game after so many moves, numbered. `can_resume` offers to bring it to this channel.
pub fn step(table: &Table, moves: usize, can_resume: bool, look: Look) -> Message {
    let language = look.language;
    let total = table.game().position().moves().len();
    let position = table.game().position().after(moves);
    let shown = position.moves().len();
    let description = if shown == total { language.describe_game(table.game()) } else { language.describe(&position) };
    let description = description.join("\n");
    let step_at = |moves: usize| ReplayStep { game: table.id, moves: u16::try_from(moves).unwrap_or(u16::MAX) };

    let mut lines = caption(table, language);
    let progress = format!("`{shown}/{total}`");
    lines.push(language.last_move(&position).map_or(progress.clone(), |last| format!("{progress} {last}")));
    lines.extend(result(table, language).filter(|_| shown == total));
    lines.extend(look.text_board.then(|| description.clone()));

    let jump = |slot: u8, label: &str, by: isize| {
        let target = shown.saturating_add_signed(by).min(total);
        Control::button(label, Button::Step(step_at(target), slot)).disabled(target == shown)
    };
    let play_on = Control::button(t!(language, "button-play-on"), Button::PlayOn(step_at(shown))).style(Style::Blue);
    let actions = [
        (!table.is_running()).then(|| play_on.disabled(position.outcome().is_some())),
        (!table.is_running() && total > 0)
            .then(|| Control::button(t!(language, "button-review"), Button::Review(table.id))),
        (!table.is_running())
            .then(|| Control::button(t!(language, "button-analyse"), Button::AnalyseStep(step_at(shown)))),
        can_resume.then(|| Control::button(t!(language, "button-resume"), Button::Bring(table.id)).style(Style::Blue)),
        Some(Control::button(t!(language, "button-post-replay"), Button::PostReplay(table.id))),
    ];
    Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT))
        .naming_players(table)
        .row([jump(0, "|◀", isize::MIN), jump(1, "◀", -1), jump(2, "▶", 1), jump(3, "▶|", isize::MAX)])
        .row([jump(4, "−5", -5), jump(5, "+5", 5)])
        .row(actions.into_iter().flatten())
        .row(exports(table, language))
        .picture(Picture::Numbered(position, look.theme), &description)
}

/// Asks whom to play on against.
pub fn play_on(step: ReplayStep, position: &Position, has_others: bool, language: Language) -> Message {
    let levels = Level::all().map(|level| level.to_string()).map(|level| (level_name(&level, language), level));
    let bot = Control::button(t!(language, "button-play-bot"), Button::PlayOnBot(step)).style(Style::Blue);
    let anyone = has_others.then(|| Control::button(t!(language, "button-play-anyone"), Button::PlayOnAnyone(step)));
    Message::new(t!(language, "ask-play-on", color = language.word("color", position.to_move())))
        .row([bot].into_iter().chain(anyone))
        .row([Control::select(t!(language, "select-level"), Button::PlayOnLevel(step), levels)])
        .row(has_others.then(|| Control::user_select(t!(language, "select-person"), Button::PlayOnPerson(step))))
}
