//! What people and servers have chosen. The door decides what the settings are.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{PlayerId, Result, ServerId, Store, StoreError};

pub struct Settings<'a>(pub &'a Store);

impl Settings<'_> {
    /// The settings of up to two people, and of a server. Whoever has none, or is none, gets the defaults.
    pub async fn of<P, S>(&self, people: [Option<PlayerId>; 2], server: Option<ServerId>) -> Result<([P; 2], S)>
    where
        P: DeserializeOwned + Default,
        S: DeserializeOwned + Default,
    {
        let query = sqlx::query_as(
            "SELECT (SELECT settings FROM people WHERE id = $1), (SELECT settings FROM people WHERE id = $2),
                 (SELECT settings FROM servers WHERE id = $3)",
        );
        let (one, other, server) = query.bind(people[0]).bind(people[1]).bind(server).fetch_one(&self.0.reader).await?;
        Ok(([read(one)?, read(other)?], read(server)?))
    }

    pub async fn set_person(&self, id: PlayerId, settings: &impl Serialize) -> Result<()> {
        self.write("INSERT INTO people VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET settings = $3", id, settings)
            .await
    }

    pub async fn set_server(&self, id: ServerId, settings: &impl Serialize) -> Result<()> {
        self.write("INSERT INTO servers VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET settings = $3", id, settings)
            .await
    }

    async fn write(&self, sql: &'static str, id: i64, settings: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(settings).map_err(corrupt)?;
        sqlx::query(sql).bind(id).bind(self.0.door).bind(json).execute(&self.0.writer.pool).await?;
        Ok(())
    }
}

fn read<T: DeserializeOwned + Default>(json: Option<String>) -> Result<T> {
    json.map_or_else(|| Ok(T::default()), |json| serde_json::from_str(&json).map_err(corrupt))
}

fn corrupt(error: serde_json::Error) -> StoreError {
    StoreError::Corrupt(error.to_string())
}
