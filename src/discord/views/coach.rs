//! Reviews, hints, fouls and lessons.

use super::board::{result, shown_position};
use super::message::{Control, Message, Style};
use super::names::{name, pairing};
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{Hint, ReviewState, Table};
use crate::coach::lessons::Lesson;
use crate::coach::review::{Kind, Moment};
use crate::discord::api::button::{Button, ReplayStep};
use crate::game::{Foul, IllegalMove, Point, Position, Rule};
use crate::notation::joined;
use crate::render::Note;
use crate::text::{Language, t};

const BAR_LENGTH: usize = 10;

/// Progress, and then the chart and each moment with its picture.
pub fn review(table: &Table, state: &ReviewState, look: Look) -> Message {
    let game = table.game().position();
    let language = look.language;
    let heading = format!("### {}\n{}", t!(language, "review-heading"), pairing(|color| name(table, color, language)));
    let begun = |lines: Vec<String>| Message { is_v2: true, ..Message::lines(lines).naming_players(table) };
    let review = match state {
        ReviewState::Done(review) => review,
        ReviewState::Underway(percent) => {
            let done = (*percent as usize * BAR_LENGTH / 100).min(BAR_LENGTH);
            let bar = "▰".repeat(done) + &"▱".repeat(BAR_LENGTH - done);
            return begun(vec![heading, format!("{bar} {}", t!(language, "review-underway", number = *percent))]);
        }
    };
    let mut lines = Vec::from_iter([Some(heading), result(table, language)].into_iter().flatten());
    lines.extend(review.moments.is_empty().then(|| t!(language, "review-nothing")));
    lines.push(format!("-# {}", t!(language, "review-chart")));
    let marked = review.moments.iter().map(|moment| moment.moves + 1).collect();
    let alt_text = format!("{} {}", t!(language, "review-chart"), joined(&review.chances));
    let message = begun(lines).picture(Picture::Chances(review.chances.clone(), marked, look.theme), &alt_text);
    review.moments.iter().fold(message, |message, moment| {
        let sentence = language.moment(game, moment);
        let line = joined(moment.line.iter().map(|point| point.label()));
        let alt_text = if line.is_empty() {
            sentence.clone()
        } else {
            format!("{sentence} {}", t!(language, "review-line", points = line))
        };
        let step = ReplayStep { game: table.id, moves: u16::try_from(moment.moves).unwrap_or(u16::MAX) };
        let retry =
            Control::button(t!(language, "button-try-again", number = moment.moves + 1), Button::PlayOnBot(step));
        message.panel(sentence, (picture_of(game, moment, look), &alt_text), retry.style(Style::Blue))
    })
}

fn picture_of(game: &Position, moment: &Moment, look: Look) -> Picture {
    let shown = game.after(moment.line_start() + usize::from(moment.kind == Kind::Slipped));
    let notes = Note::line(&moment.line, shown.to_move()).chain([Note::Ring(moment.better)]).collect();
    Picture::Noted(shown, look.theme, None, notes)
}

pub fn hint(table: &Table, hint: &Hint, look: Look) -> Message {
    let language = look.language;
    match *hint {
        Hint::Situation(situation) => {
            let lines = [language.word("hint", situation), format!("-# {}", t!(language, "hint-cost"))];
            Message::lines(lines).row([Control::button(
                t!(language, "button-show-move"),
                Button::Hint(shown_position(table)),
            )
            .style(Style::Blue)])
        }
        Hint::Move(point) => {
            let text = t!(language, "hint-move", point = point.label());
            let position = table.game().position().clone();
            let play = Control::button(
                t!(language, "button-play-point", point = point.label()),
                Button::Confirm(shown_position(table), point.to_string()),
            );
            Message::new(text.clone())
                .picture(Picture::Ghost(position, look.theme, point), &text)
                .row([play.style(Style::Green)])
        }
    }
}

/// Why a move was refused, with the rows that make it a foul.
pub fn foul(position: &Position, point: Point, foul: Foul, look: Look) -> Message {
    let language = look.language;
    let rows = position.foul_rows(point);
    let named = rows.iter().map(|(from, to)| format!("{}–{}", from.label(), to.label())).collect::<Vec<_>>().join(", ");
    let message = Message::lines([
        language.illegal_move(IllegalMove::Foul(point, foul)),
        t!(language, "hint-foul-rows", points = named),
    ]);
    let alt_text = message.text.clone();
    let notes = rows.into_iter().map(|(from, to)| Note::Row(from, to)).chain([Note::Ring(point)]);
    message.picture(Picture::Noted(position.clone(), look.theme, None, notes.collect()), &alt_text)
}

/// The commands, and one lesson on a rule with buttons for the others.
pub fn help(rule: Rule, lesson: Lesson, privacy_url: Option<&str>, look: Look) -> Message {
    let language = look.language;
    let rules =
        Rule::ALL.map(|rule| format!("- **{}**: {}", language.word("rule", rule), language.word("help-rule", rule)));
    let privacy = privacy_url.map(|url| format!("[{}](<{url}>)", t!(language, "help-privacy")));
    let teaching = teaching(rule, lesson, language);
    let title = format!("### {} · {}", language.word("rule", rule), language.word("lesson", lesson));
    let mut message =
        Message::lines([t!(language, "help")].into_iter().chain(rules).chain(privacy).chain([title, teaching.clone()]));
    if let Some(diagram) = lesson.diagram(rule) {
        let mark = if lesson.is_foul() { Note::Cross } else { Note::Ring };
        let notes =
            diagram.rows.iter().map(|&(from, to)| Note::Row(from, to)).chain(diagram.points.into_iter().map(mark));
        message = message.picture(Picture::Noted(diagram.position, look.theme, None, notes.collect()), &teaching);
    }
    let button = |label, rule: Rule, to: Lesson| {
        Control::button(label, Button::Lesson(rule.to_string(), <&str>::from(to).into()))
    };
    let lessons = |fouls: bool| {
        let of_row = Lesson::under(rule).filter(move |each| each.is_foul() == fouls);
        of_row.map(|each| button(language.word("lesson", each), rule, each).style(Style::Blue).disabled(each == lesson))
    };
    let others = Rule::ALL.into_iter().filter(|&other| other != rule);
    message
        .row(lessons(false))
        .row(lessons(true))
        .row(others.map(|other| button(language.word("rule", other), other, Lesson::Five)))
}

fn teaching(rule: Rule, lesson: Lesson, language: Language) -> String {
    match lesson {
        Lesson::NoFive => language.word("near-five", if rule == Rule::Caro { "blocked" } else { "overline" }),
        _ => language.word("teach", lesson),
    }
}
