//! The writes that every move makes. Those that arrive together share a transaction, so a busy bot
//! needs no more commits, and hardly more statements, than a quiet one.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use crate::club::model::{PlaceId, StoredGame, SubjectId};
use crate::game::Millis;
use crate::monitor::METRICS;
use crate::store::discord::posts::Post;
use crate::store::games::saving::Revision;
use crate::store::{Due, Job, Lease, Plan, Result, Store, StoreError, Tx, Writer, with_timeout};

const LARGEST_BATCH: usize = 128;

/// After a batch of several writes, the next starts no sooner than this, so that it can gather several too.
const BATCH_INTERVAL: Duration = Duration::from_millis(8);

const DEADLOCK_TRIES: usize = 3;

/// Each is answered with a yes or no once it is committed.
#[derive(Debug)]
enum Write {
    /// An interaction has arrived, at this time. Yes if it is new.
    Interaction(i64, Millis),
    /// A running game's next version, and what is due in it. No if that version exists already.
    Turn(Revision, Box<Plan>),
    /// A post is about to be made, and is to be looked for at this time.
    Expected(Post, Millis),
    /// A post was made, in place of the one with this id. Yes if other messages must now follow.
    Posted(Post, i64, Millis),
    /// A post is gone.
    Removed(PlaceId, i64),
    /// A job is done. No if it was asked for again, or dropped.
    Finished(Lease),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Interaction(i64),
    /// A game or a place.
    Other(SubjectId),
}

type Queued = (Write, oneshot::Sender<Result<bool>>);

#[derive(Debug)]
pub(in crate::store) struct WriteBatcher(mpsc::UnboundedSender<Queued>);

impl WriteBatcher {
    /// Writes until it is dropped.
    pub fn start(writer: Writer) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        tokio::spawn(write_batches(writer, receiver));
        Self(sender)
    }

    async fn write(&self, write: Write) -> Result<bool> {
        let (answer, answered) = oneshot::channel();
        self.0.send((write, answer)).ok();
        answered.await.unwrap_or(Err(sqlx::Error::PoolClosed.into()))
    }
}

impl Store {
    /// False if the interaction has been seen before.
    pub async fn record_interaction_if_new(&self, interaction: i64, now: Millis) -> Result<bool> {
        self.batcher.write(Write::Interaction(interaction, now)).await
    }

    /// Saves a game that goes on where it is, with what that makes due. False if someone else has
    /// saved it since it was loaded.
    pub async fn save_turn(&self, stored: &mut StoredGame, plan: Plan) -> Result<bool> {
        self.batcher.write(Write::Turn(Revision::next(stored), plan.into())).await
    }

    /// Stores a post that is about to be made, and has its place shown at `look_at`.
    pub async fn expect_post(&self, post: Post, look_at: Millis) -> Result<()> {
        self.batcher.write(Write::Expected(post, look_at)).await.map(drop)
    }

    /// Stores a post in place of the one with `former_id`. True if that left its place due to be shown.
    pub async fn posted(&self, post: Post, former_id: i64, now: Millis) -> Result<bool> {
        self.batcher.write(Write::Posted(post, former_id, now)).await
    }

    /// Clears a job that is done, unless it has been asked for again meanwhile.
    pub async fn finish(&self, lease: Lease) -> Result<()> {
        if !self.batcher.write(Write::Finished(lease)).await? {
            self.postpone(lease, lease.due_at).await?;
        }
        Ok(())
    }

    pub async fn remove_post(&self, post: &Post) -> Result<()> {
        self.batcher.write(Write::Removed(post.place, post.id)).await.map(drop)
    }
}

impl Write {
    /// What it is about. A batch holds one write for each, which keeps them in order.
    fn subject(&self) -> Subject {
        match self {
            Self::Interaction(id, _) => Subject::Interaction(*id),
            Self::Removed(place, _) => Subject::Other((*place).into()),
            Self::Turn(_, plan) => Subject::Other(plan.game.into()),
            Self::Expected(post, _) | Self::Posted(post, ..) => Subject::Other(post.place.into()),
            Self::Finished(lease) => Subject::Other(lease.subject),
        }
    }
}

