//! Whether an admin of a large server slows another server's taps, by a void or an export.

use std::time::{Duration, Instant};

use gomoku::internal::sandbox::{Act, CROWD, Message, PLAYERS};
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::sleep;

use crate::Options;
use crate::archive::fill;
use crate::board::press_on;
use crate::gauges::Timings;
use crate::players::{Stage, Table};

const GAMES: u64 = 100_000;
const TAP_EVERY: Duration = Duration::from_millis(20);

/// Gives the stored games a history of ratings, and 2,000 of them to the second player of the stand-in.
const RATE_ALL: &str = "UPDATE games SET rated_order = id, rule = 'freestyle' WHERE id <= 100000;
    UPDATE seats SET rating_before = 1500, rating_after = 1490 + 10 * half_points WHERE game <= 100000;
    UPDATE seats SET player = 1002 WHERE game <= 100000 AND game % 50 = 0 AND seat = 1";

pub async fn measure(options: &Options) {
    let stage = Stage::start(options, "").await;
    fill(&stage, GAMES, 1).await;
    let mut database = AnyConnection::connect(&stage.database_url).await.unwrap();
    database.execute(RATE_ALL).await.unwrap();
    // It gives the large server the channel that the admin uses.
    Table::new(&stage, 0, 0, false);
    let mut others = Vec::from_iter((1000..1050).map(|number| Table::new(&stage, number, number, false)));

    let quiet = taps_during("nothing", &mut others, sleep(Duration::from_secs(10))).await;
    let void = async {
        let question =
            ask(&stage, Act::Command(format!("/server void player:{} since:2020-01-01", PLAYERS[1]), None), "Games:")
                .await;
        ask(&stage, press_on(&question, "Void them all").unwrap(), "voided").await;
        while sqlx::query("SELECT 1 FROM due WHERE job = 'rerate'")
            .fetch_optional(&mut database)
            .await
            .unwrap()
            .is_some()
        {
            sleep(Duration::from_millis(200)).await;
        }
    };
    let export = async {
        let mut next = Some(Act::Command("/server export".into(), None));
        for part in 1.. {
            let Some(act) = next else { break };
            next = press_on(&ask(&stage, act, &format!("Part {part} ")).await, "Next part");
        }
    };
    let busy = [taps_during("a void", &mut others, void).await, taps_during("an export", &mut others, export).await];
    println!(
        "at p99, a void makes a tap take {:.1} times as long, and an export {:.1}",
        busy[0] / quiet,
        busy[1] / quiet
    );
}

/// Acts as the admin, and waits for an answer with this text.
async fn ask(stage: &Stage, act: Act, text: &str) -> Message {
    stage.discord.act(PLAYERS[0], CROWD, act).await.unwrap();
    let answer = stage
        .discord
        .until(|world| world.seen_by(PLAYERS[0], CROWD).rfind(|message| message.text().contains(text)).cloned());
    tokio::time::timeout(Duration::from_secs(50), answer).await.expect(text)
}

/// Gives the p99 of the taps that were made meanwhile.
async fn taps_during(name: &str, tables: &mut [Table], work: impl Future<Output = ()>) -> f64 {
    let (mut timings, started) = (Timings::default(), Instant::now());
    let tapping = async {
        for index in (0..tables.len()).cycle() {
            tables[index].open().await;
            let sent = Instant::now();
            tables[index].play().await;
            timings.0.push(sent.elapsed());
            sleep(TAP_EVERY).await;
        }
    };
    tokio::select! {
        () = work => {}
        () = tapping => {}
    }
    println!("{} taps during {name} ({:.0?}): {}", timings.0.len(), started.elapsed(), timings.summary());
    timings.percentile(99)
}
