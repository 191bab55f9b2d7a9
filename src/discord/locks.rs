//! What this process is working on, so that it does not cross itself.

use std::collections::{HashMap, HashSet};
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

/// The interactions that are being answered.
#[derive(Default)]
pub struct InHand(Mutex<HashSet<i64>>);

pub struct Held<'a> {
    hand: &'a InHand,
    id: i64,
    /// How many were in hand already.
    pub others: usize,
}

impl InHand {
    /// None if this interaction is in hand already.
    pub fn take(&self, id: i64) -> Option<Held<'_>> {
        let mut ids = locked(&self.0);
        let others = ids.len();
        ids.insert(id).then(|| Held { hand: self, id, others })
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        locked(&self.hand.0).remove(&self.id);
    }
}
