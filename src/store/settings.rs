//! What people and servers have chosen. The door decides what the settings are.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{PlayerId, Result, ServerId, Store, StoreError};

pub struct Settings<'a>(pub &'a Store);

impl Settings<'_> {
    pub async fn of_person<T: DeserializeOwned + Default>(&self, id: PlayerId) -> Result<T> {
        self.read("SELECT settings FROM people WHERE id = $1", id).await
    }

    pub async fn of_server<T: DeserializeOwned + Default>(&self, id: ServerId) -> Result<T> {
        self.read("SELECT settings FROM servers WHERE id = $1", id).await
    }

    pub async fn set_person(&self, id: PlayerId, settings: &impl Serialize) -> Result<()> {
        self.write("INSERT INTO people VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET settings = $3", id, settings)
            .await
    }

    pub async fn set_server(&self, id: ServerId, settings: &impl Serialize) -> Result<()> {
        self.write("INSERT INTO servers VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET settings = $3", id, settings)
            .await
    }

    async fn read<T: DeserializeOwned + Default>(&self, sql: &'static str, id: i64) -> Result<T> {
        let json: Option<String> = sqlx::query_scalar(sql).bind(id).fetch_optional(&self.0.reader).await?;
        json.map_or_else(|| Ok(T::default()), |json| serde_json::from_str(&json).map_err(corrupt))
    }

    async fn write(&self, sql: &'static str, id: i64, settings: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(settings).map_err(corrupt)?;
        sqlx::query(sql).bind(id).bind(self.0.door).bind(json).execute(&self.0.writer).await?;
        Ok(())
    }
}

fn corrupt(error: serde_json::Error) -> StoreError {
    StoreError::Corrupt(error.to_string())
}
