//! What is stored, as the rest of the program sees it.

use super::{ChannelId, GameId, PlayerId, ServerId};
use crate::game::{
    Action, BySeat, Color, Game, Millis, Opening, Outcome, Point, Position, Refusal, Seat, SetupError, TimeControl,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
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

/// Where a game is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    /// None in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Modulo the door's number of shards, the shard that this place's events arrive on.
    pub shard_key: i64,
    /// The language that the door reported for the place.
    pub locale: String,
}

impl Venue {
    /// The server, or else the channel: those who share a place in a queue, or a fault.
    pub fn crowd(&self) -> i64 {
        self.server.map_or(self.channel.0, i64::from)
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

/// Why a board could not be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    NoPermission,
    ChannelGone,
    ThreadClosed,
    /// The server has kicked the bot.
    BotRemoved,
    /// Refused for another reason, such as a server's automatic moderation.
    Blocked,
}

/// A game with its players and its place.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: GameId,
    pub venue: Venue,
    pub players: BySeat<Player>,
    /// As agreed: a take-back can still make the game unrated.
    pub rated: bool,
    /// Rises with every change, and guards each write.
    pub version: i64,
    /// The pad's bottom left, once the mover has panned it.
    pub pad: Option<Point>,
    /// The position number at which the last hint was given.
    pub hinted: Option<u32>,
    pub started_at: Millis,
    pub ended_at: Option<Millis>,
    pub ratings: BySeat<Option<RatingChange>>,
    /// What the players have yet to be told about a board that could not be shown.
    pub trouble: Option<Trouble>,
    /// When the board last could not be shown, and until when; open while that lasts.
    pub hidden: Option<(Millis, Option<Millis>)>,
    pub(super) game: Game,
    pub(super) log: Vec<Entry>,
}

impl Table {
    pub fn new(
        id: GameId,
        venue: Venue,
        players: BySeat<Player>,
        terms: &Terms,
        now: Millis,
    ) -> Result<Self, SetupError> {
        Ok(Self {
            id,
            venue,
            players,
            rated: terms.rated,
            version: 0,
            pad: None,
            hinted: None,
            started_at: now,
            ended_at: None,
            ratings: BySeat([None; 2]),
            trouble: None,
            hidden: None,
            game: terms.game()?,
            log: Vec::new(),
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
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

    /// Whether the door has refused the board, and has not taken it since.
    pub fn is_hidden(&self) -> bool {
        matches!(self.hidden, Some((_, None)))
    }

    pub fn is_running(&self) -> bool {
        self.ended_at.is_none()
    }

    /// Whether this is a record that was imported to be looked at, and never played here.
    pub fn is_import(&self) -> bool {
        !self.is_running() && self.log.is_empty()
    }

    pub fn is_against_bot(&self) -> bool {
        self.players.0.iter().any(|player| player.level().is_some())
    }

    pub fn is_rated(&self) -> bool {
        self.rated && !self.game.had_take_back() && self.game.outcome() != Some(Outcome::CalledOff)
    }

    /// Whether the game began on an empty board, and had no take-back and no hint.
    pub fn is_unaided(&self) -> bool {
        self.hinted.is_none() && !self.game.had_take_back() && self.game.start().board().is_empty()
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
