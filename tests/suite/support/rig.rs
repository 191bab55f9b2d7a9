//! A bot on a fresh database, the stand-in, and people to use them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::BoxFuture;
pub use gomoku::internal::sandbox::{
    Act, Answer, BOT, ELSEWHERE, Effect, FRIENDS, Fault, GENERAL, GatewayState, Id, LOUNGE, Message, NO_BOT,
    SECOND_SERVER, SERVER, World,
};
use gomoku::internal::sandbox::{Options, PLAYERS, Sandbox, TOKEN};
use gomoku::internal::{Config, Time, serve, tile_names};
use sqlx::Connection;
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use super::{HostClock, Process, User, connect, in_folder, postgres_for, sqlite_in, usual_database};

pub const ONE: Id = PLAYERS[0];
pub const TWO: Id = PLAYERS[1];
pub const ONLOOKER: Id = PLAYERS[2];

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

pub const NAMED_KEYS: &str = "[discord]\nlayout = 'named'";

/// A game that is quick to review. Black misses five at H12.
pub const MISSED_FIVE: &str = "h8 h7 h9 i8 h10 i9 h11 i10 a1 h12";

/// On any free port.
pub const WEB: &str = "[web]\nlisten = '127.0.0.1:0'";

/// Only a test that is going to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

pub struct Rig {
    pub discord: Arc<Sandbox>,
    pub folder: TempDir,
    pub database_url: String,
    /// If it is set, the binary takes its time from it.
    pub host_clock: Option<HostClock>,
    time: Time,
    process: Option<Process>,
    task: Option<(CancellationToken, tokio::task::JoinHandle<()>)>,
}

