use anyhow::{Context, Result};
use serde_json::json;

use super::position::ReportArguments;
use super::say;
use crate::coach::hint;
use crate::screens::Language;

pub fn run(arguments: &ReportArguments) -> Result<()> {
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
