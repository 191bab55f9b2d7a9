//! What people and servers have chosen. The front end decides what the settings are.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::{AssertSqlSafe, Row};

use super::{Result, Store, StoreError};
use crate::club::model::{PlayerId, ServerId};

/// What a front end can keep as settings.
pub trait Stored: Serialize + DeserializeOwned + Default + PartialEq {}

impl<T: Serialize + DeserializeOwned + Default + PartialEq> Stored for T {}

pub struct Settings<'a>(pub &'a Store);

/// A shared query, whose key is two people and a server.
pub(super) const SETTINGS: &str = "SELECT reader, (SELECT settings FROM people WHERE id = key1),
    (SELECT settings FROM people WHERE id = key2), (SELECT settings FROM servers WHERE id = key3) FROM given";

impl Settings<'_> {
    /// The settings of up to two people, and of a server. Whoever has none, or is none, gets the defaults.
    pub async fn of<P, S>(&self, people: [Option<PlayerId>; 2], server: Option<ServerId>) -> Result<([P; 2], S)>
    where
        P: DeserializeOwned + Default,
        S: DeserializeOwned + Default,
    {
        let [one, other] = people.map(|person| person.map(|id| id.0));
        let rows = self.0.shared.settings.rows([one, other, server.map(|id| id.0)]).await?;
        let row = rows.first().ok_or(sqlx::Error::RowNotFound)?;
        Ok(([read(row.try_get(1)?)?, read(row.try_get(2)?)?], read(row.try_get(3)?)?))
    }

    /// Changes a person's settings as they are stored now, and gives the result.
    pub async fn update_person<T: Stored, E: From<StoreError>>(
        &self,
        id: PlayerId,
        change: impl Fn(T) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.update("people", id.0, change).await
    }

    pub async fn update_server<T: Stored, E: From<StoreError>>(
        &self,
        id: ServerId,
        change: impl Fn(T) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.update("servers", id.0, change).await
    }

    /// Starts over if another change came between the read and the write, so that neither is lost.
    async fn update<T: Stored, E: From<StoreError>>(
        &self,
        table: &'static str,
        id: i64,
        change: impl Fn(T) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        loop {
            let before = self.stored(table, id).await?;
            let after = change(read(before.clone())?)?;
            if after == read(before.clone())? || self.replace(table, id, before, &after).await? {
                return Ok(after);
            }
        }
    }

    async fn stored(&self, table: &'static str, id: i64) -> Result<Option<String>> {
        let sql = AssertSqlSafe(format!("SELECT settings FROM {table} WHERE id = $1"));
        Ok(sqlx::query_scalar(sql).bind(id).fetch_optional(&self.0.reader).await?)
    }

    /// False if what is stored is no longer `before`.
    async fn replace(
        &self,
        table: &'static str,
        id: i64,
        before: Option<String>,
        after: &impl Serialize,
    ) -> Result<bool> {
        let sql = AssertSqlSafe(format!(
            "INSERT INTO {table} VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET settings = $3 WHERE {table}.settings = $4"
        ));
        let json = serde_json::to_string(after)?;
        let query = sqlx::query(sql).bind(id).bind(self.0.front_end).bind(json).bind(before);
        Ok(query.execute(&self.0.writer.pool).await?.rows_affected() == 1)
    }
}

fn read<T: DeserializeOwned + Default>(json: Option<String>) -> Result<T> {
    json.map_or_else(|| Ok(T::default()), |json| Ok(serde_json::from_str(&json)?))
}
