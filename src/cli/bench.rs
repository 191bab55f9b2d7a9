use anyhow::Result;
use serde_json::json;

use super::say;
use crate::coach::bench::{self as coach_bench, Timing};
use crate::game::Position;
use crate::lab::bench::{self, Bench};
use crate::notation::{self, Hints};

/// Early and middle games from self-play, under each rule.
const POSITIONS: [&str; 8] = [
    "# rule: freestyle\ne7 e5 e4 b6 d7 c7",
    "# rule: freestyle\nd13 e10 c10 f9 d11 f11 d12 d10 f13 e12 e13 c13 c11 f14 b10 a9 g11 f12",
    "# rule: freestyle\n# size: 20\nf18 i15 f14 i20 e19 h16 e17 e15 d16 c15 f16 f15 g15 d18",
    "# rule: standard\nc5 e4 f2 c7 i5 e5 d6 e7 e6 f6",
    "# rule: standard\ng4 i6 j3 g6 f5 e6 h3 f7 i3 k3 k4 i2 h4 i4 d5 f3 h6 h5 e8 g5 g8 i7 i8 h8",
    "# rule: renju\ng8 f7 f8 h7 h10 g9 g7 e8",
    "# rule: renju\nb4 g6 d6 c8 e7 c5 d7 c7 c6 e8 f7 d8 f8 h7 d5 e4 f5 a8 b8 f6 e9 g9",
    "# rule: caro\n# size: 13\ne5 e6 f7 f5 d7 e7 d6 d8 e8 f6 g5 g6",
];

#[derive(clap::Args)]
pub struct Arguments {
    /// How many positions to look at from each start
    #[arg(long, value_name = "N", default_value_t = 500_000)]
    nodes: u64,

    /// Time analyses and reviews, in place of the search
    #[arg(long, conflicts_with = "nodes")]
    coach: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let positions = POSITIONS.iter().map(|record| notation::read(record.as_bytes(), Hints::default()));
    let positions = positions.collect::<Result<Vec<Position>, _>>()?;
    if arguments.coach {
        return time_the_coach(&positions, arguments.json);
    }
    let [best, portable] = bench::run(&positions, arguments.nodes);
    let Bench { nodes, time, signature } = &best;
    let speed = best.nodes_a_second() as u64;
    anyhow::ensure!(portable.signature == *signature, "the portable instructions searched differently");
    let gain = best.nodes_a_second() / portable.nodes_a_second();
    if arguments.json {
        say(json!({
            "nodes": nodes, "time_ms": time.as_millis(), "nodes_per_second": speed, "signature": signature,
            "portable_nodes_per_second": portable.nodes_a_second() as u64,
        }))
    } else {
        say(format!("{nodes} nodes, {speed} nodes a second, signature {signature}"))?;
        say(format!("{gain:.2} times as fast as on the portable instructions, with the same results"))
    }
}

fn time_the_coach(positions: &[Position], as_json: bool) -> Result<()> {
    let timings: Vec<Timing> = positions.iter().map(coach_bench::run).collect();
    if as_json {
        let entry = |timing: &Timing| {
            json!({
                "one_line_depth": timing.one_line_depth, "three_lines_depth": timing.usual_lines_depth,
                "analysis_ms": timing.analysis.as_millis(), "moves": timing.moves, "review_ms": timing.review.as_millis(),
            })
        };
        return say(json!({ "positions": timings.iter().map(entry).collect::<Vec<_>>() }));
    }
    timings.iter().try_for_each(|Timing { one_line_depth, usual_lines_depth, analysis, moves, review }| {
        let depths = format!("depth {one_line_depth:2} with one line and {usual_lines_depth:2} with three");
        say(format!("{depths}, in {analysis:.2?}; a review of {moves:3} moves in {review:.2?}"))
    })
}
