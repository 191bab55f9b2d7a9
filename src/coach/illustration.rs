//! A board with the marks that go with one of the coach's sentences.

use super::tactic::{KeyMove, Tactic, TacticKind};
use crate::game::{Point, Position, Span};

/// More are hard to follow in one picture.
pub const MOST_NUMBERED_STONES: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illustration {
    pub position: Position,
    /// Both sides' next moves, to be numbered.
    pub line: Vec<Point>,
    /// The rows that are named.
    pub spans: Vec<Span>,
    /// The point to play.
    pub ring: Option<Point>,
    /// A point that the line makes a foul.
    pub cross: Option<Point>,
}

impl Illustration {
    pub fn of(position: Position) -> Self {
        Self { position, line: Vec::new(), spans: Vec::new(), ring: None, cross: None }
    }

    /// The start of the mover's winning line, with the rows of its key move, or of its first if that one is not in it.
    pub fn of_win(position: Position, line: &[Point]) -> Self {
        let shown = &line[..line.len().min(MOST_NUMBERED_STONES)];
        let key = KeyMove::of(&position, line).filter(|key| key.number <= shown.len());
        let tactic = key.map(|key| key.tactic).or_else(|| Tactic::of(&position, *line.first()?));
        Self { line: shown.into(), ..Self::of(position) }.marking(tactic)
    }

    /// Whether the point lies in one of the rows that are named.
    pub fn names(&self, point: Point) -> bool {
        let offset = |from: Point, to: Point| {
            (i32::from(to.column()) - i32::from(from.column()), i32::from(to.row()) - i32::from(from.row()))
        };
        self.spans.iter().any(|&(first, last)| {
            let (columns, rows) = offset(first, last);
            let mut steps = 0..=i32::from(first.distance(last));
            steps.any(|step| offset(first, point) == (step * columns.signum(), step * rows.signum()))
        })
    }

    pub fn marking(self, tactic: Option<Tactic>) -> Self {
        let Some(Tactic { kind, spans, .. }) = tactic else { return self };
        let cross = if let TacticKind::FoulTrap(point, _) = kind { Some(point) } else { None };
        Self { spans, cross, ..self }
    }
}
