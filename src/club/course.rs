//! The course: judging a person's answers, and keeping their progress.

use super::services::Course;
use super::{ClubError, PlayerId, Result, Venue};
use crate::coach::course::{EXERCISES_A_STEP, Exercise, Feedback, Step};
use crate::coach::illustration::Illustration;
use crate::game::{Color, Millis, Point};

/// What an answer counts as of the engine's time.
const ANSWER_TIME: Millis = 50;

/// How many exercises of each step a person has passed.
#[derive(Clone, Debug)]
pub struct CourseProgress(Vec<u8>);

impl CourseProgress {
    pub fn is_done(&self, step: Step) -> bool {
        self.0[step as usize] >= EXERCISES_A_STEP
    }

    pub fn has_begun(&self) -> bool {
        self.0.iter().any(|&passed| passed > 0)
    }

    /// The first step that is not done.
    pub fn next_step(&self) -> Option<Step> {
        Step::ALL.iter().copied().find(|&step| !self.is_done(step))
    }

    /// The index of the step's exercise to go on with.
    pub fn next_in(&self, step: Step) -> u8 {
        self.0[step as usize] % EXERCISES_A_STEP
    }
}

impl Course<'_> {
    pub async fn progress(self, player: PlayerId) -> Result<CourseProgress> {
        let stored = self.club.store.course_steps(player).await?;
        let passed = |step: &Step| stored.iter().find(|(name, _)| name == <&str>::from(step)).map(|&(_, count)| count);
        Ok(CourseProgress(Step::ALL.iter().map(|step| passed(step).unwrap_or(0) as u8).collect()))
    }

    pub async fn play(
        self,
        player: PlayerId,
        exercise: &Exercise,
        point: Point,
        venue: &Venue,
    ) -> Result<(Feedback, Illustration)> {
        self.judge(player, exercise, venue, move |exercise| Ok(exercise.play(point)?)).await
    }

    pub async fn choose(
        self,
        player: PlayerId,
        exercise: &Exercise,
        color: Color,
        venue: &Venue,
    ) -> Result<(Feedback, Illustration)> {
        self.judge(player, exercise, venue, move |exercise| exercise.choose(color).ok_or(ClubError::Stale)).await
    }

    /// A right move, unless a colour is asked for.
    pub async fn answer(self, exercise: &Exercise) -> Result<Option<Point>> {
        let exercise = exercise.clone();
        self.club.engines.run(move |_, _| exercise.answer()).await
    }

    async fn judge(
        self,
        player: PlayerId,
        exercise: &Exercise,
        venue: &Venue,
        judge: impl FnOnce(&Exercise) -> Result<(Feedback, Illustration)> + Send + 'static,
    ) -> Result<(Feedback, Illustration)> {
        self.club.computer().charge_engine(ANSWER_TIME, player, venue)?;
        let copy = exercise.clone();
        let (feedback, picture) = self.club.engines.run(move |_, _| judge(&copy)).await??;
        if feedback.is_pass() {
            self.club.store.save_course_step(player, exercise.step.into(), exercise.index + 1).await?;
        }
        Ok((feedback, picture))
    }
}
