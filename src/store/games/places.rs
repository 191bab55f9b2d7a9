//! Where games are shown.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::ids::NO_GROUP;
use super::rows::{Cell, with_rows};
use super::{ChannelId, GameId, GroupId, PlaceId, Result, ServerId, Store, Tx, codec};
use crate::game::{BySeat, Millis, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum PlaceKind {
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

impl PlaceKind {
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
    pub(super) fn stored_group(self) -> GroupId {
        self.group().unwrap_or(NO_GROUP)
    }
}

/// A channel or a room: where a request comes from, and where a game can be given a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    pub kind: PlaceKind,
    pub channel: ChannelId,
    /// Modulo the door's number of shards, the shard that its events arrive on.
    pub shard_key: i64,
    /// The language that the door reported for it.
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
pub struct Place {
    pub id: PlaceId,
    pub venue: Venue,
    /// Which seats play from it. With neither, it is for spectators.
    pub seats: BySeat<bool>,
    /// The last such time.
    pub hidden: Option<Hidden>,
    door_state: Option<String>,
}

impl Place {
    pub fn new(id: PlaceId, venue: Venue, seats: BySeat<bool>) -> Self {
        Self { id, venue, seats, hidden: None, door_state: None }
    }

    /// Whether the door has refused the board, and has not taken it since.
    pub fn is_hidden(&self) -> bool {
        self.hidden.is_some_and(|hidden| hidden.until.is_none())
    }

    pub fn has_players(&self) -> bool {
        self.seats.0.contains(&true)
    }

    /// What the door last gave to `Store::save_door_state`.
    pub fn door_state<T: DeserializeOwned + Default>(&self) -> Result<T> {
        self.door_state.as_deref().map_or_else(|| Ok(T::default()), |json| Ok(serde_json::from_str(json)?))
    }

    fn cells(&self, game: GameId) -> [Cell<'_>; 9] {
        let seats = i64::from(self.seats[Seat::First]) + 2 * i64::from(self.seats[Seat::Second]);
        [
            self.id.into(),
            game.into(),
            <&str>::from(self.venue.kind).into(),
            self.venue.kind.stored_group().into(),
            self.venue.channel.into(),
            self.venue.shard_key.into(),
            self.venue.locale.as_str().into(),
            seats.into(),
            Cell::Whole(self.hidden.map(|hidden| hidden.from)),
        ]
    }
}

pub(super) fn read_venue(row: &AnyRow) -> Result<Venue> {
    let word = row.try_get("kind")?;
    let group = row.try_get("server")?;
    let chat = PlaceKind::Chat((GroupId(group) != NO_GROUP).then_some(ServerId(group)));
    let kinds = [
        PlaceKind::Server(ServerId(group)),
        PlaceKind::Direct,
        chat,
        PlaceKind::Room(GroupId(group)),
        PlaceKind::Local,
    ];
    Ok(Venue {
        kind: codec::or_corrupt(kinds.into_iter().find(|&kind| <&str>::from(kind) == word), word)?,
        channel: row.try_get("channel")?,
        shard_key: row.try_get("shard_key")?,
        locale: row.try_get("locale")?,
    })
}

pub(super) fn read_place(row: &AnyRow) -> Result<Place> {
    let seats: i64 = row.try_get("seats")?;
    let until = row.try_get("hidden_until")?;
    Ok(Place {
        id: row.try_get("place")?,
        venue: read_venue(row)?,
        seats: BySeat([seats & 1 != 0, seats & 2 != 0]),
        hidden: row.try_get::<Option<Millis>, _>("hidden_from")?.map(|from| Hidden { from, until }),
        door_state: row.try_get("door_state")?,
    })
}

impl Store {
    /// Notes that a board cannot be shown. True if it could until now.
    pub async fn hide_place(&self, place: PlaceId, since: Millis) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE places SET hidden_from = $2, hidden_until = NULL
             WHERE id = $1 AND (hidden_from IS NULL OR hidden_until IS NOT NULL)",
        );
        Ok(query.bind(place).bind(since).execute(&self.writer.pool).await?.rows_affected() > 0)
    }

    pub async fn save_door_state(&self, place: PlaceId, state: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(state)?;
        let query = sqlx::query("UPDATE places SET door_state = $2 WHERE id = $1").bind(place).bind(json);
        Ok(query.execute(&self.writer.pool).await.map(drop)?)
    }
}

impl Tx {
    /// Stores new places whole. Of the others, only the channel and the seats can change.
    pub(super) async fn save_places(&mut self, game: GameId, places: &[Place]) -> Result<()> {
        let columns = "id, game, kind, server, channel, shard_key, locale, seats, hidden_from";
        let sql = "INSERT INTO places (id, game, kind, server, channel, shard_key, locale, seats, hidden_from)
                   SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (id) DO UPDATE SET channel = excluded.channel, seats = excluded.seats";
        self.execute(with_rows(columns, places.iter().map(|place| place.cells(game)), sql)).await
    }

    /// Notes that places show their boards at `now`, and gives the games of those that were hidden until then.
    pub(super) async fn reveal_places(&mut self, places: &[PlaceId], now: Millis) -> Result<Vec<GameId>> {
        let sql = "UPDATE places SET hidden_until = given.since FROM given
                   WHERE id = given.place AND hidden_from IS NOT NULL AND hidden_until IS NULL RETURNING game";
        self.run(with_rows("place, since", places.iter().map(|&place| [place.into(), now.into()]), sql)).await
    }
}
