//! The fitted opinions: how good a position is, and how likely each move is to be best.

use super::cells::{Cell, offset};
use super::field::Field;
use super::tactics::Pressure;
use super::threat::Threat;
use super::weights::{COUNTER_FOUR, count_index, nearness_index};

/// No opinion is as sure as a forced win.
const SUREST: i32 = 6000;

impl Field {
    /// The mover's prospects.
    pub fn evaluate(&self) -> i32 {
        let set = &self.weights(self.to_move()).set;
        (self.value() + self.count_features().map(|index| i32::from(set[index])).sum::<i32>()).clamp(-SUREST, SUREST)
    }

    /// The weights for how many threats of each kind the two sides have.
    pub fn count_features(&self) -> impl Iterator<Item = usize> {
        let sides = [self.to_move(), !self.to_move()].into_iter().enumerate();
        sides.flat_map(move |(side, color)| {
            Threat::REAL.map(|threat| count_index(side, threat, self.count(color, threat)))
        })
    }

    /// Ranks the mover's moves: the higher, the likelier to be best.
    pub fn ranker(&self, pressure: Pressure) -> impl Fn(Cell) -> i32 {
        let (us, recent) = (self.to_move(), [self.recent(0), self.recent(1)]);
        let set = &self.weights(us).set;
        let counter_four = if pressure == Pressure::Three { set[COUNTER_FOUR] } else { 0 };
        move |cell| {
            let (attack, defence) = (self.rating(cell, us), self.rating(cell, !us));
            let [last, before] = nearness_features(cell, recent).map(|index| set[index]);
            let counter = if attack.threat >= Threat::Four { counter_four } else { 0 };
            i32::from(attack.rank[0]) + i32::from(defence.rank[1]) + i32::from(last + before + counter)
        }
    }
}

/// The weights for a move's distance from the last two.
pub(super) fn nearness_features(cell: Cell, recent: [Option<Cell>; 2]) -> [usize; 2] {
    [0, 1].map(|age| {
        let (columns, rows) = offset(cell, recent[age].unwrap_or(cell));
        nearness_index(age, columns, rows)
    })
}
