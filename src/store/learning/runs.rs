//! Runs of puzzles, and the best of them.

use crate::club::model::{GroupId, Person, PlayerId, Run};
use crate::game::Millis;
use crate::store::{Result, Store, Tx, codec};

impl Store {
    pub async fn run(&self, player: PlayerId) -> Result<Option<Run>> {
        let sql =
            "SELECT server, ends_at, solved, misses, dealt, position, moves_left, version FROM runs WHERE player = $1";
        let query = sqlx::query_as::<_, (_, _, _, _, String, String, i64, _)>(sql).bind(player);
        let Some((group, ends_at, solved, misses, dealt, position, moves_left, version)) =
            query.fetch_optional(&self.reader).await?
        else {
            return Ok(None);
        };
        let (dealt, position) = (serde_json::from_str(&dealt)?, codec::read_start(&position)?);
        Ok(Some(Run { player, group, ends_at, solved, misses, dealt, position, moves_left: moves_left as u8, version }))
    }

    /// The most puzzles that the person has solved in one run, anywhere.
    pub async fn best_run(&self, player: PlayerId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT MAX(solved) FROM best_runs WHERE player = $1");
        Ok(query.bind(player).fetch_one(&self.reader).await?)
    }

    /// Of equal scores, the earlier is ahead.
    pub async fn best_runs(&self, group: GroupId, limit: u32) -> Result<Vec<(Person, i64)>> {
        let sql =
            "SELECT player, name, solved FROM best_runs WHERE server = $1 ORDER BY solved DESC, reached_at LIMIT $2";
        let rows = sqlx::query_as(sql).bind(group).bind(i64::from(limit)).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(|(id, name, solved)| (Person { id, name }, solved)).collect())
    }
}

impl Tx {
    /// Also keeps its score, if that is the person's best there. False if it does not follow the version that is stored.
    pub async fn save_run(&mut self, run: &Run, name: &str, now: Millis) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (player) DO UPDATE
             SET (server, ends_at, solved, misses, dealt, position, moves_left, version) = ($2, $3, $4, $5, $6, $7, $8, $9)
             WHERE runs.version + 1 = $9",
        );
        let query = query.bind(run.player).bind(run.group).bind(run.ends_at).bind(run.solved).bind(run.misses);
        let query = query.bind(serde_json::to_string(&run.dealt)?).bind(codec::write_start(&run.position));
        let is_saved =
            query.bind(i64::from(run.moves_left)).bind(run.version).execute(&mut *self.sql).await?.rows_affected() == 1;
        if is_saved && run.solved > 0 {
            let query = sqlx::query(
                "INSERT INTO best_runs VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, server) DO UPDATE
                 SET (name, solved, reached_at) = ($3, $4, $5) WHERE best_runs.solved < $4",
            );
            query
                .bind(run.player)
                .bind(run.group)
                .bind(name)
                .bind(run.solved)
                .bind(now)
                .execute(&mut *self.sql)
                .await?;
        }
        Ok(is_saved)
    }
}
