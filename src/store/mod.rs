//! All the SQL. Each query runs on SQLite and PostgreSQL alike; `db/url.rs` holds what differs.
//!
//! The queries that run most often write `$1 + 0` and `$2 || ''`. Where SQLite might plan better by
//! a bare parameter's value, it compiles the statement again for every call.

mod admin;
mod db;
pub mod discord;
mod games;
mod jobs;
mod learning;
mod links;
mod matchmaking;
mod settings;
mod tournaments;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::{Any, AnyPool, Transaction};

use db::codec;
use db::rows::{Cell, Query, with_rows};
use db::shared_query::{SharedQuery, Source};
use games::places::read_venue;
use games::saving::{read_terms, select_games};

use crate::game::Millis;
use db::last_time::LastTime;

pub use db::backup::DRAFT_PREFIX;
pub(crate) use db::error::with_timeout;
pub use db::error::{Result, StoreError};
pub use db::record_codec::{MOST_STORED_BYTES, cut_to_fit, stored_length};
pub use db::url::DatabaseUrl;
pub use games::archive::Archive;
pub use games::plan::{FrontEndWrite, Plan};
pub use games::ratings::{RatedSeat, Settled};
pub use games::rerating::{OldAndNew, RatedGame};
pub use games::versions::{ChannelVersion, GameVersion, OwnGamesVersion};
pub use jobs::due::{Due, Job, Lease};
pub use jobs::uptime::Shard;
pub use learning::explorer::MOST_LISTED_GAMES;
pub use learning::explorer_index::StepChanges;
pub use learning::reviews::StoredReview;
pub use learning::studies::History;
pub use settings::Settings;

/// The database, as one front end sees it.
#[derive(Debug)]
pub struct Store {
    writer: Writer,
    reader: AnyPool,
    batcher: db::batcher::WriteBatcher,
    shared: SharedQueries,
    front_end: &'static str,
}

#[derive(Debug)]
struct SharedQueries {
    game: SharedQuery,
    has_played: SharedQuery,
    settings: SharedQuery,
    uptime: SharedQuery,
}

#[derive(Clone, Debug)]
struct Writer {
    pool: AnyPool,
    is_sqlite: bool,
    front_end: &'static str,
    last_time: Arc<LastTime>,
}

/// A transaction. Dropping it rolls it back.
pub struct Tx {
    sql: Transaction<'static, Any>,
    is_sqlite: bool,
    front_end: &'static str,
    last_time: Arc<LastTime>,
}

impl Store {
    /// Opens the database, creating and migrating it as needed. `clock` is the one that dates what is stored.
    pub async fn open(
        url: &DatabaseUrl,
        front_end: &'static str,
        clock: impl Fn() -> Millis + Send + Sync + 'static,
    ) -> Result<Self> {
        url.migrate().await?;
        let (pool, reader) = url.pools()?;
        let writer =
            Writer { pool, is_sqlite: url.file().is_some(), front_end, last_time: Arc::new(LastTime::new(clock)) };
        let source = Source { pool: reader.clone(), is_sqlite: writer.is_sqlite, front_end };
        let shared = SharedQueries {
            game: SharedQuery::start(&source, games::saving::GAME),
            has_played: SharedQuery::start(&source, games::archive::HAS_PLAYED),
            settings: SharedQuery::start(&source, settings::SETTINGS),
            uptime: SharedQuery::start(&source, jobs::uptime::UPTIME),
        };
        Ok(Self { batcher: db::batcher::WriteBatcher::start(writer.clone()), shared, writer, reader, front_end })
    }

    /// Begins a transaction, whose first statement must be a write. To keep PostgreSQL clear of
    /// deadlocks, it writes to tournaments, challenges, seeks, games, places, ratings, seats, tallies, posts
    /// and due in that order.
    pub async fn begin(&self) -> Result<Tx> {
        self.writer.begin().await
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.pool.close().await;
    }
}

impl Writer {
    fn begin(&self) -> BoxFuture<'_, Result<Tx>> {
        Box::pin(async move {
            let Self { is_sqlite, front_end, .. } = *self;
            Ok(Tx { sql: self.pool.begin().await?, is_sqlite, front_end, last_time: Arc::clone(&self.last_time) })
        })
    }
}

impl Tx {
    pub async fn commit(mut self) -> Result<()> {
        let time = self.last_time.write_if_due(&mut self.sql).await?;
        match self.sql.commit().await {
            // A server that goes away during a commit may have made it.
            Err(error) if !self.is_sqlite => Err(StoreError::InDoubt(error.into())),
            result => Ok(result.map(|()| self.last_time.committed(time))?),
        }
    }
}
