//! Many games at once: the soak, the rising rates, and the games against level 8.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::Options;
use crate::gauges::{Timings, Usage, memory};
use crate::players::{Stage, Table};

const GAMES_IN_A_SERVER: u64 = 10;

/// How many interactions are kept in flight where the rate is left to the bot.
const AT_ONCE: usize = 48;

/// A rate is too many if one answer in a hundred takes longer than this, in milliseconds.
const GOAL: f64 = 50.0;

#[derive(Clone)]
pub struct Traffic {
    stage: Arc<Stage>,
    /// The games between people that await a move, the longest waiting first.
    waiting: Arc<Mutex<VecDeque<Table>>>,
    games: u64,
}

impl Traffic {
    pub async fn start(binary: &Path, options: &Options) -> Self {
        let stage = Stage::of(binary, options, "").await;
        sleep(Duration::from_secs(2)).await;
        println!("idle: {:.0} MB", memory(stage.bot.id(), "VmRSS"));
        let tables = (0..options.games).map(|number| Table::new(&stage, number, number / GAMES_IN_A_SERVER, false));
        let traffic = Self { waiting: Arc::new(Mutex::new(tables.collect())), stage, games: options.games };
        traffic.flat_out(2 * options.games as usize).await;
        println!("{} games running: {:.0} MB", options.games, memory(traffic.stage.bot.id(), "VmRSS"));
        traffic
    }

    pub async fn soak(&self, interactions: usize) {
        for tenth in 1..=10 {
            let before = Usage::now(self.stage.bot.id());
            let started = Instant::now();
            self.flat_out(interactions / 10).await;
            let rate = (interactions / 10) as f64 / started.elapsed().as_secs_f64();
            let used = Usage::now(self.stage.bot.id());
            let done = interactions * tenth / 10;
            let now = memory(self.stage.bot.id(), "VmRSS");
            println!(
                "{done} interactions: {now:.0} MB, {rate:.0} a second; {}",
                used.since(&before, interactions / 10)
            );
        }
        println!("peak {:.0} MB; {} mishandled", memory(self.stage.bot.id(), "VmHWM"), self.take_mishandled());
    }

    pub async fn climb(&self, rates: &[u32], seconds: u32) {
        for &rate in rates {
            if !self.hold(rate, seconds).await {
                break;
            }
        }
    }

    /// One server has 200 games against level 8, and ten others have one each. Their players take a
    /// second or two for a move.
    pub async fn with_bots(&self, seconds: u32) {
        let until = Instant::now() + Duration::from_secs(seconds.into());
        let mut players = JoinSet::new();
        for index in 0..210 {
            let number = self.games + index;
            let is_busy = index < 200;
            let mut table = Table::new(&self.stage, number, if is_busy { self.games } else { number }, true);
            players.spawn(async move {
                let mut rng = fastrand::Rng::with_seed(number);
                let mut replies = Vec::new();
                sleep(Duration::from_millis(rng.u64(..2000))).await;
                while Instant::now() < until {
                    table.open().await;
                    let started = Instant::now();
                    table.play().await;
                    table.reply().await;
                    replies.push(started.elapsed());
                    sleep(Duration::from_millis(rng.u64(1000..2000))).await;
                }
                (is_busy, replies)
            });
        }
        print!("with 210 games against level 8, ");
        self.hold(200, seconds).await;
        let mut replies: [Timings; 2] = Default::default();
        players.join_all().await.into_iter().for_each(|(is_busy, times)| replies[usize::from(is_busy)].0.extend(times));
        for (place, replies) in ["the quiet servers", "the busy server"].into_iter().zip(&mut replies) {
            println!("the bot's {} replies in {place}: {}", replies.0.len(), replies.summary());
        }
        println!("peak {:.0} MB; {} more mishandled", memory(self.stage.bot.id(), "VmHWM"), self.take_mishandled());
    }

    /// Sends moves on time whether or not earlier ones are answered, and times each from when it was
    /// due. True if the bot kept up.
    async fn hold(&self, rate: u32, seconds: u32) -> bool {
        self.take_mishandled();
        let before = Usage::now(self.stage.bot.id());
        let started = Instant::now();
        let mut moves = JoinSet::new();
        for number in 0..rate * seconds {
            let due = started + Duration::from_secs(number.into()) / rate;
            sleep_until(due).await;
            let Some(mut table) = self.next() else { continue };
            let traffic = self.clone();
            moves.spawn(async move {
                table.play().await;
                let took = due.elapsed();
                table.open().await;
                traffic.waiting.lock().unwrap().push_back(table);
                took
            });
        }
        let mut timings = Timings(moves.join_all().await);
        let used = Usage::now(self.stage.bot.id()).since(&before, timings.0.len());
        let mishandled = self.take_mishandled();
        println!(
            "{rate} moves a second: {}; {mishandled} of {} mishandled; {used}",
            timings.summary(),
            timings.0.len()
        );
        mishandled == 0 && timings.percentile(99) < GOAL
    }

    /// Sends this many interactions as fast as they are answered.
    async fn flat_out(&self, interactions: usize) {
        let last = self.stage.sent.load(Ordering::Relaxed) + interactions;
        let mut players = JoinSet::new();
        for traffic in std::iter::repeat_n(self.clone(), AT_ONCE) {
            players.spawn(async move {
                while traffic.stage.sent.load(Ordering::Relaxed) < last
                    && let Some(mut table) = traffic.next()
                {
                    if table.is_playing() {
                        table.play().await;
                    }
                    table.open().await;
                    traffic.waiting.lock().unwrap().push_back(table);
                }
            });
        }
        players.join_all().await;
    }

    fn next(&self) -> Option<Table> {
        self.waiting.lock().unwrap().pop_front()
    }

    fn take_mishandled(&self) -> usize {
        self.stage.mishandled.swap(0, Ordering::Relaxed)
    }
}
