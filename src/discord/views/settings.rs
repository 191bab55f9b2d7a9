//! A person's and a server's settings, and being forgotten.

use super::preferences::AUTO;
use super::{Control, Message, Personal, Server, Style};
use crate::discord::api::{Button, Switch, markdown};
use crate::notation::joined;
use crate::render::Theme;
use crate::screens::{Language, t};

const SWITCHES: [Switch; 5] = [Switch::Confirm, Switch::Pings, Switch::TextBoard, Switch::NamedKeys, Switch::Anonymous];

pub fn settings(personal: &Personal, server: Option<&Server>, language: Language) -> Message {
    let line = |setting: &'static str, value: String| format!("- {}: **{value}**", language.word("setting", setting));
    let on_off = |on: bool| language.word("setting", if on { "on" } else { "off" });
    let auto = || t!(language, "setting-auto");
    let language_name = |chosen: Option<Language>| chosen.map_or_else(auto, |chosen| t!(chosen, "language-name"));
    let is_on = |switch| *personal.clone().switch(switch);

    let mut lines = vec![
        t!(language, "settings-yours"),
        line("language", language_name(personal.language)),
        line("theme", personal.theme().map_or_else(auto, |theme| language.word("theme", theme))),
    ];
    lines.extend(SWITCHES.map(|switch| line(switch.into(), on_off(is_on(switch)))));
    if let Some(server) = server {
        let channels = joined(server.channels.iter().copied().map(markdown::channel));
        lines.extend([
            t!(language, "settings-server"),
            line("rule", language.word("rule", server.rule())),
            line("size", server.size().to_string()),
            line("clock", language.clock(server.clock())),
            line("opening", language.word("opening", server.opening().map_or("none", Into::into))),
            line("theme", language.word("theme", server.theme())),
            line("language", language_name(server.language)),
            line("threads", on_off(server.threads)),
            line("admin-tournaments", on_off(server.admin_tournaments)),
            line("seek", on_off(!server.forbids_seeking)),
            line(
                "daily-puzzle",
                server.daily_puzzle.as_ref().map_or_else(|| on_off(false), |&(channel, _)| markdown::channel(channel)),
            ),
            line("channels", if channels.is_empty() { t!(language, "setting-all-channels") } else { channels }),
        ]);
    }
    lines.extend(server.map(|_| format!("-# {}", t!(language, "settings-how"))));
    let switches = SWITCHES.map(|switch| {
        let style = if is_on(switch) { Style::Green } else { Style::Grey };
        Control::button(language.word("setting", switch), Button::Set(switch, !is_on(switch))).style(style)
    });
    let automatic = [(auto(), AUTO.to_owned())];
    let languages = Language::ALL.iter().map(|&each| (language_name(Some(each)), each.locale().to_owned()));
    let themes = Theme::ALL.into_iter().map(|theme| (language.word("theme", theme), theme.to_string()));
    // Whoever plays in a friend's chat has no commands, so every personal setting has a control.
    Message::lines(lines)
        .row(switches)
        .row([Control::select(
            t!(language, "setting-language"),
            Button::SetLanguage,
            languages.chain(automatic.clone()),
        )])
        .row([Control::select(t!(language, "setting-theme"), Button::SetTheme, themes.chain(automatic))])
        .row([Control::button(t!(language, "button-ask-forget"), Button::AskForget)])
}
