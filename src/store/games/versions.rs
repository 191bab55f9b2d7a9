//! Cheap readings that tell whether something that a connection shows has changed.

use std::collections::HashMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{ChannelId, GameId, PlayerId, StoredGame, TournamentId};
use crate::game::Millis;
use crate::store::{Archive, Cell, Result, Store, with_rows};

/// It differs whenever a channel's newest game, the connections of that game's players or its open challenge has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChannelVersion {
    game: Option<GameId>,
    game_version: Option<i64>,
    challenge: Option<GameId>,
    /// 1 for the first seat, plus 2 for the second.
    connected_seats: Option<i64>,
}

/// It differs whenever a game has changed, or once that is over its rematch or its review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameVersion {
    version: Option<i64>,
    pub rematch_asker: Option<PlayerId>,
    /// Once it has started.
    pub rematch: Option<GameId>,
    review_percent: Option<i64>,
}

/// It differs whenever one of a person's games has begun, ended or changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OwnGamesVersion {
    /// It differs only when a game has begun or ended.
    pub which: i64,
    changes: i64,
}

/// Well under the number of parameters that a statement may have.
const KEYS_A_QUERY: usize = 512;

impl Store {
    pub async fn channel_versions(
        &self,
        channels: Vec<ChannelId>,
        now: Millis,
    ) -> Result<HashMap<ChannelId, ChannelVersion>> {
        let sql = "SELECT given.channel, g.id, g.version,
                       (SELECT MAX(id) FROM challenges WHERE channel = given.channel AND door = given.door AND state = 'open'),
                (SELECT CAST(SUM(seat + 1) AS BIGINT) FROM seats WHERE game = g.id AND player IN (
                    SELECT player FROM connections WHERE channel = given.channel AND expires_at > given.moment))
                   FROM given LEFT JOIN games g
                       ON g.id = (SELECT game FROM places JOIN games ON games.id = game
                           WHERE places.channel = given.channel AND games.door = given.door ORDER BY game DESC LIMIT 1)";
        let rows = channels.iter().map(|&channel| [channel.into(), self.front_end.into(), now.into()]);
        let version = |row: &AnyRow| {
            let (game, game_version, challenge) = (row.try_get(1)?, row.try_get(2)?, row.try_get(3)?);
            Ok((row.try_get(0)?, ChannelVersion { game, game_version, challenge, connected_seats: row.try_get(4)? }))
        };
        self.rows_for("channel, door, moment", rows.collect(), sql).await?.iter().map(version).collect()
    }

    pub async fn game_versions(&self, games: Vec<GameId>) -> Result<HashMap<GameId, GameVersion>> {
        let sql = "SELECT given.game, g.version,
                       CASE WHEN g.ended_at IS NOT NULL THEN COALESCE(
                           (SELECT MAX(challenger) FROM challenges WHERE rematch_of = g.id AND state = 'open'),
                           (SELECT MAX(player) FROM seeks WHERE rematch_of = g.id AND state = 'open')) END,
                       CASE WHEN g.ended_at IS NOT NULL THEN COALESCE(
                           (SELECT next.id FROM games next WHERE next.id = g.bot_rematch),
                           (SELECT MAX(c.id) FROM challenges c JOIN games next ON next.id = c.id WHERE c.rematch_of = g.id),
                           (SELECT MAX(s.id) FROM seeks s JOIN games next ON next.id = s.id WHERE s.rematch_of = g.id)) END,
                       CASE WHEN g.ended_at IS NOT NULL THEN (SELECT percent FROM reviews WHERE game = g.id) END
                   FROM given LEFT JOIN games g ON g.id = given.game";
        let rows = games.iter().map(|&game| [game.into()]);
        let version = |row: &AnyRow| {
            let (version, rematch_asker, rematch) = (row.try_get(1)?, row.try_get(2)?, row.try_get(3)?);
            Ok((row.try_get(0)?, GameVersion { version, rematch_asker, rematch, review_percent: row.try_get(4)? }))
        };
        self.rows_for("game", rows.collect(), sql).await?.iter().map(version).collect()
    }

    pub async fn own_games_versions(&self, players: Vec<PlayerId>) -> Result<HashMap<PlayerId, OwnGamesVersion>> {
        let sql = "SELECT given.player, CAST(COALESCE(SUM(g.id % 1000000007), 0) AS BIGINT),
                       CAST(COALESCE(SUM(g.version), 0) AS BIGINT)
                   FROM (SELECT DISTINCT player FROM given) given
                       LEFT JOIN seats s ON s.player = given.player AND s.running = 1 LEFT JOIN games g ON g.id = s.game
                   GROUP BY given.player";
        let version =
            |row: &AnyRow| Ok((row.try_get(0)?, OwnGamesVersion { which: row.try_get(1)?, changes: row.try_get(2)? }));
        let rows = players.iter().map(|&player| [player.into()]);
        self.rows_for("player", rows.collect(), sql).await?.iter().map(version).collect()
    }

    /// For each game, whether each seat's player has it open on a page.
    pub async fn seats_on_pages(&self, games: Vec<GameId>, now: Millis) -> Result<HashMap<GameId, [bool; 2]>> {
        let sql = "SELECT given.game, (SELECT CAST(COALESCE(SUM(seat + 1), 0) AS BIGINT) FROM seats
                       WHERE game = given.game AND player IN (
                           SELECT player FROM connections WHERE channel = given.game AND expires_at > given.moment))
                   FROM given";
        let seats = |row: &AnyRow| {
            let bits: i64 = row.try_get(1)?;
            Ok((row.try_get(0)?, [bits & 1 != 0, bits & 2 != 0]))
        };
        let rows = games.iter().map(|&game| [game.into(), now.into()]);
        self.rows_for("game, moment", rows.collect(), sql).await?.iter().map(seats).collect()
    }

    pub async fn tournament_versions(&self, ids: Vec<TournamentId>) -> Result<HashMap<TournamentId, Option<i64>>> {
        let sql = "SELECT given.id, t.version FROM given LEFT JOIN tournaments t ON t.id = given.id";
        let rows = self.rows_for("id", ids.iter().map(|&id| [id.into()]).collect(), sql).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }

    /// Runs a query on any number of given rows, a part of them at a time.
    async fn rows_for<const WIDTH: usize>(
        &self,
        columns: &'static str,
        given: Vec<[Cell<'_>; WIDTH]>,
        sql: &'static str,
    ) -> Result<Vec<AnyRow>> {
        let (mut given, mut rows) = (given.into_iter(), Vec::new());
        while let Some(statement) = with_rows(columns, given.by_ref().take(KEYS_A_QUERY), sql) {
            rows.extend(statement.into_query(self.writer.is_sqlite).fetch_all(&self.reader).await?);
        }
        Ok(rows)
    }
}

impl Archive<'_> {
    /// The rematch of a game, once it has started.
    pub async fn rematch_of(&self, game: GameId) -> Result<Option<GameId>> {
        Ok(self.0.game_versions(vec![game]).await?.get(&game).and_then(|version| version.rematch))
    }

    /// Of a running game there is no more to tell than its game does.
    pub async fn version_of(&self, stored: &StoredGame) -> Result<GameVersion> {
        let games = Vec::from_iter((!stored.is_running()).then_some(stored.id));
        Ok(self.0.game_versions(games).await?.remove(&stored.id).unwrap_or_default())
    }
}
