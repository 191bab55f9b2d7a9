//! Where games are shown.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{BoardPlace, GameId, GroupId, Hidden, NO_GROUP, PlaceId, ServerId, Venue, VenueKind};
use crate::game::{BySeat, Millis, Seat};
use crate::store::{Cell, Result, Store, Tx, codec, with_rows};

impl BoardPlace {
    /// What the front end last gave to `Store::save_front_end_state`.
    pub fn front_end_state<T: DeserializeOwned + Default>(&self) -> Result<T> {
        self.front_end_state.as_deref().map_or_else(|| Ok(T::default()), |json| Ok(serde_json::from_str(json)?))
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

pub(in crate::store) fn read_venue(row: &AnyRow) -> Result<Venue> {
    let word = row.try_get("kind")?;
    let group = row.try_get("server")?;
    let chat = VenueKind::Chat((GroupId(group) != NO_GROUP).then_some(ServerId(group)));
    let kinds = [
        VenueKind::Server(ServerId(group)),
        VenueKind::Direct,
        chat,
        VenueKind::Room(GroupId(group)),
        VenueKind::Local,
    ];
    Ok(Venue {
        kind: codec::or_corrupt(kinds.into_iter().find(|&kind| <&str>::from(kind) == word), word)?,
        channel: row.try_get("channel")?,
        shard_key: row.try_get("shard_key")?,
        locale: row.try_get("locale")?,
    })
}

pub(in crate::store) fn read_place(row: &AnyRow) -> Result<BoardPlace> {
    let seats: i64 = row.try_get("seats")?;
    let until = row.try_get("hidden_until")?;
    Ok(BoardPlace {
        id: row.try_get("place")?,
        venue: read_venue(row)?,
        seats: BySeat([seats & 1 != 0, seats & 2 != 0]),
        hidden: row.try_get::<Option<Millis>, _>("hidden_from")?.map(|from| Hidden { from, until }),
        front_end_state: row.try_get("door_state")?,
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

    pub async fn save_front_end_state(&self, place: PlaceId, state: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(state)?;
        let query = sqlx::query("UPDATE places SET door_state = $2 WHERE id = $1").bind(place).bind(json);
        Ok(query.execute(&self.writer.pool).await.map(drop)?)
    }
}

impl Tx {
    /// Stores new places whole. Of the others, only the channel and the seats can change.
    pub(in crate::store) async fn save_places(&mut self, game: GameId, places: &[BoardPlace]) -> Result<()> {
        let columns = "id, game, kind, server, channel, shard_key, locale, seats, hidden_from";
        let sql = "INSERT INTO places (id, game, kind, server, channel, shard_key, locale, seats, hidden_from)
                   SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (id) DO UPDATE SET channel = excluded.channel, seats = excluded.seats";
        self.execute(with_rows(columns, places.iter().map(|place| place.cells(game)), sql)).await
    }

    /// Notes that places show their boards at `now`, and gives the games of those that were hidden until then.
    pub(in crate::store) async fn reveal_places(&mut self, places: &[PlaceId], now: Millis) -> Result<Vec<GameId>> {
        let sql = "UPDATE places SET hidden_until = given.since FROM given
                   WHERE id = given.place AND hidden_from IS NOT NULL AND hidden_until IS NULL RETURNING game";
        self.run(with_rows("place, since", places.iter().map(|&place| [place.into(), now.into()]), sql)).await
    }
}
