//! How far people have got in the course.

use crate::club::model::PlayerId;
use crate::store::{Result, Store};

impl Store {
    /// The name of each step that the person has begun, and how many of its exercises they have passed.
    pub async fn course_steps(&self, player: PlayerId) -> Result<Vec<(String, i64)>> {
        let query = sqlx::query_as("SELECT step, passed FROM course_steps WHERE player = $1").bind(player);
        Ok(query.fetch_all(&self.reader).await?)
    }

    /// The count never falls.
    pub async fn save_course_step(&self, player: PlayerId, step: &str, passed: u8) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO course_steps VALUES ($1, $2, $3)
             ON CONFLICT (player, step) DO UPDATE SET passed = $3 WHERE course_steps.passed < $3",
        );
        Ok(query.bind(player).bind(step).bind(i64::from(passed)).execute(&self.writer.pool).await.map(drop)?)
    }
}
