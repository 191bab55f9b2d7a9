//! Swiss pairing: the nearest scores, in a round after which the remaining rounds can still be paired.

use std::cmp::Reverse;

use super::histories::{Boards, Encounter, History, third_times, with_opener_first};
use super::matching::all_pairings;
use super::round_robin::round_of_meeting;

/// Nobody opens more than this much more often than they answer, or the other way round.
const MOST_IMBALANCE: i32 = 2;

/// Each of these outweighs the sum of all the lesser costs in a round of 256.
const COST_OF_A_THIRD_TIME: i64 = 1 << 46;
const COST_OF_SCORES_APART: i64 = 1 << 32;
const COST_OF_SAME_SIDE: i64 = 1 << 18;

/// In a larger field, everyone has most of the others still to meet after 30 rounds, so there is no dead end.
const LARGEST_PLANNED_FIELD: usize = 64;

/// Divided by the cube of the field, which is what one matching costs, it is how often a search tries again.
const EFFORT: usize = 200_000;

/// Enough to leave one player with a full score, and one more to sort those behind.
pub fn usual_rounds(players: usize) -> u32 {
    (players.next_power_of_two().ilog2() + 1).min(players as u32 - 1)
}

/// Whether these entrants have a legal next round.
pub fn can_pair(players: &[usize], histories: &[History]) -> bool {
    let field = Field { players, allows_third_time: true };
    players.len() > LARGEST_PLANNED_FIELD || field.plan(histories, 1).is_some()
}

/// The next round of these entrants, from the top board down, and how many of the `wanted` rounds they can play,
/// counting this one. None if there is no legal round.
pub fn pair(players: &[usize], histories: &[History], wanted: u32) -> Option<(Boards, u32)> {
    let rank = |entrant: usize| (Reverse(histories[entrant].half_points()), entrant);
    let mut ranked = players.to_vec();
    ranked.sort_by_key(|&entrant| rank(entrant));
    if players.len() > LARGEST_PLANNED_FIELD {
        return Some((Field { players: &ranked, allows_third_time: true }.by_score(histories).next()?, wanted));
    }

    // After people have come and gone, a side for the third time is better than a round less.
    let fields = [false, true].map(|allows_third_time| Field { players, allows_third_time });
    let most = players.iter().map(|&entrant| choices_left(entrant, players, histories)).min()?.min(wanted);
    let mut aims = (1..=most).rev().flat_map(|rounds| fields.map(|field| (rounds, field)));
    let (rounds, field, planned) =
        aims.find_map(|(rounds, field)| Some((rounds, field, field.plan(histories, rounds)?)))?;

    let leaves_a_plan = |boards: &Boards| field.plan(&after(boards, histories), rounds - 1).is_some();
    let by_score = Field { players: &ranked, ..field }.by_score(histories);
    let mut boards = by_score.take(1 + field.retries()).find(leaves_a_plan).unwrap_or(planned);
    boards.sort_by_key(|&(first, second)| (second.is_none(), rank(first).min(rank(second.unwrap_or(first)))));
    Some((boards, rounds))
}

/// How many of the others an entrant has yet to meet, and one more if they can have a bye.
fn choices_left(entrant: usize, players: &[usize], histories: &[History]) -> u32 {
    let history = &histories[entrant];
    let strangers = players.iter().filter(|&&other| other != entrant && !history.has_met(other)).count();
    strangers as u32 + u32::from(players.len() % 2 == 1 && !history.has_had_bye())
}

/// The histories once a round has been paired.
fn after(boards: &Boards, histories: &[History]) -> Vec<History> {
    let mut histories = histories.to_vec();
    for &(first, second) in boards {
        histories[first].0.push(Encounter { opponent: second, opened: true, ..Encounter::default() });
        if let Some(second) = second {
            histories[second].0.push(Encounter { opponent: Some(first), ..Encounter::default() });
        }
    }
    histories
}

/// Those who are to be paired.
#[derive(Clone, Copy)]
struct Field<'a> {
    players: &'a [usize],
    /// Whether someone may have the same side for the third time running.
    allows_third_time: bool,
}

