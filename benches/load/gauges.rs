//! CPU time and memory from `/proc`, and percentiles.

use std::collections::BTreeMap;
use std::fs::read_to_string;
use std::time::{Duration, Instant};

fn seconds(ticks: &str) -> f64 {
    ticks.parse::<f64>().unwrap() / rustix::param::clock_ticks_per_second() as f64
}

/// The name and CPU time of a process or a thread.
fn cpu_of(folder: &str) -> Option<(String, f64)> {
    let stat = read_to_string(format!("{folder}/stat")).ok()?;
    let (name, fields) = stat.split_once('(')?.1.rsplit_once(") ")?;
    Some((name.into(), fields.split(' ').skip(11).take(2).map(seconds).sum()))
}

/// The CPU time of a process's living threads. Unlike `Usage`, it is not rounded to ticks of 10 ms.
pub fn exact_cpu_time(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let stats = threads.filter_map(|thread| read_to_string(thread.ok()?.path().join("schedstat")).ok());
    Duration::from_nanos(stats.map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap()).sum())
}

/// Resident megabytes: `VmRSS` now, or `VmHWM` at their peak.
pub fn memory(process: u32, field: &str) -> f64 {
    try_memory(process, field).unwrap()
}

/// None if the process has ended.
pub fn try_memory(process: u32, field: &str) -> Option<f64> {
    let status = read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once(field)?.1.split_whitespace().nth(1)?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Seconds of CPU so far.
pub struct Usage {
    at: Instant,
    bot: f64,
    driver: f64,
    machine: f64,
    sqlite: BTreeMap<String, f64>,
}

impl Usage {
    pub fn now(bot: u32) -> Self {
        let stat = read_to_string("/proc/stat").unwrap();
        let columns: Vec<&str> = stat.split_whitespace().collect();
        let threads = std::fs::read_dir(format!("/proc/{bot}/task")).unwrap().map(|thread| thread.unwrap().path());
        let threads = threads.filter_map(|path| Some((path.display().to_string(), cpu_of(path.to_str()?)?)));
        Self {
            at: Instant::now(),
            bot: cpu_of(&format!("/proc/{bot}")).unwrap().1,
            driver: cpu_of("/proc/self").unwrap().1,
            machine: [1, 2, 3, 6, 7].map(|column| seconds(columns[column])).iter().sum(),
            sqlite: threads.filter(|(_, (name, _))| name.starts_with("sqlx")).map(|(id, (_, cpu))| (id, cpu)).collect(),
        }
    }

    /// What was used since `before`, for each move and as shares of the whole machine.
    pub fn since(&self, before: &Self, moves: usize) -> String {
        let capacity = (self.at - before.at).as_secs_f64() * std::thread::available_parallelism().unwrap().get() as f64;
        let bot = self.bot - before.bot;
        let driver = self.driver - before.driver;
        let other = (self.machine - before.machine - bot - driver).max(0.0);
        let sqlite: f64 = self.sqlite.iter().map(|(id, cpu)| cpu - before.sqlite.get(id).unwrap_or(&0.0)).sum();
        let [cost, sqlite] = [bot, sqlite].map(|cpu| cpu * 1000.0 / moves as f64);
        let [bot, driver, other] = [bot, driver, other].map(|cpu| cpu * 100.0 / capacity);
        format!(
            "{cost:.2} ms of CPU a move (SQLite {sqlite:.2}); bot {bot:.0}%, driver {driver:.0}%, other {other:.0}%"
        )
    }
}

#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    /// In milliseconds.
    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort();
        self.0
            .get((self.0.len() * percent).div_ceil(100).saturating_sub(1))
            .map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    }

    pub fn summary(&mut self) -> String {
        let [median, high, most] = [50, 99, 100].map(|percent| self.percentile(percent));
        format!("p50 {median:.0} ms, p99 {high:.0} ms, max {most:.0} ms")
    }
}
