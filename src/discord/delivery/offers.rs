//! The messages that ask for a draw or a take-back.

use super::Bot;
use super::posts::{Content, Post};
use crate::club::{BoardPlace, Result, StoredGame};
use crate::discord::api::Payload;
use crate::discord::views;

impl Bot {
    /// Closes the messages of offers that have ended, and brings an open one that was made in another place or on a page.
    pub(super) async fn show_offers(&self, stored: &StoredGame, place: &BoardPlace, posts: &[Post]) -> Result<()> {
        let open = stored.game().offer();
        let is_open = |number| open.is_some_and(|offer| offer.number == number);
        for post in posts.iter().filter(|post| matches!(post.content, Content::Offer { number } if !is_open(number))) {
            let language = self.look_of(stored, place).await?.language;
            self.write_final_text(post, &place.venue, views::closed_offer(stored, language)).await?;
        }
        let Some(offer) = open.filter(|offer| place.seats[!offer.by]) else { return Ok(()) };
        let content = Content::Offer { number: offer.number };
        if posts.iter().any(|post| post.content == content) {
            return Ok(());
        }
        let message = views::offer(stored, place, offer, self.look_of(stored, place).await?.language);
        let message = message.ping(stored.players[!offer.by].person().map(|person| person.id));
        let nonce = !(place.id.0 ^ i64::from(offer.number)) & i64::MAX;
        let post = |payload: Payload| self.post_new(place, content, posts, payload.with_nonce(nonce));
        match self.send_with_fallback(&message, &place.venue, post).await? {
            Ok(new) => self.posts.posted(&new, new.id).await,
            // The board tells of the offer too, and its menu answers it.
            Err(failure) if failure.is_final() => Ok(()),
            Err(failure) => Err(failure.into()),
        }
    }
}
