//! What a request tells of itself when it has come through a proxy.

use std::net::IpAddr;

use axum::http::HeaderMap;
use ipnet::IpNet;
use url::{Host, Url};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// Whether the board can tell a request's visitor from the proxy. Each response says so, for `gomoku doctor`.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Forwarding {
    Absent,
    /// The request names a visitor, but does not come from one of our proxies.
    Untrusted,
    Trusted,
}

impl Forwarding {
    pub const HEADER: &str = "x-gomoku-forwarding";

    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        match (headers.contains_key(FORWARDED_FOR), is_proxy(peer, proxies)) {
            (false, _) => Self::Absent,
            (true, false) => Self::Untrusted,
            (true, true) => Self::Trusted,
        }
    }
}

pub fn is_proxy(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|range| range.contains(&address))
}

/// Refuses another site's domain, which its owner could point at a private board. Some proxies send the name by which
/// they reach us, such as `127.0.0.1`, `localhost` or a container's. Nobody can own those.
pub fn is_our_host(host: &str, public_url: &Url) -> bool {
    Url::parse(&format!("http://{host}")).is_ok_and(|asked| match asked.host() {
        _ if !asked.username().is_empty() => false,
        Some(Host::Domain(name)) => !name.contains('.') || asked.host() == public_url.host(),
        address => address.is_some(),
    })
}

/// Each of our proxies has added the address that it saw. Whatever stands before those may be made up.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).iter().rev().map(|line| line.to_str().unwrap_or_default());
    let mut forwarded = lines.flat_map(|line| line.rsplit(',')).map(|address| address.trim().parse::<IpAddr>());
    let mut address = peer;
    while is_proxy(address, proxies)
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
        let proxies = ["10.0.0.0/30".parse().unwrap()];
        for (peer, forwarded, expected) in [
            ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
            ("10.0.0.4", "192.0.2.1", "10.0.0.4"),
            ("10.0.0.1", "192.0.2.7, 192.0.2.1", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.7, 192.0.2.1,10.0.0.2", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.7, unknown", "10.0.0.1"),
        ] {
            let headers = HeaderMap::from_iter([(FORWARDED_FOR.parse().unwrap(), forwarded.parse().unwrap())]);
            assert_eq!(client_address(peer.parse().unwrap(), &headers, &proxies).to_string(), expected);
        }
    }

    #[test]
    fn only_another_sites_domain_is_refused() {
        let is_ours = |host| is_our_host(host, &"https://gomoku.example.org/".parse().unwrap());
        let ours = [
            "Gomoku.example.org",
            "gomoku.example.org:443",
            "127.0.0.1:7118",
            "localhost:7118",
            "gomoku:7118",
            "[::1]",
        ];
        assert_eq!(ours.map(is_ours), [true; 6]);
        assert_eq!(
            ["example.org", "gomoku.example.org.example.net", "a@gomoku.example.org", ""].map(is_ours),
            [false; 4]
        );
    }
}
