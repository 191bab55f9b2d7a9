//! Sending a message in the richest format that Discord takes, and remembering which that was.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Bot;
use crate::club::{Result, Venue};
use crate::discord::api::{Failure, Payload, rest};
use crate::discord::views::format::Format;
use crate::discord::views::{Layout, Message};
use crate::game::Millis;

/// After this long, the richer format is tried again.
const REMEMBERED_FOR: Millis = 30 * 60_000;

/// Discord is reported to refuse a good emoji now and then, so a message with emojis is sent this often
/// before it goes without them.
const TRIES_WITH_EMOJIS: usize = 3;

/// One message may have a fault of its own. The layout changes for everyone only after this many in a row.
const REFUSALS_TO_GIVE_UP: u32 = 2;

/// The formats that lately worked where a richer one did not, each with the time until which it holds.
#[derive(Default)]
pub struct Fallbacks(Mutex<Remembered>);

#[derive(Default)]
struct Remembered {
    /// A body that is invalid in one server is so in all.
    layout: Option<(Layout, Millis)>,
    /// How many messages in a row have needed a plainer layout.
    refusals: u32,
    spells_out_links_until: Millis,
    /// By server, or by channel outside one.
    text_only: HashMap<i64, Millis>,
}

impl Fallbacks {
    fn format(&self, configured: Layout, venue: &Venue, now: Millis) -> Format {
        let known = self.0.lock();
        Format {
            layout: known.layout.filter(|&(_, until)| now < until).map_or(configured, |(layout, _)| layout),
            is_text_only: known.text_only.get(&venue.queue_key()).is_some_and(|&until| now < until),
            spells_out_links: now < known.spells_out_links_until,
        }
    }

    /// For when the tiles have been uploaded anew.
    pub fn try_tiles_again(&self) {
        self.0.lock().layout.take_if(|&mut (layout, _)| layout == Layout::Named);
    }

    /// Notes that Discord took `sent` in the format `taken`, and that `first` was the first to be tried.
    fn remember(&self, first: Format, taken: Format, sent: &Message, venue: &Venue, now: Millis) {
        let mut known = self.0.lock();
        let until = now + REMEMBERED_FOR;
        let uses_layout = if taken.layout == Layout::Tiles { sent.has_emojis() } else { sent.is_v2 };
        if taken.layout != first.layout {
            known.refusals += 1;
            if known.refusals >= REFUSALS_TO_GIVE_UP {
                tracing::warn!("Discord refuses the layout {:?}, so {:?} is used for now", first.layout, taken.layout);
                (known.layout, known.refusals) = (Some((taken.layout, until)), 0);
            }
        } else if uses_layout {
            known.refusals = 0;
        }
        if taken.spells_out_links != first.spells_out_links && taken.layout == first.layout {
            tracing::warn!("Discord refuses a link button, so links are written as text for now");
            known.spells_out_links_until = until;
        }
        if taken.is_text_only != first.is_text_only {
            tracing::info!("a server refuses pictures or names, and gets text for now");
            known.text_only.retain(|_, &mut until| now < until);
            known.text_only.insert(venue.queue_key(), until);
        }
    }
}

/// The format to try after Discord has refused a message `tries` times, if another try could help.
fn next_format(format: Format, sent: &Message, failure: &Failure, tries: usize) -> Option<Format> {
    if failure.is(Failure::UPLOADS_RESTRICTED) || failure.is(Failure::BLOCKED_BY_AUTOMOD) {
        (!format.is_text_only).then_some(Format { is_text_only: true, ..format })
    } else if !failure.is(Failure::INVALID_BODY) {
        None
    } else if sent.has_emojis() {
        Some(if tries < TRIES_WITH_EMOJIS { format } else { Format { layout: Layout::Named, ..format } })
    } else if sent.has_link_buttons() {
        Some(Format { spells_out_links: true, ..format })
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
        let mut tries = 0;
        loop {
            let formatted = message.clone().in_format(format, &self.tiles.uploaded());
            let result = send(self.renderer.finish(&formatted).await?).await;
            tries += 1;
            match result.as_ref().map_err(|failure| next_format(format, &formatted, failure, tries)) {
                Err(Some(next)) => format = next,
                Err(None) => return Ok(result),
                Ok(_) => {
                    self.fallbacks.remember(first, format, &formatted, venue, self.club.now());
                    if format.layout != first.layout {
                        self.tiles.check_again();
                    }
                    return Ok(result);
                }
            }
        }
    }
}
