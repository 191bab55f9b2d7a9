use anyhow::{Result, bail};
use serde_json::json;

use super::position::PositionArguments;
use super::say;
use crate::coach::review::{self, Moment};
use crate::lab::progress_bar;
use crate::notation::joined;
use crate::text::Language;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let game = arguments.position.read()?;
    if game.moves().is_empty() {
        bail!("there are no moves to review: give a record, or --moves");
    }
    let progress = progress_bar(game.moves().len() + 1, "positions");
    let review = review::of(&game, || progress.inc(1));
    progress.finish_and_clear();
    let sentence = |moment: &Moment| Language::English.moment(&game, moment);
    if arguments.json {
        let moment = |moment: &Moment| {
            json!({
                "move": moment.moves + 1, "color": game.after(moment.moves).to_move().to_string(), "kind": moment.kind,
                "better": moment.better.to_string(), "text": sentence(moment), "line_after": moment.line_start(),
                "line": moment.line.iter().map(ToString::to_string).collect::<Vec<_>>(),
            })
        };
        return say(
            json!({ "chances": review.chances, "moments": review.moments.iter().map(moment).collect::<Vec<_>>() }),
        );
    }
    let bars: String = review.chances.iter().map(|&chance| BARS[usize::from(chance) * BARS.len() / 101]).collect();
    say(format!("Black's chances, move by move:\n{bars}"))?;
    if review.moments.is_empty() {
        say("No move stands out.")?;
    }
    review.moments.iter().try_for_each(|moment| {
        say(sentence(moment))?;
        if moment.line.is_empty() {
            Ok(())
        } else {
            say(format!("  The forced line: {}", joined(moment.line.iter().map(|point| point.label()))))
        }
    })
}
