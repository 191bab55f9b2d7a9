//! An attempt at a puzzle, with all that a front end shows of it.

use crate::club::{
    Attempt, AttemptState, Consequence, Consequences, Puzzle, PuzzleAct, PuzzleAction, PuzzleFilter, PuzzleIntent,
    RatingChange, SeenPuzzle, Solver,
};
use crate::coach::Win;
use crate::coach::illustration::Illustration;
use crate::coach::puzzle::{Clue, Progress, Theme};
use crate::game::{Point, Rule};

impl PuzzleFilter {
    /// Every filter. The first admits every puzzle.
    fn all() -> impl Iterator<Item = Self> {
        let rules = || [None].into_iter().chain(Rule::ALL.map(Some));
        let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
        themes.flat_map(move |theme| rules().map(move |rule| Self { rule, theme }))
    }

    /// The form in which a link stores it.
    pub fn number(self) -> i64 {
        Self::all().position(|filter| filter == self).unwrap_or(0) as i64
    }

    pub fn numbered(number: i64) -> Self {
        Self::all().nth(number as usize).unwrap_or_default()
    }

    pub fn admits(self, puzzle: &Puzzle) -> bool {
        self.rule.is_none_or(|rule| rule == puzzle.start.rule()) && self.theme.is_none_or(|theme| theme == puzzle.theme)
    }
}

pub struct PuzzleState {
    pub attempt: Attempt,
    pub puzzle: Puzzle,
    pub solver: Option<Solver>,
    /// If it has just been rated.
    pub change: Option<RatingChange>,
    /// None before the first move, and while the answer is shown.
    pub progress: Option<Progress>,
    pub illustration: Illustration,
    /// If it is shown: the winning line from where it went wrong, or the moves that hold.
    pub answer: Option<Vec<Point>>,
    /// While the puzzle is open: a right move, so that a pad can be placed over it. It is not to be shown.
    pub right_move: Option<Point>,
    /// If one has just been asked for, or goes with the answer.
    pub clue: Option<Clue>,
    /// Whether dealing it has made a miss of another, which was left after a move.
    pub has_left_another: bool,
}

pub(in crate::club) fn puzzle_of(attempt: &Attempt) -> Puzzle {
    Puzzle {
        start: attempt.position.after(attempt.given),
        win_in: attempt.win_in,
        by_fours: attempt.by_fours,
        theme: attempt.theme.parse().unwrap_or(Theme::Threats),
    }
}

