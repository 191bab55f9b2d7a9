//! The course's exercises, and what follows an answer.

use super::keys::PracticePad;
use super::message::{Control, Message, Style};
use super::names::stone;
use super::pad::Pad;
use super::picture::Picture;
use super::preferences::Look;
use crate::club::CourseProgress;
use crate::coach::course::{EXERCISES_A_STEP, Exercise, Feedback, Goal, Step, progress_bar};
use crate::coach::illustration::Illustration;
use crate::coach::tactic::Tactic;
use crate::discord::api::button::{Button, ShownExercise};
use crate::game::{Color, Point};
use crate::text::{Language, t};

/// An exercise that waits for an answer.
pub struct ExerciseView {
    pub exercise: Exercise,
    pub illustration: Illustration,
    /// What has just happened in it.
    pub news: Option<String>,
    /// A right move, which the pad holds unless it has been panned.
    pub answer: Option<Point>,
    /// The pad's bottom left, if it has been panned.
    pub corner: Option<Point>,
}

/// "**Step 3 of 10: Stop a three** ▰▱▱"
fn heading(step: Step, passed: u8, language: Language) -> String {
    format!("**{}** {}", language.step_title(step), progress_bar(passed))
}

fn step_select(progress: &CourseProgress, language: Language) -> Control {
    let option = |&step: &Step| (language.step_label(step, progress.is_done(step)), <&str>::from(step).to_owned());
    Control::select(t!(language, "select-step"), Button::LearnStep, Step::ALL.iter().map(option))
}

pub fn exercise(view: ExerciseView, progress: &CourseProgress, look: Look) -> Message {
    let ExerciseView { exercise, illustration, news, answer, corner } = view;
    let Exercise { step, index, turn, ref position, goal } = exercise;
    let language = look.language;
    let moves = exercise.moves().iter().map(Point::to_string).collect();
    let shown = ShownExercise { step: <&str>::from(step).into(), index, turn, moves };
    let description = language.describe(position).join("\n");
    let task = format!("{} **{}**", stone(position.to_move()), language.exercise_goal(&exercise));
    let about_keys = (step == Step::Five).then(|| format!(" {}", t!(language, "course-keys")));
    let idea = language.word("idea", step) + &about_keys.unwrap_or_default();
    let lines = [heading(step, index, language), news.unwrap_or(idea), task];
    let lines = lines.into_iter().chain(look.text_board.then(|| description.clone()));
    let message = Message { is_v2: true, ..Message::lines(lines) };
    let steps = step_select(progress, language);
    if let Goal::Choose(_) = goal {
        let take = |color: Color| {
            let label = t!(language, "button-take-color", color = language.word("color", color));
            Control::button(label, Button::ExerciseColor(shown.clone(), color.to_string())).style(Style::Blue)
        };
        let picture = Picture::illustrated(&illustration, look.theme, None);
        return message.picture(picture, &description).row(Color::BOTH.map(take)).row([steps]);
    }

    let rows = answer.and_then(|answer| Tactic::of(position, answer)).map(|tactic| tactic.spans).unwrap_or_default();
    let to_hold = rows.into_iter().flat_map(|(first, last)| [first, last]).chain(answer);
    let usual_pad = to_hold.fold(Pad::over(position), Pad::holding);
    let pad = corner.map_or(usual_pad, |corner| Pad::at(position.size(), corner));
    let show_answer = Button::ExerciseAnswer(shown.clone());
    let message = message
        .picture(Picture::illustrated(&illustration, look.theme, Some(pad)), &description)
        .row([
            Control::button(t!(language, "button-type"), Button::ExerciseType(shown.clone())).style(Style::Blue),
            Control::button(t!(language, "button-show-move"), show_answer.clone()),
        ])
        .row([steps.clone()]);
    let keys = PracticePad {
        pad,
        tap: &|point| Button::ExerciseTap(shown.clone(), point.to_string()),
        pan: &|arrow, corner| Button::ExercisePan(shown.clone(), arrow, corner),
        corner: Control::button("💡", show_answer),
        below: steps,
    };
    keys.put_under(message, position, look)
}

/// After an answer that ends the exercise, well or badly.
pub fn exercise_result(
    exercise: &Exercise,
    (feedback, illustration): &(Feedback, Illustration),
    progress: &CourseProgress,
    look: Look,
) -> Message {
    let language = look.language;
    let passed = exercise.index + u8::from(feedback.is_pass());
    let mut lines = vec![heading(exercise.step, passed, language), language.feedback(feedback, &illustration.position)];
    let go_to =
        |key, step: Step, index| Control::button(t!(language, key), Button::Exercise(<&str>::from(step).into(), index));
    let next = if !feedback.is_pass() {
        lines.push(format!("-# {}", language.word("idea", exercise.step)));
        go_to("button-retry", exercise.step, exercise.index)
    } else if passed < EXERCISES_A_STEP {
        go_to("button-next-exercise", exercise.step, passed)
    } else if let Some(step) = exercise.step.next().or(progress.next_step()) {
        lines.push(t!(language, "course-step-done"));
        go_to("button-next-exercise", step, progress.next_in(step))
    } else {
        lines.push(t!(language, "course-done"));
        first_puzzle(language)
    };
    let description = language.describe(&illustration.position).join("\n");
    Message { is_v2: true, ..Message::lines(lines) }
        .picture(Picture::illustrated(illustration, look.theme, None), &description)
        .row([next.style(Style::Green)])
        .row([step_select(progress, language)])
}

pub fn course_done(progress: &CourseProgress, language: Language) -> Message {
    Message { is_v2: true, ..Message::new(t!(language, "course-done")) }
        .row([first_puzzle(language).style(Style::Green)])
        .row([step_select(progress, language)])
}

fn first_puzzle(language: Language) -> Control {
    Control::button(t!(language, "button-first-puzzle"), Button::NextPuzzle)
}
