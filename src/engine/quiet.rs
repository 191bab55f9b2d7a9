//! Wins by any moves: by fours and threes where those are enough, and else with quiet moves too.

use std::time::Duration;

use super::search::Proof;
use super::solver::{Attack, Budget, Solution, prove_forcing};
use crate::game::{Point, Position};

/// The search looks at about this many positions in the time that the solver takes for one.
const NODES_A_VISIT: u64 = 8;

/// The most that fours and threes alone are tried for. The search finds their wins too, but cannot rule one out.
const THREATS_VISITS: u64 = 30_000;

/// For telling whether one move threatens a win.
const THREAT_BUDGET: Budget = Budget::of_visits(50);

/// How many positions `solve` spends on a shorter line, once it has a proof.
const SHORTENING_VISITS: u64 = 40_000;

/// Looks for a forced win for the player to move. The line is the shortest that a brief further search finds.
pub fn solve(position: &Position, attack: Attack, time: Duration) -> Solution {
    prove(position, None, attack, Budget::of_time(time).and_shortening(SHORTENING_VISITS))
}

/// Looks for a forced win within a budget. With `first`, only a win that starts on that point counts.
pub(crate) fn prove(position: &Position, first: Option<Point>, attack: Attack, budget: Budget) -> Solution {
    if attack == Attack::Any && position.outcome().is_none() {
        prove_any(position, first, budget)
    } else {
        prove_forcing(position, first, attack, budget)
    }
}

fn prove_any(position: &Position, first: Option<Point>, budget: Budget) -> Solution {
    let by_threats = Budget { visits: budget.visits.min(THREATS_VISITS), ..budget };
    match prove(position, first, Attack::Threats, by_threats) {
        Solution::Win(line) => return Solution::Win(line),
        Solution::NoWin if first.is_none() && !has_threat(position) => return Solution::NoWin,
        _ => {}
    }
    let proof = Proof::find(position, first, budget.visits.saturating_mul(NODES_A_VISIT), budget.deadline);
    proof.and_then(|proof| line(&proof, position, by_threats)).map_or(Solution::Unknown, Solution::Win)
}

/// Whether some move may threaten a win by fours and threes.
fn has_threat(position: &Position) -> bool {
    let leaves_no_five = |next: &Position| next.winning_points(next.to_move()).is_empty();
    position.legal_points().filter_map(|point| position.with(point)).filter(leaves_no_five).any(|next| {
        next.after_pass().is_none_or(|again| prove(&again, None, Attack::Threats, THREAT_BUDGET) != Solution::NoWin)
    })
}

/// Follows the proof against the longest defence until fours and threes are enough, whose line can be shortened.
fn line(proof: &Proof, start: &Position, budget: Budget) -> Option<Vec<Point>> {
    let mut position = start.clone();
    let mut line = Vec::new();
    loop {
        let (attack, _) = proof.attack(&position)?;
        position = position.with(attack)?;
        let defence = longest_defence(proof, &position)?;
        position = position.with(defence)?;
        line.extend([attack, defence]);
        // The proof leaves out the last two moves, so they are found even after the deadline.
        let budget = if proof.attack(&position).is_some() { Budget { visits: 2000, ..budget } } else { THREAT_BUDGET };
        if let Solution::Win(rest) = prove(&position, None, Attack::Threats, budget) {
            return Some([line, rest].concat());
        }
    }
}

/// The defender's own fours only put the end off, so they come last. Among equals, the nearest to the attack.
fn longest_defence(proof: &Proof, position: &Position) -> Option<Point> {
    let attack = position.last_point()?;
    let defences = position.legal_points().filter_map(|point| Some((point, position.with(point)?)));
    let longest = defences.max_by_key(|(point, next)| {
        let length = proof.attack(next).map(|(_, length)| length);
        let is_block = length.is_some() && next.winning_points(position.to_move()).is_empty();
        (is_block, length, std::cmp::Reverse(point.distance(attack)))
    });
    longest.map(|(point, _)| point)
}
