//! The record of what has been posted in each place, from which any process can carry on.

use std::sync::Arc;

use crate::club::{ANSWER_HOLD, BoardPlace, ChannelId, Club, PlaceId, Result};
use crate::game::Millis;
use crate::store::Job;

pub use crate::store::discord::posts::{Content, Post};

/// A request that was cut off or given up is taken to have landed within this time, or never.
const LATEST_LANDING: Millis = 10_000;

/// The board that was touched last, in the place's own channel.
pub fn live_board<'a>(place: &BoardPlace, posts: &'a [Post]) -> Option<&'a Post> {
    posts.iter().rfind(|post| post.content.is_board() && post.confirmed && post.channel == place.venue.channel)
}

/// The newest ghost, unless the position has changed since.
pub fn live_ghost(posts: &[Post], position_number: u32) -> Option<&Post> {
    posts.iter().rfind(|post| matches!(post.content, Content::Ghost { position, .. } if position == position_number))
}

pub struct Posts {
    pub(super) club: Arc<Club>,
}

impl Posts {
    /// Oldest first.
    pub async fn of(&self, place: PlaceId) -> Result<Vec<Post>> {
        Ok(self.club.store().posts(place).await?)
    }

    pub async fn of_message(&self, channel: ChannelId, message: i64) -> Result<Option<Post>> {
        Ok(self.club.store().post_of_message(channel, message).await?)
    }

    /// Notes a post that is about to be made, so that it can be found after a crash.
    pub(super) async fn record_pending(&self, post: &Post) -> Result<()> {
        Ok(self.club.store().expect_post(post.clone(), self.club.now() + ANSWER_HOLD).await?)
    }

    /// Notes a post that was made, in place of the one that was expected as `former_id`, and has
    /// the place's other messages brought in line.
    pub(super) async fn posted(&self, post: &Post, former_id: i64) -> Result<()> {
        if self.club.store().posted(post.clone(), former_id, self.club.now()).await? {
            self.club.wake_workers();
        }
        Ok(())
    }

    pub(super) async fn remove(&self, post: &Post) -> Result<()> {
        Ok(self.club.store().remove_post(post).await?)
    }

    /// If this fails, the token is only tried once more.
    pub(super) async fn drop_token(&self, post: &Post) {
        self.club.store().drop_token(post).await.ok();
    }

    /// Notes what an edit has shown: a board's version, or the digest of a tournament's post.
    pub(super) async fn edited(&self, post: &Post, shown: i64) -> Result<()> {
        if self.club.store().post_edited(post, shown).await? {
            return Ok(());
        }
        self.repair_after_answer(post.place).await?;
        // The answer that crossed this edit may be stored later, and would then count as the newest write.
        self.schedule_recheck(post.place).await
    }

    /// Has the place's board or tournament post checked once a write whose fate is unknown can no longer land.
    pub(super) async fn schedule_recheck(&self, place: PlaceId) -> Result<()> {
        let mut tx = self.club.store().begin().await?;
        tx.schedule(place, Job::Recheck, self.club.now() + LATEST_LANDING).await?;
        Ok(tx.commit().await?)
    }

    /// For when the answer that the place was waiting for will not come.
    pub(super) async fn show_now(&self, place: PlaceId) -> Result<()> {
        let mut tx = self.club.store().begin().await?;
        tx.schedule(place, Job::Show, self.club.now()).await?;
        self.club.commit(tx).await
    }

    /// A request that is waiting keeps its time.
    pub(super) async fn show_soon(&self, place: PlaceId) -> Result<()> {
        let mut tx = self.club.store().begin().await?;
        tx.schedule_shows(&[(place, self.club.now())]).await?;
        self.club.commit(tx).await
    }

    /// Has the board written again, whatever it is thought to show.
    pub(super) async fn repair(&self, place: PlaceId) -> Result<()> {
        let mut tx = self.club.store().begin().await?;
        tx.mark_boards_unknown(place).await?;
        tx.schedule(place, Job::Show, self.club.now()).await?;
        self.club.commit(tx).await
    }

    /// Like `repair`, but it cuts short neither the wait for an answer nor a back-off.
    pub(super) async fn repair_after_answer(&self, place: PlaceId) -> Result<()> {
        let mut tx = self.club.store().begin().await?;
        tx.mark_boards_unknown(place).await?;
        tx.schedule_shows(&[(place, self.club.now())]).await?;
        self.club.commit(tx).await
    }
}
