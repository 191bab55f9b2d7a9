//! A player's visit: the page that they are on, and their games, which it follows.

use tokio::sync::watch;

use super::pages::{Answer, Next, Page, Visitor, read};
use super::protocol::{Entry, Hello, Place, Request, Response, pieces, to_json};
use super::route::Route;
use crate::club::{GameId, LinkPurpose, OwnGamesVersion};
use crate::game::{Millis, TimeControl};
use crate::screens::{Refusal, Text, history, t};

/// One of the player's running games in this server or chat.
struct RunningGame {
    id: GameId,
    started_at: Millis,
    /// Whether someone is waiting at its board.
    is_urgent: bool,
    /// Whether it is the player's turn, with no clock to say how soon the opponent expects a move.
    awaits_move: bool,
    opponent: String,
}

pub struct PlayerVisit {
    page: Page,
    /// A game that has started after this is new, and opens by itself.
    known_until: Millis,
    /// The oldest first.
    running: Vec<RunningGame>,
    changes: watch::Receiver<OwnGamesVersion>,
    /// What `OwnGamesVersion::which` was when `running` was read. None if that must be read again.
    read_at: Option<i64>,
    /// Why the page that was asked for did not open, until that has been said.
    refusal: Option<Text>,
}

impl PlayerVisit {
    pub async fn begin(hello: &Hello, visitor: &Visitor) -> Answer<Self> {
        let changes = visitor.club().own_games_watchers.watch(visitor.me());
        let known_until = hello.known_until.unwrap_or(visitor.link.issued_at);
        let mut visit =
            Self { page: Page::Home, known_until, running: Vec::new(), changes, read_at: None, refusal: None };
        visit.read_games(visitor).await?;
        if visit.new_game().is_some() && hello.route.is_none() && !visit.link_is_for_running_game(visitor) {
            return Ok(visit);
        }
        let in_hand =
            visit.running.iter().find(|game| game.is_urgent).filter(|_| visitor.link.purpose == LinkPurpose::Home);
        let first = in_hand.map_or(Route::first_of(visitor.link.purpose), |game| Route::Game(game.id));
        let mut route = hello.route.as_deref().and_then(|route| read(route).ok()).unwrap_or(first);
        visit.page = loop {
            match Page::open(route.clone(), visitor).await {
                Ok(page) => break page,
                Err(refusal) if refusal.is_failure() => return Err(refusal),
                Err(refusal) if route.instead() == Route::Home => {
                    visit.refusal = Some(refusal.explain(visitor.reader()))
                }
                Err(_) => {}
            }
            route = route.instead();
        };
        Ok(visit)
    }

    fn link_is_for_running_game(&self, visitor: &Visitor) -> bool {
        self.running.iter().any(|game| visitor.link.purpose == LinkPurpose::Play(game.id))
    }

    /// Waits until there is something new to show. It may be cancelled.
    pub async fn changed(&mut self) {
        loop {
            tokio::select! {
                () = self.page.changed() => return,
                Ok(()) = self.changes.changed() => {
                    // Whose turn it is in each game matters only to someone who is not playing one now.
                    self.read_at.take_if(|which| *which != self.changes.borrow().which || self.page.running_game().is_none());
                    if self.read_at.is_none() {
                        return;
                    }
                }
            }
        }
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Response> {
        if self.read_at.is_none() {
            self.read_games(visitor).await?;
        }
        let mut screen = self.page.screen(visitor).await?;
        if self.page.running_game().is_none() {
            // It may have ended too lately for the list to know.
            self.running.retain(|game| self.page.route() != Route::Game(game.id));
        }
        let opened = self.new_game().filter(|_| self.page.running_game().is_none());
        if let Some(game) = opened {
            self.page = Page::open(Route::Game(game), visitor).await?;
            screen = self.page.screen(visitor).await?;
        }
        let route = self.page.route();
        if let Some(shown) = self.running.iter().find(|game| route == Route::Game(game.id)) {
            self.known_until = self.known_until.max(shown.started_at);
        }
        let is_free = self.page.running_game().is_none();
        let calls =
            |game: &&RunningGame| game.is_urgent || game.awaits_move && is_free || game.started_at > self.known_until;
        let elsewhere = self.running.iter().filter(|game| route != Route::Game(game.id) && route != Route::Home);
        let entry = |game: &RunningGame| {
            Entry::new(t!(visitor.language, "web-game-waits", opponent = &game.opponent), None, &Route::Game(game.id))
        };
        screen.waiting_games = elsewhere.filter(calls).map(entry).collect();
        screen.notice = screen.notice.take().or(self.refusal.take().as_ref().map(pieces));
        let (known_until, is_new_game) = (Some(self.known_until), opened.is_some());
        screen.place = Place { route: to_json(&route), subject: route.subject(), known_until, is_new_game };
        Ok(Response::Screen(screen.into()))
    }

    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        let next = match request {
            Request::Open { route } => {
                // They have been told of these games, and choose to go elsewhere.
                self.known_until = self.running.iter().map(|game| game.started_at).fold(self.known_until, Millis::max);
                Next::Open(read(&route)?)
            }
            request => self.page.handle(request, visitor).await?,
        };
        let Next::Open(route) = next else { return Ok(next) };
        self.page = Page::open(route, visitor).await?;
        // A game that has just begun may not be among them yet.
        self.read_at = None;
        Ok(Next::Redraw)
    }

    fn new_game(&self) -> Option<GameId> {
        let is_new =
            |game: &&RunningGame| game.started_at > self.known_until && self.page.route() != Route::Game(game.id);
        self.running.iter().find(is_new).map(|game| game.id)
    }

    async fn read_games(&mut self, visitor: &Visitor) -> Result<(), Refusal> {
        let which = self.changes.borrow().which;
        let games = visitor.running_games().await?;
        let summary = games.iter().filter_map(|stored| {
            Some(RunningGame {
                id: stored.id,
                started_at: stored.started_at,
                is_urgent: !stored.game().time_control().is_slow()
                    || stored.was_paired() && !stored.game().is_under_way(),
                awaits_move: stored.game().time_control() == TimeControl::Unlimited
                    && stored.awaits(visitor.me())
                    && !stored.is_against_bot(),
                opponent: history::opponent(stored, stored.seat_of(visitor.me())?, visitor.language),
            })
        });
        self.running = summary.collect();
        self.running.sort_by_key(|game| game.started_at);
        self.read_at = Some(which);
        Ok(())
    }
}
