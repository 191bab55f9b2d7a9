//! One node of the search: what is pruned, reduced and extended.

use super::moves::{RankedMove, Shortlist};
use super::table::{Bound, Entry, Evaluation};
use super::{FORCED, PLY, Search, WIN};
use crate::engine::cells::Cell;
use crate::engine::network::Value;
use crate::engine::tactics::Pressure;
use crate::engine::threat::Threat;

/// How many stones a search for a win by fours may place.
const FOURS_BUDGET: i32 = 37;

/// A `distance` of one whole swing.
const SWING: i32 = 128;

/// The table counts a forced result from its own position, and the search from the root.
fn rebased(score: i32, plies: i32) -> i32 {
    if score.abs() >= FORCED { score + score.signum() * plies } else { score }
}

impl Search<'_> {
    /// Plays a move and scores it. All but a node's first have a reduction: they are tried shallower
    /// and in a null window, and searched in full only if they beat alpha.
    pub(super) fn try_move(
        &mut self,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
        alpha: i32,
        beta: i32,
        ply: i32,
    ) -> i32 {
        self.table.prefetch(self.field.hash_after(cell) ^ self.options.salt);
        self.field.place(cell);
        let mut score = WIN;
        if let Some(reduction) = reduction {
            score = -self.node(depth - reduction, -alpha - 1, -alpha, ply + 1);
            if score > alpha && score < FORCED && reduction > 0 && depth > 0 {
                score = -self.node(depth, -alpha - 1, -alpha, ply + 1);
            }
        }
        if reduction.is_none() || (score > alpha && score < beta) {
            score = -self.node(depth, -beta, -alpha, ply + 1);
        }
        self.field.lift();
        score
    }

    fn node(&mut self, mut depth: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        if self.count_node_and_check_stop() || self.field.is_full() {
            return 0;
        } else if let Some(plies) = self.field.static_win() {
            return WIN - ply - plies;
        }
        let pressure = self.field.pressure();
        let horizon = if pressure == Pressure::Three { -self.tuning.defence_reach } else { 0 };
        let key = self.field.hash() ^ self.options.salt;
        if pressure == Pressure::Four {
            return self.block(depth, alpha, beta, ply);
        } else if depth <= horizon {
            let evaluation = self.evaluation(key);
            if evaluation.value.score >= beta {
                return evaluation.value.score;
            }
            return self.win_by_fours(key, evaluation, ply).unwrap_or(evaluation.value.score);
        } else if alpha >= WIN - ply - 5 {
            // No win from here is quicker than one that is known.
            return alpha;
        }

        let is_null_window = beta - alpha == 1;
        let known = self.table.get(key).map(|entry| Entry { score: rebased(entry.score, -ply), ..entry });
        if let Some(entry) = known.filter(|entry| is_null_window && allows_cutoff(entry, depth, beta)) {
            return entry.score;
        }
        let evaluation = self.evaluation(key);
        let value = evaluation.value;
        let behind = self.distance(value, beta);
        let may_prune = is_null_window && beta.abs() < FORCED;
        if may_prune && value.score >= beta && -behind >= self.futility_margin(pressure, depth) {
            return value.score - (value.score - beta) * self.tuning.futility_distrust / 16;
        } else if known.is_none()
            && let Some(score) = self.win_by_fours(key, evaluation, ply)
        {
            self.table.put(key, Entry { best: None, score: rebased(score, ply), depth, bound: Bound::Lower });
            return score;
        } else if may_prune && pressure == Pressure::None && behind > self.tuning.hopeless_a_ply * (depth + PLY) / PLY {
            return value.score;
        }
        let table_move = known.and_then(|entry| entry.best);
        if table_move.is_none() && depth > 3 * PLY {
            depth -= self.tuning.unguided_reduction;
        }
        let (score, best) = self.best_move(pressure, table_move, depth, (alpha, beta), ply, value);
        if !self.stopped {
            let bound = match best {
                None => Bound::Upper,
                Some(_) if score >= beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            self.table.put(key, Entry { best: best.or(table_move), score: rebased(score, ply), depth, bound });
        }
        score
    }

    /// How far a bound is above the position's score, as a share of how far the score may swing that way.
    /// So a sharp position is searched where a quiet one with the same score is pruned.
    fn distance(&self, value: Value, bound: i32) -> i32 {
        let swing = if bound > value.score { value.rise } else { value.fall };
        (bound - value.score) * SWING / (swing + self.tuning.extra_swing).max(1)
    }

    /// How far above beta a position must look to go unsearched.
    fn futility_margin(&self, pressure: Pressure, depth: i32) -> i32 {
        let for_threat = if pressure == Pressure::Three { self.tuning.threat_futility } else { 0 };
        self.tuning.futility + for_threat + self.tuning.futility_a_ply * depth.max(0) / PLY
    }

    fn evaluation(&mut self, key: u64) -> Evaluation {
        self.table.evaluation(key).unwrap_or_else(|| {
            let evaluation = Evaluation { value: self.evaluator.evaluate(&self.field), has_no_fours_win: false };
            self.table.put_evaluation(key, evaluation);
            evaluation
        })
    }

    /// Stops a four. A forced move costs no depth.
    fn block(&mut self, depth: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        let mut best = -WIN + ply + 2;
        for cell in self.field.blocks() {
            if best < beta && !self.field.is_foul(cell, self.field.to_move()) {
                best = best.max(self.try_move(cell, depth, None, alpha.max(best), beta, ply));
            }
        }
        best
    }

    /// A failure is remembered with the position's evaluation.
    fn win_by_fours(&mut self, key: u64, evaluation: Evaluation, ply: i32) -> Option<i32> {
        if !self.options.sees_fours
            || evaluation.has_no_fours_win
            || !self.field.has_at_least(self.field.to_move(), Threat::Four)
        {
            return None;
        }
        let mut budget = FOURS_BUDGET;
        let plies = self.field.quick_win_by_fours(None, &mut budget);
        self.nodes += u64::from(budget.abs_diff(FOURS_BUDGET));
        if plies.is_none() {
            self.table.put_evaluation(key, Evaluation { has_no_fours_win: true, ..evaluation });
        }
        Some(WIN - ply - plies?)
    }

    /// Tries the moves, likeliest first. The move comes back only if it beat alpha.
    fn best_move(
        &mut self,
        pressure: Pressure,
        table_move: Option<Cell>,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        ply: i32,
        value: Value,
    ) -> (i32, Option<Cell>) {
        let us = self.field.to_move();
        let mut unranked = self.field.replies(pressure);
        let shortlist = self.shortlist(pressure, unranked);
        let next_depth = depth - self.move_cost(pressure, value, &shortlist);
        let mut best_score = -WIN + ply + 4;
        let mut best = None;
        let mut tried = 0usize;

        if let Some(cell) = table_move.filter(|&cell| unranked.remove(cell) && !self.field.is_foul(cell, us)) {
            tried = 1;
            best_score = self.try_move(cell, next_depth, None, alpha, beta, ply);
            if best_score > alpha {
                best = Some(cell);
                alpha = best_score;
            }
        }
        let mut cursor = self.moves.open();
        for each in shortlist.into_iter().filter(|&each| each != RankedMove::NONE && unranked.remove(each.cell())) {
            self.moves.push(each.cell(), each.rank() + self.history.bonus(us, each.cell(), &self.tuning));
        }
        let mut top_rank = None;
        while alpha < beta
            && !self.stopped
            && let Some(next) = self.next_move(pressure, &mut cursor, &mut unranked)
        {
            let cell = next.cell();
            if self.field.is_foul(cell, us) {
                continue;
            }
            let gap = *top_rank.get_or_insert(next.rank()) - next.rank();
            let behind = self.distance(value, alpha);
            let reduction = self.reduction(gap, tried, behind);
            let reach = self.tuning.late_a_ply * (depth + 2 * PLY - reduction).max(0) / PLY;
            let is_futile =
                reduction > depth + self.tuning.pruning_slack || (pressure == Pressure::None && reach < behind);
            // Nothing is pruned while every move loses, so a forced loss is a real one.
            if best_score > -FORCED && is_futile {
                break;
            }
            let score = self.try_move(cell, next_depth, (tried > 0).then_some(reduction), alpha, beta, ply);
            tried += 1;
            best_score = best_score.max(score);
            if score > alpha {
                best = Some(cell);
                alpha = score;
            }
        }
        if let Some(cell) = best.filter(|_| alpha >= beta) {
            self.history.reward(us, cell, self.moves.taken(&cursor), depth);
        }
        self.moves.close(cursor);
        let is_draw = tried == 0 && pressure == Pressure::None;
        let score = if is_draw { 0 } else { best_score };
        (score, best)
    }

    /// The depth that a move uses up. It is less in a sharp position, and where few moves are likely.
    fn move_cost(&self, pressure: Pressure, value: Value, shortlist: &Shortlist) -> i32 {
        let sharpness = (value.fall + value.rise - 2 * SWING).min(2 * SWING);
        let clarity = (shortlist[0].rank() - shortlist[2].rank()).min(32) - 10;
        let cost = match pressure {
            Pressure::Three => self.tuning.defence_cost,
            _ => PLY - clarity * self.tuning.clear_extension / 64,
        };
        (cost - sharpness * self.tuning.sharp_extension / (4 * SWING)).max(1)
    }

    /// For a move that ranks `gap` below the best and follows `tried` others, in a position `behind` below alpha.
    fn reduction(&self, gap: i32, tried: usize, behind: i32) -> i32 {
        let for_rank = gap * self.tuning.rank_reduction / 16;
        let for_order = self.tuning.order_reduction * (tried + 1).ilog2() as i32;
        let for_score = behind.clamp(-200, 400) * self.tuning.behind_reduction / 256;
        (for_rank + for_order + for_score).max(0)
    }
}

/// Whether a table entry decides a null-window search at `beta`. A forced result holds at any depth.
fn allows_cutoff(entry: &Entry, depth: i32, beta: i32) -> bool {
    if entry.score >= beta {
        entry.bound != Bound::Upper && (entry.depth >= depth || entry.score >= FORCED)
    } else {
        entry.bound != Bound::Lower && (entry.depth >= depth || entry.score <= -FORCED)
    }
}
