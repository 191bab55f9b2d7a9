//! The board in the browser: a page that draws what it is told over a socket, and reports taps. The rules stay here.

mod assets;
mod http;
mod limits;
mod pages;
mod protocol;
mod socket;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use url::Url;

use crate::club::Club;

pub use http::serve;

pub struct Options {
    pub listening: SocketAddr,
    /// It ends in a slash.
    pub public_url: Url,
    /// Only their `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    pub pages: usize,
    pub pages_per_address: usize,
}

impl Options {
    /// The secret is in the fragment, which a browser sends to no server or proxy.
    pub fn link(&self, secret: &str) -> String {
        format!("{}#{secret}", self.public_url)
    }
}

/// All that this process holds for the board.
struct Site {
    club: Arc<Club>,
    options: Options,
    limits: limits::Limits,
    tournaments: pages::TournamentCache,
    /// Cancelled when the server stops, which closes every socket.
    stopped: CancellationToken,
}
