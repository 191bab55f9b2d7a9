//! Discord's gateway: hello, identify, resume, heartbeats and dispatches.

use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::{Value, json};

use super::{BOT, Sandbox, TOKEN};

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

#[derive(Clone, Debug)]
pub(super) enum Event {
    Interaction(Value),
    Disconnect,
}

pub(super) fn routes() -> Router<Arc<Sandbox>> {
    Router::new().route("/gateway", get(upgrade))
}

impl Sandbox {
    /// Drops the bot's connection and turns it away, or lets it in again.
    pub fn set_gateway_down(&self, down: bool) {
        self.change(|world| world.gateway_is_down = down);
        if down {
            self.events.send(Event::Disconnect).ok();
        }
    }
}

async fn upgrade(State(sandbox): State<Arc<Sandbox>>, upgrade: WebSocketUpgrade) -> Response {
    if sandbox.world().gateway_is_down {
        return StatusCode::BAD_GATEWAY.into_response();
    }
    upgrade.on_upgrade(async move |socket| {
        let mut connection = Connection { sandbox: &sandbox, socket, sequence: 0, is_ready: false };
        if let Some(code) = connection.run().await {
            connection.socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        }
        if connection.is_ready {
            sandbox.change(|world| world.connections -= 1);
        }
    })
}

struct Connection<'a> {
    sandbox: &'a Sandbox,
    socket: WebSocket,
    sequence: u64,
    is_ready: bool,
}

impl Connection<'_> {
    /// Serves until the bot goes, or there is a code to close with.
    async fn run(&mut self) -> Option<u16> {
        let mut events = self.sandbox.events.subscribe();
        self.send(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } })).await?;
        loop {
            tokio::select! {
                event = events.recv() => match event.ok()? {
                    Event::Interaction(data) if self.is_ready => self.dispatch("INTERACTION_CREATE", data).await?,
                    Event::Interaction(_) => {}
                    Event::Disconnect => return Some(4000),
                },
                frame = self.socket.recv() => {
                    let Message::Text(text) = frame?.ok()? else { continue };
                    let Value::Object(frame) = serde_json::from_str(&text).ok()? else { return Some(4002) };
                    let data = frame.get("d").unwrap_or(&Value::Null);
                    match frame.get("op")?.as_u64()? {
                        1 => self.send(json!({ "op": 11 })).await?,
                        2 | 6 if !data["token"].as_str()?.ends_with(TOKEN) => return Some(4004),
                        2 if data["intents"].as_u64()? & PRIVILEGED_INTENTS != 0 => return Some(4014),
                        2 => self.welcome("READY", self.ready(&data["shard"])).await?,
                        6 => self.welcome("RESUMED", json!({})).await?,
                        _ => {}
                    }
                }
            }
        }
    }

    fn ready(&self, shard: &Value) -> Value {
        json!({
            "v": 10, "user": { "id": BOT.to_string(), "username": "gomoku", "bot": true }, "guilds": [],
            "session_id": "sandbox", "resume_gateway_url": format!("ws://{}/gateway", self.sandbox.address),
            "application": { "id": BOT.to_string(), "flags": 0 }, "shard": shard,
        })
    }

    async fn welcome(&mut self, event: &str, data: Value) -> Option<()> {
        self.dispatch(event, data).await?;
        if !std::mem::replace(&mut self.is_ready, true) {
            self.sandbox.change(|world| world.connections += 1);
        }
        Some(())
    }

    async fn dispatch(&mut self, event: &str, data: Value) -> Option<()> {
        self.sequence += 1;
        self.send(json!({ "op": 0, "s": self.sequence, "t": event, "d": data })).await
    }

    async fn send(&mut self, frame: Value) -> Option<()> {
        self.socket.send(Message::text(frame.to_string())).await.ok()
    }
}
