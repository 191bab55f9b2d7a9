//! The bot under test, and people who play on it at random.

use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gomoku::internal::sandbox::{self, Act, CROWD, Channel, Id, Message, Sandbox, TOKEN};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

use crate::Options;
use crate::board::{Board, press_on, random_tap};

pub struct Stage {
    pub discord: Arc<Sandbox>,
    pub bot: Child,
    pub database_url: String,
    pub sent: AtomicUsize,
    /// Interactions that were deferred, refused or never answered.
    pub mishandled: AtomicUsize,
    typed: bool,
    _folder: TempDir,
}

impl Stage {
    /// With these lines in the bot's `config.toml`.
    pub async fn start(options: &Options, settings: &str) -> Arc<Self> {
        Self::of(&options.binary, options, settings).await
    }

    pub async fn of(binary: &Path, options: &Options, settings: &str) -> Arc<Self> {
        sqlx::any::install_default_drivers();
        let discord =
            Sandbox::start(sandbox::Options { has_plain_events: options.against.is_some(), ..Default::default() })
                .await
                .unwrap();
        let folder = TempDir::new().unwrap();
        let mut database_url = format!("sqlite://{}", folder.path().join("load.db").display());
        if let Some(server) = &options.postgres {
            let mut url = url::Url::parse(server).unwrap();
            let name = format!("load_{}", fastrand::u32(..));
            let mut admin = AnyConnection::connect(server).await.unwrap();
            admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
            url.set_path(&name);
            database_url = url.into();
        }
        std::fs::write(folder.path().join("config.toml"), format!("log = 'warn'\n{settings}")).unwrap();
        let mut command = Command::new(binary);
        command.current_dir(&folder).env("DATABASE_URL", &database_url).env_remove("GOMOKU_SHARDS");
        let bot = command.env("DISCORD_TOKEN", TOKEN).env("GOMOKU_DISCORD_API", discord.url()).spawn().unwrap();
        let ready = discord.until(|world| (!world.commands.is_empty()).then_some(()));
        tokio::time::timeout(Duration::from_secs(30), ready).await.expect("the bot did not start");
        let (sent, mishandled) = Default::default();
        Arc::new(Self { discord, bot, database_url, sent, mishandled, typed: options.typed, _folder: folder })
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.bot.kill().and_then(|()| self.bot.wait()).ok();
    }
}

pub fn server_id(number: u64) -> Id {
    (number + 1) << 22
}

/// A channel in which one game follows another.
pub struct Table {
    stage: Arc<Stage>,
    number: u64,
    against_bot: bool,
    rng: fastrand::Rng,
    /// The board's message, unless a new game is needed.
    board: Option<Message>,
}

impl Table {
    pub fn new(stage: &Arc<Stage>, number: u64, server: u64, against_bot: bool) -> Self {
        let channel = Channel { server: Some(server_id(server)), ..Channel::default() };
        stage.discord.world().channels.insert(CROWD + number, channel);
        Self { stage: stage.clone(), number, against_bot, rng: fastrand::Rng::with_seed(number), board: None }
    }

    /// Starts a game unless one is running. Rules take turns, and every other game has a clock.
    pub async fn open(&mut self) -> Option<()> {
        if self.board.is_some() {
            return Some(());
        }
        let rule = ["freestyle", "standard", "renju"][self.number as usize % 3];
        let clock = ["none", "30+30"][self.number as usize % 2];
        let level = if self.against_bot { "level:8" } else { "" };
        let mut answer = self.say(&format!("/challenge color:black rule:{rule} clock:{clock} {level}")).await?;
        if !self.against_bot {
            let Some(accept) = press_on(&answer, "Accept") else { return self.find_board().await };
            answer = self.act(1, accept).await?;
        }
        self.note(answer)
    }

    /// Makes one move, and waits for its answer.
    pub async fn play(&mut self) -> Option<()> {
        let message = self.board.take()?;
        let board = Board::read(&message)?;
        let act = match random_tap(message, &mut self.rng) {
            (_, Some(point)) if self.stage.typed => Act::Command(format!("/play {point}"), None),
            (tap, _) => tap,
        };
        let Some(answer) = self.act(board.moves as u64 % 2, act).await else { return self.find_board().await };
        self.note(answer)
    }

    /// Waits until the bot has moved.
    pub async fn reply(&mut self) {
        while let Some(id) = self.board.as_ref().map(|message| message.id) {
            let message = self.stage.discord.world().messages.get(&id).cloned();
            let board = message.as_ref().and_then(Board::read);
            self.board = message.filter(|_| board.as_ref().is_some_and(|board| !board.is_over));
            if board.is_none_or(|board| !board.bot_thinks) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    pub fn is_playing(&self) -> bool {
        self.board.is_some()
    }

    pub async fn say(&self, command: &str) -> Option<Message> {
        self.act(0, Act::Command(command.into(), None)).await
    }

    /// To the board in the browser, for Black at seat 0.
    pub async fn link(&self, seat: u64) -> Option<String> {
        let answer = self.act(seat, Act::Command("/board web:true".into(), None)).await?;
        answer.components.first()?["components"][0]["url"].as_str().map(String::from)
    }

    /// Finds the way back into the game after a mishap.
    async fn find_board(&mut self) -> Option<()> {
        let answer = self.say("/board").await?;
        self.note(answer).and(None)
    }

    fn note(&mut self, answer: Message) -> Option<()> {
        let Some(board) = Board::read(&answer) else {
            self.stage.mishandled.fetch_add(1, Ordering::Relaxed);
            return None;
        };
        self.board = Some(answer).filter(|_| !board.is_over);
        Some(())
    }

    async fn act(&self, seat: u64, act: Act) -> Option<Message> {
        self.stage.sent.fetch_add(1, Ordering::Relaxed);
        let answer = self.stage.discord.act(CROWD + 2 * self.number + seat, CROWD + self.number, act).await;
        let answer = answer.ok().filter(|answer| matches!(answer.kind, 4 | 7)).and_then(|answer| answer.message);
        self.stage.mishandled.fetch_add(answer.is_none().into(), Ordering::Relaxed);
        answer
    }
}
