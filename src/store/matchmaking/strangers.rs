//! What is kept of a person's dealings with strangers: their games, their blocks and their name.

use crate::club::model::{Person, PlayerId, PoolId, StoredGame};
use crate::game::Millis;
use crate::store::{Result, Store, Tx, select_games};

impl Store {
    /// The person's newest games against strangers that ended after `since`, among their last hundred of any kind.
    pub async fn games_against_strangers(
        &self,
        player: PlayerId,
        since: Millis,
        limit: u32,
    ) -> Result<Vec<StoredGame>> {
        let query = select_games!(
            "g.id IN (SELECT game FROM (SELECT game FROM seats WHERE player = $2 ORDER BY game DESC LIMIT 100) AS newest
                      JOIN games ON id = game WHERE origin LIKE 'seek%' AND ended_at > $3 ORDER BY game DESC LIMIT $4)"
        );
        self.games(query.bind(self.front_end).bind(player).bind(since).bind(i64::from(limit))).await
    }

    pub async fn block(&self, player: PlayerId, blocked: PlayerId) -> Result<()> {
        let query = sqlx::query("INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(player).bind(blocked).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn show_name(&self, person: &Person) -> Result<()> {
        let query = sqlx::query("UPDATE ratings SET name = $3 WHERE player = $1 AND server = $2 AND name = ''");
        Ok(query.bind(person.id).bind(PoolId::GLOBAL).bind(&person.name).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn has_blocked(&self, player: PlayerId, other: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM blocks WHERE player = $1 AND blocked = $2");
        Ok(query.bind(player).bind(other).fetch_optional(&self.reader).await?.is_some())
    }
}

impl Tx {
    /// Whether the person is in a game against a stranger whose clock counts in minutes.
    pub async fn is_playing_a_stranger(&mut self, player: PlayerId) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM seats JOIN games ON id = game
             WHERE player = $1 AND running = 1 AND origin LIKE 'seek%' AND clock LIKE '%+%' LIMIT 1",
        );
        Ok(query.bind(player).fetch_optional(&mut *self.sql).await?.is_some())
    }

    /// Takes the person's name out of all that strangers can see.
    pub async fn make_anonymous(&mut self, player: PlayerId) -> Result<()> {
        let seeks = sqlx::query("UPDATE seeks SET name = '' WHERE player = $1 AND state = 'open'");
        seeks.bind(player).execute(&mut *self.sql).await?;
        for sql in [
            "UPDATE ratings SET name = '' WHERE player = $1 AND server = $2",
            "UPDATE seats SET name = '' WHERE player = $1 AND $2 = (SELECT pool FROM games WHERE id = game)",
        ] {
            sqlx::query(sql).bind(player).bind(PoolId::GLOBAL).execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
