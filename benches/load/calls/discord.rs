//! Every slash command, and every button and select that their answers lead to.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gomoku::internal::sandbox::{Act, CROWD, Channel, Id, Message};
use serde_json::Value;
use sqlx::{AnyConnection, Connection};

use super::{Table, quiet_game};
use crate::players::{Stage, server_id};

/// How many presses deep the buttons are followed.
const DEPTH: usize = 3;

/// The name of any key of a pad.
const KEY: &str = "a key";

/// Who acts, of two players, and a command or the label of a control in the last answer.
type Step = (usize, String);

/// A call, with the steps that lead to it. Only the last is timed.
#[derive(Clone)]
pub struct Call {
    pub name: String,
    steps: Vec<Step>,
}

/// Two players in a server.
#[derive(Clone, Copy)]
pub struct Pair {
    pub players: [Id; 2],
    pub server: Id,
}

fn new_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1 << 21);
    NEXT.fetch_add(2, Ordering::Relaxed)
}

impl Pair {
    /// Nobody has heard of them, so no call changes what another finds.
    pub fn new() -> Self {
        let number = new_number();
        Self { players: [CROWD + number, CROWD + number + 1], server: server_id(number) }
    }
}

/// Each command, in the states in which it has most to do.
pub fn commands() -> Vec<Call> {
    let step = |seat, text: &str| (seat, text.to_owned());
    let game = |moves| {
        let start = [step(0, "/challenge color:black"), step(1, "Accept")];
        let game = quiet_game(15, moves);
        let moves = game.split(' ').enumerate().map(|(number, point)| step(number % 2, &format!("/play {point}")));
        Vec::from_iter(start.into_iter().chain(moves))
    };
    let ended = |moves| [game(moves), vec![step(1, "/resign")]].concat();
    let against_bot = vec![step(0, "/challenge level:3 color:black")];
    let imported = vec![step(0, &format!("/import size:20 moves:{}", quiet_game(20, 200)))];
    let tournament = vec![step(0, "/tournament create"), step(1, "Join"), step(0, "Join")];
    let started = [tournament.clone(), vec![step(0, "/tournament start")]].concat();
    let long_records =
        ["import", "analyse"].map(|name| format!("/{name} size:20 moves:{}", quiet_game(20, 200))).join("|");
    let after_a_game = "/stats|/replay|/export|/review|/board";
    let states = [
        (
            "",
            vec![],
            "/gomoku|/challenge|/challenge level:3 color:black|/seek|/puzzle|/puzzle run:true|/learn|/help|/settings",
        ),
        ("", vec![], "/vacation|/forget|/studies|/analyse moves:h8 i9|/import moves:h8 i9|/tournament create"),
        (
            "",
            vec![],
            "/server panel|/server settings rule:renju|/server reports|/server roles|/server ban player:OTHER",
        ),
        ("", vec![], "/server unban player:OTHER|/server rating player:OTHER rating:1600"),
        (", 200 moves", vec![], &long_records),
        (
            ", after 2 moves",
            game(2),
            "/play a1|/board|/board web:true|/board text:true|/undo|/draw|/pass|/resign|/resume|/games",
        ),
        (", after 100 moves", game(100), "/play a1|/board"),
        (", against the bot", against_bot, "/hint|/board"),
        (", a game of 10 moves", ended(10), after_a_game),
        (", a game of 100 moves", ended(100), after_a_game),
        (", a record of 200 moves", imported, "/replay|/export|/review"),
        ("", ended(10), "/history|/leaderboard|/explore|/export all:true|/server void player:OTHER since:2026-01-01"),
        ("", tournament, "/tournament start|/tournament cancel|/tournament remove player:OTHER"),
        (
            "",
            started,
            "/tournament standings|/tournament export|/tournament season|/tournament result player:OTHER result:draw",
        ),
    ];
    let mut calls = Vec::new();
    for (state, steps, commands) in states {
        for command in commands.split('|') {
            let name = format!("`{}`{state}", command.split(" size:").next().unwrap());
            calls.push(Call { name, steps: [steps.clone(), vec![step(0, command)]].concat() });
        }
    }
    calls
}

