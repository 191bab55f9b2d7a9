//! An interaction's callback, and what its token may do afterwards.

use serde_json::{Value, json};

use super::api::Body;
use super::error::{ApiError, Reply};
use super::world::{EPHEMERAL, Interaction, TOKEN_LIFETIME_MS};
use super::{Id, World, limits};

pub(super) const CALLBACK_DEADLINE_MS: i64 = 3000;

pub(super) fn new_token(interaction: Id) -> String {
    format!("interaction-token-{:x}-{interaction}", fastrand::u128(..))
}

fn interaction_of(token: &str) -> Id {
    token.rsplit('-').next().and_then(|id| id.parse().ok()).unwrap_or(0)
}

/// The flag of the placeholder that a deferral leaves.
const LOADING: u64 = 1 << 7;

// Discord's types of interaction.
const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const MODAL_SUBMIT: u64 = 5;

// Discord's types of callback.
const MESSAGE: u64 = 4;
const DEFERRED_MESSAGE: u64 = 5;
const DEFERRED_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGESTIONS: u64 = 8;
const MODAL: u64 = 9;

impl World {
    pub(super) fn callback(&mut self, id: Id, token: &str, mut body: Body, with_response: bool) -> Reply {
        let unknown = ApiError::new(404, 10062, "Unknown interaction");
        let known = self.interactions.get(&id).filter(|interaction| interaction.token == token && !interaction.is_dead);
        let mut interaction = known.ok_or(unknown.clone())?.clone();
        if interaction.callback.is_some() {
            return Err(ApiError::new(400, 40060, "Interaction has already been acknowledged"));
        } else if self.now() - interaction.created_at > CALLBACK_DEADLINE_MS {
            return Err(unknown);
        }
        let kind = body.json["type"].as_u64().unwrap_or(0);
        let mut data = body.json["data"].take();
        let channel = interaction.channel;
        let author = Some((id, interaction.user));
        match (kind, interaction.kind, interaction.source) {
            (SUGGESTIONS, AUTOCOMPLETE, _) => limits::choices(&data["choices"], "name").map_err(ApiError::invalid)?,
            (MODAL, COMMAND | COMPONENT, _) => limits::modal(&data).map_err(ApiError::invalid)?,
            (MESSAGE, COMMAND | COMPONENT | MODAL_SUBMIT, _) => {
                interaction.original = Some(self.create(channel, Body { json: data.take(), ..body }, author)?)
            }
            (DEFERRED_MESSAGE, COMMAND | COMPONENT | MODAL_SUBMIT, _)
                if data["flags"].as_u64().unwrap_or(0) & !EPHEMERAL == 0 =>
            {
                let json = json!({ "content": "gomoku is thinking…", "flags": data["flags"] });
                let placeholder = self.create(channel, Body { json, files: Vec::new() }, author)?;
                self.messages.entry(placeholder).and_modify(|message| message.flags |= LOADING);
                interaction.original = Some(placeholder);
                interaction.thinking = true;
            }
            (DEFERRED_UPDATE, _, Some(source)) => interaction.original = Some(source),
            (UPDATE, _, Some(source)) => {
                self.rewrite(source, Body { json: data.take(), ..body })?;
                interaction.original = Some(source);
            }
            (_, of, _) => {
                return Err(ApiError::invalid(format!("callback {kind} cannot answer an interaction of type {of}")));
            }
        }
        let original = interaction.original;
        let data = if matches!(kind, SUGGESTIONS | MODAL) { data } else { Value::Null };
        interaction.answered.cancel();
        self.interactions.insert(id, Interaction { callback: Some(kind), data, ..interaction });
        if !with_response {
            return Ok(Value::Null);
        }
        let message = original.and_then(|id| self.messages.get(&id)).map(|message| message.to_json());
        Ok(json!({ "interaction": { "id": id.to_string() }, "resource": { "type": kind, "message": message } }))
    }

    pub(super) fn invalidate_token(&mut self, token: &str) {
        self.interactions.entry(interaction_of(token)).and_modify(|interaction| interaction.is_dead = true);
    }

    pub(super) fn follow_up(&mut self, token: &str, body: Body) -> Reply {
        let (id, interaction) = self.acknowledged_interaction(token, true)?;
        if interaction.thinking {
            return self.edit_by_token(token, "@original", body);
        }
        self.count_follow_up(id)?;
        let made = self.create(interaction.channel, body, Some((id, interaction.user)))?;
        Ok(self.message(made)?.to_json())
    }

    pub(super) fn edit_by_token(&mut self, token: &str, message: &str, body: Body) -> Reply {
        let target = self.message_id_by_token(token, message, true)?;
        let placeholder = self
            .interactions
            .get_mut(&interaction_of(token))
            .filter(|each| each.thinking && each.original == Some(target));
        if let (Some(interaction), Some(message)) = (placeholder, self.messages.get_mut(&target)) {
            interaction.thinking = false;
            message.flags &= !LOADING;
            message.content.clear();
        }
        self.edit(target, body)
    }

    /// The message that a token reaches as `@original`, or by its id.
    pub(super) fn message_id_by_token(&self, token: &str, message: &str, is_write: bool) -> Result<Id, ApiError> {
        let (id, interaction) = self.acknowledged_interaction(token, is_write)?;
        let own = message
            .parse()
            .ok()
            .filter(|made| self.messages.get(made).is_some_and(|made| made.interaction == Some(id)));
        let found = if message == "@original" { interaction.original } else { own };
        found.ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    fn acknowledged_interaction(&self, token: &str, is_write: bool) -> Result<(Id, Interaction), ApiError> {
        let unknown = ApiError::new(404, 10015, "Unknown Webhook");
        let id = interaction_of(token);
        let interaction = self.interactions.get(&id).filter(|each| each.token == token).ok_or(unknown.clone())?;
        if interaction.is_dead {
            Err(unknown)
        } else if interaction.callback.is_none() {
            Err(ApiError { violation: is_write.then(|| "a write came before its callback".into()), ..unknown })
        } else if self.now() - interaction.created_at > TOKEN_LIFETIME_MS {
            Err(ApiError::new(401, 50027, "Invalid Webhook Token"))
        } else {
            Ok((id, interaction.clone()))
        }
    }
}
