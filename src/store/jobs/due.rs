//! Work that is due, and the leases under which it is done.

use crate::club::model::{GameId, PlaceId, SubjectId, Venue};
use crate::game::Millis;
use crate::store::{Result, Shard, Store, Tx, codec, with_rows};

/// The subject is a game or its challenge, unless a case says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Job {
    /// Make the bot's move.
    Think,
    /// Bring a place's messages up to date.
    Show,
    /// Check on a place after a write whose fate is unknown: it may have landed late, or twice.
    Recheck,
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
    /// End an abandoned game whose warning reached nobody.
    AbandonUnwarned,
    /// Tell a place's players that their slow game ended without them.
    Announce,
    /// Review a finished game.
    Review,
    /// Post a server's puzzle.
    Daily,
    /// Update the games of a person whose vacation has begun or ended.
    Vacation,
    /// Find a seek an opponent, or close it when its time is up.
    Match,
    /// End a tournament's or strangers' game in which a first move has not come.
    NoShow,
    /// Take a tournament's results, and do what is next in it.
    Advance,
    /// Rate a pool's games again without those that were voided.
    Rerate,
    /// Give a server's roles to those who have earned them, and take them from the others.
    Roles,
}

/// A request for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub subject: SubjectId,
    pub job: Job,
    pub at: Millis,
    /// Searches and reviews are shared out fairly by this: see `Venue::queue_key`.
    pub queue_key: i64,
}

impl Due {
    pub fn new(subject: impl Into<SubjectId>, job: Job, at: Millis) -> Self {
        Self { subject: subject.into(), job, at, queue_key: 0 }
    }

    pub fn queued_by(self, venue: &Venue) -> Self {
        Self { queue_key: venue.queue_key(), ..self }
    }
}

/// A job that one worker holds for a while.
#[derive(Clone, Copy, Debug)]
pub struct Lease {
    pub subject: SubjectId,
    pub job: Job,
    pub due_at: Millis,
    /// How often it has failed, or its worker has died.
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
    pub async fn schedule(&mut self, subject: impl Into<SubjectId>, job: Job, at: Millis) -> Result<()> {
        self.schedule_all(&[Due::new(subject, job, at)]).await
    }

    pub async fn schedule_all(&mut self, jobs: &[Due]) -> Result<()> {
        let front_end = self.front_end.into();
        let row = |due: &Due| {
            [due.subject.into(), <&str>::from(due.job).into(), front_end, due.at.into(), due.queue_key.into()]
        };
        let sql = "INSERT INTO due (subject, job, door, due_at, crowd) SELECT DISTINCT * FROM given WHERE TRUE
                   ON CONFLICT (subject, job) DO UPDATE SET due_at = excluded.due_at, failures = 0, stamp = due.stamp + 1";
        self.execute(with_rows("subject, job, door, due_at, crowd", jobs.iter().map(row), sql)).await
    }

    /// Asks for places to be shown. A request that is waiting keeps its time, so that nothing
    /// overtakes an answer that is on its way.
    pub async fn schedule_shows(&mut self, shows: &[(PlaceId, Millis)]) -> Result<()> {
        let front_end = self.front_end.into();
        let rows = shows.iter().map(|&(place, at)| [place.into(), front_end, at.into()]);
        let sql = "INSERT INTO due (subject, door, due_at, job) SELECT DISTINCT *, 'show' FROM given WHERE TRUE
                   ON CONFLICT (subject, job) DO UPDATE SET stamp = due.stamp + 1";
        self.execute(with_rows("subject, door, due_at", rows, sql)).await
    }

