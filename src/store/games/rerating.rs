//! Rating a pool again after a void: its games a page at a time, and how far that has come.

use std::collections::HashMap;

use super::ratings::RatedSeat;
use crate::club::model::{GameId, PlayerId, PoolId, Rating, RatingChange};
use crate::game::{Millis, Rule};
use crate::store::{Cell, Result, Tx, codec, with_rows};

/// How many ratings one statement writes.
const RATINGS_A_STATEMENT: usize = 256;

/// How far a pool has been rated again.
#[derive(Clone, Copy, Debug)]
pub struct Rerating {
    pub pool: PoolId,
    pub rule: Rule,
    /// The `rated_order` and the id of the last game that has been gone through.
    last: (i64, GameId),
}

/// A player's rating at one point of a pool's history: as it was, and as it is without the voided games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OldAndNew {
    pub old: Rating,
    pub new: Rating,
}

#[derive(Clone, Debug)]
pub struct RatedGame {
    pub id: GameId,
    pub ended_at: Millis,
    pub is_void: bool,
    /// Without those of people who have been erased.
    pub seats: Vec<RatedSeat>,
}

/// The next games of a pool in the order in which they were rated, and their players' ratings before them.
#[derive(Debug)]
pub struct RatedPage {
    pub games: Vec<RatedGame>,
    /// Without those who have had no game yet.
    pub players: HashMap<PlayerId, OldAndNew>,
    /// How far the pool has come after these games.
    pub after: Rerating,
}

fn read_both(old: &str, new: &str) -> Result<OldAndNew> {
    Ok(OldAndNew { old: serde_json::from_str(old)?, new: serde_json::from_str(new)? })
}

impl Tx {
    /// Keeps the pool's games from being rated, and its players from being erased, until this transaction ends.
    /// Gives the work that is under way there, or else begins that for a voided game. None if there is neither.
    pub async fn lock_rerating(&mut self, pool: PoolId) -> Result<Option<Rerating>> {
        if !self.is_sqlite {
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(pool).execute(&mut *self.sql).await?;
        }
        let begin = sqlx::query(
            "INSERT INTO reratings SELECT pool, rule, -1, 0 FROM games
             WHERE pool = $1 AND rated = 0 AND rated_order IS NOT NULL LIMIT 1 ON CONFLICT DO NOTHING",
        );
        begin.bind(pool).execute(&mut *self.sql).await?;
        let query = sqlx::query_as("SELECT rule, rated_order, game FROM reratings WHERE pool = $1");
        let row: Option<(String, i64, GameId)> = query.bind(pool).fetch_optional(&mut *self.sql).await?;
        row.map(|(rule, order, game)| Ok(Rerating { pool, rule: codec::parse(&rule)?, last: (order, game) }))
            .transpose()
    }

