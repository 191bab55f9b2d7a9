//! Bans, and the key of each server's.

use crate::club::model::ServerId;
use crate::game::Millis;
use crate::store::{Result, Store};

impl Store {
    /// None if the server has never banned anyone.
    pub async fn ban_key(&self, server: ServerId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT secret FROM ban_keys WHERE server = $1");
        Ok(query.bind(server).fetch_optional(&self.reader).await?)
    }

    /// Gives the server's key, which is `new` if it had none.
    pub async fn keep_ban_key(&self, server: ServerId, new: &str) -> Result<String> {
        let query = sqlx::query("INSERT INTO ban_keys VALUES ($1, $2) ON CONFLICT DO NOTHING");
        query.bind(server).bind(new).execute(&self.writer.pool).await?;
        Ok(self.ban_key(server).await?.unwrap_or_else(|| new.into()))
    }

    /// None if there is no such ban, and `Some(None)` if it is for good.
    pub async fn ban_end(&self, server: ServerId, fingerprint: &str) -> Result<Option<Option<Millis>>> {
        let query = sqlx::query_scalar("SELECT ends_at FROM bans WHERE server = $1 AND fingerprint = $2");
        Ok(query.bind(server).bind(fingerprint).fetch_optional(&self.reader).await?)
    }

    pub async fn count_other_bans(&self, server: ServerId, fingerprint: &str) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM bans WHERE server = $1 AND fingerprint <> $2");
        Ok(query.bind(server).bind(fingerprint).fetch_one(&self.reader).await?)
    }

    pub async fn save_ban(&self, server: ServerId, fingerprint: &str, ends_at: Option<Millis>) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO bans VALUES ($1, $2, $3) ON CONFLICT (server, fingerprint) DO UPDATE SET ends_at = excluded.ends_at",
        );
        Ok(query.bind(server).bind(fingerprint).bind(ends_at).execute(&self.writer.pool).await.map(drop)?)
    }

    /// False if there was none.
    pub async fn delete_ban(&self, server: ServerId, fingerprint: &str) -> Result<bool> {
        let query = sqlx::query("DELETE FROM bans WHERE server = $1 AND fingerprint = $2");
        Ok(query.bind(server).bind(fingerprint).execute(&self.writer.pool).await?.rows_affected() > 0)
    }
}
