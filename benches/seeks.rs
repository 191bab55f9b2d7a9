//! What a new seek costs with 1,000 and with 10,000 waiting: the real bot against the stand-in, in one run.
//!
//! It uses `DATABASE_URL`, which must be empty, or else a new SQLite file.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use gomoku::internal::sandbox::{Act, CROWD, Channel, Id, Options, Sandbox, TOKEN};
use gomoku::internal::{Config, Time, serve};
use tokio_util::sync::CancellationToken;

const WAITING: [u64; 2] = [1_000, 10_000];
const SAMPLES: u64 = 300;
const FILLED_AT_ONCE: usize = 16;
/// Longer than a new seek's first job and the refresh of the lists take to come due.
const REST: Duration = Duration::from_secs(8);

/// Each number has terms of its own, so that its seek goes on waiting.
fn terms(number: u64) -> String {
    format!("clock:{}+{}", 1 + number / 180, number % 180)
}

/// Each person has a server of their own. Gives the time to the answer, and whether that was a board.
async fn seek(discord: &Sandbox, number: u64, terms: &str) -> Result<(Duration, bool)> {
    let id: Id = CROWD + number;
    discord.world().channels.insert(id, Channel { server: Some(id), ..Channel::default() });
    let started = Instant::now();
    let answer =
        discord.act(id, id, Act::Command(format!("/seek {terms}"), None)).await.map_err(|error| anyhow!(error))?;
    let time = started.elapsed();
    let message = answer.message.context("no message")?;
    ensure!(message.private_to.is_none(), "refused: {}", message.text());
    Ok((time, !message.attachments.is_empty()))
}

fn median_millis(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// The medians for a seek that waits and for one that is matched. Each pair leaves as many waiting as before.
async fn measure(discord: &Sandbox, first_number: u64) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for sample in 0..SAMPLES {
        for (is_second, times) in [false, true].into_iter().zip(&mut times) {
            let number = first_number + 2 * sample + u64::from(is_second);
            let (time, is_board) = seek(discord, number, &format!("rule:standard {}", terms(sample))).await?;
            ensure!(is_board == is_second, "the wrong seek was matched");
            times.push(time);
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }
    Ok(times.map(median_millis))
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut config = Config::named_or_default(None)?;
    let own_file = format!("sqlite://{}", folder.path().join("seeks.db").display());
    config.database_url = std::env::var("DATABASE_URL").unwrap_or(own_file);
    let discord = Sandbox::start(Options::default()).await?;
    let url = discord.url();
    tokio::spawn(
        async move { serve(&config, TOKEN.into(), Some(url), Time::default(), CancellationToken::new()).await },
    );
    discord.until(|world| (!world.commands.is_empty()).then_some(())).await;

    let mut medians = Vec::new();
    let mut filled = 0;
    for waiting in WAITING {
        let discord = &discord;
        let seeks = stream::iter(filled..waiting).map(async |number| seek(discord, number, &terms(number)).await);
        seeks.buffer_unordered(FILLED_AT_ONCE).try_for_each(async |_| Ok(())).await?;
        filled = waiting;
        tokio::time::sleep(REST).await;
        let [waits, matches] = measure(discord, 100 * waiting).await?;
        println!("{waiting} waiting: a seek that waits {waits:.2} ms, one that is matched {matches:.2} ms");
        medians.push([waits, matches]);
    }
    println!("ratios: {:.2} and {:.2}", medians[1][0] / medians[0][0], medians[1][1] / medians[0][1]);
    Ok(())
}
