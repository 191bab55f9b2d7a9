//! The club's clock. It follows the host's, but a step of the host's clock must not decide a game.
//!
//! - If the host's clock steps forward, as after a sleep, this one follows. The heartbeat then records the step as
//!   an outage, for which no player is charged.
//! - If the host's clock steps back, this one goes on, a little slower, until the host's has caught up.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Instant, SystemTime};

use parking_lot::Mutex;

use super::{DAY, HOUR};
use crate::game::Millis;

/// No request takes longer to reach us. A date that is further off comes from a clock that is wrong.
pub const LONGEST_DELIVERY: Millis = 5000;

/// A stored time that is further ahead comes from a broken clock, and following it would spoil every later date.
const LONGEST_CATCH_UP: Millis = HOUR;

/// While the club's clock is ahead of the host's, it loses one part in so many.
const CATCH_UP_RATE: Millis = 100;

/// No host's own clock drifts by more than one part in so many.
const DRIFT_RATE: Millis = 10_000;

/// The time by which the club dates everything.
#[derive(Clone, Debug, Default)]
pub struct Time {
    /// How many milliseconds a test has let pass in no time.
    pub ahead: Arc<AtomicI64>,
    own: Arc<Mutex<Rising<CATCH_UP_RATE>>>,
    /// The time by the players' own clocks, as far as it is known.
    true_time: Arc<Mutex<Rising<DRIFT_RATE>>>,
}

/// The latest time that a clock has shown, plus the time since then, less one part in `RATE`.
#[derive(Debug, Default)]
struct Rising<const RATE: Millis>(Option<(Millis, Instant)>);

impl<const RATE: Millis> Rising<RATE> {
    fn read(&self) -> Option<Millis> {
        let (shown, when) = self.0?;
        let passed = when.elapsed().as_millis() as Millis;
        Some(shown + passed - passed / RATE)
    }

    /// Takes a reading, unless it is behind. Gives the later of the two.
    fn raise(&mut self, shown: Millis) -> Millis {
        self.read().filter(|&known| known > shown).unwrap_or_else(|| self.0.insert((shown, Instant::now())).0)
    }
}

fn host_clock() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis
}

impl Time {
    /// Milliseconds since the Unix epoch. It never goes back.
    pub fn now(&self) -> Millis {
        self.real_now() + self.skipped()
    }

    /// What the host's own clock shows.
    pub(crate) fn host(&self) -> Millis {
        host_clock() + self.skipped()
    }

    /// The club's time without what a test has skipped.
    pub(super) fn real_now(&self) -> Millis {
        self.own.lock().raise(host_clock())
    }

    pub(super) fn skipped(&self) -> Millis {
        self.ahead.load(Ordering::Relaxed)
    }

    /// Goes forward to a time that this or another process has stored, so that all of them agree on what is past.
    pub(super) fn catch_up(&self, stored: Millis) {
        if stored - self.host() <= LONGEST_CATCH_UP {
            self.own.lock().raise(stored - self.skipped());
        }
    }

    /// Notes a date that a service with a trusted clock has just put on a request.
    pub(crate) fn note_true_time(&self, date: Millis) {
        if (date - self.host()).abs() < DAY {
            self.true_time.lock().raise(date - self.skipped());
        }
    }

    pub(crate) fn forget_true_time(&self) {
        self.true_time.lock().0 = None;
    }

    /// How far the club's time is ahead of the players' clocks. It is 0 unless one of the two is clearly wrong.
    pub(crate) fn error(&self) -> Millis {
        let error = self.real_now() - self.true_time.lock().read().unwrap_or_else(host_clock);
        if error.abs() > LONGEST_DELIVERY { error } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::MINUTE;

    #[test]
    fn it_follows_a_stored_time_forward_but_not_back_and_not_far() {
        let time = Time::default();
        let minutes_ahead_after = |stored: Millis| {
            time.catch_up(time.host() + stored);
            (time.error() + MINUTE / 2) / MINUTE
        };
        assert_eq!([-5 * MINUTE, 2 * MINUTE, MINUTE, 365 * DAY].map(minutes_ahead_after), [0, 2, 2, 2]);
    }

    #[test]
    fn a_request_that_arrives_late_does_not_make_the_clock_look_wrong() {
        let time = Time::default();
        time.note_true_time(time.now() - 2 * MINUTE);
        assert!(time.error() >= 2 * MINUTE);
        time.note_true_time(time.now());
        time.note_true_time(time.now() - MINUTE);
        assert_eq!(time.error(), 0);
    }
}
