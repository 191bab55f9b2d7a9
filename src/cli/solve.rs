use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::position::ReportArguments;
use super::{names, say};
use crate::engine::{Attack, Solution, solve};
use crate::notation::joined;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    report: ReportArguments,

    /// vcf for a win by fours, vct for a win by fours and open threes, any for one with quiet moves too
    #[arg(long, default_value = "vct", value_parser = parse_kind)]
    kind: Attack,

    /// The most time to take
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    time_ms: u64,
}

fn parse_kind(text: &str) -> Result<Attack, &'static str> {
    text.trim().parse().map_err(|_| "choose vcf, vct or any")
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let position = arguments.report.position.read()?;
    let mover = position.to_move();
    let sought = match arguments.kind {
        Attack::Fours => "by fours",
        Attack::Threats => "by threats",
        Attack::Any => "that starts with a four, a three or the threat of a run of them",
    };
    let (win, line, sentence) = match solve(&position, arguments.kind, Duration::from_millis(arguments.time_ms)) {
        Solution::Win(line) => (Some(true), line.clone(), format!("{mover} wins: {}", joined(line))),
        Solution::NoWin => (Some(false), Vec::new(), format!("{mover} has no win {sought}")),
        Solution::Unknown => (None, Vec::new(), "unknown: nothing was proved within the time and memory".into()),
    };

    if arguments.report.json { say(json!({ "win": win, "line": names(line) })) } else { say(sentence) }
}
