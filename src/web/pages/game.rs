//! A game's page, for a player or a spectator. Once the game is over, a player can study it there.

use tokio::sync::watch;

use super::study::StudyPage;
use super::visitor::{Answer, NOT_HERE, Next, Visitor};
use crate::club::{
    Asker, ClubError, EarlierLinks, GameId, GameIntent, GameMove, GameVersion, Intent, Link, LinkPurpose, NextGame,
    Person, Rematch, ReviewState, Seeker, SeenGame, Sought, StoredGame, Venue,
};
use crate::screens::names::NO_SEATS;
use crate::screens::{game, game_choices, t};
use crate::web::protocol::{Board, Button, Request, Response, Screen, pieces};

pub struct GamePage {
    id: GameId,
    changes: watch::Receiver<GameVersion>,
    /// Whether the page has asked for a rematch or shown a request, and so goes on to the rematch once it starts.
    awaits_rematch: bool,
    study: Option<Box<StudyPage>>,
}

impl GamePage {
    pub async fn open(id: GameId, node: Option<u32>, visitor: &Visitor) -> Answer<Self> {
        let stored = visitor.club().game(id).await?;
        let mut page = Self { id, changes: visitor.club().game_watchers.watch(id), awaits_rematch: false, study: None };
        if !stored.is_running() && visitor.link.purpose.is_personal() {
            // If the engine may not help now, the game is shown as it ended.
            page.start_study(&stored, node, visitor).await.ok();
        }
        Ok(page)
    }

    pub async fn changed(&mut self) {
        let Self { changes, study, .. } = self;
        tokio::select! {
            Ok(()) = changes.changed() => {}
            Some(()) = async { study.as_mut()?.changed().await; Some(()) } => {}
            else => std::future::pending().await,
        }
    }

    pub async fn screen(&mut self, visitor: &Visitor) -> Answer<Response> {
        let Visitor { link, language, .. } = visitor;
        let (club, language) = (visitor.club(), *language);
        let stored = club.game(self.id).await?;
        let state = club.game_state(&stored).await?;
        if let Some(rematch) = state.rematch.filter(|_| self.awaits_rematch) {
            self.awaits_rematch = false;
            return redirect(rematch, visitor).await;
        }
        let seat = stored.seat_of(link.player).filter(|_| link.purpose.is_personal());
        self.awaits_rematch = state.rematch_asker.is_some() && seat.is_some();
        let mut game = game::screen(&state, NO_SEATS, language);
        game.choices = match seat {
            None => Vec::new(),
            Some(_) if !stored.is_running() => game_choices::afterwards(&state, Some(link.player), language),
            Some(seat) if stored.game().to_move() == Some(seat) => {
                vec![game_choices::in_opening(&stored, language), game_choices::of_seat(&stored, seat, language)]
            }
            Some(seat) => vec![game_choices::of_seat(&stored, seat, language)],
        };
        let mut screen = Screen::new(&game, |intent| match intent {
            Intent::Game(_) => true,
            Intent::Rematch(_) | Intent::NextGame(..) => link.may_rematch,
            Intent::Analyse(_) => self.study.is_none(),
            _ => false,
        });
        screen.buttons.extend(seat.map(|_| Button::new(t!(language, "button-spectators"), Request::Share)));
        let board = Board::of_game(&state, seat, club.now(), language);
        let Some(study) = &self.study else {
            return Ok(Response::Screen(Screen { board: Some(board), ..screen }.into()));
        };
        let mut studied = study.screen(visitor);
        if let Some(review) = club.review(self.id).await? {
            study.add_review(&mut studied, self.id, &review, stored.side_of(link.player), language);
        }
        let ending = game::ending(&state, NO_SEATS, language).into_iter().flatten();
        studied.lines.splice(..0, ending.map(|line| pieces(&line.into())));
        studied.buttons.splice(..0, screen.buttons);
        if let Some(shown) = &mut studied.board {
            (shown.names, shown.state.you) = (board.names, board.state.you);
        }
        Ok(Response::Screen(Screen { title: screen.title, ..studied }.into()))
    }

