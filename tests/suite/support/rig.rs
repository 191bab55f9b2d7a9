//! A bot on a fresh database, the stand-in, and people to use them.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

pub use gomoku::internal::sandbox::{Act, Answer, BOT, Effect, Fault, GENERAL, Id, LOUNGE, Message, SERVER, World};
use gomoku::internal::sandbox::{Options, PLAYERS, Sandbox, TOKEN};
use gomoku::internal::{Config, Time, serve};
use serde_json::Value;
use sqlx::Connection;
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

pub const ONE: Id = PLAYERS[0];
pub const TWO: Id = PLAYERS[1];
pub const ONLOOKER: Id = PLAYERS[2];

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// The binary, with none of the developer's own settings.
pub fn gomoku(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    for variable in ["DISCORD_TOKEN", "DATABASE_URL", "GOMOKU_DISCORD_API", "GOMOKU_SHARDS"] {
        command.env_remove(variable);
    }
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// A process that dies, as by `kill -9`, when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Rig {
    pub discord: Arc<Sandbox>,
    pub folder: TempDir,
    time: Time,
    process: Option<Process>,
    task: Option<(CancellationToken, tokio::task::JoinHandle<()>)>,
}

impl Rig {
    /// The stand-in, with no bot yet.
    pub async fn empty() -> Self {
        let time = Time::default();
        let options = Options { ahead: time.ahead.clone(), schema: super::schema::check(), ..Options::default() };
        let rig = Self {
            discord: Sandbox::start(options).await.unwrap(),
            folder: TempDir::new().unwrap(),
            time,
            process: None,
            task: None,
        };
        rig.configure("");
        rig
    }

    /// With the real binary.
    pub async fn new() -> Self {
        let mut rig = Self::empty().await;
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

    pub async fn start_binary(&mut self) {
        let log = std::fs::File::options().create(true).append(true).open(self.file("log")).unwrap();
        let mut command = gomoku(&self.folder);
        command.env("DISCORD_TOKEN", TOKEN).env("GOMOKU_DISCORD_API", self.discord.url()).stderr(log);
        self.discord.world().commands.clear();
        self.process = Some(Process(command.spawn().unwrap()));
        self.until("the bot", |world| (!world.commands.is_empty()).then_some(())).await;
    }

    pub async fn start_inside(&mut self) {
        let mut config = Config::load(Some(&self.file("config.toml"))).unwrap();
        config.database_url = format!("sqlite://{}", self.file("gomoku.db").display());
        let (url, time, stop) = (self.discord.url(), self.time.clone(), CancellationToken::new());
        self.discord.world().commands.clear();
        let bot = async move |stop| serve(&config, TOKEN.into(), Some(url), time, stop).await.unwrap();
        self.task = Some((stop.clone(), tokio::spawn(bot(stop))));
        self.until("the bot", |world| (!world.commands.is_empty()).then_some(())).await;
        self.settle().await;
    }

    /// Kills the binary, or stops the bot inside.
    pub async fn stop(&mut self) {
        self.process = None;
        if let Some((stop, task)) = self.task.take() {
            stop.cancel();
            task.await.unwrap();
        }
        self.until("the bot to go", |world| (world.connections == 0).then_some(())).await;
    }

    /// Puts the clock forward for the bot inside and for Discord, and lets the bot act on that.
    pub async fn advance(&self, millis: i64) {
        self.settle().await;
        self.jump(millis);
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
            let now = self.now();
            // A flag that awaits a heartbeat looks again within a second.
            let pending = format!(
                "SELECT (SELECT COUNT(*) FROM due WHERE due_at <= {now} + 1000 OR job = 'show')
                     + (SELECT COUNT(*) = 0 FROM heartbeats WHERE beat_at >= {since})"
            );
            if self.count(&pending).await == 0 {
                return;
            }
            assert!(started.elapsed() < PATIENCE, "the bot never came to rest");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn database(&self) -> sqlx::SqliteConnection {
        sqlx::SqliteConnection::connect(&format!("sqlite://{}", self.file("gomoku.db").display())).await.unwrap()
    }

    /// Runs a query that gives one number on the bot's database.
    pub async fn count(&self, query: &str) -> i64 {
        let mut connection = self.database().await;
        let count = sqlx::query_scalar(sqlx::AssertSqlSafe(query)).fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        count
    }

    pub async fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        tokio::time::timeout(PATIENCE, self.discord.until(look)).await.unwrap_or_else(|_| {
            let world = self.discord.world();
            let texts: Vec<String> = world.messages.values().map(Message::text).collect();
            panic!("waited in vain for {what}\n{texts:#?}\n{:#?}\n{}", world.violations, self.log())
        })
    }

    pub fn inject(&self, matching: &'static str, effect: Effect) {
        self.discord.world().faults.push(Fault { matching, effect });
    }

    pub fn user(&self, id: Id) -> User<'_> {
        User { rig: self, id, channel: GENERAL }
    }

    pub fn pair(&self) -> (User<'_>, User<'_>) {
        (self.user(ONE), self.user(TWO))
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
            assert!(!log.contains(TOKEN) && !log.contains("interaction-token") && !log.contains("panicked"), "{log}");
        }
    }
}

/// A person in a channel.
#[derive(Clone, Copy)]
pub struct User<'a> {
    pub rig: &'a Rig,
    pub id: Id,
    pub channel: Id,
}

