//! Ratings, for each pool and rule. The column `server` holds the pool.

use std::ops::Range;

use crate::club::model::{GameId, PeriodScore, Person, PlayerId, PoolId, Rating, RatingChange, Standing};
use crate::game::{Millis, Rule};
use crate::store::{Archive, Cell, Result, Store, Tx, codec, with_rows};

/// What a game did to one player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedSeat {
    pub player: PlayerId,
    pub half_points: i64,
    pub change: RatingChange,
    /// None in a game that was rated before this was stored.
    pub opponent_deviation: Option<f64>,
}

/// Which ratings count as settled at a moment.
pub struct Settled {
    pub now: Millis,
    /// What a millisecond without a game adds to the deviation's square, for each unit of the volatility's square.
    pub growth: f64,
    pub most_deviation: f64,
}

type StandingRow = (PlayerId, String, String, f64, f64, f64, i64, Millis);

macro_rules! standing_columns {
    () => {
        "player, name, rule, rating, deviation, volatility, games, played_at"
    };
}

/// The games of player $1 that count in the ratings of pool $2, and that ended from $3 until $4.
macro_rules! rated_games_of {
    () => {
        "SELECT g.id FROM seats s JOIN games g ON g.id = s.game
         WHERE s.player = $1 AND s.server = $2 AND s.rating_after IS NOT NULL
             AND g.pool + 0 = $2 AND g.rated = 1 AND g.ended_at >= $3 AND g.ended_at < $4"
    };
}

fn read_standing((id, name, rule, value, deviation, volatility, games, played_at): StandingRow) -> Result<Standing> {
    let rating = Rating { value, deviation, volatility, games, played_at };
    Ok(Standing { person: Person { id, name }, rule: codec::parse(&rule)?, rating })
}

impl Tx {
    /// Locks a person's rating and returns it, starting it as `unrated` if there is none.
    pub async fn lock_rating(&mut self, pool: PoolId, unrated: &Standing) -> Result<Rating> {
        let sql = concat!(
            "INSERT INTO ratings (server, ",
            standing_columns!(),
            ") VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (server, rule, player) DO UPDATE SET name = $3 RETURNING ",
            standing_columns!()
        );
        self.write_standing(sql, pool, unrated).await
    }

    pub async fn save_rating(&mut self, pool: PoolId, standing: &Standing) -> Result<Rating> {
        let sql = concat!(
            "UPDATE ratings SET name = $3, rating = $5, deviation = $6, volatility = $7, games = $8, played_at = $9
             WHERE server = $1 AND player = $2 AND rule = $4 RETURNING ",
            standing_columns!()
        );
        self.write_standing(sql, pool, standing).await
    }

    /// Puts a game that has just been rated after all others in its pool's history.
    pub async fn mark_rated(&mut self, game: GameId) -> Result<()> {
        let sql = "UPDATE games SET rated_order = COALESCE(
                       (SELECT MAX(other.rated_order) + 1 FROM games other
                           WHERE other.pool = games.pool AND other.rule = games.rule AND other.rated_order >= games.ended_at),
                       ended_at)
                   WHERE id = $1";
        Ok(sqlx::query(sql).bind(game).execute(&mut *self.sql).await.map(drop)?)
    }

    pub async fn save_rated_seats(&mut self, seats: &[(GameId, RatedSeat)]) -> Result<()> {
        let row = |&(game, RatedSeat { player, change, opponent_deviation, .. }): &(GameId, RatedSeat)| {
            [game.into(), player.into(), change.before.into(), change.after.into(), Cell::Real(opponent_deviation)]
        };
        let sql =
            "UPDATE seats SET rating_before = given.was, rating_after = given.became, opponent_deviation = given.faced
                   FROM given WHERE seats.game = given.game AND seats.player + 0 = given.player";
        self.execute(with_rows("game, player, was, became, faced", seats.iter().map(row), sql)).await
    }

    pub async fn mark_unrated(&mut self, game: GameId) -> Result<()> {
        self.leave_explorer("$1", &[game.0]).await?;
        Ok(sqlx::query("UPDATE games SET rated = 0 WHERE id = $1")
            .bind(game)
            .execute(&mut *self.sql)
            .await
            .map(drop)?)
    }

    /// Tells how many games it has marked.
    pub async fn mark_all_unrated(&mut self, player: PlayerId, pool: PoolId, ended: Range<Millis>) -> Result<i64> {
        self.leave_explorer(rated_games_of!(), &[player.0, pool.0, ended.start, ended.end]).await?;
        let sql = concat!(
            "UPDATE games SET rated = 0, version = version + 1 WHERE rated = 1 AND id IN (",
            rated_games_of!(),
            ")"
        );
        let query = sqlx::query(sql).bind(player).bind(pool).bind(ended.start).bind(ended.end);
        Ok(query.execute(&mut *self.sql).await?.rows_affected() as i64)
    }

    async fn write_standing(&mut self, sql: &'static str, pool: PoolId, standing: &Standing) -> Result<Rating> {
        let Standing { person, rule, rating } = standing;
        let row = sqlx::query_as(sql)
            .bind(pool)
            .bind(person.id)
            .bind(&person.name)
            .bind(<&str>::from(rule))
            .bind(rating.value)
            .bind(rating.deviation)
            .bind(rating.volatility)
            .bind(rating.games)
            .bind(rating.played_at)
            .fetch_one(&mut *self.sql)
            .await?;
        Ok(read_standing(row)?.rating)
    }
}

