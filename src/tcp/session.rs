//! One connection's conversation, whatever carries it.

use std::net::IpAddr;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::host::{Host, room_code, room_of};
use super::protocol::{NewGame, Offer, Opponent, Request, Response, State, VERSION, clean_name, printable};
use super::view::choices;
use crate::club::{
    self, Asker, ChannelId, ChannelVersion, ClubError, GameAct, GameId, GameIntent, GroupId, Person, PlayerId,
    Presence, SeenGame, StoredGame, Terms, TermsRequest, UsualTerms,
};
use crate::game::{Color, IllegalMove, Refusal, Seat};
use crate::notation::{self, Hints, parse_clock, parse_opening, parse_point, parse_rule, parse_size};
use crate::screens::{self, Language, Medium, Reader};

const SECRET_LENGTH: std::ops::RangeInclusive<usize> = 32..=128;

enum Refused {
    /// A fault in the use of the protocol, by its code.
    Code(&'static str),
    Other(screens::Refusal),
}

impl<E: Into<screens::Refusal>> From<E> for Refused {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

/// The code that `docs/protocol.md` gives a refusal. Some codes have a text of their own.
fn code_of(refusal: &screens::Refusal) -> &'static str {
    let screens::Refusal::Club(error) = refusal else { return "typo" };
    match error {
        ClubError::Refused(Refusal::Illegal(IllegalMove::GameOver)) => "game-over",
        ClubError::Setup(_) => "typo",
        ClubError::TooManyGames(_) => "too-many-games",
        ClubError::Stale | ClubError::Repeated | ClubError::MustAsk(_) => "stale",
        ClubError::ChallengeClosed(_) => "room-full",
        ClubError::NotYourGame | ClubError::UnknownGame => "not-playing",
        error if error.is_failure() => {
            tracing::error!("a request failed: {error}");
            "failure"
        }
        _ => "refused",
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
    wants_choices: bool,
}

impl Session {
    pub fn new(host: Arc<Host>, address: Option<IpAddr>) -> Self {
        let address = address.map(|address| host.address_key(address));
        Self {
            host,
            address,
            language: Language::default(),
            person: None,
            room: None,
            presence: None,
            wants_choices: false,
        }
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
            (Request::Hello { version, name, secret, language, choices }, None) => {
                self.wants_choices = choices;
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
        let player = self.person.as_ref().map_or(PlayerId(0), |person| person.id);
        let reader = Reader { player, language: self.language, medium: Medium::Terminal };
        let (code, text) = match refused {
            Refused::Code(code) => (code, self.language.word("net", code)),
            Refused::Other(refusal) => match code_of(&refusal) {
                code @ ("room-full" | "not-playing") => return self.error(code),
                code => (code, refusal.explain(reader).plain()),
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
                self.type_act(GameAct::Place(parse_point(&point)?), position, person).await
            }
            Request::Choose { choice, position } => {
                let decision = Language::read_decision(&choice).ok_or(Refusal::NoSuchChoice)?;
                self.type_act(GameAct::Decide(decision), position, person).await
            }
            Request::Pass => self.type_act(GameAct::Pass, None, person).await,
            Request::Undo => self.type_act(GameAct::Undo, None, person).await,
            Request::Draw => self.type_act(GameAct::Draw, None, person).await,
            Request::Accept => self.type_act(GameAct::Accept, None, person).await,
            Request::Decline => self.type_act(GameAct::Decline, None, person).await,
            Request::Resign => self.type_act(GameAct::Resign, None, person).await,
            Request::Press { intent } => {
                let intent = serde_json::from_str(&intent).map_err(|_| Refused::Code("bad-request"))?;
                self.act(&self.game().await?, intent, person).await
            }
            Request::Rematch => self.rematch(&self.game().await?, person).await,
            Request::Hello { .. } | Request::Ping => Err(Refused::Code("bad-request")),
        }
    }

    fn terms(new: &NewGame) -> Answer<Terms> {
        let rule = new.rule.as_deref().map(parse_rule).transpose()?;
        let size = new.size.as_deref().map(parse_size).transpose()?;
        let opening = new.opening.as_deref().map(parse_opening).transpose()?;
        let read_record = |record: &str| notation::read_text(record, Hints { rule, size, ..Hints::default() });
        let color = new.color.as_deref().map(str::trim).filter(|color| !color.eq_ignore_ascii_case("random"));
        let request = TermsRequest {
            rule,
            size,
            opening: Some(opening),
            start: new.record.as_deref().map(read_record).transpose()?,
            clock: new.clock.as_deref().map(parse_clock).transpose()?,
            color: color.map(str::parse).transpose().map_err(|_| Refused::Code("bad-request"))?,
            rated: false,
        };
        Ok(request.completed_by(UsualTerms::default())?)
    }

    async fn create(&mut self, new: NewGame, person: &Person) -> Answer {
        let terms = Self::terms(&new)?;
        let club = &self.host.club;
        let level = new.level.map(|level| level.parse()).transpose();
        let level = level.map_err(|_| screens::Refusal::Said("refused-unknown-level"))?;
        let room = self.host.new_room().await?;
        let venue = Host::venue(room, self.address);
        club.check_room_for_a_game(person.id, &venue).await?;
        let presence = self.connect(room).await?;
        match new.opponent.unwrap_or(if level.is_some() { Opponent::Computer } else { Opponent::Person }) {
            Opponent::Computer => {
                club.play_bot(&venue, person, level.unwrap_or(self.host.default_level), terms).await?;
            }
            Opponent::Person => _ = club.propose_challenge(&venue, person, None, terms, None).await?,
            Opponent::Both => {
                let [one, other] = both_sides(person);
                let challenge = club.propose_challenge(&venue, &one, Some(other.id), terms, None).await?;
                club.accept_challenge(challenge.id, &other).await?;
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
        let stored = club.archive().latest_in(room).await?;
        let is_seated = |stored: &StoredGame| {
            stored.people().any(|player| self.person.as_ref().is_some_and(|me| me.id == player.id))
        };
        let is_spectator = stored.as_ref().is_some_and(|stored| !is_seated(stored));
        let to_accept = match (stored, club.archive().challenge_in(room).await?, person) {
            (None, None, _) => return Err(Refused::Code("no-room")),
            (_, _, Some(_)) if is_spectator => return Err(Refused::Code("room-full")),
            (None, Some(challenge), Some(person)) if challenge.challenger.id != person.id => Some((challenge, person)),
            _ => None,
        };
        let presence = if is_spectator { None } else { self.connect(room).await? };
        if let Some((challenge, person)) = to_accept {
            club.accept_challenge(challenge.id, person).await?;
        }
        self.presence = presence;
        self.room = Some((room, self.host.club.room_watchers.watch(room)));
        Ok(())
    }

    fn room(&self) -> Answer<ChannelId> {
        self.room.as_ref().map(|&(room, _)| room).ok_or(Refused::Code("not-playing"))
    }

    async fn game(&self) -> Answer<StoredGame> {
        let stored = self.host.club.archive().latest_in(self.room()?).await?;
        stored.ok_or(Refused::Code("not-playing"))
    }

    /// Does a request of the protocol's own, which is for the game as it stands unless it names a position.
    async fn type_act(&self, act: GameAct, position: Option<u32>, person: &Person) -> Answer {
        let stored = self.game().await?;
        let is_playing = stored.is_running() && stored.seat_of(person.id).is_some();
        match act {
            GameAct::Accept if !stored.is_running() && self.rematch_offer(&stored).await?.is_some() => {
                self.rematch(&stored, person).await
            }
            GameAct::Decline if !stored.is_running() => {
                let (challenge, _) = self.rematch_offer(&stored).await?.ok_or(Refusal::NoOffer)?;
                Ok(self.host.club.call_off_challenge(challenge, person.id).await.map(drop)?)
            }
            _ if is_playing && position.is_some_and(|number| number != stored.game().position_number()) => {
                Err(ClubError::Stale.into())
            }
            _ => self.act(&stored, SeenGame::of(&stored).typed(act), person).await,
        }
    }

    async fn act(&self, stored: &StoredGame, intent: GameIntent, person: &Person) -> Answer {
        let (club, room) = (&self.host.club, self.room()?);
        let act_as = |player, intent| club.act_in_game(Asker::at(club.now(), player, Some(room)), intent);
        let player_in = |seat: &Seat| stored.players[*seat].person().map_or(person.id, |holder| holder.id);
        match (intent.act, &own_seats(stored, person.id)[..]) {
            _ if intent.seen.game != stored.id => return Err(ClubError::Stale.into()),
            // Whoever plays both sides agrees with themselves.
            (GameAct::Undo | GameAct::Draw, [mover, waiter]) => {
                let offered = act_as(player_in(waiter), intent).await?;
                act_as(player_in(mover), SeenGame::of(&offered).typed(GameAct::Accept)).await?
            }
            (_, seats) => act_as(seats.first().map_or(person.id, player_in), intent).await?,
        };
        Ok(())
    }

    async fn rematch(&self, stored: &StoredGame, person: &Person) -> Answer {
        let plays_both_sides = stored.seat_of(second_side_of(person.id)).is_some();
        for player in if plays_both_sides { both_sides(person).to_vec() } else { vec![person.clone()] } {
            self.host.club.rematch(stored.id, &player, &stored.first_place().venue).await?;
        }
        Ok(())
    }

    /// The open challenge to a rematch, and the colour that its maker had.
    async fn rematch_offer(&self, stored: &StoredGame) -> club::Result<Option<(GameId, Color)>> {
        let challenge = self.host.club.archive().challenge_in(stored.first_place().venue.channel).await?;
        Ok(challenge.and_then(|challenge| {
            Some((challenge.id, stored.game().color_of(stored.seat_of(challenge.challenger.id)?)))
        }))
    }

    async fn read_room(&self) -> Answer<State> {
        let room = self.room()?;
        let club = &self.host.club;
        let me = self.person.as_ref().map(|person| person.id);
        // The challenge first: if it is accepted meanwhile, its game is found.
        let challenge = club.archive().challenge_in(room).await?;
        let Some(stored) = club.archive().latest_in(room).await? else {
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
        let mut state = State { room: room_code(room), ..State::of_stored_game(&stored, club.now()) };
        let is_mine = |color: &Color| stored.player(*color).person().map(|person| owner_of(person.id)) == me;
        state.you = Color::BOTH.iter().filter(|color| is_mine(color)).map(Color::to_string).collect();
        if let Some(me) = me.filter(|_| self.wants_choices) {
            state.choices = choices(&stored, own_seats(&stored, me), self.language);
        }
        if self.address.is_some() {
            let connected = club.archive().connected_players(room, club.now()).await?;
            for (side, color) in [(&mut state.black, Color::Black), (&mut state.white, Color::White)] {
                side.connected = stored.player(color).person().map(|person| connected.contains(&owner_of(person.id)));
            }
        }
        if !stored.is_running() {
            let offer = self.rematch_offer(&stored).await?;
            state.offer = offer.map(|(_, by)| Offer { kind: "rematch".into(), by: by.to_string() });
        }
        Ok(state)
    }
}

/// The seats that a person plays, the mover's first.
fn own_seats(stored: &StoredGame, person: PlayerId) -> Vec<Seat> {
    let mover = stored.game().seat_of(stored.game().actor());
    let is_own = |&seat: &Seat| stored.players[seat].person().is_some_and(|holder| owner_of(holder.id) == person);
    [mover, !mover].into_iter().filter(is_own).collect()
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
