//! What a slash command is.

use serenity::all::{CommandType, CreateCommand, InstallationContext, InteractionContext};
use serenity::async_trait;

use super::option::{AnyOption, Suggestion, other_languages};
use super::reply::Answer;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::text::{Language, t};

/// Its description is the text `command-<name>`, and that of an option is `option-<name>-<option>`.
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
        let key = format!("command-{}", self.name());
        let command = CreateCommand::new(self.name())
            .kind(CommandType::ChatInput)
            .description(t!(Language::English, &key))
            .set_options(self.options().iter().map(|option| option.definition(self.name())).collect())
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
            .integration_types(vec![InstallationContext::Guild]);
        other_languages()
            .fold(command, |command, language| command.description_localized(language.locale(), t!(language, &key)))
    }
}
