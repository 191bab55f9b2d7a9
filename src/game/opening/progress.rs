//! How far an opening has got.

use super::{Decision, Opening, Step, Task, clashes};
use crate::game::{Color, Move, Point, Position, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Those that are left.
    pub steps: &'static [Step],
    /// Whether the first seat holds White.
    pub is_swapped: bool,
    /// How many fifth moves were named.
    pub named: Option<u8>,
    pub offers: Vec<Point>,
    /// The fifth move that was kept of those.
    pub kept: Option<Point>,
}

impl Progress {
    pub fn new(opening: Option<Opening>) -> Self {
        Self { steps: opening.map_or(&[], Opening::steps), ..Self::default() }
    }

    /// The colour of the player who is to act, until the opening is over.
    pub fn actor(&self) -> Option<Color> {
        Some(match *self.steps.first()? {
            Step::Place(color, _) | Step::MaySwap(color, _) | Step::Name(color, _) => color,
            Step::Offer(_) => Color::Black,
            Step::Keep => Color::White,
        })
    }

    pub fn task(&self) -> Option<Task> {
        Some(match *self.steps.first()? {
            Step::Place(_, zone) => Task::Place(zone),
            Step::MaySwap(_, third) => {
                Task::Decide(Color::BOTH.map(Decision::Take).into_iter().chain(third.map(|(third, _)| third)).collect())
            }
            Step::Name(_, most) => Task::Decide((1..=most).map(Decision::Count).collect()),
            Step::Offer(count) => Task::Offer(count.or(self.named)?),
            Step::Keep => Task::Keep,
        })
    }

    /// Whether the player who is to act may choose this point, or pass.
    pub fn check(&self, position: &Position, next: Move) -> Result<(), Refusal> {
        let Some(task) = self.task() else { return Ok(position.check(next)?) };
        let (Move::Place(point), false) = (next, matches!(task, Task::Decide(_))) else {
            return Err(if next == Move::Pass { Refusal::PassInOpening } else { Refusal::MustDecide });
        };
        position.check(next)?;
        let twin = self.offers.iter().find(|&&offer| clashes(position.board(), offer, point));
        let size = position.size();
        match (task, twin) {
            (Task::Place(zone), _) if !zone.holds(point, size) => Err(Refusal::OutOfZone(point, zone, size)),
            (Task::Offer(_), Some(&twin)) => Err(Refusal::SameOffer(point, twin)),
            (Task::Keep, _) if !self.offers.contains(&point) => Err(Refusal::NotOffered(point)),
            _ => Ok(()),
        }
    }

    pub fn play(&mut self, position: &mut Position, next: Move) -> Result<(), Refusal> {
        let Some(task) = self.task() else { return Ok(position.play(next)?) };
        self.check(position, next)?;
        if let Task::Offer(count) = task {
            self.offers.extend(next.point());
            if self.offers.len() < count.into() {
                return Ok(());
            }
        } else {
            position.play(next)?;
            self.kept = next.point().filter(|_| task == Task::Keep);
            self.offers.clear();
        }
        self.steps = &self.steps[1..];
        Ok(())
    }

    pub fn decide(&mut self, decision: Decision) -> Result<(), Refusal> {
        let (&step, mut rest) = self.steps.split_first().ok_or(Refusal::NoSuchChoice)?;
        match (step, decision) {
            (Step::MaySwap(holds, _), Decision::Take(color)) => self.is_swapped ^= color != holds,
            (Step::MaySwap(_, Some((third, steps))), _) if third == decision => rest = steps,
            (Step::Name(_, most), Decision::Count(count)) if (1..=most).contains(&count) => self.named = Some(count),
            _ => return Err(Refusal::NoSuchChoice),
        }
        self.steps = rest;
        Ok(())
    }
}
