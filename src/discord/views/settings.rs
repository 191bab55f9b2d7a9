//! The panels of a person's settings and of a server's.

use super::preferences::AUTO;
use super::{Control, Message, Personal, Server, Style};
use crate::club::{ChannelId, HomePage, NO_OPENING, Term};
use crate::discord::api::{Button, Switch, markdown};
use crate::notation::joined;
use crate::render::Theme;
use crate::screens::{Language, home, t};

const SWITCHES: [Switch; 5] = [Switch::Confirm, Switch::Pings, Switch::TextBoard, Switch::NamedKeys, Switch::Anonymous];

fn line(setting: &'static str, value: String, language: Language) -> String {
    format!("- {}: **{value}**", language.word("setting", setting))
}

fn on_off(is_on: bool, language: Language) -> String {
    language.word("setting", if is_on { "on" } else { "off" })
}

fn language_name(chosen: Option<Language>, language: Language) -> String {
    chosen.map_or_else(|| t!(language, "setting-auto"), |chosen| t!(chosen, "language-name"))
}

fn switch(setting: &'static str, is_on: bool, button: Button, language: Language) -> Control {
    Control::button(language.word("setting", setting), button).style(if is_on { Style::Green } else { Style::Grey })
}

fn language_select(button: Button, language: Language) -> Control {
    let languages = Language::ALL.iter().copied().map(Some).chain([None]);
    let option = |each: Option<Language>| (language_name(each, language), each.map_or(AUTO, Language::locale).into());
    Control::select(t!(language, "setting-language"), button, languages.map(option))
}

fn theme_select(button: Button, language: Language) -> Control {
    let themes = Theme::ALL.into_iter().map(|theme| (language.word("theme", theme), theme.to_string()));
    Control::select(t!(language, "setting-theme"), button, themes.chain([(t!(language, "setting-auto"), AUTO.into())]))
}

/// Whoever plays in a friend's chat has no commands, so every setting has a control.
pub fn settings(personal: &Personal, language: Language) -> Message {
    let is_on = |switch| *personal.clone().switch(switch);
    let theme = personal.theme().map_or_else(|| t!(language, "setting-auto"), |theme| language.word("theme", theme));
    let lines = [
        t!(language, "settings-yours"),
        line("language", language_name(personal.language, language), language),
        line("theme", theme, language),
    ];
    let switch_lines = SWITCHES.map(|each| line(each.into(), on_off(is_on(each), language), language));
    Message::lines(lines.into_iter().chain(switch_lines))
        .row(SWITCHES.map(|each| switch(each.into(), is_on(each), Button::Set(each, !is_on(each)), language)))
        .row([language_select(Button::SetLanguage, language)])
        .row([theme_select(Button::SetTheme, language)])
        .row([
            Control::button(t!(language, "button-home-options"), Button::Beside(HomePage::Options)),
            Control::button(t!(language, "button-ask-forget"), Button::AskForget),
        ])
}

/// Every setting as a line. The first page has the controls for the usual game, and the second the others.
pub fn server_settings(server: &Server, page: u8, here: ChannelId, language: Language) -> Message {
    let channels = joined(server.rules.channels.iter().copied().map(markdown::channel));
    let daily = server.daily_puzzle.as_ref().map(|&(channel, _)| markdown::channel(channel));
    let values = [
        ("rule", language.word("rule", server.rule())),
        ("size", server.size().to_string()),
        ("clock", language.clock(server.clock())),
        ("opening", language.word("opening", server.opening().map_or(NO_OPENING, Into::into))),
        ("theme", language.word("theme", server.theme())),
        ("language", language_name(server.language, language)),
        (
            "zone",
            if server.time_zone.is_empty() {
                t!(language, "setting-no-time-zone")
            } else {
                markdown::escape(&server.time_zone)
            },
        ),
        ("threads", on_off(server.threads, language)),
        ("admin-tournaments", on_off(server.admin_tournaments, language)),
        ("seek", on_off(!server.rules.forbids_seeking, language)),
        ("daily-puzzle", daily.unwrap_or_else(|| on_off(false, language))),
        ("channels", if channels.is_empty() { t!(language, "setting-all-channels") } else { channels }),
    ];
    let lines = values.map(|(setting, value)| line(setting, value, language));
    let message = Message::lines([t!(language, "settings-server")].into_iter().chain(lines));
    let set = |option: &str, flag| Button::SetServer(page, option.replace('-', "_"), flag);
    let button = |key, button| Control::button(t!(language, key), button);
    if page == 0 {
        let select = |term: Term| {
            let options = home::values(term, server.rule(), language).into_iter();
            [Control::select(language.word("setting", term), set(term.into(), None), options)]
        };
        let selects = [Term::Rule, Term::Size, Term::Clock, Term::Opening].map(select);
        return selects.into_iter().fold(message, Message::row).row([button("button-more", Button::ServerPanel(1))]);
    }
    let switches = [
        ("threads", server.threads),
        ("admin-tournaments", server.admin_tournaments),
        ("seek", !server.rules.forbids_seeking),
        ("daily-puzzle", server.daily_puzzle.is_some()),
    ];
    let channel_buttons = [
        (!server.rules.channels.contains(&here)).then(|| button("button-add-channel", set("add_channel", None))),
        (!server.rules.channels.is_empty()).then(|| button("button-all-channels", set("all_channels", Some(true)))),
    ];
    message
        .row([theme_select(set("theme", None), language)])
        .row([language_select(set("language", None), language)])
        .row(switches.map(|(setting, is_on)| switch(setting, is_on, set(setting, Some(!is_on)), language)))
        .row(channel_buttons.into_iter().flatten())
        .row([button("button-back", Button::ServerPanel(0))])
}
