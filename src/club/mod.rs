//! Who plays whom: challenges, turns, the bot's replies, deadlines and ratings.
//!
//! The club keeps no game in memory. Each call loads what it needs, and commits before it returns.

mod bot;
mod challenges;
mod course;
mod deadlines;
mod door;
mod engine_pool;
mod error;
mod events;
mod fair_play;
mod heartbeat;
mod hints;
mod imports;
mod jobs;
mod limits;
mod links;
mod locks;
mod next_game;
mod no_shows;
mod places;
mod presence;
mod privacy;
mod puzzle_state;
mod puzzles;
mod ratings;
mod reviews;
mod saving;
mod seeks;
mod services;
mod start;
mod studies;
mod terms;
mod time;
mod tournaments;
mod turns;
mod vacations;
mod watchers;
mod workers;

use std::sync::Arc;

use governor::Quota;
use tokio::sync::Notify;

use crate::game::Millis;
use crate::store::{Archive, Settings, Store, Tx};
use engine_pool::EnginePool;
use limits::RateLimit;
use watchers::Watchers;

pub use crate::coach::hint::Situation;
pub use crate::coach::puzzle::Puzzle;
pub use crate::coach::review::Review;
pub use crate::engine::Level;
pub use crate::store::{
    Attempt, AttemptState, Challenge, ChallengeState, ChannelId, ChannelVersion, Entrant, EntrantState, GameId,
    GameVersion, GroupId, Import, Link, LinkId, LinkPurpose, Location, MOST_STORED_BYTES, News, Origin, Pairing,
    PeriodScore, Person, Phase, Place, PlaceId, PlaceKind, Player, PlayerId, PoolId, RatingChange, Seek, SeekId,
    SeekState, ServerId, Shard, ShownRating, Solver, Standing, StoreError, Study, StudyId, Table, Tally, Terms,
    Tournament, TournamentFormat, TournamentId, Upload, Venue, cut_to_fit, stored_length,
};
pub use challenges::Rematch;
pub use course::CourseProgress;
pub use door::{Door, Notice, Shown};
pub use error::ClubError;
pub use events::ANSWER_HOLD;
pub use hints::Hint;
pub use imports::ImportedRecord;
pub use limits::{Limit, Scope};
pub use links::{EarlierLinks, LINK_DAYS};
pub use locks::Locks;
pub use next_game::NextGame;
pub use presence::Presence;
pub use puzzle_state::{PuzzleFilter, PuzzleState};
pub use puzzles::PuzzleAction;
pub use ratings::is_provisional;
pub use reviews::ReviewState;
pub use seeks::{SeekError, Seeker, Sought};
pub use start::MOST_GAMES_IN_A_CHANNEL;
pub use studies::{Cursor, MOST_ADDED_MOVES, NewStudy, StudyState};
pub use terms::{TermsRequest, UsualTerms};
pub use time::Time;
pub use tournaments::{
    Encounter, NewTournament, Official, Placing, TournamentAct, TournamentError, allowed_players, standings,
    total_rounds,
};
pub use turns::{GameRequest, LONGEST_DELIVERY, time_to_give};
pub use vacations::{VACATION_DAYS, VacationState};
pub use workers::Workers;

pub type Result<T, E = ClubError> = std::result::Result<T, E>;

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
    pub search_threads: usize,
    /// Whether people may seek strangers.
    pub seeking: bool,
    pub limits: UsageLimits,
}

impl Policy {
    /// How many reviews are worked on at once.
    fn review_threads(self) -> usize {
        self.search_threads.div_ceil(2)
    }
}

/// By default there are none.
#[derive(Clone, Copy, Debug, Default)]
pub struct UsageLimits {
    pub interactions_per_minute: Limit,
    pub open_challenges: Limit,
    pub engine_seconds_per_hour: Limit,
    pub imports_per_day: Limit,
    pub running_games: Limit,
}

pub struct Club {
    store: Store,
    policy: Policy,
    time: Time,
    engines: EnginePool,
    /// Separate from `engines`, so that no move waits behind a review or an analysis.
    review_engines: EnginePool,
    /// They compare positions with those of live games.
    position_checkers: Workers,
    /// They pair tournaments' rounds.
    pairers: Workers,
    tournament_locks: Locks<TournamentId>,
    interactions: RateLimit,
    /// In milliseconds.
    engine_time: RateLimit,
    imports: RateLimit,
    /// Tells this process's workers that something has become due.
    wake: Notify,
    pub room_watchers: Watchers<ChannelId, ChannelVersion>,
    pub game_watchers: Watchers<GameId, GameVersion>,
    connections: Arc<presence::Connections>,
}

impl Club {
    /// Opens the club of one door. Doors share a database, and see only their own games.
    pub async fn open(location: &Location, door: &'static str, policy: Policy, time: Time) -> Result<Self, StoreError> {
        let Limit { person, server } = policy.limits.engine_seconds_per_hour;
        let engine_time = Limit { person: person.saturating_mul(1000), server: server.saturating_mul(1000) };
        Ok(Self {
            store: Store::open(location, door).await?,
            policy,
            time,
            engines: EnginePool::new(policy.search_threads),
            review_engines: EnginePool::new(policy.review_threads()),
            position_checkers: Workers::new(policy.search_threads),
            pairers: Workers::new(policy.search_threads),
            tournament_locks: Locks::new(),
            interactions: RateLimit::new(policy.limits.interactions_per_minute, Quota::per_minute),
            engine_time: RateLimit::new(engine_time, Quota::per_hour),
            imports: RateLimit::new(policy.limits.imports_per_day, limits::per_day),
            wake: Notify::new(),
            room_watchers: Watchers::default(),
            game_watchers: Watchers::default(),
            connections: Arc::default(),
        })
    }

    pub async fn close(&self) {
        // A server that has gone silent would keep us for ever.
        tokio::time::timeout(std::time::Duration::from_secs(5), self.store.close()).await.ok();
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

    /// Counts an interaction against its limits, without asking the database.
    pub fn admit(&self, player: PlayerId, venue: &Venue) -> Result<()> {
        self.interactions.spend(1, player, venue.kind.group()).map_err(ClubError::TooFast)
    }

    /// Tries a write, and tells how many of the bot's moves and how many other jobs are due.
    pub async fn check_health(&self) -> Result<(i64, i64)> {
        self.store.try_a_write(self.now()).await?;
        Ok(self.store.backlog(self.now()).await?)
    }

    /// False if this interaction has been here before.
    pub async fn record_interaction_if_new(&self, interaction: i64) -> Result<bool> {
        Ok(self.store.record_interaction_if_new(interaction, self.now()).await?)
    }

    /// Commits, and starts at once on whatever has become due.
    pub async fn commit(&self, tx: Tx) -> Result<()> {
        tx.commit().await?;
        self.wake_workers();
        Ok(())
    }

    /// For when something has become due.
    pub fn wake_workers(&self) {
        self.wake.notify_one();
    }

    /// For a door's own records. Games are changed only through the services.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Ordered by time, and not to be guessed or met again in another database.
    fn new_id(&self) -> GameId {
        GameId(self.now() << 20 | fastrand::i64(0..1 << 20))
    }
}
