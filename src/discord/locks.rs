use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;

use crate::club::GameId;

/// Keeps one write for each game in flight, since requests overtake one another.
#[derive(Default)]
pub struct Locks(Mutex<HashMap<GameId, Weak<tokio::sync::Mutex<()>>>>);

impl Locks {
    pub async fn lock(&self, game: GameId) -> OwnedMutexGuard<()> {
        let lock = {
            let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            locks.retain(|_, lock| lock.strong_count() > 0);
            let lock: Arc<_> = locks.get(&game).and_then(Weak::upgrade).unwrap_or_default();
            locks.insert(game, Arc::downgrade(&lock));
            lock
        };
        lock.lock_owned().await
    }
}
