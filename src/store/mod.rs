//! All the SQL. Each query runs on SQLite and PostgreSQL alike; `location.rs` holds what differs.
//!
//! The queries that run most often write `$1 + 0` and `$2 || ''`. Where SQLite might plan better by
//! a bare parameter's value, it compiles the statement again for every call.

mod archive;
mod batcher;
mod challenges;
mod codec;
mod connections;
mod course;
mod due;
mod error;
mod games;
mod housekeeping;
mod ids;
mod imports;
mod links;
mod location;
mod model;
mod places;
mod plan;
mod posts;
mod puzzles;
mod ratings;
mod record_codec;
mod reviews;
mod rows;
mod schema;
mod seeks;
mod settings;
mod strangers;
mod studies;
#[cfg(test)]
mod testing;
mod threads;
mod tournament;
mod tournaments;
mod upkeep;
mod uptime;
mod vacations;
mod versions;

use sqlx::{Any, AnyPool, Transaction};

pub use archive::{Archive, Tally};
pub use due::{Due, Job, Lease};
pub use error::{Result, StoreError, with_timeout};
pub use ids::{
    ChannelId, GameId, GroupId, LinkId, PlaceId, PlayerId, PoolId, SeekId, ServerId, StudyId, SubjectId, TournamentId,
    UploadId,
};
pub use imports::{Import, Upload};
pub use links::{Link, LinkPurpose};
pub use location::Location;
pub use model::*;
pub use places::{Place, PlaceKind, Venue};
pub use plan::{DoorWrite, Plan};
pub use posts::{Content, Post, Token};
pub use puzzles::{Attempt, AttemptState, Solver};
pub use ratings::{PeriodScore, Rating, Settled, Standing};
pub use record_codec::{MOST_STORED_BYTES, cut_to_fit, stored_length};
pub use reviews::StoredReview;
pub use seeks::{Seek, SeekState};
pub use settings::Settings;
pub use studies::Study;
pub use tournament::{Entrant, EntrantState, News, Pairing, Phase, Tournament, TournamentFormat};
pub use uptime::Shard;
pub use versions::{ChannelVersion, GameVersion};

/// The database, as one door sees it.
#[derive(Debug)]
pub struct Store {
    writer: Writer,
    reader: AnyPool,
    batcher: batcher::WriteBatcher,
    door: &'static str,
}

#[derive(Clone, Debug)]
struct Writer {
    pool: AnyPool,
    is_sqlite: bool,
    door: &'static str,
}

/// A transaction. Dropping it rolls it back.
pub struct Tx {
    sql: Transaction<'static, Any>,
    is_sqlite: bool,
    door: &'static str,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location, door: &'static str) -> Result<Self> {
        location.migrate().await?;
        let (pool, reader) = location.pools()?;
        let writer = Writer { pool, is_sqlite: location.file().is_some(), door };
        Ok(Self { batcher: batcher::WriteBatcher::start(writer.clone()), writer, reader, door })
    }

    /// Begins a transaction, whose first statement must be a write. To keep PostgreSQL clear of
    /// deadlocks, it writes to tournaments, challenges, seeks, games, places, ratings, seats, posts and due in
    /// that order.
    pub async fn begin(&self) -> Result<Tx> {
        self.writer.begin().await
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.pool.close().await;
    }
}

impl Writer {
    async fn begin(&self) -> Result<Tx> {
        Ok(Tx { sql: self.pool.begin().await?, is_sqlite: self.is_sqlite, door: self.door })
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        match self.sql.commit().await {
            // A server that goes away during a commit may have made it.
            Err(error) if !self.is_sqlite => Err(StoreError::InDoubt(error.into())),
            result => Ok(result?),
        }
    }
}
