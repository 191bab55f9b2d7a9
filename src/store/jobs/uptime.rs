//! When each shard was connected, so that clocks can skip the rest.

use super::{Result, Store, Tx};
use crate::game::Millis;

/// One of a door's connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub index: u32,
    pub total: u32,
}

impl Tx {
    /// False if the shard has no row, as when a process with another number of shards has started.
    pub async fn beat(&mut self, shard: Shard, now: Millis) -> Result<bool> {
        let query = sqlx::query("UPDATE heartbeats SET beat_at = $4 WHERE door = $1 AND shards = $2 AND shard = $3");
        let query = query.bind(self.door).bind(i64::from(shard.total)).bind(i64::from(shard.index));
        Ok(query.bind(now).execute(&mut *self.sql).await?.rows_affected() > 0)
    }

    /// Records that the shard has been down from its last beat until now.
    pub async fn end_outage(&mut self, shard: Shard, now: Millis) -> Result<()> {
        let total = i64::from(shard.total);
        // When the number of shards changes, every new shard has been down since the old ones stopped.
        let query = sqlx::query_scalar("DELETE FROM heartbeats WHERE door = $1 AND shards <> $2 RETURNING beat_at");
        let old_beats: Vec<Millis> = query.bind(self.door).bind(total).fetch_all(&mut *self.sql).await?;
        let since = old_beats.iter().copied().min();
        for index in if since.is_some() { 0..shard.total } else { shard.index..shard.index + 1 } {
            let query = sqlx::query("INSERT INTO heartbeats VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            let query = query.bind(self.door).bind(total).bind(i64::from(index));
            query.bind(since.unwrap_or(now)).execute(&mut *self.sql).await?;
        }
        let query = sqlx::query(
            "INSERT INTO outages SELECT door, shards, shard, beat_at, $4 FROM heartbeats
             WHERE door = $1 AND shards = $2 AND shard = $3 AND beat_at < $4",
        );
        query.bind(self.door).bind(total).bind(i64::from(shard.index)).bind(now).execute(&mut *self.sql).await?;
        Ok(())
    }
}

impl Store {
    /// The shard's last beat, if the door keeps any, and its outages that ended after `since`.
    pub async fn uptime(&self, shard_key: i64, since: Millis) -> Result<(Option<Millis>, Vec<(Millis, Millis)>)> {
        // One statement, so that an outage cannot end between reading the one and the other.
        let rows: Vec<(Millis, Millis)> = sqlx::query_as(
            "SELECT beat_at, CAST(0 AS BIGINT) FROM heartbeats WHERE door = $1 AND $2 % shards = shard
             UNION ALL
             SELECT down_at, up_at FROM outages WHERE door = $1 AND $2 % shards = shard AND up_at > $3",
        )
        .bind(self.door)
        .bind(shard_key)
        .bind(since)
        .fetch_all(&self.reader)
        .await?;
        let (beats, outages): (Vec<_>, Vec<_>) = rows.into_iter().partition(|&(_, up_at)| up_at == 0);
        Ok((beats.first().map(|&(beat_at, _)| beat_at), outages))
    }
}
