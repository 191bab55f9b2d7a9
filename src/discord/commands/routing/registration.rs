//! Telling Discord of the slash commands.

use std::time::Duration;

use serde_json::{Value, json};

use crate::discord::api::check::invite_link;
use crate::discord::api::rest::{self, Failure, Rest};
use crate::discord::commands::common::CommandGroup;
use crate::discord::commands::{COMMANDS, GROUPS};

const RETRY_AFTER: Duration = Duration::from_secs(30);

pub async fn register(rest: &Rest) {
    if let Some(application) = rest.application.get() {
        tracing::info!("invite the bot: {}", invite_link(application.get()));
    }
    while let Err(failure) = set_commands(rest).await {
        tracing::error!("cannot register the slash commands: {failure}");
        match failure {
            Failure::Refused { .. } | Failure::NoLiveToken => return,
            Failure::RateLimited(wait) => tokio::time::sleep(wait).await,
            Failure::Temporary(_) | Failure::Firewall => tokio::time::sleep(RETRY_AFTER).await,
        }
    }
}

/// An app with Activities has a command to launch them, which Discord does not let a new list leave out.
async fn set_commands(rest: &Rest) -> rest::Result {
    const ENTRY_POINT: u64 = 4;
    let definitions =
        COMMANDS.iter().map(|command| command.definition()).chain(GROUPS.iter().map(CommandGroup::definition));
    let ours: Vec<Value> = definitions.map(|definition| json!(definition)).collect();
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
