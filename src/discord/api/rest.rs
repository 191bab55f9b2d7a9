//! The one path to Discord's HTTP API: time-outs, retries and rate limits.
//!
//! It uses serenity's routes but not its rate limiter, which ignores a stand-in,
//! retries past any deadline and queues every game's edits in one bucket.

use std::collections::HashSet;
use std::num::NonZeroU64;
use std::sync::OnceLock;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use reqwest::{StatusCode, Url};
use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};
use serenity::model::id::ApplicationId;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::buckets::Buckets;
use super::pace::Pace;
use super::payload::{Callback, Payload};
use super::request::HttpRequest;
use super::trouble::Trouble;
use crate::club::{ChannelId, ClubError, Holder, PlayerId, ServerId};
use crate::monitor::{METRICS, count};
use crate::store::discord::posts::Token;

const TIMEOUT: Duration = Duration::from_secs(8);

/// Those of a burst would otherwise keep their buffers.
const IDLE_CONNECTIONS: usize = 128;

/// How long a request other than a callback goes on being retried.
const RETRY_FOR: Duration = Duration::from_secs(4);
const FIRST_PAUSE: Duration = Duration::from_millis(100);

/// A request whose turn is further off than this is put off, and frees its worker for one that needs
/// no turn. It comes back at a random time, so that a backlog does not return all at once.
const LONGEST_QUEUE: Duration = Duration::from_secs(1);
const PUT_OFF_SECONDS: std::ops::Range<u64> = 2..30;

/// It comes as a 403, and says nothing of the bot's permissions.
const BLOCKED_BY_CLOUDFLARE: u64 = 40333;
const FIREWALL_PAUSE: Duration = Duration::from_secs(10);

/// A week, which is the most. Presses and edits do not keep a thread open.
const THREAD_ARCHIVE_MINUTES: u32 = 10_080;

const MOST_LOGGED_FAULTS: usize = 100;

const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// No case holds a URL, since URLs hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Worth trying again later.
    #[error("{0}")]
    Temporary(String),
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    /// It may pass, but is not retried at once.
    #[error("Cloudflare, in front of Discord, blocks the bot's requests (40333)")]
    Firewall,
    #[error("the bot is not in that place, and no token reaches the message")]
    NoLiveToken,
    #[error("HTTP {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u64, message: String, errors: Option<String> },
}

impl Failure {
    pub const UNKNOWN_SERVER: u64 = 10004;
    pub const UNKNOWN_MEMBER: u64 = 10007;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const ALREADY_ANSWERED: u64 = 40060;
    pub const NO_ACCESS: u64 = 50001;
    pub const CANNOT_WRITE_TO_USER: u64 = 50007;
    pub const NO_SHARED_SERVER: u64 = 50278;
    pub const INVALID_BODY: u64 = 50035;
    pub const ENTRY_POINT_LEFT_OUT: u64 = 50240;
    pub const BLOCKED_BY_AUTOMOD: u64 = 200000;
    pub const UPLOADS_RESTRICTED: u64 = 400001;

