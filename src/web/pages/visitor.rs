//! What every kind of page is written with.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use serde::de::DeserializeOwned;

use crate::club::{Club, ClubError, GameId, Link, LinkPurpose, PlayerId, StoredGame};
use crate::game::Millis;
use crate::screens::{Language, Medium, Reader, Refusal};
use crate::web::Site;
use crate::web::protocol::Response;
use crate::web::route::Route;

pub type Answer<T> = Result<T, Refusal>;

/// For a request that this page never offers.
pub const NOT_HERE: Refusal = Refusal::Said("web-not-here");

/// Whoever has opened a link.
#[derive(Clone)]
pub struct Visitor {
    pub(in crate::web) site: Arc<Site>,
    pub link: Link,
    pub language: Language,
    /// How long the last ping took to come back.
    pub network_delay: Millis,
}

impl Visitor {
    pub fn club(&self) -> &Club {
        &self.site.club
    }

    pub fn me(&self) -> PlayerId {
        self.link.person.id
    }

    pub fn reader(&self) -> Reader {
        Reader { player: self.me(), language: self.language, medium: Medium::Page }
    }

    /// Whether the link reaches a game: one of the person's own in its server or chat, or the one that it was given for.
    pub fn reaches(&self, stored: &StoredGame) -> bool {
        let is_near = |seat| stored.place_of(seat).venue.is_near(&self.link.venue);
        stored.seat_of(self.me()).is_some_and(|seat| is_near(seat) || self.link.purpose == LinkPurpose::Play(stored.id))
    }

    pub async fn own_game(&self, id: GameId) -> Answer<StoredGame> {
        Ok(Some(self.club().game(id).await?).filter(|stored| self.reaches(stored)).ok_or(ClubError::NotYourGame)?)
    }

    /// Those that the link reaches, the most urgent first.
    pub async fn running_games(&self) -> Answer<Vec<StoredGame>> {
        let mut games = self.club().archive().running_games_by_urgency(self.me()).await?;
        games.retain(|stored| self.reaches(stored));
        Ok(games)
    }
}

/// What the socket is to do.
pub enum Next {
    Wait,
    Redraw,
    Open(Route),
    Send(Response),
    SendJson(Utf8Bytes),
}

/// Reads an intent, a target or a route that the page has sent back.
pub fn read<T: DeserializeOwned>(json: &str) -> Answer<T> {
    serde_json::from_str(json).map_err(|_| Refusal::Said("net-bad-request"))
}
