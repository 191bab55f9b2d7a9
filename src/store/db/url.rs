//! Where the database is, and how each kind is connected to.

use std::fmt;
use std::net::IpAddr;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};
use url::Url;

use crate::store::{Result, StoreError};

/// The longest wait for a connection.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// A connection to a server that has lain idle for this long is tried before it is used.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
const PING_TIME: Duration = Duration::from_secs(1);

/// A commit is on disk before it is shown, and what is deleted is overwritten. The log is cut back
/// after a burst, and is written into the file in large steps, which repeat fewer pages.
pub(in crate::store) const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432;
    PRAGMA cache_size = -2000; PRAGMA temp_store = MEMORY";

/// Every commit empties a reader's cache, so a large one would only take memory.
const SQLITE_READER_SETTINGS: &str = "PRAGMA cache_size = -500; PRAGMA temp_store = MEMORY";

/// The time-outs are there so that a frozen process cannot keep its locks from the one that takes over.
///
/// Every query is written for an index. Left to itself, PostgreSQL reads all of a table of some thousand rows, and keeps
/// that plan while the table grows. Forbidding this inflates some estimates of cost, which would turn on its slow JIT.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '5s'; SET statement_timeout = '10s';
    SET enable_seqscan = off; SET jit = off";

/// sqlx passes over any other, so a mistyped `sslmode` would quietly do without TLS.
const POSTGRES_OPTIONS: [&str; 11] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
];

/// It has no `Debug`, and its `Display` leaves out the password.
pub enum DatabaseUrl {
    Sqlite(String),
    Postgres(Url),
}

/// How a SQLite file is opened. PostgreSQL ignores it.
#[derive(Clone, Copy, strum::Display)]
pub(in crate::store) enum Access {
    #[strum(to_string = "ro")]
    Read,
    #[strum(to_string = "rw")]
    Write,
    #[strum(to_string = "rwc")]
    Create,
}

impl FromStr for DatabaseUrl {
    type Err = StoreError;

