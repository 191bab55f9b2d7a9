//! The slash commands, one in each file, together with the buttons of the messages that it sends.
//!
//! `common` is what they are written with, and `routing` takes each interaction to one of them.

mod common;
mod routing;

mod analyse;
mod board;
mod challenge;
mod draw;
mod export;
mod forget;
mod games;
mod help;
mod hint;
mod history;
mod import;
mod leaderboard;
mod learn;
mod pass;
mod play;
mod puzzle;
mod replay;
mod resign;
mod resume;
mod review;
mod seek;
mod settings;
mod stats;
mod tournament;
mod undo;
mod vacation;
mod void;

pub use routing::register;

const COMMANDS: &[&dyn common::SlashCommand] = &[
    &challenge::ChallengeCommand,
    &seek::SeekCommand,
    &play::PlayCommand,
    &board::BoardCommand,
    &resign::ResignCommand,
    &undo::UndoCommand,
    &draw::DrawCommand,
    &pass::PassCommand,
    &resume::ResumeCommand,
    &games::GamesCommand,
    &vacation::VacationCommand,
    &replay::ReplayCommand,
    &review::ReviewCommand,
    &analyse::AnalyseCommand,
    &hint::HintCommand,
    &learn::LearnCommand,
    &puzzle::PuzzleCommand,
    &history::HistoryCommand,
    &export::ExportCommand,
    &import::ImportCommand,
    &stats::StatsCommand,
    &leaderboard::LeaderboardCommand,
    &settings::SettingsCommand,
    &forget::ForgetCommand,
    &help::HelpCommand,
];

const GROUPS: &[common::CommandGroup] = &[tournament::GROUP];
