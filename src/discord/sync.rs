//! Brings a game's messages in line with the database, when no interaction is there to answer.
//!
//! A token is tried first, since it needs no permission and has no shared rate limit; then the channel.

use super::ghost::Ghost;
use super::message::{Message, Payload, is_private};
use super::rest::{self, Address, Failure, id_of};
use super::{Bot, views};
use crate::club::{
    ANSWER_HOLD, ChallengeState, ChannelId, ClubError, Door, GameId, Notice, Post, Result, ReviewState, Role, ServerId,
    Shown, Table, Token,
};
use crate::game::Millis;

/// A token lasts 15 minutes. The margin is for a slow request.
const TOKEN_LIFE: Millis = 14 * 60_000 + 30_000;

/// A game that ended longer ago than this gets no new board.
const AFTERMATH: Millis = 3_600_000;

impl Door for Bot {
    async fn show(&self, subject: GameId) -> Result<Shown> {
        let _one_write = self.locks.lock(subject).await;
        let posts = self.club.posts().of(subject).await?;
        if let Some(expected) = posts.iter().rfind(|post| !post.confirmed) {
            return self.look_for(expected).await;
        }
        match self.club.table(subject).await {
            Ok(table) => {
                self.show_reviews(&table, &posts).await?;
                if let Shown::Later(at) = self.show_board(&table, &posts).await? {
                    return Ok(Shown::Later(at));
                }
                self.close_offers(&table, &posts).await?;
            }
            Err(ClubError::UnknownGame) => {}
            Err(error) => return Err(error),
        }
        self.close_challenge(subject, &posts).await?;
        Ok(Shown::Done)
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

/// Passes on a failure that may pass, and lets a refusal go: there is nothing more to do about it.
pub fn unless_refused(result: rest::Result) -> Result<()> {
    result.err().filter(|failure| !failure.is_final()).map_or(Ok(()), |failure| Err(failure.into()))
}

/// The board that was touched last, in the game's own channel.
pub fn live_board<'a>(table: &Table, posts: &'a [Post]) -> Option<&'a Post> {
    posts.iter().rfind(|post| post.role == Role::Board && post.confirmed && post.channel == table.venue.channel)
}

impl Bot {
    /// Finds out whether an answer that was never confirmed got through.
    async fn look_for(&self, expected: &Post) -> Result<Shown> {
        if self.club.now() < expected.touched_at + ANSWER_HOLD {
            return Ok(Shown::Later(expected.touched_at + ANSWER_HOLD));
        }
        if expected.role == Role::Board {
            self.club.doubt(expected.subject).await?;
        }
        let found = match self.live_token(expected) {
            Some(token) => self.rest.get(Address::Original(token)).await,
            None => Ok(serde_json::Value::Null),
        };
        match found.as_ref().ok().filter(|message| !is_private(message)).and_then(id_of) {
            Some(id) => {
                let shown = if expected.role == Role::Board { Post::UNKNOWN } else { expected.shown };
                self.club.posted(&Post { id, confirmed: true, shown, ..expected.clone() }, expected.id).await?;
            }
            None => {
                unless_refused(found)?;
                self.club.posts().remove(expected).await?;
            }
        }
        Ok(Shown::Later(self.club.now()))
    }

    async fn show_board(&self, table: &Table, posts: &[Post]) -> Result<Shown> {
        let live = live_board(table, posts);
        if live.map_or(self.needs_board(table), |live| live.shown != table.version) {
            match self.write_board(table, live, posts).await? {
                // What was noted asks for another look, which finds the board right and tidies up.
                Ok(true) => return Ok(Shown::Later(self.club.now())),
                Ok(false) => {}
                Err(Failure::RateLimited(wait)) => {
                    return Ok(Shown::Later(self.club.now() + wait.as_millis() as Millis));
                }
                Err(failure) => {
                    tracing::debug!(game = table.id, "Discord did not take a board: {failure}");
                    let trouble = failure.trouble().ok_or(failure)?;
                    self.report_trouble(table, trouble).await?;
                    return Ok(Shown::Done);
                }
            }
        }
        let ghost = Ghost::live(posts, table.game().position_number()).filter(|_| table.is_running());
        let is_spent =
            |post: &&Post| [Role::Board, Role::Ghost].contains(&post.role) && ![live, ghost].contains(&Some(post));
        for old in posts.iter().filter(is_spent) {
            unless_refused(self.reach(old, None).await)?;
            self.club.posts().remove(old).await?;
        }
        Ok(Shown::Done)
    }

