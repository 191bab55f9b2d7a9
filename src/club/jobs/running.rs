//! The workers that do what is due. Any process may take any job of its door.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::deadlines::WARNING_TIME;
use super::{Club, ClubError, DAY, Door, GameId, MINUTE, Notice, Result};
use crate::game::Millis;
use crate::monitor::{METRICS, count};
use crate::store::{Job, Lease, with_timeout};

/// A job that its worker stops renewing goes to another after this long.
const LEASE: Millis = 4500;
const RENEWAL: Duration = Duration::from_millis(1500);

/// How soon work is noticed that became due by itself, or that another process wrote.
const POLL: Duration = Duration::from_millis(250);
/// Between two looks, so that under load each finds several jobs.
const CLAIM_INTERVAL: Duration = Duration::from_millis(3);
const SWEEP: Duration = Duration::from_secs(300);

/// How many jobs run at once, the bot's moves and reviews aside.
const MOST_OTHER_JOBS: usize = 128;

/// After a stop: one round for the bot's reply to a last move, and two to show it.
const LAST_ROUNDS: usize = 3;

const LONGEST_JOB: Duration = Duration::from_secs(60);
const LONGEST_BACK_OFF: Millis = MINUTE;

/// The jobs in hand. Searches and reviews each have a lane, so that nothing else waits behind one.
#[derive(Default)]
struct Lanes {
    searches: JoinSet<()>,
    reviews: JoinSet<()>,
    other_jobs: JoinSet<()>,
}

impl Club {
    /// Does due work until told to stop, then finishes the jobs in hand and those that they lead to.
    pub async fn work(self: Arc<Self>, door: Arc<impl Door>, stop: CancellationToken) {
        let mut lanes = Lanes::default();
        let working = async {
            while !stop.is_cancelled() {
                let claims = async {
                    self.claim_jobs(&mut lanes, &door).await?;
                    self.claim_reviews(&mut lanes, &door).await
                };
                if let Err(error) = with_timeout(claims).await {
                    tracing::warn!("cannot look for due work: {error}");
                    tokio::time::sleep(POLL).await;
                }
                tokio::time::sleep(CLAIM_INTERVAL).await;
                tokio::select! {
                    () = stop.cancelled() => {}
                    () = self.wake.notified() => {}
                    () = tokio::time::sleep(POLL) => {}
                    Some(_) = lanes.searches.join_next() => {}
                    Some(_) = lanes.reviews.join_next() => {}
                    Some(_) = lanes.other_jobs.join_next() => {}
                }
            }
            while lanes.reviews.join_next().await.is_some() {}
            for _ in 0..LAST_ROUNDS {
                self.claim_jobs(&mut lanes, &door).await.ok();
                while lanes.searches.join_next().await.is_some() || lanes.other_jobs.join_next().await.is_some() {}
            }
        };
        tokio::select! {
            () = working => {}
            never = self.sweep_regularly() => never,
            never = self.room_watchers.run(|rooms| self.store.channel_versions(rooms, self.now())) => never,
            never = self.game_watchers.run(|games| self.store.game_versions(games)) => never,
            never = self.keep_connections_stored() => never,
        }
    }

    async fn claim_jobs(self: &Arc<Self>, lanes: &mut Lanes, door: &Arc<impl Door>) -> Result<()> {
        while lanes.searches.try_join_next().is_some() || lanes.other_jobs.try_join_next().is_some() {}
        let now = self.now();
        for lease in
            self.store.claim_searches(self.policy.search_threads - lanes.searches.len(), now, now + LEASE).await?
        {
            lanes.searches.spawn(self.clone().run_leased_with_timeout(lease, door.clone()));
        }
        let now = self.now();
        for lease in self.store.claim_other_jobs(MOST_OTHER_JOBS - lanes.other_jobs.len(), now, now + LEASE).await? {
            lanes.other_jobs.spawn(self.clone().run_leased_with_timeout(lease, door.clone()));
        }
        Ok(())
    }

    async fn claim_reviews(self: &Arc<Self>, lanes: &mut Lanes, door: &Arc<impl Door>) -> Result<()> {
        while lanes.reviews.try_join_next().is_some() {}
        let now = self.now();
        for lease in
            self.store.claim_reviews(self.policy.review_threads() - lanes.reviews.len(), now, now + LEASE).await?
        {
            lanes.reviews.spawn(self.clone().run_leased_with_timeout(lease, door.clone()));
        }
        Ok(())
    }

