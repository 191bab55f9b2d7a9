//! Discord's limits for each route, as its `X-RateLimit` headers tell them.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use tokio::time::Instant;

const LONGEST_WAIT: Duration = Duration::from_secs(86_400);

/// What a request is counted under. It has no `Debug`, since it may hold a token.
pub struct RouteKey {
    /// The method and the path, without its ids.
    route: String,
    /// The channel, the server, or the webhook with its token. Each has its own allowance.
    resource: String,
}

impl RouteKey {
    /// `path` is what follows the API's version.
    pub fn new(method: &str, path: &str) -> Self {
        let parts: Vec<&str> = path.trim_start_matches('/').split('/').collect();
        let resource_length = match parts[0] {
            "channels" | "guilds" => 2,
            "webhooks" | "interactions" => 3,
            _ => 0,
        };
        let (resource, rest) = parts.split_at(resource_length.min(parts.len()));
        let words = rest.iter().map(|part| if part.bytes().all(|byte| byte.is_ascii_digit()) { "id" } else { part });
        let route = [method, parts[0]].into_iter().chain(words).collect::<Vec<_>>().join("/");
        Self { route, resource: resource.join("/") }
    }
}

#[derive(Default)]
pub struct Buckets(Mutex<Known>);

#[derive(Default)]
struct Known {
    /// Each route's bucket. Routes can share one.
    buckets: HashMap<String, String>,
    /// By bucket and resource, and only those with no request left.
    refilled_at: HashMap<(String, String), Instant>,
}

impl Known {
    fn allowance_of(&self, key: &RouteKey) -> (String, String) {
        (self.buckets.get(&key.route).unwrap_or(&key.route).clone(), key.resource.clone())
    }
}

impl Buckets {
    /// How long the request must wait, if it must.
    pub fn wait_for(&self, key: &RouteKey) -> Option<Duration> {
        let known = self.0.lock();
        known.refilled_at.get(&known.allowance_of(key))?.checked_duration_since(Instant::now())
    }

    pub fn note(&self, key: &RouteKey, headers: &HeaderMap) {
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let mut known = self.0.lock();
        if let Some(bucket) = header("x-ratelimit-bucket") {
            known.buckets.insert(key.route.clone(), bucket.into());
        }
        let wait =
            header("x-ratelimit-reset-after").and_then(|text| Duration::try_from_secs_f64(text.parse().ok()?).ok());
        if let (Some("0"), Some(wait)) = (header("x-ratelimit-remaining"), wait) {
            let now = Instant::now();
            let allowance = known.allowance_of(key);
            known.refilled_at.retain(|_, &mut at| now < at);
            known.refilled_at.insert(allowance, now + wait.min(LONGEST_WAIT));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(bucket: &str, remaining: &str) -> HeaderMap {
        let pairs =
            [("x-ratelimit-bucket", bucket), ("x-ratelimit-remaining", remaining), ("x-ratelimit-reset-after", "60.5")];
        pairs.into_iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn an_empty_bucket_holds_up_its_routes_in_its_channel_and_nothing_else() {
        let buckets = Buckets::default();
        buckets.note(&RouteKey::new("DELETE", "/channels/1/messages/5"), &headers("a", "4"));
        buckets.note(&RouteKey::new("PATCH", "/channels/1/messages/5"), &headers("a", "0"));
        buckets.note(&RouteKey::new("PATCH", "/webhooks/9/token/messages/@original"), &headers("b", "0"));
        let waits = |method, path| buckets.wait_for(&RouteKey::new(method, path)).is_some();
        assert!(waits("PATCH", "/channels/1/messages/6") && waits("DELETE", "/channels/1/messages/7"));
        assert!(!waits("PATCH", "/channels/2/messages/5") && !waits("POST", "/channels/1/messages"));
        assert!(waits("PATCH", "/webhooks/9/token/messages/@original"));
        assert!(!waits("PATCH", "/webhooks/9/other/messages/@original"));
    }
}
