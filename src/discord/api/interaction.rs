//! Reading an interaction from Discord's JSON.
//!
//! The types here have only the fields that the bot uses, so no other field can make an interaction fail.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::{Error, IgnoredAny};
use serde_json::Value;
use serde_json::value::RawValue;
use serenity::model::application::{CommandOptionType, InteractionContext, InteractionType};
use serenity::model::channel::ChannelType;
use serenity::model::id::{self, GuildId, InteractionId, MessageId, UserId};

use super::button::Button;
use super::incoming::{Argument, Arguments, ChosenUser, ID_TIME_SHIFT, Incoming, Input, Source, Upload, date_of};
use super::markdown::{plain, shorten};
use super::payload::{COMPONENTS_V2, EPHEMERAL};
use super::permissions::read_permissions;
use super::roles::role_ids;
use crate::club::{Person, ServerId, Venue, VenueKind};
use crate::game::Millis;
use crate::store::discord::posts::Token;

const NAME_LIMIT: usize = 64;

#[derive(Deserialize)]
struct Interaction<'a> {
    id: InteractionId,
    token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
    /// Its form depends on the kind.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    user: Option<User>,
    member: Option<Member>,
    locale: Option<String>,
    guild_id: Option<GuildId>,
    guild_locale: Option<String>,
    channel_id: Option<id::ChannelId>,
    channel: Option<Channel>,
    context: Option<InteractionContext>,
    authorizing_integration_owners: Option<Installs>,
    app_permissions: Option<String>,
    message: Option<Message>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: Option<String>,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    roles: Option<Vec<String>>,
    permissions: Option<String>,
}

#[derive(Default, Deserialize)]
struct Channel {
    id: Option<id::ChannelId>,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    parent_id: Option<id::ChannelId>,
}

/// Who has installed the app.
#[derive(Deserialize)]
struct Installs {
    #[serde(rename = "0")]
    server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    user: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Message {
    id: MessageId,
    flags: Option<u64>,
}

#[derive(Deserialize)]
struct Command {
    name: String,
    options: Option<Vec<CommandOption>>,
    resolved: Option<Resolved>,
}

#[derive(Deserialize)]
struct CommandOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    value: Option<Value>,
    focused: Option<bool>,
    options: Option<Vec<CommandOption>>,
}

/// What the ids among a command's options stand for.
#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    members: Option<HashMap<String, Member>>,
    attachments: Option<HashMap<String, Attachment>>,
    roles: Option<HashMap<String, Role>>,
}

#[derive(Deserialize)]
struct Role {
    name: String,
}

#[derive(Deserialize)]
struct Attachment {
    filename: String,
    url: String,
    size: usize,
}

