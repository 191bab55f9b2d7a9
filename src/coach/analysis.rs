//! The best few moves of a position. Wins and losses among them are proved where that is quick.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{PROMISING_SCORE, WINNING_SCORE, Win, chance_of};
use crate::engine::{Budget, Engine, Limits};
use crate::game::{Point, Position};

pub const USUAL_LINES: usize = 3;
pub const USUAL_TIME: Duration = Duration::from_secs(1);

const LOST_SCORE: i32 = -WINNING_SCORE;

/// It is stored as JSON, so fields may be added but never changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best first. There are none if the game is over.
    pub lines: Vec<Line>,
    /// How many plies deep the search got.
    pub depth: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The mover's, in percent. Only a proof gives 0 or 100.
    pub chance: u8,
    pub point: Point,
    /// Both sides' moves after it.
    pub then: Vec<Point>,
}

impl Line {
    pub fn new(chance: u8, points: &[Point]) -> Option<Self> {
        points.split_first().map(|(&point, then)| Self { chance, point, then: then.into() })
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        [self.point].into_iter().chain(self.then.iter().copied())
    }

    pub fn is_proved(&self) -> bool {
        self.chance == 0 || self.chance == 100
    }
}

impl Analysis {
    /// Each line with the letter that marks it on a board.
    pub fn lettered(&self) -> impl Iterator<Item = (char, &Line)> {
        ('A'..='Z').zip(&self.lines)
    }
}

/// Takes at most about `time`, of which the search has three quarters.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    count: usize,
    time: Duration,
    stop: Option<&AtomicBool>,
) -> Analysis {
    let started = Instant::now();
    let searched = engine.best_lines(position, count, Limits { time: Some(time / 4 * 3), stop, ..Limits::default() });
    // The proofs that are still to come share the time that is left.
    let budget = |to_come: usize| Win::TO_SHOW.within(time.saturating_sub(started.elapsed()) / to_come as u32);
    let shortest = Win::find(position, budget(2));
    let mut lines = Vec::from_iter(shortest.and_then(|win| Line::new(100, &win.line)));
    for (index, scored) in searched.lines.iter().enumerate() {
        let Some(line) = Line::new(chance_of(scored.score), &scored.points) else { continue };
        if lines.iter().all(|known| known.point != line.point) {
            let budget = budget(searched.lines.len() - index);
            lines.push(proved_line(position, line.point, scored.score, budget).unwrap_or(line));
        }
    }
    // Of proved lines, the quickest win and the slowest loss are the best.
    lines.sort_by_key(|line| match line.chance {
        100 => (Reverse(100), line.then.len()),
        0 => (Reverse(0), usize::MAX - line.then.len()),
        chance => (Reverse(chance), 0),
    });
    lines.truncate(count);
    Analysis { lines, depth: searched.depth }
}

fn proved_line(position: &Position, point: Point, score: i32, budget: Budget) -> Option<Line> {
    match score {
        PROMISING_SCORE..WINNING_SCORE => Line::new(100, &Win::starting_at(position, point, budget)?.line),
        WINNING_SCORE.. => Line::new(100, &Win::by_any_moves(position, Some(point), budget)?.line),
        ..LOST_SCORE => {
            Some(Line { chance: 0, point, then: Win::by_any_moves(&position.with(point)?, None, budget)?.line })
        }
        LOST_SCORE..0 => Some(Line { chance: 0, point, then: Win::find(&position.with(point)?, budget)?.line }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{played, point, random_game, set_up};
    use crate::game::{Color, Rule, Size};

    fn lines(position: &Position, time: Duration) -> Vec<Line> {
        analyse(&mut Engine::with_memory(1 << 16), position, 3, time, None).lines
    }

    #[test]
    fn lines_are_legal_distinct_and_in_order_however_short_the_time() {
        for (seed, rule) in (0..60).zip(Rule::ALL.into_iter().cycle()) {
            let position = random_game(rule, Size::STANDARD, seed as usize / 2, seed);
            let lines = lines(&position, Duration::from_millis(seed % 3 * 4));
            assert_eq!(lines.is_empty(), position.outcome().is_some());
            assert!(lines.is_sorted_by(|one, next| one.chance >= next.chance && one.point != next.point));
            for line in lines {
                let end = line.points().try_fold(position.clone(), |position, point| position.with(point)).unwrap();
                let winner = end.outcome().and_then(|outcome| outcome.winner());
                let expected = if line.chance == 100 { position.to_move() } else { !position.to_move() };
                assert!(!line.is_proved() || winner == Some(expected), "{seed}");
            }
        }
    }

    #[test]
    fn both_open_fours_are_proved_and_a_lost_position_says_so() {
        let won = lines(&set_up(Rule::Freestyle, "h8 i8 j8", "c3 c4 c5", Color::Black), USUAL_TIME);
        let mut winning: Vec<Point> = won.iter().filter(|line| line.chance == 100).map(|line| line.point).collect();
        winning.sort();
        assert_eq!(winning, [point("g8"), point("k8")]);
        let lost = lines(&played(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8"), USUAL_TIME);
        assert!(!lost.is_empty() && lost.iter().all(|line| line.chance == 0));
    }
}
