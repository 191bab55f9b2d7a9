//! The Discord door: interactions in, messages out.

mod api;
mod commands;
mod delivery;
mod run;
mod views;

use std::sync::Arc;

use crate::club::{Club, Level, Workers};

pub use api::check::Connection;
pub use run::run;
pub use views::pad::Pad;

/// The name under which the club keeps this door's games.
pub const DOOR: &str = "discord";

/// How a running game's message looks. Each asks less of Discord than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// The picture over a pad of tiles, which needs Components V2 and the app's own emojis.
    Tiles,
    /// The same, with its point's name on each key.
    Named,
    /// An ordinary message: the picture, and a button that asks for the point.
    Simple,
}

pub struct Options {
    pub token: String,
    /// Stands in for Discord. When set, nothing is sent anywhere else.
    pub api: Option<String>,
    /// The first and last shard to run, and how many there are; none to ask Discord.
    pub shards: Option<(u32, u32, u32)>,
    pub layout: Layout,
    pub default_level: Level,
    pub privacy_url: Option<String>,
    /// How many pictures are drawn at once.
    pub painters: usize,
}

struct Bot {
    club: Arc<Club>,
    rest: api::rest::Rest,
    painter: delivery::painter::Painter,
    /// They read imported records.
    parsers: Workers,
    tiles: delivery::tiles::TileEmojis,
    fallbacks: delivery::fallback::Fallbacks,
    membership_checks: delivery::membership::MembershipChecks,
    locks: delivery::locks::Locks,
    in_hand: delivery::locks::InHand,
    started_at: crate::game::Millis,
    /// Known once the gateway has said so.
    own_id: std::sync::OnceLock<crate::club::PlayerId>,
    options: Options,
}
