//! Brings a game's messages in line with the database, when no interaction is there to answer.
//!
//! A token is tried first, since it needs no permission and has no shared rate limit; then the channel.

use std::time::Duration;

use super::Bot;
use super::responder::TAP_HOLD;
use crate::club::{
    ANSWER_HOLD, ChallengeState, ChannelId, ClubError, Content, Door, GameId, Notice, Post, Result, ReviewState,
    ServerId, Shown, Table, Token, Venue,
};
use crate::discord::api::payload::{Payload, is_private, is_v2};
use crate::discord::api::rest::{self, Address, Failure, id_of};
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::Millis;

/// A token lasts 15 minutes. The margin is for a slow request.
const TOKEN_LIFE: Millis = 14 * 60_000 + 30_000;

/// Discord's apps are reported to show an edit that closely follows an answer first, and then to undo it.
const WRITE_GAP: Millis = 520;

/// A game that ended longer ago than this gets no new board.
const NEW_BOARD_AFTER_END: Millis = 3_600_000;

/// What was done to show a board.
enum Written {
    Nothing,
    Edit,
    New(Post),
}

impl Door for Bot {
    const REPLY_SHOWN_AFTER: Millis = TAP_HOLD;

    async fn show(&self, subject: GameId) -> Result<Shown> {
        match self.bring_up_to_date(subject).await? {
            // Sooner than the workers would look again, and also while they are stopping.
            Shown::Later(at) if at - self.club.now() <= WRITE_GAP => {
                tokio::time::sleep(Duration::from_millis((at - self.club.now()).max(0).unsigned_abs())).await;
                self.bring_up_to_date(subject).await
            }
            shown => Ok(shown),
        }
    }

    async fn remove_strays(&self, table: &Table) -> Result<()> {
        self.delete_stray_boards(table).await
    }

    async fn post_puzzle(&self, server: ServerId) -> Result<bool> {
        self.send_daily_puzzle(server).await
    }

    async fn is_open(&self, table: &Table) -> Result<bool> {
        self.check_channel(table).await
    }

    async fn notify(&self, table: &Table, notice: Notice) -> Result<()> {
        self.send_notice(table, notice).await
    }
}

/// Returns temporary errors, so that the job is retried. Ignores refusals.
pub fn ignore_refusal(result: rest::Result) -> Result<()> {
    result.err().filter(|failure| !failure.is_final()).map_or(Ok(()), |failure| Err(failure.into()))
}

/// Whether what was refused by token is worth sending by the channel. A body that Discord names as the
/// fault would be refused there too.
fn may_pass_by_channel(failure: &Failure) -> bool {
    let codes = [Failure::INVALID_BODY, Failure::BLOCKED_BY_AUTOMOD, Failure::UPLOADS_RESTRICTED];
    failure.is_final() && !codes.iter().any(|&code| failure.is(code))
}

/// The board that was touched last, in the game's own channel.
pub fn live_board<'a>(table: &Table, posts: &'a [Post]) -> Option<&'a Post> {
    posts.iter().rfind(|post| post.content.is_board() && post.confirmed && post.channel == table.venue.channel)
}

/// The newest ghost, unless the position has changed since.
pub fn live_ghost(posts: &[Post], position_number: u32) -> Option<&Post> {
    posts.iter().rfind(|post| matches!(post.content, Content::Ghost { position, .. } if position == position_number))
}

impl Bot {
    async fn bring_up_to_date(&self, subject: GameId) -> Result<Shown> {
        let _one_write = self.locks.lock(subject).await;
        let posts = self.club.posts().of(subject).await?;
        if let Some(expected) = posts.iter().rfind(|post| !post.confirmed) {
            return self.confirm_or_drop(expected).await;
        }
        match self.club.table(subject).await {
            Ok(table) => {
                self.show_reviews(&table, &posts).await?;
                if let Shown::Later(at) = self.show_board(&table, &posts).await? {
                    return Ok(Shown::Later(at));
                }
                self.close_offers(&table, &posts).await?;
            }
            // It is still a challenge, or was erased with its player.
            Err(ClubError::UnknownGame) => {
                for post in posts.iter().filter(|post| ![Content::Challenge, Content::Spare].contains(&post.content)) {
                    self.remove(None, post).await?;
                }
            }
            Err(error) => return Err(error),
        }
        self.close_challenge(subject, &posts).await?;
        Ok(Shown::Done)
    }

    /// Finds out whether an answer that was never confirmed got through.
    async fn confirm_or_drop(&self, expected: &Post) -> Result<Shown> {
        if self.club.now() < expected.touched_at + ANSWER_HOLD {
            return Ok(Shown::Later(expected.touched_at + ANSWER_HOLD));
        }
        if expected.content.is_board() {
            self.club.messages().schedule_board_recheck(expected.subject).await?;
        }
        let found = match self.live_token(expected) {
            Some(token) => self.rest.get(Address::Original(token)).await,
            None => Ok(serde_json::Value::Null),
        };
        let public = found.as_ref().ok().filter(|message| !is_private(message));
        match public.and_then(|message| Some((id_of(message)?, is_v2(message)))) {
            Some((id, is_v2)) => {
                let content = if expected.content.is_board() { Content::UNKNOWN_BOARD } else { expected.content };
                self.club
                    .messages()
                    .posted(&Post { id, confirmed: true, content, is_v2, ..expected.clone() }, expected.id)
                    .await?;
            }
            None => {
                ignore_refusal(found)?;
                self.club.posts().remove(expected).await?;
            }
        }
        Ok(Shown::Later(self.club.now()))
    }

