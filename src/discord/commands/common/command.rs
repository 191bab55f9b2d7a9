//! What a slash command is.

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::option::{AnyOption, described_option, other_languages};
use super::reply::{Answer, Suggestion};
use crate::discord::api::Arguments;
use crate::discord::delivery::Context;
use crate::screens::{Language, t};

type Handler = for<'a> fn(&'a Context<'a>, &'a Arguments) -> BoxFuture<'a, Answer>;

/// Its description is the text `command-<name>`, and that of an option is `option-<name>-<option>`.
/// A subcommand's name is its group's and its own with a space between, which is a hyphen in those keys.
pub struct Command {
    pub name: &'static str,
    options: &'static [&'static dyn AnyOption],
    pub run: Handler,
}

impl Command {
    pub const fn new(name: &'static str, options: &'static [&'static dyn AnyOption], run: Handler) -> Self {
        Self { name, options, run }
    }

    /// What to offer while an option is being typed.
    pub fn suggest(&self, option: &str, typed: &str, language: Language) -> Vec<Suggestion> {
        let option = self.options.iter().find(|each| each.name() == option);
        option.map(|option| option.suggest(typed, language)).unwrap_or_default()
    }

    pub fn definition(&self) -> CreateCommand {
        define(self.name, self.options.iter().map(|option| option.definition(self.name)).collect())
    }
}

/// A command that has nothing but subcommands.
pub struct CommandGroup {
    pub name: &'static str,
    pub subcommands: &'static [Command],
    /// Whether Discord shows it only in servers, and only to those who may manage them.
    pub is_for_admins: bool,
}

impl CommandGroup {
    pub fn definition(&self) -> Value {
        let subcommand = |command: &Command| {
            let own_name = command.name.trim_start_matches(self.name).trim_start();
            let key = command.name.replace(' ', "-");
            described_option(CommandOptionType::SubCommand, own_name, &format!("command-{key}"))
                .set_sub_options(command.options.iter().map(|option| option.definition(&key)))
        };
        let group = define(self.name, self.subcommands.iter().map(subcommand).collect());
        if !self.is_for_admins {
            return json!(group);
        }
        let mut group = json!(group.contexts(vec![InteractionContext::Guild]));
        // Discord's schema wants a number here, and serenity would write a string.
        group["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().into();
        group
    }
}

fn define(name: &str, options: Vec<CreateCommandOption>) -> CreateCommand {
    let key = format!("command-{name}");
    let command = CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(t!(Language::English, &key))
        .set_options(options)
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        .integration_types(vec![InstallationContext::Guild]);
    other_languages()
        .fold(command, |command, language| command.description_localized(language.locale(), t!(language, &key)))
}
