//! Changing a person's or a server's settings, and forgetting a person.

use super::{Answer, Context, Reply};
use crate::discord::button::Switch;
use crate::discord::incoming::Arguments;
use crate::discord::message::Message;
use crate::discord::refusal::Refusal;
use crate::discord::settings::{Personal, Server};
use crate::discord::{publish, views};
use crate::game::Position;
use crate::notation::{parse_clock, parse_rule, parse_size};
use crate::render::Theme;
use crate::text::{Language, t};

const MOST_CHANNELS: usize = 25;

impl Context<'_> {
    /// Checks every option before it stores any.
    pub(super) async fn change_settings(&self, arguments: &Arguments) -> Answer {
        let personal = changed_personal(self.personal.clone(), arguments);
        let mut server = self.server.clone();
        if arguments.names().any(|name| name.starts_with("server_")) {
            let id = self.incoming.venue.server.ok_or(Refusal::Said("refused-server-only"))?;
            if !self.incoming.manages_server {
                return Err(Refusal::Said("refused-not-manager"));
            }
            server = changed_server(server, arguments)?;
            let (daily, here) = (arguments.flag("server_daily_puzzle"), &self.incoming.venue);
            if daily == Some(true) && self.incoming.lacks(publish::TO_POST | self.incoming.to_send()) {
                return Err(Refusal::Said("refused-daily-permission"));
            }
            server.daily_puzzle =
                daily.map_or(server.daily_puzzle, |on| on.then(|| (here.channel, here.locale.clone())));
            self.bot.club.settings().set_server(id, &server).await?;
            if daily == Some(true) {
                self.bot.club.start_daily_puzzles(id).await?;
            }
        }
        Ok(Reply::Private(self.keep(personal, server).await?))
    }

    pub(super) async fn flip(&self, switch: Switch, on: bool) -> Answer {
        let mut personal = self.personal.clone();
        *personal.switch(switch) = on;
        Ok(Reply::Update(self.keep(personal, self.server.clone()).await?))
    }

    pub(super) fn settings_panel(&self) -> Message {
        views::settings(&self.personal, self.incoming.venue.server.map(|_| &self.server), self.language())
    }

    pub(super) async fn forget(&self) -> Answer {
        self.bot.club.forget(self.me()).await?;
        Ok(Reply::Update(Message::new(t!(self.language(), "forget-done"))))
    }

    /// Stores the person's settings if they differ, and gives the panel as it now reads.
    async fn keep(&self, personal: Personal, server: Server) -> Answer<Message> {
        if personal != self.personal {
            self.bot.club.settings().set_person(self.me(), &personal).await?;
        }
        Ok(Context { personal, server, ..*self }.settings_panel())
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
