//! Looking games up by their players.

use std::ops::Range;

use super::saving::select_games;
use crate::club::model::{Challenge, ChannelId, GameId, PlayerId, ServerId, StoredGame, Venue, VenueKind};
use crate::game::Millis;
use crate::store::matchmaking::challenges::read_challenge;
use crate::store::{Result, Store};

pub struct Archive<'a>(pub &'a Store);

/// A shared query, whose key is a person.
pub(in crate::store) const HAS_PLAYED: &str =
    "SELECT reader FROM given WHERE (SELECT 1 FROM seats WHERE player = key1 AND half_points IS NOT NULL LIMIT 1) = 1";

/// One of a person's finished games, in short.
pub struct PastResult {
    pub opponent: Option<PlayerId>,
    /// If the opponent was the bot.
    pub level: Option<String>,
    pub half_points: u32,
    pub is_between_strangers: bool,
    pub started_at: Millis,
    pub ended_at: Millis,
}

impl Archive<'_> {
    /// The person's running games in a channel: a tournament's first, and those with days a move last.
    pub async fn running_games_at(&self, player: PlayerId, channel: ChannelId) -> Result<Vec<StoredGame>> {
        let query =
            select_games!("g.id IN (SELECT game FROM seats WHERE player = $2 AND channel = $3 AND running = 1)");
        let mut games = self.0.games(query.bind(self.0.front_end).bind(player).bind(channel)).await?;
        games.sort_by_key(|stored| (!stored.is_in_tournament(), stored.game().time_control().is_by_days()));
        Ok(games)
    }

    /// The first of `running_games_at`, or else the person's last game there. An import counts only if there is no other.
    pub async fn latest_game(&self, player: PlayerId, venue: &Venue) -> Result<Option<StoredGame>> {
        match self.running_games_at(player, venue.channel).await?.into_iter().next() {
            None => self.latest_finished_game(player, venue).await,
            running => Ok(running),
        }
    }

    /// The person's newest game in a channel that is over; an import only if there is no other.
    pub async fn latest_finished_game(&self, player: PlayerId, venue: &Venue) -> Result<Option<StoredGame>> {
        let query = select_games!(
            "g.id = (SELECT game FROM seats JOIN games ON id = game WHERE player = $2 AND server = $3 AND channel = $4 AND door = $1
                 AND running = 0 AND origin <> 'import' ORDER BY game DESC LIMIT 1)"
        );
        let query = query.bind(self.0.front_end).bind(player).bind(venue.kind.stored_group()).bind(venue.channel);
        match self.0.games(query).await?.pop() {
            None => self.latest_import(player, venue, GameId(0)).await,
            played => Ok(played),
        }
    }

    /// The last record that the person imported in a channel, if its id is above `after`.
    pub async fn latest_import(&self, player: PlayerId, venue: &Venue, after: GameId) -> Result<Option<StoredGame>> {
        let query = select_games!(
            "g.id = (SELECT game FROM seats JOIN games ON id = game WHERE player = $2 AND server = $3 AND channel = $4 AND door = $1
                 AND game > $5 AND origin = 'import' ORDER BY game DESC LIMIT 1)"
        );
        let query = query.bind(self.0.front_end).bind(player).bind(venue.kind.stored_group()).bind(venue.channel);
        Ok(self.0.games(query.bind(after)).await?.pop())
    }

    /// Whether the person has finished a game that had a result.
    pub async fn has_played(&self, player: PlayerId) -> Result<bool> {
        Ok(!self.0.shared.has_played.rows([Some(player.0), None, None]).await?.is_empty())
    }

    /// The channel's newest game, whoever played it.
    pub async fn latest_in(&self, channel: ChannelId) -> Result<Option<StoredGame>> {
        let query = select_games!(
            "g.id = (SELECT game FROM places JOIN games ON games.id = game WHERE channel = $2 AND door = $1
                 ORDER BY game DESC LIMIT 1)"
        );
        Ok(self.0.games(query.bind(self.0.front_end).bind(channel)).await?.pop())
    }

    /// One of the channel's open challenges.
    pub async fn challenge_in(&self, channel: ChannelId) -> Result<Option<Challenge>> {
        let query = sqlx::query("SELECT * FROM challenges WHERE channel = $1 AND door = $2 AND state = 'open' LIMIT 1");
        let row = query.bind(channel).bind(self.0.front_end).fetch_optional(&self.0.reader).await?;
        row.as_ref().map(read_challenge).transpose()
    }

    /// The person's running games everywhere, newest first.
    pub async fn running_games(&self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let query = select_games!("g.id IN (SELECT game FROM seats WHERE player = $2 AND running = 1)");
        self.0.games(query.bind(self.0.front_end).bind(player)).await
    }

    /// The person's running games everywhere. Those that wait for their move come first, the most urgent at the top.
    pub async fn running_games_by_urgency(&self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let mut games = self.running_games(player).await?;
        games.sort_by_key(|stored| (!stored.awaits(player), stored.game().deadline().unwrap_or(Millis::MAX)));
        Ok(games)
    }

    /// The newest running games in a channel and in its threads.
    pub async fn running_games_in(&self, channel: ChannelId, limit: u32) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT game FROM places JOIN games ON games.id = game WHERE ended_at IS NULL
                 AND channel IN (SELECT id FROM threads WHERE parent = $2 UNION SELECT $2) ORDER BY game DESC LIMIT $3)"
        );
        self.0.games(query.bind(self.0.front_end).bind(channel).bind(i64::from(limit))).await
    }

    /// The newest fifty of those against a person. On a player's own machine, both sides are theirs.
    pub async fn running_games_against_people(&self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "p.kind <> 'local' AND g.id IN (
                 SELECT me.game FROM seats me JOIN seats them ON them.game = me.game AND them.seat <> me.seat
                 WHERE me.player = $2 AND me.running = 1 AND them.level IS NULL ORDER BY me.game DESC LIMIT 50)"
        );
        self.0.games(query.bind(self.0.front_end).bind(player)).await
    }

    /// The newest fifty of those against the bot in which the engine has not helped yet.
    pub async fn unhinted_games_against_bot(&self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.hinted IS NULL AND g.id IN (
                 SELECT me.game FROM seats me JOIN seats them ON them.game = me.game
                 WHERE me.player = $2 AND me.running = 1 AND them.level IS NOT NULL ORDER BY me.game DESC LIMIT 50)"
        );
        self.0.games(query.bind(self.0.front_end).bind(player)).await
    }

    /// How many running games the person has, and how many the group of this kind of place has.
    pub async fn count_running_games(&self, player: PlayerId, kind: VenueKind) -> Result<(i64, i64)> {
        let query = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM seats JOIN games ON id = game WHERE door = $1 AND running = 1 AND player = $2),
                 (SELECT COUNT(*) FROM seats JOIN games ON id = game
                     WHERE door = $1 AND running = 1 AND seat = 0 AND server = $3)",
        );
        Ok(query.bind(self.0.front_end).bind(player).bind(kind.group()).fetch_one(&self.0.reader).await?)
    }

    /// The person's games in a server, or in their direct messages, newest first. Imports, and games in which they
    /// were anonymous, are for them alone.
    pub async fn history(
        &self,
        player: PlayerId,
        reader: PlayerId,
        kind: VenueKind,
        range: Range<u32>,
    ) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT game FROM seats JOIN games ON id = game WHERE player = $2 AND server = $3 AND door = $1
                 AND (origin <> 'import' AND name <> '' OR player = $4) ORDER BY game DESC LIMIT $5 OFFSET $6)"
        );
        let query = query.bind(self.0.front_end).bind(player).bind(kind.stored_group()).bind(reader);
        self.0.games(query.bind(range.len() as i64).bind(i64::from(range.start))).await
    }

    /// A server's finished games between people that follow this id, the oldest first.
    pub async fn games_of_server(&self, server: ServerId, after: GameId, limit: u32) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT id FROM games WHERE pool = $2 AND id > $3 AND ended_at IS NOT NULL AND origin <> 'import'
                 AND actions <> '' AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND level IS NOT NULL)
                 ORDER BY id LIMIT $4)"
        );
        let games = self.0.games(query.bind(self.0.front_end).bind(server).bind(after).bind(i64::from(limit))).await?;
        Ok(games.into_iter().rev().collect())
    }

    /// The person's finished games anywhere that follow this id, the oldest first.
    pub async fn games_of_player(&self, player: PlayerId, after: GameId, limit: u32) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT game FROM seats WHERE player = $2 AND game > $3 AND half_points IS NOT NULL
                 AND $1 = (SELECT door FROM games WHERE id = game) ORDER BY game LIMIT $4)"
        );
        let games = self.0.games(query.bind(self.0.front_end).bind(player).bind(after).bind(i64::from(limit))).await?;
        Ok(games.into_iter().rev().collect())
    }

    /// The person's last results in a server, or in their chats, before this game. Newest first.
    pub async fn results_before(
        &self,
        player: PlayerId,
        kind: VenueKind,
        game: GameId,
        limit: u32,
    ) -> Result<Vec<PastResult>> {
        let query = sqlx::query_as::<_, (_, _, i64, String, _, _)>(
            "SELECT them.player, them.level, me.half_points, g.origin, g.started_at, g.ended_at
             FROM seats me JOIN seats them ON them.game = me.game AND them.seat <> me.seat JOIN games g ON g.id = me.game
             WHERE me.player = $1 AND me.server = $2 AND me.game < $3 AND me.half_points IS NOT NULL
             ORDER BY me.game DESC LIMIT $4",
        );
        let query = query.bind(player).bind(kind.stored_group()).bind(game).bind(i64::from(limit));
        let rows = query.fetch_all(&self.0.reader).await?.into_iter();
        Ok(Vec::from_iter(rows.map(|(opponent, level, half_points, origin, started_at, ended_at)| {
            let (half_points, is_between_strangers) = (half_points as u32, origin.starts_with("seek"));
            PastResult { opponent, level, half_points, is_between_strangers, started_at, ended_at }
        })))
    }
}

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Row};

    use crate::store::db::testing::new_store;

    #[tokio::test]
    async fn a_persons_running_games_are_found_without_reading_their_finished_ones() {
        let (_folder, store) = new_store().await;
        for order in ["", "ORDER BY game DESC LIMIT 50"] {
            let sql =
                format!("EXPLAIN QUERY PLAN SELECT game, seat FROM seats WHERE player = 1 AND running = 1 {order}");
            let plan: String = sqlx::query(AssertSqlSafe(sql)).fetch_one(&store.reader).await.unwrap().get(3);
            assert!(plan.contains("running_seats_by_player"), "{plan}");
        }
    }
}
