//! Keeping the explorer's counts: games come in after their end, and go out after a void or an erasure.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;

use crate::club::model::{GameId, PoolId, StoredGame};
use crate::game::Seat;
use crate::store::{Cell, Result, Store, Tx, select_games, with_rows};

const STEPS_A_STATEMENT: usize = 256;

/// What to add to each step, by its position and its turns: Black's wins, White's wins and draws. With them goes a game,
/// which is the newest of those that come in, or one of those that go out. It is sorted, so that two processes lock the
/// rows in the same order.
pub type StepChanges = BTreeMap<(i64, i64), ([i64; 3], GameId)>;

fn range_of(pool: Option<PoolId>) -> [i64; 2] {
    pool.map_or([i64::MIN, i64::MAX], |pool| [pool.0; 2])
}

impl Store {
    /// Finished games that have not been looked at, in one pool or in any.
    pub async fn games_to_index(&self, pool: Option<PoolId>, limit: usize) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT id FROM games WHERE line IS NULL AND ended_at IS NOT NULL AND door = $1 || ''
                 AND pool BETWEEN $2 + 0 AND $3 + 0 ORDER BY door, pool, id LIMIT $4 + 0)"
        );
        let [first, last] = range_of(pool);
        self.games(query.bind(self.front_end).bind(first).bind(last).bind(limit as i64)).await
    }

    /// Games that are still counted and should not be, each with its pool and its line.
    pub async fn games_to_remove(&self, pool: Option<PoolId>, limit: usize) -> Result<Vec<(GameId, PoolId, String)>> {
        let query =
            sqlx::query_as("SELECT game, pool, line FROM explorer_removals WHERE pool BETWEEN $1 AND $2 LIMIT $3");
        let [first, last] = range_of(pool);
        Ok(query.bind(first).bind(last).bind(limit as i64).fetch_all(&self.reader).await?)
    }
}

impl Tx {
    /// Gives each game its line and the seat that had Black. Tells which had none yet, and so are to be counted.
    pub async fn save_lines(&mut self, lines: &[(GameId, String, Option<Seat>)]) -> Result<Vec<GameId>> {
        let rows = lines
            .iter()
            .map(|(id, line, seat)| [(*id).into(), line.as_str().into(), Cell::Whole(seat.map(|seat| seat as i64))]);
        let sql = "UPDATE games SET line = given.moves, black_seat = given.seat FROM given
                   WHERE id = given.game AND line IS NULL RETURNING id";
        self.run(with_rows("game, moves, seat", rows, sql)).await
    }

    /// Tells which of these were still to be taken out.
    pub async fn claim_removals(&mut self, games: impl Iterator<Item = GameId>) -> Result<Vec<GameId>> {
        let sql = "DELETE FROM explorer_removals WHERE game IN (SELECT id FROM given) RETURNING game";
        self.run(with_rows("id", games.map(|id| [id.into()]), sql)).await
    }

    pub async fn add_steps(&mut self, changes: &StepChanges) -> Result<()> {
        let sql = "INSERT INTO explorer_steps SELECT DISTINCT * FROM given WHERE TRUE ON CONFLICT (position, turns) DO UPDATE
                   SET black = explorer_steps.black + excluded.black, white = explorer_steps.white + excluded.white,
                       draw = explorer_steps.draw + excluded.draw,
                       game = CASE WHEN excluded.game > explorer_steps.game THEN excluded.game ELSE explorer_steps.game END";
        self.change_steps(changes, sql).await
    }

    pub async fn subtract_steps(&mut self, changes: &StepChanges) -> Result<()> {
        let subtract = "UPDATE explorer_steps SET black = black - given.wins, white = white - given.losses, draw = draw - given.draws,
                            game = CASE WHEN game = given.id THEN 0 ELSE game END
                        FROM given WHERE position = given.start AND turns = given.next";
        self.change_steps(changes, subtract).await?;
        let clear = "DELETE FROM explorer_steps WHERE (position, turns) IN (SELECT start, next FROM given) AND black + white + draw = 0";
        self.change_steps(changes, clear).await
    }

    async fn change_steps(&mut self, changes: &StepChanges, sql: &'static str) -> Result<()> {
        let rows = changes.iter().map(|(&(position, turns), &([black, white, draw], game))| {
            [position, turns, black, white, draw, game.0].map(Cell::from)
        });
        for rows in Vec::from_iter(rows).chunks(STEPS_A_STATEMENT) {
            self.execute(with_rows("start, next, wins, losses, draws, id", rows.iter().copied(), sql)).await?;
        }
        Ok(())
    }

    /// Takes the games that a query selects out of the explorer, for good. `numbers` are the query's parameters.
    pub(in crate::store) async fn leave_explorer(&mut self, games: &'static str, numbers: &[i64]) -> Result<()> {
        for sql in [
            // This waits for whoever is counting one of them now, and keeps the others from being counted.
            format!("UPDATE games SET line = COALESCE(line, '') WHERE id IN ({games})"),
            format!(
                "INSERT INTO explorer_removals SELECT id, pool, line FROM games
                 WHERE id IN ({games}) AND line <> '' AND black_seat IS NOT NULL AND pool + 0 > 0"
            ),
            format!("UPDATE games SET line = '', black_seat = NULL WHERE id IN ({games}) AND line <> ''"),
        ] {
            let query = numbers.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, &number| query.bind(number));
            query.execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
