//! What each entrant has done so far, and who should open because of it.

use std::cmp::Ordering;

use crate::club::Pairing;

/// A round's boards: who opens, and against whom. A bye has no opponent, and comes last.
pub type Boards = Vec<(usize, Option<usize>)>;

/// One entrant's side of a pairing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encounter {
    pub round: u32,
    /// None for a bye.
    pub opponent: Option<usize>,
    pub opened: bool,
    /// None while the game runs.
    pub half_points: Option<u32>,
    pub is_forfeit: bool,
}

/// An entrant's encounters, oldest first.
#[derive(Clone, Debug, Default)]
pub struct History(pub Vec<Encounter>);

/// One for each entrant.
pub fn histories(entrants: usize, pairings: &[Pairing]) -> Vec<History> {
    let mut histories = vec![History::default(); entrants];
    for pairing in pairings {
        let encounter = |side: usize, opponent| Encounter {
            round: pairing.round,
            opponent,
            opened: side == 0,
            half_points: pairing.half_points.map(|both| both[side]),
            is_forfeit: pairing.is_forfeit,
        };
        histories[pairing.first].0.push(encounter(0, pairing.second));
        if let Some(second) = pairing.second {
            histories[second].0.push(encounter(1, Some(pairing.first)));
        }
    }
    histories
}

impl History {
    pub fn half_points(&self) -> u32 {
        self.0.iter().filter_map(|encounter| encounter.half_points).sum()
    }

    pub fn in_round(&self, round: u32) -> Option<&Encounter> {
        self.0.iter().find(|encounter| encounter.round == round)
    }

    pub fn has_met(&self, opponent: usize) -> bool {
        self.0.iter().any(|encounter| encounter.opponent == Some(opponent))
    }

    pub fn has_had_bye(&self) -> bool {
        self.0.iter().any(|encounter| encounter.opponent.is_none())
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
    pub fn side_preference(&self) -> i32 {
        3 * self.balance() + self.sides().next_back().unwrap_or(0)
    }
}

/// How many of the two would have the same side for the third time running.
pub fn third_times(opener: usize, answerer: usize, histories: &[History]) -> i64 {
    let last_two = |entrant: usize| histories[entrant].sides().rev().take(2).sum::<i32>();
    i64::from(last_two(opener) == 2) + i64::from(last_two(answerer) == -2)
}

/// The two with the opener first: so that neither has a side for the third time running, and else as they prefer.
/// On a tie, `one` gets the side they prefer, or opens if they prefer none.
pub fn with_opener_first(one: usize, other: usize, histories: &[History]) -> (usize, usize) {
    let harm_of_opening =
        |opener: usize, answerer| (third_times(opener, answerer, histories), histories[opener].side_preference());
    let one_opens = match harm_of_opening(one, other).cmp(&harm_of_opening(other, one)) {
        Ordering::Equal => histories[one].side_preference() <= 0,
        order => order.is_lt(),
    };
    if one_opens { (one, other) } else { (other, one) }
}
