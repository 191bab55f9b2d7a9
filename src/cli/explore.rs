use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{say, warn};
use crate::coach::explorer::{Explorer, GameLine, Score};
use crate::game::{Position, Rule, Size};
use crate::notation::{Games, Hints, Problem, parse_rule, parse_size, read_text};
use crate::screens::{Language, Text, explorer, t};

const MOST_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of games, such as an SGF collection, of up to 64 MB
    file: PathBuf,

    /// The moves that lead to the position, such as "h8 i9" [default: none]
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,

    /// Count the games under this rule [default: that of the file's first game]
    #[arg(long, value_parser = parse_rule)]
    rule: Option<Rule>,

    /// Count the games on a board of this size [default: that of the file's first game]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let name = arguments.file.to_string_lossy();
    let bytes = load(&arguments.file).with_context(|| format!("cannot read {name}"))?;
    let hints = Hints { size: arguments.size, ..Hints::default() }.with_file_name(&name);
    let games = Games::in_collection(&bytes, hints).with_context(|| name.to_string())?;
    let position = position(arguments, &games)?;
    let Found { explorer, unread, others } = explore(&games, &position, arguments.rule);
    if others > 0 && arguments.rule.is_none() && arguments.size.is_none() {
        warn(format!("gomoku: {others} of the file's games have another rule or size: choose with --rule and --size"));
    }
    if unread > 0 {
        warn(format!("gomoku: {unread} of the file's {} games cannot be read, and are left out", games.count()));
    }
    if arguments.json {
        return say(as_json(&explorer, &position));
    }
    let language = Language::English;
    let moves = explorer.moves().into_iter().map(|played| explorer::move_line(played, &position, language));
    let legend = t!(language, "explorer-legend", color = language.word("color", position.to_move()));
    let board =
        t!(language, "board-named", rule = language.word("rule", position.rule()), size = position.size().to_string());
    let summary = explorer::summary(&position, explorer.total(), language);
    let lines = [board].into_iter().chain(summary).chain(moves).chain((!explorer.moves().is_empty()).then_some(legend));
    say(Vec::from_iter(lines.map(|line| Text::from(line).plain())).join("\n"))
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(MOST_BYTES) as usize + 1);
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is over 64 MB");
    Ok(bytes)
}

fn position(arguments: &Arguments, games: &Games) -> Result<Position> {
    let game = |number| games.bare_game(number, arguments.rule);
    let first = (1..=games.count()).find_map(|number| game(number).ok());
    let (rule, size) = match (first, arguments.size) {
        (Some((first, _)), _) => (first.rule(), first.size()),
        (None, Some(size)) => (Rule::default(), size),
        (None, None) => game(1).map(|(first, _)| (first.rule(), first.size())).context("no game can be read")?,
    };
    let rule = arguments.rule.unwrap_or(rule);
    let size = if arguments.size.is_some() || rule.allows(size) { size } else { Size::STANDARD };
    match arguments.moves.trim() {
        "" => Ok(Position::new(rule, size)?),
        moves => read_text(moves, Hints::default().with_rule(rule).with_size(size)).context("--moves"),
    }
}

struct Found {
    explorer: Explorer,
    /// The games that could not be read.
    unread: usize,
    /// Those of another rule or size.
    others: usize,
}

/// Each core takes a part of the games.
fn explore(games: &Games, position: &Position, usual_rule: Option<Rule>) -> Found {
    let part_length = games.count().div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
    let nothing = || Found { explorer: Explorer::new(position), unread: 0, others: 0 };
    let count_from = |first: usize| {
        let mut found = nothing();
        for number in (first..=games.count()).take(part_length) {
            match games.bare_game(number, usual_rule) {
                Ok((game, _)) if (game.rule(), game.size()) != (position.rule(), position.size()) => found.others += 1,
                Ok((game, info)) => _ = found.explorer.add_game(GameLine(&GameLine::write(&game, info.result))),
                Err(error) => found.unread += usize::from(!matches!(error.problem, Problem::OtherSize(_))),
            }
        }
        found
    };
    std::thread::scope(|scope| {
        let parts = Vec::from_iter(
            (1..=games.count()).step_by(part_length).map(|first| scope.spawn(move || count_from(first))),
        );
        let mut all = nothing();
        for part in parts {
            let found = part.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            all.explorer.merge(&found.explorer);
            all.unread += found.unread;
            all.others += found.others;
        }
        all
    })
}

fn as_json(explorer: &Explorer, position: &Position) -> Value {
    let score =
        |Score { games, black, white, draw }| json!({ "games": games, "black": black, "white": white, "draw": draw });
    let mut all = score(explorer.total());
    all["rule"] = position.rule().to_string().into();
    all["width"] = position.size().width().into();
    all["height"] = position.size().height().into();
    all["opening"] = Language::English.pattern(position).into();
    all["moves"] = Value::from_iter(explorer.moves().into_iter().map(|played| {
        let mut one = score(played.score);
        one["move"] = played.next.to_string().into();
        one
    }));
    all
}
