//! The limit on the records that are in memory at once, from their download until they are stored and shown.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::club::{ClubError, MOST_STORED_BYTES, Result};

/// Each queue's longest record, and how many bytes of records it lets in at once. A record in memory takes up to ten
/// times its length, until it is cut to what is stored. The last queue lets in one file at a time.
const QUEUES: [(usize, usize); 3] =
    [(16 * 1024, MOST_STORED_BYTES), (MOST_STORED_BYTES, 2 * MOST_STORED_BYTES), (usize::MAX, 1)];

/// Records queue by their length, so that an ordinary game never waits behind a library.
pub struct RecordMemory([Arc<Semaphore>; 3]);

impl RecordMemory {
    pub fn new() -> Self {
        Self(QUEUES.map(|(_, at_once)| Arc::new(Semaphore::new(at_once))))
    }

    /// Waits until there is room for a record of this length. The room is free again when the permit is dropped.
    pub async fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit> {
        let queue = QUEUES.partition_point(|&(longest, _)| longest < bytes);
        let (_, at_once) = QUEUES[queue];
        self.0[queue].clone().acquire_many_owned(bytes.min(at_once) as u32).await.map_err(ClubError::internal)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_record_waits_for_room_and_a_small_one_never_for_a_large_one() {
        let memory = RecordMemory::new();
        let reserve = |bytes| memory.reserve(bytes).now_or_never();
        let large = reserve(MOST_STORED_BYTES + 1).unwrap();
        let medium = [reserve(MOST_STORED_BYTES).unwrap(), reserve(MOST_STORED_BYTES).unwrap()];
        assert!(reserve(MOST_STORED_BYTES + 1).is_none() && reserve(20_000).is_none() && reserve(2000).is_some());
        drop((large, medium));
        assert!(reserve(MOST_STORED_BYTES + 1).is_some() && reserve(20_000).is_some());
    }
}
