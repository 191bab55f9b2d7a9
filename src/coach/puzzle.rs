//! Forced wins to find or to stop: the ones that ship, and the ones that a player missed.

use std::sync::LazyLock;

use super::Win;
use super::hint::{self, Situation};
use super::judge::{self, Verdict};
use super::tactic::{KeyMove, Tactic, TacticKind};
use super::win::moves_in;
use crate::engine::{Attack, Budget, Solution, prove, shortest_win};
use crate::game::{Color, Move, Point, Position, Size, signature};

/// Made by `gomoku puzzles`.
const BANK: &str = include_str!("puzzles.tsv");
pub const HEADER: &str = "rule\twin_in\tby\tmoves\ttheme\tanswer";

/// The longest missed win that becomes a puzzle for its player, and how hard it is looked for.
const LONGEST_MISSED: u8 = 5;
const MISSED_PROOF: Budget = Budget::of_visits(1500);
const MISSED_VISITS: u32 = 4000;

/// A mined puzzle must be clear within this.
pub(super) const MINING_PROOF: Budget = Budget::of_visits(4000);

/// What a puzzle is about. Its name is stored, and is on buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// The first move makes five. The next four themes are also named for what it makes.
    Five,
    OpenFour,
    FourThree,
    DoubleFour,
    DoubleThree,
    /// The win ends on a four that Black may not block.
    FoulTrap,
    /// Longer wins.
    Fours,
    Threats,
    /// The first move is neither a three nor a four.
    Quiet,
    /// The opponent threatens a win, which must be stopped.
    Defence,
}

impl Theme {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    fn of_win(start: &Position, line: &[Point], by_fours: bool) -> Self {
        match KeyMove::of(start, line).map(|key| (key.number, key.tactic.kind)) {
            Some((_, TacticKind::FoulTrap(..))) => Self::FoulTrap,
            Some((1, TacticKind::Five)) => Self::Five,
            Some((1, TacticKind::OpenFour)) => Self::OpenFour,
            Some((1, TacticKind::FourThree)) => Self::FourThree,
            Some((1, TacticKind::DoubleFour)) => Self::DoubleFour,
            Some((1, TacticKind::DoubleThree)) => Self::DoubleThree,
            _ if by_fours => Self::Fours,
            _ => Self::Threats,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    /// The fewest moves in which fours and threes win, with the five and any quiet first move. In a defence,
    /// the win is the opponent's.
    pub win_in: u8,
    /// Whether fours alone do it in as few.
    pub by_fours: bool,
    pub theme: Theme,
}

/// What a solver's last move led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The move keeps the win, and gets this reply.
    Continues(Point, Point),
    Won,
    Held(Point),
    /// After this reply, no win is left.
    Spoiled(Point, Point),
    /// The opponent wins by this line.
    Punished(Point, Vec<Point>),
}

/// Help with a puzzle's next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// What the move makes.
    Makes(TacticKind),
    /// It makes no three or four.
    Prepares,
    /// What it must answer.
    Answers(Situation),
    Move(Point),
}

impl Clue {
    /// What can be said of a winning move without naming it. A forced block is no secret, so it is named.
    fn about(position: &Position, point: Point) -> Self {
        match Tactic::of(position, point) {
            Some(tactic) => Self::Makes(tactic.kind),
            None if position.rows(!position.to_move()).is_empty() => Self::Prepares,
            None => Self::Move(point),
        }
    }
}

impl Puzzle {
    /// The position as a puzzle, if its mover wins within `most` moves.
    pub fn attack(start: &Position, most: u8, visits: u32) -> Option<Self> {
        let line = shortest_win(start, Attack::Threats, most, visits)?;
        let win_in = moves_in(&line);
        let of_fours = shortest_win(start, Attack::Fours, win_in, visits);
        let by_fours = of_fours.is_some();
        let theme = Theme::of_win(start, &of_fours.unwrap_or(line), by_fours);
        Some(Self { start: start.clone(), win_in, by_fours, theme })
    }

    /// The position as a puzzle, if threes and fours alone do not win it, but do after one quiet move.
    pub(super) fn quiet(start: &Position, most: u8) -> Option<Self> {
        if prove(start, None, Attack::Threats, MINING_PROOF) != Solution::NoWin {
            return None;
        }
        let win_in = (3..=most).find(|&moves| judge::quiet_solution_within(start, moves).is_some())?;
        Some(Self { start: start.clone(), win_in, by_fours: false, theme: Theme::Quiet })
    }

