//! All that goes wrong: with the processes, with Discord and with the database.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use fastrand::Rng;
use gomoku::internal::sandbox::Hangup;
use rustix::process::{Pid, Resource, Rlimit, prlimit};
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::audit::Record;
use super::blitz;
use crate::support::*;

/// The latest that a request takes effect, which is after the bot has given up on it.
pub const LONGEST_DELAY: Duration = Duration::from_secs(9);

/// A long silence comes once in so many kills. It outlasts a whole game of 15 seconds.
const KILLS_A_LONG_SILENCE: u64 = 75;
const LONG_SILENCE: u64 = 19_000;

/// The bot's processes, each with its shards.
pub struct Fleet<'a> {
    rig: &'a Rig,
    processes: Mutex<Vec<(&'a str, Process)>>,
}

impl<'a> Fleet<'a> {
    pub async fn start(rig: &'a Rig, shards: &[&'a str]) -> Self {
        // These players are far faster than people.
        rig.configure(&format!(
            "{WEB}\n[limits]\nperson_per_minute = 0\nperson_challenges = 0\nperson_engine_seconds = 0"
        ));
        let processes = Mutex::new(shards.iter().map(|&shards| (shards, launch(rig, shards))).collect());
        rig.until("the bots", |world| (world.connections == shards.len() && !world.commands.is_empty()).then_some(()))
            .await;
        Self { rig, processes }
    }

    fn processes(&self) -> MutexGuard<'_, Vec<(&'a str, Process)>> {
        self.processes.lock().unwrap()
    }

    /// Starts those that have ended, as a supervisor would.
    pub fn revive(&self) {
        for (shards, process) in self.processes().iter_mut() {
            if process.0.try_wait().unwrap().is_some() {
                *process = launch(self.rig, shards);
            }
        }
    }

    /// Goes on reviving once the storm, which does that itself, is over.
    pub async fn revive_after(&self, over: &CancellationToken) -> ! {
        over.cancelled().await;
        self.keep_reviving().await
    }

    async fn keep_reviving(&self) -> ! {
        loop {
            self.revive();
            sleep(Duration::from_millis(250)).await;
        }
    }

    /// False if the one that was drawn had ended already.
    fn kill_one(&self, rng: &mut Rng) -> bool {
        let mut processes = self.processes();
        let index = rng.usize(..processes.len());
        let process = &mut processes[index].1.0;
        process.try_wait().unwrap().is_none() && process.kill().and_then(|()| process.wait()).is_ok()
    }

    /// Makes every write to a file fail, or work again.
    fn set_disk_full(&self, is_full: bool) {
        for (_, process) in self.processes().iter() {
            let limit = Rlimit { current: is_full.then_some(0), maximum: None };
            prlimit(Some(Pid::from_child(&process.0)), Resource::Fsize, limit).ok();
        }
    }
}

/// Through a shell, so that a write past the limit on files' size fails and does not kill.
fn launch(rig: &Rig, shards: &str) -> Process {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; exec \"$0\"", env!("CARGO_BIN_EXE_gomoku")]);
    Process(rig.as_bot(shell).env("GOMOKU_SHARDS", shards).stderr(rig.log_file()).spawn().unwrap())
}

pub struct Storm<'a> {
    rig: &'a Rig,
    fleet: &'a Fleet<'a>,
    record: &'a Mutex<Record>,
    cluster: Option<&'a Cluster>,
    seed: u64,
    over: CancellationToken,
    /// Held while the gateway is silent or the clock is wrong.
    spell: tokio::sync::Mutex<()>,
    /// The bot's own clock never goes back, so each step of the host's must reach further than the last.
    furthest_step: AtomicI64,
    pub tally: Mutex<BTreeMap<&'static str, usize>>,
}

impl<'a> Storm<'a> {
    pub fn new(
        fleet: &'a Fleet<'a>,
        record: &'a Mutex<Record>,
        cluster: Option<&'a Cluster>,
        seed: u64,
        over: CancellationToken,
    ) -> Self {
        let (spell, furthest_step, tally) = Default::default();
        Self { rig: fleet.rig, fleet, record, cluster, seed, over, spell, furthest_step, tally }
    }

    /// Lasts for this many kills.
    pub async fn blow(&self, kills: u64) {
        let (mut rng, requests) = (Rng::with_seed(self.seed), Arc::new(Mutex::new(0)));
        let (mut weather, spoiled) = (rng.fork(), requests.clone());
        self.rig.discord.world().fault_generator =
            Some(Box::new(move |request| spoil(request, &mut weather).inspect(|_| *spoiled.lock().unwrap() += 1)));
        tokio::join!(
            self.kill(kills, rng.fork()),
            self.hang_up(rng.fork()),
            self.harm_the_database(rng.fork()),
            self.upset_the_time(rng.fork()),
        );
        self.rig.discord.world().fault_generator = None;
        self.tally.lock().unwrap().insert("spoiled requests", *requests.lock().unwrap());
    }

