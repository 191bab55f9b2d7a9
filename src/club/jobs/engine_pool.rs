//! The threads on which the bot searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};

use crate::club::{ClubError, Locks, PlayerId, Result};
use crate::engine::{Choice, Engine, Level, Limits};
use crate::game::Position;

/// More threads than this add little to one search.
const MOST_HELPERS: usize = 3;

/// A fixed number of engines, each lent to one search at a time.
pub(in crate::club) struct EnginePool {
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Engine>>>,
    askers: Locks<PlayerId>,
}

/// Stops a search once nobody waits for it.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl EnginePool {
    pub fn new(count: usize) -> Self {
        Self { permits: Arc::new(Semaphore::new(count)), idle: Arc::default(), askers: Locks::new() }
    }

    /// A pool with threads of its own. It shares this one's idle engines, to save their memory.
    pub fn beside(&self, count: usize) -> Self {
        Self { idle: self.idle.clone(), ..Self::new(count) }
    }

    pub async fn think(&self, position: Position, level: Level, limits: Limits<'static>) -> Result<Choice> {
        let permits = self.permits.clone();
        let search = self.run(move |engine, stop| {
            // Helpers take no permit, so that a search which comes later need not wait for them.
            let helpers = if limits.time.is_some() { permits.available_permits().min(MOST_HELPERS) } else { 0 };
            engine.think(&position, level, Limits { helpers, stop: Some(stop), ..limits })
        });
        search.await?.ok_or(ClubError::GAME_OVER)
    }

    /// Does work that a person has asked for. Each person has one place in the queue, however much they ask,
    /// so people take turns.
    pub async fn run_for<T: Send + 'static>(
        &self,
        asker: PlayerId,
        work: impl FnOnce(&mut Engine, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        let _one_at_a_time = self.askers.lock(asker).await;
        self.run(work).await
    }

    /// Does work when an engine is free. The flag is set once nobody waits for the result.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.permits.clone().acquire_owned().await.map_err(ClubError::internal)?;
        let idle = self.idle.clone();
        let stopper = StopOnDrop::default();
        let (done, result) = oneshot::channel();
        let stop = stopper.0.clone();
        let search = move || {
            yield_to_other_threads();
            let spare = idle.lock().pop();
            let mut engine = spare.unwrap_or_default();
            let result = work(&mut engine, &stop);
            idle.lock().push(engine);
            drop(permit);
            done.send(result).ok();
        };
        // A thread of its own, since its priority cannot be raised again.
        std::thread::Builder::new().name("search".into()).spawn(search).map_err(ClubError::internal)?;
        result.await.map_err(ClubError::internal)
    }
}

/// Lets answers to players go first. Only Linux gives each thread a priority of its own.
fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn someone_who_asks_once_waits_for_only_one_of_anothers_many_searches() {
        let pool = EnginePool::new(1);
        let order = Arc::new(Mutex::new(Vec::new()));
        let search = |asker| {
            let order = order.clone();
            pool.run_for(PlayerId(asker), move |_, _| {
                // Long enough for all to have asked.
                std::thread::sleep(std::time::Duration::from_millis(20));
                order.lock().push(asker);
            })
        };
        join_all([1, 1, 1, 1, 2].map(search)).await;
        assert_eq!(*order.lock(), [1, 2, 1, 1, 1]);
    }
}