impl Field<'_> {
    fn retries(self) -> usize {
        EFFORT / self.players.len().max(1).pow(3)
    }

    /// The first of so many legal rounds in a row, if they are found.
    ///
    /// The search ignores scores, and may try again equally often in each round. So after the round that it gives, it
    /// is sure to find the rest again.
    fn plan(self, histories: &[History], rounds: u32) -> Option<Boards> {
        self.search(histories, rounds, &mut self.retries()).filter(|_| self.players.len() >= 2)
    }

    fn search(self, histories: &[History], rounds: u32, retries: &mut usize) -> Option<Boards> {
        if rounds == 0 {
            return Some(Boards::new());
        }
        // Before the first round, this order leads straight through a round robin's table.
        for boards in self.legal_rounds(histories, |low, high| round_of_meeting(self.players.len(), low, high) as i64) {
            if self.search(&after(&boards, histories), rounds - 1, retries).is_some() {
                return Some(boards);
            }
            *retries = retries.checked_sub(1)?;
        }
        None
    }

    /// The legal rounds, the best first, of players who are in the order of their scores.
    fn by_score(self, histories: &[History]) -> impl Iterator<Item = Boards> {
        let ranked = self.players;
        let scores: Vec<i64> = ranked.iter().map(|&entrant| histories[entrant].half_points().into()).collect();
        let lowest_score = scores.last().copied().unwrap_or(0);
        let group_sizes: Vec<usize> =
            scores.iter().map(|score| scores.iter().filter(|&each| each == score).count()).collect();
        let cost = move |better: usize, worse: usize| {
            let Some(&opponent) = ranked.get(worse) else {
                let apart = scores[better] - lowest_score + 2;
                return COST_OF_SCORES_APART * apart * apart + 2 * (worse - better) as i64;
            };
            let apart = scores[better] - scores[worse];
            let [upper, lower] = [ranked[better], opponent].map(|entrant| histories[entrant].side_preference());
            let denied_preference = if upper * lower > 0 { upper.abs().min(lower.abs()) } else { 0 };
            // Among equals the upper half meets the lower half. Between groups, neighbours meet.
            let best_distance = if apart == 0 { group_sizes[better] / 2 } else { 1 };
            let off_distance = (worse - better).abs_diff(best_distance) as i64;
            COST_OF_SCORES_APART * apart * apart + COST_OF_SAME_SIDE * i64::from(denied_preference) + off_distance
        };
        let is_new = |entrant: usize| histories[entrant].side_preference() == 0;
        self.legal_rounds(histories, cost).map(move |mut boards| {
            // Where neither has played, the upper player opens on every other board.
            for (first, second) in boards.iter_mut().skip(1).step_by(2) {
                if let Some(second) = second.as_mut().filter(|second| is_new(*first) && is_new(**second)) {
                    std::mem::swap(first, second);
                }
            }
            boards
        })
    }

    /// Every legal next round, the cheapest first. `cost` takes two indices into the players, the lower first. An odd
    /// field has one more index, which stands for the bye.
    fn legal_rounds(self, histories: &[History], cost: impl Fn(usize, usize) -> i64) -> impl Iterator<Item = Boards> {
        let board = move |low: usize, high: usize| legal_board(self.players[low], self.players.get(high), histories);
        let whole_cost = move |low, high| {
            let (first, second) = board(low, high)?;
            let third_times = second.map_or(0, |second| third_times(first, second, histories));
            (self.allows_third_time || third_times == 0).then(|| COST_OF_A_THIRD_TIME * third_times + cost(low, high))
        };
        all_pairings(self.players.len().next_multiple_of(2), whole_cost).map(move |mut pairs| {
            pairs.sort_by_key(|&(low, high)| (high == self.players.len(), low));
            pairs.into_iter().filter_map(|(low, high)| board(low, high)).collect()
        })
    }
}

/// Who opens, and against whom. None if they cannot meet, or if it would be a second bye.
fn legal_board(one: usize, other: Option<&usize>, histories: &[History]) -> Option<(usize, Option<usize>)> {
    let Some(&other) = other else { return (!histories[one].has_had_bye()).then_some((one, None)) };
    let (first, second) = (!histories[one].has_met(other)).then(|| with_opener_first(one, other, histories))?;
    let is_balanced = |&(opener, answerer): &(usize, usize)| {
        histories[opener].balance() < MOST_IMBALANCE && histories[answerer].balance() > -MOST_IMBALANCE
    };
    let (opener, answerer) = [(first, second), (second, first)].into_iter().find(is_balanced)?;
    Some((opener, Some(answerer)))
}