    /// Waits for whoever has called `lock_rerating`, and keeps the next one waiting. SQLite has only one writer anyway.
    pub async fn share_pool(&mut self, pool: PoolId) -> Result<()> {
        if !self.is_sqlite {
            sqlx::query("SELECT 1 FROM pg_advisory_xact_lock_shared($1)").bind(pool).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    /// Calls `share_pool` for each pool in which a person has a rating.
    pub(in crate::store) async fn share_pools_of(&mut self, player: PlayerId) -> Result<()> {
        if !self.is_sqlite {
            let query = sqlx::query_scalar("SELECT DISTINCT server FROM ratings WHERE player = $1 ORDER BY server");
            for pool in query.bind(player).fetch_all(&mut *self.sql).await? {
                self.share_pool(pool).await?;
            }
        }
        Ok(())
    }

    pub async fn next_rated_games(&mut self, rerating: Rerating, limit: usize) -> Result<RatedPage> {
        type Row = (GameId, i64, Millis, i64, PlayerId, i64, f64, f64, Option<f64>, Option<String>, Option<String>);
        let query = sqlx::query_as(
            "SELECT g.id, g.rated_order, g.ended_at, g.rated, s.player, s.half_points, s.rating_before, s.rating_after,
                 s.opponent_deviation, p.old_rating, p.new_rating
             FROM (SELECT id, rated_order, ended_at, rated FROM games
                     WHERE pool = $1 AND rule = $2 AND rated_order IS NOT NULL AND (rated_order, id) > ($3, $4)
                         AND EXISTS (SELECT 1 FROM seats WHERE game = id AND rating_after IS NOT NULL)
                     ORDER BY rated_order, id LIMIT $5) AS g
                 JOIN seats s ON s.game = g.id AND s.player IS NOT NULL AND s.rating_after IS NOT NULL
                 LEFT JOIN rerated_players p ON p.pool = $1 AND p.player = s.player
             ORDER BY g.rated_order, g.id, s.seat",
        );
        let Rerating { pool, rule, last: (order, game) } = rerating;
        let query = query.bind(pool).bind(<&str>::from(rule)).bind(order).bind(game).bind(limit as i64);
        let rows: Vec<Row> = query.fetch_all(&mut *self.sql).await?;
        let mut page = RatedPage { games: Vec::new(), players: HashMap::new(), after: rerating };
        for (id, order, ended_at, rated, player, half_points, before, after, opponent_deviation, old, new) in rows {
            let seat = RatedSeat { player, half_points, change: RatingChange { before, after }, opponent_deviation };
            match page.games.last_mut().filter(|game| game.id == id) {
                Some(game) => game.seats.push(seat),
                None => page.games.push(RatedGame { id, ended_at, is_void: rated == 0, seats: vec![seat] }),
            }
            if let Some((old, new)) = old.zip(new) {
                page.players.insert(player, read_both(&old, &new)?);
            }
            page.after.last = (order, id);
        }
        Ok(page)
    }

    /// Notes that the page has been gone through, with its players' ratings after it. Its voided games leave the history.
    pub async fn save_rerating(&mut self, page: &RatedPage) -> Result<()> {
        let Rerating { pool, last: (order, game), .. } = page.after;
        let voided = || page.games.iter().filter(|game| game.is_void).map(|game| [game.id.into()]);
        for sql in [
            "UPDATE games SET rated_order = NULL WHERE id IN (SELECT voided FROM given)",
            "UPDATE seats SET rating_before = NULL, rating_after = NULL, opponent_deviation = NULL
             WHERE game IN (SELECT voided FROM given)",
        ] {
            self.execute(with_rows("voided", voided(), sql)).await?;
        }
        let as_json = |(&player, both): (&PlayerId, &OldAndNew)| {
            Ok((player, serde_json::to_string(&both.old)?, serde_json::to_string(&both.new)?))
        };
        let players: Vec<_> = page.players.iter().map(as_json).collect::<Result<_>>()?;
        let rows =
            players.iter().map(|(player, old, new)| [pool.into(), (*player).into(), (&**old).into(), (&**new).into()]);
        let sql = "INSERT INTO rerated_players SELECT DISTINCT * FROM given WHERE TRUE ON CONFLICT (pool, player)
                   DO UPDATE SET old_rating = excluded.old_rating, new_rating = excluded.new_rating";
        self.execute(with_rows("pool, player, old_rating, new_rating", rows, sql)).await?;
        let query = sqlx::query("UPDATE reratings SET rated_order = $2, game = $3 WHERE pool = $1");
        Ok(query.bind(pool).bind(order).bind(game).execute(&mut *self.sql).await.map(drop)?)
    }

    /// Ends the work, and replaces each stored rating that it changes with what `corrected` makes of it.
    /// A rating that is left with no game is deleted, unless an admin had set it to start elsewhere than at 1500.
    pub async fn finish_rerating(
        &mut self,
        Rerating { pool, rule, .. }: Rerating,
        corrected: impl Fn(Rating, OldAndNew) -> Rating,
    ) -> Result<()> {
        type Row = (PlayerId, f64, f64, f64, i64, Millis, String, String);
        let rule = <&str>::from(rule);
        let query = sqlx::query_as(
            "SELECT r.player, rating, deviation, volatility, games, played_at, old_rating, new_rating
             FROM rerated_players p JOIN ratings r ON r.server = p.pool AND r.rule = $2 AND r.player = p.player
             WHERE p.pool = $1 AND old_rating <> new_rating",
        );
        let rows: Vec<Row> = query.bind(pool).bind(rule).fetch_all(&mut *self.sql).await?;
        let cells = |&(player, value, deviation, volatility, games, played_at, ref old, ref new): &Row| {
            let new = corrected(Rating { value, deviation, volatility, games, played_at }, read_both(old, new)?);
            let [value, deviation, volatility] = [new.value, new.deviation, new.volatility].map(Cell::from);
            Ok([
                pool.into(),
                rule.into(),
                player.into(),
                value,
                deviation,
                volatility,
                new.games.into(),
                new.played_at.into(),
            ])
        };
        let columns = "pool, rule, player, rating, deviation, volatility, games, played_at";
        let sql = "UPDATE ratings SET rating = given.rating, deviation = given.deviation, volatility = given.volatility,
                       games = given.games, played_at = given.played_at
                   FROM given WHERE server = given.pool AND ratings.rule = given.rule AND ratings.player = given.player";
        for rows in rows.chunks(RATINGS_A_STATEMENT) {
            self.execute(with_rows(columns, rows.iter().map(cells).collect::<Result<Vec<_>>>()?, sql)).await?;
        }
        for sql in [
            "DELETE FROM ratings WHERE server = $1 AND games <= 0 AND ROUND(rating) = 1500",
            "DELETE FROM rerated_players WHERE pool = $1",
            "DELETE FROM reratings WHERE pool = $1",
        ] {
            sqlx::query(sql).bind(pool).execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
