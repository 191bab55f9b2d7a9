//! What threats force: wins that need no search, and the only replies worth trying.

use super::cells::{Cell, CellSet, offset};
use super::field::Field;
use super::threat::{FoulStatus, Threat};
use crate::game::{Color, Rule};

/// What the mover faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pressure {
    None,
    /// The opponent could make an open four.
    Three,
    /// The opponent could make five.
    Four,
}

impl Field {
    /// A legal point that gives this colour this threat, which must be a four or better.
    pub fn point_with(&mut self, color: Color, threat: Threat) -> Option<Cell> {
        if !self.has(color, threat) {
            return None;
        }
        self.fours(color)
            .into_iter()
            .find(|&cell| self.rating(cell, color).threat == threat && !self.is_foul(cell, color))
    }

    /// In how many plies the mover makes five by force, if the threat counts show that without a search.
    pub fn static_win(&mut self) -> Option<i32> {
        let us = self.to_move();
        let them = !self.to_move();
        if !self.has_at_least(us, Threat::DoubleThree) {
            None
        } else if self.has(us, Threat::Five) {
            Some(1)
        } else if self.has(them, Threat::Five) {
            None
        } else if self.point_with(us, Threat::OpenFour).is_some() {
            Some(3)
        } else {
            // Two threats need two stones to stop, unless one makes a four. Renju's threes may be false.
            let has_two = self.has(us, Threat::FourThree) || self.has(us, Threat::DoubleThree);
            (has_two && !self.has_at_least(them, Threat::Four) && !self.rule().has_fouls(us)).then_some(5)
        }
    }

    pub fn pressure(&mut self) -> Pressure {
        let them = !self.to_move();
        if self.has(them, Threat::Five) {
            Pressure::Four
        } else if self.point_with(them, Threat::OpenFour).is_some() {
            Pressure::Three
        } else {
            Pressure::None
        }
    }

    /// The moves worth trying, which under pressure are all that do not lose at once. Fouls are among them.
    pub fn replies(&mut self, pressure: Pressure) -> CellSet {
        match pressure {
            Pressure::None => self.near(),
            Pressure::Three => self.stoppers(Threat::OpenFour) | self.fours(self.to_move()),
            Pressure::Four => self.blocks().collect(),
        }
    }

    /// The points that stop the opponent's five. Only in caro can that be done beside its point.
    #[inline]
    pub fn blocks(&mut self) -> impl Iterator<Item = Cell> + use<> {
        let is_caro = self.rule() == Rule::Caro;
        let in_caro = is_caro.then(|| Box::new(self.stoppers(Threat::Five).into_iter()));
        self.only_five(!self.to_move()).filter(|_| !is_caro).into_iter().chain(in_caro.into_iter().flatten())
    }

    /// The fours with which the mover could answer an open three.
    pub fn counter_fours(&self, pressure: Pressure) -> CellSet {
        if pressure == Pressure::Three { self.fours(self.to_move()) } else { CellSet::default() }
    }

    /// The points that spoil every one of the opponent's points with this threat.
    fn stoppers(&mut self, threat: Threat) -> CellSet {
        let them = !self.to_move();
        let mut cells = self.free();
        for target in self.fours(them) {
            let rating = self.rating(target, them);
            // A point that is legal only by a false three could be made a foul from anywhere.
            if rating.threat != threat || rating.foul_status != FoulStatus::Legal {
                continue;
            }
            cells = self.spoilers(&cells, target, threat);
        }
        cells
    }

    /// A quick search for a win by fours, each of which builds on the last. It returns the plies to five,
    /// and may miss a win, but claims none falsely. `budget` counts the stones that it may place.
    pub fn quick_win_by_fours(&mut self, last: Option<Cell>, budget: &mut i32) -> Option<i32> {
        let us = self.to_move();
        let is_forced = self.has(!us, Threat::Five);
        let fours = if is_forced { self.fours(us) & self.replies(Pressure::Four) } else { self.fours(us) };
        // Against Black in renju, a bare four wins if its block is a foul.
        let least = if is_forced || self.rule().has_fouls(!us) { Threat::Four } else { Threat::FourAndMore };
        for cell in fours {
            let is_related =
                last.map(|last| offset(last, cell)).is_none_or(|(x, y)| x.max(y) <= 4 && (x == y || x * y == 0));
            let threat = self.rating(cell, us).threat;
            if *budget <= 0
                || threat < least
                || !(is_forced || is_related || threat >= Threat::FourThree)
                || self.is_foul(cell, us)
            {
                continue;
            }
            self.place(cell);
            *budget -= 1;
            let plies = self.after_every_block(cell, budget);
            self.lift();
            if plies.is_some() {
                return plies;
            }
        }
        None
    }

    /// The plies to five, counting the four just made, if no block of it helps.
    fn after_every_block(&mut self, four: Cell, budget: &mut i32) -> Option<i32> {
        let mut longest = 1;
        for block in self.blocks() {
            if !self.is_foul(block, self.to_move()) {
                self.place(block);
                *budget -= 1;
                let plies = self.static_win().or_else(|| self.quick_win_by_fours(Some(four), budget));
                self.lift();
                longest = longest.max(plies?);
            }
        }
        Some(longest + 2)
    }
}