#[derive(Deserialize)]
struct Press {
    custom_id: String,
    values: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct Modal {
    custom_id: String,
    components: Vec<Value>,
    resolved: Option<Resolved>,
}

/// None for a kind of interaction that the bot does not ask for. `sent_at` is by Discord's clock.
pub fn read(json: &str, received_at: Millis) -> serde_json::Result<Option<Incoming>> {
    let event: Interaction = serde_json::from_str(json)?;
    let Some(input) = event.input()? else { return Ok(None) };
    let member = event.member.as_ref();
    let user = member.and_then(|member| member.user.as_ref()).or(event.user.as_ref());
    let user = user.ok_or_else(|| Error::missing_field("user"))?;
    let kind = event.place_kind();
    let channel = event.channel.unwrap_or_default();
    let channel_id = event.channel_id.or(channel.id).ok_or_else(|| Error::missing_field("channel"))?;
    let threads = [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
    let locale = event.locale.unwrap_or_default();
    let id = event.id.get().cast_signed();
    Ok(Some(Incoming {
        id,
        token: Token(event.token),
        sent_at: date_of(id),
        received_at,
        person: user.person(member),
        display_name: user.person(None).name,
        venue: Venue {
            kind,
            channel: channel_id.get().into(),
            shard_key: (event.guild_id.map_or(0, GuildId::get) >> ID_TIME_SHIFT).cast_signed(),
            locale: event.guild_locale.unwrap_or_else(|| locale.clone()),
        },
        locale,
        in_thread: channel.kind.is_some_and(|kind| threads.contains(&kind)),
        in_private_thread: channel.kind == Some(ChannelType::PrivateThread),
        parent_channel: channel.parent_id.map(|id| id.get().into()),
        manages_server: member
            .and_then(|member| read_permissions(member.permissions.as_deref()?))
            .is_some_and(|may| may.manage_guild() || may.administrator()),
        roles: role_ids(member.and_then(|member| member.roles.as_deref()).unwrap_or_default()),
        permissions: event.app_permissions.as_deref().and_then(read_permissions),
        source: event.message.map(Message::source),
        input,
    }))
}

impl Interaction<'_> {
    fn input(&self) -> serde_json::Result<Option<Input>> {
        let data = self.data.map_or("null", RawValue::get);
        Ok(Some(match self.kind {
            InteractionType::Command => serde_json::from_str::<Command>(data)?.into_input(),
            InteractionType::Autocomplete => serde_json::from_str::<Command>(data)?.into_autocomplete(),
            InteractionType::Component => {
                let Press { custom_id, values } = serde_json::from_str(data)?;
                match (Button::parse(&custom_id), values.into_iter().flatten().next()) {
                    (Some(Button::List), Some(chosen)) => Input::Press(Button::parse(&chosen), None),
                    (button, value) => Input::Press(button, value),
                }
            }
            InteractionType::Modal => {
                let Modal { custom_id, components, resolved } = serde_json::from_str(data)?;
                // A field stands in a row or under a label.
                let mut fields = components.iter().flat_map(|part| [&part["components"][0], &part["component"]]);
                let text = fields.find_map(|field| field["value"].as_str()).unwrap_or_default();
                let file = resolved.and_then(|resolved| resolved.attachments?.values().next().map(Attachment::upload));
                Input::Submit(Button::parse(&custom_id), text.into(), file)
            }
            _ => return Ok(None),
        }))
    }

    fn place_kind(&self) -> VenueKind {
        let server = self.guild_id.map(|id| ServerId::from(id.get()));
        let is_by_user_alone =
            matches!(self.authorizing_integration_owners, Some(Installs { server: None, user: Some(_) }));
        match server {
            Some(_) if is_by_user_alone => VenueKind::Chat(server),
            Some(server) => VenueKind::Server(server),
            None if self.context == Some(InteractionContext::PrivateChannel) => VenueKind::Chat(None),
            None => VenueKind::Direct,
        }
    }
}

impl User {
    fn person(&self, member: Option<&Member>) -> Person {
        let nickname = member.and_then(|member| member.nick.as_deref());
        let name = nickname.or(self.global_name.as_deref()).or(self.username.as_deref()).unwrap_or_default();
        Person { id: self.id.get().into(), name: shorten(&plain(name), NAME_LIMIT) }
    }
}

impl Attachment {
    fn upload(&self) -> Upload {
        Upload { name: self.filename.clone(), url: self.url.clone(), size: self.size }
    }
}

impl Message {
    fn source(self) -> Source {
        let has = |flag| self.flags.unwrap_or(0) & flag != 0;
        Source { id: self.id.get().cast_signed(), is_private: has(EPHEMERAL), is_v2: has(COMPONENTS_V2) }
    }
}

impl Command {
    /// The name with that of any subcommand after it, and the options that were given.
    fn take_options(&mut self) -> (String, Vec<CommandOption>) {
        let mut options = self.options.take().unwrap_or_default();
        match options.pop_if(|option| option.kind == CommandOptionType::SubCommand) {
            Some(inner) => (format!("{} {}", self.name, inner.name), inner.options.unwrap_or_default()),
            None => (self.name.clone(), options),
        }
    }

    fn into_input(mut self) -> Input {
        let (name, options) = self.take_options();
        let resolved = self.resolved.unwrap_or_default();
        let arguments = options.iter().filter_map(|option| Some((option.name.clone(), option.argument(&resolved)?)));
        Input::Command(name, Arguments(arguments.collect()))
    }

    fn into_autocomplete(mut self) -> Input {
        let (command, options) = self.take_options();
        let focused = options.into_iter().find(|option| option.focused == Some(true));
        let typed = focused.as_ref().and_then(CommandOption::text).unwrap_or_default();
        Input::Autocomplete { command, option: focused.map(|option| option.name).unwrap_or_default(), typed }
    }
}

impl CommandOption {
    fn text(&self) -> Option<String> {
        self.value.as_ref().map(|value| value.as_str().map_or_else(|| value.to_string(), String::from))
    }

    fn argument(&self, resolved: &Resolved) -> Option<Argument> {
        let text = self.text()?;
        Some(match self.kind {
            CommandOptionType::String | CommandOptionType::Integer => Argument::Text(text),
            CommandOptionType::Boolean => Argument::Flag(text.parse().ok()?),
            CommandOptionType::Channel => Argument::Channel(text.parse::<u64>().ok()?.into()),
            CommandOptionType::Role => {
                let name = shorten(&plain(&resolved.roles.as_ref()?.get(&text)?.name), NAME_LIMIT);
                Argument::Role(text.parse::<u64>().ok()?.into(), name)
            }
            CommandOptionType::User => {
                let user = resolved.users.as_ref()?.get(&text)?;
                let member = resolved.members.as_ref().and_then(|members| members.get(&text));
                Argument::User(ChosenUser { person: user.person(member), is_bot: user.bot == Some(true) })
            }
            CommandOptionType::Attachment => Argument::File(resolved.attachments.as_ref()?.get(&text)?.upload()),
            _ => return None,
        })
    }
}
