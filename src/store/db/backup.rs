//! What an operator does with a whole database: checking it, copying it, and moving it.

use std::path::Path;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};
use tempfile::NamedTempFile;

use super::rows::{Cell, placeholders, with_cells};
use super::schema;
use super::url::Access;
use crate::store::{DatabaseUrl, Result, StoreError};

/// How the name of a copy starts until it is whole. One that a killed process leaves behind may be deleted.
pub const DRAFT_PREFIX: &str = ".gomoku-draft-";

/// How many rows are moved by one statement.
const ROWS_A_STATEMENT: usize = 500;

/// A running bot stores a heartbeat within this time.
const WATCH: Duration = Duration::from_millis(2500);

/// How a sound database stands.
pub struct Condition {
    /// 0 if the tables are yet to be made.
    pub format: i64,
    pub latest_format: i64,
    pub games: i64,
    pub running_games: i64,
}

pub(super) fn unfit<T>(reason: impl Into<String>) -> Result<T> {
    Err(StoreError::Unfit(reason.into()))
}

impl DatabaseUrl {
    /// Checks the database without changing it.
    pub async fn examine(&self) -> Result<Condition> {
        let format = self.format().await?;
        let mut condition = Condition { format, latest_format: schema::latest(), games: 0, running_games: 0 };
        match self.file() {
            // SQLite keeps its log beside the file, so the folder must be writable too.
            Some(file) => drop(draft_beside(file)?),
            None if format == 0 => self.connect(Access::Write).await?.execute(TRY_TO_CREATE).await.map(drop)?,
            None => {}
        }
        if format > 0 {
            let mut sql = self.connect(Access::Write).await?;
            if self.file().is_some() {
                check_pages(&mut sql).await?;
            }
            schema::check_writable(&mut sql).await?;
            let count = sqlx::query_as("SELECT COUNT(*), COUNT(*) FILTER (WHERE ended_at IS NULL) FROM games");
            (condition.games, condition.running_games) = count.fetch_one(&mut sql).await?;
            sql.close().await?;
        }
        Ok(condition)
    }

    /// Copies one moment of a SQLite database, which may be in use, to a new file.
    pub async fn back_up(&self, copy: &Path) -> Result<()> {
        if self.file().is_none() {
            return unfit("back up PostgreSQL with its own pg_dump");
        } else if copy.exists() {
            return unfit("that file exists already, and is never overwritten");
        }
        // The copy gets its name only once it is whole and on disk.
        let (draft, _) = self.checked_copy_beside(copy).await?;
        Ok(draft.persist_noclobber(copy).map(drop).map_err(|failed| failed.error)?)
    }

    /// Copies a SQLite database to a draft in the folder of another file. Also tells how many games the copy holds.
    pub(super) async fn checked_copy_beside(&self, file: &Path) -> Result<(NamedTempFile, i64)> {
        self.check_made().await?;
        let draft = draft_beside(file)?;
        let mut sql = self.connect(Access::Read).await?;
        sqlx::query("VACUUM INTO $1").bind(draft.path().display().to_string()).execute(&mut sql).await?;
        sql.close().await?;
        let mut written = Self::of_file(draft.path()).connect(Access::Read).await?;
        check_pages(&mut written).await?;
        let games = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut written).await?;
        written.close().await?;
        draft.as_file().sync_all()?;
        Ok((draft, games))
    }

    /// Copies a SQLite database into an empty PostgreSQL one, all or nothing. `progress` hears how
    /// many rows of each table have been copied.
    pub async fn transfer_to(&self, target: &Self, mut progress: impl FnMut(&str, usize)) -> Result<()> {
        if target.file().is_some() {
            return unfit("set DATABASE_URL to the postgres:// URL of the new database");
        }
        self.check_made().await?;
        self.check_stopped().await?;
        target.migrate().await?;
        self.migrate().await?;
        let mut from = self.connect(Access::Write).await?;
        let mut to = target.connect(Access::Write).await?;
        // The lock keeps out a bot that is started meanwhile, whose moves would be left behind.
        let mut reading = from.begin_with("BEGIN IMMEDIATE").await?;
        let mut writing = to.begin().await?;
        // In the order in which they were made, so that a row comes after those it refers to.
        let tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations'
                          AND name NOT LIKE 'sqlite%' ORDER BY rowid";
        for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&mut *reading).await? {
            copy_table(&table, &mut reading, &mut writing, &mut progress).await?;
        }
        writing.commit().await?;
        reading.rollback().await?;
        to.execute("ANALYZE").await?;
        Ok(from.close().await?)
    }

    async fn check_made(&self) -> Result<()> {
        if self.format().await? == 0 { unfit(format!("there is no database at {self}")) } else { Ok(()) }
    }

    async fn check_stopped(&self) -> Result<()> {
        let mut sql = self.connect(Access::Read).await?;
        let mut last_beat = async || {
            sqlx::query_scalar::<_, Option<i64>>("SELECT MAX(beat_at) FROM heartbeats").fetch_one(&mut sql).await
        };
        let before = last_beat().await?;
        tokio::time::sleep(WATCH).await;
        if last_beat().await? == before { Ok(sql.close().await?) } else { unfit("it is in use: stop the bot first") }
    }
}

