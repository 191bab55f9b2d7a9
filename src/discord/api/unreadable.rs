//! An interaction in which a field that the bot needs cannot be read.

use std::time::Duration;

use serde_json::Value;
use tokio::time::Instant;

use super::markdown::{plain, shorten};
use super::payload::{Callback, Payload};
use super::rest::{Rest, id_of};
use crate::monitor::{METRICS, count};
use crate::screens::{Language, t};
use crate::store::discord::posts::Token;

const LONGEST_REASON: usize = 200;
const ANSWER_WITHIN: Duration = Duration::from_secs(3);

/// Logs why, and tells the person that nothing was done.
pub(crate) async fn apologise(rest: &Rest, event: &str, error: &serde_json::Error) {
    count(&METRICS.interactions, "failed");
    let event: Value = serde_json::from_str(event).unwrap_or_default();
    let token = Token(event["token"].as_str().unwrap_or("no token").into());
    let reason = shorten(&plain(&error.to_string().replace(&token.0, "…")), LONGEST_REASON);
    tracing::warn!(interaction = id_of(&event), "cannot parse an interaction: {reason}");
    let Some(id) = id_of(&event) else { return };
    let language = event["locale"].as_str().and_then(Language::of_locale).unwrap_or_default();
    let apology = Payload::text(&t!(language, "refused-failure")).private();
    rest.callback(id, &token, Callback::NewMessage, apology, Instant::now() + ANSWER_WITHIN).await.ok();
}
