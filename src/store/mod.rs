//! All the SQL. Each query is written to run on SQLite and PostgreSQL alike.

mod archive;
mod challenges;
mod codec;
mod due;
mod games;
mod housekeeping;
mod model;
mod posts;
mod ratings;
mod settings;
mod uptime;

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};

pub use archive::{Archive, Tally};
pub use due::{Job, Lease};
pub use model::*;
pub use posts::{Post, Posts, Role, Token};
pub use ratings::{Rating, Standing};
pub use settings::Settings;
pub use uptime::Shard;

const READERS: u32 = 4;

/// A commit is on disk before it is shown, and what is deleted is overwritten.
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

/// A failure to read or write.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("the URL must look like sqlite://PATH")]
    Url,
    #[error("a stored value cannot be read: {0}")]
    Corrupt(String),
}

impl StoreError {
    pub fn is_duplicate(&self) -> bool {
        matches!(self, Self::Sql(sqlx::Error::Database(error)) if error.is_unique_violation())
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// The database, as one door sees it.
#[derive(Clone, Debug)]
pub struct Store {
    /// One connection, so that writers queue here and not on SQLite's lock.
    writer: AnyPool,
    reader: AnyPool,
    door: &'static str,
}

/// A transaction. Dropping it rolls it back.
pub struct Tx {
    sql: Transaction<'static, Any>,
    door: &'static str,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(url: &str, door: &'static str) -> Result<Self> {
        let path =
            url.strip_prefix("sqlite://").filter(|path| !["", ":memory:"].contains(path)).ok_or(StoreError::Url)?;
        // In this form the URL's parser leaves the path alone.
        let url = format!("sqlite:{}?mode=rwc", path.replace('%', "%25").replace('?', "%3F").replace('#', "%23"));
        sqlx::any::install_default_drivers();
        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(Duration::from_secs(10))
                .test_before_acquire(false)
        };
        let writer = pool(1).after_connect(|sql, _| Box::pin(async { sql.execute(PRAGMAS).await.map(drop) }));
        // The pool would retry a failing set-up until it timed out, and hide the cause.
        AnyConnection::connect(&url).await?.execute(PRAGMAS).await?;
        let writer = writer.connect(&url).await?;
        sqlx::migrate!().run(&writer).await?;
        // A read-only file opens without complaint, so try a write now.
        writer.execute("DELETE FROM interactions WHERE id = 0").await?;
        Ok(Self { writer, reader: pool(READERS).connect(&url).await?, door })
    }

    /// Begins a transaction, whose first statement must be a write.
    pub async fn begin(&self) -> Result<Tx> {
        Ok(Tx { sql: self.writer.begin().await?, door: self.door })
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        Ok(self.sql.commit().await?)
    }
}
