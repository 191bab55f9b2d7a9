//! Drives the real binary through the stand-in for Discord. `docs/figures.md` gives the results.

#![allow(missing_docs, clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod admin;
#[cfg(target_os = "linux")]
mod archive;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/support/board.rs"]
mod board;
#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod crowd;
#[cfg(target_os = "linux")]
mod explorer;
#[cfg(target_os = "linux")]
mod gauges;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/suite/support/page.rs"]
mod page;
#[cfg(target_os = "linux")]
mod pages;
#[cfg(target_os = "linux")]
mod players;
#[cfg(target_os = "linux")]
mod records;
#[cfg(target_os = "linux")]
mod traffic;

use std::path::PathBuf;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Options {
    /// The parts to run, in this order
    #[arg(value_enum, default_values_t = [Part::Soak, Part::Bots, Part::Rates])]
    parts: Vec<Part>,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// How many interactions the soak sends
    #[arg(long, default_value_t = 200_000)]
    interactions: usize,
    /// Moves a second, tried in turn until one is too many
    #[arg(long, value_delimiter = ',', default_values_t = [200, 400, 600, 800, 1000, 1200, 1500, 1800, 2000, 2400])]
    rates: Vec<u32>,
    /// How long each rate, and the parts with the bots and the pages, last
    #[arg(long, default_value_t = 15)]
    seconds: u32,
    /// Moves by /play, and not by taps
    #[arg(long)]
    typed: bool,
    /// The URL of a PostgreSQL server on which to make databases, which are left there
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// The build of the bot that is measured
    #[arg(long, default_value = env!("CARGO_BIN_EXE_gomoku"))]
    binary: PathBuf,
    /// Another build, which the calls and the rates are compared with in the same run
    #[arg(long, value_name = "BINARY")]
    against: Option<PathBuf>,
    /// How often each call is timed
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Every command, button, request and subcommand, in tables
    Calls,
    /// Memory over many interactions
    Soak,
    /// Time to answer at rising rates
    Rates,
    /// 200 moves a second, with 200 games against level 8 on top
    Bots,
    /// Every command, with 100 and 10 times --games stored, and a tenth as many links, studies and tournaments
    Archive,
    /// Time and memory to read records of 0.8 and 8 MB
    Records,
    /// 2,000 pages of the board in the browser, with 200 moves a second
    Pages,
    /// What 500 and 4,000 spectators of one game cost, and how other games fare meanwhile
    Crowd,
    /// How a void and an export in a server with 100,000 games slow another server's taps
    Admin,
    /// The explorer in servers with 10 and 100 times --games, and the size of its index
    Explorer,
    /// Time and memory of `gomoku explore` on 150,000 games
    ExploreFile,
}

#[cfg(target_os = "linux")]
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let running = tokio::sync::OnceCell::new();
    let traffic = || running.get_or_init(|| traffic::Traffic::start(&options.binary, &options));
    for &part in &options.parts {
        match part {
            Part::Calls => calls::measure(&options).await,
            Part::Archive => archive::compare(&options).await,
            Part::Records => records::compare(&options),
            Part::Pages => pages::measure(&options).await,
            Part::Crowd => crowd::measure(&options).await,
            Part::Admin => admin::measure(&options).await,
            Part::Explorer => explorer::measure(&options).await,
            Part::ExploreFile => explorer::measure_command_line(&options),
            Part::Soak => traffic().await.soak(options.interactions).await,
            Part::Rates => {
                if let Some(other) = &options.against {
                    println!("{}:", other.display());
                    traffic::Traffic::start(other, &options).await.climb(&options.rates, options.seconds).await;
                    println!("{}:", options.binary.display());
                }
                traffic().await.climb(&options.rates, options.seconds).await;
            }
            Part::Bots => traffic().await.with_bots(options.seconds).await,
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, so it runs only on Linux.");
}
