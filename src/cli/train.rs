use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;

use super::arena::parse_sprt;
use super::say;
use crate::engine::EngineConfig;
use crate::engine::network::Weights;
use crate::game::{Position, Rule, Size};
use crate::lab::Sprt;
use crate::lab::training::contest::Contest;
use crate::lab::training::fit::{Epoch, Fit};
use crate::lab::training::self_play::SelfPlay;
use crate::lab::training::tune::{self, Tune};
use crate::lab::training::{Boards, quantise};
use crate::notation::{parse_rule, parse_size};

#[derive(clap::Subcommand)]
pub enum Step {
    /// Play games against itself
    SelfPlay {
        #[command(flatten)]
        play: Play,
        /// How many games the file should hold
        #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count())]
        games: usize,
    },
    /// Train a model on the games of self-play, matches and tuning
    Fit {
        /// The files of games
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// Where the model is saved after each epoch; run the same command again to go on
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The network to go on from [default: the built-in one]
        #[arg(long, value_name = "FILE")]
        network: Option<PathBuf>,
        /// Start from random weights instead
        #[arg(long, conflicts_with = "network")]
        afresh: bool,
        /// How many times to go through the games
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
        epochs: u32,
        /// The learning rate at its highest; with --afresh its default is 0.01
        #[arg(long, value_name = "X", default_value_t = 0.003, value_parser = parse_rate)]
        #[arg(default_value_if("afresh", "true", "0.01"))]
        rate: f32,
        /// For the first weights and the order of the positions
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Round a model to a network that the engine can use
    Quantise {
        /// The output of `fit`
        model: PathBuf,
        /// Files of games, to measure what the rounding loses
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The network. The engine is built with src/engine/network/network.bin
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Play a network or a tuning against the current best, until the sequential test ends. It fails unless that accepts
    Match {
        #[command(flatten)]
        play: Play,
        /// The opponent's network [default: the built-in one]
        #[arg(long, value_name = "FILE")]
        best_network: Option<PathBuf>,
        /// The opponent's tuning [default: the built-in one]
        #[arg(long, value_name = "FILE")]
        best_tuning: Option<PathBuf>,
        /// The most games to play, in pairs
        #[arg(long, value_name = "N", default_value_t = 4000, value_parser = count())]
        games: usize,
        /// Stop once it is clear whether the challenger is LOW or HIGH Elo better
        #[arg(long, value_name = "LOW,HIGH", default_value = "0,20", value_parser = parse_sprt, allow_hyphen_values = true)]
        sprt: Sprt,
    },
    /// Tune the search's margins and reductions, and print them as JSON
    Tune {
        #[command(flatten)]
        play: Play,
        /// How many games to play, in pairs
        #[arg(long, value_name = "N", default_value_t = 6000, value_parser = count())]
        games: usize,
    },
}

#[derive(clap::Args)]
pub struct Play {
    /// Where the games are kept; run the same command again to go on
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The output of `quantise` [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// What `tune` printed, or any part of it [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// How many positions to look at for each move
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = clap::value_parser!(u64).range(100..=1_000_000_000))]
    nodes: u64,
    /// Only this rule [default: a round of rules and sizes]
    #[arg(long, value_parser = parse_rule)]
    rule: Option<Rule>,
    /// With --rule: the size [default: 15]
    #[arg(long, requires = "rule", value_parser = parse_size)]
    size: Option<Size>,
    /// The same seed gives the same games, so give each file its own
    #[arg(long, value_name = "N")]
    seed: u64,
}

fn count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1_000_000_000)
}

fn parse_rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|&rate| rate > 0.0 && rate <= 1.0).ok_or("give a number above 0 and up to 1, such as 0.01")
}

fn config(network: Option<&Path>, tuning: Option<&Path>) -> Result<EngineConfig> {
    let read = |path: &Path| std::fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let mut config = EngineConfig::default();
    if let Some(path) = network {
        config.weights = Weights::read(read(path)?).with_context(|| format!("cannot use {}", path.display()))?;
    }
    if let Some(path) = tuning {
        let parsed = serde_json::from_str(&encoding_rs::UTF_8.decode(&read(path)?).0);
        config.tuning = parsed.with_context(|| format!("{} is no tuning", path.display()))?;
        tune::check(config.tuning).with_context(|| path.display().to_string())?;
    }
    Ok(config)
}

impl Play {
    fn config(&self) -> Result<EngineConfig> {
        config(self.network.as_deref(), self.tuning.as_deref())
    }

    fn boards(&self) -> Result<Boards> {
        Ok(Boards(self.rule.map(|rule| Position::new(rule, self.size.unwrap_or_default())).transpose()?))
    }
}

pub fn run(step: Step) -> Result<()> {
    match step {
        Step::SelfPlay { play: play @ Play { nodes, seed, .. }, games } => {
            let games =
                SelfPlay { config: play.config()?, boards: play.boards()?, nodes, seed }.run(games, &play.output)?;
            say(format!("{} holds {games} games.", play.output.display()))
        }
        Step::Fit { games, output, network, afresh, epochs, rate, seed } => {
            let from = (!afresh).then_some(config(network.as_deref(), None)?.weights);
            Fit { games, from, epochs, rate, seed }.run(
                &output,
                |Epoch { number, positions, learning, held_back }| {
                    say(format!(
                        "Epoch {number}, {positions} positions:\n  learning:  {learning}\n  held back: {held_back}"
                    ))
                },
            )?;
            say(format!("{} has had all of its {epochs} epochs.", output.display()))
        }
        Step::Quantise { model, games, output } => {
            let [exact, rounded] = quantise::run(&model, &games, &output)?;
            say(format!("On held-back games:\n  the model:   {exact}\n  the network: {rounded}"))
        }
        Step::Match { play: play @ Play { nodes, seed, .. }, best_network, best_tuning, games, sprt } => {
            let best = config(best_network.as_deref(), best_tuning.as_deref())?;
            let contest = Contest { challenger: play.config()?, best, boards: play.boards()?, nodes, seed };
            let standing = contest.run(games.div_ceil(2), sprt, &play.output)?;
            say(format!("The challenger, won-drawn-lost: {}", standing.score))?;
            standing.by_rule.iter().try_for_each(|(rule, score)| say(format!("  {rule}: {score}")))?;
            let verdict =
                sprt.verdict(standing.score).map_or("undecided", |high| if high { "accepted" } else { "rejected" });
            say(format!("Sequential test: {verdict} (log-likelihood ratio {:.2})", sprt.ratio(standing.score)))?;
            ensure!(sprt.verdict(standing.score) == Some(true), "the current best stays");
            Ok(())
        }
        Step::Tune { play: play @ Play { nodes, seed, .. }, games } => {
            let tune = Tune { start: play.config()?, boards: play.boards()?, nodes, pairs: games.div_ceil(2), seed };
            say(serde_json::to_string_pretty(&tune.run(&play.output)?)?)
        }
    }
}