    async fn sweep_regularly(&self) -> ! {
        loop {
            self.interactions.drop_idle_keys();
            self.engine_time.drop_idle_keys();
            self.imports.drop_idle_keys();
            if let Ok(Err(error)) = tokio::time::timeout(SWEEP, self.store.sweep(self.now())).await {
                tracing::warn!("cannot sweep: {error}");
            }
            tokio::time::sleep(SWEEP).await;
        }
    }

    async fn run_leased_with_timeout(self: Arc<Self>, lease: Lease, door: Arc<impl Door>) {
        if tokio::time::timeout(LONGEST_JOB, self.run_leased(lease, door)).await.is_err() {
            tracing::warn!(game = lease.subject.0, "{:?} hangs, and is left to the next worker", lease.job);
        }
    }

    /// Does one job, renewing its lease meanwhile, and clears it or hands it back.
    async fn run_leased(self: Arc<Self>, lease: Lease, door: Arc<impl Door>) {
        let renewals = async {
            loop {
                tokio::time::sleep(RENEWAL).await;
                self.store.renew(lease, self.now() + LEASE).await.ok();
            }
        };
        let result = tokio::select! {
            result = self.run(lease, &*door) => result,
            never = renewals => never,
        };
        let has_failed = result.as_ref().is_err_and(|error| error.is_failure());
        count(&METRICS.jobs, if has_failed { "failed" } else { "done" });
        let settled = match result {
            Ok(Some(again_at)) => self.store.postpone(lease, again_at).await,
            Err(error) if has_failed => {
                tracing::warn!(game = lease.subject.0, "{:?} failed and will be tried again: {error}", lease.job);
                let back_off = (500 << lease.failures.min(16)).min(LONGEST_BACK_OFF);
                self.store.postpone(lease.failed(), self.now() + back_off).await
            }
            // A refusal means that the game has moved on.
            Ok(None) | Err(_) => self.store.finish(lease).await,
        };
        settled.unwrap_or_else(|error| tracing::warn!(game = lease.subject.0, "cannot hand back a job: {error}"));
    }

    /// Tells when to run the job again, if it is not done.
    async fn run<D: Door>(&self, lease: Lease, door: &D) -> Result<Option<Millis>> {
        let id = GameId::from(lease.subject);
        match lease.job {
            Job::Flag => return self.clocks().flag(id, door).await,
            Job::Match => return self.seeks().match_or_expire(lease.subject.into()).await,
            Job::NoShow => return self.clocks().no_show(id, door).await,
            Job::Advance => return self.tournaments().advance(lease.subject.into()).await,
            Job::Abandon => return self.clocks().abandon(id, lease.due_at, door).await,
            Job::Show => return Ok(door.show(lease.subject.into(), lease.failures > 0).await?.again_at()),
            Job::Recheck => door.recheck(lease.subject.into()).await?,
            Job::Review => {
                let is_done = self.reviews().continue_review(id, lease.due_at).await?;
                // At its old time, which is its place in the queue.
                return Ok((!is_done).then_some(lease.due_at));
            }
            Job::Daily => {
                let days = (self.now() - lease.due_at) / DAY + 1;
                return Ok(door.post_puzzle(lease.subject.into()).await?.then_some(lease.due_at + days * DAY));
            }
            Job::Think => self.computer().reply(id, lease.due_at, lease.due_at + D::REPLY_SHOWN_AFTER).await?,
            Job::Vacation => return self.vacations().update_games(lease.subject.into()).await,
            Job::Expire => self.challenges().expire(id).await?,
            Job::Ping => return self.notify_mover(id, Notice::YourTurn, door).await,
            Job::Remind => return self.notify_mover(id, Notice::DeadlineNear, door).await,
            Job::Announce => {
                let (table, place) = self.places().get(lease.subject.into()).await?;
                return Ok(door.notify(&table, &place, Notice::Ended).await?.again_at());
            }
            Job::Warn => {
                let ends_at = self.now() + WARNING_TIME;
                if let Some(at) = self.notify_mover(id, Notice::Idle(ends_at), door).await? {
                    return Ok(Some(at));
                }
                self.store.follow_with(lease, Job::Abandon, ends_at).await?;
            }
        }
        Ok(None)
    }

    async fn notify_mover(&self, game: GameId, notice: Notice, door: &impl Door) -> Result<Option<Millis>> {
        let table = self.table(game).await?;
        let mover = table.game().to_move().ok_or(ClubError::GAME_OVER)?;
        if !matches!(notice, Notice::Idle(_)) && self.vacations().mover_returns_at(&table).await?.is_some() {
            return Ok(None);
        }
        Ok(door.notify(&table, table.place_of(mover), notice).await?.again_at())
    }
}
