//! Posting a tournament's news, and keeping its post current.

use super::Bot;
use super::posts::{Content, Post};
use crate::club::{PlaceId, Result, Shown, Tournament};
use crate::discord::api::payload::Payload;
use crate::discord::api::rest::{self, Failure, id_of};
use crate::discord::api::trouble::Trouble;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::game::Millis;
use crate::text::Language;

/// Changes within this time of an edit share the next one.
const EDIT_INTERVAL: Millis = 1200;

/// More than the post can hold.
const MOST_LINKS: usize = 20;

impl Bot {
    pub(super) async fn show_tournament(&self, tournament: &Tournament, posts: &[Post]) -> Result<Shown> {
        let venue = &tournament.venue;
        let look = self.look_for_everyone(venue).await?;
        for (number, news) in self.club.store().unposted_news(tournament.id).await? {
            // News that is newer than what was loaded would show old standings.
            let Some(tournament) = self.club.store().tournament(tournament.id).await? else { break };
            let message = views::tournament::news(&tournament, &news, look);
            let post = |payload: Payload| self.rest.post(venue.channel, payload.with_nonce(tournament.id.0 + number));
            match self.send_with_fallback(&message, venue, post).await? {
                Err(failure) if !failure.is_final() => return self.try_later(failure),
                _ => self.club.store().drop_news(tournament.id, number).await?,
            }
        }

        let message = self.tournament_message(tournament, look.language).await?;
        let live = posts.last();
        for old in posts.iter().filter(|&post| Some(post) != live) {
            self.remove(venue.kind, old).await?;
        }
        if live
            .map_or(tournament.is_over(), |live| live.content == Content::Tournament { digest: Some(message.digest()) })
        {
            return Ok(Shown::Done);
        }
        match self.write_tournament_post(tournament, live, &message).await? {
            Ok(()) => Ok(Shown::Later(self.club.now() + EDIT_INTERVAL)),
            Err(failure) if failure.is_final() => {
                tracing::info!("Discord did not take a tournament's post: {failure}");
                Ok(Shown::Done)
            }
            Err(failure) => self.try_later(failure),
        }
    }

    fn try_later(&self, failure: Failure) -> Result<Shown> {
        match failure {
            Failure::RateLimited(wait) => Ok(Shown::Later(self.club.now() + wait.as_millis() as Millis)),
            failure => Err(failure.into()),
        }
    }

    async fn tournament_message(&self, tournament: &Tournament, language: Language) -> Result<Message> {
        let mut running: Vec<_> = tournament.pairings.iter().filter(|pairing| pairing.is_running()).collect();
        running.sort_by_key(|pairing| pairing.board);
        let mut games = Vec::new();
        for id in running.iter().filter_map(|pairing| pairing.game).take(MOST_LINKS) {
            let table = self.club.table(id).await?;
            games.push(self.linked(&table, table.first_place()).await?);
        }
        Ok(views::tournament::post(tournament, &games, language))
    }

    /// Edits the post, or makes a new one if it is gone.
    async fn write_tournament_post(
        &self,
        tournament: &Tournament,
        live: Option<&Post>,
        message: &Message,
    ) -> Result<rest::Result<()>> {
        let venue = &tournament.venue;
        if let Some(live) = live {
            let edit = |payload| async move { self.edit_or_delete(venue.kind, live, Some(&payload)).await };
            match self.send_with_fallback(message, venue, edit).await? {
                Ok(_) => return self.posts.edited(live, message.digest()).await.map(Ok),
                Err(failure)
                    if failure.is(Failure::UNKNOWN_MESSAGE) || failure.trouble() == Some(Trouble::ThreadClosed) => {}
                Err(failure) => return Ok(Err(failure)),
            }
        }
        let nonce = !(tournament.id.0 ^ live.map_or(0, |live| live.id)) & i64::MAX;
        let post = |payload: Payload| self.rest.post(venue.channel, payload.with_nonce(nonce));
        let id = match self.send_with_fallback(message, venue, post).await? {
            Ok(posted) => id_of(&posted).unwrap_or_default(),
            Err(failure) => return Ok(Err(failure)),
        };
        let new = Post {
            place: PlaceId::of_tournament(tournament.id),
            id,
            // By its nonce, Discord may have given an earlier try's message.
            content: Content::Tournament { digest: None },
            channel: venue.channel,
            confirmed: true,
            token: None,
            token_is_original: false,
            is_v2: false,
            touched_at: self.club.now(),
        };
        self.posts.posted(&new, live.map_or(id, |live| live.id)).await.map(Ok)
    }
}
