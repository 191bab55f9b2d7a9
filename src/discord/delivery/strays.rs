//! Messages that were posted and never noted, as when the process died in between.

use serde_json::Value;

use super::Bot;
use super::posts::{Content, Post};
use super::routes::ignore_refusal;
use crate::club::{
    ChallengeAct, ClubError, GameAct, GameId, GameIntent, Intent, PlaceId, PlayerId, Result, SeekAct, Venue,
};
use crate::discord::api::payload::{is_private, is_v2};
use crate::discord::api::rest::{self, Address, id_of};
use crate::discord::api::{Button, Organise};

impl Bot {
    /// Whether to look for this answer among its channel's messages, if its token is dead or it followed a private
    /// deferral. A tournament without its post would get a second one, and a challenge or a seek would never be closed.
    pub(super) async fn should_search_channel(&self, expected: &Post) -> Result<bool> {
        let (store, place) = (self.club.store(), expected.place);
        let venue = match expected.content {
            Content::Tournament { .. } => return Ok(true),
            Content::Challenge => store.challenge(place.challenge()).await?.map(|challenge| challenge.venue),
            Content::Seek { .. } => store.seek(place.seek()).await?.map(|seek| seek.venue),
            _ => None,
        };
        let Some(venue) = venue else { return Ok(false) };
        Ok(!self.has_only_tokens_in(venue.kind).await?)
    }

    /// Looks for the answer that was expected of an interaction, and gives it as a confirmed post.
    pub(super) async fn find_answer(&self, expected: &Post, searches_channel: bool) -> rest::Result<Option<Post>> {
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
        if !searches_channel {
            return Ok(None);
        }
        let listed = self.rest.messages(expected.channel).await?;
        let is_answer = |message: &&Value| id_of(&message["interaction_metadata"]) == Some(expected.id);
        // The newest come first, and the answer is older than any other follow-up.
        let answer = listed.as_array().into_iter().flatten().rfind(is_answer).and_then(confirmed);
        Ok(answer.map(|post| Post { token_is_original: false, ..post }))
    }

    /// Deletes the bot's messages that show this place, and are not among its posts. It looks among the channel's
    /// newest messages, if the bot may read them.
    pub async fn delete_strays(&self, place: PlaceId, game: Option<GameId>, venue: &Venue) -> Result<()> {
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
        let found = listed
            .iter()
            .filter(is_ours)
            .filter(|message| has_button(message, &|button| marks_post(button, place, game)))
            .filter_map(id_of);
        for stray in found.filter(|&id| posts.iter().all(|post| post.id != id)) {
            if posts.iter().any(|post| !post.confirmed) {
                return Err(ClubError::internal("an answer is on its way, which may be that message"));
            }
            ignore_refusal(self.rest.delete(Address::Channel(venue.channel, stray)).await)?;
        }
        Ok(())
    }
}

/// Whether a public message with this button can only be a post of this place, which may show this game.
fn marks_post(button: Button, place: PlaceId, game: Option<GameId>) -> bool {
    match button {
        Button::Menu(id) => Some(id) == game,
        Button::Intent(Intent::Game(GameIntent { seen, act: GameAct::Accept, .. })) => Some(seen.game) == game,
        Button::Intent(Intent::Challenge(id, ChallengeAct::Accept)) => id == place.challenge(),
        Button::Intent(Intent::Seek(id, SeekAct::Cancel)) => id == place.seek(),
        Button::Organise(id, Organise::Start) => id == place.tournament(),
        _ => false,
    }
}

fn has_button(component: &Value, is_wanted: &impl Fn(Button) -> bool) -> bool {
    let children = component["components"].as_array();
    component["custom_id"].as_str().and_then(Button::parse).is_some_and(is_wanted)
        || children.is_some_and(|children| children.iter().any(|child| has_button(child, is_wanted)))
}
