//! Glicko-2, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::services::Games;
use super::{DAY, RatingChange, Result, Standing, Table};
use crate::game::{Millis, Seat};
use crate::store::{Rating, Tx};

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

impl Games<'_> {
    /// Rates a game that has just ended, if it counts.
    pub(super) async fn rate(self, tx: &mut Tx, table: &mut Table) -> Result<()> {
        let (Some(server), true) = (table.pool, table.is_rated()) else { return Ok(()) };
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
            standing.rating = tx.lock_rating(server, standing).await?;
        }
        let [one, other] = sides.each_ref().map(|(_, standing)| aged(standing.rating, now));
        let rated: [Glicko2Rating; 2] = glicko2(&one, &other, &outcome, &Glicko2Config::new()).into();
        for ((seat, mut standing), new) in sides.into_iter().zip(rated) {
            table.ratings[seat] = Some(RatingChange { before: standing.rating.value, after: new.rating });
            standing.rating = stored(new, standing.rating.games + 1, now);
            tx.save_rating(server, &standing).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
