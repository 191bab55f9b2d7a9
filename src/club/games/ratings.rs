//! Glicko-2, with each game as a rating period of its own.

use std::ops::Range;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::events::Event;
use super::services::Ratings;
use super::{ClubError, DAY, GameId, PeriodScore, PoolId, RatingChange, Result, Standing, Table};
use crate::game::{BySeat, Millis, Rule, Seat};
use crate::store::{Plan, Rating, Settled, Tx};

pub(super) const FIRST_RATING: f64 = Glicko2Rating::new().rating;

/// Glicko-2 works on ratings divided by this.
const SCALE: f64 = 173.7178;

/// The deviation grows by one rating period's worth for each stretch this long without a game.
const IDLE_PERIOD: Millis = 5 * DAY;

/// A rating with a larger deviation is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

pub fn is_provisional(standing: &Standing, now: Millis) -> bool {
    aged(standing.rating, now).deviation > SETTLED_DEVIATION
}

fn aged(rating: Rating, now: Millis) -> Glicko2Rating {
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

pub(super) fn newcomer(rating: f64, now: Millis) -> Rating {
    stored(Glicko2Rating { rating, ..Glicko2Rating::new() }, 0, now)
}

/// After a game against something whose rating is settled and never changes, such as a puzzle.
pub(super) fn against_fixed(own: Rating, other: f64, has_won: bool, now: Millis) -> Rating {
    let other = Glicko2Rating { rating: other, deviation: SETTLED_DEVIATION, ..Glicko2Rating::new() };
    let outcome = if has_won { Outcomes::WIN } else { Outcomes::LOSS };
    stored(glicko2(&aged(own, now), &other, &outcome, &Glicko2Config::new()).0, own.games + 1, now)
}

/// In UTC.
fn start_of_month(now: Millis) -> Millis {
    let day_of_month = time::OffsetDateTime::from_unix_timestamp(now / 1000).map_or(1, |now| now.day());
    (now / DAY - Millis::from(day_of_month - 1)) * DAY
}

impl Ratings<'_> {
    /// Provisional players come after the established ones.
    pub async fn leaders(self, pool: PoolId, rule: Rule, ranks: Range<u32>) -> Result<Vec<Standing>> {
        let growth = SCALE * SCALE / IDLE_PERIOD as f64;
        let settled = Settled { now: self.club.now(), growth, most_deviation: SETTLED_DEVIATION };
        Ok(self.club.store.leaders(pool, rule, settled, ranks).await?)
    }

    pub async fn leaders_this_month(self, pool: PoolId, rule: Rule, ranks: Range<u32>) -> Result<Vec<PeriodScore>> {
        Ok(self.club.store.leaders_since(pool, rule, start_of_month(self.club.now()), ranks).await?)
    }

    /// Takes back what a game did to a pool's ratings, and gives the game as it was. Later games stay as rated.
    pub async fn void(self, id: GameId, pool: PoolId) -> Result<Table> {
        let before = self.club.table(id).await?;
        if !before.has_changed_ratings_in(pool) {
            return Err(ClubError::NotRated);
        }
        let mut table = before.clone();
        table.rated = false;
        table.ratings = BySeat([None; 2]);
        let mut tx = self.club.store.begin().await?;
        if !tx.save_table(&mut table).await? {
            return Err(ClubError::Stale);
        }
        tx.mark_unrated(id).await?;
        let change_of = |seat| Some((before.players[seat].person()?.id, before.ratings[seat]?));
        let mut changes: Vec<_> = Seat::BOTH.into_iter().filter_map(change_of).collect();
        // In the order in which `rate` locks them.
        changes.sort_by_key(|&(player, _)| player);
        for (player, change) in changes {
            tx.revert_rating(pool, table.game().position().rule(), player, change.after - change.before).await?;
        }
        tx.save_seats(&table).await?;
        let mut plan = Plan::new(id);
        Event::Changed.publish(&mut plan, &table, None, self.club.now());
        tx.plan(&[&plan]).await?;
        self.club.commit(tx).await?;
        Ok(before)
    }
    /// Rates a game that has just ended, if it counts.
    pub(super) async fn rate(self, tx: &mut Tx, table: &mut Table) -> Result<()> {
        let (Some(pool), true) = (table.pool, table.is_rated()) else { return Ok(()) };
        let rule = table.game().position().rule();
        let now = self.club.now();
        let unrated = |seat: Seat| {
            let person = table.players[seat].person()?.clone();
            Some((seat, Standing { person, rule, rating: stored(Glicko2Rating::new(), 0, now) }))
        };
        let (Some(first), Some(second)) = (unrated(Seat::First), unrated(Seat::Second)) else { return Ok(()) };
        // Every transaction locks in the same order, so that none waits for another in a ring.
        let mut sides = [first, second];
        sides.sort_by_key(|(_, standing)| standing.person.id);
        let outcome = match table.half_points(sides[0].0) {
            Some(2) => Outcomes::WIN,
            Some(1) => Outcomes::DRAW,
            Some(_) => Outcomes::LOSS,
            None => return Ok(()),
        };
        for (_, standing) in &mut sides {
            standing.rating = tx.lock_rating(pool, standing).await?;
        }
        let [one, other] = sides.each_ref().map(|(_, standing)| aged(standing.rating, now));
        let rated: [Glicko2Rating; 2] = glicko2(&one, &other, &outcome, &Glicko2Config::new()).into();
        for ((seat, mut standing), new) in sides.into_iter().zip(rated) {
            table.ratings[seat] = Some(RatingChange { before: standing.rating.value, after: new.rating });
            standing.rating = stored(new, standing.rating.games + 1, now);
            tx.save_rating(pool, &standing).await?;
        }
        Ok(())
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
