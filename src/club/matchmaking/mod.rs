//! How two people agree on a game: by a challenge, or by seeking a stranger.

pub mod challenges;
pub mod game_options;
pub mod seeks;
