//! What each entrant has done so far, and who should open because of it.

use std::cmp::Ordering;

use crate::store::Pairing;

/// One entrant's side of a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub round: u32,
    /// None for a bye.
    pub opponent: Option<usize>,
    pub opened: bool,
    /// None while the game runs.
    pub half_points: Option<u32>,
}

/// An entrant's encounters, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Record(pub Vec<Encounter>);

/// One for each entrant.
pub fn records(entrants: usize, pairings: &[Pairing]) -> Vec<Record> {
    let mut records = vec![Record::default(); entrants];
    for pairing in pairings {
        let encounter = |side: usize, opponent| Encounter {
            round: pairing.round,
            opponent,
            opened: side == 0,
            half_points: pairing.half_points.map(|both| both[side]),
        };
        records[pairing.first].0.push(encounter(0, pairing.second));
        if let Some(second) = pairing.second {
            records[second].0.push(encounter(1, Some(pairing.first)));
        }
    }
    records
}

impl Record {
    pub fn half_points(&self) -> u32 {
        self.0.iter().filter_map(|encounter| encounter.half_points).sum()
    }

    /// With no opponent, whether they have had a bye.
    pub fn has_met(&self, opponent: Option<usize>) -> bool {
        self.0.iter().any(|encounter| encounter.opponent == opponent)
    }

    /// For each game, 1 if they opened it and -1 if not.
    fn sides(&self) -> impl DoubleEndedIterator<Item = i32> {
        let games = self.0.iter().filter(|encounter| encounter.opponent.is_some());
        games.map(|encounter| if encounter.opened { 1 } else { -1 })
    }

    /// How much more often they have opened than answered.
    pub fn balance(&self) -> i32 {
        self.sides().sum()
    }

    /// Above 0 if they are due to answer, and below if to open. The balance counts before the last game.
    pub fn lean(&self) -> i32 {
        3 * self.balance() + self.sides().next_back().unwrap_or(0)
    }
}

/// The two with the opener first. If both are equally due, `one` gets their due, or with none, opens.
pub fn with_opener_first(one: usize, other: usize, records: &[Record]) -> (usize, usize) {
    let one_opens = match records[one].lean().cmp(&records[other].lean()) {
        Ordering::Equal => records[one].lean() <= 0,
        order => order.is_lt(),
    };
    if one_opens { (one, other) } else { (other, one) }
}
