//! One game with a crowd of spectators: what a move costs then, and how soon other games' moves arrive.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::Options;
use crate::gauges::{Timings, Usage};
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
    let mut alone = None;
    for spectators in [0, 500] {
        let ([idle, playing], _) = watched_game(options, spectators, 0).await;
        let cost = playing - idle;
        println!(
            "{spectators} spectators: {idle:.1} ms of CPU a second, and {cost:.1} more for a move: {:.1} times that with none",
            cost / *alone.get_or_insert(cost)
        );
    }
    let (_, mut others) = watched_game(options, 4000, OTHER_GAMES).await;
    println!("4000 spectators: {} moves of other games, to the opponent's page: {}", others.0.len(), others.summary());
}

/// Gives the bot's CPU time between two moves of the watched game: first with no move, then with one. Also gives the
/// times of the other games' moves.
async fn watched_game(options: &Options, spectators: u32, other_games: u32) -> ([f64; 2], Timings) {
    let stage = Stage::start(options, &format!("{SETTINGS}\npages = 6000")).await;
    let mut watched = game(&stage, 0).await;
    let mut others = join_all((1..=other_games).map(|number| game(&stage, number))).await;
    // On a thread of their own, as the crowd's browsers would not hold up a player's.
    let browsers = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    for first in (0..spectators).step_by(SPECTATORS_A_LINK as usize) {
        watched[0].send(json!({ "type": "share" })).await;
        let link = watched[0].next_of("shared").await["url"].as_str().unwrap().to_owned();
        let gather = async move {
            for number in first..first + SPECTATORS_A_LINK {
                let mut page = open(&link, 1000 + number).await;
                tokio::spawn(async move { page.drain().await });
            }
        };
        browsers.spawn(gather).await.unwrap();
    }
    sleep(Duration::from_secs(3)).await;
    let before = Usage::now(stage.bot.id());
    // A page that answers no ping is closed.
    let pages = others.iter_mut().chain([&mut watched]).flatten();
    timeout(MOVE_EVERY * MOVES as u32, join_all(pages.map(Page::drain))).await.unwrap_err();
    let idle = Usage::now(stage.bot.id()).bots_since(&before) / MOVES as f64;
    let (before, started) = (Usage::now(stage.bot.id()), Instant::now());
    let others = (0..).zip(others).map(|(index, pages)| play(pages, started + MOVE_EVERY * index / other_games));
    let (_, times) = tokio::join!(play(watched, started), join_all(others));
    let cost = Usage::now(stage.bot.id()).bots_since(&before) / MOVES as f64;
    browsers.shutdown_background();
    ([idle, cost], Timings(times.concat()))
}

async fn game(stage: &Arc<Stage>, number: u32) -> [Page; 2] {
    let mut table = Table::new(stage, number.into(), number.into(), false);
    table.open().await.unwrap();
    [open(&table.link(0).await.unwrap(), 2 * number).await, open(&table.link(1).await.unwrap(), 2 * number + 1).await]
}

/// Each move is timed from when it was due until the opponent's page has it.
async fn play(mut pages: [Page; 2], mut due: Instant) -> Vec<Duration> {
    let mut times = Vec::new();
    sleep_until(due).await;
    for moves in 0..MOVES {
        pages[0].place(&scattered_point(moves)).await;
        pages.swap(0, 1);
        until_move(&mut pages[0], moves + 1).await;
        times.push(due.elapsed());
        until_move(&mut pages[1], moves + 1).await;
        due += MOVE_EVERY;
        sleep_until(due).await;
    }
    times
}
