//! Loading and saving games.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::places::read_place;
use crate::club::model::{GameId, Person, PlaceId, Player, PoolId, RatingChange, StoredGame, Terms};
use crate::game::{BySeat, Millis, Seat};
use crate::store::db::record_codec::{read_info, write_info};
use crate::store::tournaments::read_half_points;
use crate::store::{Cell, Query, Result, Store, Tx, codec, with_rows};

const NO_POOL: PoolId = PoolId(0);

/// The columns and the tables that a game is read from, with a row for each of its places. `$beside` is joined first.
macro_rules! game_rows {
    ($beside:literal) => {
        concat!(
            "g.id, g.origin, g.pool, g.start, g.clock, g.rated, g.actions, g.opening, g.hinted, g.version,
                 g.started_at, g.ended_at, g.info,
                 a.player AS player0, a.name AS name0, a.level AS level0,
                 a.rating_before AS before0, a.rating_after AS after0,
                 b.player AS player1, b.name AS name1, b.level AS level1,
                 b.rating_before AS before1, b.rating_after AS after1,
                 p.id AS place, p.kind, p.server, p.channel, p.shard_key, p.locale, p.seats,
                 p.hidden_from, p.hidden_until, p.door_state,
                 scored.first_half_points, scored.second_half_points
             FROM ",
            $beside,
            " games g JOIN seats a ON a.game = g.id AND a.seat = 0 JOIN seats b ON b.game = g.id AND b.seat = 1
                 JOIN places p ON p.game = g.id
                 LEFT JOIN pairings scored ON scored.game = g.id AND g.ended_at IS NOT NULL"
        )
    };
}
pub(in crate::store) use game_rows;

/// The query for `Store::games`, with a condition on the games. It takes the front end as $1.
macro_rules! select_games {
    ($condition:literal) => {
        sqlx::query(concat!(
            "SELECT ",
            $crate::store::games::saving::game_rows!(""),
            " WHERE g.door = $1 || '' AND ",
            $condition
        ))
    };
}
pub(in crate::store) use select_games;

/// A shared query, whose key is a game.
pub(in crate::store) const GAME: &str =
    concat!("SELECT reader, ", game_rows!("given CROSS JOIN"), " WHERE g.id = key1 AND g.door = front_end");

/// Without the colour, which only a challenge has.
pub(in crate::store) fn read_terms(row: &AnyRow) -> Result<Terms> {
    Ok(Terms {
        start: codec::read_start(row.try_get("start")?)?,
        clock: codec::read_clock(row.try_get("clock")?)?,
        opening: row.try_get::<Option<&str>, _>("opening")?.map(codec::parse).transpose()?,
        color: None,
        rated: row.try_get::<i64, _>("rated")? != 0,
    })
}

fn read_seat(row: &AnyRow, seat: Seat) -> Result<(Player, Option<RatingChange>)> {
    let [id, name, level, before, after] = match seat {
        Seat::First => ["player0", "name0", "level0", "before0", "after0"],
        Seat::Second => ["player1", "name1", "level1", "before1", "after1"],
    };
    let player = match (row.try_get(id)?, row.try_get(level)?) {
        (Some(id), _) => Player::Person(Person { id, name: row.try_get(name)? }),
        (None, Some(level)) => Player::Bot(level),
        (None, None) => Player::Nobody,
    };
    let before: Option<f64> = row.try_get(before)?;
    let change = before.zip(row.try_get(after)?).map(|(before, after)| RatingChange { before, after });
    // A voided game keeps its changes in the database until its pool has been rated again.
    let is_rated = row.try_get::<i64, _>("rated")? != 0;
    Ok((player, change.filter(|_| is_rated)))
}

/// With only the place that is in this row.
fn read_game(row: &AnyRow) -> Result<StoredGame> {
    let (first_player, first_rating) = read_seat(row, Seat::First)?;
    let (second_player, second_rating) = read_seat(row, Seat::Second)?;
    let mut stored = StoredGame {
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
        scored: read_half_points(row)?,
        places: vec![read_place(row)?],
        game: codec::or_corrupt(read_terms(row)?.game().ok(), "an opening that does not suit its game")?,
        log: Vec::new(),
    };
    for line in row.try_get::<&str, _>("actions")?.lines() {
        let entry = codec::read_entry(line)?;
        codec::or_corrupt(stored.apply(entry.seat, entry.action, entry.at).ok(), line)?;
    }
    Ok(stored)
}

/// Newest first.
fn read_games(rows: Vec<AnyRow>) -> Result<Vec<StoredGame>> {
    let mut games = BTreeMap::<GameId, StoredGame>::new();
    for row in rows {
        match games.entry(row.try_get("id")?) {
            Entry::Vacant(entry) => _ = entry.insert(read_game(&row)?),
            Entry::Occupied(mut entry) => {
                let stored = entry.get_mut();
                stored.places.push(read_place(&row)?);
                stored.places.sort_by_key(|place| (place.id != PlaceId::first_of(stored.id), place.id));
            }
        }
    }
    Ok(games.into_values().rev().collect())
}

/// What can change in a game's row.
#[derive(Debug)]
pub(in crate::store) struct Revision {
    id: GameId,
    /// The version that it follows.
    after: i64,
    actions: String,
    ended_at: Option<Millis>,
    unaided: bool,
    hinted: Option<i64>,
}

