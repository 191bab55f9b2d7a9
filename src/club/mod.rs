//! Who plays whom: challenges, turns, the bot's replies, deadlines and ratings.
//!
//! The club keeps nothing in memory. Each call loads what it needs, and commits before it returns.

pub mod advice;
mod bot;
mod challenges;
mod deadlines;
mod error;
mod jobs;
mod messages;
mod privacy;
mod pulse;
mod ratings;
mod time;
mod turns;

use tokio::sync::Notify;

use crate::game::Millis;
use crate::store::{Archive, Settings, Store};

pub use crate::engine::Level;
pub use crate::store::{
    Challenge, ChallengeState, ChannelId, GameId, Person, Player, PlayerId, Post, RatingChange, Role, Shard, Standing,
    StoreError, Table, Tally, Terms, Token, Trouble, Venue,
};
pub use challenges::Rematch;
pub use error::ClubError;
pub use jobs::{Door, Notice, Shown};
pub use pulse::Pulse;
pub use ratings::is_provisional;
pub use time::Time;
pub use turns::Request;

pub type Result<T> = std::result::Result<T, ClubError>;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
const DAY: Millis = 24 * HOUR;

/// The operator's choices.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub challenge_minutes: u32,
    /// How long a game without a running clock may lie before its warning.
    pub idle_days: u32,
    /// How many searches run at once.
    pub thinkers: usize,
}

pub struct Club {
    store: Store,
    policy: Policy,
    time: Time,
    thinkers: bot::Thinkers,
    /// Tells this process's workers that something has become due.
    wake: Notify,
}

impl Club {
    /// Opens the club of one door. Doors share a database, and see only their own games.
    pub async fn open(url: &str, door: &'static str, policy: Policy, time: Time) -> Result<Self> {
        let store = Store::open(url, door).await?;
        Ok(Self { store, policy, time, thinkers: bot::Thinkers::new(policy.thinkers), wake: Notify::new() })
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    pub fn now(&self) -> Millis {
        self.time.now()
    }

    pub fn archive(&self) -> Archive<'_> {
        Archive(&self.store)
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(&self.store)
    }

    pub async fn table(&self, id: GameId) -> Result<Table> {
        self.store.table(id).await?.ok_or(ClubError::UnknownGame)
    }

    /// False if this interaction has been here before.
    pub async fn first_sight(&self, interaction: i64) -> Result<bool> {
        Ok(self.store.first_sight(interaction, self.now()).await?)
    }

    /// Ordered by time, and not to be guessed or met again in another database.
    fn new_id(&self) -> GameId {
        self.now() << 20 | fastrand::i64(0..1 << 20)
    }
}