    async fn show_board(&self, table: &Table, posts: &[Post]) -> Result<Shown> {
        let live = live_board(table, posts);
        if live.map_or(self.needs_board(table), |live| live.content != Content::board_of(table)) {
            if let Some(at) = live.map(|live| live.touched_at + WRITE_GAP).filter(|&at| self.club.now() < at) {
                return Ok(Shown::Later(at));
            }
            match self.write_board(table, live, posts).await? {
                // What was noted asks for another look, which finds the board right and tidies up.
                Ok(true) => return Ok(Shown::Later(self.club.now())),
                Ok(false) => {}
                Err(Failure::RateLimited(wait)) => {
                    return Ok(Shown::Later(self.club.now() + wait.as_millis() as Millis));
                }
                Err(Failure::NoLiveToken) => return Ok(Shown::Done),
                Err(failure) => {
                    tracing::warn!(game = table.id.0, "Discord did not take a board: {failure}");
                    let trouble = failure.trouble().ok_or(failure)?;
                    self.report_trouble(table, trouble).await?;
                    return Ok(Shown::Done);
                }
            }
        }
        let ghost = live_ghost(posts, table.game().position_number()).filter(|_| table.is_running());
        let is_spent = |post: &&Post| {
            matches!(post.content, Content::Board { .. } | Content::Ghost { .. })
                && ![live, ghost].contains(&Some(post))
        };
        for old in posts.iter().filter(is_spent) {
            self.remove(table.venue.server, old).await?;
        }
        Ok(Shown::Done)
    }

    /// Edits the live board, or else posts a new one. True if that changed which posts there are.
    async fn write_board(&self, table: &Table, live: Option<&Post>, posts: &[Post]) -> Result<rest::Result<bool>> {
        let board = views::board(table, self.look_of(table).await?);
        let mut result = Ok(Written::Nothing);
        if live.is_some() {
            let write = |payload| self.put_board(table, live, posts, payload);
            result = self.send_with_fallback(&board, &table.venue, write).await?;
        }
        let refusal = result.as_ref().err().filter(|failure| failure.is_final());
        // A recheck would edit the new board, be refused in the same way, and post another, without end.
        let edits_are_refused = refusal.is_some_and(Failure::is_about_content);
        if let Some(failure) = refusal.filter(|_| edits_are_refused) {
            tracing::warn!(game = table.id.0, "Discord refused to edit a board, so a new one is posted: {failure}");
        }
        if live.is_none() || refusal.is_some() {
            let write = |payload| self.put_board(table, None, posts, payload);
            result = self.send_with_fallback(&board, &table.venue, write).await?;
        }
        match (result, live) {
            (Ok(Written::Edit), Some(live)) if table.is_hidden() => {
                self.club
                    .messages()
                    .posted(&Post { content: Content::board_of(table), ..live.clone() }, live.id)
                    .await?;
            }
            (Ok(Written::Edit), Some(live)) => {
                return self.club.messages().board_edited(live, table.version).await.map(|()| Ok(false));
            }
            (Ok(Written::New(new)), _) => {
                // A request that was retried may have posted it twice.
                if !edits_are_refused {
                    self.club.messages().schedule_board_recheck(table.id).await?;
                }
                self.club.messages().posted(&new, live.map_or(new.id, |live| live.id)).await?;
                if let Some(live) = live {
                    self.edit_or_delete(table.venue.server, live, None).await.ok();
                }
            }
            (result, _) => return Ok(result.map(|_| false)),
        }
        Ok(Ok(true))
    }

    /// Edits `editable` if it is of the payload's kind, and otherwise posts a new board.
    async fn put_board(
        &self,
        table: &Table,
        editable: Option<&Post>,
        posts: &[Post],
        payload: Payload,
    ) -> rest::Result<Written> {
        let is_v2 = payload.is_v2();
        if let Some(board) = editable.filter(|board| board.is_v2 == is_v2) {
            return self.edit_or_delete(table.venue.server, board, Some(&payload)).await.map(|_| Written::Edit);
        } else if !self.needs_board(table) {
            return Ok(Written::Nothing);
        }
        let (message, token_post) = self.post_in(table.venue.server, table.venue.channel, posts, payload).await?;
        Ok(Written::New(Post {
            subject: table.id,
            id: id_of(&message).ok_or_else(|| Failure::Temporary("a new message has no id".into()))?,
            content: Content::board_of(table),
            channel: table.venue.channel,
            confirmed: true,
            token: token_post.and_then(|token_post| token_post.token.clone()),
            token_is_original: false,
            is_v2,
            touched_at: token_post.map_or(self.club.now(), |token_post| token_post.touched_at),
        }))
    }

