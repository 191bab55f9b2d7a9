//! Proves forced wins by depth-first proof-number search. It prunes nothing that could be a defence.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::EngineConfig;
use super::cells::{Cell, point_of};
use super::field::Field;
use super::network::Evaluator;
use super::tactics::Pressure;
use super::threat::Threat;
use crate::game::{Color, Point, Position};

const INFINITE: u32 = u32::MAX / 4;

/// About 100 MB.
const MAX_POSITIONS: usize = 3_500_000;

/// Which moves the attacker may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Attack {
    /// Only fours: a victory by continuous fours.
    #[strum(serialize = "vcf")]
    Fours,
    /// Fours and open threes: a victory by continuous threats.
    #[strum(serialize = "vct")]
    Threats,
}

/// What the solver found for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A win against every defence. The line has both sides' moves in turn, and ends in a five.
    Win(Vec<Point>),
    /// There is no win by this kind of attack.
    NoWin,
    /// Time or memory ran out.
    Unknown,
}

/// Looks for a forced win for the player to move.
pub fn solve(position: &Position, attack: Attack, time: Duration) -> Solution {
    if position.outcome().is_some() {
        return Solution::NoWin;
    }
    let deadline = Instant::now().checked_add(time);
    let run = |attack| Solver::new(position, attack, deadline).run();
    // A win by fours is quick to find, and the plainer one to show.
    match run(Attack::Fours) {
        Solution::NoWin if attack == Attack::Threats => run(attack),
        solution => solution,
    }
}

/// How many positions must still be settled to prove the win, and how many to refute it.
#[derive(Clone, Copy, Debug)]
struct ProofNumbers {
    proof: u32,
    refutation: u32,
    /// Once proved, the plies to five.
    plies: u16,
}

impl ProofNumbers {
    const REFUTED: Self = Self { proof: INFINITE, refutation: 0, plies: 0 };

    const fn proved(plies: u16) -> Self {
        Self { proof: 0, refutation: INFINITE, plies }
    }

    /// The number that the mover wants at zero, and then the other.
    fn for_mover(self, is_attacker: bool) -> (u32, u32) {
        if is_attacker { (self.proof, self.refutation) } else { (self.refutation, self.proof) }
    }
}

pub(super) struct Solver {
    pub field: Field,
    evaluator: Evaluator,
    attacker: Color,
    attack: Attack,
    deadline: Option<Instant>,
    known: HashMap<u64, ProofNumbers>,
    visits: u64,
    gave_up: bool,
}

impl Solver {
    pub fn new(position: &Position, attack: Attack, deadline: Option<Instant>) -> Self {
        let field = Field::new(position);
        let attacker = position.to_move();
        let evaluator = EngineConfig::default().evaluator(&field);
        Self { field, evaluator, attacker, attack, deadline, known: HashMap::new(), visits: 0, gave_up: false }
    }

    fn run(mut self) -> Solution {
        let mut line = Vec::new();
        loop {
            // The first iteration proves the win. Later ones extract its line, and expand its trivial endings.
            match self.expand((INFINITE, INFINITE)) {
                ProofNumbers { proof: 0, .. } => {}
                ProofNumbers { refutation: 0, .. } if line.is_empty() => return Solution::NoWin,
                _ => return Solution::Unknown,
            }
            self.deadline = None;
            if let Some(five) = self.field.point_with(self.attacker, Threat::Five) {
                return Solution::Win(line.into_iter().chain([five]).map(point_of).collect());
            }
            for _ in 0..2 {
                let Some(cell) = self.next_in_line() else { return Solution::Unknown };
                self.field.place(cell);
                line.push(cell);
            }
        }
    }

    /// The attacker's quickest proved move, or the defender's longest.
    fn next_in_line(&mut self) -> Option<Cell> {
        let mover = self.field.to_move();
        let moves = self.moves().unwrap_or_default();
        let plies = |cell: &Cell| {
            self.known.get(&self.field.hash_after(*cell)).filter(|known| known.proof == 0).map(|known| known.plies)
        };
        if mover == self.attacker {
            return moves
                .iter()
                .copied()
                .filter(|cell| plies(cell).is_some())
                .min_by_key(plies)
                .or(moves.first().copied());
        }
        moves.iter().copied().max_by_key(plies).or_else(|| self.fallback_defence())
    }

    /// A legal move for a defender who has no defence, on a threat if possible.
    pub fn fallback_defence(&mut self) -> Option<Cell> {
        let field = &mut self.field;
        let attacker = self.attacker;
        let urgent = [Threat::Five, Threat::OpenFour].map(|threat| field.point_with(attacker, threat));
        urgent.into_iter().flatten().chain(field.free()).find(|&cell| !field.is_foul(cell, !attacker))
    }

