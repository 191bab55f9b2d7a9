use std::sync::Arc;
use std::time::Duration;

/// Longer than a wait for a connection or a lock can take.
const LONGEST_SILENCE: Duration = Duration::from_secs(16);

/// Gives up on a server that has gone silent, for which sqlx would wait for ever.
pub(crate) async fn with_timeout<T, E: From<StoreError>>(
    work: impl Future<Output = std::result::Result<T, E>>,
) -> std::result::Result<T, E> {
    tokio::time::timeout(LONGEST_SILENCE, work).await.unwrap_or_else(|_| Err(StoreError::silence().into()))
}

/// A failure to read or write. It can be cloned, since all the writes of a batch fail together.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", without_source_line(.0))]
    Sql(Arc<sqlx::Error>),
    /// The change may have been stored, or not.
    #[error("the database gave no answer: {}", without_source_line(.0))]
    InDoubt(Arc<sqlx::Error>),
    #[error("it has format {found}, from a newer release, and this one reads up to {known}: upgrade gomoku")]
    Newer { found: i64, known: i64 },
    #[error("a stored value cannot be read: {0}")]
    Corrupt(String),
    /// What the operator asked for cannot be done, and why.
    #[error("{0}")]
    Unfit(String),
}

/// sqlx ends a PostgreSQL error with a line of the server's source, which reads like one of the operator's files.
fn without_source_line(error: &sqlx::Error) -> String {
    error
        .as_database_error()
        .map_or_else(|| error.to_string(), |error| format!("the database said: {}", error.message()))
}

pub type Result<T> = std::result::Result<T, StoreError>;

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error.into())
    }
}

impl From<sqlx::migrate::MigrateError> for StoreError {
    fn from(error: sqlx::migrate::MigrateError) -> Self {
        sqlx::Error::from(error).into()
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Corrupt(error.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unfit(error.to_string())
    }
}

impl StoreError {
    pub fn silence() -> Self {
        Self::InDoubt(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()).into())
    }

    pub fn is_duplicate(&self) -> bool {
        self.of_database().is_some_and(|error| error.is_unique_violation())
    }

    /// PostgreSQL rolled the transaction back to let another through.
    pub fn is_deadlock(&self) -> bool {
        self.has_code("40P01")
    }

    /// The server offers no TLS, or its certificate was not accepted.
    pub fn is_about_tls(&self) -> bool {
        let Self::Sql(error) = self else { return false };
        match &**error {
            sqlx::Error::Tls(_) => true,
            // That is how rustls reports a handshake that failed.
            sqlx::Error::Io(error) => error.kind() == std::io::ErrorKind::InvalidData,
            _ => false,
        }
    }

    /// Another process holds SQLite's lock.
    pub(in crate::store) fn is_busy(&self) -> bool {
        self.has_code("5")
    }

    /// SQLite's file is cut off or overwritten.
    pub fn is_damaged(&self) -> bool {
        self.has_code("11")
    }

    fn has_code(&self, expected: &str) -> bool {
        self.of_database().and_then(|error| error.code()).is_some_and(|code| code == expected)
    }

    fn of_database(&self) -> Option<&dyn sqlx::error::DatabaseError> {
        if let Self::Sql(error) = self { error.as_database_error() } else { None }
    }
}
