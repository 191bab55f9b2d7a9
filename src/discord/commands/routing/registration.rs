//! Telling Discord of the slash commands.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{CreateCommand, InstallationContext, InteractionContext};

use crate::discord::api::check::{allows_user_install, invite_link, user_install_link};
use crate::discord::api::{Failure, Rest, rest};
use crate::discord::commands::common::CommandGroup;
use crate::discord::commands::{COMMANDS, GROUPS};
use crate::discord::delivery::Bot;
use crate::screens::Language;

const RETRY_AFTER: Duration = Duration::from_secs(30);

pub(crate) async fn register(bot: &Bot) {
    if let Some(application) = bot.rest.application.get() {
        tracing::info!("invite the bot: {}", invite_link(application.get()));
    }
    while let Err(failure) = try_to_register(bot).await {
        tracing::error!("cannot register the slash commands: {failure}");
        match failure {
            Failure::Refused { .. } | Failure::NoLiveToken => return,
            Failure::RateLimited(wait) => tokio::time::sleep(wait).await,
            Failure::Temporary(_) | Failure::Firewall => tokio::time::sleep(RETRY_AFTER).await,
        }
    }
}

/// Discord refuses a list that offers a kind of install which the application does not allow.
async fn try_to_register(bot: &Bot) -> rest::Result {
    let is_installable = match bot.rest.own_application().await {
        Err(failure) if !failure.is_final() => return Err(failure),
        settings => settings.is_ok_and(|settings| allows_user_install(&settings)),
    };
    if let Some(application) = bot.rest.application.get().filter(|_| is_installable) {
        bot.install_link.get_or_init(|| user_install_link(application.get()));
    }
    let commands = COMMANDS.iter().map(|command| command.definition());
    let commands = commands.map(|command| json!(if is_installable { for_any_chat(command) } else { command }));
    // The groups need the bot in their server.
    let definitions = commands.chain(GROUPS.iter().map(CommandGroup::definition)).collect();
    // The descriptions in all languages take two megabytes, and are needed only here.
    Language::ALL.iter().for_each(|language| language.forget_parsed_texts());
    set_commands(&bot.rest, definitions).await
}

fn for_any_chat(command: CreateCommand) -> CreateCommand {
    command.add_context(InteractionContext::PrivateChannel).add_integration_type(InstallationContext::User)
}

/// An app with Activities has a command to launch them, which Discord does not let a new list leave out.
async fn set_commands(rest: &Rest, ours: Vec<Value>) -> rest::Result {
    const ENTRY_POINT: u64 = 4;

    match rest.set_commands(json!(ours)).await {
        Err(failure) if failure.is(Failure::ENTRY_POINT_LEFT_OUT) => {
            let registered = rest.commands().await?;
            let launchers =
                registered.as_array().into_iter().flatten().filter(|command| command["type"] == ENTRY_POINT);
            rest.set_commands(ours.iter().chain(launchers).cloned().collect()).await
        }
        result => result,
    }
}
