//! Two linear models by gradient descent: logistic for the evaluation, softmax for the move ranks.

use std::collections::HashMap;

use super::Lesson;
use crate::engine::SCORE_SCALE;
use crate::engine::features::{Features, WEIGHTS, features, recipes};
use crate::lab::progress_bar;

const EPOCHS: usize = 10;
const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.006;
const DECAY: f32 = 2e-5;

/// How much of the evaluation's target is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;

/// In a position this bad, the move says little about good play.
const HOPELESS: i32 = -1500;

/// One game in this many is held back, to measure the fit on.
const HOLD_BACK: usize = 20;

struct Sample {
    features: Features,
    target: f32,
}

pub struct Fitted {
    /// The content of `weights.bin`.
    pub file: Vec<u8>,
    pub positions: usize,
    /// On the games that were held back: the evaluation's squared error, and the ranks' cross-entropy.
    pub losses: [f32; 2],
    /// The same with every weight at zero.
    pub blank_losses: [f32; 2],
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

pub fn fit(lessons: &[Lesson]) -> anyhow::Result<Fitted> {
    let (mut samples, mut held_back) = (Vec::new(), Vec::new());
    for (number, lesson) in (1..).zip(lessons) {
        lesson.replay(|position, played, score, result| {
            let mut features = features(position, played);
            if score < HOPELESS {
                features.moves.clear();
            }
            let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(score as f32 / SCORE_SCALE);
            let set = if number % HOLD_BACK == 0 { &mut held_back } else { &mut samples };
            set.extend((!features.value.is_empty()).then_some(Sample { features, target }));
        })?;
    }
    let (mut model, mut rng) = (Model::new(), fastrand::Rng::with_seed(1));
    for epoch in progress_bar(EPOCHS).wrap_iter(0..EPOCHS) {
        rng.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            let (gradient, _) = gradient(&model.weights(), batch);
            model.step(&gradient, LEARNING_RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2));
        }
    }
    let weights = model.weights();
    let file =
        weights.iter().zip(&model.scales).flat_map(|(weight, scale)| ((weight * scale).round() as i16).to_le_bytes());
    let [losses, blank_losses] = [&weights, &vec![0.0; weights.len()]].map(|weights| gradient(weights, &held_back).1);
    Ok(Fitted { file: file.collect(), positions: samples.len(), losses, blank_losses })
}

/// The mean gradient for each weight, and the two mean losses.
fn gradient(weights: &[f32], batch: &[Sample]) -> (Vec<f32>, [f32; 2]) {
    let (mut gradient, mut losses, share) = (vec![0.0; weights.len()], [0.0; 2], 1.0 / batch.len() as f32);
    for Sample { features, target } in batch {
        let terms = features.value.iter().map(|&(index, factor)| (usize::from(index), f32::from(factor)));
        let error = sigmoid(terms.clone().map(|(index, factor)| weights[index] * factor).sum()) - target;
        terms.for_each(|(index, factor)| gradient[index] += share * error * factor);
        losses[0] += share * error * error;

        let odds = features
            .moves
            .iter()
            .map(|indices| indices.iter().map(|&index| weights[usize::from(index)]).sum::<f32>().exp());
        let odds: Vec<f32> = odds.collect();
        let total: f32 = odds.iter().sum();
        for (order, (indices, odds)) in features.moves.iter().zip(odds).enumerate() {
            let error = odds / total - f32::from(order == 0);
            indices.iter().for_each(|&index| gradient[usize::from(index)] += share * error);
            losses[1] -= if order == 0 { share * (odds / total).ln() } else { 0.0 };
        }
    }
    (gradient, losses)
}

/// The shared terms that the weights are sums of, with Adam's two averages for each.
struct Model {
    recipes: Vec<Vec<usize>>,
    scales: Vec<f32>,
    terms: Vec<[f32; 3]>,
    steps: i32,
}

impl Model {
    fn new() -> Self {
        let (mut numbers, recipes) = (HashMap::new(), recipes());
        let mut number = |name: &String| {
            let next = numbers.len();
            *numbers.entry(name.clone()).or_insert(next)
        };
        let numbered = recipes.iter().map(|recipe| recipe.terms.iter().map(&mut number).collect()).collect();
        let scales = recipes.iter().map(|recipe| recipe.scale).collect();
        Self { recipes: numbered, scales, terms: vec![[0.0; 3]; numbers.len()], steps: 0 }
    }

    /// With one more at `WEIGHTS`, which stays zero.
    fn weights(&self) -> Vec<f32> {
        let sums = self.recipes.iter().map(|recipe| recipe.iter().map(|&term| self.terms[term][0]).sum());
        sums.chain([0.0]).take(WEIGHTS + 1).collect()
    }

    fn step(&mut self, by_weight: &[f32], rate: f32) {
        let mut by_term: Vec<f32> = self.terms.iter().map(|[value, ..]| DECAY * value).collect();
        for (recipe, &slope) in self.recipes.iter().zip(by_weight).filter(|(_, slope)| **slope != 0.0) {
            recipe.iter().for_each(|&term| by_term[term] += slope);
        }
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        for ([value, mean, square], slope) in self.terms.iter_mut().zip(by_term) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *value -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::training::self_play;

    #[test]
    fn a_fit_predicts_games_that_it_has_not_seen_better_than_no_fit() {
        let lessons: Vec<Lesson> = self_play(1500, 200, 1).map(Result::unwrap).collect();
        let fitted = fit(&lessons).unwrap();
        assert_eq!(fitted.file.len(), 2 * WEIGHTS);
        for (loss, blank) in fitted.losses.into_iter().zip(fitted.blank_losses) {
            assert!(loss < 0.95 * blank, "{loss} against {blank}");
        }
    }
}
