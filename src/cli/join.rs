use anyhow::Result;

use super::play::GameArguments;
use crate::config::Config;
use crate::tcp::{Opponent, Request};
use crate::terminal::Start;

#[derive(clap::Args)]
pub struct Arguments {
    /// The server, as HOST:PORT
    address: String,

    /// The room to join or return to. Without one, a new room is opened
    #[arg(long, value_name = "CODE", conflicts_with_all = ["level", "resume"])]
    room: Option<String>,

    /// Only watch the room
    #[arg(long, requires = "room")]
    watch: bool,

    #[command(flatten)]
    game: GameArguments,
}

pub fn run(config: &Config, Arguments { address, room, watch, game }: Arguments) -> Result<()> {
    let opponent = game.level.map_or(Opponent::Person, |_| Opponent::Computer);
    let resume = game.resume;
    game.play(config, |choices| {
        choices.address.clone_from(&address);
        let entry = match room {
            Some(room) if watch => Request::Watch { room },
            Some(room) => Request::Join { room },
            None if resume => Request::Resume,
            None => Request::Create(choices.new_game(opponent)),
        };
        Some(Start::Remote(address, entry))
    })
}
