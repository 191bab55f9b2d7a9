//! The board in the browser: a page that draws what it is told over a socket, and reports taps. The rules stay here.

mod assets;
mod check;
mod feeds;
mod http;
mod limits;
mod pages;
mod player;
mod protocol;
mod proxies;
mod route;
mod socket;
mod spectator;
mod stream;

use std::net::SocketAddr;
use std::sync::Arc;

use ipnet::IpNet;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::club::{Club, LinkId, TournamentId};
use crate::screens::Language;
use feeds::Feeds;

pub(crate) use check::check_public_address;
pub(crate) use http::serve;

pub struct Options {
    pub listening: SocketAddr,
    /// It ends in a slash.
    pub public_url: Url,
    /// Only their `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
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
    spectators: Feeds<(spectator::Watched, Language), spectator::Shown>,
    standings: Feeds<(TournamentId, Language), Arc<pages::tournament::Standings>>,
    links: Feeds<LinkId, ()>,
    /// Cancelled when the server stops, which closes every socket.
    stopped: CancellationToken,
}

impl Site {
    fn new(club: Arc<Club>, options: Options) -> Self {
        let (spectators, standings, links, stopped) = Default::default();
        Self { club, limits: limits::Limits::new(options.pages), options, spectators, standings, links, stopped }
    }

    /// Frees what is no longer used. It waits for nothing, since the accept loop calls it.
    fn tidy(&self) {
        self.limits.drop_idle_keys();
        self.spectators.drop_unused();
        self.standings.drop_unused();
        self.links.drop_unused();
    }
}
