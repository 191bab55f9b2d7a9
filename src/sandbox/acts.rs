//! Turns a user's action into an interaction.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::gateway::Event;
use super::webhooks::{CALLBACK_DEADLINE_MS, new_token};
use super::world::{Interaction, list};
use super::{BOT, CROWD, Id, Message, PLAYERS, Sandbox, World, bodies};

const BOT_PERMISSIONS: u64 = 309_237_763_072;

#[derive(Clone, Debug, Deserialize)]
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub enum Act {
    /// A slash command as it is typed: `/challenge level:3 rule:renju`, or `/play h8`.
    Command(String, Option<Upload>),
    /// A slash command whose last option is still being typed.
    Autocomplete(String),
    /// A button, or a select and its value. The message need not exist any more, nor hold this id.
    Press { message: Message, custom_id: String, value: Option<String> },
    /// The text and the file for a modal that the bot answered with.
    Submit { message: Option<Message>, modal: Value, text: String, upload: Option<Upload> },
}

/// How the bot first answered an interaction.
#[derive(Clone, Debug)]
pub struct Answer {
    pub interaction: Id,
    /// The callback's type.
    pub kind: u64,
    /// A modal, or autocomplete's choices.
    pub data: Value,
    /// The message that it made or changed, as that stands now.
    pub message: Option<Message>,
}

impl Sandbox {
    /// Does something as a person, and waits for the bot's callback.
    pub async fn act(&self, user: Id, channel: Id, act: Act) -> Result<Answer, String> {
        let event = self.prepare(user, channel, act)?;
        self.deliver(&event);
        self.answer_to(&event).await
    }

    /// Makes an interaction, dated now, without sending it.
    pub fn prepare(&self, user: Id, channel: Id, act: Act) -> Result<Value, String> {
        self.change(|world| world.interaction(user, channel, act, &self.url())).map(|event| self.as_sent(event))
    }

    pub(super) fn as_sent(&self, mut event: Value) -> Value {
        if self.options.has_plain_events {
            bodies::make_plain(&mut event);
        }
        event
    }

    pub fn deliver(&self, event: &Value) {
        let server = event["guild_id"].as_str().and_then(|id| id.parse().ok()).unwrap_or(0);
        self.events.send(Event::Interaction(server, event.to_string().into())).ok();
    }

    pub async fn answer_to(&self, event: &Value) -> Result<Answer, String> {
        let id = event["id"].as_str().and_then(|id| id.parse().ok()).unwrap_or(0);
        let answered = self.world().interactions.get(&id).map(|each| each.answered.clone()).unwrap_or_default();
        tokio::time::timeout(Duration::from_millis(CALLBACK_DEADLINE_MS.unsigned_abs()), answered.cancelled())
            .await
            .ok();
        let answer = |world: &World| {
            let interaction = world.interactions.get(&id)?;
            let message = interaction.original.and_then(|original| world.messages.get(&original)).cloned();
            Some(Answer { interaction: id, kind: interaction.callback?, data: interaction.data.clone(), message })
        };
        answer(&self.world()).ok_or("This interaction failed".into())
    }
}

impl World {
    fn interaction(&mut self, user: Id, channel: Id, act: Act, url: &str) -> Result<Value, String> {
        let place = self.channels.get(&channel).ok_or("There is no such channel")?.clone();
        let (kind, data, source_message) = match act {
            Act::Command(text, upload) => (2, self.command_data(&text, upload, false, url)?, None),
            Act::Autocomplete(text) => (4, self.command_data(&text, None, true, url)?, None),
            Act::Press { message, custom_id, value } => {
                let control = message.controls().into_iter().find(|control| control["custom_id"] == custom_id);
                let kind = control.map_or(json!(2), |control| control["type"].clone());
                (
                    3,
                    json!({ "custom_id": custom_id, "component_type": kind, "values": value.map(|value| [value]) }),
                    Some(message),
                )
            }
            Act::Submit { message, modal, text, upload } => (5, self.modal_data(&modal, &text, upload, url), message),
        };
        if matches!(kind, 2 | 4) {
            self.check_offered(&data["name"], user, &place)?;
        }
        let asked_for_by = |message: &Message| Some(self.interactions.get(&message.interaction?)?.user);
        let installer = source_message.as_ref().and_then(asked_for_by).unwrap_or(user);
        let id = self.new_id();
        let token = new_token(id);
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "token": token, "version": 1,
            "channel_id": channel.to_string(), "channel": self.channel_json(channel), "locale": self.locale(user),
            "entitlements": [], "attachment_size_limit": 10 << 20, "data": data,
            "context": place.context(), "authorizing_integration_owners": Self::owners(&place, installer),
        });
        let source = source_message.as_ref().map(|message| message.id);
        if let Some(message) = source_message {
            event["message"] = message.into_json();
        }
        if let Some(server) = place.server_id() {
            event["guild_id"] = json!(server.to_string());
            event["guild_locale"] = json!(self.locale(server));
            event["app_permissions"] = json!(if self.bot_may_write { BOT_PERMISSIONS } else { 0 }.to_string());
            event["member"] = self.member_json(user);
        } else {
            event["user"] = self.user_json(user);
        }
        let created_at = self.now();
        self.interactions
            .insert(id, Interaction { token, user, channel, kind, source, created_at, ..Interaction::default() });
        Ok(event)
    }

    fn modal_data(&mut self, modal: &Value, text: &str, upload: Option<Upload>, url: &str) -> Value {
        let mut resolved = json!({});
        let files = Vec::from_iter(upload.map(|upload| self.attach(upload, url, &mut resolved)));
        let filled = |field: &Value| match field["type"].as_u64() {
            Some(19) => json!({ "type": 19, "custom_id": field["custom_id"], "values": files }),
            _ => json!({ "type": 4, "custom_id": field["custom_id"], "value": text }),
        };
        let part = |part: &Value| match part.get("component") {
            Some(field) => json!({ "type": 18, "component": filled(field) }),
            None => json!({ "type": 1, "components": [filled(&part["components"][0])] }),
        };
        let parts: Vec<Value> = list(&modal["components"]).iter().map(part).collect();
        json!({ "custom_id": modal["custom_id"], "components": parts, "resolved": resolved })
    }

    /// Keeps a file for the bot to download, lists it in an interaction's `resolved`, and gives its id.
    pub(super) fn attach(&mut self, upload: Upload, url: &str, resolved: &mut Value) -> String {
        let number = self.new_id();
        let (id, url) = (number.to_string(), format!("{url}/attachments/{number}/upload"));
        resolved["attachments"][&id] =
            json!({ "id": id, "filename": upload.name, "size": upload.bytes.len(), "url": url, "proxy_url": url });
        self.uploads.insert(number, upload.bytes);
        id
    }

    /// The locale of a user or of a server.
    pub(super) fn locale(&self, of: Id) -> &str {
        self.locales.get(&of).map_or("en-US", String::as_str)
    }

    pub(super) fn user_json(&self, id: Id) -> Value {
        let name = self.names.get(&id).map_or("unknown", String::as_str);
        bodies::user(id, name, id < CROWD && !PLAYERS.contains(&id))
    }

    pub(super) fn channel_json(&self, id: Id) -> Value {
        let channel = self.channels.get(&id).cloned().unwrap_or_default();
        let kind = if channel.server_id().is_none() { 1 } else { channel.parent.map_or(0, |_| 11) };
        json!({ "id": id.to_string(), "type": kind, "name": channel.name, "parent_id": channel.parent.map(|id| id.to_string()) })
    }
}
