//! A game's page, for a player or a spectator. Once the game is over, a player can study it there.

use tokio::sync::watch;

use super::study::StudyPage;
use super::{Next, Visitor, game_screen};
use crate::club::{
    ClubError, EarlierLinks, GameId, GameRequest, GameVersion, Link, LinkPurpose, Rematch, ReviewState, Seeker, Sought,
    Table,
};
use crate::game::{self, Action, Color, Move, OfferKind};
use crate::notation::parse_point;
use crate::text::Language;
use crate::web::protocol::{Request, Response, Screen};
use crate::web::refusal::{Answer, Refusal};

pub struct GamePage {
    id: GameId,
    changes: watch::Receiver<GameVersion>,
    /// Whether the page has shown that a rematch is asked for, and so goes on to it once it starts.
    awaits_rematch: bool,
    study: Option<Box<StudyPage>>,
}

impl GamePage {
    pub async fn open(id: GameId, node: Option<u32>, visitor: &Visitor) -> Answer<Self> {
        let table = visitor.club().table(id).await?;
        let mut page = Self { id, changes: visitor.club().game_watchers.watch(id), awaits_rematch: false, study: None };
        if !table.is_running() && visitor.link.purpose.is_personal() {
            // If the engine may not help now, the game is shown as it ended.
            page.start_study(&table, node, visitor).await.ok();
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
        let club = visitor.club();
        let table = club.table(self.id).await?;
        let version = club.archive().version_of(&table).await?;
        if let Some(rematch) = version.rematch.filter(|_| self.awaits_rematch) {
            self.awaits_rematch = false;
            return redirect(rematch, visitor).await;
        }
        self.awaits_rematch = version.rematch_asker.is_some() && visitor.link.purpose.is_personal();
        let game = game_screen::screen(&table, version, visitor);
        let Some(study) = &mut self.study else { return Ok(Response::Screen(game.into())) };
        let review = club.reviews().get(self.id).await?;
        let reader =
            table.seat_of(visitor.link.player).filter(|_| !table.is_import()).map(|seat| table.game().color_of(seat));
        let mut screen = study.screen(review.as_ref().map(|review| (review, reader)), visitor);
        screen.buttons.splice(..0, game.buttons.into_iter().filter(|button| button.request != Request::Analyse));
        screen.lines.splice(..0, game_screen::ending(&table, version, visitor.language));
        if let (Some(board), Some(played)) = (&mut screen.board, game.board) {
            board.names = played.names;
            board.state.you = played.state.you;
        }
        Ok(Response::Screen(Screen { title: game.title, ..screen }.into()))
    }

    pub async fn handle(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        let club = visitor.club();
        let act = |action, position, offer| self.act(action, position, offer, visitor);
        match request {
            Request::Share => {
                let link = Link { purpose: LinkPurpose::Watch(self.id), ..visitor.link.clone() };
                let secret = club.links().issue(&link, EarlierLinks::KeepRecent).await?;
                Ok(Next::Send(Response::Shared { url: visitor.site.options.link(&secret) }))
            }
            Request::Rematch => self.rematch(&club.table(self.id).await?, visitor).await,
            Request::Analyse => {
                self.start_study(&club.table(self.id).await?, None, visitor).await.map(|()| Next::Redraw)
            }
            request if self.study.is_some() => self.handle_in_study(request, visitor).await,
            Request::Move { point, position } => act(read_turn(&point)?, Some(position), None).await,
            Request::Choose { choice, position } => {
                let decision = Language::read_decision(&choice).ok_or(game::Refusal::NoSuchChoice)?;
                act(Action::Decide(decision), Some(position), None).await
            }
            Request::Pass { position } => act(Action::Play(Move::Pass), Some(position), None).await,
            Request::Undo => act(Action::Offer(OfferKind::Undo), None, None).await,
            Request::Draw => act(Action::Offer(OfferKind::Draw), None, None).await,
            Request::Answer { offer, accepts } => {
                act(if accepts { Action::Accept } else { Action::Decline }, None, Some(offer)).await
            }
            Request::Resign => act(Action::Resign, None, None).await,
            Request::GiveTime => {
                Ok(club.games().give_time(self.request(None, None, visitor)).await.map(|_| Next::Wait)?)
            }
            _ => Err(Refusal::NOT_HERE),
        }
    }

    /// The change comes back through the watchers, as anyone else's does.
    async fn act(&self, action: Action, position: Option<u32>, offer: Option<u32>, visitor: &Visitor) -> Answer<Next> {
        visitor.club().games().act(self.request(position, offer, visitor), action).await?;
        Ok(Next::Wait)
    }

    fn request(&self, position: Option<u32>, offer: Option<u32>, visitor: &Visitor) -> GameRequest {
        let now = visitor.club().now();
        GameRequest {
            game: self.id,
            player: visitor.link.player,
            channel: None,
            sent_at: now,
            received_at: now,
            position,
            offer,
        }
    }

    async fn start_study(&mut self, table: &Table, node: Option<u32>, visitor: &Visitor) -> Answer<()> {
        let Link { player, venue, .. } = &visitor.link;
        let study = visitor.club().studies().of_game(*player, table).await?;
        self.study = Some(StudyPage::new(study, node, visitor).into());
        if !table.game().position().moves().is_empty() {
            // Without a review there is only no chart.
            visitor.club().reviews().ask_for(table, *player, venue).await.ok();
        }
        Ok(())
    }

    async fn handle_in_study(&mut self, request: Request, visitor: &Visitor) -> Answer<Next> {
        let Some(study) = &mut self.study else { return Err(Refusal::NOT_HERE) };
        if !matches!(request, Request::Moment { .. } | Request::Export { .. }) {
            return study.handle(request, visitor).await;
        }
        let table = visitor.club().table(self.id).await?;
        let review = match visitor.club().reviews().get(self.id).await? {
            Some(ReviewState::Done(review)) => Some(review),
            _ => None,
        };
        match request {
            Request::Moment { index } => {
                let moment = review.as_ref().and_then(|review| review.moments.get(index)).ok_or(Refusal::NOT_HERE)?;
                study.show_moment(moment, visitor).await.map(|()| Next::Redraw)
            }
            Request::Export { format } => study.export(&format, visitor, |record| {
                if !table.is_import() {
                    let names = Color::BOTH.map(|color| game_screen::name(&table, color, visitor.language));
                    visitor.language.add_players(record, names, table.game());
                }
                review.inspect(|review| visitor.language.add_review(record, review));
            }),
            _ => Err(Refusal::NOT_HERE),
        }
    }

    /// Asks for one, agrees to one, or goes on to the one that has started.
    async fn rematch(&mut self, table: &Table, visitor: &Visitor) -> Answer<Next> {
        let club = visitor.club();
        if let Some(rematch) = club.archive().version_of(table).await?.rematch {
            return redirect(rematch, visitor).await.map(Next::Send);
        }
        let seat =
            table.seat_of(visitor.link.player).filter(|_| visitor.link.may_rematch).ok_or(ClubError::NotYourGame)?;
        let person = table.players[seat].person().cloned().ok_or(ClubError::NotYourGame)?;
        let venue = table.place_of(seat).venue.clone();
        let started = if table.is_between_strangers() {
            match club.seeks().rematch(Seeker { person, venue }, table).await? {
                Sought::Started(table) => Some(table.id),
                Sought::Waiting(_) => None,
            }
        } else {
            match club.challenges().rematch(self.id, &person, &venue).await? {
                Rematch::Started(table) => Some(table.id),
                Rematch::Offered(_) => None,
            }
        };
        // The boards in Discord say who is waiting.
        club.games().redraw(self.id).await.ok();
        self.awaits_rematch = started.is_none();
        match started {
            Some(rematch) => redirect(rematch, visitor).await.map(Next::Send),
            None => Ok(Next::Wait),
        }
    }
}

/// A point, or a choice in an opening as it is typed.
fn read_turn(text: &str) -> Answer<Action> {
    let point = || parse_point(text).map(|point| Action::Play(Move::Place(point))).map_err(Refusal::Typo);
    Language::read_decision(text).map(Action::Decide).map_or_else(point, Ok)
}

async fn redirect(game: GameId, visitor: &Visitor) -> Answer<Response> {
    let link = Link { purpose: LinkPurpose::Play(game), ..visitor.link.clone() };
    Ok(Response::Redirect { secret: visitor.club().links().issue(&link, EarlierLinks::KeepRecent).await? })
}
