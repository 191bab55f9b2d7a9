//! Proves forced wins by depth-first proof-number search. It prunes nothing that could be a defence.

use std::time::{Duration, Instant};

use foldhash::HashMap;

use super::EngineConfig;
use super::cells::{Cell, cell_of, point_of};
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
    /// Also quiet moves, such as one that only threatens a run of fours.
    #[strum(serialize = "any")]
    Any,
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

/// What a proof may spend. Without a deadline, the result is the same on every machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(super) deadline: Option<Instant>,
    pub(super) visits: u64,
    /// Spent on a shorter line once there is a proof. Each later move of the line gets half as many.
    pub(super) shortening_visits: u64,
}

impl Budget {
    pub const fn of_visits(visits: u64) -> Self {
        Self { deadline: None, visits, shortening_visits: 0 }
    }

    pub fn of_time(time: Duration) -> Self {
        Self::of_visits(u64::MAX).within(time)
    }

    pub fn within(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    pub const fn and_shortening(self, shortening_visits: u64) -> Self {
        Self { shortening_visits, ..self }
    }
}

/// Looks for a win by fours, or by fours and threes. With `first`, only a win that starts on that point counts.
pub(super) fn prove_forcing(position: &Position, first: Option<Point>, attack: Attack, budget: Budget) -> Solution {
    if position.outcome().is_some() {
        return Solution::NoWin;
    }
    let mut solver = Solver { first: first.map(cell_of), ..Solver::new(position, Attack::Fours) };
    // A win by fours is quick to find. Its proof also holds where threes are allowed, which may shorten it.
    let mut numbers = solver.search(None, budget.visits, budget.deadline);
    solver.attack = attack;
    solver.unproved.clear();
    if numbers.refutation == 0 && attack == Attack::Threats {
        numbers = solver.search(None, budget.visits, budget.deadline);
    }
    match numbers {
        ProofNumbers { proof: 0, .. } => solver.line(budget).map_or(Solution::Unknown, Solution::Win),
        ProofNumbers { refutation: 0, .. } => Solution::NoWin,
        _ => Solution::Unknown,
    }
}

/// How many positions must still be settled to prove the win, and how many to refute it.
#[derive(Clone, Copy, Debug)]
struct ProofNumbers {
    proof: u32,
    refutation: u32,
    /// Once proved, the attacker's moves up to and with the five. The blocks of counter-fours are not counted.
    length: u8,
}

impl ProofNumbers {
    const REFUTED: Self = Self { proof: INFINITE, refutation: 0, length: 0 };

    const fn proved(length: u8) -> Self {
        Self { proof: 0, refutation: INFINITE, length }
    }

    /// The number that the mover wants at zero, and then the other.
    fn for_mover(self, is_attacker: bool) -> (u32, u32) {
        if is_attacker { (self.proof, self.refutation) } else { (self.refutation, self.proof) }
    }
}

/// The greatest length that a proof may have, if there is a bound.
type MostMoves = Option<u8>;

pub(super) struct Solver {
    pub field: Field,
    evaluator: Evaluator,
    attacker: Color,
    attack: Attack,
    /// The only move that the attack may start with.
    first: Option<Cell>,
    /// The length of the shortest proof of each position that has one.
    proved: HashMap<u64, u8>,
    /// By `key`, since a position that is refuted under one bound may be proved under another.
    unproved: HashMap<u64, ProofNumbers>,
    deadline: Option<Instant>,
    visits_left: u64,
}

fn key(hash: u64, most: MostMoves) -> u64 {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    hash ^ most.map_or(0, |most| MIXER.wrapping_mul(u64::from(most) + 1))
}

impl Solver {
    pub fn new(position: &Position, attack: Attack) -> Self {
        let field = Field::new(position);
        Self {
            evaluator: EngineConfig::default().evaluator(&field),
            field,
            attacker: position.to_move(),
            attack,
            first: None,
            proved: HashMap::default(),
            unproved: HashMap::default(),
            deadline: None,
            visits_left: 0,
        }
    }

    fn search(&mut self, most: MostMoves, visits: u64, deadline: Option<Instant>) -> ProofNumbers {
        self.visits_left = visits;
        self.deadline = deadline;
        self.expand((INFINITE, INFINITE), most)
    }

    /// Plays out the position, which must be proved.
    fn line(mut self, budget: Budget) -> Option<Vec<Point>> {
        let mut shortening_visits = budget.shortening_visits;
        loop {
            if let Some(five) = self.five() {
                return Some(self.field.placed().iter().copied().chain([five]).map(point_of).collect());
            }
            // This is quick, and finds the moves of a trivial ending, which was proved without them.
            let mut numbers = Some(self.search(None, u64::MAX, None)).filter(|numbers| numbers.proof == 0)?;
            self.visits_left = shortening_visits;
            while numbers.proof == 0 && numbers.length > 2 && self.visits_left > 0 {
                numbers = self.search(Some(numbers.length - 1), self.visits_left, budget.deadline);
            }
            shortening_visits /= 2;
            let attack = self.quickest_attack()?;
            self.field.place(attack);
            let block = self.longest_block()?;
            self.field.place(block);
        }
    }

    /// The point on which the attacker, who is to move, may make five.
    fn five(&mut self) -> Option<Cell> {
        match self.required_move() {
            Some(first) => (self.field.rating(first, self.attacker).threat == Threat::Five).then_some(first),
            None => self.field.point_with(self.attacker, Threat::Five),
        }
    }

    fn required_move(&self) -> Option<Cell> {
        self.first.filter(|_| self.field.placed().is_empty())
    }

