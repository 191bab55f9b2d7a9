//! The help: a short first page, its topics, and the lessons on each rule.

use strum::VariantArray;

use super::{Control, Look, Message, Picture, Style, layout, words};
use crate::club::HomePage;
use crate::coach::lessons::Lesson;
use crate::discord::api::Button;
use crate::game::Rule;
use crate::render::Note;
use crate::screens::{Language, Screen, home, t};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum HelpTopic {
    Start,
    Moving,
    Rules,
    People,
    Improving,
    Commands,
    Privacy,
}

fn topics(language: Language) -> Control {
    let topic = |&topic: &HelpTopic| (language.word("topic", topic), <&str>::from(topic).to_owned());
    Control::select(t!(language, "select-topic"), Button::HelpTopic, HelpTopic::VARIANTS.iter().map(topic))
}

/// One topic, over the buttons of the home screen. `links` go to pages that the topic speaks of.
pub fn help(topic: HelpTopic, start: &Screen, links: Vec<Control>, language: Language) -> Message {
    Message { text: language.word("help", topic), ..words(start) }.row([topics(language)]).row(links)
}

/// What wins under a rule, and one lesson on it with buttons for the others.
pub fn rules(rule: Rule, lesson: Lesson, look: Look) -> Message {
    let language = look.language;
    let teaching = teaching(rule, lesson, language);
    let mut message = Message::lines([
        format!("**{}**: {}", language.word("rule", rule), language.word("help-rule", rule)),
        format!("### {} · {}", language.word("rule", rule), language.word("lesson", lesson)),
        teaching.clone(),
    ]);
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
        .row([layout::button(&home::link_to(HomePage::Help, language))])
}

fn teaching(rule: Rule, lesson: Lesson, language: Language) -> String {
    match lesson {
        Lesson::NoFive => language.word("near-five", if rule == Rule::Caro { "blocked" } else { "overline" }),
        _ => language.word("teach", lesson),
    }
}
