//! Messages that were posted and never noted, as when the process died in between.

use serde_json::Value;

use super::Bot;
use super::posts::{Content, Post};
use super::routes::ignore_refusal;
use crate::club::{BoardPlace, ClubError, GameId, PlayerId, Result, StoredGame};
use crate::discord::api::Button;
use crate::discord::api::rest::{self, Address, id_of};

impl Bot {
    /// Looks for the answer that was expected of an interaction. Null or a refusal if it is not to be found.
    pub(super) async fn find_answer(&self, expected: &Post) -> rest::Result {
        let by_token = match self.live_token(expected) {
            Some(token) => self.rest.get(Address::Original(token)).await,
            None => Ok(Value::Null),
        };
        // A tournament without a post gets a new one, so its first must also be found once the token is dead.
        let is_lost = by_token.as_ref().map_or_else(|failure| failure.is_final(), Value::is_null);
        if !is_lost || !matches!(expected.content, Content::Tournament { .. }) {
            return by_token;
        }
        let listed = self.rest.messages(expected.channel).await?;
        let is_answer = |message: &&Value| id_of(&message["interaction_metadata"]) == Some(expected.id);
        // The newest come first, and the answer is older than any follow-up.
        Ok(listed.as_array().into_iter().flatten().rfind(is_answer).cloned().unwrap_or_default())
    }

    /// Looks among the channel's newest messages, if the bot may read them.
    pub async fn delete_stray_boards(&self, stored: &StoredGame, place: &BoardPlace) -> Result<()> {
        if self.has_only_tokens_in(place.venue.kind).await? {
            return Ok(());
        }
        let channel = place.venue.channel;
        let listed = match self.rest.messages(channel).await {
            Ok(Value::Array(messages)) => messages,
            other => return ignore_refusal(other),
        };
        let _one_write = self.locks.lock(place.id).await;
        let posts = self.posts.of(place.id).await?;
        let is_ours = |message: &&Value| id_of(&message["author"]).map(PlayerId) == self.rest.own_id.get().copied();
        let boards = listed.iter().filter(is_ours).filter(|message| has_menu(message, stored.id)).filter_map(id_of);
        for stray in boards.filter(|&id| posts.iter().all(|post| post.id != id)) {
            if posts.iter().any(|post| !post.confirmed) {
                return Err(ClubError::internal("an answer is on its way, which may be that board"));
            }
            ignore_refusal(self.rest.delete(Address::Channel(channel, stray)).await)?;
        }
        Ok(())
    }
}

/// Only a board has its game's menu button.
fn has_menu(component: &Value, game: GameId) -> bool {
    component["custom_id"].as_str().and_then(Button::parse) == Some(Button::Menu(game))
        || component["components"].as_array().is_some_and(|children| children.iter().any(|child| has_menu(child, game)))
}
