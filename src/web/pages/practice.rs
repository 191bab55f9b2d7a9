//! Puzzles and the course, with the same rating and progress as in Discord.

use super::visitor::{Answer, NOT_HERE, Visitor};
use crate::club::{
    CourseIntent, ExerciseAct, Intent, PuzzleAct, PuzzleAction, PuzzleFilter, PuzzleIntent, PuzzleState,
};
use crate::screens;
use crate::web::protocol::{Kind, Screen};
use crate::web::route::Route;

pub struct PracticePage {
    screen: screens::Screen,
    pub route: Route,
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
        Ok(Self { screen: screens::course::screen(&state, visitor.language), route: Route::Course(again) })
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<()> {
        *self = match intent {
            Intent::Puzzles(intent) => Self::after(intent, visitor).await?,
            Intent::Course(intent) => Self::of_course(intent, visitor).await?,
            _ => return Err(NOT_HERE),
        };
        Ok(())
    }

    pub fn screen(&self) -> Screen {
        Screen::new(Kind::Practice, &self.screen, |intent| matches!(intent, Intent::Puzzles(_) | Intent::Course(_)))
    }

    async fn after(intent: PuzzleIntent, visitor: &Visitor) -> Answer<Self> {
        Ok(Self::showing(&visitor.club().act_in_puzzles(visitor.me(), intent, &visitor.link.venue).await?, visitor))
    }

    fn showing(state: &PuzzleState, visitor: &Visitor) -> Self {
        let route = Route::Puzzle { key: state.attempt.puzzle, shows_answer: state.answer.is_some() };
        Self { screen: screens::puzzle::screen(state, visitor.language), route }
    }
}
