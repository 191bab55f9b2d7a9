//! Putting a backup in the place of a SQLite database.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use sqlx::{Connection, Executor};
use tempfile::NamedTempFile;

use super::backup::unfit;
use super::url::Access;
use crate::store::{DatabaseUrl, Result};

/// A backup that has been checked, and lies ready beside the database. Dropping it changes nothing.
pub struct Restoration {
    draft: NamedTempFile,
    database: PathBuf,
    pub games: i64,
}

fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn unless_missing(result: std::io::Result<()>) -> Result<()> {
    Ok(result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })?)
}

impl DatabaseUrl {
    pub async fn prepare_restoration(&self, backup: &Path) -> Result<Restoration> {
        let Some(file) = self.file() else { return unfit("restore PostgreSQL with its own pg_restore") };
        // A link to the database stays a link.
        let database = file.canonicalize().or_else(|_| std::path::absolute(file))?;
        check_unused(&database).await?;
        // SQLite would not say why it cannot read the copy.
        unless_missing(fs::File::open(backup).and_then(|mut copy| copy.read(&mut [0])).map(drop))?;
        let (draft, games) = Self::of_file(backup).checked_copy_beside(&database).await?;
        Ok(Restoration { draft, database, games })
    }
}

impl Restoration {
    /// Replaces the database. If there was one, it is kept under its name with this suffix, and that file is given.
    pub async fn finish(self, suffix: &str) -> Result<Option<PathBuf>> {
        let Self { draft, database, .. } = self;
        let kept = with_suffix(&database, suffix);
        check_unused(&database).await?;
        if kept.exists() {
            return unfit(format!("{} exists already, and is never overwritten", kept.display()));
        }
        #[cfg(unix)]
        super::file_mode::take_owner(draft.as_file(), &database)?;
        unless_missing(fs::rename(&database, &kept))?;
        // A log holds the newest moves of its own database, and would damage any other.
        unless_missing(fs::rename(with_suffix(&database, "-wal"), with_suffix(&kept, "-wal")))?;
        unless_missing(fs::remove_file(with_suffix(&database, "-shm")))?;
        draft.persist(&database).map_err(|failed| failed.error)?;
        Ok(Some(kept).filter(|kept| kept.exists()))
    }
}

/// Any open connection holds a lock, also that of a bot which cannot reach Discord. A damaged database may be replaced.
async fn check_unused(database: &Path) -> Result<()> {
    let Ok(mut sql) = DatabaseUrl::of_file(database).connect(Access::Write).await else { return Ok(()) };
    let alone = "PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK";
    let is_busy = sql.execute(alone).await.is_err_and(|error| crate::store::StoreError::from(error).is_busy());
    sql.close().await?;
    if is_busy { unfit("the database is in use: stop the bot first") } else { Ok(()) }
}
