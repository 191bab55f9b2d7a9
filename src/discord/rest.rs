//! The one path to Discord's HTTP API: time-outs, retries and rate limits.
//!
//! It uses serenity's routes and multipart but not its rate limiter, which ignores a stand-in,
//! retries past any deadline and queues every game's edits in one bucket.

use std::num::NonZeroU64;
use std::sync::OnceLock;
use std::time::Duration;

use reqwest::{StatusCode, Url};
use serde_json::{Value, json};
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use serenity::model::id::ApplicationId;
use tokio::sync::Mutex;
use tokio::time::{Instant, Interval, MissedTickBehavior};

use super::message::Payload;
use crate::club::{ChannelId, ClubError, PlayerId, Token, Trouble};

const TIMEOUT: Duration = Duration::from_secs(8);

/// How long a request other than a callback goes on being retried.
const PATIENCE: Duration = Duration::from_secs(4);
const FIRST_PAUSE: Duration = Duration::from_millis(100);

/// Forty requests a second, under the fifty that all channel routes share.
const PACE: Duration = Duration::from_millis(25);

const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// No case holds a URL, since URLs hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Worth trying again later.
    #[error("{0}")]
    Passing(String),
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    #[error("HTTP {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u64, message: String },
}

impl Failure {
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const ALREADY_ANSWERED: u64 = 40060;