    /// Drops the request to show each place whose only message is a board that is up to date, and
    /// tells which those are. The stamp spares a request that another process renews meanwhile.
    pub(in crate::store) async fn drop_needless_shows(&mut self, places: &[PlaceId]) -> Result<Vec<PlaceId>> {
        let sql = "DELETE FROM due WHERE holder = 0 AND (subject, job, stamp) IN (
                       SELECT d.subject, d.job, d.stamp
                       FROM due d JOIN places here ON here.id = d.subject JOIN games g ON g.id = here.game
                       WHERE d.subject IN (SELECT place FROM given) AND d.job = 'show' AND 1 = (
                           SELECT SUM(CASE WHEN p.role = 'board' AND p.confirmed = 1 AND p.shown = g.version
                               AND p.channel = here.channel THEN 1 ELSE 2 END)
                           FROM posts p WHERE p.subject = d.subject AND p.role <> 'spare'))
                   RETURNING subject";
        self.run(with_rows("place", places.iter().map(|&place| [place.into()]), sql)).await
    }

    /// Drops all that was due in the games. The jobs of their first places, which share their ids, stay.
    pub async fn unschedule(&mut self, games: &[GameId]) -> Result<()> {
        let sql = "DELETE FROM due WHERE subject IN (SELECT game FROM given) AND job NOT IN ('show', 'recheck')";
        self.execute(with_rows("game", games.iter().map(|&game| [game.into()]), sql)).await
    }

    /// Clears the jobs that have not been asked for again, and tells their subjects.
    pub(in crate::store) async fn finish_all(&mut self, leases: &[Lease]) -> Result<Vec<SubjectId>> {
        let row = |lease: &Lease| {
            [lease.subject.into(), <&'static str>::from(lease.job).into(), lease.holder.into(), lease.stamp.into()]
        };
        let sql = "DELETE FROM due WHERE (subject, job, holder, stamp) IN (SELECT * FROM given) RETURNING subject";
        self.run(with_rows("game, work, worker, number", leases.iter().map(row), sql)).await
    }

    /// Has the deadlines that waited for a hidden board looked at now.
    pub(in crate::store) async fn resume_deadlines(&mut self, game: GameId, now: Millis) -> Result<()> {
        let sql = "UPDATE due SET due_at = $2, stamp = stamp + 1
                   WHERE subject = $1 AND job IN ('flag', 'abandon', 'abandonunwarned', 'noshow')";
        Ok(sqlx::query(sql).bind(game).bind(now).execute(&mut *self.sql).await.map(drop)?)
    }

    /// Has the shard's flags that would fall before `horizon` looked at now.
    pub async fn review_flags(&mut self, shard: Shard, now: Millis, horizon: Millis) -> Result<()> {
        let query = sqlx::query(
            "UPDATE due SET due_at = $2 WHERE door = $1 AND job = 'flag' AND due_at < $3
                 AND $4 IN (SELECT shard_key % $5 FROM places WHERE game = subject)",
        );
        let query = query.bind(self.front_end).bind(now).bind(horizon);
        query.bind(i64::from(shard.index)).bind(i64::from(shard.total)).execute(&mut *self.sql).await?;
        Ok(())
    }
}

impl Store {
    /// Leases the oldest jobs that are due, but for the bot's moves and reviews.
    pub async fn claim_other_jobs(&self, limit: usize, now: Millis, until: Millis) -> Result<Vec<Lease>> {
        let chosen = "SELECT subject, job FROM due WHERE door = $1 || '' AND due_at <= $2 + 0 AND leased_until <= $2
                 AND job NOT IN ('think', 'review')
             ORDER BY due_at LIMIT $3 + 0";
        self.claim(chosen, limit, now, until).await
    }

