//! The parts of a screen.

use super::{Language, Question, Text, t};
use crate::club::{Edit, Intent, LONGEST_COMMENT, LONGEST_NAME, LONGEST_PASTE, LONGEST_QUESTION, StudyAct, Target};
use crate::coach::illustration::Illustration;
use crate::game::{Point, Position, Zone};

#[derive(Default)]
#[must_use]
pub struct Screen {
    pub title: Text,
    pub lines: Vec<Line>,
    pub board: Option<Board>,
    /// In groups that belong together. A front end leaves out a choice whose intent it cannot carry out.
    pub choices: Vec<Vec<Choice>>,
    pub list: Option<List>,
}

impl Screen {
    pub(super) fn titled(title: String) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub(super) fn lines(self, lines: impl IntoIterator<Item = Option<String>>) -> Self {
        self.lines_of(LineKind::Plain, lines)
    }

    pub(super) fn lines_of(mut self, kind: LineKind, lines: impl IntoIterator<Item = Option<String>>) -> Self {
        self.lines.extend(lines.into_iter().flatten().map(|line| Line { text: line.into(), kind }));
        self
    }

    /// Adds a group of choices, unless it is empty.
    pub(super) fn group(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.choices.extend(Some(Vec::from_iter(choices)).filter(|group| !group.is_empty()));
        self
    }
}

pub struct Line {
    pub text: Text,
    pub kind: LineKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Plain,
    /// Background that a reader can skip.
    Aside,
    /// A record's comment, which may be long.
    Quote,
}

/// A position with its marks.
pub struct Board {
    pub illustration: Illustration,
    /// The engine's best moves, each with its letter.
    pub candidates: Vec<(Point, char)>,
    /// Where an opening allows the next stone.
    pub zone: Zone,
    pub offered_fifths: Vec<Point>,
    /// The board in sentences, for whoever cannot see it.
    pub description: String,
    /// None if no stone can be placed on it.
    pub target: Option<Target>,
}

impl Board {
    pub(super) fn new(illustration: Illustration, target: Option<Target>, language: Language) -> Self {
        let description = language.describe(&illustration.position).join("\n");
        let (candidates, offered_fifths) = Default::default();
        Self { illustration, candidates, zone: Zone::Anywhere, offered_fifths, description, target }
    }

    pub fn position(&self) -> &Position {
        &self.illustration.position
    }
}

#[derive(Clone)]
pub struct Choice {
    pub label: String,
    /// A longer text that says what it leads to.
    pub detail: Option<Text>,
    /// It agrees to the consequences that the question names.
    pub intent: Intent,
    pub prominence: Prominence,
    /// What to ask before the intent is sent.
    pub question: Option<Question>,
    /// The text that the intent needs, if it needs one.
    pub field: Option<Field>,
}

/// A text that a person is asked to type.
#[derive(Clone)]
pub struct Field {
    pub label: String,
    /// What it holds at first.
    pub value: String,
    /// In characters.
    pub longest: usize,
    pub has_lines: bool,
}

impl Field {
    /// None unless the intent needs a text.
    pub fn of(intent: &Intent, language: Language) -> Option<Self> {
        let (key, longest, has_lines) = match intent {
            Intent::Study(_, StudyAct::Share(_)) => ("type-question", LONGEST_QUESTION, false),
            Intent::Study(_, StudyAct::Edit(Edit::Name(_))) => ("type-name", LONGEST_NAME, false),
            Intent::Study(_, StudyAct::Edit(Edit::Comment(_))) => ("type-comment", LONGEST_COMMENT, true),
            Intent::Study(_, StudyAct::Edit(Edit::Paste(_))) => ("type-paste", LONGEST_PASTE, true),
            _ => return None,
        };
        Some(Self { label: t!(language, key), value: String::new(), longest, has_lines })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prominence {
    Plain,
    /// What the screen is for.
    Main,
    /// It agrees to something, or goes on to the next thing.
    Onward,
    /// It ends or erases something.
    Final,
}

impl Choice {
    /// With the text of this key as its label.
    pub(super) fn new(key: &str, intent: Intent, language: Language) -> Self {
        Self::labelled(t!(language, key), intent, language)
    }

    pub(super) fn labelled(label: String, intent: Intent, language: Language) -> Self {
        Self {
            label,
            detail: None,
            question: Question::before(&intent, language),
            field: Field::of(&intent, language),
            intent,
            prominence: Prominence::Plain,
        }
    }

    /// With this text in its field at first.
    pub(super) fn filled(self, value: Option<&str>) -> Self {
        Self { field: self.field.map(|field| Field { value: value.unwrap_or_default().into(), ..field }), ..self }
    }

    pub(super) fn shown(self, prominence: Prominence) -> Self {
        Self { prominence, ..self }
    }
}

/// More choices than fit side by side.
pub struct List {
    pub label: String,
    pub choices: Vec<Choice>,
}
