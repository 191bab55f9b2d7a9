//! All that the stand-in knows: its servers, people, channels, messages and interactions.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::bodies::{self, BOT, new_application};
use super::error::ApiError;
use super::rates::{Counted, Rates};
use super::roles::{Role, usual_roles};
use super::{Fault, FaultGenerator, GatewayState, Login, Refuses};

pub type Id = u64;

pub const SERVER: Id = 3000;
pub const GENERAL: Id = 2001;
pub const LOUNGE: Id = 2002;
/// A channel of `SECOND_SERVER`, which of two shards is on the other.
pub const ELSEWHERE: Id = 2003;
pub const SECOND_SERVER: Id = 5 << 22;
/// The first two players' direct messages with each other.
pub const FRIENDS: Id = 2004;
/// A channel of a server that has not installed the app.
pub const NO_BOT: Id = 2005;
const SERVER_WITHOUT_APP: Id = 6 << 22;

/// The first has the Manage Server permission.
pub const PLAYERS: [Id; 8] = [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008];

/// Every id from this one up is a human user too, for tests that need many.
pub const CROWD: Id = 1_000_000;

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const COMPONENTS_V2: u64 = 1 << 15;
pub(super) const TOKEN_LIFETIME_MS: i64 = 15 * 60_000;

const DISCORD_EPOCH: i64 = 1_420_070_400_000;

/// How many messages are kept, besides the public ones with buttons.
const KEPT_MESSAGES: usize = 60;

