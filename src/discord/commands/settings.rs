//! Changing a person's or a server's settings, and forgetting a person.

use super::refusal::Refusal;
use super::{Answer, Reply};
use crate::discord::api::button::Switch;
use crate::discord::api::incoming::Arguments;
use crate::discord::api::permissions::TO_POST;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::discord::views::preferences::{Personal, Server};
use crate::game::Position;
use crate::notation::{parse_clock, parse_rule, parse_size};
use crate::render::Theme;
use crate::text::{Language, t};

const MOST_CHANNELS: usize = 25;

impl Context<'_> {
    /// The person's own options are kept even if the server's are refused.
    pub(super) async fn change_settings(&self, arguments: &Arguments) -> Answer {
        let personal = self.update_personal(|personal| changed_personal(personal, arguments)).await?;
        let is_servers = |name: &str| name.starts_with("server_");
        let server = if arguments.names().any(is_servers) {
            self.update_server(arguments).await
        } else {
            Ok(self.server.clone())
        };
        let context = Context { personal, server: self.server.clone(), ..*self };
        match server {
            Ok(server) => Ok(Reply::Private(Context { server, ..context }.settings_panel())),
            Err(refusal) if arguments.names().all(is_servers) => Err(refusal),
            Err(refusal) => {
                let language = context.language();
                let lines = [refusal.explain(language, self.me()), t!(language, "settings-only-yours")];
                Ok(Reply::Private(Message::lines(lines)))
            }
        }
    }

    pub(super) async fn flip(&self, switch: Switch, on: bool) -> Answer {
        let flipped = |mut personal: Personal| {
            *personal.switch(switch) = on;
            personal
        };
        let personal = self.update_personal(flipped).await?;
        Ok(Reply::Update(Context { personal, server: self.server.clone(), ..*self }.settings_panel()))
    }

    pub(super) fn settings_panel(&self) -> Message {
        views::settings(&self.personal, self.incoming.venue.server.map(|_| &self.server), self.language())
    }

    pub(super) async fn forget(&self) -> Answer {
        self.bot.club.forget(self.me()).await?;
        Ok(Reply::Update(Message::new(t!(self.language(), "forget-done"))))
    }

    async fn update_personal(&self, change: impl Fn(Personal) -> Personal) -> Answer<Personal> {
        self.bot.club.settings().update_person(self.me(), |personal| Ok(change(personal))).await
    }

    /// Checks every option before it stores any.
    async fn update_server(&self, arguments: &Arguments) -> Answer<Server> {
        let here = &self.incoming.venue;
        let id = here.server.ok_or(Refusal::Said("refused-server-only"))?;
        let daily = arguments.flag("server_daily_puzzle");
        if !self.incoming.manages_server {
            return Err(Refusal::Said("refused-not-manager"));
        } else if daily == Some(true) && self.server.lacks_bot_user {
            return Err(Refusal::Said("trouble-no-bot-user"));
        } else if daily == Some(true) && self.incoming.lacks(TO_POST | self.incoming.to_send()) {
            return Err(Refusal::Said("refused-daily-permission"));
        }
        let change = |mut server: Server| {
            server.daily_puzzle =
                daily.map_or(server.daily_puzzle, |on| on.then(|| (here.channel, here.locale.clone())));
            changed_server(server, arguments)
        };
        let server = self.bot.club.settings().update_server(id, change).await?;
        if daily == Some(true) {
            self.bot.club.start_daily_puzzles(id).await?;
        }
        Ok(server)
    }
}

/// A theme's name as it is stored; none for `auto`.
fn theme_name(text: &str) -> Option<String> {
    text.parse::<Theme>().ok().map(|theme| theme.to_string())
}

fn changed_personal(personal: Personal, arguments: &Arguments) -> Personal {
    Personal {
        language: arguments.text("language").map_or(personal.language, Language::of_locale),
        theme: arguments.text("theme").map_or(personal.theme, theme_name),
        confirm: arguments.flag("confirm").unwrap_or(personal.confirm),
        pings: arguments.flag("pings").unwrap_or(personal.pings),
        text_board: arguments.flag("text_board").unwrap_or(personal.text_board),
        named_keys: arguments.flag("named_keys").unwrap_or(personal.named_keys),
    }
}

fn changed_server(mut server: Server, arguments: &Arguments) -> Answer<Server> {
    if let Some(rule) = arguments.text("server_rule") {
        server.rule = parse_rule(rule)?.to_string();
    }
    if let Some(size) = arguments.text("server_size") {
        server.size = Position::new(server.rule(), parse_size(size)?)?.size().to_string();
    }
    if let Some(clock) = arguments.text("server_clock") {
        server.clock = parse_clock(clock)?.to_string();
    }
    server.theme = arguments.text("server_theme").map_or(server.theme, |text| theme_name(text).unwrap_or_default());
    server.language = arguments.text("server_language").map_or(server.language, Language::of_locale);
    server.threads = arguments.flag("server_threads").unwrap_or(server.threads);

    let (added, removed) = (arguments.channel("server_add_channel"), arguments.channel("server_remove_channel"));
    let cleared = arguments.flag("server_all_channels") == Some(true);
    server.channels.retain(|&channel| !cleared && ![added, removed].contains(&Some(channel)));
    server.channels.extend(added);
    if server.channels.len() > MOST_CHANNELS { Err(Refusal::Said("refused-too-many-channels")) } else { Ok(server) }
}
