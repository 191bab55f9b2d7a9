//! Arena pairing.

use super::histories::{Boards, History, third_times, with_opener_first};
use super::matching::cheapest_pairs;

/// Each of these outweighs the lesser costs. The least is the distance in the standings.
const COST_OF_A_THIRD_TIME: i64 = 1 << 46;
const COST_OF_A_LATER_ROUND: i64 = 1 << 24;

/// Pairs those who wait, given in the order of the standings: who opens, and against whom. Nobody meets
/// their last opponent, unless `are_alone` says that nobody else is playing.
pub fn pair(waiting: &[usize], are_alone: bool, histories: &[History]) -> Boards {
    let last = |index: usize| histories[waiting[index]].0.last();
    let has_just_met = |one: usize, other: usize| last(one).is_some_and(|last| last.opponent == Some(waiting[other]));
    // If someone must be left out, it is whoever was paired last.
    let last_round = |index| i64::from(last(index).map_or(0, |last| last.round));
    let sides = |better: usize, worse: usize| with_opener_first(waiting[better], waiting[worse], histories);
    let cost = |better: usize, worse: usize| {
        let is_allowed = are_alone || !(has_just_met(better, worse) || has_just_met(worse, better));
        let (opener, answerer) = is_allowed.then(|| sides(better, worse))?;
        let for_sides = COST_OF_A_THIRD_TIME * third_times(opener, answerer, histories);
        let for_waiting = COST_OF_A_LATER_ROUND * (last_round(better) + last_round(worse));
        Some(for_sides + for_waiting + (worse - better).pow(2) as i64)
    };
    let pairs = cheapest_pairs(waiting.len(), cost).into_iter().map(|(better, worse)| sides(better, worse));
    pairs.map(|(opener, answerer)| (opener, Some(answerer))).collect()
}
