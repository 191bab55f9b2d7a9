//! The listener, and the checks and headers of every request.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::body::Incoming;
use hyper::service::Service;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::limits::{BUFFER_BYTES, CONNECTIONS, CONNECTIONS_PER_ADDRESS, MESSAGE_BYTES, REQUEST_WITHIN};
use super::proxies::{Forwarding, client_address, is_our_host, is_proxy};
use super::{Options, Site, assets, socket};
use crate::club::Club;
use crate::tcp::network_of;

/// A refusal, with its text.
type Refused = (StatusCode, &'static str);

const TOO_MANY: Refused = (StatusCode::TOO_MANY_REQUESTS, "Too many requests or pages. Please try again soon.");

/// The other end of a connection, which may be a proxy.
#[derive(Clone, Copy)]
struct Peer(IpAddr);

/// The network that a request comes from.
#[derive(Clone, Copy)]
struct Client(IpAddr);

/// For a connection that does not become a socket.
const LONGEST_CONNECTION: Duration = Duration::from_secs(60);
const HEADER_BYTES: usize = 16 * 1024;
const TIDY_EVERY: Duration = Duration::from_secs(60);

const SAFETY_HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

/// Serves until it is dropped, which closes every page.
pub(crate) async fn serve(listener: TcpListener, club: Arc<Club>, options: Options) -> Infallible {
    allow_many_open_files();
    let site = Arc::new(Site::new(club, options));
    let _stop_on_drop = site.stopped.clone().drop_guard();
    let router = router(&site);
    let mut tidying = tokio::time::interval(TIDY_EVERY);
    loop {
        tokio::select! {
            _ = tidying.tick() => site.tidy(),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => admit(&site, &router, stream, peer),
                // Out of file descriptors, most likely.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            },
        }
    }
}

/// The usual soft limit is 1,024.
fn allow_many_open_files() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok();
    }
}

fn admit(site: &Site, router: &Router, stream: TcpStream, peer: SocketAddr) {
    let peer = peer.ip().to_canonical();
    let most = if is_proxy(peer, &site.options.proxies) { CONNECTIONS } else { CONNECTIONS_PER_ADDRESS };
    let Some(permit) = site.limits.connections.try_open(network_of(peer), most) else { return };
    stream.set_nodelay(true).ok();
    let stopped = site.stopped.clone();
    let router = TowerToHyperService::new(router.clone());
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Peer(peer));
        router.call(request)
    });
    let mut builder = hyper::server::conn::http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(REQUEST_WITHIN).max_buf_size(HEADER_BYTES);
    let connection = builder.serve_connection(TokioIo::new(stream), service).with_upgrades();
    tokio::spawn(async move {
        stopped.run_until_cancelled(tokio::time::timeout(LONGEST_CONNECTION, connection)).await;
        drop(permit);
    });
}

fn router(site: &Arc<Site>) -> Router {
    // A proxy may or may not strip the public URL's path.
    let mut starts = vec!["/", site.options.public_url.path()];
    starts.dedup();
    let add_routes = |router: Router<Arc<Site>>, start: &str| {
        router
            .route(start, get(|| file(Path("index.html".into()))))
            .route(&format!("{start}socket"), get(open_socket))
            .route(&format!("{start}{{name}}"), get(file))
    };
    // The checks would refuse a public path that has a part such as `:board`.
    let routes = starts.into_iter().fold(Router::new().without_v07_checks(), add_routes);
    routes
        .layer(from_fn_with_state(site.clone(), check))
        .layer(map_response(add_safety_headers))
        .with_state(site.clone())
}

async fn add_safety_headers(mut response: Response) -> Response {
    let headers = SAFETY_HEADERS.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Refuses a client who asks too often, and a request for another host.
async fn check(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let address = network_of(client_address(peer, request.headers(), &site.options.proxies));
    site.limits.requests.check_key(&address).map_err(|_| TOO_MANY)?;
    if !is_our_host(text_of(request.headers(), header::HOST), &site.options.public_url) {
        return Err((StatusCode::MISDIRECTED_REQUEST, "This is not the host that web.public_url names."));
    }
    request.extensions_mut().insert(Client(address));
    let forwarding = Forwarding::of(peer, request.headers(), &site.options.proxies);
    let mut response = next.run(request).await;
    response.headers_mut().insert(Forwarding::HEADER, HeaderValue::from_static(forwarding.into()));
    Ok(response)
}

async fn file(Path(name): Path<String>) -> Result<Response, Refused> {
    let (media_type, content) = assets::find(&name).ok_or((StatusCode::NOT_FOUND, "There is no such file."))?;
    Ok(([(header::CONTENT_TYPE, media_type)], content).into_response())
}

async fn open_socket(
    State(site): State<Arc<Site>>,
    Extension(Client(address)): Extension<Client>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refused> {
    if text_of(&headers, header::ORIGIN) != site.options.public_url.origin().ascii_serialization() {
        return Err((StatusCode::FORBIDDEN, "Only the board's own page may connect."));
    }
    let permit = site.limits.pages_by_address.try_open(address, site.options.pages_per_address).ok_or(TOO_MANY)?;
    let upgrade = upgrade.map_err(|_| (StatusCode::BAD_REQUEST, "This is the address of a WebSocket."))?;
    let upgrade = upgrade.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    Ok(upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).on_upgrade(async move |stream| {
        site.stopped.clone().run_until_cancelled(socket::converse(site, stream)).await;
        drop(permit);
    }))
}
