//! The explorer: look-ups in two servers of different sizes, the size of their index, and the command line.

use std::fmt::Write;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gomoku::game::{Move, Point, Position, Rule, Size};
use gomoku::internal::sandbox::CROWD;
use gomoku::notation::{Format, Players, write};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::Options;
use crate::gauges::{Timings, try_memory};
use crate::players::{Stage, Table, server_id};

const PEOPLE: u64 = 1000;

/// One more person has this many games in each server, which is as many as the explorer searches of one person.
const REGULARS_GAMES: u64 = 2000;
const REGULAR: u64 = CROWD + PEOPLE;

const GAMES_A_STATEMENT: u64 = 2000;
const LOOK_UPS: u64 = 300;
const FILE_GAMES: u64 = 150_000;

/// A game of 20 to 60 moves. Each is near the one before, and in the opening some are far likelier than others.
fn game(rule: Rule, seed: u64) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut game, mut last, length) =
        (Position::new(rule, Size::STANDARD).unwrap(), Size::STANDARD.center(), rng.usize(20..=60));
    let mut next = last;
    for tries in 0..1000 {
        if game.play(Move::Place(next)).is_ok() && game.outcome().is_some() {
            game.undo();
        } else if game.moves().last() == Some(&Move::Place(next)) {
            last = next;
        }
        if game.moves().len() == length {
            break;
        }
        let choices = if tries < 12 { 2 + rng.u8(..8) } else { 25 };
        let way = rng.u8(..choices) * 7 % 25;
        next = Point::new((last.column() + way % 5).saturating_sub(2), (last.row() + way / 5).saturating_sub(2));
    }
    game
}

/// Stores games as an earlier release would have left them.
async fn fill(database: &mut AnyConnection, games: u64) {
    let server = server_id(0);
    for first in (1..=games).step_by(GAMES_A_STATEMENT as usize) {
        let mut rows = [String::new(), String::new(), String::new()];
        for id in first..first + GAMES_A_STATEMENT {
            let (mut log, loser, time) = (String::new(), id % 2, 1_767_225_600_000 + id * 1000);
            for (number, next) in game(Rule::Freestyle, id).moves().iter().enumerate() {
                writeln!(log, "{} {next} {time}", number % 2).unwrap();
            }
            write!(rows[0], ",({id}, 'discord', {server}, 'freestyle', 'freestyle;15;15;;;black;', 'none', 0, '{log}{loser} resign {time}\n', 1, {time}, {time})").unwrap();
            write!(rows[1], ",({id}, {id}, 'server', {server}, {CROWD}, 0, 'en-US', 3)").unwrap();
            for seat in 0..2 {
                let is_regular = seat == 1 && id % (games / REGULARS_GAMES).max(1) == 0;
                write!(
                    rows[2],
                    ",({id}, {seat}, {}, 'someone', {server}, {CROWD}, 0, {})",
                    if is_regular { REGULAR } else { CROWD + (id + seat) % PEOPLE },
                    2 * (seat ^ loser)
                )
                .unwrap();
            }
        }
        let tables = [
            "games (id, door, pool, rule, start, clock, rated, actions, version, started_at, ended_at)",
            "places (id, game, kind, server, channel, shard_key, locale, seats)",
            "seats (game, seat, player, name, server, channel, running, half_points)",
        ];
        let inserts: String = tables
            .iter()
            .zip(rows)
            .map(|(table, rows)| format!("INSERT INTO {table} VALUES {};", &rows[1..]))
            .collect();
        // Under another front end's name, so that the bot leaves them alone until their size has been taken.
        database
            .execute(AssertSqlSafe(format!("BEGIN; {} COMMIT", inserts.replace("'discord'", "'waiting'"))))
            .await
            .unwrap();
    }
}

async fn number(database: &mut AnyConnection, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(database).await.unwrap()
}

