//! Brings a place's messages in line with the database, when no interaction is there to answer.

use super::Bot;
use super::boards::BoardWriter;
use super::posts::{Content, Post};
use super::routes::ignore_refusal;
use crate::club::{
    ANSWER_HOLD, BoardPlace, ChallengeState, ClubError, GameId, PlaceId, Result, ReviewState, Shown, StoredGame, Venue,
};
use crate::discord::api::Payload;
use crate::discord::views::{self, Look, Message};

impl Bot {
    pub(super) async fn bring_up_to_date(&self, id: PlaceId) -> Result<Shown> {
        let _one_write = self.locks.lock(id).await;
        let posts = self.posts.of(id).await?;
        if let Some(expected) = posts.iter().rfind(|post| !post.confirmed) {
            return self.confirm_or_drop(expected).await;
        }
        match self.club.place(id).await {
            Ok((stored, place)) => {
                if self.move_into_thread(&stored, &place).await? {
                    return Ok(Shown::Later(self.club.now()));
                }
                // In a chat it becomes the board. To close it could overwrite the only buttons that the friend has.
                if let Some(challenge) =
                    posts.iter().find(|post| place.venue.kind.is_chat() && post.content == Content::Challenge)
                {
                    self.posts
                        .posted(&Post { content: Content::UNKNOWN_BOARD, ..challenge.clone() }, challenge.id)
                        .await?;
                    return Ok(Shown::Later(self.club.now()));
                }
                // The challenge's own job can come just after it was accepted. The answer to that brings the board.
                let answered_by = stored.started_at + ANSWER_HOLD;
                if matches!(&posts[..], [Post { content: Content::Challenge, .. }]) && self.club.now() < answered_by {
                    return Ok(Shown::Later(answered_by));
                }
                self.show_reviews(&stored, &place, &posts).await?;
                let writer = BoardWriter { bot: self, stored: &stored, place: &place, posts: &posts };
                if let Shown::Later(at) = writer.show().await? {
                    return Ok(Shown::Later(at));
                }
                self.show_own_boards(&stored, &place, &posts).await?;
                self.show_offers(&stored, &place, &posts).await?;
                if let Some(tournament) = stored.tournament().filter(|_| stored.is_running()) {
                    // Its post links to this board.
                    self.posts.show_soon(PlaceId::of_tournament(tournament)).await?;
                }
            }
            Err(ClubError::UnknownGame) => {
                if let Some(tournament) = self.club.store().tournament(id.tournament()).await? {
                    return self.show_tournament(&tournament, &posts).await;
                }
                // It is still a challenge or a seek, or was erased with its player.
                let needs_game =
                    |post: &&Post| !matches!(post.content, Content::Challenge | Content::Seek { .. } | Content::Spare);
                for post in posts.iter().filter(needs_game) {
                    self.remove_orphan(post).await?;
                }
            }
            Err(error) => return Err(error),
        }
        self.close_challenge(id.challenge(), &posts).await?;
        self.show_seek(id, &posts).await?;
        Ok(Shown::Done)
    }

    /// Finds out whether an answer that was never confirmed got through.
    async fn confirm_or_drop(&self, expected: &Post) -> Result<Shown> {
        if self.club.now() < expected.touched_at + ANSWER_HOLD {
            return Ok(Shown::Later(expected.touched_at + ANSWER_HOLD));
        }
        if expected.content.needs_recheck() {
            self.posts.schedule_recheck(expected.place).await?;
        }
        match self.find_answer(expected, self.should_search_channel(expected).await?).await {
            Ok(Some(confirmed)) => self.posts.posted(&confirmed, expected.id).await?,
            not_found => {
                ignore_refusal(not_found)?;
                self.posts.remove(expected).await?;
            }
        }
        Ok(Shown::Later(self.club.now()))
    }

    async fn show_reviews(&self, stored: &StoredGame, place: &BoardPlace, posts: &[Post]) -> Result<()> {
        for post in posts {
            let Content::Review { percent: shown, reader } = post.content else { continue };
            let Some(state) = self.club.review(stored.id).await? else { continue };
            let message = views::review(stored, &state, reader, self.look_of(stored, place).await?);
            match state {
                ReviewState::Done(_) => self.write_last(post, &place.venue, message, stored.is_import()).await?,
                ReviewState::Underway(percent) if percent != shown => {
                    let payload = Message { is_v2: post.is_v2, ..message }.payload();
                    ignore_refusal(self.edit_or_delete(place.venue.kind, post, Some(&payload)).await)?;
                    let content = Content::Review { percent, reader };
                    self.posts.posted(&Post { content, ..post.clone() }, post.id).await?;
                }
                ReviewState::Underway(_) => {}
            }
        }
        Ok(())
    }

    async fn close_challenge(&self, id: GameId, posts: &[Post]) -> Result<()> {
        let Some(post) = posts.iter().find(|post| post.content == Content::Challenge) else { return Ok(()) };
        let challenge = match self.club.challenge(id).await {
            Err(error) if !error.is_failure() => return self.remove_orphan(post).await,
            challenge => challenge?,
        };
        let becomes_board = challenge.state == ChallengeState::Accepted && challenge.venue.kind.is_chat();
        if challenge.state != ChallengeState::Open && !becomes_board {
            let (personal, server) = self.settings(challenge.challenger.id, &challenge.venue).await?;
            let language = Look::public(&challenge.venue, &server, &personal).language;
            self.write_final_text(
                post,
                &challenge.venue,
                views::challenge(&challenge, self.may_seek_in(&server), language),
            )
            .await?;
        }
        Ok(())
    }

    /// Gives a message its last text, and forgets it.
    pub(super) async fn write_final_text(&self, post: &Post, venue: &Venue, message: Message) -> Result<()> {
        self.write_last(post, venue, message, false).await
    }

    /// If the text must go into a new message, that is private as told.
    async fn write_last(&self, post: &Post, venue: &Venue, message: Message, is_private: bool) -> Result<()> {
        let message = Message { is_v2: post.is_v2, ..message };

        let write = |payload: Payload| async move {
            if payload.is_v2() == post.is_v2 {
                return self.edit_or_delete(venue.kind, post, Some(&payload)).await;
            }
            let payload = if is_private { payload.private() } else { payload };
            self.post_in(venue.kind, post.channel, std::slice::from_ref(post), payload).await?;
            self.edit_or_delete(venue.kind, post, None).await
        };
        ignore_refusal(self.send_with_fallback(&message, venue, write).await?)?;
        self.posts.remove(post).await
    }
}
