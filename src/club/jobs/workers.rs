//! Work that would stall the async threads.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::club::{ClubError, Result};

/// Runs closures on a bounded number of threads, first come first served.
pub struct Workers(Arc<Semaphore>);

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Semaphore::new(threads)))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.0.clone().acquire_owned().await.map_err(ClubError::internal)?;
        // The work goes on if its caller gives up, so the permit goes with the work.
        let result = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        result.await.map_err(ClubError::internal)
    }
}
