//! The Discord door: interactions in, messages out.

mod buckets;
mod button;
mod check;
mod commands;
mod dispatch;
mod fallback;
mod format;
mod gateway;
mod ghost;
mod handlers;
mod incoming;
mod locks;
mod markdown;
mod membership;
mod message;
mod notices;
mod pace;
mod pad;
mod painter;
mod publish;
mod refusal;
mod request;
mod responder;
mod rest;
mod settings;
mod shards;
mod strays;
mod sync;
mod tiles;
mod trial;
mod unreadable;
mod views;

use std::sync::Arc;

use crate::club::{Club, Level, Workers};

pub use check::Connection;
pub use gateway::run;
pub use pad::Pad;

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
    rest: rest::Rest,
    painter: painter::Painter,
    /// They read imported records.
    parsers: Workers,
    tiles: tiles::TileEmojis,
    fallbacks: fallback::Fallbacks,
    membership_checks: membership::MembershipChecks,
    locks: locks::Locks,
    in_hand: locks::InHand,
    started_at: crate::game::Millis,
    /// Known once the gateway has said so.
    own_id: std::sync::OnceLock<crate::club::PlayerId>,
    options: Options,
}
