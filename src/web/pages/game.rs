//! A game's page, for one of its players.

use tokio::sync::watch;

use super::tournament::TournamentPage;
use super::visitor::{Answer, NOT_HERE, Next, Visitor};
use crate::club::{
    Asker, ClubError, EarlierLinks, GameAct, GameId, GameIntent, GameState, GameVersion, Hint, Intent, Link,
    LinkPurpose, NextGame, Person, Presence, Rematch, Rivalry, Seeker, SeenGame, Sought, StoredGame, Venue,
    after_staying, premove_stands,
};
use crate::game::{Point, Seat};
use crate::screens::names::NO_SEATS;
use crate::screens::{self, Line, LineKind, Refusal, game, game_choices, hint, t};
use crate::web::protocol::{Board, Button, Kind, Request, Response, Screen, pieces};
use crate::web::route::Route;

pub struct GamePage {
    pub id: GameId,
    /// As it was last shown.
    pub is_running: bool,
    changes: watch::Receiver<GameVersion>,
    on_pages: watch::Receiver<[bool; 2]>,
    rivalry: Rivalry,
    tournament: Option<TournamentPage>,
    /// With the number of the position that it is for.
    hint: Option<(u32, Hint)>,
    /// Whether the visitor was waiting for a rematch when it was last shown.
    has_asked_for_rematch: bool,
    _presence: Presence,
}

impl GamePage {
    pub async fn open(id: GameId, visitor: &Visitor) -> Answer<Self> {
        let (club, stored) = (visitor.club(), visitor.own_game(id).await?);
        let tournament = match stored.tournament() {
            Some(tournament) => Some(TournamentPage::open(tournament, visitor).await?),
            None => None,
        };
        Ok(Self {
            id,
            is_running: stored.is_running(),
            _presence: club.connect_to_game(id, visitor.me()).await?,
            changes: club.game_watchers.watch(id),
            on_pages: club.presence_watchers.watch(id),
            rivalry: club.rivalry(&stored).await?,
            tournament,
            hint: None,
            has_asked_for_rematch: false,
        })
    }

