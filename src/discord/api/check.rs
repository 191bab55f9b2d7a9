//! What Discord says of the bot before it connects.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::StatusCode;
use serde_json::Value;

use super::permissions::INVITED_WITH;
use super::rest::{Failure, Rest, id_of};

pub const BAD_TOKEN: &str =
    "Discord refused the token: reset it under Bot in the Developer Portal, and set DISCORD_TOKEN to the new one";

/// Their keys in `integration_types_config`.
const SERVER_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

/// Discord advises a shard for about 1,000 servers, and refuses one with more than 2,500.
const MOST_CROWDING: f64 = 2.5;

/// So many of the day's sessions are left for the operator to start the bot again.
const STARTS_IN_RESERVE: u32 = 30;

/// What the operator has set for reaching Discord. It has no `Debug`, which would print the token.
pub struct Access {
    pub token: String,
    /// Stands in for Discord. When set, nothing is sent anywhere else.
    pub api: Option<String>,
    /// The first and last shard to run, and how many there are; none to ask Discord.
    pub shards: Option<(u32, u32, u32)>,
}

/// A token that Discord takes, and where and how to connect with it.
pub struct Connection {
    pub rest: Arc<Rest>,
    pub url: String,
    pub shards: RangeInclusive<u32>,
    pub total_shards: u32,
    pub advised_shards: u32,
}

impl Connection {
    pub async fn ask(access: &Access) -> Result<Self> {
        let rest = Arc::new(Rest::new(&access.token, access.api.clone())?);
        let gateway = rest.gateway().await.map_err(|failure| explain(failure, &rest))?;
        let advised = advised_shards(&gateway);
        let (first, last, total) = access.shards.unwrap_or((0, advised - 1, advised));
        check_start_limit(&gateway["session_start_limit"], last - first + 1)?;
        rest.pace.share(last - first + 1, total);
        let url = gateway["url"].as_str().context("Discord named no gateway")?.into();
        Ok(Self { rest, url, shards: first..=last, total_shards: total, advised_shards: advised })
    }

    pub fn check_shards(&self) -> Result<()> {
        check_crowding(self.advised_shards, self.total_shards)
    }

    pub async fn application(&self) -> Result<Application> {
        let settings = self.rest.own_application().await.map_err(|failure| explain(failure, &self.rest))?;
        let id = id_of(&settings).and_then(|id| NonZeroU64::new(id.cast_unsigned()));
        let id = id.context("Discord named no application")?;
        self.rest.application.get_or_init(|| id.into());
        Ok(Application { id, settings })
    }
}

/// The application's settings in the Developer Portal.
pub struct Application {
    id: NonZeroU64,
    settings: Value,
}

impl Application {
    /// The link that invites the bot, if commands can reach it.
    pub fn invitation(&self) -> Result<String> {
        if self.settings["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()) {
            bail!("Discord sends commands elsewhere: empty Interactions Endpoint URL in the Developer Portal");
        }
        Ok(invite_link(self.id.get()))
    }

    /// Fails if no server could install the bot, and otherwise says how one can.
    pub fn check_installing(&self) -> Result<String> {
        let contexts = &self.settings["integration_types_config"];
        if contexts.as_object().is_some_and(|contexts| !contexts.is_empty() && !contexts.contains_key(SERVER_INSTALL)) {
            bail!("servers cannot install it: tick Guild Install under Installation in the Developer Portal");
        } else if self.settings["bot_require_code_grant"] == true {
            bail!(
                "the invite link will not work: turn off Requires OAuth2 Code Grant under Bot in the Developer Portal"
            );
        }
        let scopes = contexts[SERVER_INSTALL]["oauth2_install_params"]["scopes"].as_array();
        let who = if self.settings["bot_public"] == false { "only you" } else { "any admin" };
        let advice = if scopes.is_some_and(|scopes| !scopes.contains(&"bot".into())) {
            ". Discord's own Add App button installs the commands without the bot's user, and so without \
             reminders or threads: add the scope bot to Guild Install under Installation in the Developer Portal"
        } else {
            ""
        };
        let anywhere = if allows_user_install(&self.settings) {
            "people can add it to their accounts"
        } else {
            "for games in any chat, tick User Install under Installation in the Developer Portal"
        };
        Ok(format!("{who} can add it to a server by the invite link{advice}; {anywhere}"))
    }
}

/// Whether people can add the commands to their own accounts, by the application's settings.
pub fn allows_user_install(settings: &Value) -> bool {
    settings["integration_types_config"].get(USER_INSTALL).is_some()
}

pub fn user_install_link(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&integration_type=1&scope=applications.commands"
    )
}

pub fn invite_link(application: u64) -> String {
    let permissions = INVITED_WITH.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

/// Whether shards that are down may go on trying to connect, by what Discord says of its gateway now.
pub fn may_go_on(gateway: &Value, total_shards: u32) -> Result<()> {
    check_start_limit(&gateway["session_start_limit"], STARTS_IN_RESERVE)?;
    check_crowding(advised_shards(gateway), total_shards)
}

fn advised_shards(gateway: &Value) -> u32 {
    gateway["shards"].as_u64().and_then(|shards| u32::try_from(shards).ok()).unwrap_or(1).max(1)
}

fn check_crowding(advised: u32, total: u32) -> Result<()> {
    if f64::from(advised) > f64::from(total) * MOST_CROWDING {
        bail!("Discord advises {advised} shards, and may refuse {total}: raise the total in GOMOKU_SHARDS");
    }
    Ok(())
}

fn explain(failure: Failure, rest: &Rest) -> anyhow::Error {
    match failure {
        Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => anyhow!(BAD_TOKEN),
        failure if rest.api.is_some() => anyhow!("cannot reach Discord ({failure}): check GOMOKU_DISCORD_API"),
        failure => anyhow!("cannot reach Discord ({failure}): check the network and try again"),
    }
}

/// Discord resets the token of a bot that connects too often, as one in a crash loop would.
fn check_start_limit(limit: &Value, shards: u32) -> Result<()> {
    if limit["remaining"].as_u64().is_some_and(|remaining| remaining <= shards.into()) {
        let minutes = limit["reset_after"].as_u64().unwrap_or(0).div_ceil(60_000);
        bail!("today's connections to Discord are used up: start again in {minutes} minutes");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn shards_stop_trying_when_they_are_too_few_or_the_days_starts_run_low() {
        let verdict = |shards: u32, remaining: u32| {
            let gateway =
                json!({ "shards": shards, "session_start_limit": { "remaining": remaining, "reset_after": 90_000 } });
            may_go_on(&gateway, 4).err().map(|error| error.to_string()).unwrap_or_default()
        };
        assert_eq!(verdict(10, 31), "");
        assert!(verdict(11, 900).contains("raise the total") && verdict(4, 30).contains("in 2 minutes"));
    }
}
