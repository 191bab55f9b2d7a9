//! Where the app is installed, and what it may do in a chat that it is not in.

use serde_json::{Value, json};

use super::error::ApiError;
use super::world::list;
use super::{Channel, Id, SERVER, World};

/// How many follow-ups an interaction may have where only a user has installed the app.
const MOST_FOLLOW_UPS: u8 = 5;

const IN_SERVER: u8 = 0;
const WITH_BOT: u8 = 1;
const IN_PRIVATE_CHANNEL: u8 = 2;
const BY_USER: u8 = 1;

impl Channel {
    /// Discord's `context`.
    pub(super) fn context(&self) -> u8 {
        match (self.recipient, self.members.is_empty()) {
            (Some(_), _) => WITH_BOT,
            (None, true) => IN_SERVER,
            (None, false) => IN_PRIVATE_CHANNEL,
        }
    }

    pub(super) fn server_id(&self) -> Option<Id> {
        (self.context() == IN_SERVER).then(|| self.server.unwrap_or(SERVER))
    }

    pub(super) fn is_open_to(&self, user: Id) -> bool {
        self.recipient.is_none_or(|only| only == user) && (self.members.is_empty() || self.members.contains(&user))
    }
}

impl World {
    /// Refuses a command that Discord would not show to this person in this channel.
    pub(super) fn check_offered(&self, name: &Value, user: Id, channel: &Channel) -> Result<(), String> {
        let command = self.commands.iter().find(|command| command["name"] == *name).unwrap_or(&Value::Null);
        let lists = |field: &str, value: u8| list(&command[field]).contains(&json!(value));
        if channel.lacks_app && !self.installers.contains(&user) {
            Err("The app is not in this chat, and you have not added it to your account. ⚙ does that".into())
        } else if !lists("contexts", channel.context()) || channel.lacks_app && !lists("integration_types", BY_USER) {
            Err("That command is not offered in this chat".into())
        } else {
            Ok(())
        }
    }

    /// Discord's `authorizing_integration_owners`. `installer` is whoever sent the command that it goes back to.
    pub(super) fn owners(channel: &Channel, installer: Id) -> Value {
        if channel.lacks_app {
            json!({ "1": installer.to_string() })
        } else {
            json!({ "0": channel.server_id().unwrap_or(0).to_string() })
        }
    }

    pub(super) fn check_install_types(&self, commands: &[Value]) -> Result<(), ApiError> {
        let allowed = &self.application["integration_types_config"];
        let mut listed = commands.iter().flat_map(|command| list(&command["integration_types"]));
        // A server install is left to `doctor` to report.
        if listed.any(|kind| *kind == BY_USER) && allowed.get(BY_USER.to_string()).is_none() {
            return Err(ApiError::invalid("a command lists a kind of install that the app does not allow".into()));
        }
        Ok(())
    }

    /// Whether Discord makes this person's answers private, since they may not use apps that the server lacks.
    pub(super) fn forces_private(&self, channel: Id, user: Id) -> bool {
        let is_external = |channel: &Channel| channel.lacks_app && channel.server_id().is_some();
        self.without_external_apps.contains(&user) && self.channels.get(&channel).is_some_and(is_external)
    }

    pub(super) fn count_follow_up(&mut self, interaction: Id) -> Result<(), ApiError> {
        let Some(interaction) = self.interactions.get_mut(&interaction) else { return Ok(()) };
        if self.channels.get(&interaction.channel).is_some_and(|channel| channel.lacks_app) {
            if interaction.follow_ups >= MOST_FOLLOW_UPS {
                return Err(ApiError::new(
                    400,
                    40094,
                    "This interaction has hit the maximum number of follow up messages",
                ));
            }
            interaction.follow_ups += 1;
        }
        Ok(())
    }
}
