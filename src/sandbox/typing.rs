//! Slash commands as they are typed, read by the definitions that the bot registered.

use serde_json::{Value, json};

use super::roles::role_json;
use super::world::list;
use super::{BOT, Id, PLAYERS, Upload, World};

/// A command's definition, and each option that has been typed with its text.
struct ParsedCommand<'a> {
    /// The command that this one is a subcommand of.
    group: Option<&'a Value>,
    command: &'a Value,
    options: Vec<(&'a Value, String)>,
}

/// What the page can offer while a command is being typed.
pub(super) enum Completion {
    /// Each is a label, a description, and the whole text that choosing it gives.
    Known(Vec<[String; 3]>),
    /// The bot must be asked, and its values go after this text.
    AskBot(String),
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn subcommands(command: &Value) -> impl Iterator<Item = &Value> {
    list(&command["options"]).iter().filter(|option| option["type"] == 1)
}

fn integer_for(option: &Value, typed: &str) -> Result<Value, String> {
    let least = option["min_value"].as_i64().unwrap_or(i64::MIN);
    let most = option["max_value"].as_i64().unwrap_or(i64::MAX);
    let number = typed.parse::<i64>().ok().filter(|number| (least..=most).contains(number));
    number.map(Value::from).ok_or(format!("{} takes a whole number from {least} to {most}", text(&option["name"])))
}

fn looks_like_option(word: &str) -> bool {
    let Some((name, _)) = word.split_once(':') else { return false };
    name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

impl World {
    /// Words before any `name:` go to the command's first option that takes text or a user.
    fn parse_command(&self, line: &str) -> Result<ParsedCommand<'_>, String> {
        let mut words = line.trim_start().trim_start_matches('/').split(' ');
        let name = words.next().unwrap_or_default();
        let command = self.commands.iter().find(|command| command["name"] == name);
        let command = command.ok_or(format!("There is no command /{name}. Type / to see them."))?;
        let names: Vec<&str> = subcommands(command).map(|each| text(&each["name"])).collect();
        let (group, command) = if names.is_empty() {
            (None, command)
        } else {
            let word = words.next().unwrap_or_default();
            let found = subcommands(command).find(|each| each["name"] == word);
            (Some(command), found.ok_or(format!("/{name} takes one of: {}", names.join(", ")))?)
        };
        let defined = list(&command["options"]);
        let mut options = Vec::<(&Value, String)>::new();
        for word in words {
            let named = word.split_once(':').and_then(|(name, value)| {
                defined.iter().find(|option| option["name"] == name).map(|option| (option, value.into()))
            });
            match (named, options.last_mut()) {
                (Some(option), _) => options.push(option),
                (None, _) if looks_like_option(word) => {
                    let names: Vec<&str> = defined.iter().map(|option| text(&option["name"])).collect();
                    return Err(format!("/{name} has no option for “{word}”. It has: {}", names.join(", ")));
                }
                (None, Some((_, value))) => *value += &format!(" {word}"),
                (None, None) if word.is_empty() => {}
                (None, None) => {
                    let first = defined.iter().find(|option| option["type"] == 3 || option["type"] == 6);
                    options.push((first.ok_or(format!("/{name} has no option for “{word}”"))?, word.into()));
                }
            }
        }
        Ok(ParsedCommand { group, command, options })
    }

    /// The `data` of the interaction. With `is_partial`, the last option is the one in focus.
    pub(super) fn command_data(
        &mut self,
        line: &str,
        upload: Option<Upload>,
        is_partial: bool,
        url: &str,
    ) -> Result<Value, String> {
        let ParsedCommand { group, command, options: typed } = self.parse_command(line)?;
        let mut options = Vec::new();
        let mut resolved = json!({});
        for (number, (option, value)) in (1..).zip(&typed) {
            let value = self.value_of(option, value.trim(), &mut resolved)?;
            let mut entry = json!({ "name": option["name"], "type": option["type"], "value": value });
            if is_partial && number == typed.len() {
                entry["focused"] = json!(true);
            }
            options.push(entry);
        }
        let defined = list(&command["options"]);
        // `attach` gives the file its id below.
        let file_option = defined.iter().find(|option| option["type"] == 11).filter(|_| upload.is_some());
        options.extend(file_option.map(|option| json!({ "name": option["name"], "type": 11 })));
        let is_missing =
            |option: &&Value| option["required"] == true && options.iter().all(|given| given["name"] != option["name"]);
        if let Some(option) = defined.iter().find(is_missing) {
            return Err(format!("The option {} is required", text(&option["name"])));
        }
        let name = group.unwrap_or(command)["name"].clone();
        let subcommand = group.map(|_| command["name"].clone());
        if let Some((upload, option)) = upload.zip(options.iter_mut().find(|option| option["type"] == 11)) {
            option["value"] = self.attach(upload, url, &mut resolved).into();
        }
        if let Some(name) = subcommand {
            options = vec![json!({ "name": name, "type": 1, "options": options })];
        }
        Ok(json!({ "id": "40", "name": name, "type": 1, "options": options, "resolved": resolved }))
    }

    /// The values that an option is limited to, each with its label.
    fn choices_of(&self, option: &Value) -> Vec<(String, String)> {
        let itself = |value: String| (value.clone(), value);
        match option["type"].as_u64() {
            Some(5) => ["true", "false"].map(|value| itself(value.into())).into(),
            Some(6) => PLAYERS.iter().chain(&[BOT]).map(|id| itself(format!("@{}", self.names[id]))).collect(),
            Some(7) => {
                let channels =
                    self.channels.values().filter(|channel| channel.parent.is_none() && channel.server_id().is_some());
                channels.map(|channel| itself(format!("#{}", channel.name))).collect()
            }
            Some(8) => self.roles.values().map(|role| itself(format!("@{}", role.name))).collect(),
            _ => list(&option["choices"])
                .iter()
                .map(|choice| (text(&choice["name"]).into(), text(&choice["value"]).into()))
                .collect(),
        }
    }

    fn value_of(&self, option: &Value, typed: &str, resolved: &mut Value) -> Result<Value, String> {
        let choices = self.choices_of(option);
        let is_named = |id: &Id, name: &str| {
            let typed = typed.trim_start_matches(['@', '#']);
            typed == id.to_string() || typed.replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""))
        };
        let value = match option["type"].as_u64() {
            Some(4) => return integer_for(option, typed),
            Some(5) => typed.to_lowercase().parse::<bool>().ok().map(Value::from),
            Some(6) => self.names.iter().find(|(id, name)| is_named(id, name)).map(|(&id, _)| {
                resolved["users"][id.to_string()] = self.user_json(id);
                json!(id.to_string())
            }),
            Some(7) => self.channels.iter().find(|(id, channel)| is_named(id, &channel.name)).map(|(&id, _)| {
                resolved["channels"][id.to_string()] = self.channel_json(id);
                json!(id.to_string())
            }),
            Some(8) => self.roles.iter().find(|(id, role)| is_named(id, &role.name)).map(|(&id, role)| {
                resolved["roles"][id.to_string()] = role_json(id, role, 1);
                json!(id.to_string())
            }),
            Some(11) => return Err("Attach the file with the + button".into()),
            _ if choices.is_empty() => Some(json!(typed)),
            _ => {
                let is_match = |(label, value): &&(String, String)| {
                    [label, value].iter().any(|name| name.eq_ignore_ascii_case(typed))
                };
                choices.iter().find(is_match).map(|(_, value)| json!(value))
            }
        };
        let values: Vec<&str> = choices.iter().map(|(_, value)| value.as_str()).collect();
        value.ok_or(format!(
            "“{typed}” is not a choice for {}: take one of {}",
            text(&option["name"]),
            values.join(", ")
        ))
    }

    /// Only the first player manages the server, so the others are not shown the commands that need a permission.
    pub(super) fn complete(&self, user: Id, line: &str) -> Completion {
        let entry = |named: &Value, label: String, whole: String| [label, text(&named["description"]).into(), whole];
        let Some(((before, word), typed)) = line.rsplit_once(' ').zip(self.parse_command(line).ok()) else {
            let is_shown = |command: &&Value| user == PLAYERS[0] || command["default_member_permissions"].is_null();
            let named = self.commands.iter().filter(is_shown).flat_map(|command| {
                let name = format!("/{}", text(&command["name"]));
                let inner: Vec<_> =
                    subcommands(command).map(|each| (each, format!("{name} {}", text(&each["name"])))).collect();
                if inner.is_empty() { vec![(command, name)] } else { inner }
            });
            let matching = named.filter(|(_, name)| !line.is_empty() && name.starts_with(line));
            return Completion::Known(
                matching.map(|(command, name)| entry(command, name.clone(), name + " ")).collect(),
            );
        };
        let unused = list(&typed.command["options"]).iter().filter(|option| {
            option["type"] != 11
                && text(&option["name"]).starts_with(word)
                && !line.contains(&format!(" {}:", text(&option["name"])))
        });
        let names: Vec<_> = unused.map(|option| (option, format!("{}:", text(&option["name"])))).collect();
        let is_required = |(option, _): &&(&Value, String)| option["required"] == true;
        match typed.options.last().filter(|last| names.is_empty() || is_required(last)) {
            Some((option, value)) if option["autocomplete"] == true && !value.ends_with(' ') => {
                Completion::AskBot(line.strip_suffix(value.as_str()).unwrap_or(line).into())
            }
            Some((option, value)) => {
                let start = line.strip_suffix(value.as_str()).unwrap_or(line);
                let matching = self
                    .choices_of(option)
                    .into_iter()
                    .filter(|(_, choice)| choice.to_lowercase().contains(&value.to_lowercase()));
                Completion::Known(
                    matching.map(|(label, choice)| [label, String::new(), format!("{start}{choice} ")]).collect(),
                )
            }
            None => Completion::Known(
                names
                    .into_iter()
                    .map(|(option, name)| entry(option, name.clone(), format!("{before} {name}")))
                    .collect(),
            ),
        }
    }
}
