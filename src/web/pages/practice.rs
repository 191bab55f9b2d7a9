//! Puzzles and the course, with the same rating and progress as in Discord.

use super::visitor::{Answer, NOT_HERE, Visitor};
use crate::club::{CourseIntent, Intent, PuzzleAct, PuzzleFilter};
use crate::screens;
use crate::web::protocol::Screen;

pub struct PracticePage(screens::Screen);

impl PracticePage {
    /// At the puzzle that the person is solving, if it fits the filter or would be a miss to leave.
    pub async fn of_puzzles(filter: PuzzleFilter, visitor: &Visitor) -> Answer<Self> {
        let current = visitor.club().current_puzzle(visitor.link.player, 0).await?;
        match current.filter(|state| filter.admits(&state.puzzle) || state.attempt.is_missed_if_left()) {
            Some(state) => Ok(Self(screens::puzzle::screen(&state, visitor.language))),
            None => Self::after(Intent::Puzzles(PuzzleAct::Deal(filter).typed()), visitor).await,
        }
    }

    pub async fn of_course(visitor: &Visitor) -> Answer<Self> {
        Self::after(Intent::Course(CourseIntent::Continue), visitor).await
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<()> {
        Self::after(intent, visitor).await.map(|page| *self = page)
    }

    pub fn screen(&self) -> Screen {
        Screen::new(&self.0, |intent| matches!(intent, Intent::Puzzles(_) | Intent::Course(_)))
    }

    async fn after(intent: Intent, visitor: &Visitor) -> Answer<Self> {
        let (club, player, venue) = (visitor.club(), visitor.link.player, &visitor.link.venue);
        Ok(Self(match intent {
            Intent::Puzzles(intent) => {
                screens::puzzle::screen(&club.act_in_puzzles(player, intent, venue).await?, visitor.language)
            }
            Intent::Course(intent) => {
                screens::course::screen(&club.act_in_course(player, intent, venue).await?, visitor.language)
            }
            _ => return Err(NOT_HERE),
        }))
    }
}
