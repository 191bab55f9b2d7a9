//! `/learn`, and the buttons of its exercises.

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandError, Reply, SlashCommand, WEB, asks_for_web, parse_word};
use crate::club::LinkPurpose;
use crate::coach::course::{Exercise, Feedback, Step, TURNS};
use crate::coach::illustration::Illustration;
use crate::discord::api::button::ShownExercise;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, ExerciseView};
use crate::notation::{parse_point, parse_points};
use crate::text::t;

pub struct LearnCommand;

#[async_trait]
impl SlashCommand for LearnCommand {
    fn name(&self) -> &'static str {
        "learn"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&WEB]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        if asks_for_web(arguments)? { context.give_link(LinkPurpose::Course).await } else { context.learn().await }
    }
}

fn exercise_of(shown: &ShownExercise) -> Answer<Exercise> {
    Exercise::new(parse_word(&shown.step)?, shown.index, shown.turn, &parse_points(&shown.moves)?)
        .ok_or(CommandError::UNKNOWN_INPUT)
}

impl Context<'_> {
    pub(super) async fn learn(&self) -> Answer {
        let progress = self.bot.club.course().progress(self.me()).await?;
        Ok(Reply::Private(match progress.next_step() {
            Some(step) => self.new_exercise(step, progress.next_in(step)).await?,
            None => views::course_done(&progress, self.language()),
        }))
    }

    /// Without an index, where the person left off in that step.
    pub(super) async fn go_to_exercise(&self, step: &str, index: Option<u8>) -> Answer {
        let step = parse_word(step)?;
        let index = match index {
            Some(index) => index,
            None => self.bot.club.course().progress(self.me()).await?.next_in(step),
        };
        Ok(Reply::Update(self.new_exercise(step, index).await?))
    }

    pub(super) async fn pan_exercise(&self, shown: &ShownExercise, corner: &str) -> Answer {
        let view = ExerciseView { corner: Some(parse_point(corner)?), ..self.view_of(exercise_of(shown)?).await? };
        Ok(Reply::Update(self.exercise_message(view).await?))
    }

    pub(super) async fn show_exercise_answer(&self, shown: &ShownExercise) -> Answer {
        let mut view = self.view_of(exercise_of(shown)?).await?;
        view.illustration.ring = view.answer;
        view.news = view.answer.map(|point| format!("💡 {}", t!(self.language(), "hint-move", point = point.label())));
        Ok(Reply::Update(self.exercise_message(view).await?))
    }

    pub(super) async fn play_exercise(&self, shown: &ShownExercise, point: &str) -> Answer {
        let exercise = exercise_of(shown)?;
        let result =
            self.bot.club.course().play(self.me(), &exercise, parse_point(point)?, &self.incoming.venue).await?;
        let (feedback @ Feedback::OnTheWay(..), illustration) = &result else {
            return self.end_exercise(&exercise, &result).await;
        };
        let moves = Exercise { position: illustration.position.clone(), ..exercise }.moves();
        let next = Exercise::new(exercise.step, exercise.index, exercise.turn, &moves);
        let view = ExerciseView {
            news: Some(self.language().feedback(feedback, &illustration.position)),
            illustration: illustration.clone(),
            ..self.view_of(next.ok_or(CommandError::UNKNOWN_INPUT)?).await?
        };
        Ok(Reply::Update(self.exercise_message(view).await?))
    }

    pub(super) async fn choose_in_exercise(&self, shown: &ShownExercise, color: &str) -> Answer {
        let exercise = exercise_of(shown)?;
        let result =
            self.bot.club.course().choose(self.me(), &exercise, parse_word(color)?, &self.incoming.venue).await?;
        self.end_exercise(&exercise, &result).await
    }

    async fn end_exercise(&self, exercise: &Exercise, result: &(Feedback, Illustration)) -> Answer {
        let progress = self.bot.club.course().progress(self.me()).await?;
        Ok(Reply::Update(views::exercise_result(exercise, result, &progress, self.private_look())))
    }

    /// It is turned at random, so that the shape is learnt and not the point.
    async fn new_exercise(&self, step: Step, index: u8) -> Answer<Message> {
        let exercise = Exercise::new(step, index, fastrand::u8(..TURNS), &[]).ok_or(CommandError::UNKNOWN_INPUT)?;
        self.exercise_message(self.view_of(exercise).await?).await
    }

    async fn view_of(&self, exercise: Exercise) -> Answer<ExerciseView> {
        let answer = self.bot.club.course().answer(&exercise).await?;
        let illustration = Illustration::of(exercise.position.clone());
        Ok(ExerciseView { exercise, illustration, news: None, answer, corner: None })
    }

    async fn exercise_message(&self, view: ExerciseView) -> Answer<Message> {
        Ok(views::exercise(view, &self.bot.club.course().progress(self.me()).await?, self.private_look()))
    }
}
