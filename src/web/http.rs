//! The listener, and the checks and headers of every request.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, Method, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use super::limits::{CONNECTIONS, CONNECTIONS_PER_ADDRESS, Limits, MESSAGE_BYTES, REQUEST_WITHIN};
use super::{Options, Site, assets, socket};
use crate::club::Club;
use crate::tcp::network_of;

const SOCKET_PATH: &str = "/socket";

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
pub async fn serve(listener: TcpListener, club: Arc<Club>, options: Options) -> Infallible {
    allow_many_open_files();
    let stopped = CancellationToken::new();
    let _stop_on_drop = stopped.clone().drop_guard();
    let site =
        Arc::new(Site { club, limits: Limits::new(options.pages), options, tournaments: Default::default(), stopped });
    let mut tidying = tokio::time::interval(TIDY_EVERY);
    loop {
        tokio::select! {
            _ = tidying.tick() => {
                site.limits.drop_idle_keys();
                site.tournaments.drop_old().await;
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => admit(&site, stream, peer),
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

fn admit(site: &Arc<Site>, stream: TcpStream, peer: SocketAddr) {
    let peer = peer.ip().to_canonical();
    let most = if site.options.proxies.contains(&peer) { CONNECTIONS } else { CONNECTIONS_PER_ADDRESS };
    let Some(permit) = site.limits.connections.try_open(network_of(peer), most) else { return };
    stream.set_nodelay(true).ok();
    let stopped = site.stopped.clone();
    let site = site.clone();
    let service = hyper::service::service_fn(move |request| respond(site.clone(), peer, request));
    let mut builder = hyper::server::conn::http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(REQUEST_WITHIN).max_buf_size(HEADER_BYTES);
    let connection = builder.serve_connection(TokioIo::new(stream), service).with_upgrades();
    tokio::spawn(async move {
        stopped.run_until_cancelled(tokio::time::timeout(LONGEST_CONNECTION, connection)).await;
        drop(permit);
    });
}

async fn respond(site: Arc<Site>, peer: IpAddr, request: Request<Incoming>) -> Result<Response, Infallible> {
    let mut response = route(site, peer, request).await.into_response();
    for (name, value) in SAFETY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}

async fn route(
    site: Arc<Site>,
    peer: IpAddr,
    request: Request<Incoming>,
) -> Result<Response, (StatusCode, &'static str)> {
    const TOO_MANY: (StatusCode, &str) =
        (StatusCode::TOO_MANY_REQUESTS, "Too many requests or pages. Please try again soon.");
    let (mut parts, _) = request.into_parts();
    let address = network_of(client_address(peer, &parts.headers, &site.options.proxies));
    site.limits.requests.check_key(&address).map_err(|_| TOO_MANY)?;
    let text_of = |name| parts.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if !is_our_host(text_of(header::HOST), &site.options) {
        return Err((StatusCode::MISDIRECTED_REQUEST, "This is not the host that web.public_url names."));
    } else if ![Method::GET, Method::HEAD].contains(&parts.method) {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "Only GET is allowed."));
    }
    // A proxy may or may not strip the public URL's path.
    let path = parts.uri.path();
    let path = path
        .strip_prefix(site.options.public_url.path().trim_end_matches('/'))
        .filter(|rest| rest.starts_with('/'))
        .unwrap_or(path);
    if path != SOCKET_PATH {
        let (media_type, content) = assets::find(path).ok_or((StatusCode::NOT_FOUND, "There is no such file."))?;
        return Ok(([(header::CONTENT_TYPE, media_type)], content).into_response());
    } else if text_of(header::ORIGIN) != site.options.public_url.origin().ascii_serialization() {
        return Err((StatusCode::FORBIDDEN, "Only the board's own page may connect."));
    }
    let permit = site.limits.pages_by_address.try_open(address, site.options.pages_per_address).ok_or(TOO_MANY)?;
    let upgrade = WebSocketUpgrade::from_request_parts(&mut parts, &()).await;
    let upgrade = upgrade.map_err(|_| (StatusCode::BAD_REQUEST, "This is the address of a WebSocket."))?;
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    Ok(upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).on_upgrade(async move |stream| {
        site.stopped.clone().run_until_cancelled(socket::converse(site, stream)).await;
        drop(permit);
    }))
}

/// The public one, or the listener's own, which some proxies send in its place.
fn is_our_host(host: &str, options: &Options) -> bool {
    let public = &options.public_url;
    let asked = url::Url::parse(&format!("{}://{host}", public.scheme()));
    asked.is_ok_and(|asked| asked.origin() == public.origin() && asked.username().is_empty())
        || host == options.listening.to_string()
}

/// Each of our proxies has added the address that it saw. Whatever stands before those may be made up.
fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev().map(|line| line.to_str().unwrap_or_default());
    let mut forwarded = lines.flat_map(|line| line.rsplit(',')).map(|address| address.trim().parse::<IpAddr>());
    let mut address = peer;
    while proxies.contains(&address)
        && let Some(Ok(before)) = forwarded.next()
    {
        address = before.to_canonical();
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_as_far_as_our_proxies_vouch_for_it() {
        let proxies = ["10.0.0.1", "10.0.0.2"].map(|proxy| proxy.parse().unwrap());
        for (peer, forwarded, expected) in [
            ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.7, 192.0.2.1", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.7, 192.0.2.1,10.0.0.2", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.7, unknown", "10.0.0.1"),
        ] {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            assert_eq!(client_address(peer.parse().unwrap(), &headers, &proxies).to_string(), expected);
        }
    }
}
