//! A game with the search's move and score for each position, and the samples that are drawn from it.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::journal;
use crate::engine::network::SCORE_SCALE;
use crate::engine::network::example::{Example, ExampleBuilder};
use crate::game::{Color, Move, Point, Position, Size};
use crate::lab::progress_bar;

/// How much of a position's target comes from the next position's. The rest is its own search's score.
const TD_LAMBDA: f32 = 0.6;

/// In a position this bad, the move says little about good play.
const MIN_POLICY_SCORE: i32 = -1500;

/// One game in this many is held back, to measure the fit on. A prime, so that they come from every board.
const HOLD_BACK_EVERY: usize = 31;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub rule: String,
    pub size: [u8; 2],
    /// Each move's column and row.
    pub moves: Vec<[u8; 2]>,
    /// For each move, the search's choice and its score. The opening's moves have none.
    pub verdicts: Vec<Option<([u8; 2], i32)>>,
    /// From 0 to 2.
    pub black_half_points: u8,
}

pub struct Sample {
    pub example: Example,
    /// The mover's expected share of the point.
    pub target: f32,
}

/// The games to learn from, and those that are held back.
pub fn read(paths: &[PathBuf]) -> Result<[Vec<GameRecord>; 2]> {
    let mut learning = Vec::new();
    let mut held_back = Vec::new();
    for path in paths {
        // A line is a game, or a match's pair of games; a pair shares its opening, and so stays together.
        for (number, games) in (1..).zip(journal::read::<Vec<GameRecord>>(path)?) {
            let set = if number % HOLD_BACK_EVERY == 0 { &mut held_back } else { &mut learning };
            set.extend(games);
        }
    }
    ensure!(!held_back.is_empty(), "too few games: give a file with at least {HOLD_BACK_EVERY}, or as many pairs");
    Ok([learning, held_back])
}

pub fn samples(records: &[GameRecord]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for record in progress_bar(records.len(), "games read").wrap_iter(records.iter()) {
        record.replay(ExampleBuilder::new(&record.start()?, None), |builder, best, target| {
            samples.extend(builder.example(best).map(|example| Sample { example, target }));
        })?;
    }
    Ok(samples)
}

pub fn sigmoid(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits).exp())
}

impl GameRecord {
    pub fn start(&self) -> Result<Position> {
        Ok(Position::new(self.rule.parse()?, Size::new(self.size[0], self.size[1])?)?)
    }

    pub fn half_points(&self, color: Color) -> usize {
        let black = usize::from(self.black_half_points.min(2));
        if color == Color::Black { black } else { 2 - black }
    }

    /// Calls `learn` for each position that was searched, with the move to learn from it and its target.
    pub fn replay(
        &self,
        mut builder: ExampleBuilder,
        mut learn: impl FnMut(&mut ExampleBuilder, Option<Point>, f32),
    ) -> Result<()> {
        let mut position = self.start()?;
        let point = |[column, row]: [u8; 2]| Point::new(column, row);
        for ((&played, verdict), target) in self.moves.iter().zip(&self.verdicts).zip(self.targets()) {
            position.play(Move::Place(point(played)))?;
            if let Some(((best, score), target)) = verdict.zip(target) {
                learn(&mut builder, (score > MIN_POLICY_SCORE).then_some(point(best)), target);
            }
            builder.place(point(played));
        }
        Ok(())
    }

    /// Later searches saw further, so their scores are blended into earlier targets, but not past a move
    /// that was not the best.
    fn targets(&self) -> Vec<Option<f32>> {
        let last_mover = if self.moves.len() % 2 == 1 { Color::Black } else { Color::White };
        let mut later = Some(self.half_points(last_mover) as f32 / 2.0);
        let target = |(played, verdict): (&[u8; 2], &Option<([u8; 2], i32)>)| {
            let target = verdict.map(|(best, score)| {
                let own = sigmoid(score as f32 / SCORE_SCALE as f32);
                later.filter(|_| best == *played).map_or(own, |later| own + TD_LAMBDA * (later - own))
            });
            later = target.map(|target| 1.0 - target);
            target
        };
        let mut targets: Vec<_> = self.moves.iter().zip(&self.verdicts).rev().map(target).collect();
        targets.reverse();
        targets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_flows_back_as_far_as_the_last_slip() {
        let moves: Vec<[u8; 2]> = (0..5).map(|column| [column, 0]).collect();
        let mut verdicts: Vec<_> = moves.iter().map(|&best| Some((best, 0))).collect();
        verdicts[0] = None;
        verdicts[2] = Some(([9, 9], 0));
        let record = GameRecord { rule: "standard".into(), size: [15, 15], moves, verdicts, black_half_points: 2 };
        let percent: Vec<_> = record.targets().iter().map(|target| target.map(|it| (100.0 * it).round())).collect();
        assert_eq!(percent, [None, Some(50.0), Some(50.0), Some(32.0), Some(80.0)]);
    }
}