    /// The position as a puzzle, if the opponent threatens to win by fours within `most` moves.
    pub(super) fn defence(start: &Position, most: u8, visits: u32) -> Option<Self> {
        let win_in = moves_in(&shortest_win(&start.after_pass()?, Attack::Fours, most, visits)?);
        Some(Self { start: start.clone(), win_in, by_fours: true, theme: Theme::Defence })
    }

    /// An estimate on the players' scale: threes are harder to read than fours, and a defence than its attack.
    /// A quiet move is harder still.
    pub fn rating(&self) -> f64 {
        let bonus = match self.theme {
            Theme::Quiet => 400.0,
            Theme::Defence => 200.0,
            _ if self.by_fours => 0.0,
            _ => 200.0,
        };
        420.0 + 190.0 * f64::from(self.win_in) + bonus
    }

    /// Puzzles that are mirror images share a key. It is stored and is on buttons, so it never changes.
    pub fn key(&self) -> i64 {
        let numbers = signature(&self.start).into_iter().flat_map(|(x, y, is_movers)| [x, y, is_movers.into()]);
        numbers.fold(0, |key: i64, number| (key * 131 + i64::from(number + 64)) % ((1 << 55) - 55))
    }

    /// Judges the solver's move that led to this position, which is not over.
    pub fn judge(&self, position: &Position) -> Verdict {
        if self.theme == Theme::Defence { judge::defence(position) } else { judge::attack(position) }
    }

    /// From a position of the puzzle with its solver to move: the winning line, or all the moves that hold.
    pub fn solution(&self, position: &Position) -> Vec<Point> {
        let stored = if *position == self.start { self.answer_in_bank() } else { None };
        stored.unwrap_or_else(|| self.search_for_solution(position))
    }

    fn answer_in_bank(&self) -> Option<Vec<Point>> {
        let question = self.row_without_answer();
        let answer = BANK.lines().find_map(|row| row.strip_prefix(&question))?;
        answer.split(' ').map(Point::of_name).collect()
    }

    fn search_for_solution(&self, position: &Position) -> Vec<Point> {
        match self.theme {
            Theme::Defence => judge::holding_moves(position),
            Theme::Quiet if *position == self.start => {
                judge::quiet_solution_within(position, self.win_in).unwrap_or_else(|| judge::solution(position))
            }
            _ => judge::solution(position),
        }
    }

    pub fn clue(&self, position: &Position, gives_move: bool) -> Option<Clue> {
        if self.theme == Theme::Defence && !gives_move {
            return hint::danger(position).map(Clue::Answers);
        }
        let point = *self.solution(position).first()?;
        Some(if gives_move { Clue::Move(point) } else { Clue::about(position, point) })
    }

    pub fn row(&self) -> String {
        let answer: Vec<String> = self.solution(&self.start).iter().map(Point::to_string).collect();
        self.row_without_answer() + &answer.join(" ")
    }

    fn row_without_answer(&self) -> String {
        let moves: Vec<String> = self.start.moves().iter().map(Move::to_string).collect();
        let by = if self.by_fours { "fours" } else { "threats" };
        format!("{}\t{}\t{by}\t{}\t{}\t", self.start.rule(), self.win_in, moves.join(" "), <&str>::from(self.theme))
    }