impl User<'_> {
    pub fn at(self, channel: Id) -> Self {
        Self { channel, ..self }
    }

    pub async fn act(self, act: Act) -> Answer {
        let answer = self.rig.discord.act(self.id, self.channel, act.clone()).await;
        answer.unwrap_or_else(|error| {
            panic!("{error}: {act:?}\n{:?}\n{}", self.rig.discord.world().violations, self.rig.log())
        })
    }

    pub async fn say(self, command: &str) -> Answer {
        self.act(Act::Command(command.into(), None)).await
    }

    pub async fn press(self, message: &Message, label: &str) -> Answer {
        self.act(pressing(message, label)).await
    }

    /// Plays a point on the pad, panning to it if need be.
    pub async fn tap(self, point: &str) -> Answer {
        let place = |label: &str| Some((label.bytes().next()?, label.get(1..)?.parse::<u8>().ok()?));
        let target = point.to_uppercase();
        loop {
            let board = self.board();
            let labels = labels(&board);
            if labels.contains(&target) {
                return self.press(&board, &target).await;
            }
            let (index, (column, row)) =
                (0..).zip(&labels).find_map(|(index, label)| Some((index, place(label)?))).unwrap();
            let ((left, top), (x, y)) = ((column - index % 5, row + index / 5), place(&target).unwrap());
            let arrows = [(x < left, "◀"), (x > left + 4, "▶"), (y > top, "▲"), (y + 4 < top, "▼")];
            self.press(&board, arrows.iter().find(|(needed, _)| *needed).expect("the point is taken").1).await.public();
        }
    }

    /// Challenges another as Black, and has both play these moves by command.
    pub async fn start_against(self, white: Self, options: &str, moves: &str) {
        let challenge = self.say(&format!("/challenge opponent:{} color:black {options}", white.id)).await.public();
        white.press(&challenge, "Accept").await.public();
        self.play_out(white, moves).await;
    }

    /// Has this player and another take turns.
    pub async fn play_out(self, other: Self, moves: &str) {
        for (point, player) in moves.split_whitespace().zip([self, other].into_iter().cycle()) {
            player.say(&format!("/play {point}")).await.public();
        }
    }

    /// The newest board of this person's in the channel.
    pub fn board(self) -> Message {
        self.find_board(&self.rig.discord.world()).expect("no board in the channel")
    }

    pub async fn board_showing(self, text: &str) -> Message {
        self.rig.until(text, |world| self.find_board(world).filter(|board| board.text().contains(text))).await
    }

    /// Waits for a message with this text, and gives the newest.
    pub async fn sees(self, text: &str) -> Message {
        self.rig
            .until(text, |world| world.seen_by(self.id, self.channel).rfind(|each| each.text().contains(text)).cloned())
            .await
    }

    pub fn count_seen(self, text: &str) -> usize {
        self.rig.discord.world().seen_by(self.id, self.channel).filter(|each| each.text().contains(text)).count()
    }

    /// The moves of this person's game, as the bot exports them.
    pub async fn moves(self) -> String {
        let file = self.say("/export format:moves").await.private().attachments.remove(0);
        assert!(file.filename.ends_with(".txt"));
        String::from_utf8(file.bytes()).unwrap().lines().last().unwrap().into()
    }

    pub fn find_board(self, world: &World) -> Option<Message> {
        let is_mine = |message: &&Message| is_board(message) && message.text().contains(&format!("<@{}>", self.id));
        world.seen_by(self.id, self.channel).rfind(is_mine).cloned()
    }
}

pub fn is_board(message: &Message) -> bool {
    labels(message).iter().any(|label| label == "⋯")
}

fn label(control: &Value) -> String {
    control["label"]
        .as_str()
        .or(control["placeholder"].as_str())
        .unwrap_or_default()
        .trim()
        .trim_end_matches('\u{fe0f}')
        .into()
}

pub fn labels(message: &Message) -> Vec<String> {
    message.controls().into_iter().map(label).collect()
}

pub fn control<'a>(message: &'a Message, wanted: &str) -> &'a Value {
    let found = message.controls().into_iter().find(|control| label(control) == wanted);
    found.unwrap_or_else(|| panic!("no {wanted} among {:?}", labels(message)))
}

pub fn pressing(message: &Message, label: &str) -> Act {
    choosing(message, label, None)
}

pub fn choosing(message: &Message, label: &str, value: Option<&str>) -> Act {
    let custom_id = control(message, label)["custom_id"].as_str().unwrap().into();
    Act::Press { message: message.clone(), custom_id, value: value.map(String::from) }
}

pub trait Expect {
    fn public(self) -> Message;
    fn private(self) -> Message;
    /// Private, given in the callback itself, and naming this cause.
    fn refused(self, cause: &str);
}

impl Expect for Answer {
    #[track_caller]
    fn public(self) -> Message {
        let message = self.message.expect("the answer has no message");
        assert_eq!(message.private_to, None, "{}", message.text());
        message
    }

    #[track_caller]
    fn private(self) -> Message {
        let message = self.message.expect("the answer has no message");
        assert!(message.private_to.is_some(), "not private: {}", message.text());
        message
    }

    #[track_caller]
    fn refused(self, cause: &str) {
        assert_eq!(self.kind, 4);
        says(&self.private(), cause);
    }
}

#[track_caller]
pub fn says(message: &Message, text: &str) {
    assert!(message.text().contains(text), "expected {text:?} in {:?}", message.text());
}
