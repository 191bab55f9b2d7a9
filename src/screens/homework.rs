//! A shared position: its post, a pupil's try, and the answers.

use std::ops::Range;

use super::study::{terms, turn};
use super::{Board, Choice, Language, LineKind, Prominence, Screen, Span, t};
use crate::club::{HomeworkAct, HomeworkState, Intent, Person, Proof, PupilsAnswer, Study, Target, TryResult};
use crate::coach::illustration::Illustration;

fn question(study: &Study) -> Option<String> {
    study.name.clone().map(|question| Span::Quoted(question).to_string())
}

/// For everyone in a channel. It shows none of the engine's moves, so that the others can think first.
pub fn post(shared: &Study, teacher: &Person, language: Language) -> Screen {
    let (position, is_homework) = (shared.record.main_line(), shared.name.is_some());
    let board = Some(Board::new(Illustration::of(position.clone()), None, language));
    let name = Span::Name(teacher.name.clone());
    let answers = is_homework.then(|| Choice::new("button-answers", Intent::Answers(shared.id, 0), language));
    Screen { board, ..Screen::default() }
        .lines([Some(t!(language, if is_homework { "homework-set" } else { "analysis-shared" }, name = name))])
        .lines_of(LineKind::Quote, [question(shared)])
        .lines([Some(format!("{} · {}", turn(position, language), terms(position, language)))])
        .lines_of(LineKind::Aside, [is_homework.then(|| t!(language, "homework-seen"))])
        .group(
            [Choice::new("button-try-position", Intent::OpenShared(shared.id), language).shown(Prominence::Main)]
                .into_iter()
                .chain(answers),
        )
}

pub fn screen(state: &HomeworkState, language: Language) -> Screen {
    let (position, result) = (state.position(), state.result());
    let is_open = result == TryResult::Open;
    let verdict = match (result, state.moves_made()) {
        (TryResult::Open, &[.., played, reply]) => {
            let key = if state.has_just_left_line() { "homework-also-right" } else { "homework-right" };
            Some(t!(language, key, point = language.move_label(played), text = language.move_label(reply)))
        }
        (TryResult::Open, _) => None,
        (TryResult::Solved, _) => Some(t!(language, "puzzle-solved")),
        (TryResult::Missed, _) => Some(t!(language, "homework-wrong")),
        (TryResult::Unjudged, _) => Some(t!(language, "homework-noted")),
    };
    let choice = |key, act| Choice::new(key, Intent::Homework(state.seen(), act), language);
    let choices = [
        matches!(result, TryResult::Missed | TryResult::Unjudged)
            .then(|| choice("button-retry", HomeworkAct::Retry).shown(Prominence::Main)),
        (!is_open).then(|| {
            choice(
                if result == TryResult::Missed { "button-show-answer" } else { "button-analyse" },
                HomeworkAct::ShowSolution,
            )
        }),
    ];
    let board =
        Board::new(Illustration::of(position.clone()), is_open.then(|| Target::Homework(state.seen())), language);
    Screen {
        board: Some(board),
        ..Screen::titled(format!("**{}** · {}", t!(language, "homework-heading"), terms(position, language)))
    }
    .lines_of(LineKind::Quote, [question(&state.homework)])
    .lines([verdict])
    .lines_of(LineKind::Quote, [state.comment().map(|text| Span::Quoted(text.into()).to_string())])
    .lines([is_open.then(|| turn(position, language))])
    .lines_of(LineKind::Aside, [state.answer.is_none().then(|| t!(language, "homework-seen"))])
    .group(choices.into_iter().flatten())
}

/// `rows` are those of the answers to show. A reader who is not the teacher has only their own.
pub fn answers(
    homework: &Study,
    answers: &[PupilsAnswer],
    rows: Range<usize>,
    is_teacher: bool,
    language: Language,
) -> Screen {
    let solved = answers.iter().filter(|answer| answer.first_result == TryResult::Solved).count();
    let line = |answer: &PupilsAnswer| {
        let result = language.word("homework-first", answer.first_result);
        Some(format!("- {} · {} · {result}", Span::Name(answer.pupil.name.clone()), answer.first_move.label()))
    };
    let any_win = (is_teacher && homework.options.proof == Some(Proof::Win)).then(|| t!(language, "homework-any-win"));
    let summary = if is_teacher {
        t!(language, "homework-tally", count = answers.len(), number = solved)
    } else {
        t!(language, "homework-only-own")
    };
    Screen::titled(format!("**{}**", t!(language, "homework-heading")))
        .lines_of(LineKind::Quote, [question(homework)])
        .lines([Some(summary)])
        .lines(answers.iter().take(rows.end).skip(rows.start).map(line))
        .lines_of(LineKind::Aside, [(!answers.is_empty()).then(|| t!(language, "homework-legend")), any_win])
}
