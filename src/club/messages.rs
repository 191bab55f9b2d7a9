//! What a door has posted about a game, kept so that any process can carry on from it.

use super::services::Messages;
use super::{GameId, Post, Result, Table, Trouble};
use crate::game::Millis;
use crate::store::Job;

/// A change that a player asked for is shown by the door's answer to them. The workers hold off for
/// this long, or until the door reports that it has answered.
pub const ANSWER_HOLD: Millis = 3500;

/// A request that was cut off or given up is taken to have landed within this time, or never.
const LATEST_LANDING: Millis = 10_000;

impl Messages<'_> {
    /// Notes a post that is about to be made, so that it can be found after a crash.
    pub async fn expect(self, post: &Post) -> Result<()> {
        Ok(self.club.store.expect_post(post.clone(), self.club.now() + ANSWER_HOLD).await?)
    }

    /// Notes a post that was made, in place of the one that was expected as `former_id`, and has
    /// the subject's other messages brought in line.
    pub async fn posted(self, post: &Post, former_id: i64) -> Result<()> {
        if self.club.store.posted(post.clone(), former_id, self.club.now()).await? {
            self.club.wake.notify_one();
        }
        Ok(())
    }

    /// Notes what an edit put on a board.
    pub async fn board_edited(self, board: &Post, version: i64) -> Result<()> {
        if self.club.store.board_edited(board, version).await? {
            return Ok(());
        }
        self.repair_after_answer(board.subject).await?;
        // The answer that crossed this edit may be stored later, and would then count as the newest write.
        self.schedule_board_recheck(board.subject).await
    }

    /// Has the game's board checked once a write whose fate is unknown can no longer land.
    pub async fn schedule_board_recheck(self, id: GameId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.schedule(id, Job::Recheck, self.club.now() + LATEST_LANDING).await?;
        Ok(tx.commit().await?)
    }

    /// Shows a change now, for a door that has no answer of its own to wait for.
    pub async fn show_now(self, id: GameId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.schedule(id, Job::Show, self.club.now()).await?;
        self.club.commit(tx).await
    }

    /// Like `repair`, but it cuts short neither the wait for an answer nor a back-off.
    pub(super) async fn repair_after_answer(self, id: GameId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.mark_boards_unknown(id).await?;
        tx.schedule_shows(vec![(id, self.club.now())]).await?;
        self.club.commit(tx).await
    }

    /// Has the board written again, whatever it is thought to show.
    pub async fn repair(self, id: GameId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.mark_boards_unknown(id).await?;
        tx.schedule(id, Job::Show, self.club.now()).await?;
        self.club.commit(tx).await
    }

    /// Stops the game's clock until its board is shown again. True if it was on show until now.
    pub async fn board_is_hidden(self, table: &Table, trouble: Trouble) -> Result<bool> {
        // Nobody knows when it began, so the whole turn is excused.
        Ok(self.club.store.note_trouble(table.id, trouble, table.game().clock_settled_at()).await?)
    }

    pub async fn trouble_told(self, id: GameId) -> Result<()> {
        Ok(self.club.store.trouble_told(id).await?)
    }
}
