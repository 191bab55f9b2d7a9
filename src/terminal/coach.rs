//! The coach in the terminal: hints, analyses and reviews, and what they put on the screen.

use crate::coach::analysis::{self, Analysis, USUAL_LINES, USUAL_TIME};
use crate::coach::hint;
use crate::coach::illustration::Illustration;
use crate::coach::review::{self, Review};
use crate::engine::Engine;
use crate::game::{Color, Point, Position};
use crate::screens::review::findings;
use crate::screens::{Language, labels, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hint,
    Analysis,
    /// Of the whole game.
    Review,
}

pub enum Finding {
    Hint(String, Point),
    Note(Box<Note>),
    /// A note for each moment.
    Review(Vec<Note>),
}

/// Words beside the board, and marks on it.
#[derive(Clone, Debug)]
pub struct Note {
    pub lines: Vec<String>,
    pub illustration: Illustration,
    /// The engine's best moves, each with its letter.
    pub candidates: Vec<(Point, char)>,
}

impl Note {
    pub fn new(lines: Vec<String>, illustration: Illustration) -> Self {
        Self { lines, illustration, candidates: Vec::new() }
    }
}

/// Works on a blocking thread, so that the screen stays responsive. None if the game is over and a hint is asked for.
/// A review starts with the moments of `reader`, or else with the loser's.
pub(crate) async fn ask(
    question: Question,
    position: Position,
    reader: Option<Color>,
    language: Language,
) -> Option<Finding> {
    let answer = move || match question {
        Question::Hint => {
            let point = hint::advice(&position)?.point;
            let situation = language.situation(&hint::situation(&position), position.to_move());
            Some(Finding::Hint(format!("{situation}\n{}", t!(language, "term-hint", point = point.label())), point))
        }
        Question::Analysis => {
            let analysis = analysis::analyse(&mut Engine::new(), &position, USUAL_LINES, USUAL_TIME, None);
            Some(Finding::Note(analysis_note(&analysis, position, language).into()))
        }
        Question::Review => {
            Some(Finding::Review(review_notes(&review::of(&position, |_| ()), &position, reader, language)))
        }
    };
    tokio::task::spawn_blocking(answer).await.ok()?
}

fn analysis_note(analysis: &Analysis, position: Position, language: Language) -> Note {
    let lines = analysis.lettered().map(|(letter, line)| {
        // Four replies take at most two rows of the panel.
        let then = labels(&line.then[..line.then.len().min(4)]);
        format!("{letter} {} ({}) {then}", line.point.label(), language.chance(line))
    });
    let legend = t!(language, "term-chances", color = language.word("color", position.to_move()));
    let lines = (!analysis.lines.is_empty()).then_some(legend).into_iter().chain(lines).collect();
    let candidates = analysis.lettered().map(|(letter, line)| (line.point, letter)).collect();
    Note { candidates, ..Note::new(lines, Illustration::of(position)) }
}

fn review_notes(review: &Review, game: &Position, reader: Option<Color>, language: Language) -> Vec<Note> {
    let findings = findings(review, game, reader, language);
    let count = findings.len();
    let heading = |number| format!("── {} {number}/{count}", t!(language, "review-heading"));
    (1..)
        .zip(findings)
        .map(|(number, finding)| Note::new(vec![heading(number), finding.text], finding.illustration))
        .collect()
}
