//! One connection's conversation, whatever carries it.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::host::{Host, room_code, room_of};
use super::protocol::{NewGame, Offer, Opponent, Request, Response, State, VERSION, clean_name, printable};
use crate::club::{self, ChannelId, ClubError, GameId, Person, PlayerId, Rematch, Table, Terms};
use crate::game::{Action, Color, Game, IllegalMove, Move, OfferKind, Position, Refusal, TimeControl};
use crate::notation::{self, Hints, parse_clock, parse_point, parse_rule, parse_size};
use crate::text::{Language, t};

const MOST_GAMES: usize = 20;
const SECRET_LENGTH: std::ops::RangeInclusive<usize> = 32..=128;

/// A refusal's code, and its text unless the code has one of its own.
struct Refused(&'static str, Option<String>);

type Answer<T = ()> = Result<T, Refused>;

pub struct Session {
    host: Arc<Host>,
    language: Language,
    /// Known after the hello. The id is even, and the next one is the same player's second hand.
    person: Option<Person>,
    room: Option<(ChannelId, watch::Receiver<()>)>,
}

impl Session {
    pub fn new(host: Arc<Host>) -> Self {
        Self { host, language: Language::default(), person: None, room: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.person.is_some()
    }

    /// The error for a code that has a text of its own.
    pub fn error(&self, code: &'static str) -> Response {
        self.explain(Refused(code, None))
    }

    /// The direct answer, if the request has one. What it changes comes as a state.
    pub async fn answer(&mut self, request: Request) -> Option<Response> {
        let answer = match (request, self.person.clone()) {
            (Request::Ping, _) => Ok(Some(Response::Pong)),
            (Request::Hello { version, name, secret, language }, None) => {
                self.hello(version, name, secret, language).map(Some)
            }
            (_, None) => Err(Refused("hello-first", None)),
            (request, Some(person)) => self.obey(request, &person).await.map(|()| None),
        };
        answer.unwrap_or_else(|refused| Some(self.explain(refused)))
    }

    /// Waits until the room changes. It may be cancelled.
    pub async fn changed(&mut self) {
        if let Some((_, changes)) = &mut self.room
            && changes.changed().await.is_ok()
        {
            return;
        }
        std::future::pending().await
    }

    pub async fn state(&self) -> Response {
        self.read_room().await.map_or_else(|refused| self.explain(refused), |state| Response::State(state.into()))
    }

    fn explain(&self, Refused(code, text): Refused) -> Response {
        Response::Error {
            code: code.into(),
            message: printable(&text.unwrap_or_else(|| self.language.word("net", code))),
        }
    }

    fn refused(&self, error: impl Into<ClubError>) -> Refused {
        let code = match error.into() {
            ClubError::Refused(Refusal::Illegal(IllegalMove::GameOver)) => "game-over",
            ClubError::Refused(refusal) => return Refused("refused", Some(self.language.refusal(refusal))),
            ClubError::BotPlaysOn => return Refused("refused", Some(t!(self.language, "refused-bot-plays-on"))),
            ClubError::RematchOffered => return Refused("refused", Some(t!(self.language, "refused-rematch-offered"))),
            ClubError::StillRunning => return Refused("refused", Some(t!(self.language, "refused-still-running"))),
            ClubError::Stale => "stale",
            ClubError::ChallengeClosed(_) => "room-full",
            error if error.is_failure() => {
                tracing::error!("a request failed: {error}");
                "failure"
            }
            _ => "not-playing",
        };
        Refused(code, None)
    }

    fn hello(
        &mut self,
        version: u32,
        name: Option<String>,
        secret: Option<String>,
        language: Option<String>,
    ) -> Answer<Response> {
        self.language = language.as_deref().and_then(Language::of_tag).unwrap_or_default();
        if version != VERSION {
            return Err(Refused("version", None));
        }
        let secret = secret.map_or_else(new_secret, Ok).map_err(|error| self.refused(ClubError::internal(error)))?;
        if !SECRET_LENGTH.contains(&secret.len()) {
            return Err(Refused("bad-request", None));
        }
        // The id is never sent, and the secret is never stored.
        let id =
            Sha256::digest(&secret).iter().take(8).fold(0, |id: PlayerId, &byte| id << 8 | PlayerId::from(byte)) & !1;
        self.person = Some(Person { id, name: clean_name(&name.unwrap_or_default()) });
        Ok(Response::Welcome { version: VERSION, secret })
    }

    async fn obey(&mut self, request: Request, person: &Person) -> Answer {
        let game = match request {
            Request::Create(new) => self.create(new, person).await?,
            Request::Join { room } => return self.enter(&room, Some(person)).await,
            Request::Watch { room } => return self.enter(&room, None).await,
            Request::Resume => {
                let running =
                    self.host.club.archive().running_games(person.id).await.map_err(|error| self.refused(error))?;
                let room = running.first().ok_or(Refused("nothing-to-resume", None))?.venue.channel;
                return self.enter(&room_code(room), None).await;
            }
            Request::Move { point, position } => {
                let point =
                    parse_point(&point).map_err(|typo| Refused("typo", Some(self.language.typo(&typo, printable))))?;
                self.act(Action::Play(Move::Place(point)), position, person).await?
            }
            Request::Pass => self.act(Action::Play(Move::Pass), None, person).await?,
            Request::Undo => self.act(Action::Offer(OfferKind::Undo), None, person).await?,
            Request::Draw => self.act(Action::Offer(OfferKind::Draw), None, person).await?,
            Request::Accept => self.act(Action::Accept, None, person).await?,
            Request::Decline => self.act(Action::Decline, None, person).await?,
            Request::Resign => self.act(Action::Resign, None, person).await?,
            Request::Rematch => {
                self.rematch(&self.table().await?, person).await.map_err(|error| self.refused(error))?
            }
            Request::Hello { .. } | Request::Ping => return Err(Refused("bad-request", None)),
        };
        self.host.club.repair(game).await.map_err(|error| self.refused(error))
    }

    fn terms(&self, new: &NewGame) -> Answer<Terms> {
        let typo = |typo| Refused("typo", Some(self.language.typo(&typo, printable)));
        let rule = new.rule.as_deref().map(parse_rule).transpose().map_err(typo)?;
        let size = new.size.as_deref().map(parse_size).transpose().map_err(typo)?;
        let start = match &new.record {
            Some(record) => notation::read(record.as_bytes(), Hints { rule, size, file_name: None })
                .map_err(|error| self.language.record_error(&error, printable)),
            None => Position::new(rule.unwrap_or_default(), size.unwrap_or_default())
                .map_err(|error| self.language.setup_error(error)),
        };
        let color = new.color.as_deref().map(str::trim).filter(|color| !color.eq_ignore_ascii_case("random"));
        Ok(Terms {
            start: start.map_err(|text| Refused("typo", Some(text)))?,
            clock: new.clock.as_deref().map_or(Ok(TimeControl::Unlimited), parse_clock).map_err(typo)?,
            color: color.map(str::parse).transpose().map_err(|_| Refused("bad-request", None))?,
            rated: false,
        })
    }

    async fn create(&mut self, new: NewGame, person: &Person) -> Answer<GameId> {
        let (terms, club) = (self.terms(&new)?, &self.host.club);
        let level = new.level.map(|level| level.parse()).transpose();
        let level = level.map_err(|_| Refused("typo", Some(t!(self.language, "refused-unknown-level"))))?;
        let running = club.archive().running_games(person.id).await.map_err(|error| self.refused(error))?;
        if running.len() >= MOST_GAMES && !self.host.is_local {
            return Err(Refused("too-many-games", None));
        }
        let start = async {
            let venue = Host::venue(self.host.new_room().await?);
            let id = match new.opponent.unwrap_or(if level.is_some() { Opponent::Computer } else { Opponent::Person }) {
                Opponent::Computer => {
                    club.play_bot(&venue, person, level.unwrap_or(self.host.default_level), terms).await?.id
                }
                Opponent::Person => club.propose(&venue, person, None, terms, None).await?.id,
                Opponent::Both => {
                    let [one, other] = hands(person);
                    club.accept(club.propose(&venue, &one, Some(other.id), terms, None).await?.id, &other).await?.id
                }
            };
            club::Result::Ok((venue.channel, id))
        };
        let (room, id) = start.await.map_err(|error| self.refused(error))?;
        self.room = Some((room, self.host.subscribe(room)));
        Ok(id)
    }

    /// Enters a room; with a person, to take its free seat or their own.
    async fn enter(&mut self, code: &str, person: Option<&Person>) -> Answer {
        let (room, club) = (room_of(code).ok_or(Refused("no-room", None))?, &self.host.club);
        let table = club.archive().latest_in(room).await.map_err(|error| self.refused(error))?;
        match (table, club.archive().challenge_in(room).await.map_err(|error| self.refused(error))?, person) {
            (None, None, _) => return Err(Refused("no-room", None)),
            (Some(table), _, Some(person)) if table.seat_of(person.id).is_none() => {
                return Err(Refused("room-full", None));
            }
            (None, Some(challenge), Some(person)) if challenge.challenger.id != person.id => {
                club.accept(challenge.id, person).await.map_err(|error| self.refused(error))?;
                club.repair(challenge.id).await.map_err(|error| self.refused(error))?;
            }
            _ => {}
        }
        self.room = Some((room, self.host.subscribe(room)));
        Ok(())
    }

    fn room(&self) -> Answer<ChannelId> {
        self.room.as_ref().map(|&(room, _)| room).ok_or(Refused("not-playing", None))
    }

    async fn table(&self) -> Answer<Table> {
        let table = self.host.club.archive().latest_in(self.room()?).await.map_err(|error| self.refused(error))?;
        table.ok_or(Refused("not-playing", None))
    }

    async fn act(&self, action: Action, position: Option<u32>, person: &Person) -> Answer<GameId> {
        let (table, club) = (self.table().await?, &self.host.club);
        let (game, now) = (table.game(), club.now());
        let request =
            |player| club::Request { game: table.id, player, sent_at: now, received_at: now, position, offer: None };
        let holder = |color| table.player(color).person().map_or(0, |person| person.id);
        let (mover, waiter) = (holder(game.position().to_move()), holder(!game.position().to_move()));
        let their_offer =
            game.offer().filter(|offer| Some(!offer.by) == table.seat_of(person.id)).map(|offer| offer.kind);
        let acted = async {
            match action {
                Action::Accept if !table.is_running() && self.rematch_offer(&table).await?.is_some() => {
                    return self.rematch(&table, person).await;
                }
                Action::Decline if !table.is_running() => {
                    let (challenge, _) = self.rematch_offer(&table).await?.ok_or(Refusal::NoOffer)?;
                    return Ok(club.call_off(challenge, person.id).await?.id);
                }
                // Whoever plays both sides agrees with themselves.
                Action::Offer(_) if mover ^ waiter == 1 && mover & !1 == person.id => {
                    club.act(request(waiter), action).await?;
                    club.act(request(mover), Action::Accept).await?
                }
                _ if mover & !1 == person.id => club.act(request(mover), answering(action, their_offer)).await?,
                _ => club.act(request(person.id), answering(action, their_offer)).await?,
            };
            Ok(table.id)
        };
        acted.await.map_err(|error: ClubError| self.refused(error))
    }

    async fn rematch(&self, table: &Table, person: &Person) -> club::Result<GameId> {
        let mut id = table.id;
        let players =
            if table.seat_of(person.id + 1).is_some() { hands(person).to_vec() } else { vec![person.clone()] };
        for player in players {
            id = match self.host.club.rematch(table.id, &player, &table.venue).await? {
                Rematch::Offered(challenge) => challenge.id,
                Rematch::Started(table) => table.id,
            };
        }
        Ok(id)
    }

    /// The open challenge to a rematch, and the colour that its maker had.
    async fn rematch_offer(&self, table: &Table) -> club::Result<Option<(GameId, Color)>> {
        let challenge = self.host.club.archive().challenge_in(table.venue.channel).await?;
        Ok(challenge
            .and_then(|challenge| Some((challenge.id, table.game().color_of(table.seat_of(challenge.challenger.id)?)))))
    }

    async fn read_room(&self) -> Answer<State> {
        let (room, club, me) = (self.room()?, &self.host.club, self.person.as_ref().map(|person| person.id));
        let state = async {
            // The challenge first: if it is accepted meanwhile, its game is found.
            let challenge = club.archive().challenge_in(room).await?;
            let Some(table) = club.archive().latest_in(room).await? else {
                return Ok(challenge.map(|challenge| {
                    let game = Game::new(challenge.terms.start, challenge.terms.clock);
                    State { game: challenge.id.to_string(), waiting: true, to_move: None, ..State::of_game(&game, 0) }
                }));
            };
            let mut state = State::of_table(&table, club.now());
            let is_mine = |color: &Color| table.player(*color).person().map(|person| person.id & !1) == me;
            state.you = Color::BOTH.iter().filter(|color| is_mine(color)).map(Color::to_string).collect();
            if !table.is_running() {
                state.offer = self
                    .rematch_offer(&table)
                    .await?
                    .map(|(_, by)| Offer { kind: "rematch".into(), by: by.to_string() });
            }
            club::Result::Ok(Some(state))
        };
        let state = state.await.map_err(|error| self.refused(error))?.ok_or(Refused("no-room", None))?;
        Ok(State { room: room_code(room), ..state })
    }
}

/// To offer a draw to someone who has offered one is to accept.
fn answering(action: Action, their_offer: Option<OfferKind>) -> Action {
    if action == Action::Offer(OfferKind::Draw) && their_offer == Some(OfferKind::Draw) {
        Action::Accept
    } else {
        action
    }
}

/// The two players of someone who plays both sides. They go by their colours.
fn hands(person: &Person) -> [Person; 2] {
    [person.id, person.id + 1].map(|id| Person { id, name: String::new() })
}

pub fn new_secret() -> Result<String, getrandom::Error> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}
