//! The terminal game: full screen, or line by line.

mod app;
mod coach;
mod draw;
mod folder;

mod game_screen;
mod menu;
mod plain;
mod puzzles;
mod record;
mod screen;
mod sound;
mod start;
mod words;

pub use folder::Folder;
pub use menu::Choices;
pub use start::{Lobby, Start};

use crate::screens::Language;

/// The name under which the club keeps the games on a player's own machine.
const FRONT_END: &str = "terminal";

pub struct Options {
    pub language: Language,
    /// What the menu starts out with.
    pub choices: Choices,
    /// None to begin at the menu.
    pub start: Option<Start>,
    pub plain: bool,
    pub muted: bool,
}

pub(crate) async fn run(lobby: &mut Lobby, options: Options) -> anyhow::Result<()> {
    if options.plain { plain::run(lobby, options).await } else { screen::run(lobby, options).await }
}

#[cfg(test)]
mod tests;