impl Archive<'_> {
    /// A person's ratings in a pool, the most played first.
    pub async fn standings_of(&self, player: PlayerId, pool: PoolId) -> Result<Vec<Standing>> {
        let sql = concat!(
            "SELECT ",
            standing_columns!(),
            " FROM ratings WHERE player = $1 AND server = $2 ORDER BY games DESC, rule"
        );
        let rows = sqlx::query_as(sql).bind(player).bind(pool).fetch_all(&self.0.reader).await?;
        rows.into_iter().map(read_standing).collect()
    }

    /// A person's rating before their last `limit` rated games, and after each.
    pub async fn rating_curve(&self, player: PlayerId, pool: PoolId, rule: Rule, limit: u32) -> Result<Vec<f64>> {
        let query = sqlx::query_as(
            // Games are rated as they end, which is nearly the order in which they began.
            "SELECT rating_before, rating_after FROM (
                 SELECT s.rating_before, s.rating_after, g.rated_order FROM seats s JOIN games g ON g.id = s.game
                 WHERE s.player = $1 AND g.pool + 0 = $2 AND g.rule = $3 AND g.rated = 1 AND s.rating_after IS NOT NULL
                 ORDER BY s.game DESC LIMIT 2 * $4) AS newest
             ORDER BY rated_order DESC LIMIT $4",
        );
        let query = query.bind(player).bind(pool).bind(<&str>::from(rule)).bind(i64::from(limit));
        let changes: Vec<(f64, f64)> = query.fetch_all(&self.0.reader).await?;
        let start = changes.last().map(|&(before, _)| before);
        Ok(start.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect())
    }
}

impl Store {
    pub async fn count_rated_games(&self, player: PlayerId, pool: PoolId, ended: Range<Millis>) -> Result<i64> {
        let query = sqlx::query_scalar(concat!("SELECT COUNT(*) FROM (", rated_games_of!(), ") AS chosen"));
        Ok(query.bind(player).bind(pool).bind(ended.start).bind(ended.end).fetch_one(&self.reader).await?)
    }

    /// Those whose rating, as it is shown, is in this range.
    pub async fn players_rated(&self, pool: PoolId, rule: &str, ratings: Range<u32>) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "SELECT player FROM ratings WHERE server = $1 AND rule = $2 AND rating >= $3 AND rating < $4",
        );
        let [least, end] = [ratings.start, ratings.end].map(|rating| f64::from(rating) - 0.5);
        Ok(query.bind(pool).bind(rule).bind(least).bind(end).fetch_all(&self.reader).await?)
    }

    /// The settled ratings from the highest down, and then the others.
    pub async fn leaders(
        &self,
        pool: PoolId,
        rule: Rule,
        settled: Settled,
        ranks: Range<u32>,
    ) -> Result<Vec<Standing>> {
        let sql = concat!(
            "SELECT ",
            standing_columns!(),
            " FROM ratings WHERE server = $1 AND rule = $2
              ORDER BY deviation * deviation + volatility * volatility * $5 * ($6 - played_at) > $7, rating DESC, player
              LIMIT $3 OFFSET $4"
        );
        let query = sqlx::query_as(sql).bind(pool).bind(<&str>::from(rule));
        let query = query.bind(ranks.len() as i64).bind(i64::from(ranks.start));
        let query = query.bind(settled.growth).bind(settled.now).bind(settled.most_deviation.powi(2));
        query.fetch_all(&self.reader).await?.into_iter().map(read_standing).collect()
    }

    /// By the points of the rated games that ended since then, and among equals by the fewest games.
    pub async fn leaders_since(
        &self,
        pool: PoolId,
        rule: Rule,
        since: Millis,
        ranks: Range<u32>,
    ) -> Result<Vec<PeriodScore>> {
        let query = sqlx::query_as(
            "SELECT s.player, r.name, CAST(SUM(s.half_points) AS BIGINT), COUNT(*), SUM(s.rating_after - s.rating_before)
             FROM games g JOIN seats s ON s.game = g.id
                 JOIN ratings r ON r.server = g.pool AND r.rule = g.rule AND r.player = s.player
             WHERE g.pool = $1 AND g.rule = $2 AND g.ended_at >= $3 AND g.rated = 1 AND s.rating_after IS NOT NULL
             GROUP BY s.player, r.name ORDER BY 3 DESC, 4, 5 DESC, s.player LIMIT $4 OFFSET $5",
        );
        let query = query.bind(pool).bind(<&str>::from(rule)).bind(since);
        let rows = query.bind(ranks.len() as i64).bind(i64::from(ranks.start)).fetch_all(&self.reader).await?;
        let score = |(id, name, half_points, games, rating_change)| PeriodScore {
            person: Person { id, name },
            half_points,
            games,
            rating_change,
        };
        Ok(rows.into_iter().map(score).collect())
    }
}
