//! Puzzles: the private board, and a server's daily post.

use super::keys::{Keys, corners, pad_rows};
use super::message::{Control, Keypad, Message, Style};
use super::names::stone;
use super::pad::Pad;
use super::picture::Picture;
use super::preferences::Look;
use crate::club::{AttemptState, Puzzle, PuzzleState, RatingChange, Solver};
use crate::discord::api::button::{Button, ShownAttempt};
use crate::game::{Point, Zone};
use crate::notation::joined;
use crate::render::Note;
use crate::text::{Language, t};

fn goal(puzzle: &Puzzle, language: Language) -> String {
    let color = puzzle.start.to_move();
    let goal = t!(language, "puzzle-goal", color = language.word("color", color), count = puzzle.win_in);
    format!("{} {goal} · {}", stone(color), language.word("rule", puzzle.start.rule()))
}

/// "Puzzle rating 1210 · streak 3 (best 5)"
pub fn record(solver: &Solver, change: Option<RatingChange>, language: Language) -> String {
    let by = change.map(|RatingChange { before, after }| format!(" ({:+})", after.round() - before.round()));
    let rating = format!("{:.0}{}", solver.rating.value, by.unwrap_or_default());
    t!(language, "puzzle-record", text = rating, count = solver.streak, number = solver.best_streak)
}

/// `corner` is the pad's bottom left, if it has been panned.
pub fn puzzle(state: &PuzzleState, corner: Option<Point>, look: Look) -> Message {
    let attempt = &state.attempt;
    let puzzle = state.puzzle();
    let language = look.language;
    let position = &attempt.position;
    let shown_attempt = ShownAttempt { puzzle: attempt.puzzle, version: attempt.version };
    let title = if attempt.is_own {
        t!(language, "puzzle-own")
    } else {
        t!(language, "puzzle-heading", number = puzzle.rating())
    };
    let last =
        |age| position.moves().iter().nth_back(age).and_then(|next| next.point()).map(Point::label).unwrap_or_default();
    let news = match attempt.state {
        AttemptState::Solved => Some(t!(language, "puzzle-solved")),
        AttemptState::Failed => Some(t!(language, "puzzle-failed", point = last(1), text = last(0))),
        _ if attempt.state == AttemptState::Open && position.moves().len() > attempt.given => {
            Some(t!(language, "puzzle-right", point = last(1), text = last(0)))
        }
        _ => None,
    };
    let description = language.describe(position).join("\n");
    let is_open = attempt.state == AttemptState::Open;
    let standing = state.solver.map(|solver| format!("-# {}", record(&solver, state.change, language)));
    let lines =
        [Some(title), Some(goal(&puzzle, language)), news, standing, look.text_board.then(|| description.clone())];
    let message = Message { is_v2: true, ..Message::lines(lines.into_iter().flatten()) };
    if is_open {
        let pad = corner.map_or_else(|| Pad::over(position), |corner| Pad::at(position.size(), corner));
        let give_up = Button::AskGiveUp(attempt.puzzle);
        let keys = Keys {
            tap: &|point| Button::PuzzleTap(shown_attempt, point.to_string()),
            pan: &|arrow| Button::PuzzlePan(shown_attempt, arrow, pad.panned(arrow).corners().0.to_string()),
            corner: Control::button("🏳️", give_up.clone()),
            zone: Zone::Anywhere,
            offered_fifths: &[],
        };
        let text = format!("{}\n-# {}", message.text, corners(pad, language));
        let ask = Control::button(t!(language, "button-type"), Button::PuzzleType(shown_attempt)).style(Style::Blue);
        return Message { keypad: Some(Keypad { text, rows: pad_rows(position, pad, keys, look) }), ..message }
            .picture(Picture::Board(position.clone(), look.theme, Some(pad)), &description)
            .row([ask, Control::button(t!(language, "button-give-up"), give_up)]);
    }
    let shown = Picture::Board(position.clone(), look.theme, None);
    let next = Control::button(t!(language, "button-next-puzzle"), Button::NextPuzzle).style(Style::Green);
    let Some(chance) = attempt.last_chance() else { return message.picture(shown, &description).row([next]) };
    let line = t!(language, "puzzle-solution", points = joined(state.solution.iter().map(|point| point.label())));
    let solution =
        Picture::Noted(chance.clone(), look.theme, None, Note::line(&state.solution, chance.to_move()).collect());
    let refuted: Vec<Point> = position.moves()[chance.moves().len()..].iter().filter_map(|next| next.point()).collect();
    let refutation = Picture::Noted(chance.clone(), look.theme, None, Note::line(&refuted, chance.to_move()).collect());
    let message =
        if attempt.state == AttemptState::Failed { message.picture(refutation, &description) } else { message };
    message.panel(line.clone(), (solution, &line), next)
}

/// The puzzle with a question in place of its keys, since 🏳️ is a slip of the thumb away from an arrow.
pub fn ask_give_up(state: &PuzzleState, look: Look) -> Message {
    let attempt = &state.attempt;
    let message = puzzle(state, None, look);
    let language = look.language;
    if attempt.state != AttemptState::Open {
        return message;
    }
    let give_up = Control::button(
        t!(language, "button-give-up"),
        Button::GiveUp(ShownAttempt { puzzle: attempt.puzzle, version: attempt.version }),
    );
    let cancel = Control::button(t!(language, "button-cancel"), Button::KeepSolving(attempt.puzzle));
    let text = format!("{}\n{}", message.text, t!(language, "ask-give-up"));
    Message { text, rows: vec![vec![give_up.style(Style::Red), cancel]], keypad: None, ..message }
}

pub fn daily_puzzle(key: i64, puzzle: &Puzzle, look: Look) -> Message {
    let language = look.language;
    Message::lines([format!("### {}", t!(language, "puzzle-daily")), goal(puzzle, language)])
        .picture(Picture::Board(puzzle.start.clone(), look.theme, None), &language.describe(&puzzle.start).join("\n"))
        .row([Control::button(t!(language, "button-solve"), Button::Puzzle(key)).style(Style::Blue)])
}
