//! What each rating would be without the voided games.
//!
//! Every game is worked out twice, with the voided games before it and without them, and only the difference is added to
//! what is stored. If the history is whole, the first result is the stored one, so the sum is exact. If it has gaps, both
//! results have nearly the same error, and a rating that no voided game has touched stays exactly as it is.

use std::collections::HashMap;

use skillratings::glicko2::Glicko2Rating;

use crate::club::games::ratings::{FIRST_RATING, after_game, aged, newcomer};
use crate::club::{GameId, PlayerId, Rating, RatingChange};
use crate::game::Millis;
use crate::store::{OldAndNew, RatedGame, RatedSeat};

/// An erased opponent's rating is looked for within this distance of the player's, by halving it so many times.
const FARTHEST_OPPONENT: f64 = 2000.0;
const HALVINGS: usize = 40;

/// Ratings that are nearer than this came from the same numbers.
const SAME_RATING: f64 = 0.001;

/// Takes the players' ratings past one game. Gives the seats whose stored changes are now wrong, as they should be.
pub fn rate_again(game: &RatedGame, players: &mut HashMap<PlayerId, OldAndNew>) -> Vec<(GameId, RatedSeat)> {
    let now = game.ended_at;
    let unrated = newcomer(FIRST_RATING, now);
    let before_game = |seat: &RatedSeat| {
        let known = players.get(&seat.player).copied().unwrap_or(OldAndNew { old: unrated, new: unrated });
        aligned(known, seat.change.before)
    };
    let befores: Vec<OldAndNew> = game.seats.iter().map(before_game).collect();
    let mut changed = Vec::new();
    for (index, (seat, before)) in game.seats.iter().zip(&befores).enumerate() {
        let [old_opponent, new_opponent] = match befores.get(index ^ 1) {
            Some(other) => [other.old, other.new].map(|rating| aged(rating, now)),
            None => [erased_opponent(seat, before.old, now); 2],
        };
        let old = after_game(before.old, old_opponent, seat.half_points, now);
        if game.is_void {
            players.insert(seat.player, OldAndNew { old: Rating { value: seat.change.after, ..old }, ..*before });
            continue;
        }
        let new = after_game(before.new, new_opponent, seat.half_points, now);
        let after = aligned(OldAndNew { old, new }, seat.change.after);
        if before.old != before.new || after.old != after.new {
            let change = RatingChange { before: before.new.value, after: after.new.value };
            changed.push((game.id, RatedSeat { change, opponent_deviation: Some(new_opponent.deviation), ..*seat }));
        }
        players.insert(seat.player, after);
    }
    changed
}

/// Moves both ratings by as much as it takes to bring the old one to its stored value.
fn aligned(OldAndNew { old, new }: OldAndNew, stored: f64) -> OldAndNew {
    OldAndNew { old: Rating { value: stored, ..old }, new: Rating { value: stored + (new.value - old.value), ..new } }
}

/// An opponent against whom this result changes this rating as the seat says that it did.
fn erased_opponent(seat: &RatedSeat, own: Rating, now: Millis) -> Glicko2Rating {
    let error_with = |opponent| after_game(own, opponent, seat.half_points, now).value - seat.change.after;
    let guessed_deviation = || {
        let was_newcomer = error_with(Glicko2Rating::new()).abs() < SAME_RATING;
        if was_newcomer { Glicko2Rating::new() } else { aged(own, now) }.deviation
    };
    let deviation = seat.opponent_deviation.unwrap_or_else(guessed_deviation);
    let mut opponent = Glicko2Rating { rating: own.value, deviation, ..Glicko2Rating::new() };
    let mut step = FARTHEST_OPPONENT;
    for _ in 0..HALVINGS {
        step /= 2.0;
        // Whatever the result, it earns more against a stronger opponent.
        opponent.rating -= step.copysign(error_with(opponent));
    }
    opponent
}

/// A stored rating without the voided games, from the player's two ratings after the pool's last game.
pub fn corrected(stored: Rating, OldAndNew { old, new }: OldAndNew) -> Rating {
    // Each game adds to this, by about the same amount whatever came before it.
    let certainty = |rating: Rating| rating.deviation.powi(-2);
    let least = Glicko2Rating::new().deviation.powi(-2);
    Rating {
        value: stored.value + (new.value - old.value),
        deviation: (certainty(stored) + certainty(new) - certainty(old)).max(least.min(certainty(new))).powf(-0.5),
        volatility: stored.volatility * new.volatility / old.volatility,
        games: stored.games + new.games - old.games,
        played_at: if new.played_at == old.played_at { stored.played_at } else { new.played_at },
    }
}
