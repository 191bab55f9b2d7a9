//! Where games are shown. A venue is a channel or a room, and a place is one game's board in one venue.

use super::{ChannelId, GroupId, NO_GROUP, PlaceId, ServerId};
use crate::game::{BySeat, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum VenueKind {
    /// A server's channel or thread.
    Server(ServerId),
    /// The bot's direct messages with one person.
    Direct,
    /// A chat that the bot is not in, and that only the tokens of interactions reach: people's direct messages,
    /// or a channel of this server. Someone there has the commands on their own account.
    Chat(Option<ServerId>),
    /// A TCP room, with the key of the address that opened it.
    Room(GroupId),
    /// The terminal, on the player's own machine.
    Local,
}

impl VenueKind {
    /// Whether it is shown over a connection, which only the process that holds it can write to. The
    /// other kinds have messages, which any process can keep up, and exactly one should.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Room(_) | Self::Local)
    }

    /// Whether one person alone can see it.
    pub fn is_private(self) -> bool {
        matches!(self, Self::Direct | Self::Local)
    }

    pub fn is_chat(self) -> bool {
        matches!(self, Self::Chat(_))
    }

    /// The server whose settings and ratings apply.
    pub fn server(self) -> Option<ServerId> {
        if let Self::Server(server) = self { Some(server) } else { None }
    }

    pub fn group(self) -> Option<GroupId> {
        match self {
            Self::Server(server) | Self::Chat(Some(server)) => Some(GroupId(server.0)),
            Self::Room(address) => Some(address),
            Self::Direct | Self::Chat(None) | Self::Local => None,
        }
    }

    /// The `server` column.
    pub(crate) fn stored_group(self) -> GroupId {
        self.group().unwrap_or(NO_GROUP)
    }
}

/// A channel or a room: where a request comes from, and where a game can be given a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    pub kind: VenueKind,
    pub channel: ChannelId,
    /// Modulo the front end's number of shards, the shard that its events arrive on.
    pub shard_key: i64,
    /// The language that the front end reported for it.
    pub locale: String,
}

impl Venue {
    /// Whether the two are one channel, or channels of one server.
    pub fn is_near(&self, other: &Self) -> bool {
        self.channel == other.channel || self.kind.group().is_some_and(|group| other.kind.group() == Some(group))
    }

    /// Its group, or else its channel. Venues with the same key share a turn in a queue, and a fallback format.
    pub fn queue_key(&self) -> i64 {
        self.kind.group().map_or(self.channel.0, i64::from)
    }
}

/// A time in which a board could not be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hidden {
    pub from: Millis,
    /// None while it lasts.
    pub until: Option<Millis>,
}

/// One game, shown in one venue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPlace {
    pub id: PlaceId,
    pub venue: Venue,
    /// Which seats play from it. With neither, it is for spectators.
    pub seats: BySeat<bool>,
    /// The last such time.
    pub hidden: Option<Hidden>,
    /// JSON that only the place's front end reads.
    pub(crate) front_end_state: Option<String>,
}

impl BoardPlace {
    pub fn new(id: PlaceId, venue: Venue, seats: BySeat<bool>) -> Self {
        Self { id, venue, seats, hidden: None, front_end_state: None }
    }

    /// Whether the front end has refused the board, and has not taken it since.
    pub fn is_hidden(&self) -> bool {
        self.hidden.is_some_and(|hidden| hidden.until.is_none())
    }

    pub fn has_players(&self) -> bool {
        self.seats.0.contains(&true)
    }
}

/// The part of a server's settings that binds every front end. It is stored as JSON, so keys are never renamed.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct HouseRules {
    pub forbids_seeking: bool,
    /// Where games may start; anywhere if there are none.
    pub channels: Vec<ChannelId>,
}

impl HouseRules {
    /// For a thread, give its parent.
    pub fn allows_games_in(&self, channel: ChannelId) -> bool {
        self.channels.is_empty() || self.channels.contains(&channel)
    }
}
