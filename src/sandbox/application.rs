//! What belongs to the application: its settings, its commands and its own emojis.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::error::{ApiError, Reply};
use super::world::{Attachment, list};
use super::{Id, World, limits};

/// The command that an app with Activities has.
const ENTRY_POINT: u64 = 4;

const MAX_EMOJIS: usize = 2000;
const EMOJI_BYTES: usize = 256 << 10;

impl World {
    pub(super) fn set_commands(&mut self, commands: Value) -> Reply {
        let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
        limits::commands(list(&commands)).map_err(ApiError::invalid)?;
        self.check_install_types(list(&commands))?;
        if has_entry_point(&self.commands) && !has_entry_point(list(&commands)) {
            return Err(ApiError::new(400, 50240, "You cannot remove this app's Entry Point command in a bulk update"));
        }
        self.commands = list(&commands).to_vec();
        Ok(commands)
    }

    pub(super) fn list_emojis(&self) -> Value {
        json!({ "items": self.emojis.iter().map(emoji_json).collect::<Value>() })
    }

    pub(super) fn upload_emoji(&mut self, body: &Value) -> Reply {
        let name = body["name"].as_str().unwrap_or_default();
        let image = body["image"].as_str().and_then(|uri| uri.strip_prefix("data:image/png;base64,"));
        let bytes = image.and_then(|image| BASE64_STANDARD.decode(image).ok()).filter(|png| png.len() <= EMOJI_BYTES);
        let bytes = bytes.ok_or(ApiError::invalid("an emoji is a data URI of at most 256 KiB".into()))?;
        if !(2..=32).contains(&name.len()) || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            return Err(ApiError::invalid(format!("an emoji's name is 2 to 32 letters, digits and _: {name:?}")));
        } else if self.emojis.iter().any(|emoji| emoji.filename == name) {
            return Err(ApiError::in_field("name", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN"));
        } else if self.emojis.len() >= MAX_EMOJIS {
            return Err(ApiError::new(400, 30008, "Maximum number of emojis reached"));
        }
        self.add_emoji(name, bytes);
        Ok(self.emojis.last().map(emoji_json).unwrap_or_default())
    }

    pub fn add_emoji(&mut self, name: &str, bytes: Vec<u8>) {
        let id = self.new_id();
        self.emojis.push(Attachment { id, filename: name.into(), description: None, bytes });
    }

    pub(super) fn emoji(&self, id: Id) -> Option<&Attachment> {
        self.emojis.iter().find(|emoji| emoji.id == id)
    }
}

fn emoji_json(emoji: &Attachment) -> Value {
    json!({ "id": emoji.id.to_string(), "name": emoji.filename })
}
