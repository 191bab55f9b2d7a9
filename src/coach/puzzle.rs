//! Forced wins to find: the ones that ship, the ones that a player missed, and judging a move in one.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::{SHORTEST_VISITS, after_pass};
use crate::engine::{Attack, Engine, Level, Limits, Solution, shortest_win, solve};
use crate::game::{Color, Move, Point, Position, Size, signature};

/// Made by `gomoku puzzles`.
const BANK: &str = include_str!("puzzles.tsv");
pub const HEADER: &str = "rule\twin_in\tby\tmoves";

/// A mined puzzle's shortest win must be found within this many positions, so that `solution` finds it again quickly.
pub(super) const SOLUTION_VISITS: u32 = 8000;

/// For judging one move: against each defence, and in all.
const TIME_PER_DEFENCE: Duration = Duration::from_millis(700);
const TIME_FOR_ALL_DEFENCES: Duration = Duration::from_millis(1500);
const DEFENCE_NODES: u64 = 30_000;

/// The longest missed win that becomes a puzzle for its player, and how long each position is searched for one.
const LONGEST_MISSED: u8 = 5;
const MISSED_TIME: Duration = Duration::from_millis(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    /// The fewest moves in which fours and threes win, the five included.
    pub win_in: u8,
    /// Whether fours alone do it in as few.
    pub by_fours: bool,
}

impl Puzzle {
    /// The position as a puzzle, if its mover wins in 2 to `most` moves.
    pub fn of(start: &Position, most: u8, visits: u32) -> Option<Self> {
        let line = shortest_win(start, Attack::Threats, most, visits)?;
        let win_in = line.len().div_ceil(2) as u8;
        if win_in < 2 {
            return None;
        }
        let by_fours = shortest_win(start, Attack::Fours, win_in, visits).is_some();
        Some(Self { start: start.clone(), win_in, by_fours })
    }

    /// An estimate on the players' scale: threes are harder to read than fours.
    pub fn rating(&self) -> f64 {
        800.0 + 190.0 * f64::from(self.win_in - 2) + if self.by_fours { 0.0 } else { 200.0 }
    }

    /// The same for puzzles that are mirror images. It is stored and is on buttons, so it never changes.
    pub fn key(&self) -> i64 {
        let numbers = signature(&self.start).into_iter().flat_map(|(x, y, is_movers)| [x, y, is_movers.into()]);
        numbers.fold(0, |key: i64, number| (key * 131 + i64::from(number + 64)) % ((1 << 55) - 55))
    }

    pub fn row(&self) -> String {
        let moves: Vec<String> = self.start.moves().iter().map(Move::to_string).collect();
        format!(
            "{}\t{}\t{}\t{}",
            self.start.rule(),
            self.win_in,
            if self.by_fours { "fours" } else { "threats" },
            moves.join(" ")
        )
    }

    fn of_row(row: &str) -> Option<Self> {
        let [rule, win_in, by, moves] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let mut start = Position::new(rule.parse().ok()?, Size::STANDARD).ok()?;
        for name in moves.split(' ') {
            start.play(Move::Place(Point::of_name(name)?)).ok()?;
        }
        Some(Self { start, win_in: win_in.parse().ok()?, by_fours: by == "fours" })
    }
}

/// The puzzles that ship, each with its key.
pub fn bank() -> &'static [(i64, Puzzle)] {
    static PUZZLES: LazyLock<Vec<(i64, Puzzle)>> =
        LazyLock::new(|| BANK.lines().filter_map(Puzzle::of_row).map(|puzzle| (puzzle.key(), puzzle)).collect());
    &PUZZLES
}