    pub fn is(&self, expected: u64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == expected)
    }

    /// Whether Discord minds what the request holds, so that another in its place may be taken.
    pub fn is_about_content(&self) -> bool {
        let is_bad_request =
            matches!(self, Self::Refused { status: StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE, .. });
        let is_filtered = self.is(Self::BLOCKED_BY_AUTOMOD) || self.is(Self::UPLOADS_RESTRICTED);
        is_filtered || is_bad_request && !self.is(Self::ALREADY_ANSWERED)
    }

    /// Discord's `errors` tree after a space, if it sent one.
    pub fn faulty_fields(&self) -> String {
        if let Self::Refused { errors: Some(errors), .. } = self { format!(" {errors}") } else { String::new() }
    }

    pub fn is_dead_token(&self) -> bool {
        matches!(self, Self::Refused { code: 10015 | 50027, .. })
    }

    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { .. } | Self::NoLiveToken)
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Temporary(_) | Self::Firewall => "failed",
            Self::RateLimited(_) => "rate_limited",
            Self::Refused { .. } | Self::NoLiveToken => "refused",
        }
    }

    /// Why a message cannot be posted, unless that may pass.
    pub fn trouble(&self) -> Option<Trouble> {
        match self {
            Self::NoLiveToken => Some(Trouble::NoPermission),
            Self::Refused { code: 10003, .. } => Some(Trouble::ChannelGone),
            Self::Refused { code: Self::UNKNOWN_SERVER, .. } => Some(Trouble::BotRemoved),
            Self::Refused { code: 50083 | 160005, .. } => Some(Trouble::ThreadClosed),
            _ if self.is_about_content() => Some(Trouble::Blocked),
            Self::Refused { status: StatusCode::FORBIDDEN, .. } => Some(Trouble::NoPermission),
            Self::Refused { status, .. } if *status != StatusCode::UNAUTHORIZED => Some(Trouble::Blocked),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Temporary(format!("{:#}", anyhow::Error::from(error.without_url())))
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
fn id<T: From<NonZeroU64>>(raw: impl Into<i64>) -> T {
    NonZeroU64::new(raw.into().cast_unsigned()).unwrap_or(NonZeroU64::MIN).into()
}

/// The id of a message or channel in an answer.
pub fn id_of(object: &Value) -> Option<i64> {
    object["id"].as_str()?.parse().ok().map(u64::cast_signed)
}

/// Whether a request counts against the limits that all of the bot's own requests share.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lane {
    /// It goes by an interaction's token.
    Exempt,
    Paced,
    /// Paced, and never put off, since nothing would try it again.
    NeverPutOff,
}

pub struct Rest {
    pub client: reqwest::Client,
    pub application: OnceLock<ApplicationId>,
    /// The bot's user. Both are known once the gateway has said so.
    pub own_id: OnceLock<PlayerId>,
    authorization: String,
    pub api: Option<String>,
    pub pace: Pace,
    buckets: Buckets,
    /// Cancelled once Discord no longer takes the bot's token.
    pub revoked: CancellationToken,
    logged_faults: Mutex<HashSet<String>>,
}

impl Rest {
    pub fn new(token: &str, api: Option<String>) -> reqwest::Result<Self> {
        let builder = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS)
            .redirect(reqwest::redirect::Policy::none());
        let client = if api.is_some() { builder.no_proxy() } else { builder }.build()?;
        let application = OnceLock::new();
        let authorization = format!("Bot {token}");
        Ok(Self {
            client,
            application,
            own_id: OnceLock::new(),
            authorization,
            api,
            pace: Pace::new(),
            buckets: Buckets::default(),
            revoked: CancellationToken::new(),
            logged_faults: Mutex::default(),
        })
    }

    pub async fn gateway(&self) -> Result {
        self.send_with_retries(LightMethod::Get, Route::GatewayBot, None).await
    }

    pub async fn own_application(&self) -> Result {
        self.send_with_retries(LightMethod::Get, Route::Oauth2ApplicationCurrent, None).await
    }

    pub async fn commands(&self) -> Result {
        self.send_with_retries(LightMethod::Get, Route::Commands { application_id: self.application() }, None).await
    }

    pub async fn set_commands(&self, commands: Value) -> Result {
        let route = Route::Commands { application_id: self.application() };
        self.send_with_retries(LightMethod::Put, route, Some(Payload::json(commands))).await
    }

    pub async fn emojis(&self) -> Result {
        self.send_with_retries(LightMethod::Get, Route::Emojis { application_id: self.application() }, None).await
    }

    pub async fn upload_emoji(&self, name: &str, png: &[u8]) -> Result {
        let emoji = json!({ "name": name, "image": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)) });
        let route = Route::Emojis { application_id: self.application() };
        self.send_with_retries(LightMethod::Post, route, Some(Payload::json(emoji))).await
    }

    /// Answers an interaction, and tries until `deadline`. The result holds the message, if one was made.
    pub async fn callback(
        &self,
        interaction: i64,
        token: &Token,
        kind: Callback,
        data: Payload,
        deadline: Instant,
    ) -> Result {
        let route = Route::InteractionResponse { interaction_id: id(interaction), token: &token.0 };
        let request = HttpRequest::callback(route, kind, data);
        self.retry_until(request, Lane::Exempt, deadline)
            .await
            .map(|mut answer| answer.pointer_mut("/resource/message").map(Value::take).unwrap_or_default())
    }

    pub async fn follow_up(&self, token: &Token, payload: Payload) -> Result {
        let route = Route::WebhookFollowupMessages { application_id: self.application(), token: &token.0 };
        self.send(LightMethod::Post, route, Some(payload)).await
    }

    pub async fn post(&self, channel: ChannelId, payload: Payload) -> Result {
        self.send(LightMethod::Post, Route::ChannelMessages { channel_id: id(channel) }, Some(with_nonce(payload)))
            .await
    }

    /// The channel's newest fifty.
    pub async fn messages(&self, channel: ChannelId) -> Result {
        self.send(LightMethod::Get, Route::ChannelMessages { channel_id: id(channel) }, None).await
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

    pub async fn server(&self, server: ServerId) -> Result {
        self.send(LightMethod::Get, Route::Guild { guild_id: id(server) }, None).await
    }

    pub async fn member(&self, server: ServerId, player: PlayerId) -> Result {
        self.send(LightMethod::Get, Route::GuildMember { guild_id: id(server), user_id: id(player) }, None).await
    }

    /// Gives a role, or takes it away.
    pub async fn set_role(&self, server: ServerId, (role, player): Holder, is_held: bool) -> Result {
        let route = Route::GuildMemberRole { guild_id: id(server), user_id: id(player), role_id: id(role) };
        self.send(if is_held { LightMethod::Put } else { LightMethod::Delete }, route, None).await
    }

    /// A public thread, which hangs from a message if one is given.
    pub async fn open_thread(&self, channel: ChannelId, message: Option<i64>, name: &str) -> Result {
        const PUBLIC_THREAD: u8 = 11;
        let mut thread = json!({ "name": name, "auto_archive_duration": THREAD_ARCHIVE_MINUTES });
        let route = match message {
            Some(message) => Route::ChannelMessageThreads { channel_id: id(channel), message_id: id(message) },
            None => {
                thread["type"] = PUBLIC_THREAD.into();
                Route::ChannelThreads { channel_id: id(channel) }
            }
        };
        self.send_with_retries(LightMethod::Post, route, Some(Payload::json(thread))).await
    }

    pub async fn direct_message(&self, player: PlayerId, payload: Payload) -> Result {
        let recipient = Payload::json(json!({ "recipient_id": player.to_string() }));
        let channel = self.send_with_retries(LightMethod::Post, Route::UserMeDmChannels, Some(recipient)).await?;
        let route = Route::ChannelMessages { channel_id: id(id_of(&channel).unwrap_or(0)) };
        self.send_with_retries(LightMethod::Post, route, Some(with_nonce(payload))).await
    }

    /// An attachment, cut off just past `limit` bytes. Only Discord's own hosts are asked.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>> {
        let is_trusted = |url: &Url| match &self.api {
            Some(api) => Url::parse(api).is_ok_and(|api| api.origin() == url.origin()),
            None => url.scheme() == "https" && url.host_str().is_some_and(|host| ATTACHMENT_HOSTS.contains(&host)),
        };
        let url =
            Url::parse(url).ok().filter(is_trusted).ok_or(Failure::Temporary("not an attachment's URL".into()))?;
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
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
        let lane = if route.path().contains("/webhooks/") { Lane::Exempt } else { Lane::Paced };
        self.retry_until(HttpRequest::new(method, route, payload), lane, Instant::now() + RETRY_FOR).await
    }

    async fn send_with_retries(&self, method: LightMethod, route: Route<'_>, payload: Option<Payload>) -> Result {
        self.retry_until(HttpRequest::new(method, route, payload), Lane::NeverPutOff, Instant::now() + RETRY_FOR).await
    }

    /// Tries until Discord takes or refuses the request, or the next try would start past `deadline`.
    fn retry_until(&self, request: HttpRequest, lane: Lane, deadline: Instant) -> BoxFuture<'_, Result> {
        Box::pin(async move {
            let mut pause = FIRST_PAUSE;
            loop {
                match self.buckets.wait_for(&request.key) {
                    Some(wait) if Instant::now() + wait >= deadline => return Err(Failure::RateLimited(wait)),
                    Some(wait) => tokio::time::sleep(wait).await,
                    None => {}
                }
                if lane != Lane::Exempt {
                    let turn = self.pace.take_turn((lane == Lane::Paced).then(|| Instant::now() + LONGEST_QUEUE));
                    let put_off = || Failure::RateLimited(Duration::from_secs(fastrand::u64(PUT_OFF_SECONDS)));
                    tokio::time::sleep_until(turn.ok_or_else(put_off)?).await;
                }
                let result = self.attempt(&request, lane).await;
                count(&METRICS.requests, result.as_ref().map_or_else(Failure::kind, |_| "ok"));
                let wait = match result {
                    Err(Failure::RateLimited(wait)) => wait,
                    Err(Failure::Temporary(_)) => pause,
                    _ => return result,
                };
                if Instant::now() + wait >= deadline {
                    return result;
                }
                tokio::time::sleep(wait).await;
                pause *= 2;
            }
        })
    }

    async fn attempt(&self, request: &HttpRequest, lane: Lane) -> Result {
        let built = request.build(&self.client, &self.authorization, self.api.as_deref());
        let response = built?.send().await?;
        let status = response.status();
        self.buckets.note(&request.key, response.headers());
        let header_wait = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let body = serde_json::from_slice::<Value>(&response.bytes().await?).ok();
        let body = body.filter(|body| body.is_object() || body.is_array()).unwrap_or_default();
        let wait = body["retry_after"].as_f64().or(header_wait).unwrap_or(1.0);
        let wait = Duration::try_from_secs_f64(wait.clamp(0.01, 86_400.0)).unwrap_or(RETRY_FOR);
        if body["code"] == BLOCKED_BY_CLOUDFLARE {
            self.log_once(format!("{}: if it lasts, check any proxy, or use another address", Failure::Firewall));
            self.pace.refused(FIREWALL_PAUSE);
            return Err(Failure::Firewall);
        } else if matches!(status.as_u16(), 401 | 403 | 429) {
            self.pace.refused(if body["global"] == true { wait } else { Duration::ZERO });
            if status == StatusCode::UNAUTHORIZED && lane != Lane::Exempt {
                self.revoked.cancel();
            }
        }
        if status.is_success() {
            Ok(body)
        } else if status == StatusCode::TOO_MANY_REQUESTS {
            Err(Failure::RateLimited(wait))
        } else if status.is_server_error() {
            Err(Failure::Temporary(format!("HTTP {status}")))
        } else {
            let message = body["message"].as_str().unwrap_or_default().to_owned();
            let errors = body["errors"].is_object().then(|| body["errors"].to_string());
            if let Some(errors) = &errors {
                self.log_once(format!("Discord found fault with a request: {message}: {errors}"));
            }
            Err(Failure::Refused { status, code: body["code"].as_u64().unwrap_or(0), message, errors })
        }
    }

    fn log_once(&self, fault: String) {
        let mut logged = self.logged_faults.lock();
        if logged.len() < MOST_LOGGED_FAULTS && logged.insert(fault.clone()) {
            tracing::warn!("{fault}");
        }
    }
}

/// With a nonce, a retry cannot post the message twice.
fn with_nonce(mut payload: Payload) -> Payload {
    if payload.json["nonce"].is_null() {
        payload.json["nonce"] = json!(fastrand::u64(..).to_string());
    }
    payload.json["enforce_nonce"] = json!(true);
    payload
}
