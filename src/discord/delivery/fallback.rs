//! Sending a message in the richest format that Discord takes, and remembering which that was.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Bot;
use crate::club::{Result, Venue};
use crate::discord::api::payload::Payload;
use crate::discord::api::rest::{self, Failure};
use crate::discord::views::format::{Format, Layout};
use crate::discord::views::message::Message;
use crate::game::Millis;

/// After this long, the richer format is tried again.
const REMEMBERED_FOR: Millis = 30 * 60_000;

/// The formats that lately worked where a richer one did not, each with the time until which it holds.
#[derive(Default)]
pub struct Fallbacks {
    /// A body that is invalid in one server is so in all.
    layout: Mutex<Option<(Layout, Millis)>>,
    /// By server, or by channel outside one.
    text_only: Mutex<HashMap<i64, Millis>>,
}

impl Fallbacks {
    fn format(&self, configured: Layout, venue: &Venue, now: Millis) -> Format {
        let remembered = self.layout.lock().filter(|&(_, until)| now < until);
        Format {
            layout: remembered.map_or(configured, |(layout, _)| layout),
            is_text_only: self.text_only.lock().get(&venue.queue_key()).is_some_and(|&until| now < until),
        }
    }

    /// For when the tiles have been uploaded anew.
    pub fn try_tiles_again(&self) {
        self.layout.lock().take_if(|&mut (layout, _)| layout == Layout::Named);
    }
}

/// The format to try after this refusal of this message, if a plainer one could help.
fn plainer(format: Format, sent: &Message, failure: &Failure) -> Option<Format> {
    if failure.is(Failure::UPLOADS_RESTRICTED) || failure.is(Failure::BLOCKED_BY_AUTOMOD) {
        (!format.is_text_only).then_some(Format { is_text_only: true, ..format })
    } else if !failure.is(Failure::INVALID_BODY) {
        None
    } else if sent.has_emojis() {
        Some(Format { layout: Layout::Named, ..format })
    } else {
        sent.is_v2.then_some(Format { layout: Layout::Simple, ..format })
    }
}

impl Bot {
    /// Gives `send` the message in one format after another, until Discord takes it or none is left.
    pub async fn send_with_fallback<T, F: Future<Output = rest::Result<T>>>(
        &self,
        message: &Message,
        venue: &Venue,
        send: impl Fn(Payload) -> F,
    ) -> Result<rest::Result<T>> {
        let first = self.fallbacks.format(self.options.layout, venue, self.club.now());
        let mut format = first;
        loop {
            let formatted = message.clone().in_format(format, &self.tiles.uploaded());
            let result = send(self.renderer.finish(&formatted).await?).await;
            match result.as_ref().map_err(|failure| plainer(format, &formatted, failure)) {
                Err(Some(next)) => format = next,
                Err(None) => return Ok(result),
                Ok(_) => {
                    self.remember(first, format, venue);
                    return Ok(result);
                }
            }
        }
    }

    fn remember(&self, refused: Format, taken: Format, venue: &Venue) {
        let now = self.club.now();
        if taken.layout != refused.layout {
            let before = self.fallbacks.layout.lock().replace((taken.layout, now + REMEMBERED_FOR));
            if before.is_none_or(|(layout, until)| layout != taken.layout || until <= now) {
                tracing::warn!(
                    "Discord refuses the layout {:?}, so {:?} is used for now",
                    refused.layout,
                    taken.layout
                );
            }
            self.tiles.check_again();
        }
        if taken.is_text_only != refused.is_text_only {
            tracing::info!("a server refuses pictures or names, and gets text for now");
            let mut places = self.fallbacks.text_only.lock();
            places.retain(|_, &mut until| now < until);
            places.insert(venue.queue_key(), now + REMEMBERED_FOR);
        }
    }
}
