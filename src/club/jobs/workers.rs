//! Work that would stall the async threads.

use tokio::runtime::{Builder, Runtime};
use tokio_util::task::AbortOnDropHandle;

use crate::club::{ClubError, Result};

/// Runs closures on a bounded number of threads, first come first served.
///
/// The threads are the blocking pool of a runtime that does nothing else. The main runtime's pool has no such bound,
/// and under load it grows to many threads, each with its own memory.
pub struct Workers(Option<Runtime>);

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self(Builder::new_current_thread().max_blocking_threads(threads).build().ok())
    }

    /// If the caller gives up, work that has not begun is dropped.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let pool = self.0.as_ref().ok_or_else(|| ClubError::internal("no threads to work on"))?;
        AbortOnDropHandle::new(pool.spawn_blocking(work)).await.map_err(ClubError::internal)
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        // A runtime's own drop waits for its threads, which async code must not do.
        if let Some(pool) = self.0.take() {
            pool.shutdown_background();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use futures_util::future::try_join_all;

    use super::*;

    #[tokio::test]
    async fn much_work_at_once_takes_no_more_threads_than_allowed() {
        let workers = Workers::new(2);
        let threads = try_join_all((0..500).map(|_| workers.run(|| std::thread::current().id()))).await.unwrap();
        assert!(HashSet::<_>::from_iter(threads).len() <= 2);
    }

    #[tokio::test]
    async fn waiting_work_is_dropped_when_its_caller_gives_up() {
        let workers = Workers::new(1);
        let ((release, released), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let mut first = Box::pin(workers.run(move || released.recv()));
        assert!((&mut first).now_or_never().is_none());
        assert!(workers.run(move || report.send("done")).now_or_never().is_none());
        release.send(()).unwrap();
        first.await.unwrap().unwrap();
        assert!(reports.recv().is_err());
    }
}
