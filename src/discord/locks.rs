//! What this process is working on, so that it does not cross itself.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;

use crate::club::GameId;

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps one write for each game in flight, since requests overtake one another.
#[derive(Default)]
pub struct Locks(Mutex<HashMap<GameId, Weak<tokio::sync::Mutex<()>>>>);

impl Locks {
    pub async fn lock(&self, game: GameId) -> OwnedMutexGuard<()> {
        let lock = {
            let mut locks = locked(&self.0);
            if locks.len() == locks.capacity() {
                locks.retain(|_, lock| lock.strong_count() > 0);
            }
            let lock: Arc<_> = locks.get(&game).and_then(Weak::upgrade).unwrap_or_default();
            locks.insert(game, Arc::downgrade(&lock));
            lock
        };
        lock.lock_owned().await
    }
}

/// Some seconds' worth, even if every interaction is refused.
const REFUSALS_KEPT: usize = 4096;

/// The interactions that are being answered, and those that were lately refused.
#[derive(Default)]
pub struct InHand {
    ids: Mutex<HashSet<i64>>,
    refused: Mutex<VecDeque<i64>>,
}

pub struct Held<'a> {
    hand: &'a InHand,
    id: i64,
    /// How many were in hand already.
    pub others: usize,
}

impl InHand {
    /// None if this interaction is in hand already, or was refused.
    pub fn take(&self, id: i64) -> Option<Held<'_>> {
        let mut ids = locked(&self.ids);
        let others = ids.len();
        (!locked(&self.refused).contains(&id) && ids.insert(id)).then(|| Held { hand: self, id, others })
    }

    /// A refusal may leave no trace in the database, and a repeat must not do what it called not done.
    pub fn note_refusal(&self, id: i64) {
        let mut refused = locked(&self.refused);
        refused.truncate(REFUSALS_KEPT - 1);
        refused.push_front(id);
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        locked(&self.hand.ids).remove(&self.id);
    }
}
