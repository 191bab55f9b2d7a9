//! Puzzles, runs and the course, with the same rating and progress as in Discord.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::visitor::{Answer, NOT_HERE, Visitor};
use crate::club::{
    CourseIntent, ExerciseAct, Intent, PuzzleAct, PuzzleAction, PuzzleFilter, PuzzleIntent, PuzzleState, RunAct,
    RunState,
};
use crate::screens;
use crate::web::protocol::{Kind, Screen};
use crate::web::route::Route;

pub struct PracticePage {
    screen: screens::Screen,
    pub route: Route,
    /// When the run that is shown is over.
    ends_at: Option<Instant>,
}

impl PracticePage {
    /// At the puzzle that the person is solving, if it fits the filter or would be a miss to leave.
    pub async fn of_puzzles(filter: PuzzleFilter, visitor: &Visitor) -> Answer<Self> {
        let current = visitor.club().current_puzzle(visitor.me(), 0).await?;
        match current.filter(|state| filter.admits(&state.puzzle) || state.attempt.is_missed_if_left()) {
            Some(state) => Ok(Self::showing(&state, visitor)),
            None => Self::after(PuzzleAct::Deal(filter).typed(), visitor).await,
        }
    }

    pub async fn of_puzzle(key: i64, shows_answer: bool, visitor: &Visitor) -> Answer<Self> {
        let state = visitor.club().puzzle(visitor.me(), key).await?;
        if shows_answer && state.answer.is_none() {
            return Self::after(PuzzleAct::In(state.seen(), PuzzleAction::ShowAnswer).untold(), visitor).await;
        }
        Ok(Self::showing(&state, visitor))
    }

    pub async fn of_course(intent: CourseIntent, visitor: &Visitor) -> Answer<Self> {
        let state = visitor.club().act_in_course(visitor.me(), intent.clone(), &visitor.link.venue).await?;
        // A new exercise is turned at random, so the intent that dealt it would not bring it back.
        let again = match (&state.exercise, intent) {
            (Some(exercise), CourseIntent::Continue | CourseIntent::Go(..)) => {
                CourseIntent::In(exercise.seen(), ExerciseAct::Look)
            }
            (_, intent) => intent,
        };
        Ok(Self {
            screen: screens::course::screen(&state, visitor.language),
            route: Route::Course(again),
            ends_at: None,
        })
    }

    pub async fn of_run(act: RunAct, visitor: &Visitor) -> Answer<Self> {
        let state = visitor.club().act_in_run(&visitor.link.person, act, &visitor.link.venue).await?;
        let time_left = match &state {
            RunState::Going { run, .. } => {
                Some(Duration::from_millis((run.ends_at - visitor.club().now()).max(0).unsigned_abs()))
            }
            RunState::Over { .. } => None,
        };
        let ends_at = time_left.map(|left| Instant::now() + left);
        Ok(Self { screen: screens::run::screen(&state, visitor.language), route: Route::Run, ends_at })
    }

    /// Waits until a run's time is up.
    pub async fn changed(&self) {
        match self.ends_at {
            Some(at) => sleep_until(at).await,
            None => std::future::pending().await,
        }
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<()> {
        *self = match intent {
            Intent::Puzzles(intent) => Self::after(intent, visitor).await?,
            Intent::Course(intent) => Self::of_course(intent, visitor).await?,
            Intent::Run(act) => Self::of_run(act, visitor).await?,
            _ => return Err(NOT_HERE),
        };
        Ok(())
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Screen> {
        if self.ends_at.is_some_and(|at| at <= Instant::now()) {
            *self = Self::of_run(RunAct::Look, visitor).await?;
        }
        let can_do = |intent: &Intent| matches!(intent, Intent::Puzzles(_) | Intent::Course(_) | Intent::Run(_));
        Ok(Screen::new(Kind::Practice, &self.screen, can_do))
    }

    async fn after(intent: PuzzleIntent, visitor: &Visitor) -> Answer<Self> {
        Ok(Self::showing(&visitor.club().act_in_puzzles(visitor.me(), intent, &visitor.link.venue).await?, visitor))
    }

    fn showing(state: &PuzzleState, visitor: &Visitor) -> Self {
        let route = Route::Puzzle { key: state.attempt.puzzle, shows_answer: state.answer.is_some() };
        Self { screen: screens::puzzle::screen(state, visitor.language), route, ends_at: None }
    }
}
