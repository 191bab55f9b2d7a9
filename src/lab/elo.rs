//! Elo estimates and the sequential test. An opening's two games are one sample, since they are correlated.

use std::fmt;

/// The normal distribution's 97.5th percentile.
const Z_95: f64 = 1.96;

/// Both kinds of error at 5%: the logarithm of 0.95 / 0.05.
const SPRT_BOUND: f64 = 2.944;

/// Fewer pairs than this tell too little of the variance.
const SPRT_LEAST_PAIRS: u32 = 30;

/// The first engine's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Games lost, drawn and won.
    pub games: [u32; 3],
    /// Pairs of games by their half points, from 0 to 4.
    pairs: [u32; 5],
}

/// A sequential test between two Elo differences.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

fn share_for(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// Infinite for a clean sweep.
fn elo_for(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

impl Score {
    /// Each game as its half points: 0, 1 or 2.
    pub fn add_pair(&mut self, games: [usize; 2]) {
        games.iter().for_each(|&half_points| self.games[half_points] += 1);
        self.pairs[games[0] + games[1]] += 1;
    }

    fn mean_of(self, value: impl Fn(f64) -> f64) -> f64 {
        let sum: f64 = (0..)
            .zip(self.pairs)
            .map(|(half_points, pairs)| value(f64::from(half_points) / 4.0) * f64::from(pairs))
            .sum();
        sum / f64::from(self.pairs.iter().sum::<u32>().max(1))
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        self.mean_of(|share| share)
    }

    /// The variance of the share. A floor of one pair's worth keeps a run of equal results from looking certain.
    fn variance(self) -> f64 {
        let pairs = f64::from(self.pairs.iter().sum::<u32>().max(1));
        self.mean_of(|share| (share - self.share()).powi(2)).max(0.25 / pairs) / pairs
    }

    /// Half the width of the share's 95% interval.
    pub fn margin(self) -> f64 {
        Z_95 * self.variance().sqrt()
    }

    /// The Elo difference, between the ends of its 95% interval.
    pub fn elo(self) -> [f64; 3] {
        [-1.0, 0.0, 1.0].map(|side| elo_for(self.share() + side * self.margin()))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = self.games;
        let [low, elo, high] = self.elo();
        let share = 100.0 * self.share();
        let margin = 100.0 * self.margin();
        write!(f, "{won}-{drawn}-{lost}, {share:.1}% ± {margin:.1}, Elo {elo:+.0} ({low:+.0} to {high:+.0})")
    }
}

impl Sprt {
    /// The log-likelihood ratio, by the normal approximation.
    pub fn ratio(self, score: Score) -> f64 {
        let (low, high) = (share_for(self.low), share_for(self.high));
        (high - low) * (2.0 * score.share() - low - high) / (2.0 * score.variance())
    }

    /// True for the high difference, false for the low, and none while neither is clear.
    pub fn verdict(self, score: Score) -> Option<bool> {
        let ratio = self.ratio(score);
        (score.pairs.iter().sum::<u32>() >= SPRT_LEAST_PAIRS && ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(won: usize, split: usize, lost: usize) -> Score {
        let mut score = Score::default();
        [vec![[2, 2]; won], vec![[2, 0]; split], vec![[0, 0]; lost]]
            .concat()
            .into_iter()
            .for_each(|pair| score.add_pair(pair));
        score
    }

    #[test]
    fn three_quarters_is_191_elo() {
        // The pairs' deviation is 0.25, so a hundred of them give a margin of 1.96 × 0.025.
        assert_eq!(score(50, 50, 0).to_string(), "150-0-50, 75.0% ± 4.9, Elo +191 (+148 to +240)");
        assert_eq!(score(0, 1, 0).elo()[1].to_string(), "0");
        assert!(score(5, 0, 0).margin() > 0.1);
    }

    #[test]
    fn the_sequential_test_stops_only_on_a_clear_result() {
        let verdict = |score| Sprt { low: 0.0, high: 20.0 }.verdict(score);
        assert_eq!(
            [score(60, 100, 20), score(20, 100, 40), score(12, 20, 10), score(20, 0, 0)].map(verdict),
            [Some(true), Some(false), None, None]
        );
    }
}