async fn write_batches(writer: Writer, mut receiver: mpsc::UnboundedReceiver<Queued>) {
    let mut waiting = VecDeque::new();
    while let Some(first) = if waiting.is_empty() { receiver.recv().await } else { waiting.pop_front() } {
        waiting.push_front(first);
        waiting.extend(std::iter::from_fn(|| receiver.try_recv().ok()));
        let started = Instant::now();
        let (writes, answers) = next_batch(&mut waiting);
        let mut result = with_timeout(commit(&writer, &writes)).await;
        for _ in 1..DEADLOCK_TRIES {
            if result.as_ref().is_err_and(StoreError::is_deadlock) {
                result = with_timeout(commit(&writer, &writes)).await;
            }
        }
        METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
        for (write, answer) in writes.iter().zip(answers) {
            answer.send(result.as_ref().map(|yes| yes.contains(&write.subject())).map_err(Clone::clone)).ok();
        }
        match result {
            // The queued writes fail now, or each batch of them would wait for a time-out of its own.
            Err(error @ StoreError::Sql(_)) => {
                waiting.drain(..).for_each(|(_, answer)| _ = answer.send(Err(error.clone())))
            }
            _ if (2..LARGEST_BATCH).contains(&writes.len()) => tokio::time::sleep_until(started + BATCH_INTERVAL).await,
            _ => {}
        }
    }
}

fn next_batch(waiting: &mut VecDeque<Queued>) -> (Vec<Write>, Vec<oneshot::Sender<Result<bool>>>) {
    let mut batch = Vec::<Queued>::new();
    let mut later = Vec::new();
    while batch.len() < LARGEST_BATCH
        && let Some(queued) = waiting.pop_front()
    {
        let is_taken = batch.iter().any(|(write, _)| write.subject() == queued.0.subject());
        if is_taken { &mut later } else { &mut batch }.push(queued);
    }
    later.into_iter().rev().for_each(|queued| waiting.push_front(queued));
    batch.into_iter().unzip()
}

/// Gives the subjects whose answer is yes.
async fn commit(writer: &Writer, writes: &[Write]) -> Result<Vec<Subject>> {
    let mut batch = Batch::default();
    for write in writes {
        match write {
            Write::Interaction(id, at) => batch.interactions.push((*id, *at)),
            Write::Turn(revision, plan) => batch.turns.push((revision, plan)),
            Write::Expected(post, look_at) => batch.expected.push((post, *look_at)),
            Write::Posted(post, former_id, now) => {
                batch.posted.push((post, *now));
                batch.removed.extend((*former_id != post.id).then_some((post.place, *former_id)));
            }
            Write::Removed(place, id) => batch.removed.push((*place, *id)),
            Write::Finished(lease) => batch.finished.push(*lease),
        }
    }
    let mut tx = writer.begin().await?;
    let yes = batch.write(&mut tx).await?;
    tx.commit().await?;
    Ok(yes)
}

