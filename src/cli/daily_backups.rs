//! The copies that a running bot makes of its SQLite database.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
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
    let mut names =
        Vec::from_iter(fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok()));
    for draft in names.iter().filter(|name| name.starts_with(DRAFT_PREFIX)) {
        fs::remove_file(folder.join(draft))?;
    }
    url.back_up(&folder.join(&todays)).await?;
    tracing::info!("made the backup {}", folder.join(todays).display());
    // Only now, so that a failure costs no older copy. Files with other names are not ours.
    names.retain(|name| Date::strptime(NAME, name).is_ok());
    names.sort_unstable();
    Ok(names.iter().rev().skip(keep - 1).try_for_each(|old| fs::remove_file(folder.join(old)))?)
}
