//! What every query needs: connections, migrations, stored forms and backups.

pub mod backup;
pub mod batcher;
pub mod codec;
pub mod error;
#[cfg(unix)]
pub mod file_mode;
pub mod forgetting;
mod ids;
pub mod last_time;
pub mod record_codec;
pub mod restore;
pub mod rows;
pub mod schema;
pub mod shared_query;
#[cfg(test)]
pub mod testing;
pub mod url;
