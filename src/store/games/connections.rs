//! Who is connected to a room, in whichever process.

use crate::club::model::{ChannelId, PlayerId};
use crate::game::Millis;
use crate::store::{Archive, Result, Store, with_rows};

/// Well under the number of parameters that a statement may have.
const ROWS_A_STATEMENT: usize = 512;

impl Store {
    pub async fn add_connection(
        &self,
        id: i64,
        channel: ChannelId,
        player: PlayerId,
        expires_at: Millis,
    ) -> Result<()> {
        let query = sqlx::query("INSERT INTO connections VALUES ($1, $2, $3, $4)").bind(id).bind(channel).bind(player);
        Ok(query.bind(expires_at).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn renew_connections(&self, ids: &[i64], expires_at: Millis) -> Result<()> {
        let sql = "UPDATE connections SET expires_at = given.until FROM given WHERE id = given.connection";
        for ids in ids.chunks(ROWS_A_STATEMENT) {
            let mut tx = self.begin().await?;
            tx.execute(with_rows("connection, until", ids.iter().map(|&id| [id.into(), expires_at.into()]), sql))
                .await?;
            tx.commit().await?;
        }
        Ok(())
    }
}

impl Archive<'_> {
    pub async fn connected_players(&self, channel: ChannelId, now: Millis) -> Result<Vec<PlayerId>> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT player FROM connections WHERE channel = $1 AND expires_at > $2");
        Ok(query.bind(channel).bind(now).fetch_all(&self.0.reader).await?)
    }
}
