//! The slash commands, mostly one in each file, together with the buttons of the messages that it sends.
//!
//! `common` is what they are written with, and `routing` takes each interaction to one of them.

mod common;
mod routing;

mod acts;
mod analyse;
mod board;
mod challenge;
mod explore;
mod export;
mod export_all;
mod forget;
mod games;
mod help;
mod hint;
mod history;
mod home;
mod homework;
mod import;
mod leaderboard;
mod learn;
mod play;
mod puzzle;
mod replay;
mod resume;
mod review;
mod seek;
mod server;
mod settings;
mod stats;
mod studies;
mod tournament;
mod vacation;
mod void;

pub(crate) use routing::register;

const COMMANDS: &[common::Command] = &[
    home::COMMAND,
    challenge::COMMAND,
    seek::COMMAND,
    play::COMMAND,
    board::COMMAND,
    acts::RESIGN,
    acts::UNDO,
    acts::DRAW,
    acts::PASS,
    resume::COMMAND,
    games::COMMAND,
    vacation::COMMAND,
    replay::COMMAND,
    review::COMMAND,
    analyse::COMMAND,
    studies::COMMAND,
    explore::COMMAND,
    hint::COMMAND,
    learn::COMMAND,
    puzzle::COMMAND,
    history::COMMAND,
    export::COMMAND,
    import::COMMAND,
    stats::COMMAND,
    leaderboard::COMMAND,
    settings::COMMAND,
    forget::COMMAND,
    help::COMMAND,
];

const GROUPS: &[common::CommandGroup] = &[tournament::GROUP, server::GROUP];
