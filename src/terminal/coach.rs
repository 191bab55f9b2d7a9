//! The coach in the terminal: hints, analyses and reviews, and what they put on the screen.

use crate::coach::analysis::{self, Analysis, USUAL_LINES, USUAL_TIME};
use crate::coach::hint;
use crate::coach::illustration::Illustration;
use crate::coach::review::{self, Review};
use crate::engine::Engine;
use crate::game::{Color, Point, Position};
use crate::text::{Language, labels, t};

/// So that a line takes at most two rows of the panel.
const SHOWN_REPLIES: usize = 4;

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
pub async fn ask(question: Question, position: Position, reader: Option<Color>, language: Language) -> Option<Finding> {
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
            Some(Finding::Review(review_notes(&review::of(&position, || ()), &position, reader, language)))
        }
    };
    tokio::task::spawn_blocking(answer).await.ok()?
}

fn analysis_note(analysis: &Analysis, position: Position, language: Language) -> Note {
    let lines = analysis.lettered().map(|(letter, line)| {
        let then = labels(&line.then[..line.then.len().min(SHOWN_REPLIES)]);
        format!("{letter} {} ({}) {then}", line.point.label(), language.chance(line))
    });
    let legend = t!(language, "term-chances", color = language.word("color", position.to_move()));
    let lines = (!analysis.lines.is_empty()).then_some(legend).into_iter().chain(lines).collect();
    let candidates = analysis.lettered().map(|(letter, line)| (line.point, letter)).collect();
    Note { candidates, ..Note::new(lines, Illustration::of(position)) }
}

fn review_notes(review: &Review, game: &Position, reader: Option<Color>, language: Language) -> Vec<Note> {
    let reader = reader.unwrap_or(review.loser());
    let moments = review.moments_for(game, reader).into_iter();
    let moments = moments.map(|moment| (language.moment(game, moment), moment.illustration(game)));
    let best = review.best_move_of(game, reader);
    let best = best.map(|best| (language.best_move(game, best), Illustration::of(game.after(best.moves + 1))));
    let nothing = review.moments.is_empty().then(|| (t!(language, "review-nothing"), Illustration::of(game.clone())));
    let pages: Vec<_> = moments.chain(nothing).chain(best).collect();
    let count = pages.len();
    let heading = |number| format!("── {} {number}/{count}", t!(language, "review-heading"));
    (1..)
        .zip(pages)
        .map(|(number, (text, illustration))| Note::new(vec![heading(number), text], illustration))
        .collect()
}
