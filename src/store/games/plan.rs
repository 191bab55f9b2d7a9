//! What is stored together with a change to a game.

use crate::club::model::{GameId, PlaceId};
use crate::game::Millis;
use crate::store::discord::posts::Post;
use crate::store::{Due, Job, Result, Tx};

/// What a front end wants stored in an action's transaction, to spare commits of its own: the answer that
/// is about to show the action, under the id of the interaction that asked for it.
#[derive(Debug)]
pub struct FrontEndWrite(pub Post);

#[derive(Debug)]
pub struct Plan {
    pub(in crate::store) game: GameId,
    /// Whether a new turn has begun, which drops what was due in the last.
    pub is_new_turn: bool,
    pub jobs: Vec<Due>,
    /// The places to show, and when.
    pub shows: Vec<(PlaceId, Millis)>,
    pub front_end_write: Option<FrontEndWrite>,
}

impl Plan {
    pub fn new(game: GameId) -> Self {
        Self { game, is_new_turn: false, jobs: Vec::new(), shows: Vec::new(), front_end_write: None }
    }

    /// Adds a job that is about the game itself.
    pub fn add(&mut self, job: Job, at: Millis) {
        self.jobs.push(Due::new(self.game, job, at));
    }

    pub fn starts_by(&self, now: Millis) -> bool {
        self.shows.iter().any(|&(_, at)| at <= now) || self.jobs.iter().any(|due| due.at <= now)
    }
}

impl Tx {
    pub async fn plan(&mut self, plans: &[&Plan]) -> Result<()> {
        let answers: Vec<&Post> = plans.iter().filter_map(|plan| Some(&plan.front_end_write.as_ref()?.0)).collect();
        let interactions: Vec<_> = answers.iter().map(|post| (post.id, post.touched_at)).collect();
        self.record_new_interactions(&interactions).await?;
        self.put_posts(&answers).await?;

        let new_turns: Vec<GameId> = plans.iter().filter(|plan| plan.is_new_turn).map(|plan| plan.game).collect();
        self.unschedule(&new_turns).await?;
        self.schedule_all(&plans.iter().flat_map(|plan| &plan.jobs).copied().collect::<Vec<_>>()).await?;
        self.schedule_shows(&plans.iter().flat_map(|plan| &plan.shows).copied().collect::<Vec<_>>()).await
    }
}
