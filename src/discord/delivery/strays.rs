//! Messages that were posted and never noted, as when the process died in between.

use serde_json::Value;

use super::Bot;
use super::posts::{Content, Post};
use super::routes::ignore_refusal;
use crate::club::{BoardPlace, ClubError, PlaceId, PlayerId, Result, StoredGame, Tournament, Venue};
use crate::discord::api::payload::{is_private, is_v2};
use crate::discord::api::rest::{self, Address, id_of};
use crate::discord::api::{Button, Organise};

impl Bot {
    /// Looks for the answer that was expected of an interaction, and gives it as a confirmed post.
    pub(super) async fn find_answer(&self, expected: &Post) -> rest::Result<Option<Post>> {
        let confirmed = |message: &Value| {
            let content = if expected.content.is_board() { Content::UNKNOWN_BOARD } else { expected.content };
            Some(Post { id: id_of(message)?, confirmed: true, content, is_v2: is_v2(message), ..expected.clone() })
        };
        if let Some(token) = self.live_token(expected) {
            let may_be_private = matches!(expected.content, Content::Review { .. });
            match self.rest.get(Address::Original(token)).await {
                Ok(original) if may_be_private || !is_private(&original) => return Ok(confirmed(&original)),
                Err(failure) if !failure.is_final() => return Err(failure),
                _ => {}
            }
        }
        // A tournament without a post gets a new one. So its first must also be found once the token is dead, and when
        // it is the follow-up to a private deferral.
        if !matches!(expected.content, Content::Tournament { .. }) {
            return Ok(None);
        }
        let listed = self.rest.messages(expected.channel).await?;
        let is_answer = |message: &&Value| id_of(&message["interaction_metadata"]) == Some(expected.id);
        // The newest come first, and the answer is older than any other follow-up.
        let answer = listed.as_array().into_iter().flatten().rfind(is_answer).and_then(confirmed);
        Ok(answer.map(|post| Post { token_is_original: false, ..post }))
    }

    /// Only a board has its game's menu button.
    pub async fn delete_stray_boards(&self, stored: &StoredGame, place: &BoardPlace) -> Result<()> {
        self.delete_strays(place.id, &place.venue, &Button::Menu(stored.id)).await
    }

    /// A stray is a copy of the first post, which is the only public message with the Start button.
    pub async fn delete_stray_tournament_posts(&self, tournament: &Tournament) -> Result<()> {
        let start = Button::Organise(tournament.id, Organise::Start);
        self.delete_strays(PlaceId::of_tournament(tournament.id), &tournament.venue, &start).await
    }

    /// Deletes the bot's messages that have this button and are not among the place's posts. It looks among the
    /// channel's newest messages, if the bot may read them.
    async fn delete_strays(&self, place: PlaceId, venue: &Venue, button: &Button) -> Result<()> {
        if self.has_only_tokens_in(venue.kind).await? {
            return Ok(());
        }
        let listed = match self.rest.messages(venue.channel).await {
            Ok(Value::Array(messages)) => messages,
            other => return ignore_refusal(other),
        };
        let _one_write = self.locks.lock(place).await;
        let posts = self.posts.of(place).await?;
        let is_ours = |message: &&Value| id_of(&message["author"]).map(PlayerId) == self.rest.own_id.get().copied();
        let found = listed.iter().filter(is_ours).filter(|message| has_button(message, button)).filter_map(id_of);
        for stray in found.filter(|&id| posts.iter().all(|post| post.id != id)) {
            if posts.iter().any(|post| !post.confirmed) {
                return Err(ClubError::internal("an answer is on its way, which may be that message"));
            }
            ignore_refusal(self.rest.delete(Address::Channel(venue.channel, stray)).await)?;
        }
        Ok(())
    }
}

fn has_button(component: &Value, button: &Button) -> bool {
    let children = component["components"].as_array();
    component["custom_id"].as_str().and_then(Button::parse).as_ref() == Some(button)
        || children.is_some_and(|children| children.iter().any(|child| has_button(child, button)))
}
