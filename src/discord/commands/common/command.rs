//! What a slash command is.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};
use serenity::async_trait;

use super::option::{AnyOption, Suggestion, described_option, other_languages};
use super::reply::Answer;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::text::{Language, t};

/// Its description is the text `command-<name>`, and that of an option is `option-<name>-<option>`.
/// A subcommand's name is its group's and its own with a space between, which is a hyphen in those keys.
#[async_trait]
pub trait SlashCommand: Sync {
    fn name(&self) -> &'static str;

    fn options(&self) -> &[&dyn AnyOption] {
        &[]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer;

    /// What to offer while an option is being typed.
    async fn suggest(&self, context: &Context<'_>, option: &str, typed: &str) -> Answer<Vec<Suggestion>> {
        let option = self.options().iter().find(|each| each.name() == option);
        Ok(option.map(|option| option.suggest(typed, context.language())).unwrap_or_default())
    }

    fn definition(&self) -> CreateCommand {
        define(self.name(), self.options().iter().map(|option| option.definition(self.name())).collect())
    }
}

/// A command that has nothing but subcommands.
pub struct CommandGroup {
    pub name: &'static str,
    pub subcommands: &'static [&'static dyn SlashCommand],
}

impl CommandGroup {
    pub fn definition(&self) -> CreateCommand {
        let subcommand = |command: &&dyn SlashCommand| {
            let own_name = command.name().trim_start_matches(self.name).trim_start();
            let key = command.name().replace(' ', "-");
            described_option(CommandOptionType::SubCommand, own_name, &format!("command-{key}"))
                .set_sub_options(command.options().iter().map(|option| option.definition(&key)))
        };
        define(self.name, self.subcommands.iter().map(subcommand).collect())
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
