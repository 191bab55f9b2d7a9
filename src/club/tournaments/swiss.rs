//! Swiss pairing.

use std::cmp::Reverse;

use super::histories::{History, with_opener_first};
use super::matching::cheapest_pairs;

/// Nobody opens more than this much more often than they answer, or the other way round.
const MOST_IMBALANCE: i32 = 2;

/// Each of these outweighs the sum of all the lesser costs in a round of 256.
const COST_OF_SCORES_APART: i64 = 1 << 32;
const COST_OF_SAME_SIDE: i64 = 1 << 18;

/// Enough to leave one player with a full score, and one more to sort those behind.
pub fn usual_rounds(players: usize) -> u32 {
    (players.next_power_of_two().ilog2() + 1).min(players as u32 - 1)
}

/// The next round of these entrants, from the top board down: who opens, and against whom. A bye comes
/// last. None if there is no legal round.
pub fn pair(players: &[usize], histories: &[History]) -> Option<Vec<(usize, Option<usize>)>> {
    let mut ranked = players.to_vec();
    ranked.sort_by_key(|&entrant| (Reverse(histories[entrant].half_points()), entrant));
    let scores: Vec<i64> = ranked.iter().map(|&entrant| histories[entrant].half_points().into()).collect();
    let lowest_score = *scores.last()?;
    let group_sizes: Vec<usize> =
        scores.iter().map(|score| scores.iter().filter(|&each| each == score).count()).collect();

    // An odd field has one more index, which stands for the bye.
    let cost = |better: usize, worse: usize| {
        let upper = &histories[ranked[better]];
        let Some(&opponent) = ranked.get(worse) else {
            let apart = scores[better] - lowest_score + 2;
            return (!upper.has_had_bye()).then(|| COST_OF_SCORES_APART * apart * apart + 2 * (worse - better) as i64);
        };
        let lower = &histories[opponent];
        if upper.has_met(opponent) || (upper.balance() + lower.balance()).abs() >= 2 * MOST_IMBALANCE {
            return None;
        }
        let apart = scores[better] - scores[worse];
        let is_same_side = upper.side_preference() * lower.side_preference() > 0;
        let denied_preference =
            if is_same_side { upper.side_preference().abs().min(lower.side_preference().abs()) } else { 0 };
        // Among equals the upper half meets the lower half. Between groups, neighbours meet.
        let best_distance = if apart == 0 { group_sizes[better] / 2 } else { 1 };
        let off_distance = (worse - better).abs_diff(best_distance) as i64;
        Some(COST_OF_SCORES_APART * apart * apart + COST_OF_SAME_SIDE * i64::from(denied_preference) + off_distance)
    };
    let count = ranked.len().next_multiple_of(2);
    let mut pairs = cheapest_pairs(count, cost);
    if ranked.len() < 2 || 2 * pairs.len() < count {
        return None;
    }

    pairs.sort_by_key(|&(better, worse)| (worse == ranked.len(), better));
    let board = |(index, (better, worse)): (usize, (usize, usize))| {
        let upper = ranked[better];
        let Some(&lower) = ranked.get(worse) else { return (upper, None) };
        // Where neither has played, the upper player opens on every other board.
        let is_turned = index % 2 == 1 && histories[upper].side_preference() == 0;
        let (one, other) = if is_turned { (lower, upper) } else { (upper, lower) };
        let (opener, answerer) = with_opener_first(one, other, histories);
        (opener, Some(answerer))
    };
    Some(pairs.into_iter().enumerate().map(board).collect())
}
