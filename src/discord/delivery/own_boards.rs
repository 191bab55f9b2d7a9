//! A player's private copy of a shared board. It has the named keys that they asked for, and their opponent did not.

use super::Bot;
use super::posts::{Content, Post};
use super::routes::ignore_refusal;
use crate::club::{BoardPlace, Result, StoredGame};
use crate::discord::views::{Look, Message};

impl Bot {
    pub(super) async fn own_board_message(&self, stored: &StoredGame, place: &BoardPlace) -> Result<Message> {
        self.board_in_look(stored, place, Look { named_keys: true, ..self.look_of(stored, place).await? }).await
    }

    /// Brings each player's newest copy up to date. Removes the older ones, and all once the game is over.
    pub(super) async fn show_own_boards(&self, stored: &StoredGame, place: &BoardPlace, posts: &[Post]) -> Result<()> {
        for (index, post) in posts.iter().enumerate() {
            let Content::OwnBoard { seat, version } = post.content else { continue };
            let is_newer =
                |later: &Post| matches!(later.content, Content::OwnBoard { seat: other, .. } if other == seat);
            if self.live_token(post).is_none() {
                // Nothing else reaches a private message. The player's next move on the shared board brings a new one.
                self.posts.remove(post).await?;
            } else if !stored.is_running() || posts[index + 1..].iter().any(is_newer) {
                self.remove(place.venue.kind, post).await?;
            } else if version != stored.version {
                let message = self.own_board_message(stored, place).await?;
                let edit = |payload| async move { self.edit_or_delete(place.venue.kind, post, Some(&payload)).await };
                ignore_refusal(self.send_with_fallback(&message, &place.venue, edit).await?)?;
                let content = Content::OwnBoard { seat, version: stored.version };
                self.posts.posted(&Post { content, ..post.clone() }, post.id).await?;
            }
        }
        Ok(())
    }
}