    /// The mover's legal moves, likeliest first; none if the attack is over.
    pub fn moves(&mut self) -> Option<Vec<Cell>> {
        let mover = self.field.to_move();
        let field = &mut self.field;
        let pressure = field.pressure();
        let least = if self.attack == Attack::Fours { Threat::Four } else { Threat::OpenThree };
        let mut cells: Vec<Cell> = if mover == self.attacker {
            let open_four = field.point_with(mover, Threat::OpenFour).filter(|_| pressure != Pressure::Four);
            let is_attack =
                |field: &Field, cell| pressure == Pressure::Four || field.rating(cell, mover).threat >= least;
            let cells = if open_four.is_some() { open_four.into_iter().collect() } else { field.replies(pressure) };
            cells.into_iter().filter(|&cell| is_attack(field, cell)).collect()
        } else {
            let is_enough =
                pressure == Pressure::Four || (pressure == Pressure::Three && self.attack == Attack::Threats);
            if !is_enough || field.has(mover, Threat::Five) {
                return None;
            }
            field.replies(pressure).into_iter().collect()
        };
        cells.retain(|&cell| !field.is_foul(cell, mover));
        if cells.len() > 1 {
            let mut ranked = Vec::with_capacity(cells.len());
            self.evaluator
                .rank(field, pressure, cells.iter().copied().collect(), |cell, rank| ranked.push((-rank, cell)));
            ranked.sort_unstable();
            cells = ranked.into_iter().map(|(_, cell)| cell).collect();
        }
        Some(cells)
    }

    /// Works on the position until the mover's number, or the other, reaches its limit.
    fn expand(&mut self, limits: (u32, u32)) -> ProofNumbers {
        self.visits += 1;
        self.gave_up |= self.visits.is_multiple_of(256)
            && (self.known.len() > MAX_POSITIONS || self.deadline.is_some_and(|deadline| Instant::now() >= deadline));
        let is_attacker = self.field.to_move() == self.attacker;
        let numbers = match self.moves() {
            _ if is_attacker && self.field.has(self.attacker, Threat::Five) => ProofNumbers::proved(1),
            Some(moves) if !moves.is_empty() => self.expand_among(&moves, is_attacker, limits),
            // A defender who cannot move at all has a draw.
            Some(_) if !is_attacker && self.fallback_defence().is_some() => {
                ProofNumbers::proved(if self.field.has(self.attacker, Threat::Five) { 2 } else { 4 })
            }
            _ => ProofNumbers::REFUTED,
        };
        self.known.insert(self.field.hash(), numbers);
        numbers
    }

    fn expand_among(&mut self, moves: &[Cell], is_attacker: bool, limits: (u32, u32)) -> ProofNumbers {
        // An attack that looks unlikely is taken to need more proof.
        let guess =
            |order: u32| ProofNumbers { proof: if is_attacker { 1 + order } else { 1 }, refutation: 1, plies: 0 };
        let look_up = |(order, &cell)| self.known.get(&self.field.hash_after(cell)).copied().unwrap_or(guess(order));
        let mut children: Vec<ProofNumbers> = (0..).zip(moves).map(look_up).collect();
        loop {
            let mut best = 0;
            let mut least = INFINITE;
            let mut second = INFINITE;
            let mut sum = 0u32;
            for (index, child) in children.iter().enumerate() {
                let (own, other) = child.for_mover(is_attacker);
                sum = if other == INFINITE || sum == INFINITE { INFINITE } else { (sum + other).min(INFINITE - 1) };
                if own < least {
                    best = index;
                    second = least;
                    least = own;
                } else {
                    second = second.min(own);
                }
            }
            if least >= limits.0 || sum >= limits.1 || self.gave_up {
                let proved = children.iter().filter(|child| child.proof == 0).map(|child| child.plies + 1);
                let (proof, refutation, plies) =
                    if is_attacker { (least, sum, proved.min()) } else { (sum, least, proved.max()) };
                return ProofNumbers { proof, refutation, plies: plies.unwrap_or(0) };
            }
            // The extra quarter keeps the search from switching back and forth between two moves.
            let own_limit = limits.0.min(second + second / 4 + 1);
            let other_limit = limits.1 - sum + children[best].for_mover(is_attacker).1;
            self.field.place(moves[best]);
            children[best] = self.expand((other_limit, own_limit));
            self.field.lift();
        }
    }
}
