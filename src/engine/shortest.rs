//! The shortest win by fours and threes, where one is short enough to find by deepening. Unlike the solver's
//! lines it counts every move, the defender's vain fours too, so it gives a puzzle its length.

use std::collections::HashMap;

use super::cells::{Cell, point_of};
use super::solver::{Attack, Solver};
use super::threat::Threat;
use crate::game::{Point, Position};

/// Both sides' moves, ending in a five within `most` of the mover's moves. None if there is no such
/// win, or if `visits` positions were not enough to tell.
pub(crate) fn shortest_win(position: &Position, attack: Attack, most: u8, visits: u32) -> Option<Vec<Point>> {
    if position.outcome().is_some() {
        return None;
    }
    let mut search = Deepening { solver: Solver::new(position, attack), failed: HashMap::new(), visits };
    let mut moves = search.fewest(most)?;
    let mut line = Vec::new();
    // Extracting the line searches the same positions again, so it gets a new budget.
    search.visits = visits;
    while moves > 1 {
        let attack =
            search.solver.moves()?.into_iter().find(|&cell| search.after(cell, |search| search.loses_within(moves)))?;
        search.solver.field.place(attack);
        let defences = match search.solver.moves() {
            Some(cells) if !cells.is_empty() => cells,
            _ => vec![search.solver.fallback_defence()?],
        };
        let mut lengths = Vec::new();
        for cell in defences.into_iter().rev() {
            let left = search.after(cell, |search| search.fewest(moves - 1))?;
            lengths.push((left, cell));
        }
        let (left, defence) = lengths.into_iter().max_by_key(|&(left, _)| left)?;
        search.solver.field.place(defence);
        line.extend([attack, defence]);
        moves = left;
    }
    line.push(search.solver.field.point_with(position.to_move(), Threat::Five)?);
    Some(line.into_iter().map(point_of).collect())
}

struct Deepening {
    solver: Solver,
    /// For a position, the most moves that are known not to be enough.
    failed: HashMap<u64, u8>,
    visits: u32,
}

impl Deepening {
    fn fewest(&mut self, most: u8) -> Option<u8> {
        (1..=most).find(|&moves| self.wins_within(moves)).filter(|_| self.visits > 0)
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.solver.field.place(cell);
        let found = look(self);
        self.solver.field.lift();
        found
    }

    /// With the attacker to move.
    fn wins_within(&mut self, moves: u8) -> bool {
        let field = &self.solver.field;
        let hash = field.hash();
        if field.has(field.to_move(), Threat::Five) {
            return true;
        } else if moves < 2 || self.visits == 0 || self.failed.get(&hash).is_some_and(|&failed| failed >= moves) {
            return false;
        }
        self.visits -= 1;
        let attacks = self.solver.moves().unwrap_or_default();
        let wins = attacks.into_iter().any(|cell| self.after(cell, |search| search.loses_within(moves)));
        if !wins {
            self.failed.insert(hash, moves);
        }
        wins
    }

    /// With the defender to move. `moves` includes the attacker's move that was just played.
    fn loses_within(&mut self, moves: u8) -> bool {
        let field = &self.solver.field;
        // A three is two more moves from five.
        if moves < 3 && !field.has(!field.to_move(), Threat::Five) {
            return false;
        }
        match self.solver.moves() {
            None => false,
            Some(defences) if defences.is_empty() => self.solver.fallback_defence().is_some(),
            Some(defences) => defences.into_iter().all(|cell| self.after(cell, |search| search.wins_within(moves - 1))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::set_up;
    use crate::game::{Color, Rule};

    #[test]
    fn a_win_appears_at_its_true_length_and_not_one_move_sooner() {
        for (black, white, moves) in
            [("h8 i8 j8 k8", "g8", 1), ("h8 i8 j8", "a1", 2), ("h8 i8 j8 k9 k10", "g8", 3), ("i8 j8 k9 k10", "a1", 3)]
        {
            let position = set_up(Rule::Standard, black, white, Color::Black);
            let length = |most| shortest_win(&position, Attack::Threats, most, 100_000).map(|line| line.len());
            assert_eq!([length(moves - 1), length(9)], [None, Some(2 * usize::from(moves) - 1)], "{black}");
        }
    }
}
