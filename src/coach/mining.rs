//! Finding puzzles in games that the engine plays against itself.

use std::collections::HashSet;

use super::judge::{SOLUTION_VISITS, Verdict, holding_moves};
use super::puzzle::{MINING_PROOF, Puzzle, Theme};
use super::tactic::Tactic;
use super::{WINNING_SCORE, Win, search_afresh};
use crate::engine::{Attack, Budget, Engine, FORCED_SCORE, Level, Limits, Solution, prove};
use crate::game::{Move, Point, Position, Rule, Size};

const LENGTHS: std::ops::RangeInclusive<u8> = 2..=8;
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

/// The solver must prove a win quickly, before the costly search for its length.
const PREFILTER: Budget = Budget::of_visits(150);

/// Well under what an answer may take, since another network orders the moves differently.
const LENGTH_VISITS: u32 = SOLUTION_VISITS / 4;

/// Few enough stones to read on a phone.
const STONES: std::ops::RangeInclusive<usize> = 10..=60;

/// The lengths of the wins that a defence must stop, and how many moves may do it.
const THREAT_LENGTHS: std::ops::RangeInclusive<u8> = 2..=6;
const MOST_HOLDING_MOVES: usize = 3;

/// After the defence, a search of this many nodes must leave the defender this score.
const SURVIVAL_NODES: u64 = 20_000;
const SURVIVAL_SCORE: i32 = -700;

/// A short search must like a quiet puzzle's position, and a long one see few moves that win.
const PROMISE_NODES: u64 = 500;
const ALTERNATIVES_NODES: u64 = 100_000;
const MOST_WINNING_MOVES: usize = 6;

/// Puzzles of which each rule gets the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Length(u8),
    Theme(Theme),
}

impl Group {
    pub fn lengths() -> Vec<Self> {
        LENGTHS.map(Self::Length).collect()
    }

    /// Only renju has fouls.
    fn exists_under(self, rule: Rule) -> bool {
        self != Self::Theme(Theme::FoulTrap) || rule == Rule::Renju
    }

    fn holds(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Length(length) => puzzle.win_in == length && ![Theme::Defence, Theme::Quiet].contains(&puzzle.theme),
            Self::Theme(theme) => puzzle.theme == theme,
        }
    }

    fn longest_win(self) -> u8 {
        match self {
            Self::Length(length) => length,
            Self::Theme(Theme::Fours | Theme::Threats | Theme::FoulTrap) => *LENGTHS.end(),
            // It has no win by threes and fours.
            Self::Theme(Theme::Quiet) => 0,
            // The defender's own fours can put off a win that the first move decides.
            Self::Theme(_) => 4,
        }
    }
}

/// `each` puzzles for every rule and group, at most one from a game. `found` is called for each.
pub fn mine(groups: &[Group], each: usize, seed: u64, mut found: impl FnMut()) -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut engine = Engine::new();
    let mut keys = HashSet::new();
    let mut all = Vec::new();
    for rule in RULES {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        loop {
            let count = |group: &Group| puzzles.iter().filter(|puzzle| group.holds(puzzle)).count();
            let mut wanted: Vec<Group> =
                groups.iter().copied().filter(|group| group.exists_under(rule) && count(group) < each).collect();
            if wanted.is_empty() {
                break;
            }
            wanted.sort_by_key(count);
            let puzzle = self_play(&mut engine, rule, &mut rng).and_then(|game| puzzle_in(&game, &wanted, &mut rng));
            if let Some(puzzle) = puzzle.filter(|puzzle| keys.insert(puzzle.key())) {
                puzzles.push(puzzle);
                found();
            }
        }
        all.extend(puzzles);
    }
    all.sort_by_key(|puzzle| (puzzle.win_in, !puzzle.by_fours));
    all
}

pub fn total(groups: &[Group], each: usize) -> usize {
    each * RULES.iter().map(|&rule| groups.iter().filter(|group| group.exists_under(rule)).count()).sum::<usize>()
}

