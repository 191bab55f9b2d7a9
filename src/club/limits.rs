//! Limits on what one person, or one server, may use.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{GroupId, PlayerId};

/// An amount for each person, and one for each server. 0 is no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limit {
    pub person: u32,
    pub server: u32,
}

/// Whose limit was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Scope {
    Person,
    Server,
}

impl Limit {
    /// Whether there is room for one more beside these.
    pub(super) fn admits(self, of_person: i64, of_server: i64) -> Result<(), Scope> {
        let counts = [(Scope::Person, self.person, of_person), (Scope::Server, self.server, of_server)];
        counts
            .into_iter()
            .find(|&(_, most, count)| most > 0 && count >= most.into())
            .map_or(Ok(()), |(scope, ..)| Err(scope))
    }
}

pub(super) fn per_day(amount: NonZeroU32) -> Quota {
    let between = Duration::from_secs(24 * 3600) / amount.get();
    Quota::with_period(between).map_or(Quota::per_second(amount), |quota| quota.allow_burst(amount))
}

/// A limit for a period. All of it can be used at once, and it comes back evenly.
pub struct RateLimit([Option<DefaultKeyedRateLimiter<i64>>; 2]);

impl RateLimit {
    pub fn new(limit: Limit, per_period: fn(NonZeroU32) -> Quota) -> Self {
        Self([limit.person, limit.server].map(|most| NonZeroU32::new(most).map(per_period).map(RateLimiter::keyed)))
    }

    /// The person is asked first, so that one who is over their limit uses none of their server's.
    pub fn spend(&self, amount: u32, person: PlayerId, group: Option<GroupId>) -> Result<(), Scope> {
        let Some(amount) = NonZeroU32::new(amount) else { return Ok(()) };
        for ((scope, id), limiter) in
            [(Scope::Person, Some(person.0)), (Scope::Server, group.map(i64::from))].into_iter().zip(&self.0)
        {
            if let (Some(id), Some(limiter)) = (id, limiter)
                && !matches!(limiter.check_key_n(&id, amount), Ok(Ok(())))
            {
                return Err(scope);
            }
        }
        Ok(())
    }

    /// Forgets those who have all of their allowance back.
    pub(super) fn drop_idle_keys(&self) {
        for limiter in self.0.iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_person_cannot_use_up_their_server() {
        let rate_limit = RateLimit::new(Limit { person: 2, server: 3 }, Quota::per_hour);
        let spend = |person, server: Option<i64>| rate_limit.spend(1, PlayerId(person), server.map(GroupId)).err();
        assert_eq!([(); 4].map(|()| spend(1, Some(9))), [None, None, Some(Scope::Person), Some(Scope::Person)]);
        assert_eq!([spend(2, Some(9)), spend(3, Some(9)), spend(3, None)], [None, Some(Scope::Server), None]);
        assert_eq!(
            RateLimit::new(Limit::default(), Quota::per_hour).spend(u32::MAX, PlayerId(1), Some(GroupId(9))),
            Ok(())
        );
    }
}