impl Revision {
    /// Takes the game to its next version.
    pub fn next(stored: &mut StoredGame) -> Self {
        stored.version += 1;
        Self {
            id: stored.id,
            after: stored.version - 1,
            actions: codec::write_log(stored.log()),
            ended_at: stored.ended_at,
            unaided: stored.is_unaided(),
            hinted: stored.hinted.map(i64::from),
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
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        Ok(read_games(self.shared.game.rows([Some(id.0), None, None]).await?)?.pop())
    }

    /// The game that is shown in a place.
    pub async fn game_in(&self, place: PlaceId) -> Result<Option<StoredGame>> {
        let query = select_games!("g.id = (SELECT game FROM places WHERE id = $2 + 0)");
        Ok(self.games(query.bind(self.front_end).bind(place)).await?.pop())
    }

    /// Newest first. The query gives a row for each place.
    pub(in crate::store) async fn games(&self, query: Query<'_>) -> Result<Vec<StoredGame>> {
        read_games(query.fetch_all(&self.reader).await?)
    }
}

impl Tx {
    /// Fails as a duplicate if one of the players already has a game in the channel.
    pub async fn insert_game(&mut self, stored: &StoredGame) -> Result<()> {
        let game = stored.game();
        sqlx::query(
            "INSERT INTO games (id, door, origin, pool, rule, start, clock, rated, actions, version, started_at, ended_at,
                 opening, info)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', 0, $9, $10, $11, $12)",
        )
        .bind(stored.id)
        .bind(self.front_end)
        .bind(codec::write_origin(stored.origin))
        .bind(stored.pool.unwrap_or(NO_POOL))
        .bind(<&str>::from(game.position().rule()))
        .bind(codec::write_start(&game.start()))
        .bind(codec::write_clock(game.time_control()))
        .bind(i64::from(stored.rated))
        .bind(stored.started_at)
        .bind(stored.ended_at)
        .bind(game.opening().map(<&str>::from))
        .bind(stored.info.as_deref().map(write_info))
        .execute(&mut *self.sql)
        .await?;
        self.save_places(stored.id, &stored.places).await?;
        for seat in Seat::BOTH {
            let player = &stored.players[seat];
            let venue = &stored.place_of(seat).venue;
            sqlx::query(
                "INSERT INTO seats (game, seat, player, name, level, server, channel, running, is_paired, shares_channel)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            )
            .bind(stored.id)
            .bind(seat as i64)
            .bind(player.person().map(|person| person.id))
            .bind(player.person().map(|person| person.name.as_str()))
            .bind(player.level())
            .bind(venue.kind.stored_group())
            .bind(venue.channel)
            .bind(i64::from(stored.is_running()))
            .bind(i64::from(stored.is_in_tournament())).bind(i64::from(stored.is_in_tournament() || game.time_control().is_by_days()))
            .execute(&mut *self.sql)
            .await?;
        }
        Ok(())
    }

    /// Saves the game and its places as its next version. False if someone else has saved it since it was loaded.
    pub async fn save_game(&mut self, stored: &mut StoredGame) -> Result<bool> {
        if self.revise(&[&Revision::next(stored)]).await?.is_empty() {
            return Ok(false);
        }
        self.save_places(stored.id, &stored.places).await?;
        Ok(true)
    }

    /// Takes a game to its next version for a change that is stored outside it, and gives its places.
    pub async fn mark_changed(&mut self, id: GameId) -> Result<Vec<PlaceId>> {
        sqlx::query("UPDATE games SET version = version + 1 WHERE id = $1").bind(id).execute(&mut *self.sql).await?;
        Ok(sqlx::query_scalar("SELECT id FROM places WHERE game = $1").bind(id).fetch_all(&mut *self.sql).await?)
    }

    /// Tells which games were still at the version that their revision follows.
    pub(in crate::store) async fn revise(&mut self, revisions: &[&Revision]) -> Result<Vec<GameId>> {
        let sql = "UPDATE games SET actions = given.actions, ended_at = given.ended_at, unaided = given.unaided,
                       hinted = given.hinted, version = version + 1
                   FROM given WHERE id = given.game AND version = given.follows RETURNING id";
        let columns = "game, follows, actions, ended_at, unaided, hinted";
        self.run(with_rows(columns, revisions.iter().map(|revision| revision.cells()), sql)).await
    }

    /// Brings the seats in line with a game that has ended or moved. Fails as a duplicate if it
    /// moved to where one of the players already has a game.
    pub async fn save_seats(&mut self, stored: &StoredGame) -> Result<()> {
        for seat in Seat::BOTH {
            let venue = &stored.place_of(seat).venue;
            sqlx::query(
                "UPDATE seats SET channel = $3, running = $4, half_points = $5, server = $6 WHERE game = $1 AND seat = $2",
            )
            .bind(stored.id)
            .bind(seat as i64)
            .bind(venue.channel)
            .bind(i64::from(stored.is_running()))
            .bind(stored.half_points(seat).map(i64::from))
            .bind(venue.kind.stored_group())
            .execute(&mut *self.sql)
            .await?;
        }
        Ok(())
    }
}
