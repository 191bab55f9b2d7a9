//! Discord's limits on what a bot sends.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::Message;
use super::world::{COMPONENTS_V2, flatten, list};

type Check = Result<(), String>;

const FILE_LIMIT: usize = 10 << 20;
const LOCALES: [&str; 9] = ["en-US", "es-ES", "ja", "ko", "pt-BR", "ru", "vi", "zh-CN", "zh-TW"];

fn require(holds: bool, rule: &str) -> Check {
    if holds { Ok(()) } else { Err(rule.into()) }
}

fn length(what: &str, text: Option<&str>, allowed: RangeInclusive<usize>) -> Check {
    let text = text.unwrap_or_default();
    if allowed.contains(&text.encode_utf16().count()) {
        return Ok(());
    }
    Err(format!("{what} takes {} to {} characters: {text:?}", allowed.start(), allowed.end()))
}

pub fn message(message: &Message) -> Check {
    let all = flatten(&message.components);
    if message.flags & COMPONENTS_V2 == 0 {
        length("content", Some(&message.content), 0..=2000)?;
        require(message.components.len() <= 5, "a message holds 5 rows")?;
        require(message.components.iter().all(|component| component["type"] == 1), "only rows without Components V2")?;
        require(!(message.content.is_empty() && all.is_empty() && message.attachments.is_empty()), "an empty message")?;
    } else {
        require(message.content.is_empty(), "no content with Components V2")?;
        require((1..=40).contains(&all.len()), "a message holds 1 to 40 components")?;
        length("the text of all components", Some(&message.text()), 0..=4000)?;
    }
    let controls = message.controls();
    let ids: HashSet<_> = controls.iter().map(|control| control["custom_id"].as_str()).collect();
    require(ids.len() == controls.len(), "custom_id must be unique in its message")?;
    require(message.attachments.len() <= 10, "a message holds 10 files")?;
    for attachment in &message.attachments {
        length("alt text", attachment.description.as_deref(), 0..=1024)?;
        require(attachment.bytes.len() <= FILE_LIMIT, "a file may be 10 MiB")?;
    }
    all.into_iter().try_for_each(|each| component(each, message))
}

fn component(component: &Value, message: &Message) -> Check {
    match component["type"].as_u64() {
        Some(1) => {
            let children = list(&component["components"]);
            let most = if children.iter().all(|child| child["type"] == 2) { 5 } else { 1 };
            require((1..=most).contains(&children.len()), "a row holds 1 to 5 buttons, or 1 select")
        }
        Some(2) => {
            let shortest = if component["emoji"].is_null() { 1 } else { 0 };
            length("a button's label", component["label"].as_str(), shortest..=80)?;
            if component["style"] == 5 {
                require(component["custom_id"].is_null(), "a link has no custom_id")?;
                return length("a link's url", component["url"].as_str(), 1..=512);
            }
            length("custom_id", component["custom_id"].as_str(), 1..=100)
        }
        Some(3 | 5) => {
            length("a placeholder", component["placeholder"].as_str(), 0..=150)?;
            length("custom_id", component["custom_id"].as_str(), 1..=100)?;
            choices(&component["options"], "label")
        }
        Some(10) => length("a text display", component["content"].as_str(), 1..=4000),
        Some(12) => list(&component["items"]).iter().try_for_each(|item| {
            let url = item["media"]["url"].as_str().and_then(|url| url.strip_prefix("attachment://"));
            require(message.attachments.iter().any(|file| Some(&*file.filename) == url), "media names no attachment")?;
            length("alt text", item["description"].as_str(), 0..=1024)
        }),
        kind => Err(format!("the stand-in has no component of type {kind:?}")),
    }
}

pub fn mentions(allowed: &Value) -> Check {
    let parses_users = list(&allowed["parse"]).contains(&"users".into());
    require(!parses_users || allowed["users"].is_null(), "users cannot be both parsed and listed")
}

pub fn choices(choices: &Value, label: &str) -> Check {
    require(list(choices).len() <= 25, "at most 25 choices")?;
    list(choices).iter().try_for_each(|choice| {
        translated(choice, label)?;
        length("a choice's value", choice["value"].as_str(), 1..=100)
    })
}

pub fn modal(modal: &Value) -> Check {
    length("a modal's title", modal["title"].as_str(), 1..=45)?;
    length("custom_id", modal["custom_id"].as_str(), 1..=100)?;
    require((1..=5).contains(&list(&modal["components"]).len()), "a modal holds 1 to 5 components")?;
    let mut inputs = flatten(list(&modal["components"])).into_iter().filter(|part| part.get("label").is_some());
    inputs.try_for_each(|input| length("an input's label", input["label"].as_str(), 1..=45))
}

pub fn commands(commands: &[Value]) -> Check {
    require(commands.len() <= 100, "at most 100 commands")?;
    commands.iter().try_for_each(command_or_option)
}

fn command_or_option(named: &Value) -> Check {
    let name = named["name"].as_str().unwrap_or_default();
    length("a name", Some(name), 1..=32)?;
    require(name.chars().all(|c| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c)), "a bad name")?;
    require(named["autocomplete"] != true || list(&named["choices"]).is_empty(), "no autocomplete beside choices")?;
    translated(named, "description")?;
    choices(&named["choices"], "name")?;

    let options = list(&named["options"]);
    require(options.len() <= 25, "at most 25 options")?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "required options come first")?;
    options.iter().try_for_each(command_or_option)
}

/// A field of 1 to 100 characters, and its localizations.
fn translated(object: &Value, field: &str) -> Check {
    length(field, object[field].as_str(), 1..=100)?;
    object[format!("{field}_localizations")].as_object().into_iter().flatten().try_for_each(|(locale, text)| {
        require(LOCALES.contains(&locale.as_str()), &format!("no such locale: {locale}"))?;
        length(field, text.as_str(), 1..=100)
    })
}
