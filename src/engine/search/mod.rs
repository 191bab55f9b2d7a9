//! Principal-variation search, deepened step by step, on one thread or several that share a table.

mod lines;
mod moves;
mod node;
mod order;
mod proof;
mod table;
mod tuning;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use super::cells::{Cell, CellSet, point_of};
use super::field::Field;
use super::network::Evaluator;
use super::tactics::Pressure;
use super::threat::Threat;
use super::{Choice, EngineConfig};
use moves::MoveStack;
use order::History;

pub(crate) use proof::Proof;
pub(super) use table::TranspositionTable;
pub(crate) use tuning::Tuning;

/// The score for making five at once. A win scores one less for each ply that it takes.
pub(super) const WIN: i32 = 30_000;

/// Scores beyond this, either way, are forced wins or losses.
pub(crate) const FORCED: i32 = WIN - 1000;

/// Depth is counted in parts of a ply, since a likely or forced move costs less than a whole one.
const PLY: i32 = 16;
const MAX_DEPTH: i32 = 50 * PLY;

/// Once the result is forced, this many more steps look for a shorter win or a longer defence.
const STEPS_AFTER_FORCED: u32 = 4;

/// What one search may spend, and how it plays.
#[derive(Clone, Copy)]
pub(super) struct SearchOptions<'a> {
    pub deadline: Option<Instant>,
    pub nodes: u64,
    pub threads: usize,
    pub stop: Option<&'a AtomicBool>,
    /// Each root move gets a random bonus up to this, which varies the play.
    pub root_noise: i32,
    /// Whether to look for wins by fours beyond the depth. Without, quiet threats are overlooked.
    pub sees_fours: bool,
    pub seed: u64,
    /// Mixed into the table's keys, so that searches with different salts share no entries.
    pub salt: u64,
}

pub(super) struct Search<'a> {
    field: Field,
    evaluator: Evaluator,
    tuning: Tuning,
    table: &'a TranspositionTable,
    options: SearchOptions<'a>,
    /// Set when the main thread is done.
    finished: &'a AtomicBool,
    nodes: u64,
    next_check: u64,
    stopped: bool,
    history: History,
    moves: MoveStack,
}

#[derive(Clone, Copy)]
struct RootMove {
    cell: Cell,
    noise: i32,
    /// Includes the noise. Only the first move's is exact.
    score: i32,
}

/// None if the mover has no legal point near a stone.
pub(super) fn choose(
    field: &Field,
    table: &TranspositionTable,
    config: &EngineConfig,
    options: SearchOptions,
) -> Option<Choice> {
    let (choice, helped) = with_helpers(field, table, config, options, |search| search.deepen(PLY));
    choice.map(|choice| Choice { nodes: choice.nodes + helped, ..choice })
}

