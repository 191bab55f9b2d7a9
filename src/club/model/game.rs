//! What is stored, as the rest of the program sees it.

use super::places::Hidden;
use super::{ChannelId, GameId, Place, PlaceId, PlayerId, PoolId, TournamentId, Venue};
use crate::game::record::GameInfo;
use crate::game::{
    Action, BySeat, Color, DrawReason, Game, Millis, OfferKind, Opening, Outcome, Position, Refusal, Seat, SetupError,
    TimeControl, WinReason,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    /// Empty for someone who goes without one.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    /// The bot, by its level's name.
    Bot(String),
    /// Someone who asked to be forgotten, or the other side of an imported record.
    Nobody,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Bot(_) | Self::Nobody => None,
        }
    }

    pub fn level(&self) -> Option<&str> {
        match self {
            Self::Bot(level) => Some(level),
            Self::Person(_) | Self::Nobody => None,
        }
    }
}

/// What a game is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub start: Position,
    pub clock: TimeControl,
    pub opening: Option<Opening>,
    /// The colour that whoever proposes it starts with; none to draw lots.
    pub color: Option<Color>,
    pub rated: bool,
}

impl Terms {
    /// An unrated game with no clock and no opening.
    pub fn casual(start: Position, color: Color) -> Self {
        Self { start, clock: TimeControl::Unlimited, opening: None, color: Some(color), rated: false }
    }

    pub fn game(&self) -> Result<Game, SetupError> {
        match self.opening {
            Some(opening) => Game::with_opening(self.start.clone(), self.clock, opening),
            None => Ok(Game::new(self.start.clone(), self.clock)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ChallengeState {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: GameId,
    pub venue: Venue,
    pub challenger: Person,
    /// None if anyone may accept.
    pub opponent: Option<PlayerId>,
    pub terms: Terms,
    pub rematch_of: Option<GameId>,
    pub state: ChallengeState,
    pub expires_at: Millis,
}

/// One action in a game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub seat: Seat,
    pub action: Action,
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// A rating as strangers see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownRating {
    pub value: i64,
    pub is_provisional: bool,
}

/// Also its stored form.
impl std::fmt::Display for ShownRating {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", self.value, if self.is_provisional { "?" } else { "" })
    }
}

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game has its challenge's id.
    Challenge,
    /// Nobody had to agree to it.
    Direct,
    /// A record that was brought to be looked at, and never played here.
    Import,
    /// A tournament paired its players. An arena has no round to name.
    Round { tournament: TournamentId, round: Option<u32>, board: u32 },
    /// Two strangers' seeks were matched, at these ratings. The game has the first one's id.
    Seek(BySeat<ShownRating>),
}

impl Origin {
    /// The ratings that such a game in this venue can count in.
    pub fn pool(self, venue: &Venue) -> Option<PoolId> {
        if let Self::Seek(_) = self { Some(PoolId::GLOBAL) } else { venue.kind.server().map(PoolId::from) }
    }
}

/// A game with its players and its places.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: GameId,
    pub origin: Origin,
    pub players: BySeat<Player>,
    /// As agreed: a take-back can still make the game unrated.
    pub rated: bool,
    /// The ratings that it counts in, if it is rated.
    pub pool: Option<PoolId>,
    /// Rises with every change, and guards each write.
    pub version: i64,
    /// The position number at which the last hint was given.
    pub hinted: Option<u32>,
    pub started_at: Millis,
    pub ended_at: Option<Millis>,
    pub ratings: BySeat<Option<RatingChange>>,
    /// What an imported record says about its game.
    pub info: Option<Box<GameInfo>>,
    /// Never empty, and the oldest first. Each seat plays from exactly one.
    pub(super) places: Vec<Place>,
    pub(super) game: Game,
    pub(super) log: Vec<Entry>,
}