    pub async fn changed(&mut self) {
        let Self { changes, on_pages, tournament, .. } = self;
        tokio::select! {
            Ok(()) = changes.changed() => {}
            Ok(()) = on_pages.changed() => {}
            Some(()) = async { tournament.as_mut()?.changed().await; Some(()) } => {}
            else => std::future::pending().await,
        }
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Screen> {
        let (club, language) = (visitor.club(), visitor.language);
        self.changes.mark_unchanged();
        let on_pages = *self.on_pages.borrow_and_update();
        let stored = club.game(self.id).await?;
        let seat = stored.seat_of(visitor.me()).ok_or(ClubError::NotYourGame)?;
        if std::mem::replace(&mut self.is_running, stored.is_running()) != stored.is_running() {
            self.rivalry = club.rivalry(&stored).await?;
        }
        let state = club.game_state(&stored).await?;
        self.hint.take_if(|(position, _)| *position != stored.game().position_number() || !stored.is_running());
        let may_play_again = !stored.is_running() && club.may_play_again(visitor.me(), &stored).await?;
        let mut screen = Screen::new(Kind::Game, &self.words(&state, seat, visitor), |intent| match intent {
            Intent::Rematch(_) | Intent::NextGame(..) => may_play_again,
            Intent::SeekAgain(_) => false,
            _ => true,
        });
        screen.buttons.push(Button::quiet(t!(language, "button-spectators"), Request::Share));
        let mut board =
            Board::of_game(&state, Some(seat), club.now(), language).with_rivalry(&stored, self.rivalry, on_pages);
        if let Some((_, Hint::Move(advice))) = &self.hint {
            board.ring = Some(advice.point.to_string());
        }
        let had_asked = std::mem::replace(&mut self.has_asked_for_rematch, state.rematch_asker == Some(visitor.me()));
        let is_declined = had_asked && state.rematch_asker.is_none() && state.rematch.is_none();
        Ok(Screen {
            board: Some(board),
            tournament: self.tournament.as_mut().map(|page| page.beside_a_game(visitor)),
            notice: is_declined.then(|| pieces(&t!(language, "web-no-rematch").into())),
            ..screen
        })
    }

    /// The game's screen, with this seat's choices and its hint.
    fn words(&self, state: &GameState, seat: Seat, visitor: &Visitor) -> screens::Screen {
        let (stored, language) = (state.stored, visitor.language);
        let mut screen = game::screen(state, NO_SEATS, language);
        if !stored.is_running() {
            screen.choices = game_choices::afterwards(state, Some(visitor.me()), language);
            return screen;
        }
        if stored.game().to_move() == Some(seat) {
            screen.choices.push(game_choices::in_opening(stored, language));
            let tip = after_staying(stored.game()).map(|_| t!(language, "web-tap-to-stay").into());
            screen.lines.extend(tip.map(|text| Line { text, kind: LineKind::Plain }));
        }
        match &self.hint {
            Some((_, given)) => {
                let given = hint::screen(stored, given, language);
                screen.lines.extend(given.lines);
                screen.choices.extend(given.choices);
            }
            None => screen.choices.push(Vec::from_iter(game_choices::hint(stored, seat, language))),
        }
        screen.choices.push(game_choices::of_seat(stored, seat, language));
        screen
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<Next> {
        let (club, id) = (visitor.club(), self.id);
        match intent {
            Intent::Game(intent) => self.act(intent, visitor).await,
            Intent::Hint(seen) if seen.game == id => {
                let (stored, hint) = club.hint(Asker::at(club.now(), visitor.me(), None), seen).await?;
                self.hint = Some((stored.game().position_number(), hint));
                Ok(Next::Redraw)
            }
            Intent::Rematch(game) | Intent::RematchInsteadOfSeek(game) if game == id => {
                rematch(&club.game(id).await?, intent != Intent::Rematch(game), visitor).await
            }
            Intent::NoRematch(game) if game == id => {
                self.has_asked_for_rematch = false;
                Ok(club.call_off_rematch(id, visitor.me()).await.map(|()| Next::Wait)?)
            }
            Intent::NextGame(game, next) if game == id => next_game(&club.game(id).await?, next, visitor).await,
            Intent::Analyse(game) => Ok(Next::Open(Route::analysis(game))),
            Intent::Review(game) => Ok(Next::Open(Route::Review(game))),
            other => self.tournament.as_mut().ok_or(NOT_HERE)?.perform(other, visitor).await,
        }
    }

    /// Does a turn that was tapped or typed. Where an opening offers a swap, a point declines it.
    pub async fn take_turn(&self, seen: SeenGame, text: &str, visitor: &Visitor) -> Answer<Next> {
        let stored = visitor.club().game(self.id).await?;
        let act = match game_choices::read_turn(text) {
            Some(GameAct::Place(point)) if after_staying(stored.game()).is_some() => GameAct::StayAndPlace(point),
            _ => game_choices::typed_turn(&stored, visitor.me(), text, visitor.language)?,
        };
        self.act(seen.untold(act), visitor).await
    }

    pub async fn premove(&self, seen: SeenGame, point: Point, visitor: &Visitor) -> Answer<Next> {
        let stored = visitor.club().game(self.id).await?;
        if stored.game().task().is_some() || !premove_stands(stored.game().position(), point) {
            return Err(Refusal::Said("web-premove-dropped"));
        }
        self.act(seen.untold(GameAct::Place(point)), visitor).await
    }

    pub async fn share(&self, visitor: &Visitor) -> Answer<Next> {
        let link =
            Link { purpose: LinkPurpose::Watch(self.id), issued_at: visitor.club().now(), ..visitor.link.clone() };
        let secret = visitor.club().issue_link(&link, EarlierLinks::Keep).await?;
        Ok(Next::Send(Response::Shared { url: visitor.site.options.link(&secret) }))
    }

    /// The change comes back through the watchers, as anyone else's does.
    async fn act(&self, intent: GameIntent, visitor: &Visitor) -> Answer<Next> {
        if intent.seen.game != self.id {
            return Err(NOT_HERE);
        }
        let club = visitor.club();
        let asker = Asker { network_delay: visitor.network_delay, ..Asker::at(club.now(), visitor.me(), None) };
        club.act_in_game(asker, intent).await?;
        Ok(Next::Wait)
    }
}

/// Asks for a rematch, agrees to one, or goes on to the one that has started.
async fn rematch(stored: &StoredGame, ends_other_seek: bool, visitor: &Visitor) -> Answer<Next> {
    let club = visitor.club();
    let (person, venue) = starter(stored, visitor).await?;
    let started = if let Some(rematch) = club.archive().rematch_of(stored.id).await? {
        Some(rematch)
    } else if stored.is_between_strangers() {
        match club.seek_rematch(Seeker { person, venue }, stored, ends_other_seek).await? {
            Sought::Started(stored) => Some(stored.id),
            Sought::Waiting(_) => None,
        }
    } else {
        match club.rematch(stored.id, &person, &venue).await? {
            Rematch::Started(stored) => Some(stored.id),
            Rematch::Offered(_) => None,
        }
    };
    // The boards in Discord say who is waiting.
    club.redraw_game(stored.id).await.ok();
    Ok(started.map_or(Next::Wait, |game| Next::Open(Route::Game(game))))
}

/// The visitor and the venue of their board, if they may start another game there.
async fn starter(stored: &StoredGame, visitor: &Visitor) -> Answer<(Person, Venue)> {
    let seat = stored.seat_of(visitor.me()).ok_or(ClubError::NotYourGame)?;
    if !visitor.club().may_play_again(visitor.me(), stored).await? {
        return Err(NOT_HERE);
    }
    Ok((stored.players[seat].person().cloned().ok_or(ClubError::NotYourGame)?, stored.place_of(seat).venue.clone()))
}

async fn next_game(stored: &StoredGame, next: NextGame, visitor: &Visitor) -> Answer<Next> {
    let (person, venue) = starter(stored, visitor).await?;
    let (level, terms) = next.after(stored, person.id)?;
    Ok(Next::Open(Route::Game(visitor.club().play_bot(&venue, &person, level, terms).await?.id)))
}
