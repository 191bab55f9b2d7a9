//! Loading and saving games.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::ids::NO_SERVER;
use super::rows::{Cell, with_rows};
use super::{ChannelId, GameId, Person, Player, RatingChange, Result, Store, Table, Terms, Trouble, Tx, Venue, codec};
use crate::game::{BySeat, Millis, Seat};

/// The query that `read_table` reads, to be followed by its conditions.
macro_rules! select_tables {
    ($conditions:literal) => {
        concat!(
            "SELECT g.id, g.server, g.channel, g.shard_key, g.locale, g.start, g.clock, g.rated, g.actions,
                 g.opening, g.hinted, g.version, g.pad, g.started_at, g.ended_at, g.trouble, g.hidden_from, g.hidden_until,
                 a.player AS player0, a.name AS name0, a.level AS level0,
                 a.rating_before AS before0, a.rating_after AS after0,
                 b.player AS player1, b.name AS name1, b.level AS level1,
                 b.rating_before AS before1, b.rating_after AS after1
             FROM games g JOIN seats a ON a.game = g.id AND a.seat = 0 JOIN seats b ON b.game = g.id AND b.seat = 1 ",
            $conditions
        )
    };
}
pub(super) use select_tables;

pub(super) fn read_venue(row: &AnyRow) -> Result<Venue> {
    Ok(Venue {
        server: Some(row.try_get("server")?).filter(|&server| server != NO_SERVER),
        channel: row.try_get("channel")?,
        shard_key: row.try_get("shard_key")?,
        locale: row.try_get("locale")?,
    })
}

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

pub(super) fn read_table(row: &AnyRow) -> Result<Table> {
    let (first, second) = (read_seat(row, Seat::First)?, read_seat(row, Seat::Second)?);
    let players = BySeat([first.0, second.0]);
    let started_at = row.try_get("started_at")?;
    let table = Table::new(row.try_get("id")?, read_venue(row)?, players, &read_terms(row)?, started_at);
    let mut table = codec::or_corrupt(table.ok(), "an opening that does not suit its game")?;
    for line in row.try_get::<&str, _>("actions")?.lines() {
        let entry = codec::read_entry(line)?;
        codec::or_corrupt(table.apply(entry.seat, entry.action, entry.at).ok(), line)?;
    }
    let hidden_until = row.try_get("hidden_until")?;
    Ok(Table {
        version: row.try_get("version")?,
        hinted: row.try_get::<Option<i64>, _>("hinted")?.and_then(|number| number.try_into().ok()),
        pad: row.try_get::<Option<&str>, _>("pad")?.map(codec::read_point).transpose()?,
        ended_at: row.try_get("ended_at")?,
        ratings: BySeat([first.1, second.1]),
        trouble: row.try_get::<Option<&str>, _>("trouble")?.map(codec::parse).transpose()?,
        hidden: row.try_get::<Option<Millis>, _>("hidden_from")?.map(|from| (from, hidden_until)),
        ..table
    })
}

/// What can change in a game's row.
#[derive(Debug)]
pub(super) struct Revision {
    id: GameId,
    /// The version that it follows.
    after: i64,
    actions: String,
    pad: Option<String>,
    channel: ChannelId,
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
            pad: table.pad.map(|point| point.to_string()),
            channel: table.venue.channel,
            ended_at: table.ended_at,
            unaided: table.is_unaided(),
            hinted: table.hinted.map(i64::from),
        }
    }

    fn cells(&self) -> [Cell<'_>; 8] {
        let actions = self.actions.as_str();
        let pad = self.pad.as_deref();
        let ended_at = Cell::Whole(self.ended_at);
        [
            self.id.into(),
            self.after.into(),
            actions.into(),
            Cell::Text(pad),
            self.channel.into(),
            ended_at,
            self.unaided.into(),
            Cell::Whole(self.hinted),
        ]
    }
}

impl Store {
    pub async fn table(&self, id: GameId) -> Result<Option<Table>> {
        let query = sqlx::query(select_tables!("WHERE g.id = $1 + 0 AND g.door = $2 || ''")).bind(id).bind(self.door);
        query.fetch_optional(&self.reader).await?.as_ref().map(read_table).transpose()
    }