    /// Leases the bot's moves. A move goes 0.1 s back in the queue for each move that its server is
    /// waiting for, so a busy server queues behind quiet ones, though not for ever.
    pub async fn claim_searches(&self, limit: usize, now: Millis, until: Millis) -> Result<Vec<Lease>> {
        let chosen = "SELECT subject, job FROM (
                 SELECT subject, job, leased_until, due_at + 100 * COUNT(*) OVER (PARTITION BY crowd) AS turn
                 FROM due WHERE door = $1 || '' AND due_at <= $2 + 0 AND job = 'think') AS queue
             WHERE leased_until <= $2 ORDER BY turn LIMIT $3 + 0";
        self.claim(chosen, limit, now, until).await
    }

    /// Leases reviews. A review goes 5 s back in the queue for each review that its asker or its
    /// server is waiting for, so whoever asks for one goes ahead of whoever asks for many.
    pub async fn claim_reviews(&self, limit: usize, now: Millis, until: Millis) -> Result<Vec<Lease>> {
        let chosen = "SELECT subject, job FROM (
                 SELECT subject, job, leased_until,
                     due_at + 5000 * (COUNT(*) OVER (PARTITION BY crowd) + COUNT(*) OVER (PARTITION BY asker)) AS turn
                 FROM due LEFT JOIN reviews ON game = subject
                 WHERE door = $1 || '' AND due_at <= $2 + 0 AND job = 'review') AS queue
             WHERE leased_until <= $2 ORDER BY turn LIMIT $3 + 0";
        self.claim(chosen, limit, now, until).await
    }

    /// `chosen` reads $1 as the front end, $2 as the time and $3 as the limit.
    async fn claim(&self, chosen: &'static str, limit: usize, now: Millis, until: Millis) -> Result<Vec<Lease>> {
        if limit == 0 {
            return Ok(Vec::new());
        }
        // On PostgreSQL, two processes would otherwise wait for each other's rows.
        let locking = if self.writer.is_sqlite { "" } else { "FOR UPDATE SKIP LOCKED" };
        let sql = format!(
            "UPDATE due SET holder = $4, leased_until = $5, failures = failures + CASE WHEN holder = 0 THEN 0 ELSE 1 END
             WHERE (subject, job) IN (
                 SELECT subject, job FROM due WHERE leased_until <= $2 AND (subject, job) IN ({chosen}) {locking})
             RETURNING subject, job, due_at, failures, stamp"
        );
        let holder = fastrand::i64(1..);
        let query = sqlx::query_as(sqlx::AssertSqlSafe(sql)).bind(self.front_end).bind(now).bind(limit as i64);
        let rows = query.bind(holder).bind(until).fetch_all(&self.writer.pool).await?;
        let lease = |(subject, job, due_at, failures, stamp): (_, String, _, _, _)| {
            Ok(Lease { subject, job: codec::parse(&job)?, due_at, failures, stamp, holder })
        };
        rows.into_iter().map(lease).collect()
    }

    /// How many of the bot's moves are due, and how many other jobs.
    pub async fn backlog(&self, now: Millis) -> Result<(i64, i64)> {
        let query = sqlx::query_as(
            "SELECT COUNT(*) FILTER (WHERE job = 'think'), COUNT(*) FILTER (WHERE job <> 'think')
             FROM due WHERE door = $1 || '' AND due_at <= $2 + 0",
        );
        Ok(query.bind(self.front_end).bind(now).fetch_one(&self.reader).await?)
    }

    pub async fn renew(&self, lease: Lease, until: Millis) -> Result<()> {
        let query = sqlx::query("UPDATE due SET leased_until = $4 WHERE subject = $1 AND job = $2 AND holder = $3");
        let query = query.bind(lease.subject).bind(<&str>::from(lease.job)).bind(lease.holder);
        query.bind(until).execute(&self.writer.pool).await?;
        Ok(())
    }

    /// Turns a job into the one that follows it, unless it was dropped meanwhile.
    pub async fn follow_with(&self, lease: Lease, next: Job, at: Millis) -> Result<()> {
        let query = sqlx::query(
            "UPDATE due SET job = $4, due_at = $5, holder = 0, leased_until = 0, failures = 0
             WHERE subject = $1 AND job = $2 AND holder = $3",
        );
        let query = query.bind(lease.subject).bind(<&str>::from(lease.job)).bind(lease.holder);
        query.bind(<&str>::from(next)).bind(at).execute(&self.writer.pool).await?;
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
        .execute(&self.writer.pool)
        .await?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::db::testing::new_store;

    const GAME: GameId = GameId(7);
    const LEASE: Millis = 100;

    async fn ask_for_ping(store: &Store, at: Millis) {
        let mut tx = store.begin().await.unwrap();
        tx.schedule(GAME, Job::Ping, at).await.unwrap();
        tx.commit().await.unwrap();
    }

    async fn claim(store: &Store, now: Millis) -> Option<Lease> {
        store.claim_other_jobs(10, now, now + LEASE).await.unwrap().pop()
    }

    #[tokio::test]
    async fn a_job_is_leased_once_it_is_due_and_to_nobody_else_while_it_is_renewed() {
        let (_folder, store) = new_store().await;
        ask_for_ping(&store, 1000).await;
        assert!(claim(&store, 999).await.is_none());
        let lease = claim(&store, 1000).await.unwrap();
        assert!(claim(&store, 1099).await.is_none());
        store.renew(lease, 1200).await.unwrap();
        assert!(claim(&store, 1199).await.is_none());
        store.finish(lease).await.unwrap();
        assert!(claim(&store, 9000).await.is_none());
    }

    #[tokio::test]
    async fn a_lease_that_ran_out_counts_as_a_failure_and_its_holder_can_do_nothing_more() {
        let (_folder, store) = new_store().await;
        ask_for_ping(&store, 0).await;
        let stale = claim(&store, 0).await.unwrap();
        assert_eq!((stale.failures, claim(&store, LEASE).await.unwrap().failures), (0, 1));

        store.renew(stale, 9000).await.unwrap();
        store.follow_with(stale, Job::Abandon, 9000).await.unwrap();
        store.finish(stale).await.unwrap();
        assert!(claim(&store, 2 * LEASE - 1).await.is_none());
        assert_eq!(claim(&store, 2 * LEASE).await.unwrap().job, Job::Ping);
    }

    #[tokio::test]
    async fn a_request_made_during_the_work_outlives_it() {
        let (_folder, store) = new_store().await;
        ask_for_ping(&store, 0).await;
        let lease = claim(&store, 0).await.unwrap();
        ask_for_ping(&store, 50).await;
        store.finish(lease).await.unwrap();
        assert!(claim(&store, 49).await.is_none());

        let lease = claim(&store, 50).await.unwrap();
        ask_for_ping(&store, 60).await;
        store.postpone(lease, 9000).await.unwrap();
        assert!(claim(&store, 60).await.is_some());
    }

    #[tokio::test]
    async fn a_failed_job_waits_for_its_new_time_and_keeps_its_count() {
        let (_folder, store) = new_store().await;
        ask_for_ping(&store, 0).await;
        store.postpone(claim(&store, 0).await.unwrap().failed(), 500).await.unwrap();
        assert!(claim(&store, 499).await.is_none());
        assert_eq!(claim(&store, 500).await.unwrap().failures, 1);
    }
}
