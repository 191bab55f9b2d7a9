//! Beside the board: the players, how the game stands, and the keys.

use std::iter::{once, repeat};

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::board::stone;
use super::{Appearance, wrapped};
use crate::engine::classic_score;
use crate::game::{Color, Task};
use crate::screens::t;
use crate::terminal::game_screen::{GameScreen, Prompt, PuzzleStage};
use crate::terminal::words;

/// The panel's minimum height.
pub const HEIGHT: u16 = 17;

/// The list of keys starts between these rows, so that it does not jump about. Longer text above pushes it down.
const KEYS_START_MIN: usize = 11;
const KEYS_START_MAX: usize = 13;

pub fn draw(frame: &mut Frame, area: Rect, game: &GameScreen, listening: Option<&str>, appearance: Appearance) {
    let mut lines = if game.puzzle.is_some() { Vec::new() } else { players(game, area.width, appearance) };
    let keys = keys(game, appearance);
    lines.extend(status_lines(game, listening, area.width, appearance));
    let keys_from = usize::from(area.height).saturating_sub(keys.len()).clamp(KEYS_START_MIN, KEYS_START_MAX);
    lines.resize(lines.len().max(keys_from), Line::default());
    frame.render_widget(Text::from_iter(lines.into_iter().chain(keys)), area);
}

fn players(game: &GameScreen, width: u16, appearance: Appearance) -> Vec<Line<'static>> {
    let view = &game.view;
    let position = &game.view.position;
    let language = appearance.language;
    let is_shared =
        !view.is_record() && view.you.len() < 2 && Color::BOTH.iter().all(|&color| view.level(color).is_none());
    let room = if is_shared { format!(" · {}", view.room) } else { String::new() };
    let title = format!("{} {}{room}", language.word("rule", position.rule()), position.size());
    let mut lines: Vec<Line> = wrapped(&title, width).into_iter().map(Line::bold).collect();
    for color in Color::BOTH.into_iter().filter(|_| !view.waiting) {
        let (name, clock) = words::player(view, color, language);
        let (sign, style) = stone(color, appearance);
        let turn = if view.is_running() && view.actor == color { ">" } else { " " };
        let marks = Line::from(vec![turn.into(), Span::styled(format!(" {sign} "), style), " ".into()]);
        let indent = marks.width();
        let text = [clock, Some(name)].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let starts = once(marks).chain(repeat(Line::from(" ".repeat(indent))));
        let rests = wrapped(&text, width.saturating_sub(indent as u16));
        lines.extend(starts.zip(rests).map(|(start, rest)| Line::from([start.spans, rest.spans].concat())));
    }
    lines
}

fn status_lines(game: &GameScreen, listening: Option<&str>, width: u16, appearance: Appearance) -> Vec<Line<'static>> {
    let view = &game.view;
    let position = game.shown();
    let language = appearance.language;
    let progress = game.replay.map(|replay| format!("{}/{}", replay.moves, view.position.moves().len()));
    let is_at_end = position.moves().len() == view.position.moves().len();
    let has_result = game.record.as_ref().is_some_and(|opened| opened.record().info.result.is_some());
    let is_scored = game.shows_scores && position.board().get(game.cursor).is_none();
    let question = game.prompt.as_ref().map(|prompt| match prompt {
        Prompt::Point(text) if words::choices(view, language).is_some() => format!("> {text}_"),
        Prompt::Point(text) => t!(language, "term-ask-point", text = format!("{text}_")),
        Prompt::FileName(text) => t!(language, "term-ask-file", text = format!("{text}_")),
        Prompt::Confirm(question, _) => format!("{question} [y/n]"),
    });
    let offer =
        words::offer(view, language).map(|offer| if view.asked_of_you().is_some() { offer + " [y/n]" } else { offer });
    let urgent = [
        (!game.is_connected).then(|| t!(language, "term-reconnecting")),
        words::absence(view, language),
        Some(game.message.clone()),
        question.or_else(|| words::choices(view, language)),
        offer,
    ];
    let ordinary = [
        progress,
        language.last_move(&position),
        (is_at_end && (view.outcome.is_some() || !has_result)).then(|| words::status(view, language)),
        language.offered_fifths(&view.fifths).filter(|_| view.task == Some(Task::Keep)),
        listening.filter(|_| view.waiting).map(|address| format!("gomoku join {address} --room {}", view.room)),
        is_scored.then(|| format!("{}: {}", game.cursor.label(), classic_score(&position, game.cursor))),
        language.near_five(&position),
    ];
    let opening = [view.opening.map(|opening| language.word("opening", opening)), language.pattern(&position)];
    let opening = opening.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let wrap = |text: String| wrapped(&text, width);
    let recorded = || Some(game.record.as_ref()?.lines(position.moves().len(), language));
    let noted = game.note.as_ref().map(|note| note.lines.clone()).or_else(recorded).unwrap_or_default();
    let ordinary = once(opening).chain(ordinary.into_iter().flatten()).filter(|_| game.puzzle.is_none());
    let urgent = urgent.into_iter().flatten().filter(|text| !text.is_empty()).flat_map(wrap).map(Line::bold);
    ordinary.chain(noted).flat_map(wrap).chain(urgent).collect()
}

fn keys(game: &GameScreen, appearance: Appearance) -> Vec<Line<'static>> {
    let view = &game.view;
    let is_player = !game.view.you.is_empty();
    let sound = if appearance.is_muted { "unmute" } else { "mute" };
    let is_game = game.puzzle.is_none();
    let is_solving = game.puzzle == Some(PuzzleStage::Open);
    let has_solved = game.puzzle == Some(PuzzleStage::Over);
    let is_playing = is_game && game.replay.is_none() && view.is_running() && is_player;
    let is_over = is_game && game.replay.is_none() && view.outcome.is_some();
    let is_replay = game.replay.is_some();
    let is_placing = is_solving || (is_playing && !matches!(view.task, Some(Task::Decide(_))));
    let is_free = is_playing && view.task.is_none();
    let keys = [
        (is_placing, "←↑↓→ wasd", "move"),
        (is_placing, "Space h8⏎", "place"),
        (is_playing && view.choice("undo").is_some(), "u", "undo"),
        (is_free && view.allows_help(), "? v", "hint"),
        (is_playing && view.choice("pass").is_some(), "-", "pass"),
        (is_playing, "= !", "draw"),
        (is_solving, "?", "clue"),
        (is_solving, "!", "give-up"),
        (has_solved, "n", "next-puzzle"),
        (has_solved, "r ?", "retry"),
        (is_over, "r", "replay"),
        (is_over || is_replay, "c e", "study"),
        (is_over && is_player, "p", "again"),
        (is_replay, "← →", "step"),
        (is_replay, "Space", "auto"),
        (is_replay, "p", "play-on"),
        (is_replay, "? v", "hint"),
        (is_game && !view.waiting, "x", "export"),
        (true, "z", sound),
        (true, "Esc", if is_replay && !view.is_record() { "back" } else { "menu" }),
        (true, if is_playing || is_solving { "Ctrl-C" } else { "q" }, "quit"),
    ];
    let line = |key: &str, label: String| {
        let width = if game.shows_scores { 0 } else { 9 };
        Line::from(vec![format!("{key:width$} ").bold(), label.into()])
    };
    let usual = keys.into_iter().filter(|&(applies, ..)| applies);
    let others = words::other_choices(view).filter(|_| is_playing);
    let others = others.map(|(number, choice)| line(&format!("F{number}"), choice.label.clone()));
    usual.map(|(_, key, action)| line(key, appearance.language.word("key", action))).chain(others).collect()
}
