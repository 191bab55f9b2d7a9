//! The copies that a running bot makes of its SQLite database.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::Date;

use crate::club::{DRAFT_PREFIX, DatabaseUrl};

/// How often it looks whether today's copy has been made.
const LOOK_EVERY: Duration = Duration::from_secs(600);

const NAME: &str = "gomoku-%Y-%m-%d.db";

/// Makes one copy for each day in UTC, and keeps the newest so many.
pub(super) async fn keep_making(url: DatabaseUrl, folder: PathBuf, keep: usize) {
    if url.file().is_none() {
        return tracing::warn!("the bot makes no backups of PostgreSQL: use its own pg_dump");
    }
    loop {
        if let Err(error) = make_todays(&url, &folder, keep).await {
            tracing::error!("cannot make today's backup in {}: {error}", folder.display());
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

async fn make_todays(url: &DatabaseUrl, folder: &Path, keep: usize) -> Result<()> {
    let todays = Timestamp::now().strftime(NAME).to_string();
    if folder.join(&todays).exists() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    let older = copies(folder);
    for draft in file_names(folder).filter(|name| name.starts_with(DRAFT_PREFIX)) {
        fs::remove_file(folder.join(draft))?;
    }
    url.back_up(&folder.join(&todays)).await?;
    tracing::info!("made the backup {}", folder.join(todays).display());
    // Only now, so that a failure costs no older copy.
    Ok(older.iter().rev().skip(keep - 1).try_for_each(|old| fs::remove_file(folder.join(old)))?)
}

/// Fails if no copy could be written, and otherwise names the newest. It makes no folder, which might then be root's.
pub(super) fn check(folder: &Path) -> Result<String> {
    let absolute = std::path::absolute(folder)?;
    let existing = absolute.ancestors().find(|path| path.exists()).unwrap_or(&absolute);
    tempfile::tempfile_in(existing).with_context(|| format!("cannot write in the folder {}", existing.display()))?;
    Ok(match copies(folder).pop() {
        Some(newest) => format!("the newest is {}", folder.join(newest).display()),
        None => format!("{} has none yet. The bot makes the first when it starts", folder.display()),
    })
}

/// The names of the daily copies, the oldest first. Files with other names are not ours.
fn copies(folder: &Path) -> Vec<String> {
    let mut names = Vec::from_iter(file_names(folder).filter(|name| Date::strptime(NAME, name).is_ok()));
    names.sort_unstable();
    names
}

fn file_names(folder: &Path) -> impl Iterator<Item = String> {
    fs::read_dir(folder).into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok())
}
