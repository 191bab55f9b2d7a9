//! The TCP listener, and the limits that keep one connection from harming another.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use governor::{Quota, RateLimiter};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::codec::{AnyDelimiterCodec, AnyDelimiterCodecError, FramedRead};

use super::Host;
use super::host::network_of;
use super::session::Session;

/// `docs/protocol.md` states the defaults.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct ConnectionLimits {
    pub line_bytes: usize,
    pub hello_within: Duration,
    pub silence: Duration,
    /// How long a write may wait for the other end to read.
    pub write_within: Duration,
    pub lines_a_second: NonZeroU32,
    pub burst: NonZeroU32,
    pub connections: usize,
    /// Loopback is exempt, since a proxy or tunnel brings everyone from there.
    pub connections_from_one_address: usize,
}

impl Default for ConnectionLimits {
    fn default() -> Self {
        Self {
            line_bytes: 4096,
            hello_within: Duration::from_secs(10),
            silence: Duration::from_secs(120),
            write_within: Duration::from_secs(10),
            lines_a_second: const { NonZeroU32::new(20).unwrap() },
            burst: const { NonZeroU32::new(100).unwrap() },
            connections: 900,
            connections_from_one_address: 32,
        }
    }
}

/// Serves connections until it is dropped, which closes them all.
pub(crate) async fn listen(
    listener: TcpListener,
    host: Arc<Host>,
    limits: ConnectionLimits,
) -> std::convert::Infallible {
    let mut connections = JoinSet::new();
    let mut addresses = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file descriptors, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        while let Some(ended) = connections.try_join_next_with_id() {
            addresses.remove(&ended.map_or_else(|error| error.id(), |(id, _)| id));
        }
        let network = limited_network(peer.ip());
        let from_there = addresses.values().filter(|&other| network.is_some() && *other == network).count();
        let session = Session::new(host.clone(), Some(peer.ip()));
        if connections.len() < limits.connections && from_there < limits.connections_from_one_address {
            addresses.insert(connections.spawn(converse(stream, session, limits)).id(), network);
        } else if let Ok(mut stream) = stream.into_std() {
            // One try that cannot block.
            std::io::Write::write(&mut stream, &line(&session.error("server-full"))).ok();
        }
    }
}

/// What a connection is counted under. Loopback is not counted, since a proxy may be there.
fn limited_network(address: IpAddr) -> Option<IpAddr> {
    (!address.to_canonical().is_loopback()).then(|| network_of(address))
}

pub(super) fn line(message: &impl serde::Serialize) -> Vec<u8> {
    format!("{}\n", serde_json::json!(message)).into_bytes()
}

pub(super) fn lines<R>(reader: R, limit: usize) -> FramedRead<R, AnyDelimiterCodec> {
    FramedRead::new(reader, AnyDelimiterCodec::new_with_max_length(b"\n".into(), Vec::new(), limit))
}

/// None if the other end has gone, or does not read.
pub(super) async fn write(
    writer: &mut (impl AsyncWrite + Unpin),
    message: &impl serde::Serialize,
    within: Duration,
) -> Option<()> {
    timeout(within, writer.write_all(&line(message))).await.ok()?.ok()
}

async fn converse(mut stream: TcpStream, mut session: Session, limits: ConnectionLimits) -> Option<()> {
    stream.set_nodelay(true).ok();
    let (reader, mut writer) = stream.split();
    let mut lines = lines(reader, limits.line_bytes);
    let rate = RateLimiter::direct(Quota::per_second(limits.lines_a_second).allow_burst(limits.burst));
    let mut deadline = Instant::now() + limits.hello_within;
    let last_word = loop {
        let response = tokio::select! {
            () = sleep_until(deadline) => break "timeout",
            () = session.changed() => Some(session.state().await),
            line = lines.next() => match line? {
                Err(AnyDelimiterCodecError::MaxChunkLengthExceeded) => break "line-too-long",
                Err(AnyDelimiterCodecError::Io(_)) => return None,
                Ok(_) if rate.check().is_err() => break "too-fast",
                Ok(line) if line.trim_ascii().is_empty() => None,
                Ok(line) => {
                    let response = match serde_json::from_str(&encoding_rs::UTF_8.decode(&line).0) {
                        Ok(request) => session.answer(request).await,
                        Err(_) => Some(session.error("bad-request")),
                    };
                    deadline = if session.has_greeted() { Instant::now() + limits.silence } else { deadline };
                    response
                }
            },
        };
        if let Some(response) = response {
            write(&mut writer, &response, limits.write_within).await?;
        }
    };
    write(&mut writer, &session.error(last_word), limits.write_within).await?;
    writer.shutdown().await.ok()?;
    // Closing with input unread would reset the connection, and the reason would be lost.
    let mut rest = tokio::io::AsyncReadExt::take(lines.into_inner(), 1 << 20);
    timeout(Duration::from_secs(1), tokio::io::copy(&mut rest, &mut tokio::io::sink())).await.ok().map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn connections_are_counted_by_customer_and_not_from_loopback() {
        let network = |address: &str| limited_network(address.parse().unwrap());
        assert_eq!(["127.0.0.1", "::1", "::ffff:127.0.0.1"].map(network), [None; 3]);
        assert_eq!(network("2001:db8::1"), network("2001:db8::2:3"));
        assert_ne!(network("2001:db8::1"), network("2001:db8:0:1::1"));
        assert_eq!(network("::ffff:192.0.2.1"), network("192.0.2.1"));
        assert_ne!(network("::ffff:192.0.2.1"), network("::ffff:192.0.2.2"));
    }
}
