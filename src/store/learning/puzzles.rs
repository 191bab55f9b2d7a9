//! People's attempts at puzzles, and their puzzle ratings.

use sqlx::Row;
use sqlx::any::AnyRow;

use crate::club::model::{Attempt, AttemptState, PlayerId, Rating, Solver, StoredGame};
use crate::game::Millis;
use crate::store::{Result, Store, Tx, codec, select_games};

type SolverRow = (f64, f64, f64, i64, Millis, i64, i64, Millis, i64);

macro_rules! solver_columns {
    () => {
        "rating, deviation, volatility, puzzles, played_at, streak, best_streak, searched_until, solved"
    };
}

fn read_attempt(row: &AnyRow) -> Result<Attempt> {
    let flag = |name: &str| row.try_get::<i64, _>(name).map(|flag| flag != 0);
    let length = |name: &str| codec::or_corrupt(row.try_get::<i64, _>(name)?.try_into().ok(), "a puzzle's length");
    Ok(Attempt {
        player: row.try_get("player")?,
        puzzle: row.try_get("puzzle")?,
        position: codec::read_start(row.try_get("position")?)?,
        given: row.try_get::<i64, _>("given")? as usize,
        win_in: length("win_in")?,
        by_fours: flag("by_fours")?,
        theme: row.try_get("theme")?,
        moves_left: length("moves_left")?,
        is_rated: flag("is_rated")?,
        keeps_rule: flag("keeps_rule")?,
        keeps_theme: flag("keeps_theme")?,
        is_own: flag("is_own")?,
        was_missed: flag("was_missed")?,
        state: codec::parse(row.try_get("state")?)?,
        version: row.try_get("version")?,
    })
}

fn read_solver(row: SolverRow) -> Solver {
    let (value, deviation, volatility, games, played_at, streak, best_streak, searched_until, solved) = row;
    let rating = Rating { value, deviation, volatility, games, played_at };
    Solver { rating, streak, best_streak, searched_until, solved }
}

impl Store {
    pub async fn attempt(&self, player: PlayerId, puzzle: i64) -> Result<Option<Attempt>> {
        let query = sqlx::query("SELECT * FROM attempts WHERE player = $1 AND puzzle = $2").bind(player).bind(puzzle);
        query.fetch_optional(&self.reader).await?.as_ref().map(read_attempt).transpose()
    }

    /// Of the person's attempts that were touched after `since`, the last.
    pub async fn last_attempt(&self, player: PlayerId, since: Millis) -> Result<Option<Attempt>> {
        let query = sqlx::query(
            "SELECT * FROM attempts WHERE player = $1 AND touched_at > $2 AND state <> 'waiting'
             ORDER BY touched_at DESC LIMIT 1",
        );
        query.bind(player).bind(since).fetch_optional(&self.reader).await?.as_ref().map(read_attempt).transpose()
    }

    /// The person's open attempts that are to be rated and have been saved again since they were dealt.
    pub async fn changed_rated_attempts(&self, player: PlayerId) -> Result<Vec<Attempt>> {
        let query = sqlx::query(
            "SELECT * FROM attempts
             WHERE player = $1 AND state = 'open' AND is_rated = 1 AND version > 0 AND touched_at > 0",
        );
        query.bind(player).fetch_all(&self.reader).await?.iter().map(read_attempt).collect()
    }

    /// The first hundred puzzles that the person has missed and not solved since, and has not touched after `until`.
    pub async fn missed_attempts(&self, player: PlayerId, until: Millis) -> Result<Vec<Attempt>> {
        let query = sqlx::query(
            "SELECT * FROM attempts WHERE player = $1 AND touched_at <= $2
                 AND (state IN ('failed', 'given-up') OR state = 'open' AND was_missed = 1) ORDER BY touched_at LIMIT 100",
        );
        query.bind(player).bind(until).fetch_all(&self.reader).await?.iter().map(read_attempt).collect()
    }

    /// The key and state of each puzzle that the person has.
    pub async fn attempted(&self, player: PlayerId) -> Result<Vec<(i64, AttemptState)>> {
        let query = sqlx::query_as("SELECT puzzle, state FROM attempts WHERE player = $1").bind(player);
        let rows: Vec<(i64, String)> = query.fetch_all(&self.reader).await?;
        rows.into_iter().map(|(puzzle, state)| Ok((puzzle, codec::parse(&state)?))).collect()
    }

