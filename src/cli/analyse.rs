use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::position::ReportArguments;
use super::{convert, names, say};
use crate::coach::analysis::{Line, USUAL_LINES, USUAL_TIME, analyse};
use crate::engine::Engine;
use crate::render::{Note, Scene};
use crate::screens::{Language, labels};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    report: ReportArguments,

    /// How many moves at most. Against a threat, only those that do not lose at once are given
    #[arg(long, value_name = "N", default_value_t = USUAL_LINES as u8, value_parser = clap::value_parser!(u8).range(1..=26))]
    lines: u8,

    /// The most time to take
    #[arg(long, value_name = "N", default_value_t = USUAL_TIME.as_millis() as u64)]
    time_ms: u64,

    /// Also write a .png with a letter on each move, or a .sgf or a .lib with the lines
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut record = arguments.report.position.record()?;
    let position = record.main_line().clone();
    ensure!(position.outcome().is_none(), "the game is over, so there is no move to find");
    Engine::prepare(&position);
    let time = Duration::from_millis(arguments.time_ms);
    let analysis = analyse(&mut Engine::new(), &position, arguments.lines.into(), time, None);
    let is_picture = |path: &&PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    if let Some(path) = arguments.output.as_ref().filter(is_picture) {
        let notes: Vec<Note> = analysis.lettered().map(|(letter, line)| Note::Candidate(line.point, letter)).collect();
        let png = Scene::new(&position).notes(&notes).png()?;
        std::fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))?;
    } else if let Some(path) = &arguments.output {
        let end = record.end();
        Language::English.add_analysis(&mut record, end, &analysis);
        convert::save(&record, &arguments.report.position, path)?;
    }
    if arguments.report.json {
        let line = |line: &Line| json!({ "move": line.point.to_string(), "chance": line.chance, "line": names(line.points()), "proved": line.is_proved() });
        return say(json!({ "lines": analysis.lines.iter().map(line).collect::<Vec<_>>(), "depth": analysis.depth }));
    }
    say(format!("{} to play, at depth {}. A percentage is the engine's opinion.", position.to_move(), analysis.depth))?;
    analysis.lettered().try_for_each(|(letter, line)| {
        let chance = Language::English.chance(line);
        say(format!("{letter}  {:3}  {chance:>11}  {}", line.point.label(), labels(&line.then)).trim_end())
    })
}
