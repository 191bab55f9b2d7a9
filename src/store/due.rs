//! Work that is due, and the leases under which it is done.

use super::{GameId, Result, Store, Tx, codec};
use crate::game::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Job {
    /// Make the bot's move.
    Think,
    /// Bring the subject's messages up to date.
    Show,
    /// Close a challenge that nobody took.
    Expire,
    /// End a game on time.
    Flag,
    /// Tell a player who has been away that it is their turn.
    Ping,
    /// Tell a player that their deadline is near.
    Remind,
    /// Tell a player that their game is about to count as abandoned.
    Warn,
    /// End an abandoned game.
    Abandon,
    /// Tell the players of a slow game that it ended without them.
    Announce,
}

/// A job that one worker holds for a while.
#[derive(Clone, Copy, Debug)]
pub struct Lease {
    pub subject: GameId,
    pub job: Job,
    pub due_at: Millis,
    pub failures: i64,
    stamp: i64,
    holder: i64,
}

impl Lease {
    pub fn failed(self) -> Self {
        Self { failures: self.failures + 1, ..self }
    }
}

impl Tx {
    /// Asks for a job at a time, in place of any earlier request.
    pub async fn schedule(&mut self, subject: GameId, job: Job, at: Millis) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO due (subject, job, door, due_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (subject, job) DO UPDATE SET due_at = $4, failures = 0, stamp = due.stamp + 1",
        );
        query.bind(subject).bind(<&str>::from(job)).bind(self.door).bind(at).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Asks for the subject to be shown. A request that is waiting keeps its time, so that nothing
    /// overtakes an answer that is on its way.
    pub async fn schedule_show(&mut self, subject: GameId, at: Millis) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO due (subject, job, door, due_at) VALUES ($1, 'show', $2, $3)
             ON CONFLICT (subject, job) DO UPDATE SET stamp = due.stamp + 1",
        );
        query.bind(subject).bind(self.door).bind(at).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Drops all that was due for the subject, but for showing it.
    pub async fn unschedule(&mut self, subject: GameId) -> Result<()> {
        let query = sqlx::query("DELETE FROM due WHERE subject = $1 AND job <> 'show'");
        query.bind(subject).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Brings a job forward, if it is waiting.
    pub async fn hasten(&mut self, subject: GameId, job: Job, now: Millis) -> Result<()> {
        let query = sqlx::query("UPDATE due SET due_at = $3, stamp = stamp + 1 WHERE subject = $1 AND job = $2");
        query.bind(subject).bind(<&str>::from(job)).bind(now).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Has the flags that would fall before `horizon` looked at now.
    pub async fn review_flags(&mut self, now: Millis, horizon: Millis) -> Result<()> {
        let query = sqlx::query("UPDATE due SET due_at = $2 WHERE door = $1 AND job = 'flag' AND due_at < $3");
        query.bind(self.door).bind(now).bind(horizon).execute(&mut *self.sql).await?;
        Ok(())
    }
}

impl Store {
    /// Leases the oldest jobs that are due: either the bot's moves, or all the others.
    pub async fn claim(&self, thinking: bool, limit: usize, now: Millis, until: Millis) -> Result<Vec<Lease>> {
        let holder = fastrand::i64(1..);
        let rows: Vec<(i64, String, i64, i64, i64)> = sqlx::query_as(
            "UPDATE due SET holder = $1, leased_until = $2
             WHERE leased_until <= $3 AND (subject, job) IN (
                 SELECT subject, job FROM due
                 WHERE door = $4 AND due_at <= $3 AND leased_until <= $3 AND (job = 'think') = ($5 = 1)
                 ORDER BY due_at LIMIT $6)
             RETURNING subject, job, due_at, failures, stamp",
        )
        .bind(holder)
        .bind(until)
        .bind(now)
        .bind(self.door)
        .bind(i64::from(thinking))
        .bind(limit as i64)
        .fetch_all(&self.writer)
        .await?;
        let lease = |(subject, job, due_at, failures, stamp): (_, String, _, _, _)| {
            Ok(Lease { subject, job: codec::parse(&job)?, due_at, failures, stamp, holder })
        };
        rows.into_iter().map(lease).collect()
    }

    pub async fn renew(&self, lease: Lease, until: Millis) -> Result<()> {
        let query = sqlx::query("UPDATE due SET leased_until = $4 WHERE subject = $1 AND job = $2 AND holder = $3");
        let query = query.bind(lease.subject).bind(<&str>::from(lease.job)).bind(lease.holder);
        query.bind(until).execute(&self.writer).await?;
        Ok(())
    }

    /// Turns a job into the one that follows it, unless it was dropped meanwhile.
    pub async fn follow_with(&self, lease: Lease, next: Job, at: Millis) -> Result<()> {
        let query = sqlx::query(
            "UPDATE due SET job = $4, due_at = $5, holder = 0, leased_until = 0, failures = 0
             WHERE subject = $1 AND job = $2 AND holder = $3",
        );
        let query = query.bind(lease.subject).bind(<&str>::from(lease.job)).bind(lease.holder);
        query.bind(<&str>::from(next)).bind(at).execute(&self.writer).await?;
        Ok(())
    }

    /// Clears a job that is done, unless it has been asked for again meanwhile.
    pub async fn finish(&self, lease: Lease) -> Result<()> {
        let query = sqlx::query("DELETE FROM due WHERE subject = $1 AND job = $2 AND holder = $3 AND stamp = $4");
        let query = query.bind(lease.subject).bind(<&str>::from(lease.job)).bind(lease.holder).bind(lease.stamp);
        if query.execute(&self.writer).await?.rows_affected() == 0 {
            self.postpone(lease, lease.due_at).await?;
        }
        Ok(())
    }

    /// Gives a job back, due at `at` unless it has been asked for again meanwhile.
    pub async fn postpone(&self, lease: Lease, at: Millis) -> Result<()> {
        sqlx::query(
            "UPDATE due SET holder = 0, leased_until = 0, failures = $5,
                 due_at = CASE WHEN stamp = $4 THEN $6 ELSE due_at END
             WHERE subject = $1 AND job = $2 AND holder = $3",
        )
        .bind(lease.subject)
        .bind(<&str>::from(lease.job))
        .bind(lease.holder)
        .bind(lease.stamp)
        .bind(lease.failures)
        .bind(at)
        .execute(&self.writer)
        .await?;
        Ok(())
    }
}
