//! People's attempts at puzzles, and their puzzle ratings.

use super::games::select_tables;
use super::{PlayerId, Rating, Result, Store, Table, Tx, codec};
use crate::game::{Millis, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AttemptState {
    /// One of the person's own, which they have yet to see.
    Waiting,
    Open,
    Solved,
    /// The last two moves are a wrong one and its refutation.
    Failed,
    GivenUp,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub player: PlayerId,
    /// The puzzle's key.
    pub puzzle: i64,
    pub position: Position,
    /// How many of the position's moves came with the puzzle.
    pub given: usize,
    pub win_in: u8,
    pub by_fours: bool,
    /// Whether it is a win that the person missed in a game.
    pub is_own: bool,
    pub state: AttemptState,
    pub version: i64,
}

impl Attempt {
    /// If it is over and was not solved, the last position in which the win was still there.
    pub fn last_chance(&self) -> Option<Position> {
        match self.state {
            AttemptState::Failed => Some(self.position.after(self.position.moves().len().saturating_sub(2))),
            AttemptState::GivenUp => Some(self.position.clone()),
            _ => None,
        }
    }
}

/// A person's record with puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub rating: Rating,
    pub streak: i64,
    pub best_streak: i64,
    pub searched_until: Millis,
}

type AttemptRow = (PlayerId, i64, String, i64, i64, i64, i64, String, i64);
type SolverRow = (f64, f64, f64, i64, Millis, i64, i64, Millis);

macro_rules! solver_columns {
    () => {
        "rating, deviation, volatility, puzzles, played_at, streak, best_streak, searched_until"
    };
}

fn read_attempt(
    (player, puzzle, position, given, win_in, by_fours, is_own, state, version): AttemptRow,
) -> Result<Attempt> {
    let position = codec::read_start(&position)?;
    let state = codec::parse(&state)?;
    let (given, win_in) = codec::or_corrupt(given.try_into().ok().zip(win_in.try_into().ok()), "a puzzle's length")?;
    Ok(Attempt {
        player,
        puzzle,
        position,
        given,
        win_in,
        by_fours: by_fours != 0,
        is_own: is_own != 0,
        state,
        version,
    })
}

fn read_solver(
    (value, deviation, volatility, games, played_at, streak, best_streak, searched_until): SolverRow,
) -> Solver {
    Solver { rating: Rating { value, deviation, volatility, games, played_at }, streak, best_streak, searched_until }
}

impl Store {
    pub async fn attempt(&self, player: PlayerId, puzzle: i64) -> Result<Option<Attempt>> {
        let query = sqlx::query_as(
            "SELECT player, puzzle, position, given, win_in, by_fours, is_own, state, version FROM attempts
             WHERE player = $1 AND puzzle = $2",
        );
        query.bind(player).bind(puzzle).fetch_optional(&self.reader).await?.map(read_attempt).transpose()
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
    pub async fn ended_games(&self, player: PlayerId, since: Millis, limit: u32) -> Result<Vec<Table>> {
        let query = select_tables!(
            "g.ended_at > $3 AND g.id IN (
                 SELECT game FROM seats WHERE player = $2 AND half_points IS NOT NULL ORDER BY game DESC LIMIT $4)"
        );
        self.tables(query.bind(self.door).bind(player).bind(since).bind(i64::from(limit))).await
    }
}

impl Tx {
    /// Does nothing if the person has this puzzle already.
    pub async fn insert_attempt(&mut self, attempt: &Attempt) -> Result<()> {
        sqlx::query("INSERT INTO attempts VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0) ON CONFLICT DO NOTHING")
            .bind(attempt.player)
            .bind(attempt.puzzle)
            .bind(codec::write_start(&attempt.position))
            .bind(attempt.given as i64)
            .bind(i64::from(attempt.win_in))
            .bind(i64::from(attempt.by_fours))
            .bind(i64::from(attempt.is_own))
            .bind(<&str>::from(attempt.state))
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    /// Saves it as its next version. False if someone else has saved it since it was loaded.
    pub async fn save_attempt(&mut self, attempt: &mut Attempt) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE attempts SET position = $4, state = $5, version = version + 1
             WHERE player = $1 AND puzzle = $2 AND version = $3",
        );
        let query = query.bind(attempt.player).bind(attempt.puzzle).bind(attempt.version);
        attempt.version += 1;
        let query = query.bind(codec::write_start(&attempt.position)).bind(<&str>::from(attempt.state));
        Ok(query.execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// Locks a person's record and returns it, starting it with this rating if there is none.
    pub async fn lock_solver(&mut self, player: PlayerId, unrated: Rating) -> Result<Solver> {
        let query = sqlx::query_as(concat!(
            "INSERT INTO solvers VALUES ($1, $2, $3, $4, 0, $5, 0, 0, 0)
             ON CONFLICT (player) DO UPDATE SET streak = solvers.streak RETURNING ",
            solver_columns!()
        ));
        let query = query.bind(player).bind(unrated.value).bind(unrated.deviation).bind(unrated.volatility);
        Ok(read_solver(query.bind(unrated.played_at).fetch_one(&mut *self.sql).await?))
    }

    pub async fn save_solver(
        &mut self,
        player: PlayerId,
        Solver { rating, streak, best_streak, searched_until }: Solver,
    ) -> Result<()> {
        let query = sqlx::query(concat!(
            "UPDATE solvers SET (",
            solver_columns!(),
            ") = ($2, $3, $4, $5, $6, $7, $8, $9) WHERE player = $1"
        ));
        let query =
            query.bind(player).bind(rating.value).bind(rating.deviation).bind(rating.volatility).bind(rating.games);
        query
            .bind(rating.played_at)
            .bind(streak)
            .bind(best_streak)
            .bind(searched_until)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