const TRY_TO_CREATE: &str = "BEGIN; CREATE TABLE gomoku_probe (id BIGINT); ROLLBACK";

/// An empty file that only its owner may read, and that is removed unless it is given a name.
fn draft_beside(file: &Path) -> Result<NamedTempFile> {
    let file = std::path::absolute(file)?;
    let folder = file.parent().unwrap_or(&file);
    NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder)
        .or_else(|error| unfit(format!("cannot write in the folder {}: {}", folder.display(), error.kind())))
}

async fn check_pages(sql: &mut AnyConnection) -> Result<()> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(sql).await?;
    if verdict == "ok" { Ok(()) } else { unfit(format!("it is damaged, so restore a backup: {verdict}")) }
}

async fn copy_table(
    table: &str,
    from: &mut AnyConnection,
    to: &mut AnyConnection,
    progress: &mut impl FnMut(&str, usize),
) -> Result<()> {
    let describe = "SELECT CAST(column_name AS TEXT), CAST(data_type AS TEXT) FROM information_schema.columns
                    WHERE table_schema = current_schema() AND table_name = $1 ORDER BY ordinal_position";
    let columns: Vec<(String, String)> = sqlx::query_as(describe).bind(table).fetch_all(&mut *to).await?;
    // Past this check the table's name is one of ours, and safe to write into a statement.
    if columns.is_empty() {
        return unfit(format!("the table {table} is not one of gomoku's"));
    }
    to.execute(AssertSqlSafe(format!("LOCK TABLE {table}"))).await?;
    if to.fetch_optional(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"))).await?.is_some() {
        return unfit(format!(
            "the new database is not empty: it has {table}. If you need nothing in it, drop it and create it again. \
             Do not start the bot on it before the transfer"
        ));
    }
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let mut chunks = from.fetch(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).try_chunks(ROWS_A_STATEMENT);
    let mut copied = 0;
    while let Some(rows) = chunks.try_next().await.map_err(|failed| failed.1)? {
        let cells = rows.iter().flat_map(|row| columns.iter().enumerate().map(|(at, (_, kind))| cell(row, at, kind)));
        let insert = format!("INSERT INTO {table} ({names}) VALUES {}", placeholders(rows.len(), columns.len()));
        with_cells(insert, cells.collect::<sqlx::Result<Vec<_>>>()?).execute(&mut *to).await?;
        copied += rows.len();
        progress(table, copied);
    }
    Ok(())
}

fn cell<'a>(row: &'a AnyRow, at: usize, kind: &str) -> sqlx::Result<Cell<'a>> {
    Ok(match kind {
        "bigint" => Cell::Whole(row.try_get(at)?),
        "double precision" => Cell::Real(row.try_get(at)?),
        _ => Cell::Text(row.try_get(at)?),
    })
}
