//! Five in a row: the rules of Gomoku, Renju and Caro, their record files, an opponent and pictures.
//!
//! The `gomoku` binary builds a Discord bot from these.

pub mod engine;
pub mod game;
pub mod notation;
pub mod render;

mod cli;
mod club;
mod coach;
#[allow(missing_docs)]
mod config;
mod discord;
mod lab;
mod monitor;
mod net;
#[allow(missing_docs)]
mod sandbox;
mod store;
mod terminal;
mod text;

/// For this package's own binary, tests and benchmarks. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{add_place, main, serve, serve_tcp};
    pub use crate::club::Time;
    pub use crate::config::Config;
    pub use crate::discord::Pad;
    pub use crate::net::ConnectionLimits;

    /// The names under which the bot uploads the pad's tiles.
    pub fn tile_names() -> impl Iterator<Item = String> {
        crate::render::Tile::all().map(crate::render::Tile::name)
    }

    pub mod sandbox {
        pub use crate::sandbox::*;
    }
}
