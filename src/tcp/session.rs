//! One connection's conversation, whatever carries it.

use std::net::IpAddr;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::host::{Host, room_code, room_of};
use super::protocol::{NewGame, Offer, Opponent, Request, Response, State, VERSION, clean_name, printable};
use crate::club::{
    self, ChannelId, ChannelVersion, ClubError, GameId, GroupId, Person, PlayerId, Presence, Scope, Table, Terms,
    TermsRequest, UsualTerms,
};
use crate::game::{Action, Color, IllegalMove, Move, OfferKind, Refusal};
use crate::notation::{self, Hints, parse_clock, parse_opening, parse_point, parse_rule, parse_size};
use crate::text::{Language, t};

const SECRET_LENGTH: std::ops::RangeInclusive<usize> = 32..=128;

enum Refused {
    /// A code that has a text of its own.
    Code(&'static str),
    /// What was typed cannot be read, and why.
    Typo(String),
    Club(ClubError),
}

impl<E: Into<ClubError>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self::Club(error.into())
    }
}

type Answer<T = ()> = Result<T, Refused>;

pub struct Session {
    host: Arc<Host>,
    /// The key of the address that it comes from; none on the player's own machine.
    address: Option<GroupId>,
    language: Language,
    /// Known after the hello. The id is even, and the next one is the same player's second hand.
    person: Option<Person>,
    room: Option<(ChannelId, watch::Receiver<ChannelVersion>)>,
    presence: Option<Presence>,
}

impl Session {
    pub fn new(host: Arc<Host>, address: Option<IpAddr>) -> Self {
        let address = address.map(|address| host.address_key(address));
        Self { host, address, language: Language::default(), person: None, room: None, presence: None }
    }

    pub fn has_greeted(&self) -> bool {
        self.person.is_some()
    }

    /// The error for a code that has a text of its own.
    pub fn error(&self, code: &'static str) -> Response {
        self.explain(Refused::Code(code))
    }