pub const fn direct_channel(player: Id) -> Id {
    player + 3000
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Channel {
    pub name: String,
    /// None for `SERVER`.
    #[serde(default)]
    pub server: Option<Id>,
    /// A thread's channel.
    pub parent: Option<Id>,
    /// Whose direct messages with the bot these are.
    pub recipient: Option<Id>,
    /// Whose direct messages with one another these are.
    #[serde(default)]
    pub members: Vec<Id>,
    /// Whether the app is here only through the accounts of those who have installed it.
    #[serde(default)]
    pub lacks_app: bool,
    pub archive_minutes: Option<u64>,
    pub archived: bool,
    pub locked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    pub id: Id,
    pub filename: String,
    pub description: Option<String>,
    #[serde(rename = "base64", with = "as_base64")]
    pub(super) bytes: Vec<u8>,
}

impl Attachment {
    pub fn bytes(&self) -> Vec<u8> {
        self.bytes.clone()
    }
}

mod as_base64 {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub content: String,
    pub components: Vec<Value>,
    pub flags: u64,
    pub attachments: Vec<Attachment>,
    /// The only one who sees it, if it is ephemeral.
    pub private_to: Option<Id>,
    /// Who was notified when it was made.
    pub pinged: Vec<Id>,
    /// The interaction whose token made it.
    pub interaction: Option<Id>,
    pub(super) nonce: Option<String>,
}

/// Every component in a list, and those inside them.
pub(super) fn flatten(components: &[Value]) -> Vec<&Value> {
    components.iter().flat_map(|each| [each].into_iter().chain(flatten(list(&each["components"])))).collect()
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Message {
    /// Its content, or the texts among its components.
    pub fn text(&self) -> String {
        let displays = flatten(&self.components).into_iter().filter_map(|component| component["content"].as_str());
        displays.chain([self.content.as_str()]).collect()
    }

    /// Its buttons and selects.
    pub fn controls(&self) -> Vec<&Value> {
        flatten(&self.components).into_iter().filter(|component| component["custom_id"].is_string()).collect()
    }

    pub(super) fn to_json(&self) -> Value {
        self.json_with(self.components.clone())
    }

    pub(super) fn into_json(mut self) -> Value {
        let components = std::mem::take(&mut self.components);
        self.json_with(components)
    }

    fn json_with(&self, components: Vec<Value>) -> Value {
        let mut json = bodies::message(self.id, self.channel, &self.content, self.flags, self.interaction);
        json["components"] = components.into();
        json
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Interaction {
    pub token: String,
    pub user: Id,
    pub channel: Id,
    /// 2 for a command, 3 for a component, 4 for autocomplete, 5 for a modal.
    pub kind: u64,
    pub source: Option<Id>,
    pub created_at: i64,
    /// The type of its callback, once that has come.
    pub callback: Option<u64>,
    /// What the callback held, if it was no message.
    pub data: Value,
    /// The message that `@original` names.
    pub original: Option<Id>,
    /// Whether the original is a placeholder, which the first follow-up fills.
    pub thinking: bool,
    #[serde(default)]
    pub follow_ups: u8,
    #[serde(skip)]
    pub is_dead: bool,
    /// Cancelled when its callback has come.
    #[serde(skip)]
    pub(super) answered: CancellationToken,
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub channels: BTreeMap<Id, Channel>,
    pub messages: BTreeMap<Id, Message>,
    pub interactions: BTreeMap<Id, Interaction>,
    pub names: HashMap<Id, String>,
    pub locales: HashMap<Id, String>,
    /// Whether the bot has its permissions in the server's channels.
    pub bot_may_write: bool,
    /// Whether the server lacks the bot's user: it was kicked, or only the commands were installed.
    #[serde(default)]
    pub bot_is_absent: bool,
    #[serde(default)]
    pub refuses: Refuses,
    /// Who has added the app to their account.
    #[serde(default = "first_player")]
    pub installers: BTreeSet<Id>,
    /// Who lacks the permission Use External Apps.
    #[serde(default)]
    pub without_external_apps: BTreeSet<Id>,
    /// Who takes no direct messages from the bot.
    #[serde(default)]
    pub closed_to_direct_messages: BTreeSet<Id>,
    /// The application's emojis. `filename` holds the emoji's name.
    #[serde(default)]
    pub emojis: Vec<Attachment>,
    #[serde(default = "usual_roles")]
    pub roles: BTreeMap<Id, Role>,
    last_id: Id,
    #[serde(skip)]
    pub commands: Vec<Value>,
    #[serde(skip)]
    pub uploads: HashMap<Id, Vec<u8>>,
    /// How many shards are connected.
    #[serde(skip)]
    pub connections: usize,
    #[serde(skip)]
    pub gateway: GatewayState,
    #[serde(skip)]
    pub faults: Vec<Fault>,
    #[serde(skip)]
    pub fault_generator: Option<FaultGenerator>,
    #[serde(skip)]
    pub message_observer: Option<MessageObserver>,
    /// The application's settings in the Developer Portal.
    #[serde(skip, default = "new_application")]
    pub application: Value,
    /// The custom status on the bot's profile.
    #[serde(skip)]
    pub status: String,
    /// How each connection to the gateway asked for its session, oldest first.
    #[serde(skip)]
    pub logins: Vec<Login>,
    /// Each request's method and route, in the order in which they took effect.
    #[serde(skip)]
    pub requests: Vec<String>,
    /// How many requests were turned away for coming too fast.
    #[serde(skip)]
    pub rate_limited: usize,
    #[serde(skip)]
    rates: Rates,
    /// What the bot did that Discord's rules forbid.
    #[serde(skip)]
    pub violations: Vec<String>,
    #[serde(skip)]
    pub(super) ahead: Arc<AtomicI64>,
}

fn first_player() -> BTreeSet<Id> {
    [PLAYERS[0]].into()
}

impl Default for World {
    fn default() -> Self {
        let named = |name: &str| Channel { name: name.into(), ..Channel::default() };
        Self {
            channels: [(GENERAL, named("general")), (LOUNGE, named("lounge"))].into(),
            messages: BTreeMap::new(),
            interactions: BTreeMap::new(),
            names: [(BOT, "gomoku".into())].into(),
            locales: HashMap::new(),
            bot_may_write: true,
            bot_is_absent: false,
            refuses: Refuses::default(),
            installers: first_player(),
            without_external_apps: BTreeSet::new(),
            closed_to_direct_messages: BTreeSet::new(),
            emojis: Vec::new(),
            roles: usual_roles(),
            last_id: 0,
            commands: Vec::new(),
            uploads: HashMap::new(),
            connections: 0,
            gateway: GatewayState::Up,
            faults: Vec::new(),
            fault_generator: None,
            message_observer: None,
            application: new_application(),
            status: String::new(),
            logins: Vec::new(),
            requests: Vec::new(),
            rate_limited: 0,
            rates: Rates::default(),
            violations: Vec::new(),
            ahead: Arc::default(),
        }
    }
}

impl World {
    /// Milliseconds since the Unix epoch.
    pub fn now(&self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64 + self.ahead.load(Ordering::Relaxed)
    }

    /// The messages that someone sees in a channel, oldest first.
    pub fn seen_by(&self, user: Id, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let is_seen =
            move |message: &&Message| message.channel == channel && message.private_to.is_none_or(|only| only == user);
        self.messages.values().filter(is_seen)
    }

    /// A snowflake id, which encodes the current time.
    pub(super) fn new_id(&mut self) -> Id {
        self.last_id = (((self.now() - DISCORD_EPOCH) as Id) << 22).max(self.last_id + 1);
        self.last_id
    }

    pub(super) fn admit(&mut self, counted: Counted) -> Result<(), ApiError> {
        self.rates.admit(counted, self.now()).inspect_err(|_| self.rate_limited += 1)
    }

    pub(super) fn prune(&mut self) {
        let now = self.now();
        self.interactions.retain(|_, interaction| now - interaction.created_at < TOKEN_LIFETIME_MS);
        self.requests.clear();
        // One with buttons may be a game that is still running.
        let is_prunable = |message: &&Message| message.private_to.is_some() || message.controls().is_empty();
        let prunable = self.messages.values().rev().filter(is_prunable).skip(KEPT_MESSAGES);
        for id in prunable.map(|message| message.id).collect::<Vec<_>>() {
            self.messages.remove(&id);
        }
    }

    /// Adds what a saved world may lack: the other servers, the friends' chat, and each player's name and direct
    /// messages with the bot.
    pub(super) fn complete_saved(&mut self) {
        let named = |name: &str| Channel { name: name.into(), ..Channel::default() };
        for (id, channel) in [
            (ELSEWHERE, Channel { server: Some(SECOND_SERVER), ..named("second-server") }),
            (FRIENDS, Channel { members: PLAYERS[..2].into(), lacks_app: true, ..named("a friend's DM") }),
            (NO_BOT, Channel { server: Some(SERVER_WITHOUT_APP), lacks_app: true, ..named("server-without-the-bot") }),
        ] {
            self.channels.entry(id).or_insert(channel);
        }
        for (number, id) in (1..).zip(PLAYERS) {
            self.names.entry(id).or_insert(format!("Player {number}"));
            let direct = Channel { name: "direct messages".into(), recipient: Some(id), ..Channel::default() };
            self.channels.entry(direct_channel(id)).or_insert(direct);
        }
    }
}

/// Called with each message that is created or edited.
pub type MessageObserver = Box<dyn FnMut(&Message) + Send>;
