//! Games over TCP, as `docs/protocol.md` describes them. The terminal's own games use the same
//! sessions without the socket.

mod host;
mod link;
mod protocol;
mod server;
mod session;
mod view;

pub use host::{Host, network_of};
pub use link::{Event, Identity, Link};
pub use protocol::{Choice, NewGame, Opponent, Request, State};
pub use server::ConnectionLimits;
pub(crate) use server::listen;
pub use session::{new_secret, player_of};
pub use view::View;
#[cfg(test)]
pub use view::choices;

/// The name under which the club keeps the server's games.
pub const FRONT_END: &str = "tcp";

pub const DEFAULT_ADDRESS: &str = "127.0.0.1:7116";

/// The address, with the usual port if it has none.
pub fn with_port(address: &str) -> String {
    let address = address.trim();
    let has_port = address.rsplit_once(':').is_some_and(|(_, port)| !port.ends_with(']'));
    if has_port { address.into() } else { DEFAULT_ADDRESS.replace("127.0.0.1", address) }
}
