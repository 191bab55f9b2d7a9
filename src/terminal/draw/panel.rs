//! Beside the board: the players, how the game stands, and the keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::Look;
use super::board::stone;
use crate::club::advice::classic_score;
use crate::game::{Color, Rule};
use crate::terminal::round::{Prompt, Round};
use crate::terminal::words;
use crate::text::t;

/// The fewest rows that it can do with.
pub const HEIGHT: u16 = 17;

/// The rows that are kept for how the game stands. The keys give way to them.
const NEWS_ROWS: u16 = 11;

pub fn draw(frame: &mut Frame, area: Rect, round: &Round, listening: Option<&str>, look: Look) {
    // An opening has more to say.
    let keys = if round.view.task.is_some() { Vec::new() } else { keys(round, look) };
    let key_rows = (keys.len() as u16).min(area.height.saturating_sub(NEWS_ROWS));
    let [above, below] = Layout::vertical([
        Constraint::Max(if keys.is_empty() { area.height } else { NEWS_ROWS + 2 }),
        Constraint::Length(key_rows),
    ])
    .areas(area);
    frame.render_widget(Paragraph::new(news(round, listening, look)).wrap(Wrap { trim: false }), above);
    frame.render_widget(Paragraph::new(keys), below);
}

fn news(round: &Round, listening: Option<&str>, look: Look) -> Vec<Line<'static>> {
    let (view, position, language) = (&round.view, round.shown(), look.language);
    let is_shared =
        !view.is_record() && view.you.len() < 2 && Color::BOTH.iter().all(|&color| view.level(color).is_none());
    let room = if is_shared { format!(" · {}", view.room) } else { String::new() };
    let mut lines =
        vec![Line::from(format!("{} {}{room}", language.word("rule", position.rule()), position.size())).bold()];
    for color in Color::BOTH.into_iter().filter(|_| !view.waiting) {
        let ((name, clock), (sign, style)) = (words::player(view, color, language), stone(color, look));
        let turn = if view.is_running() && view.actor == color { ">" } else { " " };
        let text = [clock, Some(name)].into_iter().flatten().map(|part| format!(" {part}")).collect::<String>();
        lines.push(Line::from(vec![turn.into(), Span::styled(format!(" {sign} "), style), text.into()]));
    }
    let progress = round.replay.map(|replay| format!("{}/{}", replay.moves, view.position.moves().len()));
    let is_at_end = position.moves().len() == view.position.moves().len();
    let is_scored = round.shows_scores && position.board().get(round.cursor).is_none();
    let question = round.prompt.as_ref().map(|prompt| match prompt {
        Prompt::Point(text) if words::choices(view, language).is_some() => format!("> {text}_"),
        Prompt::Point(text) => t!(language, "term-ask-point", text = format!("{text}_")),
        Prompt::FileName(text) => t!(language, "term-ask-file", text = format!("{text}_")),
        Prompt::Draw => format!("{} [y/n]", t!(language, "button-draw")),
        Prompt::Resign => format!("{} [y/n]", t!(language, "ask-resign")),
    });
    let offer =
        words::offer(view, language).map(|offer| if view.asked_of_you().is_some() { offer + " [y/n]" } else { offer });
    let urgent = [
        (!round.is_connected).then(|| t!(language, "term-reconnecting")),
        words::choices(view, language).filter(|_| question.is_none() && round.message.is_empty()),
        question,
        Some(round.message.clone()),
        offer,
    ];
    let calm = [
        progress,
        language.last_move(&position),
        is_at_end.then(|| words::status(view, language)),
        listening.filter(|_| view.waiting).map(|address| format!("gomoku join {address} --room {}", view.room)),
        is_scored.then(|| format!("{}: {}", round.cursor.label(), classic_score(&position, round.cursor))),
        language.near_five(&position),
    ];
    let opening = [view.opening.map(|opening| language.word("opening", opening)), language.pattern(&position)];
    lines.push(opening.into_iter().flatten().collect::<Vec<_>>().join(" · ").into());
    lines.extend(calm.into_iter().flatten().map(Line::from));
    lines.extend(urgent.into_iter().flatten().filter(|text| !text.is_empty()).map(|text| Line::from(text).bold()));
    lines
}

fn keys(round: &Round, look: Look) -> Vec<Line<'static>> {
    let (view, is_player) = (&round.view, !round.view.you.is_empty());
    let (sound, is_playing) =
        (if look.is_muted { "unmute" } else { "mute" }, round.replay.is_none() && view.is_running() && is_player);
    let (is_over, is_replay) = (round.replay.is_none() && view.outcome.is_some(), round.replay.is_some());
    let keys = [
        (is_playing, "←↑↓→ wasd", "move"),
        (is_playing, "Space h8⏎", "place"),
        (is_playing, "u", "undo"),
        (is_playing && view.allows_help(), "? v", "hint"),
        (is_playing && view.position.rule() == Rule::Renju, "-", "pass"),
        (is_playing, "= !", "draw"),
        (is_over, "r", "replay"),
        (is_over && is_player, "p", "again"),
        (is_replay, "← →", "step"),
        (is_replay, "Space", "auto"),
        (is_replay, "p", "play-on"),
        (is_replay, "? v", "hint"),
        (!view.waiting, "x", "export"),
        (true, "z", sound),
        (true, "Esc", if is_replay && !view.is_record() { "back" } else { "menu" }),
        (true, if is_playing { "Ctrl-C" } else { "q" }, "quit"),
    ];
    let line = |(_, key, action): (bool, &str, &'static str)| {
        let width = if round.shows_scores { 0 } else { 9 };
        Line::from(vec![format!("{key:width$} ").bold(), look.language.word("key", action).into()])
    };
    keys.into_iter().filter(|&(applies, ..)| applies).map(line).collect()
}
