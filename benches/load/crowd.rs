//! One game with a crowd of spectators: what a move costs then, and how soon other games' moves arrive.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::runtime::Runtime;
use tokio::time::{Instant, sleep, timeout_at};

use crate::Options;
use crate::gauges::{Timings, exact_cpu_time};
use crate::page::Page;
use crate::pages::{SETTINGS, allow_many_open_files, open, scattered_point, until_move};
use crate::players::{Stage, Table};

const SPECTATORS_A_LINK: u32 = 500;

/// The watched game is as fast as blitz gets, and slow enough that spectators are sent every move.
const MOVES: usize = 60;
const MOVE_EVERY: Duration = Duration::from_secs(1);

const OTHER_GAMES: u32 = 20;

pub async fn measure(options: &Options) {
    allow_many_open_files();
    let alone = cost_of_a_second(options, 0).await;
    let watched = cost_of_a_second(options, 500).await;
    println!(
        "with 500 spectators, a second with a move costs {:.1} times as much, and the move itself {:.1} times",
        watched.with_move / alone.with_move,
        watched.of_move() / alone.of_move()
    );
    let mut times = time_other_games(options, 4000).await;
    println!("4000 spectators: {} moves of other games, to both players' pages: {}", times.0.len(), times.summary());
}

/// Medians of the bot's CPU time, in milliseconds.
struct Second {
    quiet: f64,
    with_move: f64,
}

impl Second {
    fn of_move(&self) -> f64 {
        self.with_move - self.quiet
    }
}

/// Seconds with and without a move take turns, since a move costs less than the quiet seconds vary over a minute.
async fn cost_of_a_second(options: &Options, spectators: u32) -> Second {
    let stage = Stage::start(options, &format!("{SETTINGS}\npages = 6000")).await;
    let mut pages = game(&stage, 0).await;
    let browsers = gather(&mut pages[0], spectators).await;
    let mut costs: [Timings; 2] = Default::default();
    for second in 0..2 * MOVES {
        let (before, end) = (exact_cpu_time(stage.bot.id()), Instant::now() + MOVE_EVERY);
        if second % 2 == 1 {
            make_move(&mut pages, second / 2).await;
        }
        drain_until(end, &mut pages).await;
        costs[second % 2].0.push(exact_cpu_time(stage.bot.id()).saturating_sub(before));
    }
    browsers.shutdown_background();
    let [quiet, with_move] = costs.map(|mut costs| costs.percentile(50));
    println!("{spectators} spectators: {quiet:.1} ms of CPU in a quiet second, and {with_move:.1} in one with a move");
    Second { quiet, with_move }
}

async fn time_other_games(options: &Options, spectators: u32) -> Timings {
    let stage = Stage::start(options, &format!("{SETTINGS}\npages = 6000")).await;
    let mut watched = game(&stage, 0).await;
    let others = join_all((1..=OTHER_GAMES).map(|number| game(&stage, number))).await;
    let browsers = gather(&mut watched[0], spectators).await;
    let started = Instant::now();
    let others = (0..).zip(others).map(|(index, pages)| play(pages, started + MOVE_EVERY * index / OTHER_GAMES));
    let (_, times) = tokio::join!(play(watched, started), join_all(others));
    browsers.shutdown_background();
    Timings(times.concat())
}

/// Opens the spectators' pages. They get a thread of their own, as their browsers would not hold up a player's.
async fn gather(player: &mut Page, spectators: u32) -> Runtime {
    let browsers = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    for first in (0..spectators).step_by(SPECTATORS_A_LINK as usize) {
        player.send(json!({ "type": "share" })).await;
        let link = player.next_of("shared").await["url"].as_str().unwrap().to_owned();
        let open_pages = async move {
            for number in first..first + SPECTATORS_A_LINK {
                let mut page = open(&link, 1000 + number).await;
                tokio::spawn(async move { page.drain().await });
            }
        };
        browsers.spawn(open_pages).await.unwrap();
    }
    sleep(Duration::from_secs(3)).await;
    browsers
}

async fn game(stage: &Arc<Stage>, number: u32) -> [Page; 2] {
    let mut table = Table::new(stage, number.into(), number.into(), false);
    table.open().await.unwrap();
    [open(&table.link(0).await.unwrap(), 2 * number).await, open(&table.link(1).await.unwrap(), 2 * number + 1).await]
}

/// Each move is timed from when it was due until both players' pages have it.
async fn play(mut pages: [Page; 2], first_due: Instant) -> Vec<Duration> {
    let mut times = Vec::new();
    for moves in 0..MOVES {
        let due = first_due + MOVE_EVERY * moves as u32;
        drain_until(due, &mut pages).await;
        make_move(&mut pages, moves).await;
        times.push(due.elapsed());
    }
    times
}

async fn make_move(pages: &mut [Page; 2], moves: usize) {
    pages[moves % 2].place(&scattered_point(moves)).await;
    join_all(pages.each_mut().map(|page| until_move(page, moves + 1))).await;
}

/// Keeps reading, since a page that answers no ping is closed.
async fn drain_until(end: Instant, pages: &mut [Page; 2]) {
    timeout_at(end, join_all(pages.each_mut().map(Page::drain))).await.unwrap_err();
}
