//! Judging a move in a puzzle or an exercise.

use std::time::{Duration, Instant};

use super::win::moves_in;
use super::{Win, search_afresh};
use crate::engine::{Attack, Budget, Solution, prove, shortest_win};
use crate::game::{Point, Position};

/// How many positions the search for a shortest win may look at.
pub(super) const SOLUTION_VISITS: u32 = 32_000;

/// For judging one move: against each defence, and in all.
const TIME_PER_DEFENCE: Duration = Duration::from_millis(700);
const TIME_FOR_ALL_DEFENCES: Duration = Duration::from_millis(1500);
const DEFENCE_NODES: u64 = 20_000;

/// For a defence that leaves no win by threes and fours.
const QUIET_PROOF: Budget = Budget::of_visits(5000);

/// How many of the defences with the longest proofs are measured exactly.
const MEASURED_DEFENCES: usize = 6;

/// No puzzle's win is longer.
const LONGEST_MEASURED: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attack wins against every defence. This one lasts longest, for so many more of the attacker's moves.
    Wins { reply: Point, moves_left: u8 },
    /// The defence leaves no win by threes and fours.
    Holds,
    /// After this reply, the attack has no such win left or the defence loses by force.
    Refuted(Point),
    /// Time ran out.
    Unclear,
}

/// Judges the attacking move that led to a position that is not over, by trying every defence. So any move
/// that wins is accepted, also a quiet one. `rest` says which moves the attack may go on with.
pub fn attack(position: &Position, rest: Attack) -> Verdict {
    let started = Instant::now();
    let Some(likeliest) = likeliest_defence(position) else { return Verdict::Unclear };
    let mut defences: Vec<Point> = position.legal_points().collect();
    defences.sort_by_key(|point| point.distance(likeliest));
    let mut proved = Vec::new();
    for &defence in &defences {
        let time = TIME_PER_DEFENCE.min(TIME_FOR_ALL_DEFENCES.saturating_sub(started.elapsed()));
        let Some(next) = position.with(defence) else { continue };
        match prove(&next, None, Attack::Threats, Budget::of_time(time)) {
            Solution::Win(line) => proved.push((defence, next, line)),
            Solution::NoWin => match prove(&next, None, rest, QUIET_PROOF.within(time)) {
                Solution::Win(line) => proved.push((defence, next, line)),
                Solution::NoWin | Solution::Unknown => return Verdict::Refuted(defence),
            },
            Solution::Unknown => {}
        }
    }
    if proved.len() < defences.len() {
        return Verdict::Unclear;
    }
    proved.sort_by_key(|(.., line)| std::cmp::Reverse(line.len()));
    let measured = proved.into_iter().take(MEASURED_DEFENCES).map(|(reply, next, line)| {
        let line = shortest_win(&next, Attack::Threats, LONGEST_MEASURED, SOLUTION_VISITS).unwrap_or(line);
        (reply, moves_in(&line))
    });
    let longest = measured.rev().max_by_key(|&(_, moves_left)| moves_left);
    longest.map_or(Verdict::Unclear, |(reply, moves_left)| Verdict::Wins { reply, moves_left })
}

/// A five, or else the block of a four, even an open one, as a person would; or else the engine's move.
fn likeliest_defence(position: &Position) -> Option<Point> {
    let urgent = [position.to_move(), !position.to_move()].map(|color| position.winning_points(color));
    let engines = || search_afresh(position, 1, DEFENCE_NODES).lines.pop()?.points.first().copied();
    urgent.into_iter().flatten().next().or_else(engines)
}

/// Judges the defending move that led to a position.
pub fn defence(position: &Position) -> Verdict {
    match prove(position, None, Attack::Threats, Budget::of_time(TIME_FOR_ALL_DEFENCES)) {
        Solution::NoWin => Verdict::Holds,
        Solution::Win(line) => {
            let shown = Win::find(position, Win::TO_SHOW).map_or(line, |win| win.line);
            shown.first().map_or(Verdict::Unclear, |&reply| Verdict::Refuted(reply))
        }
        Solution::Unknown => Verdict::Unclear,
    }
}

/// The mover's shortest winning line that can be found in good time.
pub fn solution(position: &Position) -> Vec<Point> {
    let shortest = shortest_win(position, Attack::Threats, LONGEST_MEASURED, SOLUTION_VISITS);
    let longer = || Some(Win::find(position, Win::TO_SHOW)?.line);
    shortest.or_else(longer).or_else(|| quiet_solution(position)).unwrap_or_default()
}

/// Where threes and fours finish after the first move, the line has the defence that `attack` would choose.
fn quiet_solution(position: &Position) -> Option<Vec<Point>> {
    let Win { line, .. } = Win::by_any_moves(position, None, Win::TO_SHOW)?;
    let first = *line.first()?;
    let next = position.with(first)?;
    let Verdict::Wins { reply, .. } = attack(&next, Attack::Threats) else { return Some(line) };
    let rest = shortest_win(&next.with(reply)?, Attack::Threats, LONGEST_MEASURED, SOLUTION_VISITS);
    Some(rest.map_or(line, |rest| [vec![first, reply], rest].concat()))
}

/// The moves that leave the opponent no win by threes and fours, those nearest to that win first. None if there is
/// no such win to stop, or if a move could not be judged within the budget.
pub fn holding_moves(position: &Position, budget: Budget) -> Option<Vec<Point>> {
    let threatened = *Win::find(&position.after_pass()?, budget)?.line.first()?;
    let mut holding = Vec::new();
    for point in position.legal_points() {
        match prove(&position.with(point)?, None, Attack::Threats, budget) {
            Solution::NoWin => holding.push(point),
            Solution::Win(_) => {}
            Solution::Unknown => return None,
        }
    }
    holding.sort_by_key(|point| point.distance(threatened));
    Some(holding)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{point, set_up};
    use crate::game::{Color, Rule};

    fn after(black: &str, white: &str, name: &str) -> Position {
        set_up(Rule::Freestyle, black, white, Color::Black).with(point(name)).unwrap()
    }

    fn attack(position: &Position) -> Verdict {
        super::attack(position, Attack::Threats)
    }

    #[test]
    fn every_move_that_wins_is_accepted_and_a_wrong_one_is_refuted() {
        for (name, ends) in [("g8", ["f8", "k8"]), ("k8", ["g8", "l8"])] {
            let expected = ends.map(|end| Verdict::Wins { reply: point(end), moves_left: 1 });
            assert!(expected.contains(&attack(&after("h8 i8 j8", "c3 c4 c5", name))));
        }
        assert_eq!(attack(&after("h8 i8 j8", "c3 c4 c5", "l8")), Verdict::Refuted(point("k8")));
        // With two threes in hand, even a move that threatens nothing wins.
        assert!(matches!(attack(&after("h8 i8 j8 c3 c4 c5", "a15", "o1")), Verdict::Wins { moves_left: 2, .. }));
    }

    #[test]
    fn every_move_that_holds_is_accepted_and_a_wrong_one_is_punished() {
        for name in ["h7", "h10", "h12"] {
            assert_eq!(defence(&after("a1", "h8 h9 h11", name)), Verdict::Holds);
        }
        assert_eq!(defence(&after("a1", "h8 h9 h11", "h13")), Verdict::Refuted(point("h10")));
    }
}
