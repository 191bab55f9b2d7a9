use std::num::NonZeroU64;
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;

use super::run::{database_url, default_level, discord_options, unusable, web_options};
use super::{daily_backups, games, one_line, say};
use crate::config::Config;
use crate::discord::Connection;
use crate::web;

/// How the name of each layout's check ends.
const BOARD: &str = "board";

const LINK: &str = "link button";

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Also try a board in each layout and a link button in this channel, and remove them
    #[arg(long, value_name = "ID")]
    channel: Option<NonZeroU64>,
}

/// Goes on after a failure, so that one run names all that is wrong.
#[derive(Default)]
struct Report {
    checks: Vec<(String, Result<String, String>)>,
    invite: Option<String>,
}

pub fn run(path: Option<&Path>, Arguments { json, channel }: Arguments) -> Result<()> {
    let mut report = Report::default();
    let config = Config::load(path).and_then(|config| check_settings(&config).map(|()| config));
    if let Some(config) = report.note("settings", config, |_| Config::source(path) + &unknown_variables()) {
        tokio::runtime::Runtime::new()?.block_on(async {
            report.note("database", examine(&config).await, String::clone);
            report.check_backups(&config);
            report.check_board(&config).await;
            report.check_discord(&config, channel).await;
        });
    }
    let failed: Vec<&str> =
        report.checks.iter().filter(|(_, result)| result.is_err()).map(|(name, _)| name.as_str()).collect();
    if json {
        let checks = report.checks.iter().map(|(name, result @ (Ok(detail) | Err(detail)))| {
            (name.as_str(), json!({ "ok": result.is_ok(), "detail": detail }))
        });
        say(
            json!({ "ok": failed.is_empty(), "checks": checks.collect::<serde_json::Value>(), "invite": report.invite }),
        )?;
    } else {
        for (name, result @ (Ok(detail) | Err(detail))) in &report.checks {
            say(format!("{:<7}{name}: {detail}", if result.is_ok() { "ok" } else { "FAILED" }))?;
        }
        report.invite.iter().try_for_each(|link| say(format!("Invite the bot: {link}")))?;
    }
    if !failed.is_empty() && failed.iter().all(|name| name.ends_with(BOARD) || *name == LINK) {
        bail!("Discord did not take the {} in that channel", failed.join(" or the "));
    } else if !failed.is_empty() {
        bail!("the bot is not ready to run: mend the {}", failed.join(" and the "));
    }
    Ok(())
}

impl Report {
    fn note<T>(&mut self, name: &str, result: Result<T>, describe: impl Fn(&T) -> String) -> Option<T> {
        self.checks.push((name.into(), result.as_ref().map(describe).map_err(one_line)));
        result.ok()
    }

    fn check_backups(&mut self, config: &Config) -> Option<String> {
        database_url(config).ok()?.file()?;
        self.note("backups", daily_backups::check(config.backups.folder()?), String::clone)
    }

    async fn check_board(&mut self, config: &Config) -> Option<String> {
        let options = web_options(config, config.web.address().ok()??).ok()?;
        self.note("public address", web::check_public_address(&options).await, String::clone)
    }

    async fn check_discord(&mut self, config: &Config, channel: Option<NonZeroU64>) -> Option<()> {
        let asked = async {
            Connection::ask(&discord_options(config, config.discord.token()?, config.discord.api()?)?.access).await
        };
        let connection = self.note("token", asked.await, |_| "Discord takes it".into())?;
        let Connection { shards, total_shards, advised_shards, .. } = &connection;
        self.note("shards", connection.check_shards(), |()| {
            format!(
                "{}-{}/{total_shards}, and Discord advises a total of {advised_shards}",
                shards.start(),
                shards.end()
            )
        });
        self.note("gateway", connection.try_gateway().await, |()| "it answers".into());
        let application = match connection.application().await {
            Ok(application) => application,
            Err(error) => return self.note("application", Err(error), |()| String::new()),
        };
        self.invite = self.note("application", application.invitation(), |_| "commands come by the gateway".into());
        self.note("install", application.check_installing(), String::clone);
        let channel = channel?.get().into();
        let boards = connection.try_boards(channel).await;
        let may_post = boards.iter().any(|(_, result)| result.is_ok());
        for (layout, result) in boards {
            self.note(&format!("{layout} {BOARD}"), result, |()| "Discord took it, its edit and its removal".into());
        }
        if may_post {
            let web = config.web.address().ok()?.and_then(|address| config.web.public_url(address).ok());
            let url = web.map_or("https://discord.com/".into(), String::from);
            self.note(LINK, connection.try_link_button(channel, &url).await, |()| format!("Discord took one to {url}"));
        }
        Some(())
    }
}

/// Names the variables that may be misspelt. They are no failure, since other programs may have set them.
fn unknown_variables() -> String {
    let known = Config::variables();
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let unknown = names.filter(|name| name.starts_with("GOMOKU_") && !known.contains(name));
    unknown.map(|name| format!(". {name} is no setting, and is ignored")).collect()
}

/// What reading the file leaves unchecked.
fn check_settings(config: &Config) -> Result<()> {
    default_level(config)?;
    config.discord.api()?;
    config.discord.shards()?;
    config.discord.privacy_url()?;
    if let Some(address) = config.web.address()? {
        web_options(config, address)?;
    }
    config.monitor.address().map(drop)
}

async fn examine(config: &Config) -> Result<String> {
    let url = database_url(config)?;
    let found = url.examine().await.map_err(|error| unusable(&url, &error))?;
    let games = format!("{url} holds {}, {} of them running", games(found.games), found.running_games);
    Ok(match found.format {
        0 => format!("{url} will be set up at the first start"),
        format if format < found.latest_format => format!("{games}, and will be upgraded at the next start"),
        _ => games,
    })
}
