//! What is remembered only for a while, and erasing a person.

use sqlx::Executor;

use super::{GameId, PlayerId, Result, Store, Tx};
use crate::game::Millis;

const HOUR: Millis = 3_600_000;

/// Each statement drops what is older than its age. `docs/privacy.md` states these periods.
const SWEEPS: [(&str, Millis); 5] = [
    ("DELETE FROM interactions WHERE seen_at < $1", HOUR / 4),
    ("UPDATE posts SET token = NULL WHERE touched_at < $1 AND token IS NOT NULL", HOUR / 4),
    ("DELETE FROM challenges WHERE state <> 'open' AND expires_at < $1", 24 * HOUR),
    (
        "DELETE FROM posts WHERE touched_at < $1
             AND NOT EXISTS (SELECT 1 FROM games WHERE id = subject AND (ended_at IS NULL OR ended_at > $1))
             AND NOT EXISTS (SELECT 1 FROM challenges WHERE id = subject)",
        24 * HOUR,
    ),
    ("DELETE FROM outages WHERE up_at < $1", 90 * 24 * HOUR),
];

const ERASURES: [&str; 4] = [
    "UPDATE seats SET player = NULL, name = NULL, rating_before = NULL, rating_after = NULL WHERE player = $1",
    "DELETE FROM challenges WHERE challenger = $1 OR opponent = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM people WHERE id = $1",
];

impl Store {
    /// False if the interaction has been seen before.
    pub async fn first_sight(&self, interaction: i64, now: Millis) -> Result<bool> {
        let query = sqlx::query("INSERT INTO interactions VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(interaction).bind(now).execute(&self.writer).await?.rows_affected() == 1)
    }

    pub async fn sweep(&self, now: Millis) -> Result<()> {
        for (sql, age) in SWEEPS {
            sqlx::query(sql).bind(now - age).execute(&self.writer).await?;
        }
        Ok(())
    }

    /// Empties SQLite's log, where deleted rows would linger.
    pub async fn flush_log(&self) -> Result<()> {
        self.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        Ok(())
    }
}

impl Tx {
    /// Erases a person who has no running game. Their games stay only where another person played.
    pub async fn erase(&mut self, player: PlayerId) -> Result<()> {
        let query = sqlx::query_scalar(
            "DELETE FROM games WHERE id IN (
                 SELECT me.game FROM seats me JOIN seats them ON them.game = me.game AND them.seat <> me.seat
                 WHERE me.player = $1 AND them.player IS NULL)
             RETURNING id",
        );
        let deleted: Vec<GameId> = query.bind(player).fetch_all(&mut *self.sql).await?;
        for id in deleted {
            for sql in ["DELETE FROM posts WHERE subject = $1", "DELETE FROM due WHERE subject = $1"] {
                sqlx::query(sql).bind(id).execute(&mut *self.sql).await?;
            }
        }
        for sql in ERASURES {
            sqlx::query(sql).bind(player).execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
