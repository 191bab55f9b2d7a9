//! The course: judging a person's answers, and keeping their progress.

use futures_util::future::BoxFuture;

use crate::club::{Club, ClubError, CourseIntent, ExerciseAct, PlayerId, Result, SeenExercise, Venue};
use crate::coach::course::{EXERCISES_A_STEP, Exercise, Feedback, Step, TURNS};
use crate::coach::illustration::Illustration;
use crate::game::{Millis, Point};
use crate::notation::parse_points;

/// What an answer counts as of the engine's time.
const ANSWER_TIME: Millis = 50;

/// How many exercises of each step a person has passed.
#[derive(Clone, Debug)]
pub struct CourseProgress(Vec<u8>);

impl CourseProgress {
    pub fn is_done(&self, step: Step) -> bool {
        self.0[step as usize] >= EXERCISES_A_STEP
    }

    pub fn steps_done(&self) -> usize {
        Step::ALL.iter().filter(|&&step| self.is_done(step)).count()
    }

    pub fn is_begun(&self) -> bool {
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

pub struct CourseState {
    pub progress: CourseProgress,
    /// None for someone who has finished the course, and has not chosen a step again.
    pub exercise: Option<ExerciseState>,
}

pub struct ExerciseState {
    pub exercise: Exercise,
    pub illustration: Illustration,
    /// On the answer that was just given.
    pub feedback: Option<Feedback>,
    /// While a stone is to be placed: a right move.
    pub right_move: Option<Point>,
    pub shows_right_move: bool,
}

impl ExerciseState {
    /// Judges an answer, which takes a search.
    fn after(mut exercise: Exercise, act: ExerciseAct) -> Result<Self> {
        let judged = match act {
            ExerciseAct::Play(point) => Some(exercise.play(point)?),
            ExerciseAct::Choose(color) => Some(exercise.choose(color).ok_or(ClubError::Stale)?),
            ExerciseAct::Look | ExerciseAct::ShowMove => None,
        };
        let (feedback, illustration) = judged.unzip();
        let illustration = illustration.unwrap_or_else(|| Illustration::of(exercise.position.clone()));
        if let Some(Feedback::OnTheWay(..)) = feedback {
            let moves = Exercise { position: illustration.position.clone(), ..exercise }.moves();
            exercise = Exercise::new(exercise.step, exercise.index, exercise.turn, &moves).ok_or(ClubError::Stale)?;
        }
        let shows_right_move = act == ExerciseAct::ShowMove;
        let state = Self { exercise, illustration, feedback, right_move: None, shows_right_move };
        Ok(Self { right_move: state.is_open().then(|| state.exercise.answer()).flatten(), ..state })
    }

    /// Whether it waits for an answer.
    pub fn is_open(&self) -> bool {
        matches!(self.feedback, None | Some(Feedback::OnTheWay(..)))
    }

    pub fn seen(&self) -> SeenExercise {
        let Exercise { step, index, turn, .. } = self.exercise;
        SeenExercise { step, index, turn, moves: self.exercise.moves().iter().map(Point::to_string).collect() }
    }
}

impl Club {
    pub async fn course_progress(&self, player: PlayerId) -> Result<CourseProgress> {
        let stored = self.store.course_steps(player).await?;
        let passed = |step: &Step| stored.iter().find(|(name, _)| name == <&str>::from(step)).map(|&(_, count)| count);
        Ok(CourseProgress(Step::ALL.iter().map(|step| passed(step).unwrap_or(0) as u8).collect()))
    }

    pub fn act_in_course<'a>(
        &'a self,
        player: PlayerId,
        intent: CourseIntent,
        venue: &'a Venue,
    ) -> BoxFuture<'a, Result<CourseState>> {
        Box::pin(async move {
            let mut progress = self.course_progress(player).await?;
            // A new exercise is turned at random, so that the shape is learnt and not the point.
            let new = |step, index: Option<u8>| {
                Exercise::new(step, index.unwrap_or(progress.next_in(step)), fastrand::u8(..TURNS), &[])
            };
            let (exercise, act) = match (intent, progress.next_step()) {
                (CourseIntent::Continue, None) => return Ok(CourseState { progress, exercise: None }),
                (CourseIntent::Continue, Some(step)) => (new(step, None), ExerciseAct::Look),
                (CourseIntent::Go(step, index), _) => (new(step, index), ExerciseAct::Look),
                (CourseIntent::In(SeenExercise { step, index, turn, moves }, act), _) => {
                    (parse_points(&moves).ok().and_then(|moves| Exercise::new(step, index, turn, &moves)), act)
                }
            };
            let exercise = exercise.ok_or(ClubError::Stale)?;
            if matches!(act, ExerciseAct::Play(_) | ExerciseAct::Choose(_)) {
                self.charge_engine(ANSWER_TIME, player, venue)?;
            }
            let state = self.engines.run_for(player, move |_, _| ExerciseState::after(exercise, act)).await??;
            if state.feedback.as_ref().is_some_and(Feedback::is_pass) {
                self.store.save_course_step(player, state.exercise.step.into(), state.exercise.index + 1).await?;
                progress = self.course_progress(player).await?;
            }
            Ok(CourseState { progress, exercise: Some(state) })
        })
    }
}
