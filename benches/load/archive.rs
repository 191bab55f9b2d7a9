//! Whether a large archive slows the bot: two bots side by side, asked in turn.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use gomoku::internal::sandbox::CROWD;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::Options;
use crate::gauges::Timings;
use crate::players::{Stage, Table, server_id};

const SIZES: [u64; 2] = [100_000, 1_000_000];

/// The same people play in both archives, so in the larger each has ten times the games.
const TABLES: u64 = 500;
const SERVERS: u64 = 50;
const ROUNDS: usize = 4;

pub async fn compare(options: &Options) {
    let mut sides = Vec::new();
    for games in SIZES {
        let stage = Stage::start(options, "").await;
        fill(&stage, games, SERVERS).await;
        let tables: Vec<Table> =
            (0..TABLES).map(|number| Table::new(&stage, number, number % SERVERS, false)).collect();
        sides.push((stage, tables));
    }
    for (command, expected) in [("a move", ""), ("/history", "`5`"), ("/leaderboard", "`10`")] {
        let mut timings: [Timings; 2] = Default::default();
        for number in (0..TABLES as usize).cycle().take(TABLES as usize * ROUNDS) {
            for ((_, tables), timings) in sides.iter_mut().zip(&mut timings) {
                tables[number].open().await;
                let started = Instant::now();
                match expected {
                    "" => tables[number].play().await.unwrap(),
                    _ => assert!(tables[number].say(command).await.unwrap().text().contains(expected)),
                }
                timings.0.push(started.elapsed());
            }
        }
        let [small, large] = timings.each_mut().map(|timings| timings.percentile(50));
        println!(
            "{command}: median {small:.2} ms with 100,000 games, {large:.2} ms with a million: {:.2} times",
            large / small
        );
    }
    assert!(sides.iter().all(|(stage, _)| stage.mishandled.load(Ordering::Relaxed) == 0));
}

/// Plays one game to its end, and stores copies of it, with a rating for every tenth.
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
            "games (id, door, pool, rule, start, clock, rated, actions, version, started_at, ended_at)
             SELECT n, door, {server}, rule, start, clock, rated, actions, version, started_at, ended_at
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
    // PostgreSQL does this by itself within a minute.
    if stage.database_url.starts_with("postgres") {
        database.execute("ANALYZE").await.unwrap();
    }
}
