//! Loading and saving games.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::places::read_place;
use super::record_codec::{read_info, write_info};
use super::rows::{Cell, Query, with_rows};
use super::{GameId, Person, PlaceId, Player, PoolId, RatingChange, Result, Store, Table, Terms, Tx, codec};
use crate::game::{BySeat, Millis, Seat};

const NO_POOL: PoolId = PoolId(0);

/// The query for `Store::tables`, with a condition on the games. It takes the door as $1.
macro_rules! select_tables {
    ($condition:literal) => {
        sqlx::query(concat!(
            "SELECT g.id, g.origin, g.pool, g.start, g.clock, g.rated, g.actions, g.opening, g.hinted, g.version,
                 g.started_at, g.ended_at, g.info,
                 a.player AS player0, a.name AS name0, a.level AS level0,
                 a.rating_before AS before0, a.rating_after AS after0,
                 b.player AS player1, b.name AS name1, b.level AS level1,
                 b.rating_before AS before1, b.rating_after AS after1,
                 p.id AS place, p.kind, p.server, p.channel, p.shard_key, p.locale, p.seats,
                 p.hidden_from, p.hidden_until, p.door_state
             FROM games g JOIN seats a ON a.game = g.id AND a.seat = 0 JOIN seats b ON b.game = g.id AND b.seat = 1
                 JOIN places p ON p.game = g.id
             WHERE g.door = $1 || '' AND ",
            $condition
        ))
    };
}
pub(super) use select_tables;

/// Without the colour, which only a challenge has.
pub(super) fn read_terms(row: &AnyRow) -> Result<Terms> {
    Ok(Terms {
        start: codec::read_start(row.try_get("start")?)?,
        clock: codec::read_clock(row.try_get("clock")?)?,
        opening: row.try_get::<Option<&str>, _>("opening")?.map(codec::parse).transpose()?,
        color: None,
        rated: row.try_get::<i64, _>("rated")? != 0,
    })
}

fn read_seat(row: &AnyRow, seat: Seat) -> Result<(Player, Option<RatingChange>)> {
    let column = |name: &str| format!("{name}{}", seat as u8);
    let player = match (row.try_get(&*column("player"))?, row.try_get(&*column("level"))?) {
        (Some(id), _) => Player::Person(Person { id, name: row.try_get(&*column("name"))? }),
        (None, Some(level)) => Player::Bot(level),
        (None, None) => Player::Nobody,
    };
    let before: Option<f64> = row.try_get(&*column("before"))?;
    let change = before.zip(row.try_get(&*column("after"))?).map(|(before, after)| RatingChange { before, after });
    Ok((player, change))
}

/// With only the place that is in this row.
fn read_table(row: &AnyRow) -> Result<Table> {
    let (first_player, first_rating) = read_seat(row, Seat::First)?;
    let (second_player, second_rating) = read_seat(row, Seat::Second)?;
    let mut table = Table {
        id: row.try_get("id")?,
        origin: codec::read_origin(row.try_get("origin")?)?,
        players: BySeat([first_player, second_player]),
        rated: row.try_get::<i64, _>("rated")? != 0,
        pool: Some(row.try_get("pool")?).filter(|&pool| pool != NO_POOL),
        version: row.try_get("version")?,
        hinted: row.try_get::<Option<i64>, _>("hinted")?.and_then(|number| number.try_into().ok()),
        started_at: row.try_get("started_at")?,
        ended_at: row.try_get("ended_at")?,
        ratings: BySeat([first_rating, second_rating]),
        info: row.try_get::<Option<&str>, _>("info")?.map(read_info).transpose()?.map(Box::new),
        places: vec![read_place(row)?],
        game: codec::or_corrupt(read_terms(row)?.game().ok(), "an opening that does not suit its game")?,
        log: Vec::new(),
    };
    for line in row.try_get::<&str, _>("actions")?.lines() {
        let entry = codec::read_entry(line)?;
        codec::or_corrupt(table.apply(entry.seat, entry.action, entry.at).ok(), line)?;
    }
    Ok(table)
}

/// What can change in a game's row.
#[derive(Debug)]
pub(super) struct Revision {
    id: GameId,
    /// The version that it follows.
    after: i64,
    actions: String,
    ended_at: Option<Millis>,
    unaided: bool,
    hinted: Option<i64>,
}

impl Revision {
    /// Takes the table to its next version.
    pub fn next(table: &mut Table) -> Self {
        table.version += 1;
        Self {
            id: table.id,
            after: table.version - 1,
            actions: codec::write_log(table.log()),
            ended_at: table.ended_at,
            unaided: table.is_unaided(),
            hinted: table.hinted.map(i64::from),
        }
    }

    fn cells(&self) -> [Cell<'_>; 6] {
        [
            self.id.into(),
            self.after.into(),
            self.actions.as_str().into(),
            Cell::Whole(self.ended_at),
            self.unaided.into(),
            Cell::Whole(self.hinted),
        ]
    }
}

