//! The analysis board, and a position that is shared from one.

use super::keys::PracticePad;
use super::message::{CONTENT_LIMIT, Control, Message, ROOM_FOR_NOTES, Style};
use super::names::stone;
use super::pad::Pad;
use super::picture::Picture;
use super::preferences::Look;
use super::variations;
use crate::club::{Cursor, Person, StudyId, StudyState};
use crate::coach::analysis::{Analysis, Line};
use crate::coach::tactic::Tactic;
use crate::discord::api::button::{Button, ShownNode};
use crate::discord::api::markdown::{bold, shorten};
use crate::game::{Point, Position};
use crate::render::Note;
use crate::text::{Language, labels, t};

/// So that a line takes one row of a phone's screen, or two.
const SHOWN_REPLIES: usize = 6;

/// A button's id has room for this many points of a line.
const FOLLOWED_POINTS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StudyControls {
    /// Buttons to step with. One of them opens the pad, if the layout has one.
    Steps { has_pad: bool },
    /// With its bottom left, if it has been panned.
    Pad(Option<Point>),
}

/// `withheld` says why there are no lines, if the engine may not help.
pub fn study(
    state: &StudyState,
    withheld: Option<String>,
    controls: StudyControls,
    has_web: bool,
    look: Look,
) -> Message {
    let StudyState { position, cursor, .. } = state;
    let language = look.language;
    let analysis = state.analysis.as_ref().cloned().unwrap_or_default();
    let earlier = position.after(position.moves().len().saturating_sub(1));
    let tactic = position.last_point().and_then(|point| Tactic::of(&earlier, point));
    let description = language.describe(position).join("\n");

    let mut lines = vec![format!("**{}** · {}", t!(language, "analysis-heading"), terms(position, language))];
    let record = &state.study.record;
    lines.push(variations::progress(record, cursor.node, cursor.goal, position, language));
    lines.extend(variations::comment(record, cursor.node));
    lines.extend(tactic.as_ref().filter(|_| position.outcome().is_none()).map(|tactic| language.tactic(tactic)));
    lines.push(turn(position, language));
    lines.extend(withheld.into_iter().chain(engine_lines(&analysis, position, language)));
    lines.extend(look.text_board.then(|| description.clone()));
    let message = Message { is_v2: true, ..Message::new(shorten(&lines.join("\n"), CONTENT_LIMIT - ROOM_FOR_NOTES)) };

    let rows = tactic.filter(|_| position.outcome().is_none()).map(|tactic| tactic.spans).unwrap_or_default();
    let candidates = analysis.lettered().map(|(letter, line)| Note::Candidate(line.point, letter));
    let notes: Vec<Note> = rows.into_iter().map(|(from, to)| Note::Row(from, to)).chain(candidates).collect();
    let picture = |pad| Picture::Noted(position.clone(), look.theme, pad, notes.clone());
    let offers_pad = controls != StudyControls::Steps { has_pad: false };
    let message = with_buttons(message, state, &analysis, offers_pad, has_web, language);
    let (StudyControls::Pad(corner), None) = (controls, position.outcome()) else {
        return message.picture(picture(None), &description);
    };

    let shown = ShownNode::from(*cursor);
    let pad = corner.map_or_else(|| Pad::over(position), |corner| Pad::at(position.size(), corner));
    let parent = record.tree().parent(cursor.node);
    let back = Button::StudyPad(Cursor { node: parent.unwrap_or(cursor.node), ..*cursor }.into());
    let keys = PracticePad {
        pad,
        tap: &|point| Button::StudyTap(shown, point.to_string()),
        pan: &|arrow, corner| Button::StudyPan(shown, arrow, corner),
        corner: Control::button("☰", Button::StudyGo(shown, 0)),
        below: Control::button(t!(language, "button-take-move-back"), back).disabled(parent.is_none()),
    };
    keys.put_under(message.picture(picture(Some(pad)), &description), position, look)
}

