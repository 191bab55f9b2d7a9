use anyhow::{Context, Result};
use serde_json::json;

use super::position::PositionArguments;
use super::say;
use crate::coach::hint;
use crate::text::Language;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let position = arguments.position.read()?;
    let advice = hint::advice(&position).context("the game is over, so there is no move to make")?;
    let situation = Language::English.situation(&hint::situation(&position), position.to_move());
    let reason = Language::English.advice(&advice);
    if arguments.json {
        say(json!({ "text": situation, "move": advice.point.to_string(), "advice": reason }))
    } else {
        say(format!("{situation}\n{reason}"))
    }
}