/// The last short win that this colour had in a game and missed, after the first `given` moves.
pub fn missed_in(game: &Position, color: Color, given: usize) -> Option<Puzzle> {
    let mut next_turn_has_win = false;
    let mut turns = (given..=game.moves().len()).rev().map(|moves| game.after(moves));
    turns.find_map(|position| {
        if position.to_move() != color {
            return None;
        }
        let played = game.moves().get(position.moves().len()).and_then(|next| next.point());
        let has_win = matches!(solve(&position, Attack::Threats, MISSED_TIME), Solution::Win(_));
        let is_missed = has_win && !next_turn_has_win;
        next_turn_has_win = has_win;
        if !is_missed {
            return None;
        }
        let next = position.with(played?)?;
        if next.outcome().is_some() {
            return None;
        }
        let puzzle = Puzzle::of(&position, LONGEST_MISSED, SHORTEST_VISITS)?;
        // The next turn may have had a win that was too long to see.
        matches!(judge(&mut Engine::with_memory(1 << 20), &next), Verdict::Refuted(_)).then_some(puzzle)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move wins against every defence, of which this one lasts longest.
    Wins(Point),
    /// After this defence, no win by fours and threes is left.
    Refuted(Point),
    /// Time ran out.
    Unclear,
}

/// Judges the move that led to a position that is not over, by trying every defence. So any move that
/// wins is accepted, also a quiet one.
pub fn judge(engine: &mut Engine, position: &Position) -> Verdict {
    let started = Instant::now();
    let limits = Limits::default().with_nodes(DEFENCE_NODES).with_seed(0);
    // Even an open four is blocked, as a person would.
    let block = after_pass(position).and_then(|again| shortest_win(&again, Attack::Fours, 1, SHORTEST_VISITS)?.pop());
    let Some(likeliest) = block.or_else(|| Some(engine.think(position, Level::STRONGEST, limits)?.point)) else {
        return Verdict::Unclear;
    };
    let mut defences: Vec<Point> = position.legal_points().collect();
    defences.sort_by_key(|point| point.distance(likeliest));
    let mut best_defence = likeliest;
    let mut longest_line = 0;
    let mut is_clear = true;
    for defence in defences {
        let time = TIME_PER_DEFENCE.min(TIME_FOR_ALL_DEFENCES.saturating_sub(started.elapsed()));
        match position.with(defence).map(|next| solve(&next, Attack::Threats, time)) {
            Some(Solution::Win(line)) if line.len() > longest_line => {
                best_defence = defence;
                longest_line = line.len();
            }
            Some(Solution::Win(_)) => {}
            Some(Solution::NoWin) => return Verdict::Refuted(defence),
            Some(Solution::Unknown) | None => is_clear = false,
        }
    }
    if is_clear { Verdict::Wins(best_defence) } else { Verdict::Unclear }
}

/// The shortest winning line that can be found in good time.
pub fn solution(position: &Position, most: u8) -> Vec<Point> {
    let shortest = shortest_win(position, Attack::Threats, most, SOLUTION_VISITS);
    shortest.or_else(|| Some(super::Win::find(position, TIME_PER_DEFENCE)?.line)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::Rule;
    use crate::game::testing::{played, point, set_up};

    #[test]
    fn every_puzzle_is_distinct_and_won_in_just_its_number_of_moves() {
        assert!(bank().len() >= 500 && bank().len() == BANK.lines().count() - 1);
        assert_eq!(bank().iter().map(|(key, _)| key).collect::<HashSet<_>>().len(), bank().len());
        assert_eq!(bank().iter().map(|(_, puzzle)| puzzle.win_in).collect::<HashSet<_>>(), (2..=8).collect());
        for (_, puzzle) in bank() {
            assert!(
                matches!(solve(&puzzle.start, Attack::Threats, Duration::MAX), Solution::Win(_)),
                "{}",
                puzzle.row()
            );
            let line = solution(&puzzle.start, puzzle.win_in);
            let end = line.iter().try_fold(puzzle.start.clone(), |position, &point| position.with(point)).unwrap();
            let winner = end.outcome().and_then(|outcome| outcome.winner());
            assert_eq!(
                (winner, line.len()),
                (Some(puzzle.start.to_move()), 2 * usize::from(puzzle.win_in) - 1),
                "{}",
                puzzle.row()
            );
        }
    }

    #[test]
    fn a_key_stays_as_it_is_and_is_shared_by_mirror_images() {
        let key = |moves| Puzzle { start: played(Rule::Freestyle, moves), win_in: 2, by_fours: true }.key();
        assert_eq!([key("h8 h9 i10"), key("c3 d3 e2")], [key("h8 g8 f9"); 2]);
        assert_ne!(key("h8 h9 i10"), key("h8 h9 i9"));
        assert_eq!(key("h8"), (64 * 131 + 64) * 131 + 64);
    }

    #[test]
    fn every_move_that_wins_is_accepted_and_a_wrong_one_is_refuted() {
        let verdict = |black, white, name| {
            judge(&mut Engine::new(), &set_up(Rule::Freestyle, black, white, Color::Black).with(point(name)).unwrap())
        };
        for (name, ends) in [("g8", ["f8", "k8"]), ("k8", ["g8", "l8"])] {
            assert!(ends.map(|end| Verdict::Wins(point(end))).contains(&verdict("h8 i8 j8", "c3 c4 c5", name)));
        }
        assert_eq!(verdict("h8 i8 j8", "c3 c4 c5", "l8"), Verdict::Refuted(point("k8")));
        // With two threes in hand, even a move that threatens nothing wins.
        assert!(matches!(verdict("h8 i8 j8 c3 c4 c5", "a15", "o1"), Verdict::Wins(_)));
    }

    #[test]
    fn a_win_that_was_let_go_is_found_and_one_that_was_taken_is_not() {
        let missed = missed_in(&played(Rule::Freestyle, "h8 c3 i8 c4 j8 c5 a15 c6 c7 c2"), Color::Black, 0).unwrap();
        assert_eq!((missed.start.moves().len(), missed.win_in), (6, 2));
        assert_eq!(missed_in(&played(Rule::Freestyle, "h8 c3 i8 c4 j8 c5 k8 l8 g8"), Color::Black, 0), None);
    }
}
