//! An interaction, in the terms that the handlers need.

use std::collections::HashMap;

use serenity::model::application::{
    ActionRowComponent, AuthorizingIntegrationOwner, CommandData, CommandOptionType, ComponentInteractionDataKind,
    Interaction, InteractionContext, ResolvedValue,
};
use serenity::model::channel::{ChannelType, Message, MessageFlags};
use serenity::model::guild::Member;
use serenity::model::permissions::Permissions;
use serenity::model::user::User;

use super::button::Button;
use super::markdown::{plain, shorten};
use crate::club::{ChannelId, Person, PlaceKind, ServerId, Venue};
use crate::game::Millis;
use crate::store::Token;

/// Discord's ids count milliseconds from the start of 2015, above 22 other bits.
const DISCORD_EPOCH: Millis = 1_420_070_400_000;
const ID_TIME_SHIFT: u32 = 22;

const NAME_LIMIT: usize = 64;

pub struct Incoming {
    pub id: i64,
    pub token: Token,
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
    Autocomplete {
        command: String,
        option: String,
        typed: String,
    },
    /// None if the id is not ours. A select also has a value.
    Press(Option<Button>, Option<String>),
    Submit(Option<Button>, String),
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
    File(Upload),
}

pub struct Arguments(HashMap<String, Argument>);

