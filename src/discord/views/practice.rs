//! Puzzles, runs, homework and the course's exercises, with their pads.

use super::keys::with_pad;
use super::layout::{self, ask_before, select};
use super::{Control, Look, Message, Pad, Style, words};
use crate::club::{CourseState, HomeworkState, Intent, Puzzle, PuzzleState, RunState, Target};
use crate::coach::course::Step;
use crate::coach::tactic::Tactic;
use crate::discord::api::Button;
use crate::game::{Point, Position};
use crate::screens::{self, Screen, t};

/// `corner` is the pad's bottom left, if it has been panned.
pub fn puzzle(state: &PuzzleState, corner: Option<Point>, look: Look) -> Message {
    // The command's options choose a theme here.
    let screen = Screen { list: None, ..screens::puzzle::screen(state, look.language) };
    // The pad holds a right move, and stays where it is until the next move.
    let usual_pad = |position: &Position| {
        let seed = state.attempt.puzzle.unsigned_abs() + position.moves().len() as u64;
        state.right_move.map_or_else(|| Pad::over(position), |point| Pad::hiding(position.size(), point, seed))
    };
    practice(words(&screen), &screen, corner, usual_pad, "🏳️", look)
}

/// The puzzle with a question in place of its keys, since 🏳️ is a slip of the thumb away from an arrow.
pub fn ask_in_puzzle(state: &PuzzleState, intent: Intent, look: Look) -> Option<Message> {
    let question = ask_before(intent, Button::Pan(Target::Puzzle(state.seen()), None), look.language)?;
    Some(Message { rows: question.rows, keypad: None, ..puzzle(state, None, look).followed_by(Some(question.text)) })
}

pub fn daily_puzzle(key: i64, puzzle: &Puzzle, look: Look) -> Message {
    let mut message = layout::message(&screens::puzzle::daily(puzzle, look.language), look);
    message.text.insert_str(0, "### ");
    message.row([Control::button(t!(look.language, "button-solve"), Button::Puzzle(key)).style(Style::Blue)])
}

/// `corner` is the pad's bottom left, if it has been panned.
pub fn course(state: &CourseState, corner: Option<Point>, look: Look) -> Message {
    let screen = screens::course::screen(state, look.language);
    let open = state.exercise.as_ref().filter(|open| open.is_open());
    // The pad holds a right move, and the rows that it makes.
    let usual_pad = |position: &Position| {
        let answer = open.and_then(|open| open.right_move);
        let rows =
            answer.and_then(|answer| Tactic::of(position, answer)).map(|tactic| tactic.spans).unwrap_or_default();
        rows.into_iter().flat_map(|(first, last)| [first, last]).chain(answer).fold(Pad::over(position), Pad::holding)
    };
    let about_keys = open.filter(|open| open.exercise.step == Step::Five).map(|_| t!(look.language, "course-keys"));
    practice(words(&screen).followed_by(about_keys), &screen, corner, usual_pad, "💡", look)
}

/// `corner` is the pad's bottom left, if it has been panned.
pub fn run(state: &RunState, corner: Option<Point>, look: Look) -> Message {
    let screen = screens::run::screen(state, look.language);
    match state {
        RunState::Going { run, right_move, .. } => {
            unaided(&screen, corner, *right_move, run.ends_at + run.version, look)
        }
        RunState::Over { leaders, .. } => {
            unaided(&screen, None, None, 0, look).naming(leaders.iter().map(|(person, _)| person))
        }
    }
}

/// `corner` is the pad's bottom left, if it has been panned.
pub fn homework(state: &HomeworkState, corner: Option<Point>, look: Look) -> Message {
    let seed = state.homework.id.0 + state.position().moves().len() as i64;
    unaided(&screens::homework::screen(state, look.language), corner, state.right_move, seed, look)
}

/// A board with at most one choice besides a move. Its pad holds the right move, at a place that the seed chooses.
fn unaided(screen: &Screen, corner: Option<Point>, right_move: Option<Point>, seed: i64, look: Look) -> Message {
    let message = Message { is_v2: true, ..words(screen) };
    let Some((board, target)) = screen.board.as_ref().and_then(|board| Some((board, board.target.clone()?))) else {
        return layout::with_board(message, screen.board.as_ref(), None, look);
    };
    let size = board.position().size();
    let usual_pad = || {
        right_move.map_or_else(|| Pad::over(board.position()), |point| Pad::hiding(size, point, seed.unsigned_abs()))
    };
    let pad = corner.map_or_else(usual_pad, |corner| Pad::at(size, corner));
    let choice = screen.choices.iter().flatten().next().map(layout::button);
    let message = message
        .row([Control::button(t!(look.language, "button-type"), Button::Type(target.clone())).style(Style::Blue)]);
    with_pad(message, board, pad, Control::button("⌨️", Button::Type(target)), choice, look)
}

/// Adds the board. Under a pad, the last choice is a key with this icon, and there is room for one other control.
fn practice(
    message: Message,
    screen: &Screen,
    corner: Option<Point>,
    usual_pad: impl FnOnce(&Position) -> Pad,
    icon: &str,
    look: Look,
) -> Message {
    let mut message = Message { is_v2: true, ..message };
    let open_board = screen.board.as_ref().and_then(|board| Some((board, board.target.clone()?)));
    let (Some((board, target)), Some([others @ .., last])) = (open_board, screen.choices.first().map(Vec::as_slice))
    else {
        return layout::with_board(message, screen.board.as_ref(), None, look);
    };
    message.rows[0]
        .insert(0, Control::button(t!(look.language, "button-type"), Button::Type(target)).style(Style::Blue));
    let pad = corner.map_or_else(|| usual_pad(board.position()), |corner| Pad::at(board.position().size(), corner));
    let below = others.first().map(layout::button).or(screen.list.as_ref().map(select));
    with_pad(message, board, pad, Control::button(icon, last.intent.clone().untold()), below, look)
}
