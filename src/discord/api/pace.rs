//! Keeps the bot's own requests under Discord's global limits. Answers to interactions are exempt.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Forty requests a second, under the fifty that all of a bot's processes share.
const STEP: Duration = Duration::from_millis(25);

/// Discord bans an address for 10,000 refusals in ten minutes. If each takes three turns, 8,000 fit.
const REFUSAL_TURNS: u32 = 3;

/// Refusals of requests that take no turn must not delay the others for long after they have stopped.
const LONGEST_PENALTY: Duration = Duration::from_secs(120);

pub struct Pace(Mutex<Turns>);

struct Turns {
    next: Instant,
    step: Duration,
}

impl Pace {
    pub fn new() -> Self {
        Self(Mutex::new(Turns { next: Instant::now(), step: STEP }))
    }

    /// Leaves the rest to the processes that run the other shards.
    pub fn share(&self, own_shards: u32, all_shards: u32) {
        self.with(|turns| turns.step = STEP * all_shards / own_shards.max(1));
    }

    /// Takes the next turn and tells when it is, unless it is past `latest`.
    pub fn take_turn(&self, latest: Option<Instant>) -> Option<Instant> {
        self.with(|turns| {
            let turn =
                Some(turns.next.max(Instant::now())).filter(|&turn| latest.is_none_or(|latest| turn <= latest))?;
            turns.next = turn + turns.step;
            Some(turn)
        })
    }

    /// Notes a 401, 403 or 429, and how long Discord wants no request at all.
    pub fn refused(&self, pause: Duration) {
        let now = Instant::now();
        self.with(|turns| {
            let penalty =
                if turns.next < now + LONGEST_PENALTY { turns.step * (REFUSAL_TURNS - 1) } else { Duration::ZERO };
            turns.next = (turns.next + penalty).max(now + pause);
        });
    }

    fn with<T>(&self, change: impl FnOnce(&mut Turns) -> T) -> T {
        change(&mut self.0.lock())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_are_spaced_by_the_share_of_shards_and_by_refusals() {
        let pace = Pace::new();
        let minute = Duration::from_secs(60);
        pace.share(1, 4);
        pace.refused(minute);
        assert_eq!(pace.take_turn(Some(Instant::now() + minute / 2)), None);
        let [first, second] = [(); 2].map(|()| pace.take_turn(None).unwrap());
        pace.refused(Duration::ZERO);
        assert_eq!([second - first, pace.take_turn(None).unwrap() - second].map(|gap| gap.as_millis()), [100, 300]);
    }
}
