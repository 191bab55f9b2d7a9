//! Getting a view into a place, and keeping it true.

mod board_state;
mod boards;
pub mod context;
mod direct_messages;
mod fallback;
mod front_end;
mod in_flight;
mod membership;
mod notes;
mod notices;
mod offers;
mod own_boards;
pub mod posts;
mod preferences;
pub mod publish;
mod renderer;
pub mod responder;
mod roles;
mod routes;
pub mod seeks;
mod strays;
mod sync;
mod tiles;
mod tournament_boards;
mod tournament_post;
mod trial;

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use tokio::sync::Semaphore;

use super::api::Rest;
use super::api::check::Access;
use super::views::Layout;
use crate::club::{BotLevel, Club, Locks, PlaceId, RecordMemory, Workers};
use crate::game::Millis;
pub use context::Context;
pub use posts::Content;
pub use publish::Change;

pub struct Options {
    pub access: Access,
    pub layout: Layout,
    pub default_level: BotLevel,
    pub privacy_url: Option<String>,
    /// What a link to the board in the browser starts with, before its secret. None if there is no such board.
    pub link_start: Option<String>,
    /// How many pictures are drawn at once.
    pub drawing_threads: usize,
}

/// All that this process holds for the front end.
pub struct Bot {
    pub club: Arc<Club>,
    pub rest: Arc<Rest>,
    pub options: Options,
    pub posts: posts::Posts,
    /// They read imported records.
    pub parsers: Workers,
    pub record_memory: RecordMemory,
    /// A permit for each export of a server's games that may run.
    pub exports: Semaphore,
    pub in_flight: in_flight::InFlight,
    /// By the host's clock, which is the one to compare with Discord's.
    pub started_at: Millis,
    pub started: Instant,
    /// The link by which people add the commands to their accounts, once it is known that they can.
    pub install_link: OnceLock<String>,
    notes: notes::Notes,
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
            started_at: club.time().host(),
            started: Instant::now(),
            install_link: OnceLock::new(),
            parsers: Workers::new(options.drawing_threads.div_ceil(2)),
            record_memory: RecordMemory::new(),
            exports: Semaphore::new(1),
            renderer: renderer::Renderer::new(options.drawing_threads),
            posts: posts::Posts { club: club.clone() },
            club,
            rest,
            options,
            in_flight: Default::default(),
            notes: Default::default(),
            tiles: Default::default(),
            fallbacks: Default::default(),
            membership_checks: Default::default(),
            thread_refusals: Default::default(),
            locks: Locks::new(),
        }
    }
}