/// A bot whose server has so many games, once it has indexed them.
async fn indexed(options: &Options, games: u64) -> Arc<Stage> {
    let stage = Stage::start(
        options,
        "[limits]\nperson_per_minute = 0\nserver_per_minute = 0\nperson_engine_seconds = 0\nserver_engine_seconds = 0",
    )
    .await;
    stage.discord.world().names.insert(REGULAR, "someone".into());
    let mut database = AnyConnection::connect(&stage.database_url).await.unwrap();
    fill(&mut database, games).await;
    let size = match options.postgres {
        Some(_) => "SELECT pg_database_size(current_database())",
        None => {
            "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        }
    };
    let (before, started) = (number(&mut database, size).await, Instant::now());
    for first in (0..games).step_by(20_000) {
        let sql = format!("UPDATE games SET door = 'discord' WHERE id > {first} AND id <= {first} + 20000");
        database.execute(AssertSqlSafe(sql)).await.unwrap();
    }
    while number(
        &mut database,
        "SELECT COUNT(*) FROM (SELECT 1 FROM games WHERE line IS NULL AND ended_at IS NOT NULL LIMIT 1) AS left_over",
    )
    .await
        > 0
    {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    let took = started.elapsed();
    if options.postgres.is_some() {
        database.execute("VACUUM (FULL, ANALYZE) games").await.unwrap();
    }
    let after = number(&mut database, size).await;
    println!(
        "{games} games: indexed in {took:.0?}; the database went from {} to {} MB: {:.2} times",
        before >> 20,
        after >> 20,
        after as f64 / before as f64
    );
    stage
}

pub async fn measure(options: &Options) {
    let mut tables = Vec::new();
    for games in [10 * options.games, 100 * options.games] {
        tables.push(Table::new(&indexed(options, games).await, 0, 0, false));
    }
    for (moves, whose) in [(0, ""), (2, ""), (5, ""), (12, ""), (19, ""), (2, "player:")] {
        let mut timings: [Timings; 2] = Default::default();
        for id in 1..=LOOK_UPS {
            let position = game(Rule::Freestyle, id * 7).after(moves);
            let moves: String = position.moves().iter().map(|next| format!("{next} ")).collect();
            let player = if whose.is_empty() { String::new() } else { format!("player:{REGULAR}") };
            let command =
                format!("/explore {player} {}", if moves.is_empty() { moves } else { format!("moves:{moves}") });
            for (table, timings) in tables.iter_mut().zip(&mut timings) {
                let started = Instant::now();
                assert!(table.say(&command).await.unwrap().text().contains("Black won"));
                timings.0.push(started.elapsed());
            }
        }
        let [small, large] = timings.each_mut().map(|timings| timings.percentile(50));
        println!(
            "/explore {whose} after {moves} moves: median {small:.1} and {large:.1} ms: {:.2} times; p99 {:.1} ms",
            large / small,
            timings[1].percentile(99)
        );
    }
}

pub fn measure_command_line(options: &Options) {
    let folder = tempfile::TempDir::new().unwrap();
    for rule in [Rule::Freestyle, Rule::Renju] {
        let file = folder.path().join("games.sgf");
        let sgf = Vec::from_iter(
            (0..FILE_GAMES).flat_map(|seed| write(&game(rule, seed), Format::Sgf, Players::new("Ann", "Bo")).unwrap()),
        );
        std::fs::write(&file, &sgf).unwrap();
        let started = Instant::now();
        let mut process = Command::new(&options.binary)
            .arg("explore")
            .arg(&file)
            .args(["--moves", "h8"])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let mut peak = 0.0;
        while let Some(now) = try_memory(process.id(), "VmHWM") {
            peak = now;
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(process.wait().unwrap().success());
        println!(
            "gomoku explore, {FILE_GAMES} games of {rule} in {} MB: {:.1?}, {peak:.0} MB",
            sgf.len() >> 20,
            started.elapsed()
        );
    }
}
