//! When people were on leave.

use crate::club::model::PlayerId;
use crate::game::Millis;
use crate::store::{Result, Store, Tx};

impl Store {
    /// The start and the end of each leave that ends after `since`, oldest first.
    pub async fn vacations(&self, player: PlayerId, since: Millis) -> Result<Vec<(Millis, Millis)>> {
        let query = sqlx::query_as(
            "SELECT started_at, ends_at FROM vacations WHERE player = $1 AND ends_at > $2 ORDER BY started_at",
        );
        Ok(query.bind(player).bind(since).fetch_all(&self.reader).await?)
    }
}

impl Tx {
    /// Ends the person's present leave at `now`, and begins one that lasts until `ends_at`, if that is later.
    pub async fn replace_vacation(&mut self, player: PlayerId, now: Millis, ends_at: Millis) -> Result<()> {
        let end = sqlx::query("UPDATE vacations SET ends_at = $2 WHERE player = $1 AND ends_at > $2");
        end.bind(player).bind(now).execute(&mut *self.sql).await?;
        if ends_at > now {
            let begin = sqlx::query(
                "INSERT INTO vacations VALUES ($1, $2, $3) ON CONFLICT (player, started_at) DO UPDATE SET ends_at = $3",
            );
            begin.bind(player).bind(now).bind(ends_at).execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
