//! The roles that the bot gives, and whom it has given them to.

use std::collections::BTreeMap;

use crate::club::model::{EarnedBy, Holder, PlayerId, RoleId, ServerId};
use crate::store::{Result, Store, Tx};

impl Store {
    pub async fn roles(&self, server: ServerId) -> Result<Vec<(RoleId, EarnedBy)>> {
        let query = sqlx::query_as("SELECT role, earned_by FROM roles WHERE server = $1 ORDER BY role");
        let rows: Vec<(RoleId, String)> = query.bind(server).fetch_all(&self.reader).await?;
        rows.into_iter().map(|(role, json)| Ok((role, serde_json::from_str(&json)?))).collect()
    }

    /// Each with whether they are known to have the role. The others may have it.
    pub async fn role_holders(&self, server: ServerId) -> Result<BTreeMap<Holder, bool>> {
        let query = sqlx::query_as("SELECT role, player, is_given FROM role_holders WHERE server = $1");
        let rows: Vec<(RoleId, PlayerId, i64)> = query.bind(server).fetch_all(&self.reader).await?;
        Ok(rows.into_iter().map(|(role, player, is_given)| ((role, player), is_given != 0)).collect())
    }

    pub async fn roles_held_by(&self, player: PlayerId) -> Result<Vec<(ServerId, RoleId)>> {
        let query = sqlx::query_as("SELECT server, role FROM role_holders WHERE player = $1");
        Ok(query.bind(player).fetch_all(&self.reader).await?)
    }

    pub async fn save_role_holder(&self, server: ServerId, (role, player): Holder, is_given: bool) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO role_holders VALUES ($1, $2, $3, $4)
             ON CONFLICT (server, role, player) DO UPDATE SET is_given = excluded.is_given",
        );
        let query = query.bind(server).bind(role).bind(player).bind(i64::from(is_given));
        Ok(query.execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn doubt_role_holder(&self, server: ServerId, (role, player): Holder) -> Result<()> {
        let query = sqlx::query("UPDATE role_holders SET is_given = 0 WHERE server = $1 AND role = $2 AND player = $3");
        Ok(query.bind(server).bind(role).bind(player).execute(&self.writer.pool).await.map(drop)?)
    }

    pub async fn delete_role_holder(&self, server: ServerId, (role, player): Holder) -> Result<()> {
        let query = sqlx::query("DELETE FROM role_holders WHERE server = $1 AND role = $2 AND player = $3");
        Ok(query.bind(server).bind(role).bind(player).execute(&self.writer.pool).await.map(drop)?)
    }
}

impl Tx {
    pub async fn save_role(&mut self, server: ServerId, role: RoleId, earned_by: &EarnedBy) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO roles VALUES ($1, $2, $3) ON CONFLICT (server, role) DO UPDATE SET earned_by = excluded.earned_by",
        );
        let query = query.bind(server).bind(role).bind(serde_json::to_string(earned_by)?);
        Ok(query.execute(&mut *self.sql).await.map(drop)?)
    }

    /// False if there was none.
    pub async fn delete_role(&mut self, server: ServerId, role: RoleId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM roles WHERE server = $1 AND role = $2");
        Ok(query.bind(server).bind(role).execute(&mut *self.sql).await?.rows_affected() > 0)
    }
}
