//! The threads in which games are played.

use crate::club::model::ChannelId;
use crate::game::Millis;
use crate::store::{Result, Store};

impl Store {
    /// A thread that is known already keeps its board.
    pub async fn note_thread(&self, id: ChannelId, parent: ChannelId, board: Option<u32>, now: Millis) -> Result<()> {
        let query = sqlx::query("INSERT INTO threads VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        let query = query.bind(id).bind(parent).bind(board.map(i64::from)).bind(now);
        Ok(query.execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn board_thread(&self, parent: ChannelId, board: u32) -> Result<Option<ChannelId>> {
        let query = sqlx::query_scalar("SELECT MIN(id) FROM threads WHERE parent = $1 AND board = $2");
        Ok(query.bind(parent).bind(i64::from(board)).fetch_one(&self.reader).await?)
    }

    pub async fn thread_parent(&self, id: ChannelId) -> Result<Option<ChannelId>> {
        Ok(sqlx::query_scalar("SELECT parent FROM threads WHERE id = $1").bind(id).fetch_optional(&self.reader).await?)
    }

    pub async fn is_board_thread(&self, id: ChannelId) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM threads WHERE id = $1 AND board IS NOT NULL").bind(id);
        Ok(query.fetch_optional(&self.reader).await?.is_some())
    }

    pub async fn drop_thread(&self, id: ChannelId) -> Result<()> {
        Ok(sqlx::query("DELETE FROM threads WHERE id = $1").bind(id).execute(&self.writer.pool).await.map(drop)?)
    }
}
