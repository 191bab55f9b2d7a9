//! Posting a tournament's news, and keeping its post and its podium current.

use super::Bot;
use super::posts::{Content, Post};
use crate::club::{News, PlaceId, Result, Shown, Tournament};
use crate::discord::api::rest::{self, id_of};
use crate::discord::api::{Failure, Payload, Trouble};
use crate::discord::views::{self, Look, Message};
use crate::game::Millis;
use crate::screens::Language;

/// Changes within this time of an edit share the next one.
const EDIT_INTERVAL: Millis = 1200;

/// More than the post can hold.
const MOST_LINKS: usize = 20;

impl Bot {
    pub(super) async fn show_tournament(&self, tournament: &Tournament, posts: &[Post]) -> Result<Shown> {
        let venue = &tournament.venue;
        let look = self.look_for_everyone(venue).await?;
        let (podiums, posts): (Vec<&Post>, Vec<&Post>) =
            posts.iter().partition(|post| matches!(post.content, Content::Podium { .. }));
        let mut has_podium = false;
        for podium in podiums {
            match self.update_podium(tournament, podium, look).await? {
                Ok(is_there) => has_podium |= is_there,
                Err(failure) => return self.try_later(failure),
            }
        }
        for (number, news) in self.club.store().unposted_news(tournament.id).await? {
            let is_podium = news == News::Finished;
            if !(is_podium && has_podium) {
                match self.post_news(tournament, number, &news, look).await? {
                    Err(failure) if !failure.is_final() => return self.try_later(failure),
                    _ => has_podium |= is_podium,
                }
            }
            self.club.store().drop_news(tournament.id, number).await?;
        }

        let message = self.tournament_message(tournament, look.language).await?;
        let live = posts.last().copied();
        for old in posts.into_iter().filter(|&post| Some(post) != live) {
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

    async fn post_news(
        &self,
        tournament: &Tournament,
        number: i64,
        news: &News,
        look: Look,
    ) -> Result<rest::Result<()>> {
        // News that is newer than what was loaded would show old standings.
        let tournament = self.club.tournament(tournament.id).await?;
        let season = match (news, &tournament.series) {
            (News::SeasonOver, Some(series)) => Some(self.club.season(series, series.season).await?),
            _ => None,
        };
        let message = views::tournament::news(&tournament, news, season.as_ref(), self.club.now(), look);
        let posted = self.post_for_tournament(&tournament, &message, tournament.id.0 + number).await?;
        if let (Ok(post), News::Finished) = (&posted, news) {
            self.posts.posted(&Post { content: Content::Podium { digest: None }, ..post.clone() }, post.id).await?;
        }
        Ok(posted.map(drop))
    }

    /// Edits the final standings if they have changed. False if their message is out of reach, and so forgotten.
    async fn update_podium(&self, tournament: &Tournament, podium: &Post, look: Look) -> Result<rest::Result<bool>> {
        let message = views::tournament::standings_page(tournament, 0, None, look);
        if podium.content == (Content::Podium { digest: Some(message.digest()) }) {
            return Ok(Ok(true));
        }
        match self.edit_for_tournament(tournament, podium, &message).await? {
            Err(failure) if failure.is_final() => self.posts.remove(podium).await.map(|()| Ok(false)),
            result => Ok(result.map(|()| true)),
        }
    }

    pub(super) fn try_later(&self, failure: Failure) -> Result<Shown> {
        match failure {
            Failure::RateLimited(wait) => Ok(Shown::Later(self.club.now() + wait.as_millis() as Millis)),
            failure => Err(failure.into()),
        }
    }

    pub async fn tournament_message(&self, tournament: &Tournament, language: Language) -> Result<Message> {
        let mut running: Vec<_> = tournament.pairings.iter().filter(|pairing| pairing.is_running()).collect();
        running.sort_by_key(|pairing| pairing.board);
        let mut games = Vec::new();
        for id in running.iter().filter_map(|pairing| pairing.game).take(MOST_LINKS) {
            let stored = self.club.game(id).await?;
            games.push(self.linked(&stored, stored.first_place()).await?);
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
        if let Some(live) = live {
            match self.edit_for_tournament(tournament, live, message).await? {
                Err(failure)
                    if failure.is(Failure::UNKNOWN_MESSAGE) || failure.trouble() == Some(Trouble::ThreadClosed) => {}
                result => return Ok(result),
            }
        }
        let nonce = !(tournament.id.0 ^ live.map_or(0, |live| live.id)) & i64::MAX;
        match self.post_for_tournament(tournament, message, nonce).await? {
            Ok(new) => self.posts.posted(&new, live.map_or(new.id, |live| live.id)).await.map(Ok),
            Err(failure) => Ok(Err(failure)),
        }
    }

    /// Edits one of a tournament's messages, and notes what it now shows.
    async fn edit_for_tournament(
        &self,
        tournament: &Tournament,
        post: &Post,
        message: &Message,
    ) -> Result<rest::Result<()>> {
        let venue = &tournament.venue;
        let edit = |payload| async move { self.edit_or_delete(venue.kind, post, Some(&payload)).await };
        match self.send_with_fallback(message, venue, edit).await? {
            Ok(_) => self.posts.edited(post, message.digest()).await.map(Ok),
            Err(failure) => Ok(Err(failure)),
        }
    }

    /// Posts in a tournament's channel, and gives the record to keep if the message is its post.
    async fn post_for_tournament(
        &self,
        tournament: &Tournament,
        message: &Message,
        nonce: i64,
    ) -> Result<rest::Result<Post>> {
        let venue = &tournament.venue;
        let post = |payload: Payload| self.rest.post(venue.channel, payload.with_nonce(nonce));
        Ok(self.send_with_fallback(message, venue, post).await?.map(|posted| Post {
            place: PlaceId::of_tournament(tournament.id),
            id: id_of(&posted).unwrap_or_default(),
            // By its nonce, Discord may have given an earlier try's message.
            content: Content::Tournament { digest: None },
            channel: venue.channel,
            confirmed: true,
            token: None,
            token_is_original: false,
            is_v2: false,
            touched_at: self.club.now(),
        }))
    }
}
