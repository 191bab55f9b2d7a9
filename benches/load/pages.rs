//! Games played on the board in the browser: how soon a move is on the opponent's page, and what the pages cost.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::Options;
use crate::gauges::{Timings, Usage, memory};
use crate::page::Page;
use crate::players::{Stage, Table};

const GAMES: u32 = 1000;
const GAMES_IN_A_SERVER: u32 = 10;
const MOVES_A_SECOND: u32 = 200;

/// Each page comes from an address of its own, as it would through a proxy.
pub const SETTINGS: &str = "[web]\nlisten = '127.0.0.1:0'\nproxies = ['127.0.0.1']";

pub async fn measure(options: &Options) {
    allow_many_open_files();
    let stage = Stage::start(options, SETTINGS).await;
    let mut links = Vec::new();
    for number in 0..GAMES {
        let mut table = Table::new(&stage, number.into(), (number / GAMES_IN_A_SERVER).into(), false);
        table.open().await.unwrap();
        links.push([table.link(0).await.unwrap(), table.link(1).await.unwrap()]);
    }
    let without_pages = memory(stage.bot.id(), "VmRSS");
    let mut games = Vec::new();
    for (number, [black, white]) in (0..).zip(&links) {
        games.push([open(black, 2 * number).await, open(white, 2 * number + 1).await]);
    }
    println!(
        "{GAMES} games: {without_pages:.0} MB; with {} pages: {:.0} MB",
        2 * GAMES,
        memory(stage.bot.id(), "VmRSS")
    );
    play(&stage, games, options.seconds).await;
}

pub fn allow_many_open_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

pub async fn open(link: &str, number: u32) -> Page {
    let address = Ipv4Addr::from_bits(Ipv4Addr::new(10, 0, 0, 0).to_bits() + number).to_string();
    let mut page = Page::greet(link, &[("x-forwarded-for", &address)]).await;
    page.next_of("screen").await;
    page
}

/// Each move is timed from when it was due until the opponent's page has it.
async fn play(stage: &Arc<Stage>, games: Vec<[Page; 2]>, seconds: u32) {
    sleep(Duration::from_secs(1)).await;
    let before = Usage::now(stage.bot.id());
    let started = Instant::now();
    let mut players = JoinSet::new();
    for (first, mut pages) in (0..).zip(games) {
        players.spawn(async move {
            let mut times = Vec::new();
            for (moves, slot) in (first..MOVES_A_SECOND * seconds).step_by(GAMES as usize).enumerate() {
                let due = started + Duration::from_secs(slot.into()) / MOVES_A_SECOND;
                sleep_until(due).await;
                pages[0].place(&scattered_point(moves)).await;
                pages.swap(0, 1);
                until_move(&mut pages[0], moves + 1).await;
                times.push(due.elapsed());
                until_move(&mut pages[1], moves + 1).await;
            }
            (times, pages)
        });
    }
    let ended = players.join_all().await;
    let mut timings = Timings(ended.iter().flat_map(|(times, _)| times).copied().collect());
    let used = Usage::now(stage.bot.id()).since(&before, timings.0.len());
    println!(
        "{} moves at {MOVES_A_SECOND} a second, to the opponent's page: {}; {used}",
        timings.0.len(),
        timings.summary()
    );
    println!("peak {:.0} MB", memory(stage.bot.id(), "VmHWM"));
}

/// No two of the first 64 touch, so they make no five and no foul.
pub fn scattered_point(moves: usize) -> String {
    format!("{}{}", char::from(b'a' + 2 * (moves % 8) as u8), 1 + 2 * (moves / 8))
}

pub async fn until_move(page: &mut Page, moves: usize) {
    while page.state()["moves"].as_array().unwrap().len() < moves {
        page.next_of("screen").await;
    }
}
