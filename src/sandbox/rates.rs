//! How fast Discord lets a bot post messages and open threads. The figures are reported ones, not documented.

use std::collections::{HashMap, VecDeque};

use super::Id;
use super::error::ApiError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Counted {
    MessagesInChannel(Id),
    ThreadsInServer(Id),
}

/// The times of the latest requests of each kind.
#[derive(Default)]
pub(super) struct Rates(HashMap<Counted, VecDeque<i64>>);

impl Rates {
    pub fn admit(&mut self, counted: Counted, now: i64) -> Result<(), ApiError> {
        let (most, period) = match counted {
            Counted::MessagesInChannel(_) => (5, 1000),
            Counted::ThreadsInServer(_) => (50, 5 * 60_000),
        };
        let times = self.0.entry(counted).or_default();
        times.retain(|&at| now - at < period);
        match times.front() {
            Some(oldest) if times.len() >= most => Err(ApiError {
                retry_after: Some((oldest + period - now) as f64 / 1000.0),
                ..ApiError::new(429, 0, "You are being rate limited.")
            }),
            _ => {
                times.push_back(now);
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_past_the_limit_waits_until_the_oldest_has_aged() {
        let mut rates = Rates::default();
        let mut wait = |counted, now| rates.admit(counted, now).err().and_then(|error| error.retry_after);
        assert!((0..5).all(|now| wait(Counted::MessagesInChannel(1), now).is_none()));
        assert_eq!(wait(Counted::MessagesInChannel(1), 400), Some(0.6));
        assert_eq!([wait(Counted::MessagesInChannel(2), 400), wait(Counted::MessagesInChannel(1), 1000)], [None; 2]);
        assert!((0..50).all(|now| wait(Counted::ThreadsInServer(1), now).is_none()));
        assert_eq!(wait(Counted::ThreadsInServer(1), 60_000), Some(240.0));
    }
}
