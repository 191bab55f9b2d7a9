use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;

use super::openings::{self, Board};
use super::say;
use crate::engine::Level;
use crate::game::{Outcome, Position, WinReason};
use crate::lab::arena::{EngineStats, Match, PlayedGame, Report};
use crate::lab::{Entrant, Sprt};
use crate::notation::{self, Format, Players};

#[derive(clap::Args)]
pub struct Arguments {
    /// One of our levels, or the command of an engine that speaks the Gomocup protocol
    first: String,

    /// Its opponent, in the same way
    second: String,

    #[command(flatten)]
    board: Board,

    /// How many games; each opening is played with both colours
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// The time for each move
    #[arg(long, value_name = "N", default_value_t = 100)]
    time_ms: u32,

    /// The first engine's time for each move [default: --time-ms]
    #[arg(long, value_name = "N")]
    first_time_ms: Option<u32>,

    /// The second engine's time for each move [default: --time-ms]
    #[arg(long, value_name = "N")]
    second_time_ms: Option<u32>,

    /// The folder that the first engine runs in [default: its own if it is given as a file, else this one]
    #[arg(long, value_name = "FOLDER")]
    first_folder: Option<PathBuf>,

    /// The folder that the second engine runs in [default: its own if it is given as a file, else this one]
    #[arg(long, value_name = "FOLDER")]
    second_folder: Option<PathBuf>,

    /// A table with the columns rule, size and moves [default: the built-in one, or new ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    /// How many games are played at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZeroU8,

    /// Count a game as drawn after this many moves
    #[arg(long, value_name = "N")]
    draw_after: Option<usize>,

    /// Stop once it is clear whether the first engine is LOW or HIGH Elo better, such as 0,10
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// Save each game in this folder, as PSQ
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn parse_sprt(text: &str) -> Result<Sprt, &'static str> {
    let bounds = text
        .split_once(',')
        .and_then(|(low, high)| Some(Sprt { low: low.trim().parse().ok()?, high: high.trim().parse().ok()? }));
    bounds.filter(|sprt| sprt.low < sprt.high).ok_or("give two Elo differences, the lower first, such as 0,10")
}

fn entrant(engine: &str, time_ms: u32, folder: Option<&Path>) -> Result<Entrant> {
    let mut folder = folder.map(Path::to_path_buf);
    if let Some(folder) = &folder {
        anyhow::ensure!(folder.is_dir(), "cannot run {engine} in {}: there is no such folder", folder.display());
    }
    let mut command = match engine.parse::<Level>() {
        Ok(level) => vec![std::env::current_exe()?.display().to_string(), "engine".into(), format!("--level={level}")],
        Err(_) if Path::new(engine).is_file() => {
            // An engine may read a config.toml from the folder that it runs in, and ours would spoil its play.
            folder = folder.or(std::path::absolute(engine)?.parent().map(Path::to_path_buf));
            vec![engine.into()]
        }
        Err(error) if engine.parse::<u32>().is_ok() => return Err(error.into()),
        Err(_) => shlex::split(engine).with_context(|| format!("a quote is not closed in {engine}"))?,
    };
    // The program's path is meant from our folder, wherever it runs.
    if let Some(program) = command.first_mut().filter(|program| Path::new(program).is_file()) {
        *program = std::path::absolute(&program)?.display().to_string();
    }
    Ok(Entrant { command, folder, turn: Duration::from_millis(time_ms.into()) })
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let names = [&*arguments.first, &*arguments.second];
    let pairs = arguments.games.div_ceil(2) as usize;
    let contest = Match {
        engines: [
            entrant(names[0], arguments.first_time_ms.unwrap_or(arguments.time_ms), arguments.first_folder.as_deref())?,
            entrant(
                names[1],
                arguments.second_time_ms.unwrap_or(arguments.time_ms),
                arguments.second_folder.as_deref(),
            )?,
        ],
        openings: openings(arguments, pairs)?,
        pairs,
        concurrency: arguments.concurrency.get().into(),
        draw_after: arguments.draw_after,
        sprt: arguments.sprt,
    };
    let mut number = 0;
    let report = contest.play(|game| {
        number += 1;
        if let Some((engine, fault)) = &game.forfeit {
            super::warn(format!("game {number}: {} forfeits: {fault}", names[*engine]));
        }
        arguments.save.iter().try_for_each(|folder| save(game, names, folder.join(format!("{number:04}.psq"))))
    })?;
    tell(&report, names, arguments)
}

fn openings(arguments: &Arguments, pairs: usize) -> Result<Vec<Position>> {
    let Board { rule, size } = arguments.board;
    let mut openings = match &arguments.openings {
        None => openings::read_game(openings::BUILT_IN)?,
        Some(path) => {
            let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            openings::read_game(&encoding_rs::UTF_8.decode(&bytes).0).with_context(|| path.display().to_string())?
        }
    };
    openings.retain(|opening| (opening.rule(), opening.size(), opening.outcome()) == (rule, size, None));
    if openings.is_empty() {
        anyhow::ensure!(arguments.openings.is_none(), "the file has no opening for {rule} on {size}");
        openings = crate::lab::openings::generate(&Position::new(rule, size)?, pairs.min(100), 1);
    }
    Ok(openings)
}

fn save(game: &PlayedGame, names: [&str; 2], path: PathBuf) -> Result<()> {
    let outcome = game.forfeit.as_ref().and(game.winner()).map(|color| Outcome::Win(color, WinReason::Abandonment));
    let players = Players { black: names[game.black], white: names[1 - game.black], outcome };
    let record = notation::write(&game.position, Format::Psq, players)?;
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&path, record));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn tell(Report { score, stats }: &Report, names: [&str; 2], arguments: &Arguments) -> Result<()> {
    let verdict =
        arguments.sprt.map(|sprt| sprt.verdict(*score).map_or("undecided", |high| if high { "high" } else { "low" }));
    let mean_ms = |stats: &EngineStats| stats.time.as_millis() / u128::from(stats.moves.max(1));
    if arguments.json {
        let [lost, drawn, won] = score.games;
        let [elo_low, elo, elo_high] = score.elo();
        let engines = stats.each_ref().map(|each| {
            json!({ "mean_ms": mean_ms(each), "longest_ms": each.longest.as_millis(), "overtimes": each.overtimes, "forfeits": each.forfeits })
        });
        return say(json!({
            "won": won, "drawn": drawn, "lost": lost, "score": score.share(), "margin": score.margin(),
            "elo": elo, "elo_low": elo_low, "elo_high": elo_high, "sprt": verdict, "engines": engines,
        }));
    }
    say(format!("{} against {}, won-drawn-lost: {score}", names[0], names[1]))?;
    for (name, each @ EngineStats { longest, overtimes, forfeits, .. }) in names.iter().zip(stats) {
        let mean = mean_ms(each);
        let longest = longest.as_millis();
        say(format!("  {name}: {mean} ms a move, at most {longest}; {overtimes} over time, {forfeits} forfeits"))?;
    }
    arguments.sprt.zip(verdict).map_or(Ok(()), |(sprt, verdict)| {
        say(format!("  sequential test: {verdict} (log-likelihood ratio {:.2})", sprt.ratio(*score)))
    })
}
