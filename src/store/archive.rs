//! Looking games up by their players.

use std::collections::HashMap;

use sqlx::Row;

use super::challenges::read_challenge;
use super::games::{read_table, select_tables};
use super::ids::NO_SERVER;
use super::rows::with_rows;
use super::{Challenge, ChannelId, GameId, Person, Player, PlayerId, Result, ServerId, Store, Table, Venue};

pub struct Archive<'a>(pub &'a Store);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { won: self.won + other.won, drawn: self.drawn + other.drawn, lost: self.lost + other.lost }
    }
}

/// It differs whenever a channel's newest game or its open challenge has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChannelVersion {
    game: Option<GameId>,
    game_version: Option<i64>,
    challenge: Option<GameId>,
}

/// Well under the number of parameters that a statement may have.
const CHANNELS_A_QUERY: usize = 512;

impl Archive<'_> {
    pub async fn channel_versions(&self, channels: &[ChannelId]) -> Result<HashMap<ChannelId, ChannelVersion>> {
        let sql = "SELECT given.channel, g.id, g.version,
                       (SELECT MAX(id) FROM challenges WHERE channel = given.channel AND door = given.door AND state = 'open')
                   FROM given LEFT JOIN games g
                       ON g.id = (SELECT MAX(id) FROM games WHERE channel = given.channel AND door = given.door)";
        let queries = channels.chunks(CHANNELS_A_QUERY).filter_map(|channels| {
            with_rows("channel, door", channels.iter().map(|&channel| [channel.into(), self.0.door.into()]), sql)
        });
        let mut versions = HashMap::new();
        for query in queries.collect::<Vec<_>>() {
            for row in query.fetch_all(&self.0.reader).await? {
                let version =
                    ChannelVersion { game: row.try_get(1)?, game_version: row.try_get(2)?, challenge: row.try_get(3)? };
                versions.insert(row.try_get(0)?, version);
            }
        }
        Ok(versions)
    }

    pub async fn running_game(&self, player: PlayerId, channel: ChannelId) -> Result<Option<Table>> {
        let sql =
            select_tables!("WHERE g.id = (SELECT game FROM seats WHERE player = $1 AND channel = $2 AND running = 1)");
        let row = sqlx::query(sql).bind(player).bind(channel).fetch_optional(&self.0.reader).await?;
        row.as_ref().map(read_table).transpose()
    }

    /// The person's running game in the channel, or else their last one there.
    pub async fn latest_game(&self, player: PlayerId, venue: &Venue) -> Result<Option<Table>> {
        let sql = select_tables!(
            "WHERE g.id = (SELECT game FROM seats WHERE player = $1 AND server = $2 AND channel = $3
                 ORDER BY running DESC, game DESC LIMIT 1)"
        );
        let query = sqlx::query(sql).bind(player).bind(venue.server.unwrap_or(NO_SERVER)).bind(venue.channel);
        query.fetch_optional(&self.0.reader).await?.as_ref().map(read_table).transpose()
    }

    /// The channel's newest game, whoever played it.
    pub async fn latest_in(&self, channel: ChannelId) -> Result<Option<Table>> {
        let sql = select_tables!("WHERE g.id = (SELECT MAX(id) FROM games WHERE channel = $1 AND door = $2)");
        let row = sqlx::query(sql).bind(channel).bind(self.0.door).fetch_optional(&self.0.reader).await?;
        row.as_ref().map(read_table).transpose()
    }

    /// One of the channel's open challenges.
    pub async fn challenge_in(&self, channel: ChannelId) -> Result<Option<Challenge>> {
        let query = sqlx::query("SELECT * FROM challenges WHERE channel = $1 AND door = $2 AND state = 'open' LIMIT 1");
        let row = query.bind(channel).bind(self.0.door).fetch_optional(&self.0.reader).await?;
        row.as_ref().map(read_challenge).transpose()
    }

    /// The person's running games everywhere, newest first.
    pub async fn running_games(&self, player: PlayerId) -> Result<Vec<Table>> {
        let sql = select_tables!(
            "WHERE g.id IN (SELECT game FROM seats WHERE player = $1 AND running = 1) ORDER BY g.id DESC"
        );
        sqlx::query(sql).bind(player).fetch_all(&self.0.reader).await?.iter().map(read_table).collect()
    }

    /// The newest fifty of those, in servers. On a player's own machine, both sides are theirs.
    pub async fn running_games_against_people(&self, player: PlayerId) -> Result<Vec<Table>> {
        let sql = select_tables!(
            "WHERE g.id IN (SELECT game FROM seats WHERE player = $1 AND running = 1 AND server <> 0)
                 AND a.level IS NULL AND b.level IS NULL ORDER BY g.id DESC LIMIT 50"
        );
        sqlx::query(sql).bind(player).fetch_all(&self.0.reader).await?.iter().map(read_table).collect()
    }

    /// How many running games the person has, and how many the server has.
    pub async fn count_running_games(&self, player: PlayerId, server: Option<ServerId>) -> Result<(i64, i64)> {
        let query = sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE player = $1), COUNT(*) FILTER (WHERE server = $2 AND seat = 0)
             FROM seats WHERE running = 1",
        );
        Ok(query.bind(player).bind(server).fetch_one(&self.0.reader).await?)
    }

    /// The person's games in a server, or in their direct messages, newest first.
    pub async fn history(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<Table>> {
        let sql = select_tables!(
            "WHERE g.id IN (SELECT game FROM seats WHERE player = $1 AND server = $2 ORDER BY game DESC
                 LIMIT $3 OFFSET $4)
             ORDER BY g.id DESC"
        );
        let query = sqlx::query(sql)
            .bind(player)
            .bind(server.unwrap_or(NO_SERVER))
            .bind(i64::from(limit))
            .bind(i64::from(skip));
        query.fetch_all(&self.0.reader).await?.iter().map(read_table).collect()
    }

    /// The person's results against each opponent in a server, by their newest name, the most played first.
    pub async fn tallies(&self, player: PlayerId, server: Option<ServerId>) -> Result<Vec<(Player, Tally)>> {
        type TallyRow = (Option<PlayerId>, Option<String>, Option<String>, i64, i64, i64);
        let rows: Vec<TallyRow> = sqlx::query_as(
            "SELECT them.player,
                 (SELECT name FROM seats WHERE player = them.player AND server = $2 ORDER BY game DESC LIMIT 1),
                 them.level, COUNT(*) FILTER (WHERE me.half_points = 2),
                 COUNT(*) FILTER (WHERE me.half_points = 1), COUNT(*) FILTER (WHERE me.half_points = 0)
             FROM seats me JOIN seats them ON them.game = me.game AND them.seat <> me.seat
             WHERE me.player = $1 AND me.server = $2 AND me.half_points IS NOT NULL
             GROUP BY them.player, them.level ORDER BY COUNT(*) DESC, them.player",
        )
        .bind(player)
        .bind(server.unwrap_or(NO_SERVER))
        .fetch_all(&self.0.reader)
        .await?;
        let tally = |(id, name, level, won, drawn, lost): TallyRow| {
            let person = id.zip(name).map(|(id, name)| Player::Person(Person { id, name }));
            (person.or(level.map(Player::Bot)).unwrap_or(Player::Nobody), Tally { won, drawn, lost })
        };
        Ok(rows.into_iter().map(tally).collect())
    }

    /// The levels that the person has beaten anywhere, in games that count.
    pub async fn levels_beaten(&self, player: PlayerId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT them.level
             FROM seats me JOIN seats them ON them.game = me.game JOIN games g ON g.id = me.game
             WHERE me.player = $1 AND me.half_points = 2 AND them.level IS NOT NULL AND g.unaided = 1",
        );
        Ok(query.bind(player).fetch_all(&self.0.reader).await?)
    }
}
