//! The writes that every move makes. Those that arrive together share a transaction, so a busy bot
//! needs no more commits, and hardly more statements, than a quiet one.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::games::Revision;
use super::{GameId, Job, Lease, Plan, Post, Result, Role, StoreError, Tx, Writer, in_time};
use crate::game::Millis;
use crate::monitor::METRICS;

const LARGEST_BATCH: usize = 64;

/// After a shared batch the next waits this long, to be shared too.
const GATHERING: Duration = Duration::from_millis(8);

const DEADLOCK_TRIES: usize = 3;

/// Each is answered with a yes or no once it is committed.
#[derive(Debug)]
pub(super) enum Note {
    /// An interaction has arrived. Yes if it is new.
    Sighting(i64, Millis),
    /// A running game's next version, and what is due in it. No if that version exists already.
    Turn(Revision, Box<Plan>),
    /// A post is about to be made, and is to be looked for at this time.
    Expected(Post, Millis),
    /// A post was made, in place of the one with this id. Yes if other messages must now follow.
    Posted(Post, i64, Millis),
    /// A post is gone.
    Removed(GameId, i64),
    /// A job is done. No if it was asked for again, or dropped.
    Finished(Lease),
}

type Errand = (Note, oneshot::Sender<Result<bool>>);

#[derive(Debug)]
pub(super) struct Scribe(mpsc::UnboundedSender<Errand>);

impl Scribe {
    /// Writes until it is dropped.
    pub fn start(writer: Writer) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        tokio::spawn(write_batches(writer, receiver));
        Self(sender)
    }

    pub async fn note(&self, note: Note) -> Result<bool> {
        let (answer, answered) = oneshot::channel();
        self.0.send((note, answer)).ok();
        answered.await.unwrap_or(Err(sqlx::Error::PoolClosed.into()))
    }
}

impl Note {
    /// What it is about. A batch holds one note for each, which keeps them in order.
    fn subject(&self) -> i64 {
        match self {
            Self::Sighting(id, _) | Self::Removed(id, _) => *id,
            Self::Turn(_, plan) => plan.subject,
            Self::Expected(post, _) | Self::Posted(post, ..) => post.subject,
            Self::Finished(lease) => lease.subject,
        }
    }
}

async fn write_batches(writer: Writer, mut receiver: mpsc::UnboundedReceiver<Errand>) {
    let mut waiting = VecDeque::new();
    while let Some(first) = if waiting.is_empty() { receiver.recv().await } else { waiting.pop_front() } {
        waiting.push_front(first);
        waiting.extend(std::iter::from_fn(|| receiver.try_recv().ok()));
        let started = Instant::now();
        let (notes, answers) = next_batch(&mut waiting);
        let mut result = in_time(commit(&writer, &notes)).await;
        for _ in 1..DEADLOCK_TRIES {
            if result.as_ref().is_err_and(StoreError::is_deadlock) {
                result = in_time(commit(&writer, &notes)).await;
            }
        }
        METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
        for (note, answer) in notes.iter().zip(answers) {
            answer.send(result.as_ref().map(|yes| yes.contains(&note.subject())).map_err(Clone::clone)).ok();
        }
        match result {
            // Those who queued behind a failure hear of it now, and not each after a time-out of their own.
            Err(error @ StoreError::Sql(_)) => {
                waiting.drain(..).for_each(|(_, answer)| _ = answer.send(Err(error.clone())))
            }
            _ if (2..LARGEST_BATCH).contains(&notes.len()) => tokio::time::sleep_until(started + GATHERING).await,
            _ => {}
        }
    }
}

fn next_batch(waiting: &mut VecDeque<Errand>) -> (Vec<Note>, Vec<oneshot::Sender<Result<bool>>>) {
    let mut batch = Vec::<Errand>::new();
    let mut later = Vec::new();
    while batch.len() < LARGEST_BATCH
        && let Some(errand) = waiting.pop_front()
    {
        let is_taken = batch.iter().any(|(note, _)| note.subject() == errand.0.subject());
        if is_taken { &mut later } else { &mut batch }.push(errand);
    }
    later.into_iter().rev().for_each(|errand| waiting.push_front(errand));
    batch.into_iter().unzip()
}

/// Gives the subjects whose answer is yes.
async fn commit(writer: &Writer, notes: &[Note]) -> Result<Vec<i64>> {
    let mut batch = Batch::default();
    for note in notes {
        match note {
            Note::Sighting(id, at) => batch.sightings.push((*id, *at)),
            Note::Turn(revision, plan) => batch.turns.push((revision, plan)),
            Note::Expected(post, look_at) => batch.expected.push((post, *look_at)),
            Note::Posted(post, former_id, now) => {
                batch.posted.push((post, *now));
                batch.removed.extend((*former_id != post.id).then_some((post.subject, *former_id)));
            }
            Note::Removed(subject, id) => batch.removed.push((*subject, *id)),
            Note::Finished(lease) => batch.finished.push(*lease),
        }
    }
    let mut tx = writer.begin().await?;
    let yes = batch.write(&mut tx).await?;
    tx.commit().await?;
    Ok(yes)
}

/// Notes by their kind, so that each kind takes the same few statements however many there are.
#[derive(Default)]
struct Batch<'a> {
    sightings: Vec<(i64, Millis)>,
    turns: Vec<(&'a Revision, &'a Plan)>,
    expected: Vec<(&'a Post, Millis)>,
    posted: Vec<(&'a Post, Millis)>,
    removed: Vec<(GameId, i64)>,
    finished: Vec<Lease>,
}

impl Batch<'_> {
    async fn write(mut self, tx: &mut Tx) -> Result<Vec<i64>> {
        let new = tx.first_sights(&self.sightings).await?;
        let saved = tx.revise(&self.turns.iter().map(|&(revision, _)| revision).collect::<Vec<_>>()).await?;
        let boards = self.posted.iter().filter(|(post, _)| post.role == Role::Board);
        let boards: Vec<(GameId, Millis)> = boards.map(|&(post, now)| (post.subject, now)).collect();
        let back = tx.boards_are_back(&boards).await?;

        tx.remove_posts(&self.removed).await?;
        tx.put_posts(&self.expected.iter().chain(&self.posted).map(|&(post, _)| post).collect::<Vec<_>>()).await?;

        self.turns.retain(|(_, plan)| saved.contains(&plan.subject));
        tx.plan(&self.turns.iter().map(|&(_, plan)| plan).collect::<Vec<_>>()).await?;
        tx.schedule_shows(self.expected.iter().map(|&(post, at)| (post.subject, at)).collect()).await?;
        for &(game, now) in boards.iter().filter(|(game, _)| back.contains(game)) {
            tx.hasten(game, Job::Flag, now).await?;
            tx.hasten(game, Job::Abandon, now).await?;
        }
        let in_line = tx.drop_needless_shows(&boards).await?;
        self.posted.retain(|(post, _)| !in_line.contains(&post.subject));
        tx.schedule_all(self.posted.iter().map(|&(post, now)| (post.subject, Job::Show, now, 0)).collect()).await?;
        let finished = tx.finish_all(&self.finished).await?;

        let behind = self.posted.iter().map(|(post, _)| post.subject);
        Ok([new, saved, finished].into_iter().flatten().chain(behind).collect())
    }
}
