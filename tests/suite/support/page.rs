//! The socket of the board in the browser, used as its page does. The load benchmark uses this too.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

pub struct Page {
    socket: WebSocketStream<Box<dyn Stream>>,
    /// The last that has been read.
    pub screen: Value,
}

impl Page {
    /// With these headers in place of a browser's. An error is the status of the refusal, or 0 if nobody answers.
    pub async fn connect(link: &str, headers: &[(&'static str, &str)]) -> Result<Self, u16> {
        let origin = link.split_once("/#").unwrap().0;
        let mut request = format!("{}/socket", origin.replace("http", "ws")).into_client_request().unwrap();
        for (name, value) in [("origin", origin)].iter().chain(headers) {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let small_buffers = WebSocketConfig::default().read_buffer_size(4096);
        let stream = TcpStream::connect(request.uri().authority().unwrap().as_str()).await.or(Err(0u16))?;
        stream.set_nodelay(true).ok();
        match client_async_with_config(request, Box::new(stream) as Box<dyn Stream>, Some(small_buffers)).await {
            Ok((socket, _)) => Ok(Self { socket, screen: Value::Null }),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(_) => Err(0),
        }
    }

    /// Gives the link's secret, and reads nothing yet.
    pub async fn greet(link: &str, headers: &[(&'static str, &str)]) -> Self {
        let mut page = Self::connect(link, headers).await.unwrap();
        page.send(json!({ "secret": link.split_once('#').unwrap().1, "language": "en" })).await;
        page
    }

    pub async fn open(link: &str) -> Self {
        let mut page = Self::greet(link, &[]).await;
        page.next_of("screen").await;
        page
    }

    /// Through a client that trusts the certificate of an `https` link.
    pub async fn open_with(client: &reqwest::Client, link: &str) -> Self {
        let (origin, secret) = link.split_once("/#").unwrap();
        let mut headers = origin.replace("http", "ws").into_client_request().unwrap().headers().clone();
        headers.insert("origin", origin.parse().unwrap());
        let response = client.get(format!("{origin}/socket")).headers(headers).send().await.unwrap();
        let stream: Box<dyn Stream> = Box::new(response.upgrade().await.unwrap());
        let socket = WebSocketStream::from_raw_socket(stream, Role::Client, None).await;
        let mut page = Self { socket, screen: Value::Null };
        page.send(json!({ "secret": secret })).await;
        page.next_of("screen").await;
        page
    }

    /// False if the socket has closed.
    pub async fn send(&mut self, request: Value) -> bool {
        self.socket.send(Message::text(request.to_string())).await.is_ok()
    }

    /// None once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            let Message::Text(text) = self.socket.next().await?.ok()? else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "screen" {
                self.screen = message.clone();
            }
            return Some(message);
        }
    }

    pub async fn next_of(&mut self, kind: &str) -> Value {
        let reading = async {
            loop {
                let message = self.next().await.unwrap_or_else(|| panic!("closed before a {kind}"));
                if message["type"] == kind {
                    return message;
                }
                assert_ne!(message["type"], "error", "{message}");
            }
        };
        let message = tokio::time::timeout(PATIENCE, reading).await;
        message.unwrap_or_else(|_| panic!("no {kind} came after {}", self.screen))
    }

    /// Reads on until the screen has this text anywhere in it.
    pub async fn shows(&mut self, text: &str) -> &Value {
        while !self.screen.to_string().contains(text) {
            self.next_of("screen").await;
        }
        &self.screen
    }

    pub fn state(&self) -> &Value {
        &self.screen["board"]["state"]
    }

    pub async fn place(&mut self, point: &str) {
        self.send(json!({ "type": "move", "point": point, "target": self.screen["board"]["target"].as_str().unwrap_or_default() })).await;
    }

    /// Waits for the button, if need be.
    pub async fn press(&mut self, label: &str) {
        let request = self.request(label).await;
        self.send(request).await;
    }

    /// Presses a button that asks for a text.
    pub async fn fill(&mut self, label: &str, text: &str) {
        let mut request = self.request(label).await;
        request["text"] = text.into();
        self.send(request).await;
    }

    /// What a button sends. It waits for the button, if need be.
    pub async fn request(&mut self, label: &str) -> Value {
        loop {
            if let Some(request) = request_of(&self.screen, label) {
                return request.clone();
            }
            self.next_of("screen").await;
        }
    }

    /// Presses a button by its place, for a page in any language.
    pub async fn press_at(&mut self, place: usize) {
        self.send(self.screen["buttons"][place]["request"].clone()).await;
    }

    /// Opens this page's place again on a link, as its tab would after a lost connection.
    pub async fn reconnect(&mut self, link: &str) {
        let (place, secret) = (self.screen["place"].clone(), link.split_once('#').unwrap().1);
        *self = Self::connect(link, &[]).await.unwrap();
        self.send(json!({ "secret": secret, "route": place["route"], "known_until": place["known_until"] })).await;
        self.next_of("screen").await;
    }

    /// Reads on until the page shows a running game.
    pub async fn until_playing(&mut self) {
        while self.state()["to_move"].is_null() {
            self.next_of("screen").await;
        }
    }

    /// Reads for ever, as a browser does, and does nothing with it.
    #[allow(dead_code, reason = "only the benchmark has such pages")]
    pub async fn drain(&mut self) {
        while let Some(Ok(_)) = self.socket.next().await {}
    }

    pub async fn is_refused(&mut self, cause: &str) {
        let error = self.next_of("error").await;
        assert!(error["message"].to_string().contains(cause), "expected {cause:?} in {error}");
    }
}

/// Of the button with this label, anywhere in a part of a screen.
fn request_of<'a>(part: &'a Value, label: &str) -> Option<&'a Value> {
    match part {
        Value::Object(_) if part["label"] == label && part["request"].is_object() => Some(&part["request"]),
        Value::Object(fields) => fields.values().find_map(|field| request_of(field, label)),
        Value::Array(items) => items.iter().find_map(|item| request_of(item, label)),
        _ => None,
    }
}