impl Arguments {
    fn new(data: &CommandData) -> Self {
        let argument = |value: ResolvedValue| {
            Some(match value {
                ResolvedValue::String(text) => Argument::Text(text.into()),
                ResolvedValue::Integer(number) => Argument::Text(number.to_string()),
                ResolvedValue::Boolean(flag) => Argument::Flag(flag),
                ResolvedValue::User(user, member) => {
                    let nickname = member.and_then(|member| member.nick.as_deref());
                    Argument::User(ChosenUser { person: person(user, nickname), is_bot: user.bot })
                }
                ResolvedValue::Channel(channel) => Argument::Channel(channel.id.get().into()),
                ResolvedValue::Attachment(file) => Argument::File(Upload {
                    name: file.filename.clone(),
                    url: file.url.clone(),
                    size: file.size as usize,
                }),
                _ => return None,
            })
        };
        let options = data.options().into_iter().flat_map(|option| match option.value {
            ResolvedValue::SubCommand(inner) => inner,
            _ => vec![option],
        });
        Self(options.filter_map(|option| Some((option.name.into(), argument(option.value)?))).collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Option<&Argument> {
        self.0.get(name)
    }
}

fn command_name(data: &CommandData) -> String {
    match data.options.first().filter(|option| option.kind() == CommandOptionType::SubCommand) {
        Some(subcommand) => format!("{} {}", data.name, subcommand.name),
        None => data.name.clone(),
    }
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person { id: user.id.get().into(), name: shorten(&plain(nickname.unwrap_or(user.display_name())), NAME_LIMIT) }
}

fn source(message: &Message) -> Source {
    Source {
        id: message.id.get().cast_signed(),
        is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        // serenity drops that flag. Every other message of ours has content.
        is_v2: message.content.is_empty(),
    }
}

/// serenity drops what tells a chat apart from a modal's answer, which so seems to come from where the bot is.
/// A game's own place has the true kind.
fn place_kind(interaction: &Interaction, server: Option<ServerId>) -> PlaceKind {
    let (context, owners) = match interaction {
        Interaction::Command(event) | Interaction::Autocomplete(event) => {
            (event.context, &event.authorizing_integration_owners.0[..])
        }
        Interaction::Component(event) => (event.context, &event.authorizing_integration_owners.0[..]),
        _ => (None, &[][..]),
    };
    let is_by_user = |owner| matches!(owner, &AuthorizingIntegrationOwner::UserInstall(_));
    match server {
        Some(_) if !owners.is_empty() && owners.iter().all(is_by_user) => PlaceKind::Chat(server),
        Some(server) => PlaceKind::Server(server),
        None if context == Some(InteractionContext::PrivateChannel) => PlaceKind::Chat(None),
        None => PlaceKind::Direct,
    }
}

impl Incoming {
    pub fn new(interaction: &Interaction, received_at: Millis) -> Option<Self> {
        // serenity's three kinds of interaction share these fields, but no trait.
        macro_rules! incoming {
            ($event:ident, $member:expr, $source:expr, $input:expr) => {{
                let member: Option<&Member> = $member;
                let server = $event.guild_id.map(|id| id.get());
                let channel = $event.channel.as_ref();
                let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
                let in_thread = channel.is_some_and(|channel| threads.contains(&channel.kind));
                Some(Self {
                    id: $event.id.get().cast_signed(),
                    token: Token($event.token.clone()),
                    received_at,
                    person: person(&$event.user, member.and_then(|member| member.nick.as_deref())),
                    display_name: person(&$event.user, None).name,
                    locale: $event.locale.clone(),
                    venue: Venue {
                        kind: place_kind(interaction, server.map(ServerId::from)),
                        channel: $event.channel_id.get().into(),
                        shard_key: (server.unwrap_or(0) >> ID_TIME_SHIFT).cast_signed(),
                        locale: $event.guild_locale.as_ref().unwrap_or(&$event.locale).clone(),
                    },
                    in_thread,
                    in_private_thread: channel.is_some_and(|channel| channel.kind == ChannelType::PrivateThread),
                    parent_channel: channel.and_then(|channel| channel.parent_id).map(|id| id.get().into()),
                    manages_server: member
                        .and_then(|member| member.permissions)
                        .is_some_and(|may| may.manage_guild() || may.administrator()),
                    permissions: $event.app_permissions,
                    source: $source,
                    input: $input,
                })
            }};
        }
        match interaction {
            Interaction::Command(event) => {
                let input = Input::Command(command_name(&event.data), Arguments::new(&event.data));
                incoming!(event, event.member.as_deref(), None, input)
            }
            Interaction::Autocomplete(event) => {
                let (option, typed) = event.data.autocomplete().map_or(("", ""), |option| (option.name, option.value));
                let input = Input::Autocomplete {
                    command: command_name(&event.data),
                    option: option.into(),
                    typed: typed.into(),
                };
                incoming!(event, event.member.as_deref(), None, input)
            }
            Interaction::Component(event) => {
                let value = match &event.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
                    ComponentInteractionDataKind::UserSelect { values } => values.first().map(ToString::to_string),
                    _ => None,
                };
                let input = Input::Press(Button::parse(&event.data.custom_id), value);
                incoming!(event, event.member.as_ref(), Some(source(&event.message)), input)
            }
            Interaction::Modal(event) => {
                let text = event.data.components.iter().flat_map(|row| &row.components).find_map(|component| {
                    if let ActionRowComponent::InputText(input) = component { input.value.clone() } else { None }
                });
                let input = Input::Submit(Button::parse(&event.data.custom_id), text.unwrap_or_default());
                incoming!(event, event.member.as_ref(), event.message.as_deref().map(source), input)
            }
            _ => None,
        }
    }

    pub fn server(&self) -> Option<ServerId> {
        self.venue.kind.server()
    }

    /// The channel that this thread belongs to, if this is a thread.
    pub fn thread_parent(&self) -> Option<ChannelId> {
        self.parent_channel.filter(|_| self.in_thread)
    }

    /// When Discord took the interaction from the player.
    pub fn sent_at(&self) -> Millis {
        DISCORD_EPOCH + (self.id.cast_unsigned() >> ID_TIME_SHIFT).cast_signed()
    }

    /// Whether a key was pressed that the answer replaces with another, under the same finger.
    pub fn is_key_press(&self) -> bool {
        use Button::*;
        matches!(
            self.input,
            Input::Press(Some(Tap(..) | Choose(..) | PuzzleTap(..) | ExerciseTap(..) | StudyTap(..)), _)
        )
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
