//! The threads in which games are played.

use super::{ChannelId, Result, Store};
use crate::game::Millis;

impl Store {
    /// A thread that is known already keeps its board.
    pub async fn note_thread(&self, id: ChannelId, parent: ChannelId, board: Option<u32>, now: Millis) -> Result<()> {
        let query = sqlx::query("INSERT INTO threads VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        let query = query.bind(id).bind(parent).bind(board.map(i64::from)).bind(now);
        Ok(query.execute(&self.writer.pool).await.map(drop)?)
    }
}