    fn needs_board(&self, table: &Table) -> bool {
        !table.is_import() && table.ended_at.is_none_or(|ended_at| self.club.now() - ended_at <= NEW_BOARD_AFTER_END)
    }

    async fn show_reviews(&self, table: &Table, posts: &[Post]) -> Result<()> {
        for post in posts.iter().filter(|post| matches!(post.content, Content::Review { .. })) {
            let Some(state) = self.club.reviews().get(table.id).await? else { continue };
            let message = views::review(table, &state, self.look_of(table).await?);
            match state {
                ReviewState::Done(_) => self.write_final_text(post, &table.venue, message).await?,
                ReviewState::Underway(percent) if post.content != (Content::Review { percent }) => {
                    ignore_refusal(
                        self.edit_or_delete(
                            table.venue.server,
                            post,
                            Some(&Message { is_v2: post.is_v2, ..message }.payload()),
                        )
                        .await,
                    )?;
                    self.club
                        .messages()
                        .posted(&Post { content: Content::Review { percent }, ..post.clone() }, post.id)
                        .await?;
                }
                ReviewState::Underway(_) => {}
            }
        }
        Ok(())
    }

    async fn close_offers(&self, table: &Table, posts: &[Post]) -> Result<()> {
        let open = table.game().offer().map(|offer| offer.number);
        for post in
            posts.iter().filter(|post| matches!(post.content, Content::Offer { number } if Some(number) != open))
        {
            self.write_final_text(post, &table.venue, views::closed_offer(table, self.look_of(table).await?.language))
                .await?;
        }
        Ok(())
    }

    async fn close_challenge(&self, id: GameId, posts: &[Post]) -> Result<()> {
        let Some(post) = posts.iter().find(|post| post.content == Content::Challenge) else { return Ok(()) };
        let challenge = match self.club.challenges().get(id).await {
            Err(error) if !error.is_failure() => return self.remove(None, post).await,
            challenge => challenge?,
        };
        if challenge.state != ChallengeState::Open {
            let look = self.look_in(&challenge.venue, challenge.challenger.id).await?;
            self.write_final_text(post, &challenge.venue, views::challenge(&challenge, look.language)).await?;
        }
        Ok(())
    }

    /// Deletes a message, and forgets it.
    async fn remove(&self, server: Option<ServerId>, post: &Post) -> Result<()> {
        ignore_refusal(self.edit_or_delete(server, post, None).await)?;
        Ok(self.club.posts().remove(post).await?)
    }

    /// Gives a message its last text, and forgets it.
    async fn write_final_text(&self, post: &Post, venue: &Venue, message: Message) -> Result<()> {
        let message = Message { is_v2: post.is_v2, ..message };
        let write = |payload: Payload| async move {
            if payload.is_v2() == post.is_v2 {
                return self.edit_or_delete(venue.server, post, Some(&payload)).await;
            }
            self.post_in(venue.server, post.channel, std::slice::from_ref(post), payload).await?;
            self.edit_or_delete(venue.server, post, None).await
        };
        ignore_refusal(self.send_with_fallback(&message, venue, write).await?)?;
        Ok(self.club.posts().remove(post).await?)
    }

    /// Edits a post, or with no payload deletes it.
    async fn edit_or_delete(&self, server: Option<ServerId>, post: &Post, payload: Option<&Payload>) -> rest::Result {
        let send = async |address| match payload {
            Some(payload) => self.rest.edit(address, payload.clone()).await,
            None => self.rest.delete(address).await,
        };
        if let Some(token) = self.live_token(post) {
            let address =
                if post.token_is_original { Address::Original(token) } else { Address::FollowUp(token, post.id) };
            match send(address).await {
                Err(failure) if failure.is_dead_token() => _ = self.club.posts().drop_token(post).await,
                Err(failure) if may_pass_by_channel(&failure) && !failure.is(Failure::UNKNOWN_MESSAGE) => {}
                result => return result,
            }
        }
        self.check_channel_routes(server).await?;
        send(Address::Channel(post.channel, post.id)).await
    }

    /// Posts a new message, and returns the post whose token was used.
    pub async fn post_in<'a>(
        &self,
        server: Option<ServerId>,
        channel: ChannelId,
        posts: &'a [Post],
        payload: Payload,
    ) -> rest::Result<(serde_json::Value, Option<&'a Post>)> {
        let token_post = posts.iter().rfind(|post| post.confirmed && post.channel == channel && post.token.is_some());
        if let Some((post, token)) = token_post.and_then(|token_post| Some((token_post, self.live_token(token_post)?)))
        {
            match self.rest.follow_up(token, payload.clone()).await {
                Err(failure) if failure.is_dead_token() => _ = self.club.posts().drop_token(post).await,
                Err(failure) if may_pass_by_channel(&failure) => {}
                result => return Ok((result?, token_post)),
            }
        }
        self.check_channel_routes(server).await?;
        Ok((self.rest.post(channel, payload).await?, None))
    }

    fn live_token<'a>(&self, post: &'a Post) -> Option<&'a Token> {
        post.token.as_ref().filter(|_| self.club.now() < post.touched_at + TOKEN_LIFE)
    }
}
