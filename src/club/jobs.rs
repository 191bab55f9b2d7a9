//! The workers that do what is due. Any process may take any job of its door.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::deadlines::WARNING_TIME;
use super::{ChallengeState, Club, GameId, MINUTE, Result, Table};
use crate::game::Millis;
use crate::store::{Job, Lease};

/// A job that its worker stops renewing goes to another after this long.
const LEASE: Millis = 4500;
const RENEWAL: Duration = Duration::from_millis(1500);

/// How soon work is noticed that became due by itself, or that another process wrote.
const POLL: Duration = Duration::from_millis(250);
const SWEEP: Duration = Duration::from_secs(300);

/// How many jobs run at once, the bot's moves aside.
const ERRANDS: usize = 128;

const LONGEST_BACK_OFF: Millis = 5 * MINUTE;

/// Something to tell the players of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    YourTurn,
    DeadlineNear,
    /// The game ends as abandoned at this time.
    Idle(Millis),
    Ended,
}

pub enum Shown {
    Done,
    /// Something is still on its way: look again at this time.
    Later(Millis),
}

/// Where the club's games are shown. A call that fails is made again later.
pub trait Door: Send + Sync + 'static {
    /// Brings the messages of a game or challenge up to date.
    fn show(&self, subject: GameId) -> impl Future<Output = Result<Shown>> + Send;

    /// Whether the players can still get at the game. If not, the door has marked its board hidden.
    fn is_open(&self, table: &Table) -> impl Future<Output = Result<bool>> + Send;

    fn notify(&self, table: &Table, notice: Notice) -> impl Future<Output = Result<()>> + Send;
}

impl Club {
    /// Does due work until told to stop, then finishes the jobs in hand.
    pub async fn work(self: Arc<Self>, door: Arc<impl Door>, stop: CancellationToken) {
        // Searches have a lane of their own, so that no message waits behind one.
        let (mut searches, mut errands) = (JoinSet::new(), JoinSet::new());
        let mut sweep = tokio::time::interval(SWEEP);
        while !stop.is_cancelled() {
            for (lane, thinking, width) in [(&mut searches, true, self.policy.thinkers), (&mut errands, false, ERRANDS)]
            {
                while lane.try_join_next().is_some() {}
                let now = self.now();
                match self.store.claim(thinking, width - lane.len(), now, now + LEASE).await {
                    Ok(leases) => {
                        leases.into_iter().for_each(|lease| _ = lane.spawn(self.clone().hold(lease, door.clone())))
                    }
                    Err(error) => tracing::warn!("cannot look for due work: {error}"),
                }
            }
            tokio::select! {
                () = stop.cancelled() => {}
                () = self.wake.notified() => {}
                () = tokio::time::sleep(POLL) => {}
                Some(_) = searches.join_next() => {}
                Some(_) = errands.join_next() => {}
                _ = sweep.tick() => {
                    self.store.sweep(self.now()).await.unwrap_or_else(|error| tracing::warn!("cannot sweep: {error}"));
                }
            }
        }
        while searches.join_next().await.is_some() || errands.join_next().await.is_some() {}
    }

    /// Does one job, renewing its lease meanwhile, and clears it or hands it back.
    async fn hold(self: Arc<Self>, lease: Lease, door: Arc<impl Door>) {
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
        let settled = match result {
            Ok(Some(again_at)) => self.store.postpone(lease, again_at).await,
            Err(error) if error.is_failure() => {
                tracing::warn!(game = lease.subject, "{:?} failed and will be tried again: {error}", lease.job);
                let back_off = (500 << lease.failures.min(16)).min(LONGEST_BACK_OFF);
                self.store.postpone(lease.failed(), self.now() + back_off).await
            }
            // A refusal means that the game has moved on.
            Ok(None) | Err(_) => self.store.finish(lease).await,
        };
        settled.unwrap_or_else(|error| tracing::warn!(game = lease.subject, "cannot hand back a job: {error}"));
    }

    /// Tells when to run the job again, if it is not done.
    async fn run(&self, lease: Lease, door: &impl Door) -> Result<Option<Millis>> {
        let id = lease.subject;
        match lease.job {
            Job::Flag => return self.flag(id, door).await,
            Job::Abandon => return self.abandon(id, lease.due_at, door).await,
            Job::Show => {
                if let Shown::Later(at) = door.show(id).await? {
                    return Ok(Some(at));
                }
            }
            Job::Think => self.reply(id, lease.due_at).await?,
            Job::Expire => _ = self.close_challenge(id, ChallengeState::Expired, self.now()).await?,
            Job::Ping => door.notify(&self.table(id).await?, Notice::YourTurn).await?,
            Job::Remind => door.notify(&self.table(id).await?, Notice::DeadlineNear).await?,
            Job::Announce => door.notify(&self.table(id).await?, Notice::Ended).await?,
            Job::Warn => {
                let ends_at = self.now() + WARNING_TIME;
                door.notify(&self.table(id).await?, Notice::Idle(ends_at)).await?;
                self.store.follow_with(lease, Job::Abandon, ends_at).await?;
            }
        }
        Ok(None)
    }
}
