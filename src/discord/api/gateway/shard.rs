//! One shard: its session with Discord, its heartbeats, and connecting again after a break.

use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::json;
use serenity::constants::{Opcode, close_codes};
use serenity::model::id::{ApplicationId, UserId};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::socket::{Closed, Frame, Socket};
use super::{Gateway, Listener};
use crate::club::Shard;
use crate::discord::api::check::{self, BAD_TOKEN};

/// A quiet connection gets a heartbeat after this long, because only an answer proves that players can reach us.
/// That is half of the 120 frames a minute that Discord allows.
const QUIET: Duration = Duration::from_secs(1);

/// Keeps heartbeats within Discord's limit, however often it asks for one.
const BETWEEN_HEARTBEATS: Duration = Duration::from_millis(600);

/// A connection is dead if a heartbeat has no answer for this long.
const ANSWER_TIME: Duration = Duration::from_secs(10);

/// How long Discord has to start or resume a session.
const GREETING_TIME: Duration = Duration::from_secs(60);

/// Discord starts one session in five seconds.
const BETWEEN_SESSIONS: Duration = Duration::from_secs(5);

/// A connection that lasted this long has worked, and the next one is opened at once.
const STEADY: Duration = Duration::from_secs(30);

/// The pause before the next connection doubles with each one that did not last.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// After so many failed tries to resume, the session or its host is taken to be gone.
const MOST_RESUMES: u32 = 3;

const END_SESSION: u16 = 1000;

/// What it takes to go on where a connection ended.
struct Session {
    id: String,
    url: String,
    failed_resumes: u32,
}

/// Why a connection has ended.
enum Break {
    /// The next connection resumes the session.
    Lost(anyhow::Error),
    /// The next connection starts a new session.
    SessionOver(anyhow::Error),
    /// No other connection would be taken either.
    TurnedAway(anyhow::Error),
}

impl From<Closed> for Break {
    fn from(closed: Closed) -> Self {
        use close_codes::*;
        const INVALID_VERSION: u16 = 4012;
        match closed.0 {
            Some(AUTHENTICATION_FAILED) => Self::TurnedAway(anyhow!(BAD_TOKEN)),
            Some(INVALID_SHARD | SHARDING_REQUIRED) => Self::TurnedAway(anyhow!(
                "the gateway refuses these shards ({closed}): set GOMOKU_SHARDS to the total that `gomoku doctor` advises"
            )),
            Some(INVALID_VERSION | INVALID_GATEWAY_INTENTS | DISALLOWED_GATEWAY_INTENTS) => {
                Self::TurnedAway(anyhow!("the gateway refuses this version of the bot ({closed}): upgrade gomoku"))
            }
            Some(NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMEOUT) => Self::SessionOver(closed.into()),
            _ => Self::Lost(closed.into()),
        }
    }
}

#[derive(Deserialize)]
struct Ready {
    session_id: String,
    resume_gateway_url: Option<String>,
    user: WithId<UserId>,
    application: WithId<ApplicationId>,
}

#[derive(Deserialize)]
struct WithId<T> {
    id: T,
}

pub struct ShardRunner<'a, L> {
    gateway: &'a Gateway<L>,
    shard: Shard,
    session: Option<Session>,
    /// The number of the last event in the session.
    sequence: Option<u64>,
    /// How many connections have been tried.
    tries: u64,
    /// Since when this connection has had its session.
    live_since: Option<Instant>,
}

impl<'a, L: Listener> ShardRunner<'a, L> {
    pub fn new(gateway: &'a Gateway<L>, shard: Shard) -> Self {
        Self { gateway, shard, session: None, sequence: None, tries: 0, live_since: None }
    }