    /// Edits the live board, or else posts a new one. True if that changed which posts there are.
    async fn write_board(&self, table: &Table, live: Option<&Post>, posts: &[Post]) -> Result<rest::Result<bool>> {
        let payload = self.painter.finish(views::board(table, self.look_of(table).await?)).await?;
        if let Some(live) = live {
            match self.reach(live, Some(&payload)).await {
                Ok(_) if table.is_hidden() => {
                    self.club.posted(&Post { shown: table.version, ..live.clone() }, live.id).await?;
                    return Ok(Ok(true));
                }
                Ok(_) => return self.club.board_edited(live, table.version).await.map(|()| Ok(false)),
                Err(failure) if !failure.is_final() => return Ok(Err(failure)),
                Err(_) => {}
            }
        }
        if !self.needs_board(table) {
            return Ok(Ok(false));
        }
        // Should the new board not get noted, it is found and removed.
        self.club.doubt(table.id).await?;
        let (message, lender) = match self.post_in(table.venue.channel, posts, payload).await {
            Ok(posted) => posted,
            Err(failure) => return Ok(Err(failure)),
        };
        let board = Post {
            subject: table.id,
            id: id_of(&message).ok_or_else(|| ClubError::internal("a new message has no id"))?,
            role: Role::Board,
            channel: table.venue.channel,
            confirmed: true,
            token: lender.and_then(|lender| lender.token.clone()),
            token_is_original: false,
            touched_at: lender.map_or(self.club.now(), |lender| lender.touched_at),
            shown: table.version,
        };
        // The old board is out of reach, or it would have been edited.
        self.club.posted(&board, live.map_or(board.id, |live| live.id)).await?;
        if let Some(live) = live {
            self.reach(live, None).await.ok();
        }
        Ok(Ok(true))
    }

    fn needs_board(&self, table: &Table) -> bool {
        !table.is_import() && table.ended_at.is_none_or(|ended_at| self.club.now() - ended_at <= AFTERMATH)
    }

    async fn show_reviews(&self, table: &Table, posts: &[Post]) -> Result<()> {
        for post in posts.iter().filter(|post| post.role == Role::Review) {
            let Some(state) = self.club.review(table.id).await? else { continue };
            let message = views::review(table, &state, self.look_of(table).await?);
            match state {
                ReviewState::Done(_) => self.retire(post, message).await?,
                ReviewState::Underway(percent) if percent != post.shown => {
                    unless_refused(self.reach(post, Some(&self.painter.finish(message).await?)).await)?;
                    self.club.posted(&Post { shown: percent, ..post.clone() }, post.id).await?;
                }
                ReviewState::Underway(_) => {}
            }
        }
        Ok(())
    }

    async fn close_offers(&self, table: &Table, posts: &[Post]) -> Result<()> {
        let open = table.game().offer().map(|offer| i64::from(offer.number));
        for post in posts.iter().filter(|post| post.role == Role::Offer && Some(post.shown) != open) {
            self.retire(post, views::closed_offer(table, self.look_of(table).await?.language)).await?;
        }
        Ok(())
    }

    async fn close_challenge(&self, id: GameId, posts: &[Post]) -> Result<()> {
        let Some(post) = posts.iter().find(|post| post.role == Role::Challenge) else { return Ok(()) };
        let challenge = self.club.challenge(id).await?;
        if challenge.state != ChallengeState::Open {
            let look = self.look_in(&challenge.venue, challenge.challenger.id).await?;
            self.retire(post, views::challenge(&challenge, look.language)).await?;
        }
        Ok(())
    }

    /// Gives a message its last text, and forgets it.
    async fn retire(&self, post: &Post, message: Message) -> Result<()> {
        unless_refused(self.reach(post, Some(&self.painter.finish(message).await?)).await)?;
        Ok(self.club.posts().remove(post).await?)
    }

    /// Edits a post, or with no payload deletes it.
    async fn reach(&self, post: &Post, payload: Option<&Payload>) -> rest::Result {
        let send = async |address| match payload {
            Some(payload) => self.rest.edit(address, payload.clone()).await,
            None => self.rest.delete(address).await,
        };
        if let Some(token) = self.live_token(post) {
            let address =
                if post.token_is_original { Address::Original(token) } else { Address::FollowUp(token, post.id) };
            match send(address).await {
                Err(failure) if failure.is_dead_token() => _ = self.club.posts().drop_token(post).await,
                Err(failure) if failure.is_final() && !failure.is(Failure::UNKNOWN_MESSAGE) => {}
                result => return result,
            }
        }
        send(Address::Channel(post.channel, post.id)).await
    }

    /// Posts a new message, and tells which post lent its token for that.
    pub(super) async fn post_in<'a>(
        &self,
        channel: ChannelId,
        posts: &'a [Post],
        payload: Payload,
    ) -> rest::Result<(serde_json::Value, Option<&'a Post>)> {
        let lender = posts.iter().rfind(|post| post.confirmed && post.channel == channel && post.token.is_some());
        if let Some((post, token)) = lender.and_then(|lender| Some((lender, self.live_token(lender)?))) {
            match self.rest.follow_up(token, payload.clone()).await {
                Err(failure) if failure.is_dead_token() => _ = self.club.posts().drop_token(post).await,
                Err(failure) if failure.is_final() => {}
                result => return Ok((result?, lender)),
            }
        }
        Ok((self.rest.post(channel, payload).await?, None))
    }

    fn live_token<'a>(&self, post: &'a Post) -> Option<&'a Token> {
        post.token.as_ref().filter(|_| self.club.now() < post.touched_at + TOKEN_LIFE)
    }
}