    fn from_str(url: &str) -> Result<Self> {
        let url = match url.split_once("://") {
            Some(("sqlite", "" | ":memory:")) => None,
            Some(("sqlite", path)) => Some(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => Url::parse(url).ok().map(Self::Postgres),
            _ => None,
        };
        if let Some(Self::Postgres(url)) = &url {
            check_options(url)?;
        }
        let advice = "write it as sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE, \
                      with any of / ? # in the password percent-encoded";
        url.ok_or_else(|| StoreError::Unfit(advice.into()))
    }
}

fn check_options(url: &Url) -> Result<()> {
    for (key, value) in url.query_pairs() {
        if key == "channel_binding" {
            // sqlx cannot bind a channel, and to pass over a demand for it would weaken the link unasked.
            if value == "require" {
                return Err(StoreError::Unfit(
                    "remove channel_binding=require from it, which the bot cannot do; \
                     sslmode=verify-full checks who the server is in its place"
                        .into(),
                ));
            }
        } else if !POSTGRES_OPTIONS.contains(&&*key) {
            // It is not named, since it may be a piece of a password.
            return Err(StoreError::Unfit(format!("it has an option that is none of {}", POSTGRES_OPTIONS.join(", "))));
        } else if matches!(&*key, "sslrootcert" | "sslcert" | "sslkey") && !Path::new(&*value).is_file() {
            return Err(StoreError::Unfit(format!("its {key} names no file")));
        }
    }
    Ok(())
}

/// Whether the server is on another machine, and the operator has not said how to protect the connection.
fn needs_default_tls(url: &Url) -> bool {
    let has_chosen = url.query_pairs().any(|(key, _)| key == "sslmode") || std::env::var_os("PGSSLMODE").is_some();
    // sqlx also takes the host from an option or from the environment, so it is asked which one it will use.
    let is_local = PgConnectOptions::from_url(url).is_ok_and(|options| {
        let host = options.get_host().trim_matches(['[', ']']);
        options.get_socket().is_some()
            || host.starts_with('/')
            || host.eq_ignore_ascii_case("localhost")
            || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    });
    !has_chosen && !is_local
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => f.write_str(path),
            Self::Postgres(url) => {
                let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
                write!(f, "postgres://{}{port}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}

impl DatabaseUrl {
    pub fn of_file(path: &Path) -> Self {
        Self::Sqlite(path.display().to_string())
    }

    /// None for PostgreSQL.
    pub fn file(&self) -> Option<&Path> {
        if let Self::Sqlite(path) = self { Some(path.as_ref()) } else { None }
    }

    /// Whether the bot insists on a valid certificate although the URL does not ask for one.
    pub fn verifies_by_default(&self) -> bool {
        matches!(self, Self::Postgres(url) if needs_default_tls(url))
    }

    /// A connection of its own. Unlike a pool, it tells why it failed.
    pub(in crate::store) async fn connect(&self, access: Access) -> Result<AnyConnection> {
        let connection =
            tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect_with(&self.options(access)?)).await;
        Ok(connection.map_err(std::io::Error::from)??)
    }

    /// For writing and for reading. SQLite has one writer, so that writes queue here and not on its lock.
    pub(in crate::store) fn pools(&self) -> Result<(AnyPool, AnyPool)> {
        let options = self.options(Access::Write)?;
        let is_sqlite = self.file().is_some();
        let pool = |connections, settings: &'static str| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(CONNECT_TIMEOUT)
                .test_before_acquire(false)
                .before_acquire(move |sql, known| {
                    let is_trusted = is_sqlite || known.idle_for < TRUSTED_FOR;
                    Box::pin(is_alive(sql, is_trusted))
                })
                // The pool's own check has no time-out, and would keep a silent connection's place for ever.
                .after_release(move |sql, _| Box::pin(is_alive(sql, is_sqlite)))
                .after_connect(move |sql, _| Box::pin(async move { sql.execute(settings).await.map(drop) }))
                .connect_lazy_with(options.clone())
        };
        Ok(if is_sqlite {
            (pool(1, SQLITE_SETTINGS), pool(4, SQLITE_READER_SETTINGS))
        } else {
            (pool(4, POSTGRES_SETTINGS), pool(6, POSTGRES_SETTINGS))
        })
    }

    fn options(&self, access: Access) -> Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let options = match self {
            Self::Sqlite(path) => {
                // In this form the URL's parser leaves the path alone.
                let path = path.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
                format!("sqlite:{path}?mode={access}").parse()
            }
            Self::Postgres(url) => {
                let mut url = url.clone();
                // sqlx's own default would send the password and the games in plain text if TLS fails.
                if self.verifies_by_default() {
                    url.query_pairs_mut().append_pair("sslmode", "verify-full");
                }
                AnyConnectOptions::from_url(&url)
            }
        };
        Ok(options?.disable_statement_logging())
    }
}

async fn is_alive(sql: &mut AnyConnection, is_trusted: bool) -> sqlx::Result<bool> {
    if !is_trusted {
        tokio::time::timeout(PING_TIME, sql.ping()).await.map_err(std::io::Error::from)??;
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_server_on_another_machine_is_verified_by_default() {
        let verifies = |rest: &str| format!("postgres://{rest}").parse::<DatabaseUrl>().unwrap().verifies_by_default();
        for remote in ["db.example.org/games", "10.0.0.5/games", "localhost.example.org/games", "localhost/g?host=db"] {
            assert!(verifies(remote), "{remote}");
        }
        for other in ["localhost/g", "127.0.0.1/g", "[::1]/g", "/g?host=/run/postgresql", "db/g?sslmode=disable"] {
            assert!(!verifies(other), "{other}");
        }
    }

    #[test]
    fn a_location_is_shown_without_its_password() {
        let shown = |url: &str| url.parse::<DatabaseUrl>().map_or_else(|error| error.to_string(), |at| at.to_string());
        assert_eq!(shown("sqlite:///var/a b?.db"), "/var/a b?.db");
        assert_eq!(shown("postgresql://me:secret@db:6432/games?password=secret"), "postgres://db:6432/games");
        for url in ["postgres://me:se/cret@db/games", "mysql://me:secret@db", "sqlite://", "games.db"] {
            assert!(shown(url).starts_with("write it as"), "{url}");
        }
        let mistyped = shown("postgres://db/games?ssl_mode=verify-full&passwd=secret");
        assert!(mistyped.contains("none of sslmode, ") && !mistyped.contains("secret"));
        assert_eq!(shown("postgres://db/games?sslrootcert=none.crt"), "its sslrootcert names no file");
        assert_eq!(shown("postgres://db/games?channel_binding=prefer"), "postgres://db/games");
        assert!(
            shown("postgres://db/games?sslmode=require&channel_binding=require")
                .starts_with("remove channel_binding=require")
        );
    }
}