/// A game from a few random stones, at a level weak enough to make mistakes.
fn self_play(engine: &mut Engine, rule: Rule, rng: &mut fastrand::Rng) -> Option<Position> {
    let mut game = Position::new(rule, Size::STANDARD).ok()?;
    while game.moves().len() < 4 {
        game.play(Move::Place(Point::new(rng.u8(5..10), rng.u8(5..10)))).ok();
    }
    let level = Level::numbered(rng.u8(3..=5)).ok()?;
    while game.moves().len() <= *STONES.end()
        && let Some(choice) = engine.think(&game, level, Limits::default().with_seed(rng.u64(..)))
    {
        game.play(Move::Place(choice.point)).ok()?;
    }
    Some(game)
}

/// A puzzle of the first of these groups that the game has one for.
fn puzzle_in(game: &Position, wanted: &[Group], rng: &mut fastrand::Rng) -> Option<Puzzle> {
    let counts = STONES.take_while(|&moves| moves < game.moves().len());
    let mut positions: Vec<Position> = counts.map(|moves| game.after(moves)).collect();
    rng.shuffle(&mut positions);
    let longest = wanted.iter().map(|group| group.longest_win()).max()?;
    let attacks: Vec<Puzzle> = positions.iter().filter_map(|position| sharp_attack(position, longest)).collect();
    wanted.iter().find_map(|group| match group {
        Group::Theme(Theme::Defence) => positions.iter().find_map(narrow_defence),
        Group::Theme(Theme::Quiet) => positions.iter().find_map(narrow_quiet_win),
        _ => attacks.iter().find(|puzzle| group.holds(puzzle)).cloned(),
    })
}

/// The opponent must threaten a win of their own, so that a wrong move really throws the game away; but not a
/// five, which would dictate the first move. A win in one needs no such threat.
fn sharp_attack(position: &Position, longest: u8) -> Option<Puzzle> {
    let win = Win::find(position, PREFILTER)?;
    let is_sharp = || {
        let theirs = position.after_pass().and_then(|theirs| Win::find(&theirs, PREFILTER));
        theirs.is_some_and(|theirs| theirs.moves() > 1)
    };
    (win.moves() == 1 || is_sharp()).then(|| Puzzle::attack(position, longest, LENGTH_VISITS))?
}

/// The opponent must have no three or four, or the first move would be a plain block. Every move that seems to win
/// must be one that the puzzle accepts.
fn narrow_quiet_win(position: &Position) -> Option<Puzzle> {
    let score = |nodes| Some(search_afresh(position, 1, nodes).lines.pop()?.score);
    if !position.rows(!position.to_move()).is_empty()
        || prove(position, None, Attack::Threats, PREFILTER) != Solution::NoWin
        || score(PROMISE_NODES)? < WINNING_SCORE / 2
        || score(SURVIVAL_NODES)? < FORCED_SCORE
    {
        return None;
    }
    let puzzle = Puzzle::quiet(position, *LENGTHS.end())?;
    let mut winning = search_afresh(position, MOST_WINNING_MOVES + 1, ALTERNATIVES_NODES).lines;
    winning.retain(|line| line.score >= WINNING_SCORE);
    let is_accepted = |point: Option<&Point>| {
        let next = point.and_then(|&point| position.with(point));
        next.is_some_and(|next| matches!(puzzle.judge(&next), Verdict::Wins { .. }))
    };
    let is_fair = winning.len() <= MOST_WINNING_MOVES && winning.iter().all(|line| is_accepted(line.points.first()));
    is_fair.then_some(puzzle)
}

/// The defender must have no four to put the threat off with, so that one move settles the puzzle.
fn narrow_defence(position: &Position) -> Option<Puzzle> {
    let puzzle = Puzzle::defence(position, *THREAT_LENGTHS.end(), LENGTH_VISITS)?;
    let makes_four = |point| Tactic::of(position, point).is_some_and(|tactic| tactic.makes_four());
    if !THREAT_LENGTHS.contains(&puzzle.win_in) || position.legal_points().any(makes_four) {
        return None;
    }
    let survives = search_afresh(position, 1, SURVIVAL_NODES).lines.pop()?.score > SURVIVAL_SCORE;
    let is_clear = |next: Position| prove(&next, None, Attack::Threats, MINING_PROOF) != Solution::Unknown;
    if !survives || !position.legal_points().filter_map(|point| position.with(point)).all(is_clear) {
        return None;
    }
    // Against an open three, some of its blocks must fail, or there would be nothing to find.
    let most = if puzzle.win_in == 2 { 1 } else { MOST_HOLDING_MOVES };
    (1..=most).contains(&holding_moves(position).len()).then_some(puzzle)
}
