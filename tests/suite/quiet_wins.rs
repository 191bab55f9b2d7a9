//! Wins that need quiet moves: how many are proved, and whether the proofs hold by the plain rules.

use std::collections::HashSet;
use std::time::Duration;

use gomoku::engine::{Attack, Solution, solve};
use gomoku::game::{Color, Move, Outcome, Point, Position, Size};
use gomoku::internal::quiet_proof;
use gomoku::notation::{Hints, parse_rule, read};
use serde_json::json;

use crate::command_line::json;
use crate::support::table;

fn played(rule: &str, moves: &str) -> Position {
    let mut hints = Hints::default();
    (hints.rule, hints.size) = (parse_rule(rule).ok(), Some(Size::STANDARD));
    read(moves.as_bytes(), hints).unwrap()
}

fn after(position: &Position, next: Move) -> Option<Position> {
    let mut position = position.clone();
    position.play(next).is_ok().then_some(position)
}

/// The free points that have this many of the mover's stones near them on one line.
fn in_line_with(position: &Position, count: usize) -> Vec<Point> {
    let own: Vec<Point> =
        position.board().stones().filter(|&(_, color)| color == position.to_move()).map(|(point, _)| point).collect();
    let distance =
        |one: Point, other: Point| one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()));
    let lines = |point: Point| {
        let (column, row) = (i32::from(point.column()), i32::from(point.row()));
        [column, row, column + row, column - row]
    };
    let on_line = |point: Point, way: usize| {
        own.iter().filter(|&&stone| distance(stone, point) <= 4 && lines(stone)[way] == lines(point)[way]).count()
    };
    position.board().free_points().filter(|&point| (0..4).any(|way| on_line(point, way) >= count)).collect()
}

/// Plays a proof against every legal move, with none of the engine's knowledge of threats.
struct Referee<F> {
    attacker: Color,
    attack_in: F,
    checked: HashSet<Vec<(Point, Color)>>,
}

impl<F: Fn(&Position) -> Option<Point>> Referee<F> {
    fn fives(&self, position: &Position, among: impl Iterator<Item = Point>) -> Vec<Point> {
        let wins = |next: Position| next.outcome().and_then(Outcome::winner) == Some(position.to_move());
        among.filter(|&point| after(position, Move::Place(point)).is_some_and(wins)).collect()
    }

    fn defences(position: &Position) -> impl Iterator<Item = Position> {
        position.legal_points().map(Move::Place).chain([Move::Pass]).filter_map(|next| after(position, next))
    }

    /// With the attacker to move. `likely` has the attacks that worked against other defences, to try first.
    /// `moves_left` counts the moves that may be tried beyond the proof: an open four and the five.
    fn wins(&mut self, position: &Position, likely: &mut Vec<Point>, moves_left: u8) -> bool {
        if position.outcome().is_some() {
            return false;
        } else if !self.fives(position, likely.iter().copied()).is_empty() {
            return true;
        } else if let Some(attack) = (self.attack_in)(position) {
            return !self.checked.insert(position.board().stones().collect()) || self.wins_by(position, attack, 2);
        } else if let Some(&five) = self.fives(position, in_line_with(position, 4).into_iter()).first() {
            likely.push(five);
            return true;
        }
        let mut attacks =
            likely.clone().into_iter().chain(std::iter::once_with(|| in_line_with(position, 3)).flatten());
        let found = (moves_left > 1).then(|| attacks.find(|&attack| self.wins_by(position, attack, 1))).flatten();
        likely.extend(found.filter(|found| !likely.contains(found)));
        found.is_some()
    }

    fn wins_by(&mut self, position: &Position, attack: Point, moves_left: u8) -> bool {
        assert_eq!(position.to_move(), self.attacker);
        let Some(next) = after(position, Move::Place(attack)).filter(|next| next.outcome().is_none()) else {
            return false;
        };
        let mut likely = Vec::new();
        Self::defences(&next).all(|defended| self.wins(&defended, &mut likely, moves_left))
    }
}

/// None if no proof was found within so many nodes.
fn proof_holds(position: &Position, nodes: u64) -> Option<bool> {
    let attack_in = quiet_proof(position, nodes)?;
    Some(Referee { attacker: position.to_move(), attack_in, checked: HashSet::new() }.wins(position, &mut vec![], 2))
}

/// White wins in four moves, of which the first is neither a three nor a four.
const QUIET_WIN: &str = "g10 g7 h7 f6 f9 h6 e8 d7 e10 i6 g6 h8 i9 i5 g8 d11 j4 d6 i12 h11 d4 i4 i3";

#[test]
fn the_referee_refuses_a_win_that_has_a_defence() {
    let position = played("freestyle", "h8 a1 i8 a3");
    let three = |at: &Position| (at.moves().len() == 4).then_some(Point::new(9, 7));
    assert!(!Referee { attacker: Color::Black, attack_in: three, checked: HashSet::new() }.wins(
        &position,
        &mut vec![],
        2
    ));
}

#[test]
fn solve_proves_a_quiet_win_only_when_asked_for_any_kind() {
    let solve = |moves, kind| json(&["solve", "--moves", moves, "--kind", kind, "--time-ms", "60000"]);
    assert_eq!(solve(QUIET_WIN, "vct")["win"], false);
    assert_eq!(solve(QUIET_WIN, "any")["win"], true);
    assert_eq!(proof_holds(&played("freestyle", QUIET_WIN), 1_000_000), Some(true));
    assert_eq!(solve("h8", "any"), json!({ "win": false, "line": [] }));
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_most_tournament_wins_are_proved_and_each_line_ends_in_five() {
    let Some(rows) = table("quiet-wins.tsv") else { return };
    let positions = rows.iter().map(|row| played(&row["rule"], &row["moves"]));
    let proved: Vec<Position> = positions.filter(|position| quiet_proof(position, 500_000).is_some()).collect();
    assert!(proved.len() * 10 >= rows.len() * 8, "{} of {}", proved.len(), rows.len());
    for position in proved.iter().step_by(4) {
        let Solution::Win(line) = solve(position, Attack::Any, Duration::from_secs(60)) else { panic!("no win") };
        let end = line.into_iter().try_fold(position.clone(), |at, point| after(&at, Move::Place(point)));
        assert_eq!(end.and_then(|end| end.outcome()?.winner()), Some(position.to_move()));
    }
}

/// Returns how many proofs were found within so many nodes.
fn check_proofs(every: usize, nodes: u64) -> Option<usize> {
    let mut checked = 0;
    for row in table("quiet-wins.tsv")?.iter().step_by(every) {
        let holds = proof_holds(&played(&row["rule"], &row["moves"]), nodes);
        assert_ne!(holds, Some(false), "{}", row["id"]);
        checked += usize::from(holds.is_some());
    }
    Some(checked)
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_small_proofs_hold_against_every_defence() {
    assert!(check_proofs(4, 8000).is_none_or(|checked| checked >= 4));
}

#[test]
#[ignore = "takes minutes"]
fn large_proofs_hold_against_every_defence() {
    let checked = check_proofs(1, 100_000);
    println!("{checked:?} proofs held");
    assert!(checked.is_none_or(|checked| checked >= 50));
}
