//! Visits the board at its public address, as a player's browser would, and names what is wrong.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::header::{CONNECTION, ORIGIN, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::{Client, StatusCode};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;

use super::Options;
use super::proxies::Forwarding;

const PATIENCE: Duration = Duration::from_secs(10);

/// Tells how the board stands, or fails with advice.
pub(crate) async fn check_public_address(Options { listening, public_url: url, .. }: &Options) -> Result<String> {
    let own = if listening.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, listening.port()).into() } else { *listening };
    if TcpStream::connect(own).await.is_err() {
        return Ok(format!("{url} was not tried, since the bot is not running: run this again once it is"));
    }
    let client = Client::builder().timeout(PATIENCE).no_proxy().build()?;
    let page = client.get(url.clone()).send().await.map_err(|error| {
        let cause = anyhow::Error::from(error.without_url()).root_cause().to_string();
        let advice = if cause.contains("certificate") {
            "the proxy needs a valid certificate for that name, and its log says why it has none"
        } else {
            "check that the name points to this machine, that the proxy runs, and that its ports are open"
        };
        anyhow!("cannot reach {url} ({cause}): {advice}")
    })?;
    let forwarding = page.headers().get(Forwarding::HEADER).and_then(|value| value.to_str().ok()?.parse().ok());
    let forwarding = match (page.status(), forwarding) {
        (StatusCode::OK, Some(forwarding)) => forwarding,
        (StatusCode::MISDIRECTED_REQUEST, _) => {
            bail!("the proxy changes the request's Host: have it pass on the visitor's")
        }
        (status, _) => {
            bail!("{url} answers {status}, and not with the board: have the proxy pass its requests to {own}")
        }
    };
    let socket = client
        .get(url.join("socket")?)
        .header(ORIGIN, url.origin().ascii_serialization())
        .header(CONNECTION, "Upgrade")
        .header(UPGRADE, "websocket")
        .header(SEC_WEBSOCKET_VERSION, "13")
        .header(SEC_WEBSOCKET_KEY, generate_key());
    let status = socket.send().await?.status();
    ensure!(
        status == StatusCode::SWITCHING_PROTOCOLS,
        "the page loads, but its WebSocket gets {status}: have the proxy pass on Upgrade, Connection and Origin, as deploy/nginx.conf does"
    );
    let is_direct = page.remote_addr().as_ref().map(SocketAddr::port) == Some(own.port());
    match forwarding {
        Forwarding::Untrusted => {
            bail!("all visitors share one address's limits: list the proxy's address in web.proxies")
        }
        Forwarding::Absent if !is_direct => {
            bail!(
                "all visitors share one address's limits: have the proxy send X-Forwarded-For, and list it in web.proxies"
            )
        }
        _ => Ok(format!("{url} serves the page and its WebSocket")),
    }
}
