//! The reads that every move makes. Those that arrive together share one query, so a busy bot needs few more queries
//! than a quiet one. Nothing is cached: each read starts after it was asked for.

use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyPool, Row};
use tokio::sync::{mpsc, oneshot};

use super::rows::{Cell, with_rows};
use crate::store::Result;

const LARGEST_BATCH: usize = 64;

/// After a query for several readers, the next starts no sooner than this, so that it can gather several too.
const BATCH_INTERVAL: Duration = Duration::from_millis(3);

/// The values that one reader asks with. Those that its query does not need are none.
pub(in crate::store) type Key = [Option<i64>; 3];

type Answer = oneshot::Sender<Result<Vec<AnyRow>>>;

#[derive(Debug)]
pub(in crate::store) struct SharedQuery(mpsc::UnboundedSender<(Key, Answer)>);

/// Where the queries are run.
#[derive(Clone)]
pub(in crate::store) struct Source {
    pub pool: AnyPool,
    pub is_sqlite: bool,
    pub front_end: &'static str,
}

impl SharedQuery {
    /// `sql` reads the table `given`, which has a row for each reader: its `reader` number, the `front_end`, and its
    /// key as `key1` to `key3`. Each row of the result starts with the number of the reader that it is for.
    pub fn start(source: &Source, sql: &'static str) -> Self {
        let (sender, mut receiver) = mpsc::unbounded_channel();
        let source = source.clone();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while let readers @ 1.. = receiver.recv_many(&mut batch, LARGEST_BATCH).await {
                // In a task of its own, so that a silent connection holds up no later reader.
                tokio::spawn(source.clone().answer(sql, std::mem::take(&mut batch)));
                if (2..LARGEST_BATCH).contains(&readers) {
                    tokio::time::sleep(BATCH_INTERVAL).await;
                }
            }
        });
        Self(sender)
    }

    pub async fn rows(&self, key: Key) -> Result<Vec<AnyRow>> {
        let (answer, answered) = oneshot::channel();
        self.0.send((key, answer)).ok();
        answered.await.unwrap_or(Err(sqlx::Error::PoolClosed.into()))
    }
}

impl Source {
    async fn answer(self, sql: &'static str, batch: Vec<(Key, Answer)>) {
        let (keys, answers): (Vec<Key>, Vec<Answer>) = batch.into_iter().unzip();
        match super::error::with_timeout(self.read(sql, keys)).await {
            Ok(rows) => answers.into_iter().zip(rows).for_each(|(answer, rows)| _ = answer.send(Ok(rows))),
            Err(error) => answers.into_iter().for_each(|answer| _ = answer.send(Err(error.clone()))),
        }
    }

    /// The rows for each key.
    async fn read(&self, sql: &'static str, mut keys: Vec<Key>) -> Result<Vec<Vec<AnyRow>>> {
        // `with_rows` would fill up by repeating the last key, whose reader would then get each row several times.
        keys.resize(keys.len().next_power_of_two(), [None; 3]);
        let given = (0..).zip(&keys).map(|(reader, key)| {
            let [first, second, third] = key.map(Cell::Whole);
            [Cell::from(reader), self.front_end.into(), first, second, third]
        });
        let mut rows = Vec::from_iter(keys.iter().map(|_| Vec::new()));
        if let Some(statement) = with_rows("reader, front_end, key1, key2, key3", given, sql) {
            for row in statement.into_query(self.is_sqlite).fetch_all(&self.pool).await? {
                rows[row.try_get::<i64, _>(0)? as usize].push(row);
            }
        }
        Ok(rows)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use crate::club::model::GameId;
    use crate::store::db::testing::{new_store, stored_game};

    #[tokio::test]
    async fn each_reader_of_a_shared_query_gets_its_own_rows_once() {
        let (_folder, store) = new_store().await;
        let id = stored_game(&store).await.id;
        let games = join_all([GameId(id.0 + 1), id, id].map(|id| store.game(id))).await;
        let places = games.into_iter().map(|game| game.unwrap().map(|game| game.places.len()));
        assert_eq!(Vec::from_iter(places), [None, Some(1), Some(1)]);
    }
}
