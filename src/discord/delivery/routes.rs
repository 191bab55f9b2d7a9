//! The two ways to reach a message when no interaction is there to answer.
//!
//! A token is tried first, since it needs no permission and has no shared rate limit; then the channel.

use serde_json::Value;

use super::Bot;
use super::posts::{Content, Post};
use crate::club::{BoardPlace, ChannelId, Result, VenueKind};
use crate::discord::api::payload::is_private;
use crate::discord::api::rest::{self, Address, id_of};
use crate::discord::api::{Failure, Payload};
use crate::game::Millis;
use crate::store::discord::posts::Token;

/// A token lasts 15 minutes. The margin is for a slow request.
pub(super) const TOKEN_LIFE: Millis = 14 * 60_000 + 30_000;

/// Returns temporary errors, so that the job is retried. Ignores refusals.
pub fn ignore_refusal<T>(result: rest::Result<T>) -> Result<()> {
    result.err().filter(|failure| !failure.is_final()).map_or(Ok(()), |failure| Err(failure.into()))
}

/// Whether what was refused by token is worth sending by the channel. A body that Discord names as the
/// fault would be refused there too.
fn may_pass_by_channel(failure: &Failure) -> bool {
    let codes = [Failure::INVALID_BODY, Failure::BLOCKED_BY_AUTOMOD, Failure::UPLOADS_RESTRICTED];
    failure.is_final() && !codes.iter().any(|&code| failure.is(code))
}

impl Bot {
    /// Deletes a message, and forgets it.
    pub(super) async fn remove(&self, kind: VenueKind, post: &Post) -> Result<()> {
        ignore_refusal(self.edit_or_delete(kind, post, None).await)?;
        self.posts.remove(post).await
    }

    /// Deletes and forgets a message whose place has been erased.
    pub(super) async fn remove_orphan(&self, post: &Post) -> Result<()> {
        let kind = if post.channel == ChannelId::OUT_OF_REACH { VenueKind::Chat(None) } else { VenueKind::Direct };
        self.remove(kind, post).await
    }

    /// Edits a post, or with no payload deletes it.
    pub(super) async fn edit_or_delete(&self, kind: VenueKind, post: &Post, payload: Option<&Payload>) -> rest::Result {
        let send = async |address| match payload {
            Some(payload) => self.rest.edit(address, payload.clone()).await,
            None => self.rest.delete(address).await,
        };
        if let Some(token) = self.live_token(post) {
            let address =
                if post.token_is_original { Address::Original(token) } else { Address::FollowUp(token, post.id) };
            match send(address).await {
                Err(failure) if failure.is_dead_token() => self.posts.drop_token(post).await,
                Err(failure) if may_pass_by_channel(&failure) && !failure.is(Failure::UNKNOWN_MESSAGE) => {}
                result => return result,
            }
        }
        self.check_channel_routes(kind).await?;
        send(Address::Channel(post.channel, post.id)).await
    }

    /// Posts a new message, and returns the post whose token was used.
    pub(super) async fn post_in<'a>(
        &self,
        kind: VenueKind,
        channel: ChannelId,
        posts: &'a [Post],
        payload: Payload,
    ) -> rest::Result<(Value, Option<&'a Post>)> {
        if let Some(post) = posts.iter().rfind(|post| post.confirmed && post.channel == channel && post.token.is_some())
            && let Some(token) = self.live_token(post)
        {
            match self.rest.follow_up(token, payload.clone().without_nonce()).await {
                Err(failure) if failure.is_dead_token() => self.posts.drop_token(post).await,
                Err(failure) if may_pass_by_channel(&failure) => {}
                result => return Ok((result?, Some(post))),
            }
        }
        // Only a token can post in private.
        if is_private(&payload.json) {
            return Err(Failure::NoLiveToken);
        }
        self.check_channel_routes(kind).await?;
        Ok((self.rest.post(channel, payload).await?, None))
    }

    /// Posts a new message in a place, and gives the record of it.
    pub(super) async fn post_new(
        &self,
        place: &BoardPlace,
        content: Content,
        posts: &[Post],
        payload: Payload,
    ) -> rest::Result<Post> {
        let is_v2 = payload.is_v2();
        let (message, token_post) = self.post_in(place.venue.kind, place.venue.channel, posts, payload).await?;
        Ok(Post {
            place: place.id,
            id: id_of(&message).ok_or_else(|| Failure::Temporary("a new message has no id".into()))?,
            content,
            channel: place.venue.channel,
            confirmed: true,
            token: token_post.and_then(|token_post| token_post.token.clone()),
            token_is_original: false,
            is_v2,
            touched_at: token_post.map_or(self.club.now(), |token_post| token_post.touched_at),
        })
    }

    pub(super) fn live_token<'a>(&self, post: &'a Post) -> Option<&'a Token> {
        post.token.as_ref().filter(|_| self.club.now() < post.touched_at + TOKEN_LIFE)
    }
}
