//! The databases that tests run on.

use std::path::Path;
use std::process::Command;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

use super::skip;

/// The URL of a throwaway server, on which each test makes a database and leaves it.
const SERVER: &str = "GOMOKU_TEST_POSTGRES";

/// With `postgres`, the tests that would use SQLite use that server.
const USUAL: &str = "GOMOKU_TEST_ON";

pub fn sqlite_in(folder: &Path) -> String {
    format!("sqlite://{}", folder.join("gomoku.db").display())
}

/// The database of the test that has this folder.
pub fn usual_database(folder: &Path) -> String {
    match std::env::var(USUAL).as_deref() {
        Ok("postgres") => postgres_for(folder).expect("a server to test on"),
        _ => sqlite_in(folder),
    }
}

pub fn postgres_for(folder: &Path) -> Option<String> {
    let mut url: url::Url = postgres_server()?.parse().unwrap();
    let name = folder.file_name().unwrap().to_str().unwrap().to_lowercase().replace('.', "test_");
    let create = async {
        // A second call finds it there already.
        connect(url.as_str()).await.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.ok();
    };
    // On a thread of its own, so that tests with and without a runtime can call this.
    std::thread::scope(|scope| _ = scope.spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(create)));
    url.set_path(&name);
    Some(url.into())
}

fn postgres_server() -> Option<String> {
    std::env::var(SERVER).inspect_err(|_| skip(&format!("a PostgreSQL server in {SERVER}"))).ok()
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// Keeps everyone else from writing, until `ROLLBACK`.
pub async fn lock(database: &mut AnyConnection) -> sqlx::Result<()> {
    let sql = match database.backend_name() {
        "SQLite" => "BEGIN IMMEDIATE",
        _ => "BEGIN; LOCK TABLE interactions, games IN EXCLUSIVE MODE",
    };
    database.execute(sql).await.map(drop)
}

/// Makes each insert into this table fail, and no other.
pub async fn fail_inserts(database: &mut AnyConnection, table: &str) {
    let sql = match database.backend_name() {
        "SQLite" => format!(
            "DROP TRIGGER IF EXISTS t; CREATE TRIGGER t BEFORE INSERT ON {table} BEGIN SELECT RAISE(FAIL, 'full'); END"
        ),
        _ => format!(
            "DROP FUNCTION IF EXISTS f CASCADE;
             CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER t BEFORE INSERT ON {table} FOR EACH ROW EXECUTE FUNCTION f()"
        ),
    };
    database.execute(AssertSqlSafe(sql)).await.unwrap();
}

/// Keeps every worker from taking one of the bot's moves, until `release_bot_moves`.
pub async fn hold_bot_moves(database: &mut AnyConnection) {
    let sql = match database.backend_name() {
        "SQLite" => {
            "CREATE TRIGGER t BEFORE UPDATE OF holder ON due WHEN NEW.job = 'think' BEGIN SELECT RAISE(IGNORE); END"
        }
        _ => {
            "CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
             CREATE TRIGGER t BEFORE UPDATE OF holder ON due FOR EACH ROW WHEN (NEW.job = 'think') EXECUTE FUNCTION f()"
        }
    };
    database.execute(sql).await.unwrap();
}

pub async fn release_bot_moves(database: &mut AnyConnection) {
    let sql = if database.backend_name() == "SQLite" { "DROP TRIGGER t" } else { "DROP FUNCTION f CASCADE" };
    database.execute(sql).await.unwrap();
}

/// A PostgreSQL server that one test has to itself.
pub struct Cluster {
    pub url: String,
    pub folder: TempDir,
}

impl Cluster {
    pub fn start() -> Option<Self> {
        postgres_server()?;
        let folder = TempDir::new().unwrap();
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        Some(Self { url: control("start", folder.path(), &port.to_string()).unwrap(), folder })
    }

    pub async fn crash(&self) {
        let folder = self.folder.path().to_owned();
        tokio::task::spawn_blocking(move || control("crash", &folder, "")).await.unwrap().unwrap();
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        control("stop", self.folder.path(), "").ok();
    }
}

fn control(action: &str, folder: &Path, port: &str) -> Result<String, String> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/postgres");
    let output = Command::new(script).arg(action).arg(folder).arg(port).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().into();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}
