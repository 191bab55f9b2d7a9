use anyhow::Result;
use serde_json::json;

use super::say;
use crate::game::{Game, Opening, Position, Rule, Size, TimeControl};
use crate::lab::seats;
use crate::notation::{parse_opening, parse_rule};

#[derive(clap::Args)]
pub struct Arguments {
    /// pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10
    #[arg(value_parser = parse_opening)]
    opening: Opening,

    /// [default: standard or renju, as the opening needs]
    #[arg(long, value_parser = parse_rule)]
    rule: Option<Rule>,

    /// How many to play; an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,

    /// Positions for a move; a step of the opening gets ten times as many
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(100..))]
    nodes: u32,

    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(&Arguments { opening, rule, games, nodes, seed, json }: &Arguments) -> Result<()> {
    let empty = Position::new(rule.unwrap_or(opening.usual_rule()), Size::STANDARD)?;
    let start = Game::with_opening(empty, TimeControl::Unlimited, opening)?;
    let score = seats::play(&start, games.div_ceil(2).into(), nodes.into(), seed);
    let [lost, drawn, won] = score.games;
    if json {
        say(json!({ "won": won, "drawn": drawn, "lost": lost, "score": score.share(), "margin": score.margin() }))
    } else {
        say(format!("The seat that opens: {score}"))
    }
}