    fn of_row(row: &str) -> Option<Self> {
        let [rule, win_in, by, moves, theme, _answer] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let mut start = Position::new(rule.parse().ok()?, Size::STANDARD).ok()?;
        for name in moves.split(' ') {
            start.play(Move::Place(Point::of_name(name)?)).ok()?;
        }
        Some(Self { start, win_in: win_in.parse().ok()?, by_fours: by == "fours", theme: theme.parse().ok()? })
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
        let has_win = Win::find(&position, MISSED_PROOF).is_some();
        let is_missed = has_win && !next_turn_has_win;
        next_turn_has_win = has_win;
        if !is_missed {
            return None;
        }
        let next = position.with(played?)?;
        if next.outcome().is_some() {
            return None;
        }
        let puzzle = Puzzle::attack(&position, LONGEST_MISSED, MISSED_VISITS)?;
        // The next turn may have had a win that was too long to see.
        judge::refutation(&next).map(|_| puzzle)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::Rule;
    use crate::game::testing::played;

    #[test]
    fn the_puzzles_are_distinct_and_of_every_length_and_theme() {
        assert!(bank().len() >= 2000 && bank().len() == BANK.lines().count() - 1);
        assert_eq!(bank().iter().map(|(key, _)| key).collect::<HashSet<_>>().len(), bank().len());
        assert_eq!(bank().iter().map(|(_, puzzle)| puzzle.win_in).collect::<HashSet<_>>(), (1..=9).collect());
        for &theme in Theme::ALL {
            assert!(bank().iter().filter(|(_, puzzle)| puzzle.theme == theme).count() >= 50, "{theme:?}");
        }
    }

    #[test]
    #[ignore = "a long sweep, which .ci/run runs"]
    fn sweep_every_attack_is_won_in_just_its_number_of_moves_and_its_answer_and_hint_are_right() {
        for (_, puzzle) in bank().iter().filter(|(_, puzzle)| puzzle.theme != Theme::Defence) {
            let (start, row) = (&puzzle.start, puzzle.row());
            let by_threats = Win::find(start, Budget::of_visits(u64::MAX));
            assert_eq!(by_threats.is_none(), puzzle.theme == Theme::Quiet, "{row}");
            let line = puzzle.solution(start);
            let end = line.iter().try_fold(start.clone(), |position, &point| position.with(point)).unwrap();
            let winner = end.outcome().and_then(|outcome| outcome.winner());
            assert_eq!((winner, line.len()), (Some(start.to_move()), 2 * usize::from(puzzle.win_in) - 1), "{row}");
            assert_eq!(puzzle.search_for_solution(start).len(), line.len(), "{row}");
            if puzzle.win_in > 1 {
                let verdict = puzzle.judge(&start.with(line[0]).unwrap());
                assert!(matches!(verdict, Verdict::Wins { .. }), "{row}: {verdict:?}");
            }
            let clue = Clue::about(start, line[0]);
            let fits =
                if puzzle.theme == Theme::Quiet { clue == Clue::Prepares } else { matches!(clue, Clue::Makes(_)) };
            assert!(fits, "{row}: {clue:?}");
        }
    }

    #[test]
    fn every_defence_has_a_few_answers_that_are_accepted_and_a_hint_about_the_threat() {
        use Situation::*;
        for (_, puzzle) in bank().iter().filter(|(_, puzzle)| puzzle.theme == Theme::Defence) {
            let (start, row) = (&puzzle.start, puzzle.row());
            let holding = puzzle.solution(start);
            assert!((1..=3).contains(&holding.len()), "{row}: {holding:?}");
            let found = puzzle.search_for_solution(start);
            assert_eq!(HashSet::<_>::from_iter(&found), HashSet::from_iter(&holding), "{row}");
            assert!(holding.iter().all(|&point| puzzle.judge(&start.with(point).unwrap()) == Verdict::Holds), "{row}");
            let clue = puzzle.clue(start, false);
            let fits =
                matches!(clue, Some(Clue::Answers(TheirThree(_) | TheirCombination(_) | TheirFours | TheirThreats)));
            assert!(fits, "{row}: {clue:?}");
        }
    }

    #[test]
    fn every_row_is_written_as_it_was_read_and_has_an_answer() {
        for ((_, puzzle), row) in bank().iter().zip(BANK.lines().skip(1)) {
            assert!(puzzle.answer_in_bank().is_some(), "{row}");
            assert_eq!(puzzle.row(), row);
        }
    }

    #[test]
    fn a_key_stays_as_it_is_and_is_shared_by_mirror_images() {
        let puzzle = |start| Puzzle { start, win_in: 2, by_fours: true, theme: Theme::Fours };
        let key = |moves| puzzle(played(Rule::Freestyle, moves)).key();
        assert_eq!([key("h8 h9 i10"), key("c3 d3 e2")], [key("h8 g8 f9"); 2]);
        assert_ne!(key("h8 h9 i10"), key("h8 h9 i9"));
        assert_eq!(key("h8"), (64 * 131 + 64) * 131 + 64);
    }

    #[test]
    fn a_win_that_was_let_go_is_found_and_one_that_was_taken_is_not() {
        let missed = missed_in(&played(Rule::Freestyle, "h8 c3 i8 c4 j8 c5 a15 c6 c7 c2"), Color::Black, 0).unwrap();
        assert_eq!((missed.start.moves().len(), missed.win_in, missed.theme), (6, 2, Theme::OpenFour));
        assert_eq!(missed_in(&played(Rule::Freestyle, "h8 c3 i8 c4 j8 c5 k8 l8 g8"), Color::Black, 0), None);
    }
}