    fn quickest_attack(&mut self) -> Option<Cell> {
        let lengths = self.moves()?.into_iter().filter_map(|cell| Some((cell, self.length_after(cell)?)));
        lengths.min_by_key(|&(_, length)| length).map(|(cell, _)| cell)
    }

    /// The proof covers the defender's own fours, but a line leaves them out, since they only put the end off.
    fn longest_block(&mut self) -> Option<Cell> {
        let pressure = self.field.pressure();
        let fours = self.field.counter_fours(pressure);
        let blocks = self.moves().unwrap_or_default().into_iter().filter(|&cell| !fours.contains(cell));
        blocks.rev().max_by_key(|&cell| self.length_after(cell)).or_else(|| self.fallback_defence())
    }

    fn length_after(&self, cell: Cell) -> Option<u8> {
        self.proved.get(&self.field.hash_after(cell)).copied()
    }

    /// A legal move for a defender who has no defence: on a threat if possible, and else beside it.
    pub fn fallback_defence(&mut self) -> Option<Cell> {
        let field = &mut self.field;
        let attacker = self.attacker;
        let urgent = [Threat::Five, Threat::OpenFour].map(|threat| field.point_with(attacker, threat));
        let threat = urgent.into_iter().flatten().next();
        let mut free: Vec<Cell> = field.free().into_iter().collect();
        free.sort_by_key(|&cell| threat.map(|threat| point_of(cell).distance(point_of(threat))));
        urgent.into_iter().flatten().chain(free).find(|&cell| !field.is_foul(cell, !attacker))
    }

    /// The mover's legal moves, likeliest first; none if the attack is over.
    pub fn moves(&mut self) -> Option<Vec<Cell>> {
        let mover = self.field.to_move();
        let required = self.required_move();
        let field = &mut self.field;
        let pressure = field.pressure();
        let least = if self.attack == Attack::Fours { Threat::Four } else { Threat::OpenThree };
        let mut cells: Vec<Cell> = if mover == self.attacker {
            let may_shortcut = pressure != Pressure::Four && required.is_none();
            let open_four = field.point_with(mover, Threat::OpenFour).filter(|_| may_shortcut);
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
        cells.retain(|&cell| required.is_none_or(|only| only == cell) && !field.is_foul(cell, mover));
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
    fn expand(&mut self, limits: (u32, u32), most: MostMoves) -> ProofNumbers {
        self.count_visit();
        let is_attacker = self.field.to_move() == self.attacker;
        let has_five = if is_attacker { self.five().is_some() } else { self.field.has(self.attacker, Threat::Five) };
        // Without a five at hand, it takes an open four and then the five.
        let least = if has_five { 1 } else { 2 };
        let numbers = if most.is_some_and(|most| most < least) {
            ProofNumbers::REFUTED
        } else if is_attacker && has_five {
            ProofNumbers::proved(1)
        } else {
            match self.moves() {
                Some(moves) if !moves.is_empty() => self.expand_among(&moves, is_attacker, limits, most),
                // A defender who cannot move at all has a draw.
                Some(_) if !is_attacker && self.fallback_defence().is_some() => ProofNumbers::proved(least),
                _ => ProofNumbers::REFUTED,
            }
        };
        let hash = self.field.hash();
        if numbers.proof == 0 {
            let known = self.proved.entry(hash).or_insert(numbers.length);
            *known = numbers.length.min(*known);
        } else {
            self.unproved.insert(key(hash, most), numbers);
        }
        numbers
    }

    fn count_visit(&mut self) {
        self.visits_left = self.visits_left.saturating_sub(1);
        let is_full = || self.proved.len() + self.unproved.len() > MAX_POSITIONS;
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.visits_left.is_multiple_of(256) && (is_full() || is_late()) {
            self.visits_left = 0;
        }
    }

    fn known(&self, hash: u64, most: MostMoves) -> Option<ProofNumbers> {
        match self.proved.get(&hash) {
            Some(&length) if most.is_none_or(|most| length <= most) => Some(ProofNumbers::proved(length)),
            _ => self.unproved.get(&key(hash, most)).copied(),
        }
    }

    fn expand_among(&mut self, moves: &[Cell], is_attacker: bool, limits: (u32, u32), most: MostMoves) -> ProofNumbers {
        let pressure = self.field.pressure();
        let counter_fours = self.field.counter_fours(pressure);
        // What a move adds to the length. A counter-four makes up for its block.
        let cost = |cell: Cell| if is_attacker { 1 } else { -i8::from(counter_fours.contains(cell)) };
        let most_after = |cell: Cell| most.map(|most| most.saturating_add_signed(-cost(cell)));
        // An attack that looks unlikely is taken to need more proof.
        let guess =
            |order: u32| ProofNumbers { proof: if is_attacker { 1 + order } else { 1 }, refutation: 1, length: 0 };
        let look_up =
            |(order, &cell)| self.known(self.field.hash_after(cell), most_after(cell)).unwrap_or(guess(order));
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
            if least >= limits.0 || sum >= limits.1 || self.visits_left == 0 {
                let proved = children.iter().zip(moves).filter(|(child, _)| child.proof == 0);
                let proved = proved.map(|(child, &cell)| child.length.saturating_add_signed(cost(cell)));
                let (proof, refutation, length) =
                    if is_attacker { (least, sum, proved.min()) } else { (sum, least, proved.max()) };
                return ProofNumbers { proof, refutation, length: length.unwrap_or(0) };
            }
            // The extra quarter keeps the search from switching back and forth between two moves.
            let own_limit = limits.0.min(second + second / 4 + 1);
            let other_limit = limits.1 - sum + children[best].for_mover(is_attacker).1;
            self.field.place(moves[best]);
            children[best] = self.expand((other_limit, own_limit), most_after(moves[best]));
            self.field.lift();
        }
    }
}