fn terms(position: &Position, language: Language) -> String {
    format!("{} · {}", language.word("rule", position.rule()), position.size())
}

fn turn(position: &Position, language: Language) -> String {
    let color = |color| format!("{} {}", stone(color), language.word("color", color));
    match position.outcome() {
        Some(outcome) => language.outcome(outcome, color),
        None => t!(language, "to-play", name = color(position.to_move())),
    }
}

fn engine_lines(analysis: &Analysis, position: &Position, language: Language) -> Vec<String> {
    let text = |(letter, line): (char, &Line)| {
        let then = labels(&line.then[..line.then.len().min(SHOWN_REPLIES)]);
        let more = if line.then.len() > SHOWN_REPLIES { " …" } else { "" };
        let parts = [format!("`{letter}` **{}**", line.point.label()), language.chance(line), then + more];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    };
    let legend = t!(language, "analysis-legend", color = language.word("color", position.to_move()));
    analysis.lettered().map(text).chain((!analysis.lines.is_empty()).then(|| format!("-# {legend}"))).collect()
}

fn with_buttons(
    message: Message,
    state: &StudyState,
    analysis: &Analysis,
    offers_pad: bool,
    has_web: bool,
    language: Language,
) -> Message {
    let StudyState { study, cursor, position, .. } = state;
    let shown = ShownNode::from(*cursor);
    let follow = |(letter, line): (char, &Line)| {
        let points = line.points().take(FOLLOWED_POINTS).map(|point| point.to_string()).collect();
        Control::button(format!("{letter} · {}", line.point.label()), Button::StudyLine(shown, points))
            .style(Style::Blue)
    };
    let path = study.record.tree().path_to(cursor.goal);
    let jump = |slot: u8, label: &str, by: isize| {
        let node = path.get(position.moves().len().saturating_add_signed(by)).copied().unwrap_or(cursor.goal);
        Control::button(label, Button::StudyGo(Cursor { node, ..*cursor }.into(), slot)).disabled(node == cursor.node)
    };
    let fork = study.record.fork_of(cursor.node);
    let to_main_line = (fork != cursor.node).then(|| {
        let there = Cursor { node: fork, goal: study.record.end(), ..*cursor };
        Control::button(t!(language, "button-main-line"), Button::StudyGo(there.into(), 7))
    });
    let is_open = position.outcome().is_none();
    let actions = [
        (is_open && offers_pad)
            .then(|| Control::button(t!(language, "button-try-moves"), Button::StudyPad(shown)).style(Style::Green)),
        is_open.then(|| Control::button(t!(language, "button-type"), Button::StudyType(shown))),
        Some(Control::button(t!(language, "button-share"), Button::StudyShare(shown))),
        Some(Control::button(
            t!(language, "button-export", format = t!(language, "format-sgf")),
            Button::StudySave(shown),
        )),
        has_web.then(|| Control::button(t!(language, "button-full-board"), Button::StudyLink(study.id))),
    ];
    message
        .row(analysis.lettered().map(follow))
        .row([jump(1, "|◀", isize::MIN), jump(2, "◀", -1), jump(3, "▶", 1), jump(4, "▶|", isize::MAX)])
        .row([jump(5, "−5", -5), jump(6, "+5", 5)].into_iter().chain(to_main_line))
        .row(variations::branches(&study.record, cursor.node, Button::StudyBranch(shown), language))
        .row(actions.into_iter().flatten())
}

/// It shows none of the engine's moves, so that the others can think first.
pub fn shared_position(id: StudyId, position: &Position, person: &Person, look: Look) -> Message {
    let language = look.language;
    let lines = [
        t!(language, "analysis-shared", name = bold(&person.name)),
        format!("{} · {}", turn(position, language), terms(position, language)),
    ];
    Message::lines(lines)
        .naming([person])
        .picture(Picture::Board(position.clone(), look.theme, None), &language.describe(position).join("\n"))
        .row([Control::button(t!(language, "button-try-position"), Button::OpenShared(id)).style(Style::Blue)])
}
