//! Glicko-2, with each game as a rating period of its own.

use std::ops::Range;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::club::calendar::local_time;
use crate::club::{Club, DAY, PeriodScore, PoolId, Rating, RatingChange, Result, Standing, StoredGame};
use crate::game::{Millis, Rule, Seat};
use crate::store::{RatedSeat, Settled, Tx};

pub(in crate::club) const FIRST_RATING: f64 = Glicko2Rating::new().rating;

/// Glicko-2 works on ratings divided by this.
const SCALE: f64 = 173.7178;

/// The deviation grows by one rating period's worth for each stretch this long without a game.
const IDLE_PERIOD: Millis = 5 * DAY;

/// A rating with a larger deviation is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

pub fn is_provisional(standing: &Standing, now: Millis) -> bool {
    aged(standing.rating, now).deviation > SETTLED_DEVIATION
}

/// With the deviation that it has by now.
pub(in crate::club) fn aged(rating: Rating, now: Millis) -> Glicko2Rating {
    let periods = (now - rating.played_at).max(0) as f64 / IDLE_PERIOD as f64;
    let deviation = rating.deviation.hypot(rating.volatility * SCALE * periods.sqrt());
    Glicko2Rating {
        rating: rating.value,
        deviation: deviation.min(Glicko2Rating::new().deviation),
        volatility: rating.volatility,
    }
}

fn stored(glicko: Glicko2Rating, games: i64, played_at: Millis) -> Rating {
    Rating { value: glicko.rating, deviation: glicko.deviation, volatility: glicko.volatility, games, played_at }
}

pub(in crate::club) fn newcomer(rating: f64, now: Millis) -> Rating {
    stored(Glicko2Rating { rating, ..Glicko2Rating::new() }, 0, now)
}

/// After a game against something whose rating is settled and never changes, such as a puzzle.
pub(in crate::club) fn against_fixed(own: Rating, other: f64, has_won: bool, now: Millis) -> Rating {
    let other = Glicko2Rating { rating: other, deviation: SETTLED_DEVIATION, ..Glicko2Rating::new() };
    after_game(own, other, 2 * i64::from(has_won), now)
}

pub(in crate::club) fn after_game(own: Rating, opponent: Glicko2Rating, half_points: i64, now: Millis) -> Rating {
    let outcome = match half_points {
        2 => Outcomes::WIN,
        1 => Outcomes::DRAW,
        _ => Outcomes::LOSS,
    };
    stored(glicko2(&aged(own, now), &opponent, &outcome, &Glicko2Config::new()).0, own.games + 1, now)
}

/// In UTC.
fn start_of_month(now: Millis) -> Millis {
    let day_of_month = local_time(now, &jiff::tz::TimeZone::UTC).day();
    (now / DAY - Millis::from(day_of_month - 1)) * DAY
}

impl Club {
    /// Provisional players come after the established ones.
    pub async fn leaders(&self, pool: PoolId, rule: Rule, ranks: Range<u32>) -> Result<Vec<Standing>> {
        let growth = SCALE * SCALE / IDLE_PERIOD as f64;
        let settled = Settled { now: self.now(), growth, most_deviation: SETTLED_DEVIATION };
        Ok(self.store.leaders(pool, rule, settled, ranks).await?)
    }

    pub async fn leaders_this_month(&self, pool: PoolId, rule: Rule, ranks: Range<u32>) -> Result<Vec<PeriodScore>> {
        Ok(self.store.leaders_since(pool, rule, start_of_month(self.now()), ranks).await?)
    }

    /// Rates a game that has just ended, if it counts.
    pub(in crate::club) async fn rate_game(&self, tx: &mut Tx, stored: &mut StoredGame) -> Result<()> {
        let (Some(pool), true) = (stored.pool, stored.is_rated()) else { return Ok(()) };
        let rule = stored.game().position().rule();
        let now = stored.ended_at.unwrap_or(self.now());
        let side = |seat: Seat| {
            let person = stored.players[seat].person()?.clone();
            let unrated = Standing { person, rule, rating: newcomer(FIRST_RATING, now) };
            Some((seat, i64::from(stored.half_points(seat)?), unrated))
        };
        let (Some(first), Some(second)) = (side(Seat::First), side(Seat::Second)) else { return Ok(()) };
        // Every transaction locks in the same order, so that none waits for another in a ring.
        let mut sides = [first, second];
        sides.sort_by_key(|(.., standing)| standing.person.id);
        tx.share_pool(pool).await?;
        for (.., standing) in &mut sides {
            standing.rating = tx.lock_rating(pool, standing).await?;
        }
        let opponents = [1, 0].map(|other| aged(sides[other].2.rating, now));
        let mut seats = Vec::new();
        for ((seat, half_points, mut standing), opponent) in sides.into_iter().zip(opponents) {
            let before = standing.rating.value;
            standing.rating = after_game(standing.rating, opponent, half_points, now);
            tx.save_rating(pool, &standing).await?;
            let change = RatingChange { before, after: standing.rating.value };
            stored.ratings[seat] = Some(change);
            let opponent_deviation = Some(opponent.deviation);
            seats.push((stored.id, RatedSeat { player: standing.person.id, half_points, change, opponent_deviation }));
        }
        tx.save_rated_seats(&seats).await?;
        Ok(tx.mark_rated(stored.id).await?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_starts_at_midnight_on_its_first_day() {
        let first_of_march_2028 = 1_835_481_600_000;
        assert_eq!(start_of_month(first_of_march_2028), first_of_march_2028);
        assert_eq!(start_of_month(first_of_march_2028 - 1), first_of_march_2028 - 29 * DAY);
    }

    #[test]
    fn the_deviation_grows_while_a_player_is_away() {
        let settled = Rating { value: 1700.0, deviation: 60.0, volatility: 0.06, games: 50, played_at: 0 };
        assert_eq!(aged(settled, 0).deviation, 60.0);
        // The paper's step 6: the root of 60² + (0.06 × 173.7178)².
        assert!((aged(settled, IDLE_PERIOD).deviation - 60.899).abs() < 0.001);
        assert!(aged(settled, 400 * DAY).deviation > SETTLED_DEVIATION);
        assert_eq!(aged(settled, 40_000 * DAY).deviation, 350.0);
    }
}