    pub async fn perform(&mut self, intent: Intent, visitor: &Visitor) -> Answer<Next> {
        let (club, id) = (visitor.club(), self.id);
        match intent {
            Intent::Game(intent) => self.act(intent, visitor).await,
            Intent::Rematch(game) | Intent::RematchInsteadOfSeek(game) if game == id => {
                self.rematch(&club.game(id).await?, intent != Intent::Rematch(game), visitor).await
            }
            Intent::NextGame(game, next) if game == id => next_game(&club.game(id).await?, next, visitor).await,
            Intent::Analyse(game) if game == id => {
                self.start_study(&club.game(id).await?, None, visitor).await.map(|()| Next::Redraw)
            }
            Intent::AnalyseMoment(GameMove { game, moves }) if game == id => {
                let Some(ReviewState::Done(review)) = club.review(id).await? else { return Err(NOT_HERE) };
                let moment = review.moments.iter().find(|moment| moment.moves == moves).ok_or(NOT_HERE)?;
                self.study()?.show_moment(moment, visitor).await.map(|()| Next::Redraw)
            }
            other => self.study()?.perform(other, visitor).await,
        }
    }

    /// Does a turn that was tapped or typed.
    pub async fn type_turn(&self, seen: SeenGame, text: &str, visitor: &Visitor) -> Answer<Next> {
        let stored = visitor.club().game(self.id).await?;
        self.act(seen.untold(game_choices::typed_turn(&stored, visitor.link.player, text, visitor.language)?), visitor)
            .await
    }

    pub async fn share(&self, visitor: &Visitor) -> Answer<Next> {
        let link = Link { purpose: LinkPurpose::Watch(self.id), ..visitor.link.clone() };
        let secret = visitor.club().issue_link(&link, EarlierLinks::Keep).await?;
        Ok(Next::Send(Response::Shared { url: visitor.site.options.link(&secret) }))
    }

    pub fn study(&mut self) -> Answer<&mut StudyPage> {
        self.study.as_deref_mut().ok_or(NOT_HERE)
    }

    /// The change comes back through the watchers, as anyone else's does.
    async fn act(&self, intent: GameIntent, visitor: &Visitor) -> Answer<Next> {
        if intent.seen.game != self.id {
            return Err(NOT_HERE);
        }
        let club = visitor.club();
        club.act_in_game(Asker::at(club.now(), visitor.link.player, None), intent).await?;
        Ok(Next::Wait)
    }

    async fn start_study(&mut self, stored: &StoredGame, node: Option<u32>, visitor: &Visitor) -> Answer<()> {
        let Link { player, venue, .. } = &visitor.link;
        let study = visitor.club().study_of_game(*player, stored).await?;
        self.study = Some(StudyPage::new(study, node, visitor).into());
        if !stored.game().position().moves().is_empty() {
            // Without a review there is only no chart.
            visitor.club().ask_for_review(stored, *player, venue).await.ok();
        }
        Ok(())
    }

    /// Asks for a rematch, agrees to one, or goes on to the one that has started.
    async fn rematch(&mut self, stored: &StoredGame, ends_other_seek: bool, visitor: &Visitor) -> Answer<Next> {
        let club = visitor.club();
        let (person, venue) = starter(stored, visitor)?;
        self.awaits_rematch = true;
        let started = if let Some(rematch) = club.archive().version_of(stored).await?.rematch {
            Some(rematch)
        } else if stored.is_between_strangers() {
            match club.seek_rematch(Seeker { person, venue }, stored, ends_other_seek).await? {
                Sought::Started(stored) => Some(stored.id),
                Sought::Waiting(_) => None,
            }
        } else {
            match club.rematch(self.id, &person, &venue).await? {
                Rematch::Started(stored) => Some(stored.id),
                Rematch::Offered(_) => None,
            }
        };
        // The boards in Discord say who is waiting.
        club.redraw_game(self.id).await.ok();
        self.awaits_rematch = started.is_none();
        match started {
            Some(rematch) => redirect(rematch, visitor).await.map(Next::Send),
            None => Ok(Next::Wait),
        }
    }
}

/// The visitor and the venue of their board, if their link may start another game there.
fn starter(stored: &StoredGame, visitor: &Visitor) -> Answer<(Person, Venue)> {
    let seat =
        stored.seat_of(visitor.link.player).filter(|_| visitor.link.may_rematch).ok_or(ClubError::NotYourGame)?;
    Ok((stored.players[seat].person().cloned().ok_or(ClubError::NotYourGame)?, stored.place_of(seat).venue.clone()))
}

async fn next_game(stored: &StoredGame, next: NextGame, visitor: &Visitor) -> Answer<Next> {
    let (person, venue) = starter(stored, visitor)?;
    let (level, terms) = next.after(stored, person.id)?;
    redirect(visitor.club().play_bot(&venue, &person, level, terms).await?.id, visitor).await.map(Next::Send)
}

async fn redirect(game: GameId, visitor: &Visitor) -> Answer<Response> {
    let link = Link { purpose: LinkPurpose::Play(game), ..visitor.link.clone() };
    Ok(Response::Redirect { secret: visitor.club().issue_link(&link, EarlierLinks::Keep).await? })
}