    /// The direct answer, if the request has one. What it changes comes as a state.
    pub async fn answer(&mut self, request: Request) -> Option<Response> {
        let answer = match (request, self.person.clone()) {
            (Request::Ping, _) => Ok(Some(Response::Pong)),
            (Request::Hello { version, name, secret, language }, None) => {
                self.hello(version, name, secret, language).map(Some)
            }
            (_, None) => Err(Refused::Code("hello-first")),
            (request, Some(person)) => self.handle_request(request, &person).await.map(|()| None),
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

    fn explain(&self, refused: Refused) -> Response {
        let coded = |code| (code, self.language.word("net", code));
        let said = |key| ("refused", t!(self.language, key));
        let (code, text) = match refused {
            Refused::Code(code) => coded(code),
            Refused::Typo(text) => ("typo", text),
            Refused::Club(error) => match error {
                ClubError::Refused(Refusal::Illegal(IllegalMove::GameOver)) => coded("game-over"),
                ClubError::Refused(refusal) => ("refused", self.language.refusal(refusal)),
                ClubError::Setup(error) => ("typo", self.language.setup_error(error)),
                ClubError::BotPlaysOn => said("refused-bot-plays-on"),
                ClubError::TooManyTakeBacks => said("refused-take-backs"),
                ClubError::LivePosition => said("refused-live-position"),
                ClubError::RematchOffered => said("refused-rematch-offered"),
                ClubError::StillRunning => said("refused-still-running"),
                ClubError::TooManyGames(Scope::Person) => coded("too-many-games"),
                ClubError::TooManyGames(Scope::Server) => ("too-many-games", t!(self.language, "net-busy-address")),
                ClubError::TooManyChallenges(Scope::Server) | ClubError::EngineSpent(Scope::Server) => {
                    said("net-busy-address")
                }
                ClubError::TooManyChallenges(_) => said("refused-challenges-person"),
                ClubError::EngineSpent(_) => said("refused-engine-person"),
                ClubError::Stale => coded("stale"),
                ClubError::ChallengeClosed(_) => coded("room-full"),
                error if error.is_failure() => {
                    tracing::error!("a request failed: {error}");
                    coded("failure")
                }
                _ => coded("not-playing"),
            },
        };
        Response::Error { code: code.into(), message: printable(&text) }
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
            return Err(Refused::Code("version"));
        }
        let secret = secret.map_or_else(new_secret, Ok).map_err(ClubError::internal)?;
        if !SECRET_LENGTH.contains(&secret.len()) {
            return Err(Refused::Code("bad-request"));
        }
        self.person = Some(Person { id: player_of(&secret), name: clean_name(&name.unwrap_or_default()) });
        Ok(Response::Welcome { version: VERSION, secret })
    }

    async fn handle_request(&mut self, request: Request, person: &Person) -> Answer {
        match request {
            Request::Create(new) => self.create(new, person).await,
            Request::Join { room } => self.enter(&room, Some(person)).await,
            Request::Watch { room } => self.enter(&room, None).await,
            Request::Resume => {
                let running = self.host.club.archive().running_games(person.id).await?;
                let room = running.first().ok_or(Refused::Code("nothing-to-resume"))?.first_place().venue.channel;
                self.enter(&room_code(room), None).await
            }
            Request::Move { point, position } => {
                let point = parse_point(&point).map_err(|typo| Refused::Typo(self.language.typo(&typo, printable)))?;
                self.act(Action::Play(Move::Place(point)), position, person).await
            }
            Request::Choose { choice, position } => {
                let decision = Language::read_decision(&choice).ok_or(Refusal::NoSuchChoice)?;
                self.act(Action::Decide(decision), position, person).await
            }
            Request::Pass => self.act(Action::Play(Move::Pass), None, person).await,
            Request::Undo => self.act(Action::Offer(OfferKind::Undo), None, person).await,
            Request::Draw => self.act(Action::Offer(OfferKind::Draw), None, person).await,
            Request::Accept => self.act(Action::Accept, None, person).await,
            Request::Decline => self.act(Action::Decline, None, person).await,
            Request::Resign => self.act(Action::Resign, None, person).await,
            Request::Rematch => self.rematch(&self.table().await?, person).await,
            Request::Hello { .. } | Request::Ping => Err(Refused::Code("bad-request")),
        }
    }

    fn terms(&self, new: &NewGame) -> Answer<Terms> {
        let typo = |typo| Refused::Typo(self.language.typo(&typo, printable));
        let rule = new.rule.as_deref().map(parse_rule).transpose().map_err(typo)?;
        let size = new.size.as_deref().map(parse_size).transpose().map_err(typo)?;
        let opening = new.opening.as_deref().map(parse_opening).transpose().map_err(typo)?;
        let read_record = |record: &str| {
            let position = notation::read_text(record, Hints { rule, size, ..Hints::default() });
            position.map_err(|error| Refused::Typo(self.language.record_error(&error, printable)))
        };
        let color = new.color.as_deref().map(str::trim).filter(|color| !color.eq_ignore_ascii_case("random"));
        let request = TermsRequest {
            rule,
            size,
            opening: Some(opening),
            start: new.record.as_deref().map(read_record).transpose()?,
            clock: new.clock.as_deref().map(parse_clock).transpose().map_err(typo)?,
            color: color.map(str::parse).transpose().map_err(|_| Refused::Code("bad-request"))?,
            rated: false,
        };
        Ok(request.completed_by(UsualTerms::default())?)
    }

    async fn create(&mut self, new: NewGame, person: &Person) -> Answer {
        let terms = self.terms(&new)?;
        let club = &self.host.club;
        let level = new.level.map(|level| level.parse()).transpose();
        let level = level.map_err(|_| Refused::Typo(t!(self.language, "refused-unknown-level")))?;
        let room = self.host.new_room().await?;
        let venue = Host::venue(room, self.address);
        club.games().check_room_for_a_game(person.id, &venue).await?;
        let presence = self.connect(room).await?;
        match new.opponent.unwrap_or(if level.is_some() { Opponent::Computer } else { Opponent::Person }) {
            Opponent::Computer => {
                club.games().play_bot(&venue, person, level.unwrap_or(self.host.default_level), terms).await?;
            }
            Opponent::Person => _ = club.challenges().propose(&venue, person, None, terms, None).await?,
            Opponent::Both => {
                let [one, other] = both_sides(person);
                let challenge = club.challenges().propose(&venue, &one, Some(other.id), terms, None).await?;
                club.challenges().accept(challenge.id, &other).await?;
            }
        }
        self.presence = presence;
        self.room = Some((room, club.room_watchers.watch(room)));
        Ok(())
    }

    /// Done before a seat is taken, so that its player is never shown as gone.
    async fn connect(&self, room: ChannelId) -> Answer<Option<Presence>> {
        let Some(person) = self.person.as_ref().filter(|_| self.address.is_some()) else { return Ok(None) };
        Ok(Some(self.host.club.connect(room, person.id).await?))
    }

    /// Enters a room; with a person, to take its free seat or their own.
    async fn enter(&mut self, code: &str, person: Option<&Person>) -> Answer {
        let room = room_of(code).ok_or(Refused::Code("no-room"))?;
        let club = &self.host.club;
        let table = club.archive().latest_in(room).await?;
        let is_seated =
            |table: &Table| table.people().any(|player| self.person.as_ref().is_some_and(|me| me.id == player.id));
        let is_spectator = table.as_ref().is_some_and(|table| !is_seated(table));
        let to_accept = match (table, club.archive().challenge_in(room).await?, person) {
            (None, None, _) => return Err(Refused::Code("no-room")),
            (_, _, Some(_)) if is_spectator => return Err(Refused::Code("room-full")),
            (None, Some(challenge), Some(person)) if challenge.challenger.id != person.id => Some((challenge, person)),
            _ => None,
        };
        let presence = if is_spectator { None } else { self.connect(room).await? };
        if let Some((challenge, person)) = to_accept {
            club.challenges().accept(challenge.id, person).await?;
        }
        self.presence = presence;
        self.room = Some((room, self.host.club.room_watchers.watch(room)));
        Ok(())
    }

    fn room(&self) -> Answer<ChannelId> {
        self.room.as_ref().map(|&(room, _)| room).ok_or(Refused::Code("not-playing"))
    }

    async fn table(&self) -> Answer<Table> {
        let table = self.host.club.archive().latest_in(self.room()?).await?;
        table.ok_or(Refused::Code("not-playing"))
    }

    async fn act(&self, action: Action, position: Option<u32>, person: &Person) -> Answer {
        let table = self.table().await?;
        let club = &self.host.club;
        let game = table.game();
        let now = club.now();
        let channel = Some(self.room()?);
        let request = |player| club::GameRequest {
            game: table.id,
            player,
            channel,
            sent_at: now,
            received_at: now,
            position,
            offer: None,
        };
        let own_player = |color| {
            table.player(color).person().map(|holder| holder.id).filter(|&holder| owner_of(holder) == person.id)
        };
        match (action, own_player(game.actor()), own_player(!game.actor())) {
            (Action::Accept, ..) if !table.is_running() && self.rematch_offer(&table).await?.is_some() => {
                return self.rematch(&table, person).await;
            }
            (Action::Decline, ..) if !table.is_running() => {
                let (challenge, _) = self.rematch_offer(&table).await?.ok_or(Refusal::NoOffer)?;
                club.challenges().call_off(challenge, person.id).await?;
                return Ok(());
            }
            // Whoever plays both sides agrees with themselves.
            (Action::Offer(_), Some(mover), Some(waiter)) => {
                club.games().act(request(waiter), action).await?;
                club.games().act(request(mover), Action::Accept).await?
            }
            (_, Some(mover), _) => club.games().act(request(mover), action).await?,
            _ => club.games().act(request(person.id), action).await?,
        };
        Ok(())
    }

    async fn rematch(&self, table: &Table, person: &Person) -> Answer {
        let plays_both_sides = table.seat_of(second_side_of(person.id)).is_some();
        for player in if plays_both_sides { both_sides(person).to_vec() } else { vec![person.clone()] } {
            self.host.club.challenges().rematch(table.id, &player, &table.first_place().venue).await?;
        }
        Ok(())
    }

    /// The open challenge to a rematch, and the colour that its maker had.
    async fn rematch_offer(&self, table: &Table) -> club::Result<Option<(GameId, Color)>> {
        let challenge = self.host.club.archive().challenge_in(table.first_place().venue.channel).await?;
        Ok(challenge
            .and_then(|challenge| Some((challenge.id, table.game().color_of(table.seat_of(challenge.challenger.id)?)))))
    }

    async fn read_room(&self) -> Answer<State> {
        let room = self.room()?;
        let club = &self.host.club;
        let me = self.person.as_ref().map(|person| person.id);
        // The challenge first: if it is accepted meanwhile, its game is found.
        let challenge = club.archive().challenge_in(room).await?;
        let Some(table) = club.archive().latest_in(room).await? else {
            let challenge = challenge.ok_or(Refused::Code("no-room"))?;
            let game = challenge.terms.game()?;
            let id = challenge.id.to_string();
            return Ok(State {
                room: room_code(room),
                game: id,
                waiting: true,
                to_move: None,
                task: None,
                ..State::of_game(&game, 0)
            });
        };
        let mut state = State { room: room_code(room), ..State::of_table(&table, club.now()) };
        let is_mine = |color: &Color| table.player(*color).person().map(|person| owner_of(person.id)) == me;
        state.you = Color::BOTH.iter().filter(|color| is_mine(color)).map(Color::to_string).collect();
        if self.address.is_some() {
            let connected = club.archive().connected_players(room, club.now()).await?;
            for (side, color) in [(&mut state.black, Color::Black), (&mut state.white, Color::White)] {
                side.connected = table.player(color).person().map(|person| connected.contains(&owner_of(person.id)));
            }
        }
        if !table.is_running() {
            let offer = self.rematch_offer(&table).await?;
            state.offer = offer.map(|(_, by)| Offer { kind: "rematch".into(), by: by.to_string() });
        }
        Ok(state)
    }
}

/// The two players of someone who plays both sides. They go by their colours.
fn both_sides(person: &Person) -> [Person; 2] {
    [person.id, second_side_of(person.id)].map(|id| Person { id, name: String::new() })
}

/// The id of the person who plays this side.
fn owner_of(side: PlayerId) -> PlayerId {
    PlayerId(side.0 & !1)
}

fn second_side_of(person: PlayerId) -> PlayerId {
    PlayerId(person.0 | 1)
}

/// The id is never sent, and the secret is never stored.
pub fn player_of(secret: &str) -> PlayerId {
    owner_of(Sha256::digest(secret).iter().take(8).fold(0, |id: u64, &byte| id << 8 | u64::from(byte)).into())
}

pub fn new_secret() -> Result<String, getrandom::Error> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}
