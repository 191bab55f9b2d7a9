//! The core of the bot: who plays whom, what each may do, and what follows from it.
//!
//! The club keeps no game in memory. Each call loads what it needs, and commits before it returns.

mod admin;
pub mod calendar;
mod consequence;
mod error;
mod front_end;
mod games;
mod intent;
mod jobs;
mod learning;
mod limits;
mod links;
mod matchmaking;
pub mod model;
mod privacy;
mod time;
mod tournaments;

use std::sync::Arc;

use governor::Quota;
use tokio::sync::{Notify, Semaphore};

use crate::game::Millis;
use crate::store::{Archive, Settings, Store, Tx};
use games::saving::ATTEMPTS;
use games::start::NewGame;
use games::terms;
use games::watchers::Watchers;
use jobs::engine_pool::EnginePool;
use limits::RateLimit;

pub use crate::coach::hint::Situation;
pub use crate::coach::puzzle::Puzzle;
pub use crate::coach::review::Review;
pub use crate::store::{
    ChannelVersion, DRAFT_PREFIX, DatabaseUrl, GameVersion, MOST_STORED_BYTES, OwnGamesVersion, Shard, StoreError,
    cut_to_fit, stored_length,
};
pub use admin::{AdminError, may_report};
pub use consequence::{Consequence, Consequences};
pub use error::ClubError;
pub use front_end::{FrontEnd, Notice, Notified, Shown};
pub use games::acts::{
    GameAct, after_staying, allowed_intent, allowed_intents, opening_intents, premove_stands, time_to_give,
};
pub use games::events::ANSWER_HOLD;
pub use games::hints::{Hint, may_have_hint};
pub use games::next_game::handicap_of;
pub use games::presence::Presence;
pub use games::ratings::is_provisional;
pub use games::rivalry::Rivalry;
pub use games::start::MOST_GAMES_IN_A_CHANNEL;
pub use games::state::GameState;
pub use games::terms::{TermsRequest, UsualTerms};
pub use games::turns::Asker;
pub use games::vacations::{VACATION_DAYS, VacationState};
pub use intent::*;
pub use jobs::heartbeat::Heard;
pub use jobs::locks::Locks;
pub use jobs::workers::Workers;
pub use learning::collections::{Collection, MOST_COLLECTED_GAMES, MOST_COLLECTIONS};
pub use learning::course::{CourseProgress, CourseState, ExerciseState};
pub use learning::explorer::{Exploration, ExploredGame, usual_source};
pub use learning::homework::{HomeworkState, LONGEST_QUESTION, MOST_PUPILS};
pub use learning::imports::ImportedRecord;
pub use learning::puzzle_state::PuzzleState;
pub use learning::record_memory::RecordMemory;
pub use learning::reviews::ReviewState;
pub use learning::runs::{MISSES_TO_END, RunNews, RunState};
pub use learning::studies::{KEPT_STUDIES, NewStudy, PROOF_TIME, StudyState};
pub use learning::study_edits::{
    LONGEST_COMMENT, LONGEST_NAME, LONGEST_PASTE, MOST_ADDED_MOVES, MOST_ENGINE_LINES, MOST_NAMED,
};
pub use limits::{Limit, Scope};
pub use links::EarlierLinks;
pub use matchmaking::challenges::Rematch;
pub use matchmaking::game_options::{ChosenGames, GameOptions, NO_OPENING, Term, USUAL_CLOCKS, USUAL_SIZES};
pub use matchmaking::seeks::{SeekError, Seeker, Sought};
pub use model::*;
pub use time::{LONGEST_DELIVERY, Time};
pub use tournaments::{
    Bracket, Encounter, GivenResult, NewSeries, NewTournament, Official, Outlook, Placing, SEASON_POINTS, Season, Tie,
    TournamentAct, TournamentError, allowed_players, has_games_ahead, has_games_for, is_reserve, standings,
    team_scores, total_rounds,
};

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
    /// Separate from `engines`, so that no move waits behind a review.
    review_engines: EnginePool,
    /// Separate from both, so that neither a move nor a review waits behind an analysis.
    analysis_engines: EnginePool,
    /// They compare positions with those of live games and of collections.
    position_checkers: Workers,
    /// A collection takes megabytes while it is searched, so only a few are in memory at once.
    collection_memory: Semaphore,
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
    pub own_games_watchers: Watchers<PlayerId, OwnGamesVersion>,
    pub tournament_watchers: Watchers<TournamentId, Option<i64>>,
    /// Tells which seats have a game open on a page.
    pub presence_watchers: Watchers<GameId, [bool; 2]>,
    connections: Arc<games::presence::Connections>,
}

impl Club {
    /// Opens the club of one front end. Front ends share a database, and see only their own games.
    pub async fn open(
        url: &DatabaseUrl,
        front_end: &'static str,
        policy: Policy,
        time: Time,
    ) -> Result<Self, StoreError> {
        let Limit { person, server } = policy.limits.engine_seconds_per_hour;
        let engine_time = Limit { person: person.saturating_mul(1000), server: server.saturating_mul(1000) };
        let review_engines = EnginePool::new(policy.review_threads());
        let clock = time.clone();
        let club = Self {
            store: Store::open(url, front_end, move || clock.now()).await?,
            policy,
            time,
            engines: EnginePool::new(policy.search_threads),
            analysis_engines: review_engines.beside(policy.review_threads()),
            review_engines,
            position_checkers: Workers::new(policy.search_threads),
            collection_memory: Semaphore::new(policy.search_threads),
            pairers: Workers::new(policy.search_threads),
            tournament_locks: Locks::new(),
            interactions: RateLimit::new(policy.limits.interactions_per_minute, Quota::per_minute),
            engine_time: RateLimit::new(engine_time, Quota::per_hour),
            imports: RateLimit::new(policy.limits.imports_per_day, limits::per_day),
            wake: Notify::new(),
            room_watchers: Watchers::default(),
            game_watchers: Watchers::default(),
            own_games_watchers: Watchers::default(),
            tournament_watchers: Watchers::default(),
            presence_watchers: Watchers::default(),
            connections: Arc::default(),
        };
        club.catch_up_at_start().await?;
        Ok(club)
    }

    pub async fn close(&self) {
        // A server that has gone silent would keep us for ever.
        tokio::time::timeout(std::time::Duration::from_secs(5), self.store.close()).await.ok();
    }

    pub fn now(&self) -> Millis {
        self.time.now()
    }

    pub fn time(&self) -> &Time {
        &self.time
    }

    pub fn archive(&self) -> Archive<'_> {
        Archive(&self.store)
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(&self.store)
    }

    pub async fn game(&self, id: GameId) -> Result<StoredGame> {
        self.store.game(id).await?.ok_or(ClubError::UnknownGame)
    }

    /// Counts an interaction against its limits, without asking the database.
    pub fn admit(&self, player: PlayerId, venue: &Venue) -> Result<()> {
        self.interactions.spend(1, player, venue.kind.group()).map_err(ClubError::TooFast)
    }

    /// Tries a write, and tells how many of the bot's moves and how many other jobs are due.
    pub async fn check_health(&self) -> Result<(i64, i64)> {
        self.store.store_time().await?;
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

    /// For a front end's own records. Games are changed only through the club.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Ordered by time, and not to be guessed or met again in another database.
    fn new_id(&self) -> GameId {
        GameId(self.now() << 20 | fastrand::i64(0..1 << 20))
    }
}
