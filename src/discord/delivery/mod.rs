//! Getting a view into a place, and keeping it true.

mod board_state;
mod boards;
pub mod context;
mod direct_messages;
mod door;
mod fallback;
mod in_flight;
mod membership;
mod notices;
mod offers;
pub mod posts;
mod preferences;
pub mod publish;
mod renderer;
pub mod responder;
mod routes;
pub mod seeks;
mod strays;
mod sync;
mod tiles;
mod tournament_boards;
mod tournament_post;
mod trial;

use std::sync::{Arc, OnceLock};

use super::api::check::Access;
use super::api::rest::Rest;
use super::views::format::Layout;
use crate::club::{Club, Level, Locks, PlaceId, Workers};
use crate::game::Millis;

pub struct Options {
    pub access: Access,
    pub layout: Layout,
    pub default_level: Level,
    pub privacy_url: Option<String>,
    /// What a link to the board in the browser starts with, before its secret. None if there is no such board.
    pub link_start: Option<String>,
    /// How many pictures are drawn at once.
    pub drawing_threads: usize,
}

/// All that this process holds for the door.
pub struct Bot {
    pub club: Arc<Club>,
    pub rest: Arc<Rest>,
    pub options: Options,
    pub posts: posts::Posts,
    /// They read imported records.
    pub parsers: Workers,
    /// So many large files are in memory at once.
    pub large_files: tokio::sync::Semaphore,
    pub in_flight: in_flight::InFlight,
    pub started_at: Millis,
    /// The link by which people add the commands to their accounts, once it is known that they can.
    pub install_link: OnceLock<String>,
    renderer: renderer::Renderer,
    tiles: tiles::TileEmojis,
    fallbacks: fallback::Fallbacks,
    membership_checks: membership::MembershipChecks,
    thread_refusals: tournament_boards::ThreadRefusals,
    /// Keeps one write for each place in flight, since requests overtake one another.
    locks: Locks<PlaceId>,
}

impl Bot {
    pub fn new(club: Arc<Club>, rest: Arc<Rest>, options: Options) -> Self {
        Self {
            started_at: club.now(),
            install_link: OnceLock::new(),
            parsers: Workers::new(options.drawing_threads.div_ceil(2)),
            large_files: tokio::sync::Semaphore::new(2),
            renderer: renderer::Renderer::new(options.drawing_threads),
            posts: posts::Posts { club: club.clone() },
            club,
            rest,
            options,
            in_flight: Default::default(),
            tiles: Default::default(),
            fallbacks: Default::default(),
            membership_checks: Default::default(),
            thread_refusals: Default::default(),
            locks: Locks::new(),
        }
    }
}
