//! The Discord front end: interactions in, messages out.
//!
//! Each folder uses only those before it: `api`, `views`, `delivery`, `commands`.

mod api;
mod commands;
mod delivery;
mod run;
mod views;

pub use api::check::{Access, Connection};
pub use delivery::Options;
pub(crate) use run::run;
pub use views::format::Layout;
pub use views::pad::Pad;

/// The name under which the club keeps this front end's games.
pub const FRONT_END: &str = "discord";