    pub async fn solver(&self, player: PlayerId) -> Result<Option<Solver>> {
        let query = sqlx::query_as(concat!("SELECT ", solver_columns!(), " FROM solvers WHERE player = $1"));
        Ok(query.bind(player).fetch_optional(&self.reader).await?.map(read_solver))
    }

    /// The person's newest games that ended after `since`, anywhere.
    pub async fn ended_games(&self, player: PlayerId, since: Millis, limit: u32) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.ended_at > $3 AND g.id IN (
                 SELECT game FROM seats WHERE player = $2 AND half_points IS NOT NULL ORDER BY game DESC LIMIT $4)"
        );
        self.games(query.bind(self.front_end).bind(player).bind(since).bind(i64::from(limit))).await
    }
}

impl Tx {
    /// Does nothing if the person has this puzzle already.
    pub async fn insert_attempt(&mut self, attempt: &Attempt, now: Millis) -> Result<()> {
        let sql = "INSERT INTO attempts VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9, $5, 1, $10, $11, $12, 0)
                   ON CONFLICT DO NOTHING";
        sqlx::query(sql)
            .bind(attempt.player)
            .bind(attempt.puzzle)
            .bind(codec::write_start(&attempt.position))
            .bind(attempt.given as i64)
            .bind(i64::from(attempt.win_in))
            .bind(i64::from(attempt.by_fours))
            .bind(i64::from(attempt.is_own))
            .bind(<&str>::from(attempt.state))
            .bind(attempt.theme.as_str())
            .bind(i64::from(attempt.keeps_rule))
            .bind(i64::from(attempt.keeps_theme))
            .bind(now)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    /// Saves it as its next version. False if someone else has saved it since it was loaded.
    pub async fn save_attempt(&mut self, attempt: &mut Attempt, now: Millis) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE attempts SET position = $4, state = $5, moves_left = $6, is_rated = $7, touched_at = $8,
                was_missed = $9, keeps_rule = $10, keeps_theme = $11, version = version + 1
             WHERE player = $1 AND puzzle = $2 AND version = $3",
        );
        let query = query.bind(attempt.player).bind(attempt.puzzle).bind(attempt.version);
        attempt.version += 1;
        let query = query.bind(codec::write_start(&attempt.position)).bind(<&str>::from(attempt.state));
        let query = query.bind(i64::from(attempt.moves_left)).bind(i64::from(attempt.is_rated)).bind(now);
        let flags = [attempt.was_missed, attempt.keeps_rule, attempt.keeps_theme];
        let query = flags.into_iter().fold(query, |query, flag| query.bind(i64::from(flag)));
        Ok(query.execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// Locks a person's record and returns it, starting it with this rating if there is none.
    pub async fn lock_solver(&mut self, player: PlayerId, unrated: Rating) -> Result<Solver> {
        let query = sqlx::query_as(concat!(
            "INSERT INTO solvers VALUES ($1, $2, $3, $4, 0, $5, 0, 0, 0, 0)
             ON CONFLICT (player) DO UPDATE SET streak = solvers.streak RETURNING ",
            solver_columns!()
        ));
        let query = query.bind(player).bind(unrated.value).bind(unrated.deviation).bind(unrated.volatility);
        Ok(read_solver(query.bind(unrated.played_at).fetch_one(&mut *self.sql).await?))
    }

    pub async fn save_solver(
        &mut self,
        player: PlayerId,
        Solver { rating, streak, best_streak, searched_until, solved }: Solver,
    ) -> Result<()> {
        let query = sqlx::query(concat!(
            "UPDATE solvers SET (",
            solver_columns!(),
            ") = ($2, $3, $4, $5, $6, $7, $8, $9, $10) WHERE player = $1"
        ));
        let query =
            query.bind(player).bind(rating.value).bind(rating.deviation).bind(rating.volatility).bind(rating.games);
        query
            .bind(rating.played_at)
            .bind(streak)
            .bind(best_streak)
            .bind(searched_until)
            .bind(solved)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
