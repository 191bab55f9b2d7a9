//! An interaction, in the terms that the handlers need.

use std::collections::HashMap;

use serenity::model::permissions::Permissions;

use super::button::Button;
use crate::club::{ChannelId, Person, RoleId, ServerId, Venue};
use crate::game::Millis;
use crate::store::discord::posts::Token;

/// Discord's ids count milliseconds from the start of 2015, above 22 other bits.
const DISCORD_EPOCH: Millis = 1_420_070_400_000;
pub(super) const ID_TIME_SHIFT: u32 = 22;

/// When Discord made an id, by its own clock.
pub(super) fn date_of(id: i64) -> Millis {
    DISCORD_EPOCH + (id.cast_unsigned() >> ID_TIME_SHIFT).cast_signed()
}

pub struct Incoming {
    pub id: i64,
    pub token: Token,
    /// When Discord took it from the player, by the club's clock.
    pub sent_at: Millis,
    pub received_at: Millis,
    pub person: Person,
    /// Their name outside this server, where `person` has any nickname in it.
    pub display_name: String,
    pub locale: String,
    pub venue: Venue,
    pub in_thread: bool,
    pub in_private_thread: bool,
    pub parent_channel: Option<ChannelId>,
    pub manages_server: bool,
    /// The person's, in this server.
    pub roles: Vec<RoleId>,
    /// What the bot may do here, if Discord said.
    pub permissions: Option<Permissions>,
    /// The message whose component was used.
    pub source: Option<Source>,
    pub input: Input,
}

#[derive(Clone, Copy)]
pub struct Source {
    pub id: i64,
    pub is_private: bool,
    pub is_v2: bool,
}

pub enum Input {
    /// A subcommand's name follows its command's, after a space.
    Command(String, Arguments),
    /// An option is being typed.
    Autocomplete { command: String, option: String, typed: String },
    /// None if the id is not ours. A select also has a value.
    Press(Option<Button>, Option<String>),
    /// A modal's id, its text and its file.
    Submit(Option<Button>, String, Option<Upload>),
}

#[derive(Clone)]
pub struct ChosenUser {
    pub person: Person,
    pub is_bot: bool,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub url: String,
    pub size: usize,
}

pub enum Argument {
    Text(String),
    Flag(bool),
    User(ChosenUser),
    Channel(ChannelId),
    /// With its name.
    Role(RoleId, String),
    File(Upload),
}

#[derive(Default)]
pub struct Arguments(pub(super) HashMap<String, Argument>);

impl Arguments {
    pub fn one(name: &str, argument: Argument) -> Self {
        Self([(name.into(), argument)].into())
    }

    pub fn get(&self, name: &str) -> Option<&Argument> {
        self.0.get(name)
    }
}

impl Incoming {
    pub fn server(&self) -> Option<ServerId> {
        self.venue.kind.server()
    }

    /// The channel that this thread belongs to, if this is a thread.
    pub fn thread_parent(&self) -> Option<ChannelId> {
        self.parent_channel.filter(|_| self.in_thread)
    }

    /// When Discord took it from the player, by Discord's clock.
    pub fn dated_at(&self) -> Millis {
        date_of(self.id)
    }

    /// Whether a key was pressed that the answer replaces with another, under the same finger.
    pub fn is_key_press(&self) -> bool {
        matches!(self.input, Input::Press(Some(Button::Tap(..) | Button::OnBoard(_)), _))
    }

    /// What it takes to write here.
    pub fn to_send(&self) -> Permissions {
        if self.in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
    }

    /// Whether Discord says that the bot lacks one of these permissions here.
    pub fn lacks(&self, needed: Permissions) -> bool {
        self.server().is_some() && self.permissions.is_some_and(|may| !may.administrator() && !may.contains(needed))
    }
}
