//! Judging a move in a puzzle or an exercise. Every search is limited by positions and not by time, so a verdict is
//! the same on a busy machine.

use std::cmp::Reverse;

use super::win::moves_in;
use super::{PROMISING_SCORE, Win, search_afresh};
use crate::engine::{Attack, Budget, Solution, prove, shortest_win};
use crate::game::{Point, Position};

/// How many positions the search for a shortest win may look at.
pub(super) const SOLUTION_VISITS: u32 = 32_000;

/// Most defences miss the point and lose to a quick proof. The others get longer and longer ones, which share a
/// number of visits.
const QUICK_PROOF: Budget = Budget::of_visits(2000);
const LONGER_VISITS: [u64; 3] = [10_000, 40_000, 160_000];
const SHARED_VISITS: u64 = 1_000_000;

/// For the one proof that decides a verdict.
const DECIDING_PROOF: Budget = Budget::of_visits(300_000);

/// For guessing the best defence, and for making sure that one holds.
const DEFENCE_NODES: u64 = 20_000;
const REFUTATION_NODES: u64 = 300_000;

/// How many of the defences with the longest proofs are measured exactly.
const MEASURED_DEFENCES: usize = 6;

/// No puzzle's win is longer, apart from a quiet first move.
const LONGEST_MEASURED: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attack wins against every defence. This one lasts longest, for so many more of the attacker's moves.
    Wins { reply: Point, moves_left: u8 },
    /// The defence leaves no win by threes and fours.
    Holds,
    /// After this reply, the attack has no such win left or the defence loses by force.
    Refuted(Point),
    /// The move was neither proved nor refuted.
    Unclear,
}

/// Judges the attacking move that led to a position that is not over. Any move that is proved to win is accepted,
/// also if the win needs quiet moves.
pub fn attack(position: &Position) -> Verdict {
    match attack_by_threats(position) {
        wins @ Verdict::Wins { .. } => wins,
        _ => refutation(position).map(Verdict::Refuted).or_else(|| quiet_attack(position)).unwrap_or(Verdict::Unclear),
    }
}

/// Judges an attacking move that may be followed only by threes and fours, by trying every defence.
pub fn attack_by_threats(position: &Position) -> Verdict {
    let Some(likeliest) = likeliest_defence(position) else { return Verdict::Unclear };
    let mut defences: Vec<Point> = position.legal_points().collect();
    defences.sort_by_key(|point| point.distance(likeliest));
    let mut proved = Vec::new();
    let mut visits_left = SHARED_VISITS;
    for defence in defences {
        let Some(next) = position.with(defence) else { continue };
        let mut solution = prove(&next, None, Attack::Threats, QUICK_PROOF);
        for visits in LONGER_VISITS {
            if solution == Solution::Unknown && visits <= visits_left {
                visits_left -= visits;
                solution = prove(&next, None, Attack::Threats, Budget::of_visits(visits));
            }
        }
        match solution {
            Solution::Win(line) => proved.push((defence, next, line)),
            Solution::NoWin => return Verdict::Refuted(defence),
            Solution::Unknown => return Verdict::Unclear,
        }
    }
    proved.sort_by_key(|(.., line)| Reverse(line.len()));
    let measured = proved.into_iter().take(MEASURED_DEFENCES).map(|(reply, next, line)| {
        let line = shortest_win(&next, Attack::Threats, LONGEST_MEASURED, SOLUTION_VISITS).unwrap_or(line);
        (reply, moves_in(&line))
    });
    let longest = measured.rev().max_by_key(|&(_, moves_left)| moves_left);
    longest.map_or(Verdict::Unclear, |(reply, moves_left)| Verdict::Wins { reply, moves_left })
}

/// The reply that refutes the attacking move which led to a position. Either it wins by force, or it is proved to
/// leave no win by threes and fours. The solver cannot rule out a win by quiet moves, so in the second case the
/// search must also find that the attacker is no longer ahead.
pub(super) fn refutation(position: &Position) -> Option<Point> {
    if let Some(win) = Win::find(position, Win::TO_SHOW) {
        return win.line.first().copied();
    }
    let best = search_afresh(position, 1, REFUTATION_NODES).lines.pop().filter(|best| best.score > -PROMISING_SCORE)?;
    let reply = *best.points.first()?;
    (prove(&position.with(reply)?, None, Attack::Threats, DECIDING_PROOF) == Solution::NoWin).then_some(reply)
}

/// The verdict that the move which led to a position wins, if a proof with quiet moves is found.
fn quiet_attack(position: &Position) -> Option<Verdict> {
    let before = position.after(position.moves().len().checked_sub(1)?);
    let win = Win::by_any_moves(&before, Some(position.last_point()?), DECIDING_PROOF)?;
    Some(Verdict::Wins { reply: *win.line.get(1)?, moves_left: win.moves() - 1 })
}

