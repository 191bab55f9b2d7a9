//! A player's connection to a host: in this process, or over TCP with reconnection.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::protocol::{Request, Response, VERSION, printable};
use super::server::{lines, write};
use super::session::Session;
use super::{Host, View};
use crate::screens::Language;

const PING: Duration = Duration::from_secs(20);
const IO_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_secs(1);
const LINE_BYTES: usize = 64 * 1024;

pub enum Event {
    View(Box<View>),
    /// In the player's language.
    Refused(String),
    /// The connection is down, and is being tried again.
    Lost,
    /// There never was one, for this reason.
    Unreachable(String),
}

pub struct Identity {
    pub name: String,
    pub secret: String,
    pub language: Language,
}

pub struct Link {
    requests: mpsc::UnboundedSender<Request>,
    events: mpsc::Receiver<Event>,
    _task: AbortOnDropHandle<Option<()>>,
}

/// The far side of a link's two channels.
struct LinkTask {
    requests: mpsc::UnboundedReceiver<Request>,
    events: mpsc::Sender<Event>,
    hello: Request,
    /// What leads into the room: the first request, and once the room is known, watching it.
    entry: Request,
}

impl Link {
    /// `entry` creates, joins, watches or resumes a game.
    pub fn local(host: Arc<Host>, identity: Identity, entry: Request) -> Self {
        Self::start(identity, entry, |ends| ends.local(Session::new(host, None)))
    }

    pub fn remote(address: String, identity: Identity, entry: Request) -> Self {
        Self::start(identity, entry, |ends| ends.remote(address))
    }

    fn start<F: Future<Output = Option<()>> + Send + 'static>(
        identity: Identity,
        entry: Request,
        run: impl FnOnce(LinkTask) -> F,
    ) -> Self {
        let (requests, their_requests) = mpsc::unbounded_channel();
        let (their_events, events) = mpsc::channel(16);
        let Identity { name, secret, language } = identity;
        let hello = Request::Hello {
            version: VERSION,
            name: Some(name),
            secret: Some(secret),
            language: Some(language.locale().into()),
            choices: true,
        };
        let task = tokio::spawn(run(LinkTask { requests: their_requests, events: their_events, hello, entry }));
        Self { requests, events, _task: AbortOnDropHandle::new(task) }
    }

    pub fn send(&self, request: Request) {
        self.requests.send(request).ok();
    }

    /// It may be cancelled. None once nothing more can come.
    pub async fn next(&mut self) -> Option<Event> {
        self.events.recv().await
    }
}

impl LinkTask {
    async fn local(mut self, mut session: Session) -> Option<()> {
        session.answer(self.hello.clone()).await;
        let mut response = session.answer(self.entry.clone()).await;
        loop {
            self.pass_on(response).await?;
            response = tokio::select! {
                request = self.requests.recv() => session.answer(request?).await,
                () = session.changed() => Some(session.state().await),
            };
        }
    }

    async fn remote(mut self, address: String) -> Option<()> {
        let mut has_connected = false;
        loop {
            match timeout(IO_TIMEOUT, TcpStream::connect(&address))
                .await
                .unwrap_or(Err(std::io::ErrorKind::TimedOut.into()))
            {
                Ok(stream) => _ = self.converse(stream).await,
                Err(error) if !has_connected => {
                    return self.events.send(Event::Unreachable(error.to_string())).await.ok();
                }
                Err(_) => {}
            }
            has_connected = true;
            self.events.send(Event::Lost).await.ok()?;
            sleep(RETRY).await;
            // What was asked meanwhile was meant for a position that may be gone.
            while self.requests.try_recv().is_ok() {}
        }
    }

    async fn converse(&mut self, mut stream: TcpStream) -> Option<()> {
        stream.set_nodelay(true).ok();
        let (reader, mut writer) = stream.split();
        let mut lines = lines(reader, LINE_BYTES);
        let mut pings = tokio::time::interval(PING);
        let mut unanswered = 0;
        write(&mut writer, &self.hello, IO_TIMEOUT).await?;
        write(&mut writer, &self.entry, IO_TIMEOUT).await?;
        while unanswered < 2 {
            tokio::select! {
                request = self.requests.recv() => write(&mut writer, &request?, IO_TIMEOUT).await?,
                _ = pings.tick() => {
                    unanswered += 1;
                    write(&mut writer, &Request::Ping, IO_TIMEOUT).await?;
                }
                line = lines.next() => {
                    unanswered = 0;
                    self.pass_on(serde_json::from_slice(&line?.ok()?).ok()).await?;
                }
            }
        }
        None
    }

    async fn pass_on(&mut self, response: Option<Response>) -> Option<()> {
        let event = match response {
            Some(Response::State(state)) => {
                // A seat goes with its secret, so watching is enough to get it back.
                self.entry = Request::Watch { room: state.room.clone() };
                Event::View(View::new(*state)?.into())
            }
            Some(Response::Error { message, .. }) => Event::Refused(printable(&message)),
            _ => return Some(()),
        };
        self.events.send(event).await.ok()
    }
}
