//! Swiss pairing.

use std::cmp::Reverse;

use super::matching::cheapest_pairs;
use super::records::{Record, with_opener_first};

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
pub fn pair(players: &[usize], records: &[Record]) -> Option<Vec<(usize, Option<usize>)>> {
    let mut ranked = players.to_vec();
    ranked.sort_by_key(|&entrant| (Reverse(records[entrant].half_points()), entrant));
    let scores: Vec<i64> = ranked.iter().map(|&entrant| records[entrant].half_points().into()).collect();
    let lowest_score = *scores.last()?;
    let group_sizes: Vec<usize> =
        scores.iter().map(|score| scores.iter().filter(|&each| each == score).count()).collect();

    // An odd field has one more index, which stands for the bye.
    let cost = |high: usize, low: usize| {
        let upper = &records[ranked[high]];
        let Some(&opponent) = ranked.get(low) else {
            let apart = scores[high] - lowest_score + 2;
            return (!upper.has_met(None)).then(|| COST_OF_SCORES_APART * apart * apart + 2 * (low - high) as i64);
        };
        let lower = &records[opponent];
        if upper.has_met(Some(opponent)) || (upper.balance() + lower.balance()).abs() >= 2 * MOST_IMBALANCE {
            return None;
        }
        let apart = scores[high] - scores[low];
        let is_same_side = upper.lean() * lower.lean() > 0;
        let denied_lean = if is_same_side { upper.lean().abs().min(lower.lean().abs()) } else { 0 };
        // Among equals the upper half meets the lower half. Between groups, neighbours meet.
        let best_distance = if apart == 0 { group_sizes[high] / 2 } else { 1 };
        let off_distance = (low - high).abs_diff(best_distance) as i64;
        Some(COST_OF_SCORES_APART * apart * apart + COST_OF_SAME_SIDE * i64::from(denied_lean) + off_distance)
    };
    let count = ranked.len().next_multiple_of(2);
    let mut pairs = cheapest_pairs(count, cost);
    if ranked.len() < 2 || 2 * pairs.len() < count {
        return None;
    }

    pairs.sort_by_key(|&(high, low)| (low == ranked.len(), high));
    let board = |(index, (high, low)): (usize, (usize, usize))| {
        let upper = ranked[high];
        let Some(&lower) = ranked.get(low) else { return (upper, None) };
        // Where neither has played, the upper player opens on every other board.
        let is_turned = index % 2 == 1 && records[upper].lean() == 0;
        let (one, other) = if is_turned { (lower, upper) } else { (upper, lower) };
        let (opener, answerer) = with_opener_first(one, other, records);
        (opener, Some(answerer))
    };
    Some(pairs.into_iter().enumerate().map(board).collect())
}
