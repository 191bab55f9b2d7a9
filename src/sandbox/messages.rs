//! Making, editing and deleting messages, and the channel routes that do so.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::api::Body;
use super::error::{ApiError, Reply};
use super::rates::Counted;
use super::world::{Attachment, COMPONENTS_V2, EPHEMERAL, direct_channel, list};
use super::{BOT, Id, Message, PLAYERS, World, limits};

impl World {
    /// `interaction` is the one whose token is used, and its user.
    pub(super) fn create(&mut self, channel: Id, body: Body, interaction: Option<(Id, Id)>) -> Result<Id, ApiError> {
        self.check_open(channel, true)?;
        let is_forced = interaction.is_some_and(|(_, user)| self.forces_private(channel, user));
        let flags = if is_forced { EPHEMERAL } else { body.json["flags"].as_u64().unwrap_or(0) & EPHEMERAL };
        if flags != 0 && interaction.is_none() {
            return Err(ApiError::invalid("channel messages cannot be ephemeral".into()));
        }
        let mut message = Message {
            id: self.new_id(),
            channel,
            flags,
            private_to: interaction.filter(|_| flags != 0).map(|(_, user)| user),
            interaction: interaction.map(|(id, _)| id),
            nonce: body.json["nonce"].as_str().map(String::from),
            ..Message::default()
        };
        let allowed = body.json["allowed_mentions"].clone();
        self.apply_body(&mut message, body)?;
        let may_ping = |user: &Id| {
            allowed.is_null()
                || list(&allowed["parse"]).contains(&json!("users"))
                || list(&allowed["users"]).contains(&json!(user.to_string()))
        };
        let text = message.text();
        let mentioned = text.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok());
        message.pinged = mentioned.filter(may_ping).collect::<BTreeSet<Id>>().into_iter().collect();
        Ok(self.store_message(message))
    }

    pub(super) fn edit(&mut self, id: Id, body: Body) -> Reply {
        self.rewrite(id, body)?;
        Ok(self.message(id)?.to_json())
    }

    pub(super) fn rewrite(&mut self, id: Id, body: Body) -> Result<Id, ApiError> {
        let old = self.message(id)?;
        // The components are most of a message, so they are cloned only if the edit keeps them.
        let components = if body.json.get("components").is_some() { Vec::new() } else { old.components.clone() };
        let content = old.content.clone();
        let attachments = old.attachments.clone();
        let pinged = old.pinged.clone();
        let mut message = Message { content, components, attachments, pinged, nonce: old.nonce.clone(), ..*old };
        self.check_open(message.channel, false)?;
        self.apply_body(&mut message, body)?;
        Ok(self.store_message(message))
    }

    fn store_message(&mut self, message: Message) -> Id {
        let id = message.id;
        if let Some(observe) = &mut self.message_observer {
            observe(&message);
        }
        self.messages.insert(id, message);
        id
    }

    /// The newest fifty, newest first.
    pub(super) fn list_messages(&self, channel: Id) -> Reply {
        self.check_access(channel)?;
        Ok(self.seen_by(BOT, channel).rev().take(50).map(Message::to_json).collect())
    }

    pub(super) fn delete(&mut self, id: Id) -> Reply {
        self.messages.remove(&id).map(|_| Value::Null).ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    pub(super) fn message(&self, id: Id) -> Result<&Message, ApiError> {
        self.messages
            .get(&id)
            .filter(|message| self.channels.contains_key(&message.channel))
            .ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    pub(super) fn post(&mut self, channel: Id, body: Body) -> Reply {
        self.check_access(channel)?;
        if self.channels[&channel].recipient.is_some_and(|user| self.closed_to_direct_messages.contains(&user)) {
            return Err(ApiError::new(403, 50007, "Cannot send messages to this user"));
        }
        self.admit(Counted::MessagesInChannel(channel))?;
        let nonce = body.json["nonce"].as_str().filter(|_| body.json["enforce_nonce"] == true);
        let earlier = self.messages.values().rfind(|message| nonce.is_some() && message.nonce.as_deref() == nonce);
        let id = match earlier {
            Some(message) => message.id,
            None => self.create(channel, body, None)?,
        };
        Ok(self.message(id)?.to_json())
    }

    /// A message that the channel routes may touch.
    pub(super) fn message_id_in_channel(&self, channel: Id, id: Id) -> Result<Id, ApiError> {
        self.check_access(channel)?;
        let message = self.message(id)?;
        if message.channel == channel && message.private_to.is_none() { Ok(id) } else { Err(ApiError::UNKNOWN_MESSAGE) }
    }

    pub(super) fn get_channel(&self, id: Id) -> Reply {
        self.check_access(id)?;
        let channel = &self.channels[&id];
        let mut json = self.channel_json(id);
        json["thread_metadata"] =
            json!(channel.parent.map(|_| json!({ "archived": channel.archived, "locked": channel.locked })));
        Ok(json)
    }

    pub(super) fn open_direct(&self, recipient: &Value) -> Reply {
        let player = PLAYERS.into_iter().find(|player| *recipient == json!(player.to_string()));
        let player = player.ok_or(ApiError::new(403, 50007, "Cannot send messages to this user"))?;
        Ok(json!({ "id": direct_channel(player).to_string(), "type": 1 }))
    }

    pub(super) fn check_access(&self, channel: Id) -> Result<(), ApiError> {
        let channel = self.channels.get(&channel).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        if channel.lacks_app {
            let violation = Some("a channel route in a chat that only tokens reach".into());
            Err(ApiError { violation, ..ApiError::new(403, 50001, "Missing Access") })
        } else if (self.bot_may_write && !self.bot_is_absent) || channel.recipient.is_some() {
            Ok(())
        } else {
            Err(ApiError::new(403, 50001, "Missing Access"))
        }
    }

    /// A new message reopens an archived thread, unless it is locked. An edit does not.
    fn check_open(&mut self, channel: Id, is_new: bool) -> Result<(), ApiError> {
        let channel = self.channels.get_mut(&channel).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        if channel.archived && !is_new {
            return Err(ApiError::new(400, 50083, "Thread is archived"));
        } else if channel.locked {
            return Err(ApiError::new(403, 160005, "Thread is locked"));
        }
        channel.archived = false;
        Ok(())
    }

    /// Replaces the parts of a message that the body names, and checks the result.
    fn apply_body(&mut self, message: &mut Message, Body { mut json, files }: Body) -> Result<(), ApiError> {
        let has_uploads = !files.is_empty();
        message.flags |= json["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2;
        if let Some(content) = json.get("content") {
            message.content = content.as_str().unwrap_or_default().into();
        }
        if let Some(components) = json.get_mut("components") {
            message.components = components.as_array_mut().map(std::mem::take).unwrap_or_default();
        }
        let listed = |id: String| list(&json["attachments"]).iter().find(move |entry| entry["id"] == id);
        message.attachments.retain(|old| json.get("attachments").is_none() || listed(old.id.to_string()).is_some());
        for (index, (filename, bytes)) in files.into_iter().enumerate() {
            let description =
                listed(index.to_string()).and_then(|entry| entry["description"].as_str()).map(String::from);
            message.attachments.push(Attachment { id: self.new_id(), filename, description, bytes });
        }
        limits::mentions(&json["allowed_mentions"])
            .and_then(|()| limits::message(message))
            .map_err(ApiError::invalid)?;
        self.check_refusals(message, has_uploads)
    }
}
