//! The course, with the same progress as in Discord.

use super::{Visitor, point_on};
use crate::club::CourseProgress;
use crate::coach::course::{EXERCISES_A_STEP, Exercise, Feedback, Goal, Step, TURNS, progress_bar};
use crate::coach::illustration::Illustration;
use crate::game::Color;
use crate::text::t;
use crate::web::protocol::{Board, Button, Request, Screen};
use crate::web::refusal::{Answer, Refusal, without_markup};

pub struct CoursePage {
    exercise: Exercise,
    illustration: Illustration,
    /// On the last answer.
    feedback: Option<Feedback>,
    progress: CourseProgress,
}

impl CoursePage {
    pub async fn open(visitor: &Visitor) -> Answer<Self> {
        let progress = visitor.club().course().progress(visitor.link.player).await?;
        let step = progress.next_step().unwrap_or(Step::Five);
        Self::at(step, progress.next_in(step), progress)
    }

    fn at(step: Step, index: u8, progress: CourseProgress) -> Answer<Self> {
        let exercise = Exercise::new(step, index, fastrand::u8(..TURNS), &[]).ok_or(Refusal::NOT_HERE)?;
        Ok(Self { illustration: Illustration::of(exercise.position.clone()), exercise, feedback: None, progress })
    }

    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<()> {
        let course = visitor.club().course();
        let (player, venue) = (visitor.link.player, &visitor.link.venue);
        let Exercise { step, index, turn, .. } = self.exercise;
        let progress = self.progress.clone();
        let (feedback, illustration) = match request {
            Request::Move { point, position } if self.is_open() => {
                course.play(player, &self.exercise, point_on(&self.exercise.position, &point, position)?, venue).await?
            }
            Request::Choose { choice, .. } if self.is_open() => {
                course.choose(player, &self.exercise, choice.parse().map_err(|_| Refusal::NOT_HERE)?, venue).await?
            }
            Request::Hint if self.is_open() => {
                self.illustration.ring = course.answer(&self.exercise).await?;
                return Ok(());
            }
            other => {
                let (step, index) = self.destination(other)?;
                *self = Self::at(step, index, progress)?;
                return Ok(());
            }
        };
        if let Feedback::OnTheWay(..) = feedback {
            let moves = Exercise { position: illustration.position.clone(), ..self.exercise }.moves();
            self.exercise = Exercise::new(step, index, turn, &moves).ok_or(Refusal::NOT_HERE)?;
        }
        self.feedback = Some(feedback);
        self.illustration = illustration;
        self.progress = course.progress(player).await?;
        Ok(())
    }

    /// The step and the exercise that a request leads to.
    fn destination(&self, request: Request) -> Answer<(Step, u8)> {
        let Exercise { step, index, .. } = self.exercise;
        let next_step = match request {
            Request::Retry => return Ok((step, index)),
            Request::Next if index + 1 < EXERCISES_A_STEP => return Ok((step, index + 1)),
            Request::Next => step.next().or(self.progress.next_step()),
            Request::Step { name } => name.parse().ok(),
            _ => None,
        };
        next_step.map(|step| (step, self.progress.next_in(step))).ok_or(Refusal::NOT_HERE)
    }

    fn is_open(&self) -> bool {
        matches!(self.feedback, None | Some(Feedback::OnTheWay(..)))
    }

    pub fn screen(&self, visitor: &Visitor) -> Screen {
        let language = visitor.language;
        let Exercise { step, index, goal, .. } = self.exercise;
        let is_passed = self.feedback.as_ref().is_some_and(Feedback::is_pass);
        let is_at_the_end = is_passed && self.destination(Request::Next).is_err();
        let asks_for_color = matches!(goal, Goal::Choose(_));
        let hint = self.illustration.ring.filter(|_| self.is_open());
        let lines = [
            self.feedback.as_ref().map(|feedback| language.feedback(feedback, &self.illustration.position)),
            self.is_open().then(|| language.exercise_goal(&self.exercise)),
            hint.map(|point| format!("💡 {}", t!(language, "hint-move", point = point.label()))),
            (!is_passed).then(|| language.word("idea", step)),
            is_at_the_end.then(|| without_markup(&t!(language, "course-done"))),
        ];
        let take = |color: Color| {
            let label = t!(language, "button-take-color", color = language.word("color", color));
            Button::new(label, Request::Choose { choice: color.to_string(), position: 0 }).primary()
        };
        let buttons = match (self.is_open(), is_passed) {
            (true, _) if asks_for_color => Color::BOTH.map(take).into(),
            (true, _) => vec![visitor.button("button-show-move", Request::Hint)],
            (false, false) => vec![visitor.button("button-retry", Request::Retry).primary()],
            (false, true) => Vec::from_iter(
                (!is_at_the_end).then(|| visitor.button("button-next-exercise", Request::Next).primary()),
            ),
        };
        let go_to = |&step: &Step| {
            Button::new(
                language.step_label(step, self.progress.is_done(step)),
                Request::Step { name: <&str>::from(step).into() },
            )
        };
        Screen {
            title: format!("{} {}", language.step_title(step), progress_bar(index + u8::from(is_passed))),
            lines: lines.into_iter().flatten().collect(),
            board: Some(Board::illustrated(&self.illustration, self.is_open() && !asks_for_color)),
            buttons,
            menu: Step::ALL.iter().map(go_to).collect(),
            ..Screen::default()
        }
    }
}
