use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::SystemTime;

use crate::game::Millis;

/// The wall clock, which a test can put forward.
#[derive(Clone, Debug, Default)]
pub struct Time {
    /// Milliseconds ahead of the system's clock.
    pub ahead: Arc<AtomicI64>,
}

impl Time {
    /// Milliseconds since the Unix epoch.
    pub fn now(&self) -> Millis {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        since_epoch.as_millis() as Millis + self.ahead.load(Ordering::Relaxed)
    }
}
