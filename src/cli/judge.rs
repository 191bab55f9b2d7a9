use anyhow::Result;
use serde_json::json;

use super::position::PositionArguments;
use super::{names, say};
use crate::game::Outcome;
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
    if !arguments.json {
        return say(Language::default().describe(&position).join("\n"));
    }
    let result = match position.outcome() {
        Some(Outcome::Win(color, _)) => color.into(),
        Some(Outcome::Draw(_)) => "draw",
        Some(Outcome::CalledOff) | None => "unfinished",
    };
    say(json!({
        "rule": position.rule().to_string(),
        "width": position.size().width(),
        "height": position.size().height(),
        "moves": names(position.moves()),
        "result": result,
        "to_move": position.outcome().is_none().then(|| position.to_move().to_string()),
        "winning_line": names(position.winning_line()),
        "forbidden": names(position.forbidden_points()),
    }))
}
