use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::json;

use super::position::ReportArguments;
use super::{convert, names, say};
use crate::coach::review::{self, BestMove, Moment};
use crate::lab::progress_bar;
use crate::screens::{Language, labels};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    report: ReportArguments,

    /// Also save the game with the review's comments and lines, as a .sgf or a .lib
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut record = arguments.report.position.record()?;
    let game = record.main_line().clone();
    if game.moves().is_empty() {
        bail!("there are no moves to review: give a record, or --moves");
    }
    let progress = progress_bar(100, "percent");
    let review = review::of(&game, |percent| progress.set_position(percent as u64));
    progress.finish_and_clear();
    if let Some(path) = &arguments.output {
        Language::English.add_review(&mut record, &review);
        convert::save(&record, &arguments.report.position, path)?;
    }
    let sentence = |moment: &Moment| Language::English.moment(&game, moment);
    if arguments.report.json {
        let moment = |moment: &Moment| {
            json!({
                "move": moment.moves + 1, "color": game.after(moment.moves).to_move().to_string(), "kind": moment.kind,
                "better": moment.better.to_string(), "text": sentence(moment), "line_after": moment.line_start(),
                "line": names(&moment.line), "saves": moment.saves, "last_chance": moment.is_last_chance,
            })
        };
        let best_move = |best: &BestMove| {
            json!({
                "move": best.moves + 1, "color": game.after(best.moves).to_move().to_string(),
                "text": Language::English.best_move(&game, best),
            })
        };
        let moments: Vec<_> = review.moments.iter().map(moment).collect();
        let best_moves: Vec<_> = review.best_moves.iter().map(best_move).collect();
        return say(json!({
            "chances": review.chances, "moments": moments, "best_moves": best_moves,
            "lost_from_start": review.is_lost_from_start,
        }));
    }
    let bars: String = review.chances.iter().map(|&chance| BARS[usize::from(chance) * BARS.len() / 101]).collect();
    say(format!("Black's chances, move by move:\n{bars}"))?;
    Language::English.review_summary(&review).map(say).transpose()?;
    for moment in &review.moments {
        say(sentence(moment))?;
        if !moment.line.is_empty() {
            say(format!("  The forced line: {}", labels(&moment.line)))?;
        }
    }
    review.best_moves.iter().try_for_each(|best| say(Language::English.best_move(&game, best)))
}
