//! The interactions that this process is answering, so that it does not answer one twice.

use std::collections::{BTreeSet, HashSet, VecDeque};

use parking_lot::Mutex;

use super::Millis;
use crate::club::PlayerId;

/// Some seconds' worth, even if every interaction is refused.
const REFUSALS_KEPT: usize = 4096;

/// The interactions that are being answered, and those that were lately refused.
#[derive(Default)]
pub struct InFlight {
    ids: Mutex<HashSet<i64>>,
    /// Ids rise with time, so the first is the oldest.
    refused: Mutex<BTreeSet<i64>>,
    /// Who has just pressed a key of a pad, and when.
    taps: Mutex<VecDeque<(PlayerId, Millis)>>,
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

    /// Notes a press on a key of a pad. True if the same person made another within `window`.
    pub fn note_tap(&self, player: PlayerId, at: Millis, window: Millis) -> bool {
        let mut taps = self.taps.lock();
        while taps.pop_front_if(|&mut (_, earlier)| (at - earlier).abs() >= window).is_some() {}
        let is_second = taps.iter().any(|&(by, earlier)| by == player && earlier != at);
        taps.push_back((player, at));
        is_second
    }

    /// Remembers a refused interaction, so that it is not carried out if it is delivered again. The database
    /// may have no trace of it.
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
