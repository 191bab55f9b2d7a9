//! What this process is working on, so that two of its tasks do not do the same thing.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::club::PlaceId;

/// Keeps one write for each place in flight, since requests overtake one another.
#[derive(Default)]
pub struct Locks(Mutex<HashMap<PlaceId, Weak<tokio::sync::Mutex<()>>>>);

impl Locks {
    pub async fn lock(&self, place: PlaceId) -> OwnedMutexGuard<()> {
        let lock = {
            let mut locks = self.0.lock();
            if locks.len() == locks.capacity() {
                locks.retain(|_, lock| lock.strong_count() > 0);
            }
            let lock: Arc<_> = locks.get(&place).and_then(Weak::upgrade).unwrap_or_default();
            locks.insert(place, Arc::downgrade(&lock));
            lock
        };
        lock.lock_owned().await
    }
}

/// Some seconds' worth, even if every interaction is refused.
const REFUSALS_KEPT: usize = 4096;

/// The interactions that are being answered, and those that were lately refused.
#[derive(Default)]
pub struct InFlight {
    ids: Mutex<HashSet<i64>>,
    /// Ids rise with time, so the first is the oldest.
    refused: Mutex<BTreeSet<i64>>,
}

pub struct InFlightGuard<'a> {
    in_flight: &'a InFlight,
    id: i64,
    /// How many were in flight already.
    pub others: usize,
}

impl InFlight {
    /// None if this interaction is in flight already, or was refused.
    pub fn take(&self, id: i64) -> Option<InFlightGuard<'_>> {
        let mut ids = self.ids.lock();
        let others = ids.len();
        (!self.refused.lock().contains(&id) && ids.insert(id)).then(|| InFlightGuard { in_flight: self, id, others })
    }

    /// A refusal may leave no trace in the database, and a repeat must not do what it called not done.
    pub fn note_refusal(&self, id: i64) {
        let mut refused = self.refused.lock();
        if refused.len() >= REFUSALS_KEPT {
            refused.pop_first();
        }
        refused.insert(id);
    }
}

impl Drop for InFlightGuard<'_> {
    fn drop(&mut self) {
        self.in_flight.ids.lock().remove(&self.id);
    }
}
