//! Ways in which a test can make Discord misbehave, and watch what the bot shows meanwhile.

use super::error::ApiError;
use super::world::{COMPONENTS_V2, flatten};
use super::{BOT, Effect, Message, World};

impl World {
    pub(super) fn check_refusals(&self, message: &Message, has_uploads: bool) -> Result<(), ApiError> {
        let components = flatten(&message.components);
        let mut emojis = components.iter().filter_map(|component| component["emoji"]["id"].as_str());
        let is_usable = |id: &str| !self.refuses.emojis && id.parse().is_ok_and(|id| self.emoji(id).is_some());
        let mut links = components.iter().filter_map(|component| component["url"].as_str());
        let is_well_formed =
            |url| url::Url::parse(url).is_ok_and(|url| url.host_str().is_some_and(|host| host.contains('.')));
        let is_in_server = self.channels.get(&message.channel).is_some_and(|channel| channel.server_id().is_some());
        let names_someone = || self.names.iter().any(|(&id, name)| id != BOT && message.text().contains(name));
        if self.refuses.pad && message.flags & COMPONENTS_V2 != 0 {
            Err(ApiError::in_field("components", "UNION_TYPE_CHOICES"))
        } else if !emojis.all(is_usable) {
            Err(ApiError::in_field("components", "BUTTON_COMPONENT_INVALID_EMOJI"))
        } else if links.any(|url| self.refuses.links || !is_well_formed(url)) {
            Err(ApiError::in_field("components", "URL_TYPE_INVALID_URL"))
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
