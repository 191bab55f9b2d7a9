//! Starting a local, hosted or remote game, or opening a record or puzzles.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Error, Result};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::folder::{Folder, LockedSecret, read_record};
use super::puzzles::PuzzleSession;
use super::record::OpenRecord;
use crate::club::{BotLevel, Club, Policy, PuzzleFilter, Time};
use crate::notation::Hints;
use crate::screens::Language;
use crate::tcp::{self, ConnectionLimits, Event, Host, Identity, Link, Request};

/// Nobody else can reach the games on this machine, so a fixed secret is safe.
const LOCAL_SECRET: &str = "the player at this machine's keyboard";

#[derive(Clone, Debug)]
pub enum Start {
    Local(Request),
    /// Listens on an address, and then connects to it.
    Host(String, Request),
    Remote(String, Request),
    Record(PathBuf, Hints<'static>),
    Puzzles(PuzzleFilter),
}

/// What a `Start` has led to.
pub enum Entered {
    Linked(Link),
    Record(Box<OpenRecord>),
    Puzzles(Box<PuzzleSession>),
}

/// Holds what outlasts a game: the local club, and a server if one was started.
pub struct Lobby {
    folder: Folder,
    name: String,
    policy: Policy,
    local: Option<Arc<Host>>,
    server: Option<(String, AbortOnDropHandle<std::convert::Infallible>)>,
    locked_secret: Option<LockedSecret>,
    hosts: TaskTracker,
    stop: CancellationToken,
}

impl Lobby {
    pub fn new(folder: Folder, name: String, policy: Policy) -> Self {
        Self {
            folder,
            name,
            policy,
            local: None,
            server: None,
            locked_secret: None,
            hosts: TaskTracker::new(),
            stop: CancellationToken::new(),
        }
    }

    pub(super) async fn enter(&mut self, start: Start, language: Language) -> Result<Entered> {
        Ok(Entered::Linked(match start {
            Start::Record(path, hints) => {
                return Ok(Entered::Record(OpenRecord::new(read_record(&path, hints, language)?).into()));
            }
            Start::Puzzles(filter) => {
                let host = self.local_host().await?;
                let session = PuzzleSession::start(&host, tcp::player_of(LOCAL_SECRET), filter, language).await;
                return Ok(Entered::Puzzles(session.map_err(Error::msg)?.into()));
            }
            Start::Local(entry) => {
                let host = self.local_host().await?;
                Link::local(host, Identity { name: self.name.clone(), secret: LOCAL_SECRET.into(), language }, entry)
            }
            Start::Host(address, entry) => {
                let address = tcp::with_port(&address);
                if self.server.as_ref().is_none_or(|(listening, _)| *listening != address) {
                    let listener = TcpListener::bind(&address).await.with_context(|| address.clone())?;
                    let server = tokio::spawn(tcp::listen(
                        listener,
                        self.open_host(tcp::FRONT_END).await?,
                        ConnectionLimits::default(),
                    ));
                    self.server = Some((address.clone(), AbortOnDropHandle::new(server)));
                }
                self.connect(address.replace("0.0.0.0", "127.0.0.1").replace("[::]", "[::1]"), entry, language)?
            }
            Start::Remote(address, Request::Resume) if self.name.is_empty() => {
                self.resume_under_any_name(tcp::with_port(&address), language).await?
            }
            Start::Remote(address, entry) => self.connect(tcp::with_port(&address), entry, language)?,
        }))
    }

    /// Where this process listens, if it does.
    pub(super) fn listening(&self) -> Option<&str> {
        self.server.as_ref().map(|(address, _)| address.as_str())
    }

    /// Shuts down, after waiting for any move that is being stored.
    pub async fn close(mut self) {
        self.server = None;
        self.stop.cancel();
        self.hosts.close();
        self.hosts.wait().await;
    }

    async fn local_host(&mut self) -> Result<Arc<Host>> {
        let host = match self.local.take() {
            Some(host) => host,
            None => self.open_host(super::FRONT_END).await?,
        };
        Ok(self.local.insert(host).clone())
    }

    async fn open_host(&self, front_end: &'static str) -> Result<Arc<Host>> {
        let club = Club::open(&self.folder.database(), front_end, self.policy, Time::default()).await?;
        let host = Host::new(club, BotLevel::default(), front_end == super::FRONT_END);
        self.hosts.spawn(host.clone().run(self.stop.clone()));
        Ok(host)
    }

    /// Each name has a secret of its own, so the server is asked which of them has the newest running game.
    async fn resume_under_any_name(&mut self, address: String, language: Language) -> Result<Link> {
        self.locked_secret = None;
        let resume = |name, locked: &LockedSecret| {
            Link::remote(address.clone(), Identity { name, secret: locked.secret.clone(), language }, Request::Resume)
        };
        let mut found = Vec::new();
        for locked in self.folder.free_secrets(&address)? {
            match resume(String::new(), &locked).next().await {
                Some(Event::View(view)) => found.push((view, locked)),
                Some(Event::Refused(_)) => {}
                _ => break,
            }
        }
        // Later games have higher ids.
        match found.into_iter().max_by_key(|(view, _)| view.game.parse::<u64>().ok()) {
            Some((view, locked)) => Ok(resume(view.own_name().unwrap_or_default(), self.locked_secret.insert(locked))),
            None => self.connect(address, Request::Resume, language),
        }
    }

    fn connect(&mut self, address: String, entry: Request, language: Language) -> Result<Link> {
        self.locked_secret = None;
        let secret = self.locked_secret.insert(self.folder.locked_secret(&address, &self.name)?).secret.clone();
        Ok(Link::remote(address, Identity { name: self.name.clone(), secret, language }, entry))
    }
}