impl PuzzleState {
    /// It searches unless the puzzle is solved. A wrong move's answer is shown only if it is asked
    /// for, so that the puzzle can be tried again.
    pub(in crate::club) fn of(attempt: Attempt, solver: Option<Solver>, asks_for_answer: bool) -> Self {
        let puzzle = puzzle_of(&attempt);
        let shows_answer = asks_for_answer || attempt.state == AttemptState::GivenUp;
        let answered = attempt.last_chance().filter(|_| shows_answer);
        // A defence's answer means little without its threat.
        let clue = answered
            .as_ref()
            .filter(|_| puzzle.theme == Theme::Defence)
            .and_then(|position| puzzle.clue(position, false));
        let (progress, illustration, answer) = match answered {
            Some(position) => {
                let answer = puzzle.solution(&position);
                let illustration = match puzzle.theme {
                    Theme::Defence => Illustration { ring: answer.first().copied(), ..Illustration::of(position) },
                    _ => Illustration::of_win(position, &answer),
                };
                (None, illustration, Some(answer))
            }
            None => {
                let (progress, illustration) = last_move(&attempt, puzzle.theme).unzip();
                (progress, illustration.unwrap_or_else(|| Illustration::of(attempt.position.clone())), None)
            }
        };
        let is_open = attempt.state == AttemptState::Open;
        let right_move = is_open.then(|| puzzle.solution(&attempt.position).first().copied()).flatten();
        Self {
            attempt,
            puzzle,
            solver,
            change: None,
            progress,
            illustration,
            answer,
            right_move,
            clue,
            has_left_another: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.attempt.state == AttemptState::Open
    }

    pub fn seen(&self) -> SeenPuzzle {
        SeenPuzzle { key: self.attempt.puzzle, version: self.attempt.version }
    }

    /// What the person may do in it besides placing a stone.
    pub fn allowed_actions(&self) -> Vec<PuzzleAction> {
        let is_missed = !self.is_open() && self.attempt.state != AttemptState::Solved;
        let actions = [
            (self.is_open() && !matches!(self.clue, Some(Clue::Move(_)))).then(|| self.next_help()),
            self.is_open().then_some(PuzzleAction::GiveUp),
            is_missed.then_some(PuzzleAction::Retry),
            (is_missed && self.answer.is_none()).then_some(PuzzleAction::ShowAnswer),
        ];
        actions.into_iter().flatten().collect()
    }

    /// An act from this attempt's screen, with the consequences that it has for this attempt.
    pub fn intent(&self, act: PuzzleAct) -> PuzzleIntent {
        let misses = match act {
            PuzzleAct::In(_, action) => action == PuzzleAction::GiveUp,
            PuzzleAct::Open(_) | PuzzleAct::Deal(_) => self.attempt.is_missed_if_left(),
        };
        PuzzleIntent { act, told: Consequences::from_iter(misses.then_some(Consequence::MissesPuzzle)) }
    }

    /// The theme would give the answer away, so it is named only if it was asked for, or at the end.
    pub fn named_theme(&self) -> Option<Theme> {
        let is_answered = self.attempt.state == AttemptState::Solved || self.answer.is_some();
        (is_answered || self.attempt.keeps_theme).then_some(self.puzzle.theme)
    }

    /// Whether it goes on after a hint or as a second try.
    pub fn is_open_and_unrated(&self) -> bool {
        self.is_open() && !self.attempt.is_rated
    }

    /// It counts down while the puzzle is open.
    pub fn moves_to_win(&self) -> u8 {
        if self.is_open() { self.attempt.moves_left } else { self.puzzle.win_in }
    }

    /// A clue, then the move; or once the puzzle is over, its answer.
    pub fn next_help(&self) -> PuzzleAction {
        match self.clue {
            _ if !self.is_open() => PuzzleAction::ShowAnswer,
            Some(_) => PuzzleAction::AskForMove,
            None => PuzzleAction::AskForClue,
        }
    }

    /// What was asked for when it was dealt.
    pub fn filter(&self) -> PuzzleFilter {
        PuzzleFilter {
            rule: self.attempt.keeps_rule.then_some(self.puzzle.start.rule()),
            theme: self.attempt.keeps_theme.then_some(self.puzzle.theme),
        }
    }
}

fn last_move(attempt: &Attempt, theme: Theme) -> Option<(Progress, Illustration)> {
    let position = &attempt.position;
    let made: Vec<Point> = position.moves().iter().skip(attempt.given).filter_map(|next| next.point()).collect();
    let before = |moves: usize| position.after(position.moves().len() - moves);
    let as_it_stands = Illustration::of(position.clone());
    Some(match (attempt.state, theme, &made[..]) {
        (AttemptState::Solved, Theme::Defence, &[.., point]) => (Progress::Held(point), as_it_stands),
        (AttemptState::Solved, ..) => (Progress::Won, as_it_stands),
        (AttemptState::Failed, _, &[.., point, reply]) => {
            let punished = |line: Vec<Point>| {
                let illustration = Illustration::of_win(before(1), &line);
                (Progress::Punished(point, line), illustration)
            };
            match Win::by_any_moves(&before(1), Some(reply), Win::TO_SHOW) {
                Some(win) => punished(win.line),
                // The verdict's proof was a longer one.
                None if theme == Theme::Defence => punished(vec![reply]),
                None => (
                    Progress::Spoiled(point, reply),
                    Illustration { line: vec![point, reply], ..Illustration::of(before(2)) },
                ),
            }
        }
        (_, _, &[.., point, reply]) => (Progress::Continues(point, reply), as_it_stands),
        _ => return None,
    })
}