    /// Notes that a board cannot be shown. True if it could until now.
    pub async fn note_trouble(&self, id: GameId, trouble: Trouble, since: Millis) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE games SET trouble = $2, hidden_from = $3, hidden_until = NULL
             WHERE id = $1 AND (hidden_from IS NULL OR hidden_until IS NOT NULL)",
        );
        Ok(query.bind(id).bind(<&str>::from(trouble)).bind(since).execute(&self.writer.pool).await?.rows_affected() > 0)
    }

    pub async fn trouble_told(&self, id: GameId) -> Result<()> {
        sqlx::query("UPDATE games SET trouble = NULL WHERE id = $1").bind(id).execute(&self.writer.pool).await?;
        Ok(())
    }
}

impl Tx {
    /// Fails as a duplicate if one of the players already has a game in the channel.
    pub async fn insert_table(&mut self, table: &Table) -> Result<()> {
        let venue = &table.venue;
        let game = table.game();
        sqlx::query(
            "INSERT INTO games (id, door, server, channel, shard_key, locale, rule, start, clock, rated, actions,
                 version, started_at, ended_at, opening)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, '', 0, $11, $12, $13)",
        )
        .bind(table.id)
        .bind(self.door)
        .bind(venue.server.unwrap_or(NO_SERVER))
        .bind(venue.channel)
        .bind(venue.shard_key)
        .bind(&venue.locale)
        .bind(<&str>::from(game.position().rule()))
        .bind(codec::write_start(&game.start()))
        .bind(codec::write_clock(game.time_control()))
        .bind(i64::from(table.rated))
        .bind(table.started_at)
        .bind(table.ended_at)
        .bind(game.opening().map(<&str>::from))
        .execute(&mut *self.sql)
        .await?;
        for seat in Seat::BOTH {
            let player = &table.players[seat];
            sqlx::query(
                "INSERT INTO seats (game, seat, player, name, level, server, channel, running)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            )
            .bind(table.id)
            .bind(seat as i64)
            .bind(player.person().map(|person| person.id))
            .bind(player.person().map(|person| person.name.as_str()))
            .bind(player.level())
            .bind(venue.server.unwrap_or(NO_SERVER))
            .bind(venue.channel)
            .bind(i64::from(table.is_running()))
            .execute(&mut *self.sql)
            .await?;
        }
        Ok(())
    }

    /// Saves the table as its next version. False if someone else has saved it since it was loaded.
    pub async fn save_table(&mut self, table: &mut Table) -> Result<bool> {
        Ok(!self.revise(&[&Revision::next(table)]).await?.is_empty())
    }

    /// Tells which games were still at the version that their revision follows.
    pub(super) async fn revise(&mut self, revisions: &[&Revision]) -> Result<Vec<GameId>> {
        let sql = "UPDATE games SET actions = given.actions, pad = given.pad, channel = given.channel,
                       ended_at = given.ended_at, unaided = given.unaided, hinted = given.hinted,
                       version = version + 1
                   FROM given WHERE id = given.game AND version = given.follows RETURNING id";
        let columns = "game, follows, actions, pad, channel, ended_at, unaided, hinted";
        self.run(with_rows(columns, revisions.iter().map(|revision| revision.cells()), sql)).await
    }

    /// Brings the seats in line with a table that has ended or moved. Fails as a duplicate if it
    /// moved to where one of the players already has a game.
    pub async fn save_seats(&mut self, table: &Table) -> Result<()> {
        for seat in Seat::BOTH {
            sqlx::query(
                "UPDATE seats SET channel = $3, running = $4, half_points = $5, rating_before = $6, rating_after = $7
                 WHERE game = $1 AND seat = $2",
            )
            .bind(table.id)
            .bind(seat as i64)
            .bind(table.venue.channel)
            .bind(i64::from(table.is_running()))
            .bind(table.half_points(seat).map(i64::from))
            .bind(table.ratings[seat].map(|change| change.before))
            .bind(table.ratings[seat].map(|change| change.after))
            .execute(&mut *self.sql)
            .await?;
        }
        Ok(())
    }

    /// Notes that boards are on show at these times, and tells which were hidden until then.
    pub(super) async fn mark_boards_visible(&mut self, boards: &[(GameId, Millis)]) -> Result<Vec<GameId>> {
        let sql = "UPDATE games SET hidden_until = given.since FROM given
                   WHERE id = given.game AND hidden_from IS NOT NULL AND hidden_until IS NULL RETURNING id";
        self.run(with_rows("game, since", boards.iter().map(|&(game, now)| [game.into(), now.into()]), sql)).await
    }
}
