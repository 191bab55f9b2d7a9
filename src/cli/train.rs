use std::path::PathBuf;

use anyhow::{Context, Result};

use super::say;
use crate::lab::training::{Lesson, fit, self_play};

#[derive(clap::Subcommand)]
pub enum Step {
    /// Play games against itself, and print each as a line of JSON
    SelfPlay {
        #[arg(long, value_name = "N", default_value_t = 1000)]
        games: usize,
        /// For each move
        #[arg(long, value_name = "N", default_value_t = 5000)]
        nodes: u64,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Fit the weights to such games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The engine is built with src/engine/weights.bin
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

pub fn run(step: Step) -> Result<()> {
    match step {
        Step::SelfPlay { games, nodes, seed } => {
            self_play(games, nodes, seed).try_for_each(|game| say(serde_json::to_string(&game?)?))
        }
        Step::Fit { games, output } => {
            let mut lessons: Vec<Lesson> = Vec::new();
            for path in games {
                let text = std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
                let read: Result<Vec<Lesson>, _> = serde_json::Deserializer::from_str(&text).into_iter().collect();
                lessons.extend(read.with_context(|| path.display().to_string())?);
            }
            let fitted = fit(&lessons)?;
            std::fs::write(&output, fitted.file).with_context(|| format!("cannot write {}", output.display()))?;
            let ([value, ranks], [blank_value, blank_ranks]) = (fitted.losses, fitted.blank_losses);
            say(format!("{} positions. On held-back games:", fitted.positions))?;
            say(format!("squared error {blank_value:.4} → {value:.4}, cross-entropy {blank_ranks:.3} → {ranks:.3}"))
        }
    }
}