impl Table {
    /// With one place, from which both seats play.
    pub fn new(
        id: GameId,
        origin: Origin,
        venue: Venue,
        players: BySeat<Player>,
        terms: &Terms,
        now: Millis,
    ) -> Result<Self, SetupError> {
        let mut place = Place::new(PlaceId::first_of(id), venue, BySeat([true; 2]));
        // No answer is about to show a tournament's game, so no time counts until its board is posted.
        place.hidden = matches!(origin, Origin::Round { .. }).then_some(Hidden { from: now, until: None });
        Ok(Self {
            id,
            origin,
            players,
            rated: terms.rated,
            pool: origin.pool(&place.venue),
            version: 0,
            hinted: None,
            started_at: now,
            ended_at: (origin == Origin::Import).then_some(now),
            ratings: BySeat([None; 2]),
            info: None,
            places: vec![place],
            game: terms.game()?,
            log: Vec::new(),
        })
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn first_place(&self) -> &Place {
        &self.places[0]
    }

    /// The place that a seat plays from.
    pub fn place_of(&self, seat: Seat) -> &Place {
        self.places.iter().find(|place| place.seats[seat]).unwrap_or(self.first_place())
    }

    /// The place that a request is about: the one in its channel, or else the asker's own.
    pub fn place_for(&self, asker: PlayerId, channel: ChannelId) -> &Place {
        let here = self.places.iter().find(|place| place.venue.channel == channel);
        here.or(self.seat_of(asker).map(|seat| self.place_of(seat))).unwrap_or(self.first_place())
    }

    /// The seats that play from the new place leave their old ones.
    pub fn add_place(&mut self, new: Place) {
        for place in &mut self.places {
            place.seats = BySeat(Seat::BOTH.map(|seat| place.seats[seat] && !new.seats[seat]));
        }
        self.places.push(new);
    }

    pub fn move_place(&mut self, id: PlaceId, channel: ChannelId) {
        self.places.iter_mut().filter(|place| place.id == id).for_each(|place| place.venue.channel = channel);
    }

    /// The people who play from a place.
    pub fn people_at(&self, place: &Place) -> impl Iterator<Item = &Person> {
        self.players.0.iter().zip(place.seats.0).filter_map(|(player, is_here)| player.person().filter(|_| is_here))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As they were agreed, but for the colour.
    pub fn terms(&self) -> Terms {
        let game = &self.game;
        Terms {
            start: game.start(),
            clock: game.time_control(),
            opening: game.opening(),
            color: None,
            rated: self.rated,
        }
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The only way to change the game, so that it and its log cannot drift apart.
    pub fn apply(&mut self, seat: Seat, action: Action, at: Millis) -> Result<(), Refusal> {
        self.game.apply(seat, action, at)?;
        self.log.push(Entry { seat, action, at });
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.ended_at.is_none()
    }

    pub fn is_import(&self) -> bool {
        self.origin == Origin::Import
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        if let Origin::Round { tournament, .. } = self.origin { Some(tournament) } else { None }
    }

    /// Whether a tournament paired its players.
    pub fn is_in_tournament(&self) -> bool {
        self.tournament().is_some()
    }

    /// Whether its players must learn nothing of each other but a name and a rating.
    pub fn is_between_strangers(&self) -> bool {
        matches!(self.origin, Origin::Seek(_))
    }

    /// Whether the players did not choose each other, so that neither is left to wait long for the other.
    pub fn was_paired(&self) -> bool {
        self.is_in_tournament() || self.is_between_strangers()
    }

    /// Whether a first move that does not come in time loses the game.
    pub fn has_first_move_limit(&self) -> bool {
        self.was_paired() && self.game.time_control() != TimeControl::Unlimited
    }

    pub fn is_against_bot(&self) -> bool {
        self.players.0.iter().any(|player| player.level().is_some())
    }

    /// A game that ends before each side has moved, or by an organiser's decision, says nothing of strength.
    pub fn is_rated(&self) -> bool {
        let is_played = match self.game.outcome() {
            Some(Outcome::Win(_, WinReason::Decision) | Outcome::Draw(DrawReason::Decision)) => false,
            Some(_) => self.game.is_under_way(),
            None => true,
        };
        self.rated && !self.game.had_take_back() && is_played
    }

    pub fn has_changed_ratings_in(&self, pool: PoolId) -> bool {
        self.pool == Some(pool) && self.ratings.0.iter().any(Option::is_some)
    }

    /// Whether the game began on an empty board, and had no take-back and no hint.
    pub fn is_unaided(&self) -> bool {
        self.hinted.is_none() && !self.game.had_take_back() && self.game.start().board().is_empty()
    }

    /// Who has declined the other's offer, and of which kind, if nothing has happened since.
    pub fn just_declined(&self) -> Option<(Seat, OfferKind)> {
        let mut entries = self.log().iter().rev().filter(|entry| !matches!(entry.action, Action::Excuse(_)));
        let answer = entries.next().filter(|entry| entry.action == Action::Decline)?;
        let (by, kind) = entries
            .find_map(|entry| if let Action::Offer(kind) = entry.action { Some((entry.seat, kind)) } else { None })?;
        (by != answer.seat).then_some((answer.seat, kind))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].person().is_some_and(|person| person.id == player))
    }

    pub fn player(&self, color: Color) -> &Player {
        &self.players[self.game.seat_of(color)]
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.players.0.iter().filter_map(Player::person)
    }

    pub fn mover(&self) -> Option<&Player> {
        self.game.to_move().filter(|_| self.is_running()).map(|seat| &self.players[seat])
    }

    /// 2 for a win, 1 for a draw and 0 for a loss; none if the game has no result.
    pub fn half_points(&self, seat: Seat) -> Option<u8> {
        match self.game.outcome().filter(|_| !self.is_import())? {
            Outcome::Win(color, _) => Some(2 * u8::from(color == self.game.color_of(seat))),
            Outcome::Draw(_) => Some(1),
            Outcome::CalledOff => None,
        }
    }
}
