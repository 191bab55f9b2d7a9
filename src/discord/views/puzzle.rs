//! Puzzles: the private board, and a server's daily post.

use super::keys::PracticePad;
use super::message::{Control, Message, Style};
use super::names::stone;
use super::pad::Pad;
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{AttemptState, Puzzle, PuzzleFilter, PuzzleState, RatingChange, Solver};
use crate::coach::puzzle::Clue;
use crate::discord::api::button::{Button, ShownAttempt};
use crate::game::Point;
use crate::text::{Language, t};

fn goal(puzzle: &Puzzle, moves_left: u8, language: Language) -> String {
    let rule = language.word("rule", puzzle.start.rule());
    format!("{} {} · {rule}", stone(puzzle.start.to_move()), language.puzzle_goal(puzzle, moves_left))
}

pub fn record(solver: &Solver, change: Option<RatingChange>, language: Language) -> String {
    language.puzzle_record(solver.rating_after(change), solver.streak, solver.best_streak)
}

fn shown_attempt(state: &PuzzleState) -> ShownAttempt {
    ShownAttempt { puzzle: state.attempt.puzzle, version: state.attempt.version }
}

fn title(state: &PuzzleState, language: Language) -> String {
    let title = match state.attempt.is_own {
        true => t!(language, "puzzle-own"),
        false => t!(language, "puzzle-heading", number = state.puzzle.rating()),
    };
    let theme = state.named_theme().map(|theme| language.word("puzzle-theme", theme));
    let unrated = state.is_open_and_unrated().then(|| t!(language, "puzzle-unrated"));
    [Some(title), theme, unrated].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `corner` is the pad's bottom left, if it has been panned.
pub fn puzzle(state: &PuzzleState, corner: Option<Point>, look: Look) -> Message {
    let PuzzleState { attempt, puzzle, illustration, .. } = state;
    let language = look.language;
    let position = &illustration.position;
    let description = language.describe(position).join("\n");
    let lines = [
        state.has_left_another.then(|| format!("-# {}", t!(language, "puzzle-left"))),
        Some(title(state, language)),
        state.solver.map(|solver| format!("-# {}", record(&solver, state.change, language))),
        Some(goal(puzzle, state.moves_to_win(), language)),
        state.progress.as_ref().map(|progress| language.progress(progress, position)),
        state.answer.as_ref().map(|answer| language.answer(puzzle.theme, position, answer)),
        state.clue.as_ref().map(|clue| format!("💡 {}", language.clue(clue, position.to_move()))),
        look.text_board.then(|| description.clone()),
    ];
    let message = Message { is_v2: true, ..Message::lines(lines.into_iter().flatten()) };
    if !state.is_open() {
        let picture = Picture::illustrated(illustration, look.theme, None);
        return with_last_buttons(message.picture(picture, &description), state, language);
    }

    let shown = shown_attempt(state);
    let pad = match (corner, &state.clue) {
        (Some(corner), _) => Pad::at(position.size(), corner),
        (None, Some(Clue::Move(point))) => Pad::over(position).holding(*point),
        (None, _) => Pad::over(position),
    };
    let help = match state.clue {
        None => Control::button(t!(language, "button-hint"), Button::PuzzleClue(shown)),
        Some(ref clue) => Control::button(t!(language, "button-show-move"), Button::PuzzleMove(shown))
            .disabled(matches!(clue, Clue::Move(_))),
    };
    let give_up = Button::AskGiveUp(attempt.puzzle);
    let message = message.picture(Picture::Board(position.clone(), look.theme, Some(pad)), &description).row([
        Control::button(t!(language, "button-type"), Button::PuzzleType(shown)).style(Style::Blue),
        help.clone(),
        Control::button(t!(language, "button-give-up"), give_up.clone()),
    ]);
    let keys = PracticePad {
        pad,
        tap: &|point| Button::PuzzleTap(shown, point.to_string()),
        pan: &|arrow, corner| Button::PuzzlePan(shown, arrow, corner),
        corner: Control::button("🏳️", give_up),
        below: help,
    };
    keys.put_under(message, position, look)
}

fn with_last_buttons(message: Message, state: &PuzzleState, language: Language) -> Message {
    let shown = shown_attempt(state);
    let button = |key, button| Control::button(t!(language, key), button);
    let next = match state.filter() {
        PuzzleFilter { rule: None, theme: None } => Button::NextPuzzle,
        PuzzleFilter { rule, theme } => {
            Button::NextPuzzleOf(rule.map(|rule| rule.to_string()), theme.map(|theme| <&str>::from(theme).into()))
        }
    };
    let is_missed = state.attempt.state != AttemptState::Solved;
    let second_look = [
        is_missed.then(|| button("button-retry", Button::PuzzleRetry(shown)).style(Style::Blue)),
        (is_missed && state.answer.is_none()).then(|| button("button-show-answer", Button::PuzzleAnswer(shown))),
        is_missed.then(|| button("button-analyse", Button::AnalysePuzzle(shown.puzzle))),
    ];
    message.row(second_look.into_iter().flatten()).row([button("button-next-puzzle", next).style(Style::Green)])
}

/// The puzzle with a question in place of its keys, since 🏳️ is a slip of the thumb away from an arrow.
pub fn ask_give_up(state: &PuzzleState, look: Look) -> Message {
    let message = puzzle(state, None, look);
    let language = look.language;
    if !state.is_open() {
        return message;
    }
    let give_up = Control::button(t!(language, "button-give-up"), Button::GiveUp(shown_attempt(state)));
    let cancel = Control::button(t!(language, "button-cancel"), Button::KeepSolving(state.attempt.puzzle));
    let text = format!("{}\n{}", message.text, t!(language, "ask-give-up"));
    Message { text, rows: vec![vec![give_up.style(Style::Red), cancel]], keypad: None, ..message }
}

pub fn daily_puzzle(key: i64, puzzle: &Puzzle, look: Look) -> Message {
    let language = look.language;
    Message::lines([format!("### {}", t!(language, "puzzle-daily")), goal(puzzle, puzzle.win_in, language)])
        .picture(Picture::Board(puzzle.start.clone(), look.theme, None), &language.describe(&puzzle.start).join("\n"))
        .row([Control::button(t!(language, "button-solve"), Button::Puzzle(key)).style(Style::Blue)])
}
