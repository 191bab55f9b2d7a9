//! A loopback stand-in for Discord's gateway and HTTP API, and a page from which to use it.
//!
//! It knows Discord's rules and nothing of the game. The end-to-end tests run against it too.

mod acts;
mod api;
mod application;
mod bodies;
mod conditions;
mod error;
mod faults;
mod gateway;
mod installs;
mod limits;
mod messages;
mod page;
mod rates;
mod roles;
mod threads;
mod typing;
mod webhooks;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::{broadcast, watch};

pub use acts::{Act, Answer, Upload};
pub use bodies::BOT;
pub use conditions::{Effect, Fault, FaultGenerator, GatewayState, Login, Refuses};
pub use gateway::Hangup;
pub use world::{
    CROWD, Channel, ELSEWHERE, FRIENDS, GENERAL, Id, LOUNGE, Message, MessageObserver, NO_BOT, PLAYERS, SECOND_SERVER,
    SERVER, World, direct_channel,
};

/// The only token that the stand-in takes.
pub const TOKEN: &str = "sandbox.bot.token";

const REQUEST_LIMIT: usize = 25 << 20;

/// Judges a request's body, given its method and its path as Discord's OpenAPI file writes it.
pub type SchemaCheck = Box<dyn Fn(&str, &str, &Value) -> Result<(), String> + Send + Sync>;

#[derive(Default)]
pub struct Options {
    /// 0 for any free port.
    pub port: u16,
    /// Where the channels are kept between runs, as Discord would keep them.
    pub state_file: Option<PathBuf>,
    /// How many milliseconds ahead of the system's clock it is.
    pub ahead: Arc<AtomicI64>,
    pub schema: Option<SchemaCheck>,
    /// Leaves the unusual fields out of events. Version 0.1.0, which the benchmark compares with, cannot read those.
    pub has_plain_events: bool,
}

pub struct Sandbox {
    address: SocketAddr,
    world: Mutex<World>,
    /// Counts the changes to the world.
    revision: watch::Sender<u64>,
    events: broadcast::Sender<gateway::Event>,
    options: Options,
}

impl Sandbox {
    /// Serves on loopback for as long as the runtime lives.
    pub async fn start(options: Options) -> std::io::Result<Arc<Self>> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
        let saved = options.state_file.as_ref().and_then(|file| std::fs::read(file).ok());
        let mut world: World = saved.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        world.ahead = options.ahead.clone();
        world.complete_saved();
        let sandbox = Arc::new(Self {
            address: listener.local_addr()?,
            world: Mutex::new(world),
            revision: watch::Sender::new(0),
            events: broadcast::Sender::new(8192),
            options,
        });
        let router = Router::new()
            .merge(api::routes())
            .merge(gateway::routes())
            .merge(page::routes())
            .layer(DefaultBodyLimit::max(REQUEST_LIMIT))
            .layer(middleware::from_fn_with_state(sandbox.clone(), require_local_origin))
            .with_state(sandbox.clone());
        tokio::spawn(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router).into_future());
        Ok(sandbox)
    }

    /// The page's address, which is also the API's.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    /// Changes the world, saves it, and wakes whoever waits on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = self.world();
        let result = change(&mut world);
        if let Some(file) = &self.options.state_file {
            world.prune();
            if let Err(error) = save(&world, file) {
                tracing::warn!("cannot save {}: {error}", file.display());
            }
        }
        drop(world);
        self.revision.send_modify(|revision| *revision += 1);
        result
    }

    /// Waits until `find` returns a value. It is called again after each change.
    pub async fn until<T>(&self, find: impl Fn(&World) -> Option<T>) -> T {
        let mut changes = self.revision.subscribe();
        loop {
            if let Some(found) = find(&self.world()) {
                return found;
            }
            changes.changed().await.ok();
        }
    }
}

/// Writes a temporary file and renames it, so that a crash cannot leave half a file.
fn save(world: &World, file: &Path) -> std::io::Result<()> {
    let temporary = file.with_extension("new");
    std::fs::write(&temporary, serde_json::to_vec(world)?)?;
    std::fs::rename(&temporary, file)
}

/// Keeps other web pages out, which could otherwise reach loopback through the browser.
async fn require_local_origin(State(sandbox): State<Arc<Sandbox>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let value = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let hosts = [sandbox.address.to_string(), format!("localhost:{}", sandbox.address.port())];
    let is_ours = |host: &str| hosts.iter().any(|ours| ours == host);
    let origin = value(header::ORIGIN).map(|origin| origin.trim_start_matches("http://"));
    if value(header::HOST).is_some_and(is_ours) && origin.is_none_or(is_ours) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, format!("The sandbox answers only at {}", sandbox.url())).into_response()
    }
}