/// A five, or else the block of a four, even an open one, as a person would; or else the engine's move.
fn likeliest_defence(position: &Position) -> Option<Point> {
    let urgent = [position.to_move(), !position.to_move()].map(|color| position.winning_points(color));
    let engines = || search_afresh(position, 1, DEFENCE_NODES).lines.pop()?.points.first().copied();
    urgent.into_iter().flatten().next().or_else(engines)
}

/// Judges the defending move that led to a position.
pub fn defence(position: &Position) -> Verdict {
    match prove(position, None, Attack::Threats, DECIDING_PROOF) {
        Solution::NoWin => Verdict::Holds,
        Solution::Win(line) => {
            let shown = Win::find(position, Win::TO_SHOW).map_or(line, |win| win.line);
            shown.first().map_or(Verdict::Unclear, |&reply| Verdict::Refuted(reply))
        }
        Solution::Unknown => Verdict::Unclear,
    }
}

/// The mover's shortest winning line that can be found. It looks as hard as `attack` does, so that a puzzle which
/// goes on after an accepted move still has an answer.
pub fn solution(position: &Position) -> Vec<Point> {
    let shortest = shortest_win(position, Attack::Threats, LONGEST_MEASURED, SOLUTION_VISITS);
    let longer = || Some(Win::find(position, Win::TO_SHOW)?.line);
    shortest.or_else(longer).or_else(|| quiet_solution(position)).unwrap_or_default()
}

fn quiet_solution(position: &Position) -> Option<Vec<Point>> {
    let Win { line, .. } =
        [Win::TO_SHOW, DECIDING_PROOF].into_iter().find_map(|budget| Win::by_any_moves(position, None, budget))?;
    Some(finished_by_threats(position, *line.first()?).unwrap_or(line))
}

/// A line that wins within `most` moves, by threes and fours after one quiet move. It tries every such move,
/// since the first win that the engine proves is not always the shortest.
pub(super) fn quiet_solution_within(position: &Position, most: u8) -> Option<Vec<Point>> {
    let threatens = |&first: &Point| {
        let again = position
            .with(first)
            .filter(|next| next.rows(position.to_move()).is_empty())
            .and_then(|next| next.after_pass());
        again.is_some_and(|again| shortest_win(&again, Attack::Threats, most - 1, SOLUTION_VISITS).is_some())
    };
    let mut lines = position.legal_points().filter(threatens).filter_map(|first| finished_by_threats(position, first));
    lines.find(|line| moves_in(line) <= most)
}

/// The line in which threes and fours win after this first move, against the defence that `attack` would choose.
fn finished_by_threats(position: &Position, first: Point) -> Option<Vec<Point>> {
    let next = position.with(first)?;
    let Verdict::Wins { reply, .. } = attack_by_threats(&next) else { return None };
    let rest = shortest_win(&next.with(reply)?, Attack::Threats, LONGEST_MEASURED, SOLUTION_VISITS)?;
    Some([vec![first, reply], rest].concat())
}

/// The moves that `defence` accepts, the engine's favourite first.
pub fn holding_moves(position: &Position) -> Vec<Point> {
    let holds = |(_, next): &(Point, Position)| prove(next, None, Attack::Threats, DECIDING_PROOF) == Solution::NoWin;
    let moves = position.legal_points().filter_map(|point| Some((point, position.with(point)?)));
    let mut holding: Vec<(Point, Position)> = moves.filter(holds).collect();
    holding.sort_by_cached_key(|(_, next)| search_afresh(next, 1, DEFENCE_NODES).lines.pop().map(|line| line.score));
    holding.into_iter().map(|(point, _)| point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{played, point, set_up};
    use crate::game::{Color, Rule};

    fn after(black: &str, white: &str, name: &str) -> Position {
        set_up(Rule::Freestyle, black, white, Color::Black).with(point(name)).unwrap()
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
    fn a_win_that_needs_a_long_proof_with_quiet_moves_is_accepted() {
        for rule in [Rule::Freestyle, Rule::Standard] {
            let verdict = attack(&played(rule, "i9 h10 f6 f10 h6 h8 i6 g6 i7 i8 j8 g5 k9"));
            assert!(matches!(verdict, Verdict::Wins { .. }), "{rule}: {verdict:?}");
        }
    }

    #[test]
    fn a_move_that_keeps_a_large_lead_without_a_proof_is_not_refuted() {
        assert_eq!(attack(&played(Rule::Freestyle, "h8 a1 o15")), Verdict::Unclear);
    }

    #[test]
    fn every_move_that_holds_is_accepted_and_a_wrong_one_is_punished() {
        for name in ["h7", "h10", "h12"] {
            assert_eq!(defence(&after("a1", "h8 h9 h11", name)), Verdict::Holds);
        }
        assert_eq!(defence(&after("a1", "h8 h9 h11", "h13")), Verdict::Refuted(point("h10")));
    }
}
