//! Hints, fouls and the help's lessons.

use super::{Control, Look, Message, Picture, Style};
use crate::club::{CourseIntent, Hint, Intent, SeenGame, StoredGame, Target};
use crate::coach::lessons::Lesson;
use crate::discord::api::Button;
use crate::game::{Foul, IllegalMove, Point, Position, Rule};
use crate::render::Note;
use crate::screens::{Language, spans, t};

pub fn hint(stored: &StoredGame, hint: &Hint, look: Look) -> Message {
    let language = look.language;
    match hint {
        Hint::Situation(situation) => {
            let color = stored.game().position().to_move();
            let lines = [language.situation(situation, color), format!("-# {}", t!(language, "hint-cost"))];
            Message::lines(lines).row([Control::button(
                t!(language, "button-show-move"),
                Intent::Hint(SeenGame::of(stored)),
            )
            .style(Style::Blue)])
        }
        Hint::Move(advice) => {
            let point = advice.point;
            let text = language.advice(advice);
            let position = stored.game().position().clone();
            let play = Control::button(
                t!(language, "button-play-point", point = point.label()),
                Target::Game(SeenGame::of(stored)).place(point),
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

    let message = Message::lines([
        language.illegal_move(IllegalMove::Foul(point, foul)),
        t!(language, "hint-foul-rows", points = spans(&rows)),
    ]);
    let alt_text = message.text.clone();
    let notes = rows.into_iter().map(|(from, to)| Note::Row(from, to)).chain([Note::Ring(point)]);
    message.picture(Picture::Noted(position.clone(), look.theme, None, notes.collect()), &alt_text)
}

/// The commands, and one lesson on a rule with buttons for the others. A newcomer is led to the course.
pub fn help(rule: Rule, lesson: Lesson, privacy_url: Option<&str>, is_newcomer: bool, look: Look) -> Message {
    let language = look.language;
    let rules =
        Rule::ALL.map(|rule| format!("- **{}**: {}", language.word("rule", rule), language.word("help-rule", rule)));
    let privacy = privacy_url.map(|url| format!("[{}](<{url}>)", t!(language, "help-privacy")));
    let teaching = teaching(rule, lesson, language);
    let title = format!("### {} · {}", language.word("rule", rule), language.word("lesson", lesson));
    let lines = [t!(language, "help")].into_iter().chain(rules).chain(privacy).chain([title, teaching.clone()]);
    let mut message = Message::lines(is_newcomer.then(|| t!(language, "course-invitation")).into_iter().chain(lines))
        .row(is_newcomer.then(|| {
            Control::button(t!(language, "button-learn"), Intent::Course(CourseIntent::Continue)).style(Style::Green)
        }));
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
