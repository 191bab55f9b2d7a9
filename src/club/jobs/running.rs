//! The workers that do what is due. Any process may take any job of its front end.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::club::games::deadlines::{WARNING_TIME, once_proved};
use crate::club::{Club, ClubError, DAY, FrontEnd, GameId, MINUTE, Notice, Notified, Result};
use crate::game::{Action, Millis};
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

/// How soon a connection learns of another process's move, of a new game or result, and of a player who came or went.
const MOVE_POLL: Duration = Duration::from_millis(100);
const NEWS_POLL: Duration = Duration::from_millis(700);
const PRESENCE_POLL: Duration = Duration::from_secs(2);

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
    pub async fn work(self: Arc<Self>, front_end: Arc<impl FrontEnd>, stop: CancellationToken) {
        let mut lanes = Lanes::default();
        let working = async {
            while !stop.is_cancelled() {
                let claims = async {
                    self.claim_jobs(&mut lanes, &front_end).await?;
                    self.claim_reviews(&mut lanes, &front_end).await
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
                self.claim_jobs(&mut lanes, &front_end).await.ok();
                while lanes.searches.join_next().await.is_some() || lanes.other_jobs.join_next().await.is_some() {}
            }
        };
        tokio::select! {
            () = working => {}
            never = self.sweep_regularly() => never,
            never = Box::pin(self.index_regularly()) => never,
            never = self.room_watchers.run(MOVE_POLL, |rooms| self.store.channel_versions(rooms, self.now())) => never,
            never = self.game_watchers.run(MOVE_POLL, |games| self.store.game_versions(games)) => never,
            never = self.own_games_watchers.run(NEWS_POLL, |players| self.store.own_games_versions(players)) => never,
            never = self.tournament_watchers.run(NEWS_POLL, |ids| self.store.tournament_versions(ids)) => never,
            never = self.presence_watchers.run(PRESENCE_POLL, |games| self.store.seats_on_pages(games, self.now())) => never,
            never = self.keep_connections_stored() => never,
        }
    }

    async fn claim_jobs(self: &Arc<Self>, lanes: &mut Lanes, front_end: &Arc<impl FrontEnd>) -> Result<()> {
        while lanes.searches.try_join_next().is_some() || lanes.other_jobs.try_join_next().is_some() {}
        let now = self.now();
        for lease in
            self.store.claim_searches(self.policy.search_threads - lanes.searches.len(), now, now + LEASE).await?
        {
            lanes.searches.spawn(self.clone().run_leased_with_timeout(lease, front_end.clone()));
        }
        let now = self.now();
        for lease in self.store.claim_other_jobs(MOST_OTHER_JOBS - lanes.other_jobs.len(), now, now + LEASE).await? {
            lanes.other_jobs.spawn(self.clone().run_leased_with_timeout(lease, front_end.clone()));
        }
        Ok(())
    }

    async fn claim_reviews(self: &Arc<Self>, lanes: &mut Lanes, front_end: &Arc<impl FrontEnd>) -> Result<()> {
        while lanes.reviews.try_join_next().is_some() {}
        let now = self.now();
        for lease in
            self.store.claim_reviews(self.policy.review_threads() - lanes.reviews.len(), now, now + LEASE).await?
        {
            lanes.reviews.spawn(self.clone().run_leased_with_timeout(lease, front_end.clone()));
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

    async fn run_leased_with_timeout(self: Arc<Self>, lease: Lease, front_end: Arc<impl FrontEnd>) {
        if tokio::time::timeout(LONGEST_JOB, self.run_leased(lease, front_end)).await.is_err() {
            tracing::warn!(game = lease.subject.0, "{:?} hangs, and is left to the next worker", lease.job);
        }
    }

    /// Does one job, renewing its lease meanwhile, and clears it or hands it back.
    async fn run_leased(self: Arc<Self>, lease: Lease, front_end: Arc<impl FrontEnd>) {
        let renewals = async {
            loop {
                tokio::time::sleep(RENEWAL).await;
                self.store.renew(lease, self.now() + LEASE).await.ok();
            }
        };
        let result = tokio::select! {
            result = self.run(lease, &*front_end) => result,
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
    async fn run<D: FrontEnd>(&self, lease: Lease, front_end: &D) -> Result<Option<Millis>> {
        let id = GameId::from(lease.subject);
        match lease.job {
            Job::Flag => return self.flag(id, front_end).await,
            Job::Match => return self.match_or_expire(lease.subject.into()).await,
            Job::NoShow => return self.no_show(id, front_end).await,
            Job::Advance => return self.advance_tournament(lease.subject.into()).await,
            Job::Rerate => return self.rerate(lease.subject.into()).await,
            Job::Roles => return Ok(front_end.update_roles(lease.subject.into()).await?.again_at()),
            Job::Abandon => return self.abandon(id, lease.due_at, Action::Abandon, front_end).await,
            Job::AbandonUnwarned => {
                return self.abandon(id, lease.due_at, Action::AbandonUnwarned, front_end).await;
            }
            Job::Show => return Ok(front_end.show(lease.subject.into(), lease.failures > 0).await?.again_at()),
            Job::Recheck => front_end.recheck(lease.subject.into()).await?,
            Job::Review => {
                let is_done = self.continue_review(id, lease.due_at).await?;
                // At its old time, which is its place in the queue.
                return Ok((!is_done).then_some(lease.due_at));
            }
            Job::Daily => {
                let days = (self.now() - lease.due_at) / DAY + 1;
                return Ok(front_end.post_puzzle(lease.subject.into()).await?.then_some(lease.due_at + days * DAY));
            }
            Job::Think => self.make_bots_move(id, lease.due_at, lease.due_at + D::REPLY_SHOWN_AFTER).await?,
            Job::Vacation => return self.apply_vacation(lease.subject.into()).await,
            Job::Expire => self.expire_challenge(id).await?,
            Job::Ping => return Ok(self.notify_mover(id, Notice::YourTurn, front_end).await?.again_at()),
            Job::Remind => return Ok(self.notify_mover(id, Notice::DeadlineNear, front_end).await?.again_at()),
            Job::Announce => {
                let (stored, place) = self.place(lease.subject.into()).await?;
                return Ok(front_end.notify(&stored, &place, Notice::Ended).await?.again_at());
            }
            Job::Warn => {
                let ends_at = self.now() + WARNING_TIME;
                let next = match self.notify_mover(id, Notice::Idle(ends_at), front_end).await? {
                    Notified::Later(at) => return Ok(Some(at)),
                    Notified::Someone => Job::Abandon,
                    Notified::Nobody => Job::AbandonUnwarned,
                };
                self.store.follow_with(lease, next, once_proved(ends_at)).await?;
            }
        }
        Ok(None)
    }

    async fn notify_mover(&self, game: GameId, notice: Notice, front_end: &impl FrontEnd) -> Result<Notified> {
        let stored = self.game(game).await?;
        let mover = stored.game().to_move().ok_or(ClubError::GAME_OVER)?;
        if !matches!(notice, Notice::Idle(_)) && self.mover_returns_at(&stored).await?.is_some() {
            return Ok(Notified::Nobody);
        }
        front_end.notify(&stored, stored.place_of(mover), notice).await
    }
}
