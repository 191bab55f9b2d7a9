//! Proves wins that need quiet moves. The search suggests each attacking move, and nothing that it says is
//! trusted: the move counts only once every legal defence has been played out to a five.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use foldhash::HashMap;

use super::{FORCED, MAX_DEPTH, PLY, Search, SearchOptions, TranspositionTable};
use crate::engine::cells::{Cell, cell_of, point_of};
use crate::engine::field::Field;
use crate::engine::tactics::Pressure;
use crate::engine::threat::Threat;
use crate::engine::{DEFAULT_MEMORY, EngineConfig};
use crate::game::{Point, Position, Rule};

/// The search's table is sized by its node limit.
const TABLE_BYTES_A_NODE: u64 = 16;

/// About 100 MB.
const MAX_POSITIONS: usize = 3_500_000;

/// How many other defences' proofs are tried on a defence before it gets a search of its own.
const MODELS_TRIED: usize = 4;

/// The attacker's move in each position that a defence can lead to. Fives and open fours are left out.
#[derive(Default)]
pub(crate) struct Proof(HashMap<u64, Step>);

#[derive(Clone, Copy)]
struct Step {
    attack: u16,
    /// The attacker's moves up to and with the five, against the longest defence.
    length: u16,
}

/// Says that the proof of a similar position is to be copied. It is the exclusive or of the two positions' hashes,
/// which stays the same while both get the same moves.
type Difference = Option<u64>;

struct Prover<'a> {
    search: Search<'a>,
    proof: Proof,
}

impl Proof {
    /// With `first`, only a win that starts on that point counts. None if there is none, or the limits were reached.
    pub fn find(position: &Position, first: Option<Point>, nodes: u64, deadline: Option<Instant>) -> Option<Self> {
        let bytes = nodes.saturating_mul(TABLE_BYTES_A_NODE).min(4 * DEFAULT_MEMORY as u64);
        let table = TranspositionTable::new(bytes as usize);
        let options = SearchOptions {
            deadline,
            nodes,
            threads: 1,
            stop: None,
            root_noise: 0,
            sees_fours: true,
            seed: 0,
            salt: 0,
        };
        let never_finished = AtomicBool::new(false);
        let search = Search::new(&Field::new(position), &table, &EngineConfig::default(), options, &never_finished);
        let mut prover = Prover { search, proof: Self::default() };
        match first {
            Some(first) => prover.prove_move(cell_of(first), None),
            None => prover.prove_position(None),
        }?;
        Some(prover.proof)
    }

    /// The move, and how many moves the attacker needs at most.
    pub fn attack(&self, position: &Position) -> Option<(Point, u16)> {
        let step = self.0.get(&Field::new(position).hash())?;
        Some((point_of(step.attack.into()), step.length))
    }
}

impl Prover<'_> {
    /// With the attacker to move. Returns the win's length.
    fn prove_position(&mut self, difference: Difference) -> Option<u16> {
        let field = &mut self.search.field;
        let hash = field.hash();
        match field.static_win() {
            Some(1) => return Some(1),
            Some(3) => return Some(2),
            _ => {}
        }
        if let Some(step) = self.proof.0.get(&hash) {
            return Some(step.length);
        } else if self.search.count_node_and_check_stop() || self.proof.0.len() >= MAX_POSITIONS {
            return None;
        }
        let attack = match difference {
            Some(difference) => self.proof.0.get(&(hash ^ difference))?.attack.into(),
            None => self.search.winning_move()?,
        };
        self.prove_move(attack, difference)
    }

    fn prove_move(&mut self, attack: Cell, difference: Difference) -> Option<u16> {
        let field = &mut self.search.field;
        if !field.free().contains(attack) || field.is_foul(attack, field.to_move()) {
            return None;
        }
        let hash = field.hash();
        field.place(attack);
        let rest = self.prove_every_defence(difference);
        self.search.field.lift();
        let length = rest? + 1;
        self.proof.0.insert(hash, Step { attack: attack as u16, length });
        Some(length)
    }

    /// With the defender to move.
    fn prove_every_defence(&mut self, difference: Difference) -> Option<u16> {
        let field = &mut self.search.field;
        let defender = field.to_move();
        if field.has(defender, Threat::Five) || field.is_full() {
            return None;
        }
        let pressure = field.pressure();
        let defences = if pressure == Pressure::None { field.free() } else { field.replies(pressure) };
        // The hashes of defences that were proved, the latest to be of use first.
        let mut models = Vec::new();
        let mut longest = if pressure == Pressure::Four { 1 } else { 2 };
        for defence in defences {
            if !self.search.field.is_foul(defence, defender) {
                self.search.field.place(defence);
                let length = match difference {
                    Some(_) => self.prove_position(difference),
                    None => self.prove_like_others(&mut models),
                };
                self.search.field.lift();
                longest = longest.max(length?);
            }
        }
        if pressure == Pressure::None && self.search.field.rule() == Rule::Renju {
            // The evaluator cannot follow a pass, so only a copy can answer it.
            self.search.field.pass();
            let hash = self.search.field.hash();
            let mut differences = difference.into_iter().chain(models.into_iter().map(|model| model ^ hash));
            let length = differences.find_map(|difference| self.prove_position(Some(difference)));
            self.search.field.pass();
            longest = longest.max(length?);
        }
        Some(longest)
    }

    /// Most defences miss the point and lose in the same way, which is far quicker to check than to find.
    fn prove_like_others(&mut self, models: &mut Vec<u64>) -> Option<u16> {
        let hash = self.search.field.hash();
        for index in 0..models.len().min(MODELS_TRIED) {
            if let Some(length) = self.prove_position(Some(models[index] ^ hash)) {
                models[..=index].rotate_right(1);
                return Some(length);
            }
        }
        let length = self.prove_position(None)?;
        models.insert(models.len().min(1), hash);
        Some(length)
    }
}

impl Search<'_> {
    /// The first move that the search takes for a forced win.
    fn winning_move(&mut self) -> Option<Cell> {
        let known = self.table.get(self.field.hash()).filter(|entry| entry.is_win());
        if let Some(best) = known.and_then(|entry| entry.best) {
            return Some(best);
        }
        let mut moves = self.root_moves();
        moves.first()?;
        for depth in (PLY..=MAX_DEPTH).step_by(PLY as usize) {
            self.aspiration_search(&mut moves, depth, depth > PLY);
            if moves[0].score >= FORCED {
                return Some(moves[0].cell);
            } else if self.stopped || moves[0].score <= -FORCED {
                break;
            }
        }
        None
    }
}
