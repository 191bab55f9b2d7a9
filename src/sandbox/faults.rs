//! Ways in which a test can make Discord misbehave, and watch what the bot shows meanwhile.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::api::ApiError;
use super::world::{COMPONENTS_V2, flatten};
use super::{BOT, Message, World};

/// What Discord will not take in a message, for as long as this is set.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Refuses {
    /// The app's own emojis on buttons.
    pub emojis: bool,
    /// Components V2.
    pub pad: bool,
    /// Files, in the server.
    pub uploads: bool,
    /// People's names in the server's public messages, as AutoMod might.
    pub names: bool,
    /// New threads, although the bot seems to have the permission.
    pub threads: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// The request takes effect late, so that later ones overtake it.
    Delay(Duration),
    /// The request takes effect at once, and its answer is late.
    SlowAnswer(Duration),
    /// The request is turned away with this status.
    Status(u16),
    /// The same, with one of Discord's error codes.
    Code(u16, u64),
    /// The request takes effect, and its headers say that the rate limit is used up for this many seconds.
    LastInBucket { reset_seconds: u16 },
    /// The request takes effect, and is answered with this status all the same.
    FalseStatus(u16),
    /// The request hangs for this long, and has no effect.
    Hang(Duration),
    /// The interaction token that the request uses is refused from now on.
    DeadToken,
}

/// Applies to the next request whose method and route contain `matching`.
#[derive(Clone, Debug)]
pub struct Fault {
    pub matching: &'static str,
    pub effect: Effect,
}

/// Chooses the effect for a request that no fault matches, given its method and route.
pub type FaultGenerator = Box<dyn FnMut(&str) -> Option<Effect> + Send>;

/// Called with each message that is created or edited.
pub type MessageObserver = Box<dyn FnMut(&Message) + Send>;

impl World {
    pub(super) fn check_refusals(&self, message: &Message, has_uploads: bool) -> Result<(), ApiError> {
        let components = flatten(&message.components);
        let mut emojis = components.iter().filter_map(|component| component["emoji"]["id"].as_str());
        let is_usable = |id: &str| !self.refuses.emojis && id.parse().is_ok_and(|id| self.emoji(id).is_some());
        let is_in_server = self.channels.get(&message.channel).is_some_and(|channel| channel.server_id().is_some());
        let names_someone = || self.names.iter().any(|(&id, name)| id != BOT && message.text().contains(name));
        if self.refuses.pad && message.flags & COMPONENTS_V2 != 0 {
            Err(ApiError::in_field("components", "UNION_TYPE_CHOICES"))
        } else if !emojis.all(is_usable) {
            Err(ApiError::in_field("components", "BUTTON_COMPONENT_INVALID_EMOJI"))
        } else if self.refuses.uploads && is_in_server && has_uploads {
            Err(ApiError::new(403, 400001, "Access to file uploads has been limited for this guild"))
        } else if self.refuses.names && is_in_server && message.private_to.is_none() && names_someone() {
            Err(ApiError::new(400, 200000, "Message was blocked by automatic moderation"))
        } else {
            Ok(())
        }
    }

    pub(super) fn take_fault(&mut self, request: &str) -> Option<Effect> {
        match self.faults.iter().position(|fault| request.contains(fault.matching)) {
            Some(index) => Some(self.faults.remove(index).effect),
            None => self.fault_generator.as_mut()?(request),
        }
    }
}
