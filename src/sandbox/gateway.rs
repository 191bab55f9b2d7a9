//! Discord's gateway: hello, identify, resume, heartbeats and dispatches.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{MatchedPath, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::{Value, json};

use super::{BOT, GatewayState, Id, Login, Sandbox, TOKEN, bodies};

const RESUME_PATH: &str = "/gateway/resume";

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// What one connection may send in a minute.
const FRAMES_A_MINUTE: usize = 120;

#[derive(Clone, Debug)]
pub(super) enum Event {
    /// With its server, or 0 for a direct message.
    Interaction(Id, Arc<str>),
    Hangup(Hangup),
    AskForHeartbeat,
}

/// Ways in which Discord ends a connection.
#[derive(Clone, Copy, Debug)]
pub enum Hangup {
    Close(u16),
    /// The socket is dropped without a close frame.
    Cut,
    /// The bot is asked to connect again, and resume.
    Reconnect,
    /// A frame that cannot be read, and that holds the bot's token.
    Garble,
}

pub(super) fn routes() -> Router<Arc<Sandbox>> {
    Router::new().route("/gateway", get(upgrade)).route(RESUME_PATH, get(upgrade))
}

impl Sandbox {
    pub fn set_gateway(&self, state: GatewayState) {
        self.change(|world| world.gateway = state);
        match state {
            GatewayState::Down => self.hang_up(Hangup::Close(4000)),
            GatewayState::Closing(code) => self.hang_up(Hangup::Close(code)),
            GatewayState::Up | GatewayState::Silent => {}
        }
    }

    /// Discord may do so at any time. It is also a sign of life that the bot need not wait for.
    pub fn ask_for_heartbeat(&self) {
        self.events.send(Event::AskForHeartbeat).ok();
    }

    pub fn hang_up(&self, how: Hangup) {
        self.events.send(Event::Hangup(how)).ok();
    }
}

async fn upgrade(State(sandbox): State<Arc<Sandbox>>, path: MatchedPath, upgrade: WebSocketUpgrade) -> Response {
    if sandbox.world().gateway == GatewayState::Down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(async move |socket| {
        let is_at_resume_url = path.as_str() == RESUME_PATH;
        let mut connection = Connection { sandbox: &sandbox, socket, is_at_resume_url, sequence: 0, shard: None };
        if let Some(code) = connection.run().await {
            connection.socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        }
        if connection.shard.is_some() {
            sandbox.change(|world| world.connections -= 1);
        }
    })
}

struct Connection<'a> {
    sandbox: &'a Sandbox,
    socket: WebSocket,
    is_at_resume_url: bool,
    sequence: u64,
    /// Its number and the total, once it is ready.
    shard: Option<(u64, u64)>,
}

impl Connection<'_> {
    /// Serves the connection until it ends. Returns the close code to send, if any.
    async fn run(&mut self) -> Option<u16> {
        let mut events = self.sandbox.events.subscribe();
        let mut recent_frames = VecDeque::new();
        self.send(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } })).await?;
        loop {
            tokio::select! {
                event = events.recv() => match event.ok()? {
                    Event::Interaction(server, data) => {
                        if self.shard.is_some_and(|(shard, total)| (server >> 22) % total == shard) {
                            self.dispatch("INTERACTION_CREATE", &data).await?;
                        }
                    }
                    Event::AskForHeartbeat => self.send(json!({ "op": 1, "d": null })).await?,
                    Event::Hangup(Hangup::Close(code)) => return Some(code),
                    Event::Hangup(Hangup::Cut) => return None,
                    Event::Hangup(Hangup::Reconnect) => self.send(json!({ "op": 7, "d": null })).await?,
                    Event::Hangup(Hangup::Garble) => self.send(format!("{{{TOKEN}")).await?,
                },
                frame = self.socket.recv() => {
                    let Message::Text(text) = frame?.ok()? else { continue };
                    let Value::Object(frame) = serde_json::from_str(&text).ok()? else { return Some(4002) };
                    recent_frames.retain(|at: &Instant| at.elapsed() < Duration::from_secs(60));
                    recent_frames.push_back(Instant::now());
                    if recent_frames.len() > FRAMES_A_MINUTE {
                        self.sandbox.change(|world| world.violations.push("too many frames to the gateway".into()));
                        return Some(4008);
                    }
                    let data = frame.get("d").unwrap_or(&Value::Null);
                    let state = self.sandbox.world().gateway;
                    let op = frame.get("op")?.as_u64()?;
                    if let 2 | 6 = op {
                        let resume = if self.is_at_resume_url { Login::Resume } else { Login::ResumeElsewhere };
                        self.sandbox.change(|world| world.logins.push(if op == 2 { Login::Identify } else { resume }));
                    }
                    match (op, state) {
                        (_, GatewayState::Silent) => {}
                        (2 | 6, GatewayState::Closing(code)) => return Some(code),
                        (1, _) => self.send(json!({ "op": 11 })).await?,
                        (2 | 6, _) if !data["token"].as_str()?.ends_with(TOKEN) => return Some(4004),
                        (2, _) if data["intents"].as_u64()? & PRIVILEGED_INTENTS != 0 => return Some(4014),
                        (2, _) => {
                            let status = data["presence"]["activities"][0]["state"].as_str();
                            self.sandbox.world().status = status.unwrap_or_default().into();
                            let ready = self.sandbox.as_sent(self.ready(&data["shard"]));
                            self.start_session("READY", ready, &data["shard"].to_string()).await?;
                        }
                        (6, _) => self.start_session("RESUMED", json!({}), data["session_id"].as_str()?).await?,
                        _ => {}
                    }
                }
            }
        }
    }

    fn ready(&self, shard: &Value) -> Value {
        json!({
            "v": 10, "user": bodies::user(BOT, "gomoku", true), "guilds": [],
            "session_id": shard.to_string(), "resume_gateway_url": format!("ws://{}{RESUME_PATH}", self.sandbox.address),
            "application": { "id": BOT.to_string(), "flags": 0 }, "shard": shard,
        })
    }

    /// A session's id is its shard, so that resuming needs no stored state.
    async fn start_session(&mut self, event: &str, data: Value, session: &str) -> Option<()> {
        self.dispatch(event, &data.to_string()).await?;
        let shard = serde_json::from_str(session).ok().filter(|&(_, total)| total > 0).unwrap_or((0, 1));
        if self.shard.replace(shard).is_none() {
            self.sandbox.change(|world| world.connections += 1);
        }
        Some(())
    }

    async fn dispatch(&mut self, event: &str, data: &str) -> Option<()> {
        self.sequence += 1;
        self.send(format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence)).await
    }

    async fn send(&mut self, frame: impl ToString) -> Option<()> {
        if self.sandbox.world().gateway == GatewayState::Silent {
            return Some(());
        }
        self.socket.send(Message::text(frame.to_string())).await.ok()
    }
}