/// Writes by their kind, so that each kind takes the same few statements however many there are.
#[derive(Default)]
struct Batch<'a> {
    interactions: Vec<(i64, Millis)>,
    turns: Vec<(&'a Revision, &'a Plan)>,
    expected: Vec<(&'a Post, Millis)>,
    posted: Vec<(&'a Post, Millis)>,
    removed: Vec<(PlaceId, i64)>,
    finished: Vec<Lease>,
}

impl Batch<'_> {
    async fn write(mut self, tx: &mut Tx) -> Result<Vec<Subject>> {
        let new = tx.record_new_interactions(&self.interactions).await?;
        let saved = tx.revise(&self.turns.iter().map(|&(revision, _)| revision).collect::<Vec<_>>()).await?;
        let boards = self.posted.iter().filter(|(post, _)| post.content.is_board());
        let boards: Vec<PlaceId> = boards.map(|(post, _)| post.place).collect();
        let posted_at = self.posted.iter().map(|&(_, at)| at).max().unwrap_or_default();
        let revealed = tx.reveal_places(&boards, posted_at).await?;

        tx.remove_posts(&self.removed).await?;
        tx.put_posts(&self.expected.iter().chain(&self.posted).map(|&(post, _)| post).collect::<Vec<_>>()).await?;

        self.turns.retain(|(_, plan)| saved.contains(&plan.game));
        tx.plan(&self.turns.iter().map(|&(_, plan)| plan).collect::<Vec<_>>()).await?;
        tx.schedule_shows(&self.expected.iter().map(|&(post, at)| (post.place, at)).collect::<Vec<_>>()).await?;
        for game in revealed {
            tx.resume_deadlines(game, posted_at).await?;
        }
        let up_to_date = tx.drop_needless_shows(&boards).await?;
        self.posted.retain(|(post, _)| !up_to_date.contains(&post.place));
        let behind: Vec<Due> = self.posted.iter().map(|&(post, now)| Due::new(post.place, Job::Show, now)).collect();
        tx.schedule_all(&behind).await?;
        let finished = tx.finish_all(&self.finished).await?;

        let others = saved.into_iter().map(SubjectId::from).chain(finished).chain(behind.iter().map(|due| due.subject));
        Ok(new.into_iter().map(Subject::Interaction).chain(others.map(Subject::Other)).collect())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::store::db::testing::{new_store, stored_game};

    fn subjects_of_batches(subjects: impl IntoIterator<Item = i64>) -> Vec<Vec<Subject>> {
        let queued = subjects.into_iter().map(|id| (Write::Interaction(id, 0), oneshot::channel().0));
        let mut waiting: VecDeque<Queued> = queued.collect();
        let mut batches = Vec::new();
        while !waiting.is_empty() {
            batches.push(next_batch(&mut waiting).0.iter().map(Write::subject).collect());
        }
        batches
    }

    #[test]
    fn a_batch_holds_one_write_for_each_subject_and_keeps_the_order() {
        let [a, b, c] = [1, 2, 3].map(Subject::Interaction);
        assert_eq!(subjects_of_batches([1, 2, 1, 3, 2, 1]), [vec![a, b, c], vec![a, b], vec![a]]);
        let sizes: Vec<usize> = subjects_of_batches(0..=LARGEST_BATCH as i64).iter().map(Vec::len).collect();
        assert_eq!(sizes, [LARGEST_BATCH, 1]);
    }

    #[tokio::test]
    async fn each_write_in_a_batch_gets_its_own_answer() {
        let (_folder, store) = new_store().await;
        assert!(store.record_interaction_if_new(2, 0).await.unwrap());
        let answers = join_all([1, 2, 3, 1].map(|id| store.record_interaction_if_new(id, 0))).await;
        assert_eq!(answers.into_iter().map(Result::unwrap).collect::<Vec<_>>(), [true, false, true, false]);
    }

    #[tokio::test]
    async fn of_two_turns_on_one_version_only_the_first_is_saved_with_its_jobs() {
        let (_folder, store) = new_store().await;
        let game = stored_game(&store).await;
        let save = async |job| {
            let mut plan = Plan::new(game.id);
            plan.add(job, 0);
            store.save_turn(&mut game.clone(), plan).await.unwrap()
        };
        assert_eq!(join_all([Job::Ping, Job::Remind].map(save)).await, [true, false]);
        assert_eq!(store.game(game.id).await.unwrap().unwrap().version, 1);
        let due = store.claim_other_jobs(10, 0, 1).await.unwrap();
        assert_eq!(due.iter().map(|lease| lease.job).collect::<Vec<_>>(), [Job::Ping]);
    }

    #[tokio::test]
    async fn a_failed_batch_stores_nothing_and_the_next_one_is_written() {
        let (_folder, store) = new_store().await;
        let game = stored_game(&store).await;
        let run = async |sql| sqlx::Executor::execute(&store.writer.pool, sql).await.unwrap();
        run("CREATE TRIGGER t BEFORE INSERT ON due BEGIN SELECT RAISE(FAIL, 'full'); END").await;
        let mut changed = game.clone();
        let mut plan = Plan::new(game.id);
        plan.add(Job::Ping, 0);
        let (interaction, turn) =
            tokio::join!(store.record_interaction_if_new(1, 0), store.save_turn(&mut changed, plan));
        assert!(interaction.is_err() && turn.is_err());

        run("DROP TRIGGER t").await;
        assert_eq!(store.game(game.id).await.unwrap().unwrap().version, 0);
        assert!(store.record_interaction_if_new(1, 0).await.unwrap());
    }
}
