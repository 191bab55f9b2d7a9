//! One WebSocket connection to the gateway, and the frames that go over it.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use futures_util::{SinkExt, StreamExt};
use reqwest::header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE, USER_AGENT};
use reqwest::{Client, StatusCode, Upgraded, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use crate::discord::api::rest::Failure;

/// How long Discord has to take a connection and greet it.
const OPENING_TIME: Duration = Duration::from_secs(10);

/// A dead connection takes nothing more, so a write is not waited for any longer.
const WRITING_TIME: Duration = Duration::from_secs(2);

/// The buffer is filled with zeros before each read, so a larger one costs time.
const READ_BYTES: usize = 32 << 10;

/// It has no `Debug`, since its data may hold a token.
#[derive(Deserialize)]
pub struct Frame {
    pub op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d")]
    pub data: Option<Box<RawValue>>,
}

impl Frame {
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.data.as_ref()?.get()).ok()
    }
}

/// The connection has ended, with Discord's close code if it sent one.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.map_or("the connection was lost".into(), |code| format!("Discord closed it with code {code}")))]
pub struct Closed(pub Option<u16>);

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

pub struct Socket {
    stream: WebSocketStream<Upgraded>,
    /// Discord wants a heartbeat at least this often.
    pub heartbeat_interval: Duration,
}

impl Socket {
    /// Connects, and waits for Discord's greeting. That does not count against the day's logins.
    pub async fn open(client: &Client, url: &str) -> Result<Self> {
        let opening = async {
            let mut socket = Self { stream: upgrade(client, url).await?, heartbeat_interval: Duration::ZERO };
            let hello: Hello = socket.receive().await?.read().context("its first message is no greeting")?;
            socket.heartbeat_interval = Duration::from_millis(hello.heartbeat_interval.into());
            Ok(socket)
        };
        timeout(OPENING_TIME, opening).await.unwrap_or_else(|_| Err(anyhow!("it does not answer")))
    }

    /// The next frame that can be read.
    pub async fn receive(&mut self) -> Result<Frame, Closed> {
        loop {
            match self.stream.next().await {
                Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                    Ok(frame) => return Ok(frame),
                    // The parser's own message could quote a token.
                    Err(_) => tracing::warn!("the gateway sent a frame that cannot be read"),
                },
                Some(Ok(Message::Close(frame))) => return Err(Closed(frame.map(|frame| frame.code.into()))),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(Closed(None)),
            }
        }
    }

    pub async fn send(&mut self, op: Opcode, data: Value) -> Result<(), Closed> {
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        timeout(WRITING_TIME, self.stream.send(frame)).await.ok().and_then(Result::ok).ok_or(Closed(None))
    }

    /// With the code 1000 Discord ends the session too. With any other, the session can be resumed.
    pub async fn close(mut self, code: u16) {
        let frame = CloseFrame { code: code.into(), reason: "".into() };
        timeout(WRITING_TIME, self.stream.close(Some(frame))).await.ok();
    }
}

/// The HTTP client opens the connection, so that the gateway has the same TLS and the same proxy as every request.
async fn upgrade(client: &Client, url: &str) -> Result<WebSocketStream<Upgraded>> {
    let mut url = Url::parse(&url.replacen("ws", "http", 1)).context("Discord named no valid address for it")?;
    url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
    let request = client
        .get(url)
        .header(USER_AGENT, serenity::constants::USER_AGENT)
        .header(CONNECTION, "Upgrade")
        .header(UPGRADE, "websocket")
        .header(SEC_WEBSOCKET_VERSION, "13")
        .header(SEC_WEBSOCKET_KEY, generate_key());
    let response = request.send().await.map_err(Failure::from)?;
    anyhow::ensure!(response.status() == StatusCode::SWITCHING_PROTOCOLS, "HTTP {}", response.status());
    let config = WebSocketConfig::default().read_buffer_size(READ_BYTES);
    Ok(WebSocketStream::from_raw_socket(response.upgrade().await?, Role::Client, Some(config)).await)
}
