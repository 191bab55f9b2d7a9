//! The bodies of requests.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio_util::bytes::Bytes;

pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;

/// The ways to answer an interaction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callback {
    NewMessage = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Modal = 9,
}

/// One of the app's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Emoji {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    /// Shared, since a body is kept for a retry.
    pub bytes: Bytes,
}

/// A request's body.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Payload {
    /// An object; or else null, or the list of commands.
    #[serde(flatten)]
    pub json: Value,
    /// The bulk of a board, and so kept as text, which is cheap to copy for a retry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub components: Option<Box<RawValue>>,
    #[serde(skip)]
    pub files: Vec<File>,
}

impl Payload {
    pub fn json(json: Value) -> Self {
        Self { json, ..Self::default() }
    }

    /// A message of text alone, which pings nobody.
    pub fn text(text: &str) -> Self {
        Self::json(json!({ "content": text, "allowed_mentions": { "parse": [] } }))
    }

    pub fn is_v2(&self) -> bool {
        is_v2(&self.json)
    }

    /// For some minutes, Discord posts only one of the messages that have the same nonce, even across a restart.
    pub fn with_nonce(mut self, nonce: i64) -> Self {
        self.json["nonce"] = json!(nonce.to_string());
        self
    }

    /// A follow-up takes none.
    pub fn without_nonce(mut self) -> Self {
        self.json.as_object_mut().map(|fields| fields.remove("nonce"));
        self
    }

    pub fn private(mut self) -> Self {
        self.json["flags"] = json!(self.json["flags"].as_u64().unwrap_or(0) | EPHEMERAL);
        self
    }
}

/// Of a message as Discord gives it.
pub fn is_private(message: &Value) -> bool {
    message["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
}

/// Whether it is the placeholder that a deferral leaves.
pub fn is_loading(message: &Value) -> bool {
    const LOADING: u64 = 1 << 7;
    message["flags"].as_u64().unwrap_or(0) & LOADING != 0
}

pub fn is_v2(message: &Value) -> bool {
    message["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 != 0
}