impl Store {
    pub async fn table(&self, id: GameId) -> Result<Option<Table>> {
        Ok(self.tables(select_tables!("g.id = $2 + 0").bind(self.door).bind(id)).await?.pop())
    }

    /// The game that is shown in a place.
    pub async fn table_in(&self, place: PlaceId) -> Result<Option<Table>> {
        let query = select_tables!("g.id = (SELECT game FROM places WHERE id = $2 + 0)");
        Ok(self.tables(query.bind(self.door).bind(place)).await?.pop())
    }

    /// Newest first. The query gives a row for each place.
    pub(super) async fn tables(&self, query: Query<'_>) -> Result<Vec<Table>> {
        let mut tables = BTreeMap::<GameId, Table>::new();
        for row in query.fetch_all(&self.reader).await? {
            match tables.entry(row.try_get("id")?) {
                Entry::Vacant(entry) => _ = entry.insert(read_table(&row)?),
                Entry::Occupied(mut entry) => {
                    let table = entry.get_mut();
                    table.places.push(read_place(&row)?);
                    table.places.sort_by_key(|place| (place.id != PlaceId::first_of(table.id), place.id));
                }
            }
        }
        Ok(tables.into_values().rev().collect())
    }
}

impl Tx {
    /// Fails as a duplicate if one of the players already has a game in the channel.
    pub async fn insert_table(&mut self, table: &Table) -> Result<()> {
        let game = table.game();
        sqlx::query(
            "INSERT INTO games (id, door, origin, pool, rule, start, clock, rated, actions, version, started_at, ended_at,
                 opening, info)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', 0, $9, $10, $11, $12)",
        )
        .bind(table.id)
        .bind(self.door)
        .bind(codec::write_origin(table.origin))
        .bind(table.pool.unwrap_or(NO_POOL))
        .bind(<&str>::from(game.position().rule()))
        .bind(codec::write_start(&game.start()))
        .bind(codec::write_clock(game.time_control()))
        .bind(i64::from(table.rated))
        .bind(table.started_at)
        .bind(table.ended_at)
        .bind(game.opening().map(<&str>::from))
        .bind(table.info.as_deref().map(write_info))
        .execute(&mut *self.sql)
        .await?;
        self.save_places(table.id, &table.places).await?;
        for seat in Seat::BOTH {
            let player = &table.players[seat];
            let venue = &table.place_of(seat).venue;
            sqlx::query(
                "INSERT INTO seats (game, seat, player, name, level, server, channel, running, is_paired, shares_channel)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            )
            .bind(table.id)
            .bind(seat as i64)
            .bind(player.person().map(|person| person.id))
            .bind(player.person().map(|person| person.name.as_str()))
            .bind(player.level())
            .bind(venue.kind.stored_group())
            .bind(venue.channel)
            .bind(i64::from(table.is_running()))
            .bind(i64::from(table.is_in_tournament())).bind(i64::from(table.is_in_tournament() || game.time_control().is_by_days()))
            .execute(&mut *self.sql)
            .await?;
        }
        Ok(())
    }

    /// Saves the table and its places as its next version. False if someone else has saved it since it was loaded.
    pub async fn save_table(&mut self, table: &mut Table) -> Result<bool> {
        if self.revise(&[&Revision::next(table)]).await?.is_empty() {
            return Ok(false);
        }
        self.save_places(table.id, &table.places).await?;
        Ok(true)
    }

    /// Tells which games were still at the version that their revision follows.
    pub(super) async fn revise(&mut self, revisions: &[&Revision]) -> Result<Vec<GameId>> {
        let sql = "UPDATE games SET actions = given.actions, ended_at = given.ended_at, unaided = given.unaided,
                       hinted = given.hinted, version = version + 1
                   FROM given WHERE id = given.game AND version = given.follows RETURNING id";
        let columns = "game, follows, actions, ended_at, unaided, hinted";
        self.run(with_rows(columns, revisions.iter().map(|revision| revision.cells()), sql)).await
    }

    /// Brings the seats in line with a table that has ended or moved. Fails as a duplicate if it
    /// moved to where one of the players already has a game.
    pub async fn save_seats(&mut self, table: &Table) -> Result<()> {
        for seat in Seat::BOTH {
            let venue = &table.place_of(seat).venue;
            sqlx::query(
                "UPDATE seats SET channel = $3, running = $4, half_points = $5, rating_before = $6, rating_after = $7,
                     server = $8
                 WHERE game = $1 AND seat = $2",
            )
            .bind(table.id)
            .bind(seat as i64)
            .bind(venue.channel)
            .bind(i64::from(table.is_running()))
            .bind(table.half_points(seat).map(i64::from))
            .bind(table.ratings[seat].map(|change| change.before))
            .bind(table.ratings[seat].map(|change| change.after))
            .bind(venue.kind.stored_group())
            .execute(&mut *self.sql)
            .await?;
        }
        Ok(())
    }
}