/// Numbers are left out, so that the buttons of a list count as one.
fn name_of(control: &Value) -> String {
    let is_key = control["custom_id"].as_str().is_some_and(|id| id.contains("\"tap\""));
    let label = control["label"].as_str().or(control["placeholder"].as_str()).filter(|_| !is_key).unwrap_or(KEY);
    // The engine's lines are named "A · H8", "B · I9" and so on.
    let label = if label.chars().nth(2) == Some('·') { "a line of the engine's" } else { label };
    label.chars().filter(|character| !character.is_ascii_digit()).take(30).collect()
}

fn controls(message: &Message) -> impl Iterator<Item = &Value> {
    message.controls().into_iter().filter(|control| control["disabled"] != true)
}

impl Call {
    /// The time until the bot's answer, and that answer. None if the bot lacks the call.
    pub async fn time(&self, stage: &Stage, pair: Pair) -> Option<(Duration, Option<Message>)> {
        let channel = CROWD + new_number();
        stage.discord.world().channels.insert(channel, Channel { server: Some(pair.server), ..Channel::default() });
        stage.discord.world().names.insert(pair.players[1], pair.players[1].to_string());
        stage.discord.world().role("Admins")?.members.insert(pair.players[0]);
        let (mut time, mut shown, other) = (Duration::ZERO, None::<Message>, pair.players[1].to_string());
        for (number, (seat, text)) in (1..).zip(&self.steps) {
            let act = if text.starts_with('/') {
                Act::Command(text.replace("OTHER", &other), None)
            } else {
                let message = shown.clone()?;
                let control = controls(&message).find(|control| name_of(control) == *text)?;
                let value = control["options"][0]["value"].as_str().or((control["type"] == 5).then_some(&other));
                let (custom_id, value) = (control["custom_id"].as_str()?.into(), value.map(String::from));
                Act::Press { message, custom_id, value }
            };
            if number == self.steps.len() {
                until_idle(stage).await;
            }
            let started = Instant::now();
            let answer = stage.discord.act(pair.players[*seat], channel, act).await.ok()?;
            time = started.elapsed();
            // The answer to Join is a private note, and the next player presses the same post.
            shown = answer.message.filter(|_| number == self.steps.len() || text != "Join").or(shown);
        }
        Some((time, shown))
    }
}

/// Waits for the work that earlier steps have left, such as a review.
pub async fn until_idle(stage: &Stage) {
    let mut database = AnyConnection::connect(&stage.database_url).await.unwrap();
    let busy = "SELECT 1 FROM due WHERE job IN ('think', 'review') OR holder <> 0 LIMIT 1";
    loop {
        tokio::time::sleep(Duration::from_millis(10)).await;
        if sqlx::query(busy).fetch_optional(&mut database).await.unwrap().is_none() {
            return;
        }
    }
}

pub async fn time_all(stages: &[Arc<Stage>], rounds: usize) -> Table {
    let (mut table, mut seen) = (Table::default(), HashSet::new());
    let mut queue = VecDeque::from_iter(commands().into_iter().map(|call| (call, 0)));
    while let Some((call, depth)) = queue.pop_front() {
        for (side, stage) in (0..rounds).flat_map(|_| stages.iter().enumerate()) {
            let timed = call.time(stage, Pair::new()).await;
            assert!(timed.is_some() || side > 0 || depth > 0, "{} got no answer", call.name);
            let Some((time, answer)) = timed else { continue };
            table.note(&call.name, side, time);
            let names = answer.iter().filter(|_| side == 0 && depth < DEPTH).flat_map(controls).map(name_of);
            for name in names.filter(|name| seen.insert(name.clone())) {
                let steps = [call.steps.clone(), vec![(0, name.clone())]].concat();
                queue.push_back((Call { name: format!("{} › {name}", call.name), steps }, depth + 1));
            }
        }
    }
    table
}

/// The link to the page that a command gives. Other commands may come before it, with `|` between them.
pub async fn link(stage: &Stage, commands: &str) -> Option<String> {
    let call = Call { name: String::new(), steps: commands.split('|').map(|command| (0, command.into())).collect() };
    let (_, answer) = call.time(stage, Pair::new()).await?;
    answer?.components.first()?["components"][0]["url"].as_str().map(String::from)
}
