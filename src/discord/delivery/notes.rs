//! Notes are the private hints, refusals and links from a board. A person has one at most in a channel, so they
//! cannot push a board away.
//!
//! Only this process remembers them. After a restart the last one stays until its reader dismisses it.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Bot;
use super::responder::Sent;
use super::routes::TOKEN_LIFE;
use crate::club::{ChannelId, PlayerId};
use crate::discord::api::Incoming;
use crate::discord::api::rest::Address;
use crate::game::Millis;
use crate::store::discord::posts::Token;

/// Further notes are not remembered, and so not removed.
const MOST_NOTES: usize = 10_000;

#[derive(Default)]
pub struct Notes(Mutex<HashMap<(PlayerId, ChannelId), Note>>);

struct Note {
    token: Token,
    id: i64,
    is_original: bool,
    /// The id of the interaction that it answers. Ids rise with time.
    interaction: i64,
    sent_at: Millis,
}

impl Bot {
    /// Removes the person's last note in this channel. `new` is the one that has just been sent in its place, if any.
    pub async fn replace_note(&self, incoming: &Incoming, new: Option<Sent>) {
        let (key, now) = ((incoming.person.id, incoming.venue.channel), incoming.received_at);
        let new = new.and_then(|Sent { id, is_original, .. }| {
            Some(Note { token: incoming.token.clone(), id: id?, is_original, interaction: incoming.id, sent_at: now })
        });
        let new_id = new.as_ref().map(|note| note.id);
        let is_in_reach = |note: &Note| now < note.sent_at + TOKEN_LIFE;
        let old = {
            let mut notes = self.notes.0.lock();
            // A later press may have been answered first.
            if notes.get(&key).is_some_and(|note| note.interaction > incoming.id) {
                return;
            }
            let old = notes.remove(&key);
            if new.is_some() && notes.len() == notes.capacity() {
                notes.retain(|_, note| is_in_reach(note));
            }
            if let Some(new) = new.filter(|_| notes.len() < MOST_NOTES) {
                notes.insert(key, new);
            }
            old
        };
        // The answer to a note's own button may have replaced it, or may be about to remove it.
        let is_settled = |note: &Note| new_id.or(incoming.source.map(|source| source.id)) == Some(note.id);
        if let Some(Note { token, id, is_original, .. }) = old.filter(|old| is_in_reach(old) && !is_settled(old)) {
            let address = if is_original { Address::Original(&token) } else { Address::FollowUp(&token, id) };
            // Its reader may have dismissed it.
            self.rest.delete(address).await.ok();
        }
    }
}
