//! A puzzle.

use super::{Board, Choice, Language, LineKind, List, Prominence, Screen, Span, t};
use crate::club::{Intent, PuzzleAct, PuzzleAction, PuzzleFilter, PuzzleState, RatingChange, Solver, Target};
use crate::coach::illustration::Illustration;
use crate::coach::puzzle::{Clue, Puzzle, Theme, bank};

pub fn screen(state: &PuzzleState, language: Language) -> Screen {
    let PuzzleState { attempt, puzzle, illustration, .. } = state;
    let position = &illustration.position;
    let ring = if let Some(Clue::Move(point)) = state.clue { Some(point) } else { illustration.ring };
    let target = state.is_open().then(|| Target::Puzzle(state.seen()));
    let choice = |key, act| Choice::new(key, Intent::Puzzles(state.intent(act)), language);
    let action = |action| {
        let (key, prominence) = match action {
            PuzzleAction::AskForClue => ("button-hint", Prominence::Plain),
            PuzzleAction::AskForMove => ("button-show-move", Prominence::Plain),
            PuzzleAction::GiveUp => ("button-give-up", Prominence::Plain),
            PuzzleAction::Retry => ("button-retry", Prominence::Main),
            PuzzleAction::ShowAnswer => ("button-show-answer", Prominence::Plain),
            PuzzleAction::Play(_) => return None,
        };
        Some(choice(key, PuzzleAct::In(state.seen(), action)).shown(prominence))
    };
    let analyse =
        attempt.last_chance().map(|_| Choice::new("button-analyse", Intent::AnalysePuzzle(attempt.puzzle), language));
    let next = choice("button-next-puzzle", PuzzleAct::Deal(state.filter())).shown(Prominence::Onward);
    let screen = Screen {
        board: Some(Board::new(Illustration { ring, ..illustration.clone() }, target, language)),
        list: Some(themes(state, language)),
        ..Screen::titled(title(state, language))
    };
    screen
        .lines_of(
            LineKind::Aside,
            [
                state.has_left_another.then(|| t!(language, "puzzle-left")),
                state.solver.map(|solver| record(&solver, state.change, language)),
            ],
        )
        .lines([
            Some(goal(puzzle, state.moves_to_win(), language)),
            state.progress.as_ref().map(|progress| language.progress(progress, position)),
            state.answer.as_ref().map(|answer| language.answer(puzzle.theme, position, answer)),
            state.clue.as_ref().map(|clue| format!("💡 {}", language.clue(clue, position.to_move()))),
        ])
        .lines_of(
            LineKind::Aside,
            [(!state.is_open() && attempt.is_missed()).then(|| t!(language, "puzzle-comes-back"))],
        )
        .group(state.allowed_actions().into_iter().filter_map(action).chain(analyse))
        .group((!state.is_open()).then_some(next))
}

/// The day's puzzle, for everyone in a channel.
pub fn daily(puzzle: &Puzzle, language: Language) -> Screen {
    let board = Some(Board::new(Illustration::of(puzzle.start.clone()), None, language));
    Screen { board, ..Screen::titled(t!(language, "puzzle-daily")) }.lines([Some(goal(
        puzzle,
        puzzle.win_in,
        language,
    ))])
}

/// "Puzzle rating 1210 (+15) · streak 3 (best 5)"
pub fn record(solver: &Solver, change: Option<RatingChange>, language: Language) -> String {
    let by = change.map(|RatingChange { before, after }| format!(" ({:+})", after.round() - before.round()));
    let rating = format!("{:.0}{}", solver.rating.value, by.unwrap_or_default());
    t!(language, "puzzle-record", text = rating, count = solver.streak, number = solver.best_streak)
}

pub(super) fn goal(puzzle: &Puzzle, moves_left: u8, language: Language) -> String {
    let rule = language.word("rule", puzzle.start.rule());
    format!("{}{} · {rule}", Span::Stone(puzzle.start.to_move()), language.puzzle_goal(puzzle, moves_left))
}

fn title(state: &PuzzleState, language: Language) -> String {
    let title = match state.attempt.is_own {
        true => t!(language, "puzzle-own"),
        false => t!(language, "puzzle-heading", number = state.puzzle.rating()),
    };
    let theme = state.named_theme().map(|theme| language.word("puzzle-theme", theme));
    let unrated = state.is_open_and_unrated().then(|| t!(language, "puzzle-unrated"));
    let again = (state.is_open() && state.attempt.was_missed).then(|| t!(language, "puzzle-missed-before"));
    [Some(title), theme, again, unrated].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The themes that have puzzles under the rule that was asked for.
fn themes(state: &PuzzleState, language: Language) -> List {
    let choice = |theme: Option<Theme>| {
        let filter = PuzzleFilter { theme, ..state.filter() };
        let label = language.word("puzzle-theme", theme.map_or("any", <&str>::from));
        let has_puzzles = bank().iter().any(|(_, puzzle)| filter.admits(puzzle));
        has_puzzles.then(|| Choice::labelled(label, Intent::Puzzles(state.intent(PuzzleAct::Deal(filter))), language))
    };
    let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
    List { label: t!(language, "select-theme"), choices: themes.filter_map(choice).collect() }
}
