//! When each shard was connected, so that clocks can skip the rest.

use sqlx::Row;

use crate::club::model::{Phase, PlaceId, TournamentFormat, TournamentId};
use crate::game::Millis;
use crate::store::{Job, Result, Store, Tx};

/// A shared query, whose key is a place's shard key and a time. It is one statement, so that an outage cannot end
/// between reading the beat and reading the outages.
pub(in crate::store) const UPTIME: &str =
    "SELECT reader, beat_at, CAST(0 AS BIGINT) FROM given CROSS JOIN heartbeats WHERE door = front_end AND key1 % shards = shard
     UNION ALL
     SELECT reader, down_at, up_at FROM given CROSS JOIN outages WHERE door = front_end AND key1 % shards = shard AND up_at > key2";

/// One of a front end's connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub index: u32,
    pub total: u32,
}

impl Tx {
    /// False if the shard has no row, as when a process with another number of shards has started.
    pub async fn beat(&mut self, shard: Shard, now: Millis) -> Result<bool> {
        let query = sqlx::query("UPDATE heartbeats SET beat_at = $4 WHERE door = $1 AND shards = $2 AND shard = $3");
        let query = query.bind(self.front_end).bind(i64::from(shard.total)).bind(i64::from(shard.index));
        Ok(query.bind(now).execute(&mut *self.sql).await?.rows_affected() > 0)
    }

    /// Records that the shard has been down from its last beat until now, and gives that beat if it is earlier.
    pub async fn end_outage(&mut self, shard: Shard, now: Millis) -> Result<Option<Millis>> {
        let total = i64::from(shard.total);
        // When the number of shards changes, every new shard has been down since the old ones stopped.
        let query = sqlx::query_scalar("DELETE FROM heartbeats WHERE door = $1 AND shards <> $2 RETURNING beat_at");
        let old_beats: Vec<Millis> = query.bind(self.front_end).bind(total).fetch_all(&mut *self.sql).await?;
        let since = old_beats.iter().copied().min();
        for index in if since.is_some() { 0..shard.total } else { shard.index..shard.index + 1 } {
            let query = sqlx::query("INSERT INTO heartbeats VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            let query = query.bind(self.front_end).bind(total).bind(i64::from(index));
            query.bind(since.unwrap_or(now)).execute(&mut *self.sql).await?;
        }
        let query = sqlx::query_scalar(
            "INSERT INTO outages SELECT door, shards, shard, beat_at, $4 FROM heartbeats
             WHERE door = $1 AND shards = $2 AND shard = $3 AND beat_at < $4 RETURNING down_at",
        );
        let query = query.bind(self.front_end).bind(total).bind(i64::from(shard.index));
        Ok(query.bind(now).fetch_optional(&mut *self.sql).await?)
    }

    /// Gives the shard's running arenas back the time of an outage.
    pub async fn lengthen_arenas(&mut self, shard: Shard, down_at: Millis, up_at: Millis) -> Result<()> {
        // The new version makes a change that was worked out before the outage start over.
        let query = sqlx::query_as(
            "UPDATE tournaments SET version = version + 1
             WHERE door = $1 AND ended_at IS NULL AND shard_key % $2 = $3 RETURNING id, format, phase",
        );
        let query = query.bind(self.front_end).bind(i64::from(shard.total)).bind(i64::from(shard.index));
        let running: Vec<(TournamentId, String, String)> = query.fetch_all(&mut *self.sql).await?;
        for (id, format, phase) in running {
            if let TournamentFormat::Arena { minutes } = serde_json::from_str(&format)?
                && let Phase::Arena { until } = serde_json::from_str(&phase)?
                && until > down_at
            {
                // One that began during the outage has all of its minutes, and no more.
                let until = up_at + (until - down_at).min(Millis::from(minutes) * 60_000);
                let query = sqlx::query("UPDATE tournaments SET phase = $2 WHERE id = $1").bind(id);
                query.bind(serde_json::to_string(&Phase::Arena { until })?).execute(&mut *self.sql).await?;
                self.schedule(id, Job::Advance, up_at).await?;
                self.schedule_shows(&[(PlaceId::of_tournament(id), up_at)]).await?;
            }
        }
        Ok(())
    }
}

impl Store {
    /// The last beat of any of the front end's shards.
    pub async fn newest_beat(&self) -> Result<Option<Millis>> {
        let query = sqlx::query_scalar("SELECT MAX(beat_at) FROM heartbeats WHERE door = $1").bind(self.front_end);
        Ok(query.fetch_one(&self.reader).await?)
    }

    /// The shard's last beat, if the front end keeps any, and its outages that ended after `since`.
    pub async fn uptime(&self, shard_key: i64, since: Millis) -> Result<(Option<Millis>, Vec<(Millis, Millis)>)> {
        let rows = self.shared.uptime.rows([Some(shard_key), Some(since), None]).await?;
        let rows = rows.iter().map(|row| Ok((row.try_get(1)?, row.try_get(2)?)));
        let rows: Vec<(Millis, Millis)> = rows.collect::<Result<_>>()?;
        let (beats, outages): (Vec<_>, Vec<_>) = rows.into_iter().partition(|&(_, up_at)| up_at == 0);
        Ok((beats.first().map(|&(beat_at, _)| beat_at), outages))
    }
}
