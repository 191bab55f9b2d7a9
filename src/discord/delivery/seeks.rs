//! Keeping a seek's message true.

use super::Bot;
use super::posts::{Content, Post};
use super::routes::ignore_refusal;
use crate::club::{PlaceId, Result, Seek, SeekState, StoredGame};
use crate::discord::views::{Look, Message, words};
use crate::game::TimeControl;
use crate::screens::matchmaking;

const LONGEST_BANK_SECONDS: u32 = 600;
const LONGEST_INCREMENT_SECONDS: u32 = 5;

/// Whether a stranger's moves can be shown by token alone. The token of a player's own last move must outlast
/// their opponent's turn, which even 50 increments leave within its 15 minutes.
pub fn fits_tokens(clock: TimeControl) -> bool {
    matches!(
        clock,
        TimeControl::Increment {
            base_seconds: ..=LONGEST_BANK_SECONDS,
            increment_seconds: ..=LONGEST_INCREMENT_SECONDS
        }
    )
}

impl Bot {
    pub async fn seek_message(&self, seek: &Seek) -> Result<Message> {
        let (personal, server) = self.settings(seek.person.id, &seek.venue).await?;
        let mut others = Vec::new();
        if seek.state == SeekState::Open && seek.rematch_of.is_none() {
            others = self.club.other_seeks(seek.person.id).await?;
        }
        if seek.venue.kind.is_chat() || server.lacks_bot_user {
            others.retain(|other| fits_tokens(other.terms.clock));
        }
        let language = Look::public(&seek.venue, &server, &personal).for_owner(&personal).language;
        Ok(words(&matchmaking::seek(seek, &others, language)))
    }

    /// Does nothing in a place that has no seek's message.
    pub(super) async fn show_seek(&self, place: PlaceId, posts: &[Post]) -> Result<()> {
        let Some(post) = posts.iter().find(|post| matches!(post.content, Content::Seek { .. })) else { return Ok(()) };
        let seek = match self.club.seek(place.seek()).await {
            Err(error) if !error.is_failure() => return self.remove_orphan(post).await,
            seek => seek?,
        };
        if let Some(game) = seek.rematch_of {
            // That game's boards tell of the wish for a rematch, for as long as it lasts.
            for place in self.club.store().game(game).await?.iter().flat_map(StoredGame::places) {
                self.posts.repair_after_answer(place.id).await?;
            }
        }
        let message = self.seek_message(&seek).await?;
        let digest = message.digest();
        if seek.state != SeekState::Open {
            self.write_final_text(post, &seek.venue, message).await?;
        } else if post.content != (Content::Seek { digest }) {
            ignore_refusal(self.edit_or_delete(seek.venue.kind, post, Some(&message.payload())).await)?;
            self.club.store().post_edited(post, digest).await?;
        }
        Ok(())
    }
}
