use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::Result;

use super::position::RecordArguments;
use super::process::signal;
use super::run::policy;
use crate::club::BotLevel;
use crate::club::PuzzleFilter;
use crate::coach::puzzle::Theme;
use crate::config::Config;
use crate::game::{Game, Opening, Position, Rule, Size, TimeControl};
use crate::notation::{parse_clock, parse_opening, parse_rule, parse_size};
use crate::screens::Language;
use crate::tcp::{Opponent, Request};
use crate::terminal::{self, Choices, Folder, Lobby, Options, Start};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record to open
    #[arg(conflicts_with_all = ["two_players", "resume"])]
    file: Option<PathBuf>,

    /// Two players at this keyboard
    #[arg(long, conflicts_with_all = ["level", "resume"])]
    two_players: bool,

    /// Solve puzzles, under --rule if that is given
    #[arg(long, conflicts_with_all = ["file", "two_players", "level", "resume"])]
    puzzle: bool,

    /// Only puzzles of this theme: five, open-four, four-three, double-four, double-three, foul-trap, fours,
    /// threats, quiet or defence
    #[arg(long, requires = "puzzle", value_parser = parse_theme)]
    theme: Option<Theme>,

    #[command(flatten)]
    record: RecordArguments,

    #[command(flatten)]
    game: GameArguments,
}

/// What `play` and `join` share.
#[derive(clap::Args)]
pub struct GameArguments {
    /// Play the computer at this level: auto, 0 to 8, or classic
    #[arg(long)]
    pub level: Option<BotLevel>,

    /// Go on with your newest unfinished game
    #[arg(long = "continue")]
    pub resume: bool,

    /// Your colour
    #[arg(long, default_value = "black", value_parser = ["black", "white", "random"], ignore_case = true)]
    color: String,

    /// freestyle, standard, renju or caro [default: freestyle]
    #[arg(long, value_parser = parse_rule)]
    rule: Option<Rule>,

    /// From 9 to 20 a side, such as 19 or 14x13 [default: 15]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,

    /// Minutes+seconds, such as 5+3, or none
    #[arg(long, default_value = "none", value_parser = parse_clock)]
    clock: TimeControl,

    /// pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10. Black opens
    #[arg(long, value_parser = parse_opening)]
    opening: Option<Opening>,

    /// What others see you as [default: your colour]
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,

    /// en, zh-CN, zh-TW, ja, ko, ru or vi [default: the system's]
    #[arg(long, value_parser = parse_language)]
    language: Option<Language>,

    /// Play line by line, as when the input is not a terminal
    #[arg(long)]
    plain: bool,

    /// Start with the sound off
    #[arg(long)]
    mute: bool,

    /// The folder for saved games [default: your data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

fn parse_language(text: &str) -> Result<Language, &'static str> {
    Language::of_tag(text).ok_or("choose en, zh-CN, zh-TW, ja, ko, ru or vi")
}

pub fn parse_theme(text: &str) -> Result<Theme, String> {
    let names = || Theme::ALL.iter().map(<&str>::from).collect::<Vec<_>>().join(", ");
    text.trim().parse().map_err(|_| format!("choose one of {}", names()))
}

pub fn run(config: &Config, Arguments { file, two_players, puzzle, theme, record, game }: Arguments) -> Result<()> {
    let hints = record.hints(game.rule, game.size);
    let has_level = game.level.is_some();
    let resume = game.resume;
    game.play(config, |choices| match file {
        Some(file) => Some(Start::Record(file, hints)),
        None if puzzle => Some(Start::Puzzles(PuzzleFilter { rule: hints.rule, theme })),
        None if resume => Some(Start::Local(Request::Resume)),
        None if two_players => Some(Start::Local(Request::Create(choices.new_game(Opponent::Both)))),
        None => has_level.then(|| Start::Local(Request::Create(choices.new_game(Opponent::Computer)))),
    })
}

impl GameArguments {
    /// Runs the terminal game from what `start` gives, or from the menu.
    pub fn play(self, config: &Config, start: impl FnOnce(&mut Choices) -> Option<Start>) -> Result<()> {
        let rule = Opening::rule_for(self.opening, self.rule, Rule::default());
        let size = self.size.unwrap_or_default();
        let empty = Position::new(rule, size)?;
        self.opening.map(|opening| Game::with_opening(empty, self.clock, opening)).transpose()?;
        let level = self.level.unwrap_or_default();
        let mut choices = Choices {
            level,
            color: self.color.parse().ok(),
            rule,
            size,
            clock: self.clock,
            opening: self.opening,
            ..Choices::default()
        };
        let options = Options {
            language: self.language.or_else(|| Language::of_tag(&sys_locale::get_locale()?)).unwrap_or_default(),
            start: start(&mut choices),
            choices,
            plain: self.plain || !std::io::stdin().is_terminal() || !std::io::stdout().is_terminal(),
            muted: self.mute,
        };
        let mut lobby = Lobby::new(Folder::open(self.data)?, self.name, policy(config));
        tokio::runtime::Runtime::new()?.block_on(async {
            let result = tokio::select! {
                result = terminal::run(&mut lobby, options) => result,
                () = signal() => Ok(()),
            };
            lobby.close().await;
            result
        })
    }
}