/// Runs `main` on this thread while the others search beside it. Also returns how many nodes those looked at.
pub(super) fn with_helpers<T>(
    field: &Field,
    table: &TranspositionTable,
    config: &EngineConfig,
    options: SearchOptions,
    main: impl FnOnce(Search) -> T,
) -> (T, u64) {
    let finished = AtomicBool::new(false);
    let search = |helper: u64| {
        let options = SearchOptions { seed: options.seed.wrapping_add(helper), ..options };
        Search::new(field, table, config, options, &finished)
    };
    std::thread::scope(|scope| {
        // The helpers only fill the table. Starting a part of a ply deeper makes each search a different tree.
        let help = |helper: usize| {
            let work = move || search(helper as u64).deepen(PLY + helper as i32 * 7 % PLY);
            std::thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = (1..options.threads).filter_map(help).collect();
        let result = main(search(0));
        finished.store(true, Relaxed);
        (result, helpers.into_iter().filter_map(|helper| helper.join().ok()?).map(|choice| choice.nodes).sum())
    })
}

impl<'a> Search<'a> {
    fn new(
        field: &Field,
        table: &'a TranspositionTable,
        config: &EngineConfig,
        options: SearchOptions<'a>,
        finished: &'a AtomicBool,
    ) -> Self {
        Self {
            field: field.clone(),
            evaluator: config.evaluator(field),
            tuning: config.tuning,
            table,
            options,
            finished,
            nodes: 0,
            next_check: 0,
            stopped: false,
            history: History::new(),
            moves: MoveStack::new(config.instructions),
        }
    }

    fn deepen(mut self, first_depth: i32) -> Option<Choice> {
        let mut moves = self.root_moves();
        let mut choice = Choice { point: point_of(moves.first()?.cell), score: None, depth: 0, nodes: 0 };
        if self.field.has(self.field.to_move(), Threat::Five) {
            return Some(Choice { score: Some(WIN - 1), ..choice });
        }
        let mut forced_steps = 0;
        for depth in (first_depth..=MAX_DEPTH).step_by(PLY as usize) {
            self.aspiration_search(&mut moves, depth, choice.score.is_some());
            let RootMove { cell, noise, score, .. } = moves[0];
            choice.point = point_of(cell);
            choice.score = (score > -WIN).then_some(if score.abs() < FORCED { score - noise } else { score });
            if self.stopped {
                break;
            }
            choice.depth = (depth / PLY).unsigned_abs();
            forced_steps = if score.abs() >= FORCED { forced_steps + 1 } else { 0 };
            if forced_steps > STEPS_AFTER_FORCED || (moves.len() == 1 && choice.depth >= 4) {
                break;
            }
        }
        Some(Choice { nodes: self.nodes, ..choice })
    }

    /// The legal moves, likeliest first: a five, else the replies to a threat, else all that are near.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let field = &mut self.field;
        let mut rng = fastrand::Rng::with_seed(self.options.seed);
        let us = field.to_move();
        let pressure = field.pressure();
        let five = field.point_with(us, Threat::Five).into_iter().collect();
        // With no defence left, the opponent should still have to show the win.
        let worst = if pressure == Pressure::Four { Threat::Five } else { Threat::OpenFour };
        let blocks = field.fours(!us).into_iter().filter(|&cell| field.rating(cell, !us).threat == worst).collect();
        let choices = [five, field.replies(pressure), blocks, field.near()];
        let legal = choices.map(|cells| cells.into_iter().filter(|&cell| !field.is_foul(cell, us)).collect());
        let cells = legal.into_iter().find(|cells| *cells != CellSet::default()).unwrap_or_default();
        let mut ranked = Vec::new();
        self.evaluator.rank(field, pressure, cells, |cell, rank| ranked.push((cell, rank)));
        rng.shuffle(&mut ranked);
        ranked.sort_by_key(|&(_, rank)| -rank);
        ranked
            .into_iter()
            .map(|(cell, _)| RootMove { cell, noise: rng.i32(0..=self.options.root_noise), score: -WIN })
            .collect()
    }

    /// Searches in a narrow window around the last score, and widens it as needed.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: i32, has_guess: bool) {
        let guess = Some(moves[0].score).filter(|score| has_guess && score.abs() < FORCED);
        let window = self.tuning.aspiration.max(1);
        let (mut alpha, mut beta) = guess.map_or((-WIN, WIN), |guess| (guess - window, guess + window));
        for widening in (1..).map(|step: u32| window << (2 * step.min(6))) {
            match self.search_root(moves, depth, alpha, beta) {
                _ if self.stopped => return,
                score if score <= alpha && alpha > -WIN => alpha = (score - widening).max(-WIN),
                score if score >= beta && beta < WIN => beta = (score + widening).min(WIN),
                _ => return,
            }
        }
    }

    /// Brings each move that proves best to the front at once, so that a stop loses nothing.
    fn search_root(&mut self, moves: &mut [RootMove], depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let RootMove { cell, noise, .. } = moves[index];
            let without_noise = |bound: i32| if bound.abs() < FORCED { bound - noise } else { bound };
            let reduction = (index > 0).then(|| self.tuning.root_reduction * (index + 1).ilog2() as i32);
            let score = self.try_move(cell, depth - PLY, reduction, without_noise(alpha), without_noise(beta), 0);
            if self.stopped {
                break;
            }
            let score = if score.abs() < FORCED { score + noise } else { score };
            best = best.max(score);
            if score > alpha {
                moves[index].score = score;
                moves[..=index].rotate_right(1);
                alpha = score;
            }
            if alpha >= beta {
                break;
            }
        }
        best
    }

    /// True once the search must stop.
    fn count_node_and_check_stop(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.next_check = (self.nodes + 256).min(self.options.nodes);
            self.stopped |= self.nodes >= self.options.nodes
                || self.finished.load(Relaxed)
                || self.options.stop.is_some_and(|stop| stop.load(Relaxed))
                || self.options.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        self.stopped
    }
}
