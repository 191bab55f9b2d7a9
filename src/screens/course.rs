//! The course for beginners.

use super::{Board, Choice, Language, LineKind, List, Prominence, Screen, Span, t};
use crate::club::{
    CourseIntent, CourseProgress, CourseState, ExerciseAct, ExerciseState, HomeAct, Intent, PuzzleAct, PuzzleFilter,
    Target,
};
use crate::coach::course::{EXERCISES_A_STEP, Exercise, Feedback, Goal, Step};
use crate::coach::illustration::Illustration;
use crate::game::Color;

pub fn screen(CourseState { progress, exercise }: &CourseState, language: Language) -> Screen {
    let screen = match exercise {
        Some(state) if state.is_open() => open(state, language),
        Some(state) => answered(state, progress, language),
        None => finished(Screen::default(), language),
    };
    let go_to = |&step: &Step| {
        let mark = if progress.is_done(step) { " ✓" } else { "" };
        let label = format!("{}. {}{mark}", step.number(), language.word("step", step));
        Choice::labelled(label, Intent::Course(CourseIntent::Go(step, None)), language)
    };
    let steps = List { label: t!(language, "select-step"), choices: Step::ALL.iter().map(go_to).collect() };
    Screen { list: Some(steps), ..screen }
}

/// "Step 3 of 10: Stop a three ▰▱▱", over a board.
fn titled(step: Step, passed: u8, board: Board, language: Language) -> Screen {
    let name = language.word("step", step);
    let title = t!(language, "course-step", number = step.number(), count = Step::ALL.len(), text = name);
    let bar = "▰".repeat(passed.into()) + &"▱".repeat(EXERCISES_A_STEP.saturating_sub(passed).into());
    Screen { board: Some(board), ..Screen::titled(format!("**{title}** {bar}")) }
}

fn open(state: &ExerciseState, language: Language) -> Screen {
    let Exercise { step, index, goal, ref position, .. } = state.exercise;
    let asks_for_color = matches!(goal, Goal::Choose(_));
    let ring = state.right_move.filter(|_| state.shows_right_move);
    let target = (!asks_for_color).then(|| Target::Exercise(state.seen()));
    let board = Board::new(Illustration { ring, ..state.illustration.clone() }, target, language);
    let hint = ring.map(|point| format!("💡 {}", t!(language, "hint-move", point = point.label())));
    let feedback = state.feedback.as_ref().map(|feedback| language.feedback(feedback, step, position));
    let task = format!("{}**{}**", Span::Stone(position.to_move()), language.exercise_goal(&state.exercise));
    let intent = |act| Intent::Course(CourseIntent::In(state.seen(), act));
    let take = |color: Color| {
        let label = t!(language, "button-take-color", color = language.word("color", color));
        Choice::labelled(label, intent(ExerciseAct::Choose(color)), language).shown(Prominence::Main)
    };
    let screen = titled(step, index, board, language)
        .lines([hint.or(feedback).or(Some(language.word("idea", step))), Some(task)]);
    if asks_for_color {
        screen.group(Color::BOTH.map(take))
    } else {
        screen.group([Choice::new("button-show-move", intent(ExerciseAct::ShowMove), language)])
    }
}

/// After an answer that ends the exercise, well or badly.
fn answered(state: &ExerciseState, progress: &CourseProgress, language: Language) -> Screen {
    let Exercise { step, index, .. } = state.exercise;
    let is_passed = state.feedback.as_ref().is_some_and(Feedback::is_pass);
    let passed = index + u8::from(is_passed);
    let feedback =
        state.feedback.as_ref().map(|feedback| language.feedback(feedback, step, &state.illustration.position));
    let screen =
        titled(step, passed, Board::new(state.illustration.clone(), None, language), language).lines([feedback]);
    let go_to = |key, step, index| {
        [Choice::new(key, Intent::Course(CourseIntent::Go(step, index)), language).shown(Prominence::Onward)]
    };
    if !is_passed {
        screen.lines_of(LineKind::Aside, [Some(language.word("idea", step))]).group(go_to(
            "button-retry",
            step,
            Some(index),
        ))
    } else if passed < EXERCISES_A_STEP {
        screen.group(go_to("button-next-exercise", step, Some(passed)))
    } else if let Some(step) = step.next().or(progress.next_step()) {
        screen.lines([Some(t!(language, "course-step-done"))]).group(go_to("button-next-exercise", step, None))
    } else {
        finished(screen, language)
    }
}

fn finished(screen: Screen, language: Language) -> Screen {
    let puzzle = Intent::Puzzles(PuzzleAct::Deal(PuzzleFilter::default()).untold());
    let puzzle = Choice::new("button-first-puzzle", puzzle, language).shown(Prominence::Onward);
    screen
        .lines([Some(t!(language, "course-done"))])
        .group([puzzle, Choice::new("button-play-bot", Intent::Home(HomeAct::PlayBot), language)])
}
