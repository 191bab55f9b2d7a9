//! The slash commands, as Discord is told of them.

use serde_json::{Value, json};

use crate::club::Level;
use crate::discord::views;
use crate::game::{Opening, Rule};
use crate::render::Theme;
use crate::text::{Language, t};

/// The value of a choice that leaves a setting to follow Discord or the server.
pub const AUTO: &str = "auto";

#[derive(Clone, Copy)]
enum Kind {
    Text,
    /// Text with suggestions.
    Suggested,
    Flag,
    User,
    Channel,
    File,
    Level,
    Rule,
    Opening,
    Color,
    Format,
    Language,
    Theme,
}

const COMMANDS: &[(&str, &[(&str, Kind)])] = &[
    (
        "challenge",
        &[
            ("opponent", Kind::User),
            ("level", Kind::Level),
            ("rule", Kind::Rule),
            ("size", Kind::Suggested),
            ("color", Kind::Color),
            ("clock", Kind::Suggested),
            ("opening", Kind::Opening),
            ("rated", Kind::Flag),
        ],
    ),
    ("play", &[("at", Kind::Suggested)]),
    ("board", &[("text", Kind::Flag)]),
    ("resign", &[]),
    ("undo", &[]),
    ("draw", &[]),
    ("pass", &[]),
    ("resume", &[]),
    ("replay", &[]),
    ("review", &[]),
    ("hint", &[]),
    ("puzzle", &[("rule", Kind::Rule)]),
    ("history", &[]),
    ("export", &[("format", Kind::Format)]),
    ("import", &[("file", Kind::File), ("moves", Kind::Text), ("rule", Kind::Rule), ("size", Kind::Suggested)]),
    ("stats", &[("player", Kind::User), ("rule", Kind::Rule)]),
    ("leaderboard", &[("rule", Kind::Rule)]),
    (
        "settings",
        &[
            ("language", Kind::Language),
            ("confirm", Kind::Flag),
            ("pings", Kind::Flag),
            ("text_board", Kind::Flag),
            ("named_keys", Kind::Flag),
            ("theme", Kind::Theme),
            ("server_rule", Kind::Rule),
            ("server_size", Kind::Suggested),
            ("server_clock", Kind::Suggested),
            ("server_theme", Kind::Theme),
            ("server_language", Kind::Language),
            ("server_threads", Kind::Flag),
            ("server_daily_puzzle", Kind::Flag),
            ("server_add_channel", Kind::Channel),
            ("server_remove_channel", Kind::Channel),
            ("server_all_channels", Kind::Flag),
        ],
    ),
    ("forget", &[]),
    ("help", &[("rule", Kind::Rule)]),
];

pub fn definitions() -> Value {
    let command = |&(name, options): &(&str, &[(&str, Kind)])| {
        let options: Vec<Value> = options.iter().map(|&(option, kind)| definition(name, option, kind)).collect();
        // In servers and in direct messages with the bot, which must be installed in a server.
        let command =
            json!({ "type": 1, "name": name, "options": options, "contexts": [0, 1], "integration_types": [0] });
        translated(command, "description", |language| t!(language, &format!("command-{name}")))
    };
    COMMANDS.iter().map(command).collect()
}

fn definition(command: &str, name: &str, kind: Kind) -> Value {
    let words = |family: &str, values: &[&'static str]| {
        values.iter().map(|&value| choice(value, |language| language.word(family, value))).collect::<Value>()
    };
    let auto = || choice(AUTO, |language| t!(language, "setting-auto"));
    let choices = |choices: Value| json!({ "type": 3, "choices": choices });
    let mut option = match kind {
        Kind::Text => json!({ "type": 3 }),
        Kind::Suggested => json!({ "type": 3, "autocomplete": true }),
        Kind::Flag => json!({ "type": 5 }),
        Kind::User => json!({ "type": 6 }),
        // Text, voice, announcement and forum channels: a thread follows its parent.
        Kind::Channel => json!({ "type": 7, "channel_types": [0, 2, 5, 15] }),
        Kind::File => json!({ "type": 11 }),
        Kind::Level => {
            let names = Level::all().map(|level| level.to_string());
            choices(names.map(|name| choice(&name, |language| views::level_name(&name, language))).collect())
        }
        Kind::Rule if command == "puzzle" => choices(words("rule", &["freestyle", "standard", "renju"])),
        Kind::Opening => choices(words("opening", &Opening::ALL.map(<&str>::from))),
        Kind::Rule => choices(words("rule", &Rule::ALL.map(<&str>::from))),
        Kind::Color => choices(words("color", &["black", "white", "random"])),
        Kind::Format => choices(words("format", &["moves", "sgf", "psq"])),
        Kind::Language => {
            let named = Language::ALL.iter().map(|&named| choice(named.locale(), |_| t!(named, "language-name")));
            choices(named.chain([auto()]).collect())
        }
        Kind::Theme => {
            let named = Theme::ALL.map(|theme| choice(theme.into(), |language| language.word("theme", theme)));
            choices(named.into_iter().chain([auto()]).collect())
        }
    };
    option["name"] = json!(name);
    option["required"] = json!(command == "play");
    translated(option, "description", |language| t!(language, &format!("option-{command}-{}", name.replace('_', "-"))))
}

fn choice(value: &str, name: impl Fn(Language) -> String) -> Value {
    translated(json!({ "value": value }), "name", name)
}

/// Sets a field in English, and its localizations in the other languages.
fn translated(mut object: Value, field: &str, text: impl Fn(Language) -> String) -> Value {
    object[field] = json!(text(Language::English));
    let others = Language::ALL.iter().filter(|&&language| language != Language::English);
    object[format!("{field}_localizations")] = others.map(|&language| (language.locale(), text(language))).collect();
    object
}