    /// Keeps the shard connected until `stop`, or until Discord turns it away.
    pub async fn run(mut self, stop: &CancellationToken) -> Result<()> {
        let mut pause = FIRST_PAUSE;
        while let Some(ending) = self.connection(stop).await {
            let reason = match ending {
                Break::TurnedAway(error) => return Err(error),
                Break::Lost(reason) => {
                    self.session.take_if(|session| session.failed_resumes >= MOST_RESUMES);
                    reason
                }
                Break::SessionOver(reason) => {
                    self.session = None;
                    reason
                }
            };
            if self.live_since.take().is_some_and(|since| since.elapsed() >= STEADY) {
                pause = FIRST_PAUSE;
            }
            // At random, so that shards which were dropped together do not all return together.
            let wait = pause.mul_f64(0.5 + fastrand::f64() / 2.0);
            tracing::warn!("shard {} has no gateway, and tries again in {wait:.1?}: {reason:#}", self.shard.index);
            stop.run_until_cancelled(sleep(wait)).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
        Ok(())
    }

    /// Opens one connection and serves it to its end. None if the bot is stopping.
    async fn connection(&mut self, stop: &CancellationToken) -> Option<Break> {
        self.tries += 1;
        let mut socket = match stop.run_until_cancelled(self.open()).await? {
            Ok(socket) => socket,
            Err(ending) => return Some(ending),
        };
        let ending = stop.run_until_cancelled(self.listen(&mut socket)).await.map(|Err(ending)| ending);
        self.gateway.note_lost(self.shard);
        socket.close(if ending.is_some() { close_codes::UNKNOWN_ERROR } else { END_SESSION }).await;
        ending
    }

    /// Resumes the session, or starts one if there is none.
    async fn open(&mut self) -> Result<Socket, Break> {
        let Gateway { rest, token, .. } = self.gateway;
        let Some(session) = &mut self.session else { return self.identify().await };
        // It counts as failed until Discord says otherwise.
        session.failed_resumes += 1;
        let mut socket = Socket::open(&rest.client, &session.url).await.map_err(Break::Lost)?;
        socket.send(Opcode::Resume, json!({ "token": token, "session_id": session.id, "seq": self.sequence })).await?;
        Ok(socket)
    }

    async fn identify(&mut self) -> Result<Socket, Break> {
        const CUSTOM_STATUS: u8 = 4;
        let Gateway { rest, token, url, status, next_session, .. } = self.gateway;
        let mut next_session = next_session.lock().await;
        sleep_until(*next_session).await;
        // The start of the bot has checked this for the first try.
        if self.tries > 1
            && let Ok(gateway) = rest.gateway().await
        {
            check::may_go_on(&gateway, self.shard.total).map_err(Break::TurnedAway)?;
        }
        let mut socket = Socket::open(&rest.client, url).await.map_err(Break::Lost)?;
        *next_session = Instant::now() + BETWEEN_SESSIONS;
        self.sequence = None;
        let activity = json!({ "type": CUSTOM_STATUS, "name": "Custom Status", "state": status });
        let identity = json!({
            "token": token,
            "intents": 0,
            "shard": [self.shard.index, self.shard.total],
            "properties": { "os": std::env::consts::OS, "browser": "gomoku", "device": "gomoku" },
            "presence": { "status": "online", "afk": false, "since": null, "activities": [activity] },
        });
        socket.send(Opcode::Identify, identity).await?;
        Ok(socket)
    }

    /// Passes on what arrives and sends heartbeats, until the connection ends.
    async fn listen(&mut self, socket: &mut Socket) -> Result<std::convert::Infallible, Break> {
        let opened_at = Instant::now();
        let (mut heard_at, mut sent_at) = (opened_at, opened_at);
        let mut unanswered_since = None;
        let mut is_asked_for = false;
        loop {
            let wanted_at = if is_asked_for { sent_at } else { heard_at.max(sent_at) + QUIET };
            let heartbeat_at = wanted_at.min(sent_at + socket.heartbeat_interval).max(sent_at + BETWEEN_HEARTBEATS);
            tokio::select! {
                frame = socket.receive() => {
                    let frame = frame?;
                    heard_at = Instant::now();
                    match frame.op {
                        Opcode::Dispatch => self.take_event(frame)?,
                        Opcode::Heartbeat => is_asked_for = true,
                        Opcode::HeartbeatAck => unanswered_since = None,
                        Opcode::Reconnect => return Err(Break::Lost(anyhow!("Discord asked for a new connection"))),
                        Opcode::InvalidSession => {
                            let ending = if frame.read() == Some(true) { Break::Lost } else { Break::SessionOver };
                            return Err(ending(anyhow!("Discord did not take the session")));
                        }
                        _ => {}
                    }
                    if self.live_since.is_some() {
                        self.gateway.note_heard(self.shard, self.tries);
                    }
                }
                () = sleep_until(heartbeat_at) => {
                    (sent_at, is_asked_for) = (Instant::now(), false);
                    let is_ignored = self.live_since.is_none() && opened_at.elapsed() > GREETING_TIME;
                    if is_ignored || unanswered_since.get_or_insert(sent_at).elapsed() > ANSWER_TIME {
                        return Err(Break::Lost(anyhow!("Discord has gone silent")));
                    }
                    socket.send(Opcode::Heartbeat, json!(self.sequence)).await?;
                }
            }
        }
    }

    fn take_event(&mut self, frame: Frame) -> Result<(), Break> {
        self.sequence = frame.sequence.or(self.sequence);
        match frame.event.as_deref() {
            Some("INTERACTION_CREATE") => {
                // Before a session is live again, Discord sends what was missed, which is old.
                frame.data.into_iter().for_each(|data| self.gateway.hand_over(data, self.live_since.is_some()));
            }
            Some("READY") => {
                let ready: Ready = frame.read().ok_or_else(|| Break::Lost(anyhow!("Discord named no session")))?;
                self.gateway.rest.application.get_or_init(|| ready.application.id);
                self.gateway.rest.own_id.get_or_init(|| ready.user.id.get().into());
                let url = ready.resume_gateway_url.unwrap_or_else(|| self.gateway.url.clone());
                self.session = Some(Session { id: ready.session_id, url, failed_resumes: 0 });
                self.go_live();
            }
            Some("RESUMED") => self.go_live(),
            _ => {}
        }
        Ok(())
    }

    fn go_live(&mut self) {
        tracing::info!("shard {} is connected", self.shard.index);
        self.live_since = Some(Instant::now());
        self.session.iter_mut().for_each(|session| session.failed_resumes = 0);
        // The host may have slept since the last connection.
        self.gateway.listener.time().forget_true_time();
        self.gateway.ready.notify_one();
    }
}
