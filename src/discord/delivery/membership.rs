//! Whether a server has the bot's user. One can install the commands without it, and then only the
//! tokens of interactions reach its channels.
//!
//! Discord gives the same answer for such a server as for one that kicked the bot. So the bot asks while
//! interactions arrive, and stores the answer: if its user goes missing after that, it was kicked.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Bot;
use crate::club::{ClubError, Result, ServerId, VenueKind};
use crate::discord::api::{Failure, rest};
use crate::discord::views::Server;
use crate::game::Millis;

/// How long an answer holds. An admin who adds the bot should not wait long for the effect.
const IF_PRESENT: Millis = 30 * 60_000;
const IF_ABSENT: Millis = 60_000;

/// When each server is next asked about.
#[derive(Default)]
pub struct MembershipChecks(Mutex<HashMap<ServerId, Millis>>);

impl MembershipChecks {
    /// True if the server's check is due. It is then put off, so that only one caller makes it.
    fn claim(&self, server: ServerId, now: Millis) -> bool {
        let mut checks = self.0.lock();
        if checks.len() == checks.capacity() {
            checks.retain(|_, &mut due_at| now < due_at);
        }
        let is_due = checks.get(&server).is_none_or(|&due_at| due_at <= now);
        if is_due {
            checks.insert(server, now + IF_PRESENT);
        }
        is_due
    }

    pub fn schedule(&self, server: ServerId, at: Millis) {
        self.0.lock().insert(server, at);
    }
}

impl Bot {
    /// For a server from which an interaction has just come.
    pub async fn check_membership(&self, server: ServerId) {
        let now = self.club.now();
        if self.membership_checks.claim(server, now) {
            match self.store_membership(server).await {
                Ok(true) => {}
                Ok(false) => self.membership_checks.schedule(server, now + IF_ABSENT),
                Err(error) => {
                    tracing::debug!("cannot tell whether a server has the bot: {error}");
                    self.membership_checks.schedule(server, now);
                }
            }
        }
    }

    async fn store_membership(&self, server: ServerId) -> Result<bool> {
        let is_member = self.ask_if_member(server).await?;
        let change = |settings| Ok::<_, ClubError>(Server { lacks_bot_user: !is_member, ..settings });
        self.club.settings().update_server(server, change).await?;
        Ok(is_member)
    }

    pub async fn ask_if_member(&self, server: ServerId) -> rest::Result<bool> {
        match self.rest.server(server).await {
            Err(failure) if !failure.is_final() => Err(failure),
            Err(failure) => Ok(!failure.is(Failure::UNKNOWN_SERVER) && !failure.is(Failure::NO_ACCESS)),
            Ok(_) => Ok(true),
        }
    }

    pub async fn has_only_tokens_in(&self, kind: VenueKind) -> Result<bool> {
        let Some(server) = kind.server() else { return Ok(kind.is_chat()) };
        let (_, settings): ([(); 2], Server) = self.club.settings().of([None; 2], Some(server)).await?;
        Ok(settings.lacks_bot_user)
    }

    /// Fails for good where the channel routes would be refused.
    pub async fn check_channel_routes(&self, kind: VenueKind) -> rest::Result<()> {
        match self.has_only_tokens_in(kind).await {
            Ok(false) => Ok(()),
            Ok(true) => Err(Failure::NoLiveToken),
            Err(error) => Err(Failure::Temporary(error.to_string())),
        }
    }
}
