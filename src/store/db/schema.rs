//! The database's format: finding it out, and bringing it up to date.

use std::time::Duration;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, Executor, SqlSafeStr};

use super::url::{Access, SQLITE_SETTINGS};
use crate::store::{DatabaseUrl, Result, StoreError};

macro_rules! migrations {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../migrations/", $name, ".sql")))),*]
    };
}

/// Each has a name and its SQL, and makes the format after the one before.
const MIGRATIONS: &[(&str, &str)] = migrations![
    "0001_club",
    "0002_crowds",
    "0003_coach",
    "0004_queues",
    "0005_places",
    "0006_club_life",
    "0007_tournaments",
    "0008_anywhere",
    "0009_teaching",
    "0010_records",
    "0011_web",
    "0012_standings",
    "0013_rerating",
    "0014_warnings",
    "0015_evenings",
    "0016_seasons",
    "0017_studying",
    "0018_auto_level",
    "0019_tallies"
];

/// SQLite does not wait for its lock while it turns a new file's log on, so we do.
const BUSY_TRIES: usize = 4;
const BUSY_PAUSE: Duration = Duration::from_millis(100);

/// The format that this release writes.
pub(in crate::store) fn latest() -> i64 {
    MIGRATIONS.len() as i64
}

fn migrator() -> Migrator {
    let migration = |(format, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(format, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

impl DatabaseUrl {
    /// Creates or updates the tables. Of several processes that start together, one does the work.
    pub(in crate::store) async fn migrate(&self) -> Result<()> {
        for _ in 1..BUSY_TRIES {
            match self.try_to_migrate().await {
                Err(error) if error.is_busy() => tokio::time::sleep(BUSY_PAUSE).await,
                result => return result,
            }
        }
        self.try_to_migrate().await
    }

    async fn try_to_migrate(&self) -> Result<()> {
        self.format().await?;
        #[cfg(unix)]
        self.file().into_iter().for_each(super::file_mode::keep_private);
        let mut sql = self.connect(Access::Create).await?;
        if self.file().is_some() {
            sql.execute(SQLITE_SETTINGS).await?;
            // The migrator takes a lock only on PostgreSQL.
            let mut alone = sql.begin_with("BEGIN IMMEDIATE").await?;
            migrator().run_direct(None, &mut *alone, false).await?;
            alone.commit().await?;
        } else {
            migrator().run_direct(None, &mut sql, false).await?;
        }
        check_writable(&mut sql).await?;
        Ok(sql.close().await?)
    }

    /// The database's format, or 0 if it is yet to be made. It only reads, and refuses a newer one.
    pub(in crate::store) async fn format(&self) -> Result<i64> {
        let is_marked = match self.file() {
            Some(file) if !file.exists() => return Ok(0),
            Some(_) => "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'",
            None => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
        };
        let mut sql = self.connect(Access::Read).await?;
        let mut found = 0;
        if sqlx::query_scalar::<_, i64>(is_marked).fetch_one(&mut sql).await? > 0 {
            let newest = "SELECT CAST(COALESCE(MAX(version), 0) AS BIGINT) FROM _sqlx_migrations";
            found = sqlx::query_scalar(newest).fetch_one(&mut sql).await?;
        }
        sql.close().await?;
        if found > latest() { Err(StoreError::Newer { found, known: latest() }) } else { Ok(found) }
    }
}

/// A read-only file or server opens without complaint, so try a write that changes nothing.
pub(in crate::store) async fn check_writable(sql: &mut AnyConnection) -> Result<()> {
    Ok(sql.execute("DELETE FROM interactions WHERE id = -1").await.map(drop)?)
}
