//! Times everything that a user can call, through each interface, and sets two bots side by side in one table.

pub mod discord;
mod page;
mod programs;
mod tcp;

use std::time::Duration;

use gomoku::game::{Move, Point, Position, Rule, Size};

use crate::Options;
use crate::gauges::Timings;
use crate::pages::SETTINGS;
use crate::players::Stage;

/// The times of each call, on each of two sides. A side that lacks a call has none.
#[derive(Default)]
pub struct Table(Vec<(String, [Timings; 2])>);

impl Table {
    pub fn note(&mut self, call: &str, side: usize, time: Duration) {
        let row = self.0.iter().position(|(known, _)| known == call).unwrap_or_else(|| {
            self.0.push((call.into(), Default::default()));
            self.0.len() - 1
        });
        self.0[row].1[side].0.push(time);
    }

    /// In Markdown, and in milliseconds. The first call of a kind may have to build what later ones find ready.
    pub fn print(self, interface: &str, [ours, other]: [&str; 2]) {
        println!("\n| {interface} | First | {ours} | {other} | Ratio |\n|---|---|---|---|---|");
        let cell = |number: f64, digits| if number.is_nan() { String::new() } else { format!("{number:.digits$}") };
        for (call, mut sides) in self.0 {
            let first = sides[0].0.first().map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0);
            let [ours, other] = sides.each_mut().map(|timings| timings.percentile(50));
            println!(
                "| {} | {} | {} | {} | {} |",
                call.replace('|', "\\|"),
                cell(first, 1),
                cell(ours, 1),
                cell(other, 1),
                cell(ours / other, 2)
            );
        }
    }
}

/// A freestyle game of so many random moves around the centre, in which nobody ever has a four.
fn quiet_game(size: u8, moves: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(moves as u64);
    let mut game = Position::new(Rule::Freestyle, Size::new(size, size).unwrap()).unwrap();
    while game.moves().len() < moves {
        let reach = (2 + game.moves().len() as u8 / 8).min((size - 1) / 2);
        let mut near = || size / 2 - reach + rng.u8(..=2 * reach);
        let point = Point::new(near(), near());
        let own_stones_along = |(columns, rows): (i8, i8)| {
            let at = |step: i8| {
                Point::new(
                    point.column().wrapping_add_signed(step * columns),
                    point.row().wrapping_add_signed(step * rows),
                )
            };
            (-4..=4)
                .filter(|&step| game.size().contains(at(step)) && game.board().get(at(step)) == Some(game.to_move()))
                .count()
        };
        if [(1, 0), (0, 1), (1, 1), (1, -1)].map(own_stones_along).iter().all(|&stones| stones < 3) {
            game.play(Move::Place(point)).ok();
        }
    }
    Vec::from_iter(game.moves().iter().map(Move::to_string)).join(" ")
}

pub async fn measure(options: &Options) {
    const HEADINGS: [&str; 2] = ["Median", "The other build's"];
    let builds = Vec::from_iter([&options.binary].into_iter().chain(&options.against));
    let mut stages = Vec::new();
    for binary in &builds {
        stages.push(Stage::of(binary, options, SETTINGS).await);
    }
    discord::time_all(&stages, options.rounds).await.print("Discord", HEADINGS);
    page::time_all(&stages[0], options.rounds).await.print("The page", HEADINGS);
    drop(stages);
    tcp::time_all(&builds, options.rounds).print("TCP", HEADINGS);
    programs::time_terminal(&builds, options.rounds).print("The terminal", HEADINGS);
    programs::time_subcommands(&builds, options.rounds).print("The command line", HEADINGS);
}
