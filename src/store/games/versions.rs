//! Cheap readings that tell whether a room or a game has changed.

use std::collections::HashMap;

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{ChannelId, GameId, PlayerId, StoredGame};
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
    /// Of a running game there is no more to tell than its game does.
    pub async fn version_of(&self, stored: &StoredGame) -> Result<GameVersion> {
        let games = Vec::from_iter((!stored.is_running()).then_some(stored.id));
        Ok(self.0.game_versions(games).await?.remove(&stored.id).unwrap_or_default())
    }
}
