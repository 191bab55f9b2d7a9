//! Arena pairing.

use super::matching::cheapest_pairs;
use super::records::{Record, with_opener_first};

/// It outweighs any distance in the standings.
const COST_OF_A_LATER_ROUND: i64 = 1 << 24;

/// Pairs those who wait, given in the order of the standings: who opens, and against whom. Nobody meets
/// their last opponent, unless `are_alone` says that nobody else is playing.
pub fn pair(waiting: &[usize], are_alone: bool, records: &[Record]) -> Vec<(usize, Option<usize>)> {
    let last = |index: usize| records[waiting[index]].0.last();
    let has_just_met = |one: usize, other: usize| last(one).is_some_and(|last| last.opponent == Some(waiting[other]));
    // If someone must be left out, it is whoever was paired last.
    let last_round = |index| i64::from(last(index).map_or(0, |last| last.round));
    let cost = |high: usize, low: usize| {
        let is_allowed = are_alone || !(has_just_met(high, low) || has_just_met(low, high));
        is_allowed.then(|| COST_OF_A_LATER_ROUND * (last_round(high) + last_round(low)) + (low - high).pow(2) as i64)
    };
    let pairs = cheapest_pairs(waiting.len(), cost).into_iter();
    let sides = pairs.map(|(high, low)| with_opener_first(waiting[high], waiting[low], records));
    sides.map(|(opener, answerer)| (opener, Some(answerer))).collect()
}
