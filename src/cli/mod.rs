//! The command line: one file for each subcommand.

mod analyse;
mod arena;
mod backup;
mod bench;
mod completions;
mod convert;
mod daily_backups;
mod doctor;
mod engine;
mod explore;
mod hint;
mod join;
mod judge;
mod openings;
mod output;
mod play;
mod position;
mod process;
mod puzzles;
mod render;
mod restore;
mod review;
mod run;
mod sandbox;
mod seats;
mod serve;
mod solve;
mod think;
#[cfg(feature = "training")]
mod train;
mod transfer;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::config::Config;
use output::{say, warn};

pub use run::{add_place, serve};
pub use serve::serve_tcp;

/// Five in a row for Discord: Gomoku, Renju and Caro.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot, with the token in DISCORD_TOKEN (the default)
    Run,
    /// Try the bot in a local web page, with no token
    Sandbox(sandbox::Arguments),
    /// Check the settings, the database and the token, and print the invite link
    Doctor(doctor::Arguments),
    /// Copy the SQLite database, also while the bot runs
    Backup(backup::Arguments),
    /// Put a backup in the place of the SQLite database, while the bot is stopped
    Restore(restore::Arguments),
    /// Move a SQLite database into the empty PostgreSQL one at DATABASE_URL
    Transfer(transfer::Arguments),
    /// Play in the terminal
    Play(play::Arguments),
    /// Host games over TCP
    Serve(serve::Arguments),
    /// Play on such a server
    Join(join::Arguments),
    /// Tell the state of a game
    Judge(position::ReportArguments),
    /// Tell the bot's move
    Think(think::Arguments),
    /// Draw a position as a PNG, or a game as a GIF
    Render(render::Arguments),
    /// Save a record in another format
    Convert(convert::Arguments),
    /// Look for a forced win
    Solve(solve::Arguments),
    /// Tell the best few moves, each with its chance and its line
    Analyse(analyse::Arguments),
    /// Tell what matters in a position, and what to play
    Hint(position::ReportArguments),
    /// Find the moments that decided a game
    Review(review::Arguments),
    /// Tell which moves were played from a position in a file of games, and how they scored
    Explore(explore::Arguments),
    /// Speak the Gomocup protocol on stdin and stdout
    Engine(engine::Arguments),
    /// Play a match between two engines
    Arena(arena::Arguments),
    /// Make balanced openings for matches
    Openings(openings::Arguments),
    /// Measure how fair a tournament opening is to its two seats
    Seats(seats::Arguments),
    /// Mine puzzles from the engine's own games
    Puzzles(puzzles::Arguments),
    /// Measure the engine's speed
    Bench(bench::Arguments),
    /// Print a shell's completion script
    Completions(completions::Arguments),
    /// Train the engine's network, and tune its search
    #[cfg(feature = "training")]
    #[command(subcommand)]
    Train(train::Step),
}

/// Runs the command line. A failure is one line on stderr.
pub fn main() -> ExitCode {
    let Cli { config: path, command } = Cli::try_parse().unwrap_or_else(|error| output::exit_with(&error));
    let config = || Config::load(path.as_deref());
    let command = command.or_else(|| engine::Arguments::by_program_name().map(Command::Engine));
    let result = match command.unwrap_or(Command::Run) {
        Command::Run => config().and_then(run::run),
        Command::Sandbox(arguments) => config().and_then(|config| sandbox::run(config, arguments)),
        Command::Doctor(arguments) => doctor::run(path.as_deref(), arguments),
        Command::Backup(arguments) => config().and_then(|config| backup::run(&config, arguments)),
        Command::Restore(arguments) => config().and_then(|config| restore::run(&config, arguments)),
        Command::Transfer(arguments) => config().and_then(|config| transfer::run(&config, arguments)),
        // A config.toml in whatever folder a player happens to be in is most likely another program's.
        Command::Play(arguments) => {
            Config::named_or_default(path.as_deref()).and_then(|config| play::run(&config, arguments))
        }
        Command::Join(arguments) => {
            Config::named_or_default(path.as_deref()).and_then(|config| join::run(&config, arguments))
        }
        Command::Serve(arguments) => config().and_then(|config| serve::run(&config, arguments)),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Think(arguments) => think::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Analyse(arguments) => analyse::run(&arguments),
        Command::Hint(arguments) => hint::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Explore(arguments) => explore::run(&arguments),
        Command::Seats(arguments) => seats::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Engine(arguments) => engine::run(&arguments),
        Command::Arena(arguments) => arena::run(&arguments),
        Command::Openings(arguments) => openings::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments),
        #[cfg(feature = "training")]
        Command::Train(step) => train::run(step),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    warn(format!("gomoku: {}", one_line(&error)));
    ExitCode::FAILURE
}

/// "1 game", or "2 games".
fn games(count: i64) -> String {
    format!("{count} {}", if count == 1 { "game" } else { "games" })
}

fn one_line(error: &anyhow::Error) -> String {
    format!("{error:#}").replace(char::is_control, " ")
}

/// For JSON.
fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
