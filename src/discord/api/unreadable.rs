//! Interactions that serenity cannot parse, and would drop without a word.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::Interaction;
use tokio::time::Instant;

use super::markdown::{plain, shorten};
use super::payload::{Callback, Payload};
use super::rest::{Rest, id_of};
use crate::monitor::{METRICS, count};
use crate::store::Token;
use crate::text::{Language, t};

const LONGEST_REASON: usize = 200;
const ANSWER_WITHIN: Duration = Duration::from_secs(3);

/// Logs why, and reads it again without its entitlements, which the bot has no use for. If that
/// fails too, it tells the person.
pub async fn recover_unparsed(rest: &Rest, mut event: Value) -> Option<Interaction> {
    let token = Token(event["token"].as_str().unwrap_or("no token").into());
    let id = id_of(&event);
    if let Err(error) = serde_json::from_value::<Interaction>(event.clone()) {
        let reason = shorten(&plain(&error.to_string().replace(&token.0, "…")), LONGEST_REASON);
        tracing::warn!(interaction = id, "cannot parse an interaction: {reason}");
    }
    let language = event["locale"].as_str().and_then(Language::of_locale).unwrap_or_default();
    event.as_object_mut()?.insert("entitlements".into(), json!([]));
    let interaction = serde_json::from_value(event).ok();
    if interaction.is_none() {
        count(&METRICS.interactions, "failed");
        let apology = Payload::text(&t!(language, "refused-failure")).private();
        rest.callback(id?, &token, Callback::NewMessage, apology, Instant::now() + ANSWER_WITHIN).await.ok();
    }
    interaction
}
