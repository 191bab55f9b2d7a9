//! All that goes wrong: with the processes, with Discord and with the database.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use fastrand::Rng;
use gomoku::internal::sandbox::Hangup;
use rustix::process::{Pid, Resource, Rlimit, prlimit};
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::support::*;

/// The latest that a request takes effect, which is after the bot has given up on it.
pub const LONGEST_DELAY: Duration = Duration::from_secs(9);

/// The bot's processes, each with its shards.
pub struct Fleet<'a> {
    rig: &'a Rig,
    processes: Mutex<Vec<(&'a str, Process)>>,
}

impl<'a> Fleet<'a> {
    pub async fn start(rig: &'a Rig, shards: &[&'a str]) -> Self {
        // These players are far faster than people.
        rig.configure("[limits]\nperson_per_minute = 0\nperson_challenges = 0\nperson_engine_seconds = 0");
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
    pub rig: &'a Rig,
    pub fleet: &'a Fleet<'a>,
    pub cluster: Option<&'a Cluster>,
    pub seed: u64,
    pub over: CancellationToken,
    pub tally: Mutex<BTreeMap<&'static str, usize>>,
}

impl Storm<'_> {
    /// Lasts for this many kills.
    pub async fn blow(&self, kills: u64) {
        let (mut rng, requests) = (Rng::with_seed(self.seed), Arc::new(Mutex::new(0)));
        let (mut weather, spoiled) = (rng.fork(), requests.clone());
        self.rig.discord.world().fault_generator =
            Some(Box::new(move |request| spoil(request, &mut weather).inspect(|_| *spoiled.lock().unwrap() += 1)));
        tokio::join!(self.kill(kills, rng.fork()), self.hang_up(rng.fork()), self.harm_the_database(rng.fork()));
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
            self.pause(if rng.u8(..12) == 0 { rng.u64(3000..7000) } else { rng.u64(20..900) }).await;
            if self.fleet.kill_one(&mut rng) {
                self.note("kills");
                kills -= 1;
            }
            self.pause(rng.u64(..50)).await;
            self.fleet.revive();
        }
        self.over.cancel();
    }

    async fn hang_up(&self, mut rng: Rng) {
        let ways = [Hangup::Close(4000), Hangup::Close(4009), Hangup::Cut, Hangup::Reconnect, Hangup::Garble];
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