    fn note(&self, fault: &'static str) {
        *self.tally.lock().unwrap().entry(fault).or_default() += 1;
    }

    /// False if the storm ended first.
    async fn pause(&self, millis: u64) -> bool {
        self.over.run_until_cancelled(sleep(Duration::from_millis(millis))).await.is_some()
    }

    /// Most lives are short, and some are long enough for a slow fault to play out.
    async fn kill(&self, mut kills: u64, mut rng: Rng) {
        while kills > 0 {
            let mut is_long_silence_due = false;
            self.pause(if rng.u8(..12) == 0 { rng.u64(3000..7000) } else { rng.u64(20..900) }).await;
            if self.fleet.kill_one(&mut rng) {
                self.note("kills");
                kills -= 1;
                is_long_silence_due = kills % KILLS_A_LONG_SILENCE == 1;
            }
            self.pause(rng.u64(..50)).await;
            self.fleet.revive();
            if is_long_silence_due {
                self.endanger_fresh_games(&mut rng).await;
            }
        }
        self.over.cancel();
    }

    /// With no kill meanwhile, which would stop the clocks by itself.
    async fn endanger_fresh_games(&self, rng: &mut Rng) {
        let _spell = self.spell.lock().await;
        let [first, second] = [0, 1].map(|shard| blitz::start(self.rig, self.record, rng.fork(), shard));
        tokio::select! {
            _ = async { tokio::join!(first, second) } => {}
            never = self.fleet.keep_reviving() => never,
        }
        self.step_clock(130, 2000).await;
        self.be_silent(LONG_SILENCE).await;
    }

    async fn upset_the_time(&self, mut rng: Rng) {
        while self.pause(rng.u64(5000..25_000)).await {
            let _spell = self.spell.lock().await;
            if rng.bool() {
                self.be_silent(rng.u64(500..5000)).await;
            } else {
                self.step_clock(rng.i64(5..60), rng.u64(500..3000)).await;
            }
        }
    }

    async fn be_silent(&self, millis: u64) {
        self.rig.discord.set_gateway(GatewayState::Silent);
        let from = Instant::now();
        self.pause(millis).await;
        self.record.lock().unwrap().silences.push((from, Instant::now()));
        self.rig.discord.set_gateway(GatewayState::Up);
        self.note("silent gateways");
    }

    /// Steps the host's clock forward, and after a while back to the true time.
    async fn step_clock(&self, seconds: i64, millis: u64) {
        let Some(clock) = &self.rig.host_clock else { return };
        clock.set_error(self.furthest_step.fetch_add(seconds, Ordering::Relaxed) + seconds);
        self.pause(millis).await;
        clock.set_error(0);
        self.note("clocks stepped forward and back");
    }

    async fn hang_up(&self, mut rng: Rng) {
        let ways = [
            Hangup::Close(4000),
            Hangup::Close(4007),
            Hangup::Close(4009),
            Hangup::Cut,
            Hangup::Reconnect,
            Hangup::Garble,
        ];
        while self.pause(rng.u64(500..6000)).await {
            self.rig.discord.hang_up(ways[rng.usize(..ways.len())]);
            self.note("dropped gateways");
        }
    }

    async fn harm_the_database(&self, mut rng: Rng) {
        let mut locks = false;
        while self.pause(rng.u64(1000..6000)).await {
            locks = !locks;
            if locks {
                sqlx::any::install_default_drivers();
                let Ok(mut database) = AnyConnection::connect(&self.rig.database_url).await else { continue };
                if lock(&mut database).await.is_ok() {
                    self.note("locked databases");
                    self.pause(if rng.u8(..4) == 0 { 6000 } else { rng.u64(100..2500) }).await;
                }
                database.execute("ROLLBACK").await.ok();
            } else if let Some(cluster) = self.cluster {
                cluster.crash().await;
                self.note("database restarts");
            } else {
                self.fleet.set_disk_full(true);
                self.note("full disks");
                self.pause(rng.u64(100..1500)).await;
                self.fleet.set_disk_full(false);
            }
        }
    }
}

fn spoil(request: &str, rng: &mut Rng) -> Option<Effect> {
    let time = if rng.u8(..4) == 0 { LONGEST_DELAY } else { Duration::from_millis(rng.u64(..2500)) };
    Some(match rng.u8(..150) {
        0..3 => Effect::Status(429),
        3..6 => Effect::Status([500, 502, 503][rng.usize(..3)]),
        6..8 => Effect::FalseStatus(502),
        8..10 => Effect::Delay(time),
        10..12 => Effect::SlowAnswer(time),
        12..14 => Effect::Hang(time),
        14..18 if request.contains("token}") => Effect::DeadToken,
        _ => return None,
    })
}
