//! A spectator's visit. All who watch the same thing in the same language are sent the same text, which is built once.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes};
use tokio::time::sleep;

use super::Site;
use super::feeds::{Publisher, Subscription};
use super::pages::{Answer, NOT_HERE, Visitor, tournament};
use super::protocol::{Board, Hello, Kind, Place, Response, Screen, to_json};
use super::route::Route;
use super::stream::Stream;
use crate::club::{Club, ClubError, GameId, LinkPurpose, Result, Rivalry, TournamentId};
use crate::screens::names::NO_SEATS;
use crate::screens::{Language, game, t};

/// The players get each move this much earlier.
const PLAYERS_FIRST: Duration = Duration::from_millis(30);

/// Between two readings of a game. Faster moves are shown together.
const PAUSE: Duration = Duration::from_millis(300);

/// Between two readings of a tournament, and after a reading that failed.
const LONG_PAUSE: Duration = Duration::from_secs(1);

/// No further down a chain of rematches than this does a link lead.
const MOST_REMATCHES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Watched {
    Game(GameId),
    Tournament(TournamentId),
}

#[derive(Clone)]
pub struct Shown {
    json: Utf8Bytes,
    rematch: Option<GameId>,
}

pub struct SpectatorVisit {
    feed: Subscription<Shown>,
    /// False for someone who has come to see a game whose rematches are all over too.
    follows: bool,
}

impl SpectatorVisit {
    pub async fn begin(hello: &Hello, visitor: &Visitor) -> Answer<Self> {
        let (watched, follows) = match visitor.link.purpose {
            LinkPurpose::Watch(first) => {
                let last = last_rematch(visitor.club(), first).await?;
                let was_following = hello.route.as_ref().is_some_and(|route| *route != to_json(&Route::Game(first)));
                let follows = last == first || was_following || visitor.club().game(last).await?.is_running();
                (Watched::Game(if follows { last } else { first }), follows)
            }
            LinkPurpose::Tournament(id) => (Watched::Tournament(id), false),
            _ => return Err(NOT_HERE),
        };
        Ok(Self { feed: subscribe(watched, visitor), follows })
    }

    /// Waits for a screen that the feed could not write to the stream by itself. It may be cancelled.
    pub async fn next_screen(&mut self, visitor: &Visitor, stream: &Stream) -> Answer<Utf8Bytes> {
        loop {
            let stream = stream.clone();
            let write =
                move |shown: &Shown| shown.rematch.is_none() && stream.try_write(Message::Text(shown.json.clone()));
            let shown = self.feed.next_after_shortcut(write).await.ok_or(ClubError::UnknownGame)?;
            match shown.rematch.filter(|_| self.follows) {
                Some(rematch) => self.feed = subscribe(Watched::Game(rematch), visitor),
                None => return Ok(shown.json),
            }
        }
    }
}

async fn last_rematch(club: &Club, mut game: GameId) -> Result<GameId> {
    for _ in 0..MOST_REMATCHES {
        let Some(next) = club.archive().rematch_of(game).await? else { break };
        game = next;
    }
    Ok(game)
}

fn subscribe(watched: Watched, visitor: &Visitor) -> Subscription<Shown> {
    let (site, language) = (visitor.site.clone(), visitor.language);
    visitor.site.spectators.subscribe((watched, language), |publisher| async move {
        // After a failure it starts over. After a refusal, what was watched is gone.
        loop {
            let Err(error) = match watched {
                Watched::Game(id) => Box::pin(show_game(&site, id, language, &publisher)).await,
                Watched::Tournament(id) => Box::pin(show_tournament(&site, id, language, &publisher)).await,
            };
            if !error.is_failure() {
                return;
            }
            sleep(LONG_PAUSE).await;
        }
    })
}

type Endless = Result<std::convert::Infallible>;

async fn show_game(site: &Arc<Site>, id: GameId, language: Language, publisher: &Publisher<Shown>) -> Endless {
    let club = &site.club;
    let (mut changes, mut presence) = (club.game_watchers.watch(id), club.presence_watchers.watch(id));
    let mut rivalry: Option<Rivalry> = None;
    loop {
        changes.mark_unchanged();
        let on_pages = *presence.borrow_and_update();
        let stored = club.game(id).await?;
        let state = club.game_state(&stored).await?;
        let known = match rivalry.filter(|_| stored.is_running()) {
            Some(known) => known,
            None => *rivalry.insert(club.rivalry(&stored).await?),
        };
        let board = Board::of_game(&state, None, club.now(), language).with_rivalry(&stored, known, on_pages);
        let screen = Screen {
            board: Some(board),
            ..Screen::new(Kind::Game, &game::screen(&state, NO_SEATS, language), |_| false)
        };
        publisher.publish(shown(screen, &Route::Game(id), state.rematch, language)).await;
        sleep(PAUSE).await;
        tokio::select! {
            _ = changes.changed() => {}
            _ = presence.changed() => {}
        }
        sleep(PLAYERS_FIRST).await;
    }
}

async fn show_tournament(
    site: &Arc<Site>,
    id: TournamentId,
    language: Language,
    publisher: &Publisher<Shown>,
) -> Endless {
    let mut shown_versions = Vec::new();
    loop {
        let event = site.club.tournament(id).await?;
        let games = tournament::top_boards(&site.club, &event).await?;
        let versions = Vec::from_iter(games.iter().map(|(_, stored)| stored.version).chain([event.version]));
        if versions != shown_versions {
            shown_versions = versions;
            let screen = tournament::for_spectators(&event, &games, site.club.now(), language);
            publisher.publish(shown(screen, &Route::Tournament(id), None, language)).await;
        }
        sleep(LONG_PAUSE).await;
    }
}

fn shown(screen: Screen, route: &Route, rematch: Option<GameId>, language: Language) -> Shown {
    // One subject, since a spectator has nothing to go back to.
    let place = Place { route: to_json(route), ..Place::default() };
    let screen = Screen { place, watching: Some(t!(language, "web-watching")), ..screen };
    Shown { json: to_json(&Response::Screen(screen.into())).into(), rematch }
}