impl Rig {
    /// The stand-in, with no bot yet.
    pub fn empty() -> BoxFuture<'static, Self> {
        Box::pin(async move { Self::on(|folder| Some(usual_database(folder))).await.unwrap() })
    }

    pub async fn on_sqlite() -> Self {
        Self::on(|folder| Some(sqlite_in(folder))).await.unwrap()
    }

    pub async fn on_postgres() -> Option<Self> {
        Self::on(postgres_for).await
    }

    async fn on(database: impl Fn(&Path) -> Option<String>) -> Option<Self> {
        let (time, folder) = (Time::default(), TempDir::new().unwrap());
        let options = Options { ahead: time.ahead.clone(), schema: super::schema::check(), ..Options::default() };
        let (discord, database_url) = (Sandbox::start(options).await.unwrap(), database(folder.path())?);
        // As after the bot's first start, so that no test but those of uploading waits for it.
        tile_names().for_each(|name| discord.world().add_emoji(&name, Vec::new()));
        let rig = Self { discord, folder, database_url, host_clock: None, time, process: None, task: None };
        rig.configure("");
        Some(rig)
    }

    pub fn is_on_sqlite(&self) -> bool {
        self.database_url.starts_with("sqlite")
    }

    /// With the real binary.
    pub async fn new() -> Self {
        let mut rig = Self::empty().await;
        rig.start_binary().await;
        rig
    }

    /// With the real binary, and these lines in its `config.toml`.
    pub async fn with(settings: &str) -> Self {
        let mut rig = Self::empty().await;
        rig.configure(settings);
        rig.start_binary().await;
        rig
    }

    /// With the bot inside the test, where `advance` moves its clock.
    pub async fn timed() -> Self {
        let mut rig = Self::empty().await;
        rig.start_inside().await;
        rig
    }

    pub fn configure(&self, settings: &str) {
        std::fs::write(self.file("config.toml"), format!("log = 'debug'\n{settings}")).unwrap();
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.file("log")).unwrap_or_default()
    }

    pub fn log_file(&self) -> std::fs::File {
        std::fs::File::options().create(true).append(true).open(self.file("log")).unwrap()
    }

    /// The binary, with this rig's token, Discord and database.
    pub fn command(&self) -> Command {
        self.as_bot(Command::new(env!("CARGO_BIN_EXE_gomoku")))
    }

    pub fn as_bot(&self, command: Command) -> Command {
        let mut command = in_folder(command, &self.folder);
        command.env("DISCORD_TOKEN", TOKEN).env("GOMOKU_DISCORD_API", self.discord.url());
        command.env("DATABASE_URL", &self.database_url);
        self.host_clock.iter().for_each(|clock| clock.apply_to(&mut command));
        command
    }

    /// Starts a process of the bot's, and does not wait for it.
    pub fn launch(&self, shards: &str) -> Process {
        Process(self.command().env("GOMOKU_SHARDS", shards).stderr(self.log_file()).spawn().unwrap())
    }

    pub fn start_binary(&mut self) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            self.discord.world().commands.clear();
            self.process = Some(self.launch(""));
            self.until_registered().await;
        })
    }

    pub fn start_inside(&mut self) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            let mut config = Config::load(Some(&self.file("config.toml"))).unwrap();
            config.database_url.clone_from(&self.database_url);
            let (url, time, stop) = (self.discord.url(), self.time.clone(), CancellationToken::new());
            self.discord.world().commands.clear();
            let bot = async move |stop| serve(&config, TOKEN.into(), Some(url), time, stop).await.unwrap();
            self.task = Some((stop.clone(), tokio::spawn(bot(stop))));
            self.until_registered().await;
            self.settle().await;
        })
    }

    /// Fails at once if Discord has refused the commands, so that such a fault does not make every test wait.
    async fn until_registered(&self) {
        let is_refusal = |violation: &String| violation.contains("/commands");
        let outcome = |world: &World| {
            let refusal = world.violations.iter().find(|each| is_refusal(each)).cloned();
            (refusal.is_some() || !world.commands.is_empty()).then_some(refusal)
        };
        assert_eq!(self.until("the bot", outcome).await, None);
    }

    /// Kills the binary, or stops the bot inside.
    pub async fn stop(&mut self) {
        self.process = None;
        if let Some((stop, task)) = self.task.take() {
            stop.cancel();
            tokio::time::timeout(PATIENCE, task).await.expect("the bot does not stop").unwrap();
        }
        self.until("the bot to go", |world| (world.connections == 0).then_some(())).await;
    }

    /// Puts the clock forward for the bot inside and for Discord, and lets the bot act on that.
    pub async fn advance(&self, millis: i64) {
        self.settle().await;
        let goal = self.now() + millis;
        // A race may leave a recheck, due in seconds. To leap past it would let its token die first.
        let recheck = format!("SELECT COALESCE(MAX(due_at), 0) FROM due WHERE job = 'recheck' AND due_at < {goal}");
        let to_recheck = self.count(&recheck).await - self.now();
        if to_recheck > 0 {
            self.jump(to_recheck);
            self.settle().await;
        }
        self.jump((goal - self.now()).max(0));
        self.settle().await;
    }

    pub fn now(&self) -> i64 {
        self.time.now()
    }

    /// Puts the clock forward, and does not wait.
    pub fn jump(&self, millis: i64) {
        self.time.ahead.fetch_add(millis, Ordering::Relaxed);
    }

    /// Waits until the bot has stored no heartbeat for a second and a half.
    pub async fn until_silent(&self) {
        let mut last = None;
        for _ in 0..10 {
            let beat = Some(self.count("SELECT MAX(beat_at) FROM heartbeats").await);
            if std::mem::replace(&mut last, beat) == beat {
                return;
            }
            tokio::time::sleep(Duration::from_millis(1500)).await;
        }
        panic!("the heartbeat goes on");
    }

    /// Waits until a bot that is connected has stored a heartbeat and has nothing due.
    pub async fn settle(&self) {
        let (since, started) = (self.now(), std::time::Instant::now());
        while self.discord.world().connections > 0 {
            self.discord.ask_for_heartbeat();
            let now = self.now();
            // A flag that awaits a heartbeat looks again within a second.
            let pending = format!(
                "SELECT (SELECT COUNT(*) FROM due WHERE due_at <= {now} + 1000 OR job = 'show')
                     + (SELECT CASE WHEN COUNT(*) = 0 THEN 1 ELSE 0 END FROM heartbeats WHERE beat_at >= {since})"
            );
            if self.count(&pending).await == 0 {
                return;
            }
            assert!(started.elapsed() < PATIENCE, "the bot never came to rest");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn running_games(&self) -> i64 {
        self.count("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await
    }

    pub async fn database(&self) -> sqlx::AnyConnection {
        connect(&self.database_url).await
    }

    /// Runs a query that gives one number on the bot's database.
    pub fn count<'a>(&'a self, query: &'a str) -> BoxFuture<'a, i64> {
        Box::pin(async move {
            let mut connection = self.database().await;
            let count = sqlx::query_scalar(sqlx::AssertSqlSafe(query)).fetch_one(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            count
        })
    }

    /// Waits until the number that a query gives passes a test.
    pub async fn until_count(&self, query: &str, is_reached: impl Fn(i64) -> bool) {
        let started = std::time::Instant::now();
        while !is_reached(self.count(query).await) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {query}\n{}", self.log());
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        // A review runs at a low priority, so on a busy machine it waits for the other tests.
        for _ in 0..3 {
            if let Ok(found) = tokio::time::timeout(PATIENCE, self.discord.until(&look)).await {
                return found;
            } else if self.count("SELECT COUNT(*) FROM due WHERE job = 'review'").await == 0 {
                break;
            }
        }
        let world = self.discord.world();
        let texts: Vec<String> = world.messages.values().map(Message::text).collect();
        panic!("waited in vain for {what}\n{texts:#?}\n{:#?}\n{}", world.violations, self.log())
    }

    pub fn inject(&self, matching: &'static str, effect: Effect) {
        self.discord.world().faults.push(Fault { matching, effect });
    }

    pub async fn until_faults_are_spent(&self) {
        self.until_faults_are_fewer_than(1).await;
    }

    /// It polls, since a request that meets a fault need not change anything else.
    pub async fn until_faults_are_fewer_than(&self, count: usize) {
        let started = std::time::Instant::now();
        while self.discord.world().faults.len() >= count {
            assert!(started.elapsed() < PATIENCE, "no request met the faults\n{}", self.log());
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    pub fn user(&self, id: Id) -> User<'_> {
        User { rig: self, id, channel: GENERAL }
    }

    pub fn pair(&self) -> (User<'_>, User<'_>) {
        (self.user(ONE), self.user(TWO))
    }

    /// The first two players, each in a server of their own.
    pub fn strangers(&self) -> (User<'_>, User<'_>) {
        (self.user(ONE), self.user(TWO).at(ELSEWHERE))
    }

    /// A game in which the first player has Black, with these options and after these moves.
    pub async fn game(&self, options: &str, moves: &str) -> (User<'_>, User<'_>) {
        let (black, white) = self.pair();
        black.start_against(white, options, moves).await;
        (black, white)
    }
}

impl Drop for Rig {
    /// Whatever a test is about, the bot must keep to Discord's rules and its tokens out of the log.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.discord.world().violations, [""; 0]);
            let log = self.log();
            let faults = [TOKEN, "interaction-token", "panicked", "no text for"];
            assert!(!faults.iter().any(|fault| log.contains(fault)), "{log}");
        }
    }
}
