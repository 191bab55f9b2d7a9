//! What a door has posted about a game, kept so that any process can carry on from it.

use super::{Club, GameId, Post, Result, Role, Table, Trouble};
use crate::game::Millis;
use crate::store::{Job, Posts};

/// A change that a player asked for is shown by the door's answer to them. The workers hold off for
/// this long, or until the door reports that it has answered.
pub(super) const ANSWER_HOLD: Millis = 3500;

impl Club {
    pub fn posts(&self) -> Posts<'_> {
        Posts(&self.store)
    }

    /// Notes a post that is about to be made, so that it can be found after a crash.
    pub async fn expect_post(&self, post: &Post) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.put_post(post, post.id).await?;
        tx.schedule_show(post.subject, self.now() + ANSWER_HOLD).await?;
        Ok(tx.commit().await?)
    }

    /// Notes a post that was made, in place of the one that was expected as `former_id`, and has
    /// the subject's other messages brought in line.
    pub async fn posted(&self, post: &Post, former_id: i64) -> Result<()> {
        let (mut tx, now) = (self.store.begin().await?, self.now());
        tx.put_post(post, former_id).await?;
        if post.role == Role::Board && tx.board_is_back(post.subject, now).await? {
            tx.hasten(post.subject, Job::Flag, now).await?;
        }
        tx.schedule(post.subject, Job::Show, now).await?;
        self.commit(tx).await
    }

    /// Has the board written again, whatever it is thought to show.
    pub async fn repair(&self, id: GameId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.distrust_boards(id).await?;
        tx.schedule(id, Job::Show, self.now()).await?;
        self.commit(tx).await
    }

    /// Stops the game's clock until its board is shown again. True if it was on show until now.
    pub async fn board_is_hidden(&self, table: &Table, trouble: Trouble) -> Result<bool> {
        // Nobody knows when it began, so the whole turn is excused.
        Ok(self.store.note_trouble(table.id, trouble, table.game().clock_settled_at()).await?)
    }

    pub async fn trouble_told(&self, id: GameId) -> Result<()> {
        Ok(self.store.trouble_told(id).await?)
    }
}