    pub fn is(&self, expected: u64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == expected)
    }

    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { .. })
    }

    /// What a server's admin could put right.
    pub fn trouble(&self) -> Option<Trouble> {
        match self {
            Self::Refused { code: 10003 | 10004, .. } => Some(Trouble::ChannelGone),
            Self::Refused { code: 50083 | 160005, .. } => Some(Trouble::ThreadClosed),
            Self::Refused { status: StatusCode::FORBIDDEN, .. } => Some(Trouble::NoPermission),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Passing(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

impl From<Failure> for ClubError {
    fn from(failure: Failure) -> Self {
        Self::internal(format!("Discord: {failure}"))
    }
}

pub type Result<T = Value> = std::result::Result<T, Failure>;

/// One message, and the way to it.
#[derive(Clone, Copy)]
pub enum Address<'a> {
    Original(&'a Token),
    FollowUp(&'a Token, i64),
    Channel(ChannelId, i64),
}

/// serenity's ids panic on zero, which no real id is.
fn id<T: From<NonZeroU64>>(raw: i64) -> T {
    NonZeroU64::new(raw.cast_unsigned()).unwrap_or(NonZeroU64::MIN).into()
}

/// The id of a message or channel in an answer.
pub fn id_of(object: &Value) -> Option<i64> {
    object["id"].as_str()?.parse().ok().map(u64::cast_signed)
}

pub struct Rest {
    pub client: reqwest::Client,
    pub application: OnceLock<ApplicationId>,
    authorization: String,
    api: Option<String>,
    pace: Mutex<Interval>,
}

impl Rest {
    pub fn new(token: &str, api: Option<String>) -> reqwest::Result<Self> {
        let builder = reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none());
        let client = if api.is_some() { builder.no_proxy() } else { builder }.build()?;
        let mut pace = tokio::time::interval(PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok(Self { client, application: OnceLock::new(), authorization: format!("Bot {token}"), api, pace: pace.into() })
    }

    pub async fn gateway(&self) -> Result {
        self.send(LightMethod::Get, Route::GatewayBot, None).await
    }

    pub async fn set_commands(&self, commands: Value) -> Result {
        let route = Route::Commands { application_id: self.application() };
        self.send(LightMethod::Put, route, Some(Payload::json(commands))).await
    }

    /// Answers an interaction, and tries until `deadline`. The result holds the message, if one was made.
    pub async fn callback(
        &self,
        interaction: i64,
        token: &Token,
        kind: u8,
        data: Payload,
        deadline: Instant,
    ) -> Result {
        let route = Route::InteractionResponse { interaction_id: id(interaction), token: &token.0 };
        let json =
            if data.json.is_null() { json!({ "type": kind }) } else { json!({ "type": kind, "data": data.json }) };
        let request = request(LightMethod::Post, route, Some(Payload { json, ..data }));
        let params = (kind == super::responder::NEW_MESSAGE).then(|| vec![("with_response", "true".into())]);
        self.persist(request.params(params), deadline).await.map(|mut answer| answer["resource"]["message"].take())
    }

    pub async fn follow_up(&self, token: &Token, payload: Payload) -> Result {
        let route = Route::WebhookFollowupMessages { application_id: self.application(), token: &token.0 };
        self.send(LightMethod::Post, route, Some(payload)).await
    }

    pub async fn post(&self, channel: ChannelId, mut payload: Payload) -> Result {
        // With a nonce, a retry cannot post the message twice.
        payload.json["nonce"] = json!(fastrand::u64(..).to_string());
        payload.json["enforce_nonce"] = json!(true);
        self.send(LightMethod::Post, Route::ChannelMessages { channel_id: id(channel) }, Some(payload)).await
    }

    pub async fn get(&self, address: Address<'_>) -> Result {
        self.send(LightMethod::Get, self.route(address), None).await
    }

    pub async fn edit(&self, address: Address<'_>, payload: Payload) -> Result {
        self.send(LightMethod::Patch, self.route(address), Some(payload)).await
    }

    pub async fn delete(&self, address: Address<'_>) -> Result {
        self.send(LightMethod::Delete, self.route(address), None).await
    }

    pub async fn channel(&self, channel: ChannelId) -> Result {
        self.send(LightMethod::Get, Route::Channel { channel_id: id(channel) }, None).await
    }

    pub async fn open_thread(&self, channel: ChannelId, message: i64, name: &str) -> Result {
        let route = Route::ChannelMessageThreads { channel_id: id(channel), message_id: id(message) };
        self.send(LightMethod::Post, route, Some(Payload::json(json!({ "name": name })))).await
    }

    pub async fn direct_message(&self, player: PlayerId, payload: Payload) -> Result {
        let recipient = Payload::json(json!({ "recipient_id": player.cast_unsigned().to_string() }));
        let channel = self.send(LightMethod::Post, Route::UserMeDmChannels, Some(recipient)).await?;
        self.post(id_of(&channel).unwrap_or(0), payload).await
    }

    /// An attachment, cut off just past `limit` bytes. Only Discord's own hosts are asked.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>> {
        let is_trusted = |url: &Url| match &self.api {
            Some(api) => Url::parse(api).is_ok_and(|api| api.origin() == url.origin()),
            None => url.scheme() == "https" && url.host_str().is_some_and(|host| ATTACHMENT_HOSTS.contains(&host)),
        };
        let url = Url::parse(url).ok().filter(is_trusted).ok_or(Failure::Passing("not an attachment's URL".into()))?;
        let (mut response, mut bytes) = (self.client.get(url).send().await?.error_for_status()?, Vec::new());
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    fn application(&self) -> ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }

    fn route<'a>(&self, address: Address<'a>) -> Route<'a> {
        let application_id = self.application();
        match address {
            Address::Original(token) => Route::WebhookOriginalInteractionResponse { application_id, token: &token.0 },
            Address::FollowUp(token, message) => {
                Route::WebhookFollowupMessage { application_id, token: &token.0, message_id: id(message) }
            }
            Address::Channel(channel, message) => {
                Route::ChannelMessage { channel_id: id(channel), message_id: id(message) }
            }
        }
    }

    async fn send(&self, method: LightMethod, route: Route<'_>, payload: Option<Payload>) -> Result {
        if !route.path().contains("/webhooks/") {
            self.pace.lock().await.tick().await;
        }
        self.persist(request(method, route, payload), Instant::now() + PATIENCE).await
    }

    /// Tries until Discord takes or refuses the request, or the next try would start past `deadline`.
    async fn persist(&self, request: Request<'_>, deadline: Instant) -> Result {
        let mut pause = FIRST_PAUSE;
        loop {
            let result = self.attempt(request.clone()).await;
            let wait = match result {
                Err(Failure::RateLimited(wait)) => wait,
                Err(Failure::Passing(_)) => pause,
                _ => return result,
            };
            if Instant::now() + wait >= deadline {
                return result;
            }
            tokio::time::sleep(wait).await;
            pause *= 2;
        }
    }

    async fn attempt(&self, request: Request<'_>) -> Result {
        let built = request.build(&self.client, &self.authorization, self.api.as_deref());
        let response = built.map_err(|error| Failure::Passing(error.to_string()))?.send().await?;
        let status = response.status();
        let header_wait = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let body = serde_json::from_slice::<Value>(&response.bytes().await?).ok().filter(Value::is_object);
        let body = body.unwrap_or_default();
        if status.is_success() {
            Ok(body)
        } else if status == StatusCode::TOO_MANY_REQUESTS {
            let seconds: f64 = body["retry_after"].as_f64().or(header_wait).unwrap_or(1.0);
            Err(Failure::RateLimited(Duration::try_from_secs_f64(seconds.clamp(0.01, 86_400.0)).unwrap_or(PATIENCE)))
        } else if status.is_server_error() {
            Err(Failure::Passing(format!("HTTP {status}")))
        } else {
            let message = body["message"].as_str().unwrap_or_default().into();
            Err(Failure::Refused { status, code: body["code"].as_u64().unwrap_or(0), message })
        }
    }
}

fn request(method: LightMethod, route: Route<'_>, payload: Option<Payload>) -> Request<'_> {
    let request = Request::new(route, method);
    match payload {
        None => request,
        Some(Payload { json, file: None }) => request.body(Some(json.to_string().into_bytes())),
        Some(Payload { json, file: Some(file) }) => request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(file.bytes, file.name)]),
            fields: Vec::new(),
            payload_json: Some(json.to_string()),
        })),
    }
}
