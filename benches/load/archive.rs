//! Whether a large archive slows the bot: two bots side by side, asked in turn.

use std::sync::Arc;

use gomoku::internal::sandbox::CROWD;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row};

use crate::Options;
use crate::calls::discord::{Pair, commands, link};
use crate::pages::SETTINGS;
use crate::players::{Stage, Table, server_id};

/// The same people play in both archives, so in the larger each has ten times the games.
const TABLES: u64 = 500;
const SERVERS: u64 = 50;

pub async fn compare(options: &Options) {
    let mut stages = Vec::new();
    for games in [100 * options.games, 10 * options.games] {
        let stage = Stage::start(options, SETTINGS).await;
        fill(&stage, games, SERVERS).await;
        fill_with_others(&stage, games / 10).await;
        stages.push(stage);
    }
    let (mut table, mut numbers) = (crate::calls::Table::default(), (0..TABLES).cycle());
    // A ban would keep its player from later calls.
    for call in commands().iter().filter(|call| !call.name.contains(" ban")) {
        for number in numbers.by_ref().take(options.rounds) {
            let pair =
                Pair { players: [0, 1].map(|seat| CROWD + 2 * number + seat), server: server_id(number % SERVERS) };
            for (side, stage) in stages.iter().enumerate() {
                call.time(stage, pair).await.into_iter().for_each(|(time, _)| table.note(&call.name, side, time));
            }
        }
    }
    table.print("Command", ["The larger archive", "The smaller"]);
}

/// Stores so many copies of a link, of a study and of a finished tournament with its winner.
async fn fill_with_others(stage: &Stage, count: u64) {
    link(stage, "/analyse moves:h8 i9|/tournament create|Join|/puzzle web:true").await.unwrap();
    let (player, server) = (format!("{CROWD} + n % {TABLES} * 2"), format!("(n % {SERVERS} + 1) * {}", server_id(0)));
    // A person can keep only 100 links and 100 named studies. So more of those means more people, with 20 each.
    let owner = format!("{CROWD} + n % {} * 2", count.div_ceil(20));
    let copies: [(&str, &[(&str, &str)]); 4] = [
        ("links", &[("id", "n"), ("secret_hash", "'hash ' || n"), ("player", &owner)]),
        ("studies", &[("id", "n"), ("player", &owner), ("name", "'study ' || n")]),
        (
            "tournaments",
            &[("id", "n"), ("server", &server), ("channel", "n"), ("organiser", &player), ("ended_at", "n")],
        ),
        ("entrants", &[("tournament", "n"), ("player", &player), ("trophy", "1")]),
    ];
    let mut database = AnyConnection::connect(&stage.database_url).await.unwrap();
    for (table, changes) in copies {
        let model = format!("SELECT * FROM {table} LIMIT 1");
        let row = database.fetch_one(AssertSqlSafe(model.as_str())).await.unwrap();
        let value = |name| changes.iter().find(|&&(changed, _)| changed == name).map_or(name, |&(_, value)| value);
        let values = Vec::from_iter(row.columns().iter().map(|column| value(column.name()))).join(", ");
        let numbers = format!("SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}");
        let sql = format!(
            "WITH RECURSIVE numbers (n) AS ({numbers}) INSERT INTO {table} SELECT {values} FROM numbers, ({model}) AS model"
        );
        database.execute(AssertSqlSafe(sql)).await.unwrap();
    }
}

/// Plays one game to its end, and stores copies of it, with a rating for every tenth. The explorer leaves them out.
pub async fn fill(stage: &Arc<Stage>, games: u64, servers: u64) {
    let mut model = Table::new(stage, TABLES, 0, false);
    model.open().await;
    while model.is_playing() {
        model.play().await;
    }
    let server = format!("(n % {servers} + 1) * {}", server_id(0));
    let channel = format!("{CROWD} + n % {TABLES}");
    let inserts = [
        format!(
            "games (id, door, pool, rule, start, clock, rated, actions, version, started_at, ended_at, line)
             SELECT n, door, {server}, rule, start, clock, rated, actions, version, started_at, ended_at, ''
             FROM numbers, (SELECT * FROM games ORDER BY id DESC LIMIT 1) AS model"
        ),
        format!(
            "places (id, game, kind, server, channel, shard_key, locale, seats)
             SELECT n, n, 'server', {server}, {channel}, 0, 'en-US', 3 FROM numbers"
        ),
        format!(
            "seats (game, seat, player, name, server, channel, running, half_points)
             SELECT n, seat, {CROWD} + n % {TABLES} * 2 + seat, 'someone', {server}, {channel}, 0, 2 * seat
             FROM numbers, (SELECT 0 AS seat UNION SELECT 1) AS both_seats"
        ),
        format!(
            "ratings SELECT {server}, 'freestyle', n, 'someone', 1000 + n % 997, 80, 0.06, 10, 0
             FROM numbers WHERE n <= {games} / 10"
        ),
    ];
    let mut database = AnyConnection::connect(&stage.database_url).await.unwrap();
    // In steps, since the bot's heartbeats wait behind each.
    for first in (0..games).step_by(20_000) {
        let numbers = format!("SELECT {first} + 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {first} + 20000");
        for insert in &inserts {
            database
                .execute(AssertSqlSafe(format!("WITH RECURSIVE numbers (n) AS ({numbers}) INSERT INTO {insert}")))
                .await
                .unwrap();
        }
    }
    let tallies = format!(
        "INSERT INTO tallies SELECT player, 'discord', server, 2 * {CROWD} + (player - {CROWD}) / 2 * 4 + 1 - player, '', 0, 0, COUNT(*), 0, 0
         FROM seats WHERE name = 'someone' GROUP BY player, server"
    );
    database.execute(AssertSqlSafe(tallies)).await.unwrap();
    // PostgreSQL does this by itself within a minute.
    if stage.database_url.starts_with("postgres") {
        database.execute("ANALYZE").await.unwrap();
    }
}
