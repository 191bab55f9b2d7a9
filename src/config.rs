//! The operator's settings: `config.toml`, then the environment.

use std::cell::RefCell;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU16;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};

const USUAL_PATH: &str = "config.toml";

/// Each setting has an environment variable: `GOMOKU_GAMES_LEVEL` for `games.level`. These have a shorter one in its place.
const SHORT_VARIABLES: [(&str, &str); 7] = [
    ("GOMOKU_DATABASE_URL", "DATABASE_URL"),
    ("GOMOKU_DISCORD_TOKEN", "DISCORD_TOKEN"),
    ("GOMOKU_DISCORD_SHARDS", "GOMOKU_SHARDS"),
    ("GOMOKU_MONITOR_LISTEN", "GOMOKU_MONITOR"),
    ("GOMOKU_WEB_DOMAIN", "GOMOKU_DOMAIN"),
    ("GOMOKU_WEB_LISTEN", "GOMOKU_WEB"),
    ("GOMOKU_WEB_PUBLIC_URL", "GOMOKU_WEB_URL"),
];

/// Where the board listens if only its domain is given. The files in `deploy` send their requests here.
const BEHIND_A_PROXY: &str = "127.0.0.1:7118";

// None of these derives Debug, which could print the token.

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub database_url: String,
    pub log: LogLevel,
    pub log_format: LogFormat,
    pub discord: Discord,
    pub games: Games,
    pub limits: LimitSettings,
    pub workers: Workers,
    pub monitor: Monitor,
    pub web: Web,
    pub backups: Backups,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
    Trace,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discord {
    token: String,
    pub layout: Layout,
    pub shards: String,
    api: String,
    privacy_url: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Pad,
    Named,
    Simple,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Games {
    level: toml::Value,
    pub challenge_minutes: NonZeroU16,
    pub idle_days: NonZeroU16,
    pub seeking: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workers {
    pub thinking: u8,
    pub drawing: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitSettings {
    pub person_per_minute: u32,
    pub server_per_minute: u32,
    pub person_challenges: u32,
    pub server_challenges: u32,
    pub person_engine_seconds: u32,
    pub server_engine_seconds: u32,
    pub person_imports_per_day: u32,
    pub server_imports_per_day: u32,
    pub people_per_address: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monitor {
    listen: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Web {
    domain: String,
    listen: String,
    public_url: String,
    proxies: Vec<String>,
    pub pages: NonZeroU16,
    pub pages_per_address: NonZeroU16,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backups {
    folder: String,
    pub keep: NonZeroU16,
}

/// `config.toml` shows the same values. The build never reads that file, because operators type secrets into it.
impl Default for Config {
    fn default() -> Self {
        let positive = |number| NonZeroU16::new(number).unwrap_or(NonZeroU16::MIN);
        Self {
            database_url: "sqlite://gomoku.db".into(),
            log: LogLevel::Info,
            log_format: LogFormat::Text,
            discord: Discord {
                token: String::new(),
                layout: Layout::Pad,
                shards: String::new(),
                api: String::new(),
                privacy_url: String::new(),
            },
            games: Games { level: 3.into(), challenge_minutes: positive(60), idle_days: positive(7), seeking: true },
            limits: LimitSettings {
                person_per_minute: 600,
                server_per_minute: 12_000,
                person_challenges: 25,
                server_challenges: 500,
                person_engine_seconds: 1800,
                server_engine_seconds: 18_000,
                person_imports_per_day: 100,
                server_imports_per_day: 2000,
                people_per_address: 25,
            },
            workers: Workers { thinking: 0, drawing: 0 },
            monitor: Monitor { listen: String::new() },
            web: Web {
                domain: String::new(),
                listen: String::new(),
                public_url: String::new(),
                proxies: Vec::new(),
                pages: positive(4000),
                pages_per_address: positive(64),
            },
            backups: Backups { folder: String::new(), keep: positive(7) },
        }
    }
}

impl Config {
    /// Reads the file that was named, or else `config.toml` if there is one.
    pub fn load(named: Option<&Path>) -> Result<Self> {
        let path = named.unwrap_or(USUAL_PATH.as_ref());
        let bytes = match std::fs::read(path) {
            Err(error) if named.is_none() && error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
            result => result.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        Self::parse(&text, |name| std::env::var(name).ok()).map_err(|error| {
            let is_wrong = |variable: &String| {
                Self::parse("", |name| std::env::var(name).ok().filter(|_| name == variable)).is_err()
            };
            let source = Self::variables().into_iter().find(is_wrong).unwrap_or(path.display().to_string());
            anyhow!("fix {source}: {error}")
        })
    }

    /// The name of each setting's environment variable.
    pub fn variables() -> Vec<String> {
        let names = RefCell::new(Vec::new());
        Self::parse("", |name| {
            names.borrow_mut().push(name.into());
            None
        })
        .ok();
        names.take()
    }

    /// Where `load` finds the settings, in words.
    pub fn source(named: Option<&Path>) -> String {
        let path = named.unwrap_or(USUAL_PATH.as_ref());
        format!(
            "{} and the environment",
            if path.exists() { path.display().to_string() } else { "the defaults".into() }
        )
    }

    /// Reads a file only if one was named.
    pub fn named_or_default(named: Option<&Path>) -> Result<Self> {
        if named.is_some() { Self::load(named) } else { Ok(Self::default()) }
    }

    fn parse(text: &str, environment: impl Fn(&str) -> Option<String>) -> Result<Self> {
        // The parser's own message quotes the line, which may hold the token.
        let given: toml::Table = toml::from_str(text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message())
        })?;
        let mut settings = toml::Table::try_from(Self::default())?;
        for (key, value) in given {
            match (settings.get_mut(&key), value) {
                (Some(toml::Value::Table(defaults)), toml::Value::Table(table)) => defaults.extend(table),
                (Some(toml::Value::Table(_)), _) => bail!("`{key}` must be a section, written [{key}]"),
                (_, value) => _ = settings.insert(key, value),
            }
        }
        for (name, value) in settings.iter_mut() {
            let start = format!("GOMOKU_{name}");
            match value {
                toml::Value::Table(section) => section
                    .iter_mut()
                    .for_each(|(key, value)| set_from_environment(&format!("{start}_{key}"), value, &environment)),
                value => set_from_environment(&start, value, &environment),
            }
        }
        let lowered = |word: &mut toml::Value| {
            *word = word.as_str().map_or(word.clone(), |word| word.trim().to_lowercase().into())
        };
        lowered(&mut settings["log"]);
        lowered(&mut settings["log_format"]);
        lowered(&mut settings["discord"]["layout"]);
        settings.try_into().map_err(|error: toml::de::Error| anyhow!(in_plain_words(error.to_string().trim())))
    }
}

/// Replaces a setting if its variable is set, with a value of the same kind. A list has commas or spaces between its items.
fn set_from_environment(name: &str, value: &mut toml::Value, environment: impl Fn(&str) -> Option<String>) {
    let name = name.to_uppercase();
    let name = SHORT_VARIABLES.iter().find(|(long, _)| *long == name).map_or(name.as_str(), |(_, short)| short);
    let Some(text) = environment(name).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()) else {
        return;
    };
    let of_same_kind = match value {
        toml::Value::Integer(_) => text.parse::<i64>().ok().map(Into::into),
        toml::Value::Boolean(_) => text.to_lowercase().parse::<bool>().ok().map(Into::into),
        toml::Value::Array(_) => Some(Vec::from_iter(text.split([',', ' ']).filter(|item| !item.is_empty())).into()),
        _ => None,
    };
    *value = of_same_kind.unwrap_or(text.into());
}

/// serde names what it expects as Rust does.
fn in_plain_words(complaint: &str) -> String {
    let words = [
        ("a nonzero u16", "a whole number from 1 to 65535"),
        ("u8", "a whole number from 0 to 255"),
        ("u32", "a whole number from 0 to 4294967295"),
        ("a boolean", "true or false, without quotes"),
        ("a string", "text in quotes"),
        ("a sequence", "a list in square brackets"),
        ("string or table", "a word in quotes"),
    ];
    let plain = |text: String, (rust, plain)| text.replace(&format!("expected {rust}"), &format!("expected {plain}"));
    words.into_iter().fold(complaint.replace('\n', " "), plain)
}

impl Games {
    /// The level's name, whether it was written as a number or as text.
    pub fn level(&self) -> String {
        self.level
            .as_integer()
            .map_or_else(|| self.level.as_str().unwrap_or_default().into(), |number| number.to_string())
    }
}

impl Monitor {
    /// None if it is off.
    pub fn address(&self) -> Result<Option<SocketAddr>> {
        let advice = "write GOMOKU_MONITOR or monitor.listen as an address and a port, such as 127.0.0.1:7117";
        socket_address(&self.listen).context(advice)
    }
}

impl Web {
    /// None if it is off.
    pub fn address(&self) -> Result<Option<SocketAddr>> {
        let advice = "write GOMOKU_WEB or web.listen as an address and a port, such as 127.0.0.1:7118";
        let has_only_a_domain = self.listen.trim().is_empty() && self.domain().is_some();
        socket_address(if has_only_a_domain { BEHIND_A_PROXY } else { &self.listen }).context(advice)
    }

    /// Also if it was written as a link.
    fn domain(&self) -> Option<&str> {
        Some(self.domain.trim().trim_start_matches("https://")).filter(|domain| !domain.is_empty())
    }

    /// Forgets where the board is, so that it is off.
    pub fn turn_off(&mut self) {
        [&mut self.domain, &mut self.listen, &mut self.public_url].into_iter().for_each(String::clear);
    }

    /// What links start with, if the board listens at this address.
    pub fn public_url(&self, listening: SocketAddr) -> Result<url::Url> {
        let advice =
            "set GOMOKU_WEB_URL or web.public_url to where players reach the board, such as https://gomoku.example.org";
        let of_domain = self.domain().map(|domain| {
            // Caddy reads the same variable, and would take even a last `/` for the only path to serve.
            let url = url::Url::parse(&format!("https://{domain}")).ok().filter(|_| !domain.contains('/'));
            url.map(String::from)
                .context("set GOMOKU_DOMAIN or web.domain to a name with no `/`, such as gomoku.example.org")
        });
        let own = of_domain.transpose()?.or((!listening.ip().is_unspecified()).then(|| format!("http://{listening}")));
        let text = web_address(self.public_url.trim()).and_then(|given| given.or(own)).context(advice)?;
        let url = url::Url::parse(&format!("{}/", text.trim_end_matches('/'))).context(advice)?;
        Some(url).filter(|url| url.query().is_none() && url.fragment().is_none()).context(advice)
    }

    /// A board with a domain is behind a proxy, which is on this machine unless others are listed.
    pub fn proxies(&self) -> Result<Vec<IpNet>> {
        let advice =
            "in GOMOKU_WEB_PROXIES or web.proxies is no IP address or range, such as 127.0.0.1 or 172.16.0.0/12";
        let read = |text: &str| {
            text.parse().or(text.parse::<IpAddr>().map(IpNet::from)).map_err(|_| anyhow!("{text:?} {advice}"))
        };
        if self.proxies.is_empty() && self.domain().is_some() {
            return ["127.0.0.1", "::1"].into_iter().map(read).collect();
        }
        self.proxies.iter().map(|proxy| read(proxy.trim())).collect()
    }
}

impl Backups {
    /// None if they are off.
    pub fn folder(&self) -> Option<&Path> {
        Some(self.folder.trim()).filter(|folder| !folder.is_empty()).map(Path::new)
    }

    pub fn turn_off(&mut self) {
        self.folder.clear();
    }
}

/// None if the text is no address; an empty text is a valid lack of one.
fn socket_address(text: &str) -> Option<Option<SocketAddr>> {
    let text = text.trim().replace("localhost", "127.0.0.1");
    if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) }
}

impl Discord {
    /// The token, also if it was pasted with quotes or `Bot ` around it.
    pub fn token(&self) -> Result<String> {
        let token = self.token.trim().trim_matches(['"', '\'']).trim_start_matches("Bot ").trim();
        if token.is_empty() {
            bail!(
                "no token: set DISCORD_TOKEN to your bot's token (see docs/hosts/README.md), or try `gomoku sandbox` without one"
            );
        } else if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            bail!("the token has a space or a stray character in it: copy it again from the Developer Portal");
        }
        Ok(token.into())
    }

    pub fn api(&self) -> Result<Option<String>> {
        web_address(&self.api).context("set GOMOKU_DISCORD_API or discord.api to a URL such as http://127.0.0.1:8080")
    }

    pub fn privacy_url(&self) -> Result<Option<String>> {
        web_address(&self.privacy_url).context("set discord.privacy_url to an https:// URL of at most 300 characters")
    }

    /// The first shard, the last, and the total.
    pub fn shards(&self) -> Result<Option<(u32, u32, u32)>> {
        let numbers = || {
            let (range, total) = self.shards.split_once('/')?;
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
            Some((first?, last?, total?)).filter(|(first, last, total)| first <= last && last < total)
        };
        let advice = "write GOMOKU_SHARDS or discord.shards as FIRST-LAST/TOTAL, counting from 0, such as 0-3/8";
        if self.shards.is_empty() { Ok(None) } else { numbers().map(Some).context(advice) }
    }
}

/// None if the text is no web address; an empty text is a valid lack of one.
fn web_address(text: &str) -> Option<Option<String>> {
    let url = url::Url::parse(text).ok().filter(|url| url.scheme().starts_with("http") && url.as_str().len() <= 300);
    if text.is_empty() { Some(None) } else { url.map(|url| Some(url.into())) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complaint(text: &str) -> String {
        Config::parse(text, |_| None).err().unwrap().to_string()
    }

    /// Each value under its key's full name.
    fn flattened(table: toml::Table) -> std::collections::BTreeMap<String, toml::Value> {
        let entries = |(name, value)| match value {
            toml::Value::Table(section) => {
                section.into_iter().map(|(key, value)| (format!("{name}.{key}"), value)).collect()
            }
            value => vec![(name, value)],
        };
        table.into_iter().flat_map(entries).collect()
    }

    /// A failure names keys and never values, since someone may have typed a secret into the file.
    #[test]
    fn the_commented_file_shows_every_default() {
        let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(USUAL_PATH)).unwrap();
        let Ok(file) = toml::from_str(&text).map(flattened) else { panic!("{USUAL_PATH} is not valid TOML") };
        let defaults = flattened(toml::Table::try_from(Config::default()).unwrap());
        let is_secret = |key: &str| ["database_url", "discord.token"].contains(&key);
        let differs = |key: &&String| match (file.get(*key), defaults.get(*key)) {
            (Some(shown), Some(default)) => shown != default && !is_secret(key),
            _ => true,
        };
        assert_eq!(Vec::from_iter(file.keys().chain(defaults.keys()).filter(differs)), [""; 0]);
    }

    #[test]
    fn the_environment_wins_over_the_file_and_the_file_over_the_defaults() {
        let text = "database_url = 'sqlite://file.db'\r\n[discord]\r\nlayout = 'Simple'\r\ntoken = 'file'\r\n[games]\r\nlevel = 'classic'";
        let config = Config::parse(text, |name| (name == "DISCORD_TOKEN").then(|| " \"Bot abc\"\n".into())).unwrap();
        assert_eq!((config.discord.token().unwrap(), config.games.level()), ("abc".into(), "classic".into()));
        assert_eq!((config.database_url.as_str(), config.games.idle_days.get()), ("sqlite://file.db", 7));
    }

    fn with_variables(variables: &str) -> Result<Config> {
        let value = |name: &str| variables.split(';').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        Config::parse("", |name| value(name).map(String::from))
    }

    #[test]
    fn every_setting_has_a_variable() {
        let config = with_variables(
            "GOMOKU_GAMES_LEVEL=auto;GOMOKU_GAMES_SEEKING=False;GOMOKU_WEB_PAGES=9;GOMOKU_WEB_PROXIES=10.0.0.0/8, ::1;GOMOKU_SHARDS=1/2",
        );
        let Config { games, web, discord, .. } = config.unwrap();
        assert_eq!(
            (games.level().as_str(), games.seeking, web.pages.get(), &*discord.shards),
            ("auto", false, 9, "1/2")
        );
        assert_eq!(web.proxies().unwrap(), ["10.0.0.0/8", "::1/128"].map(|range| range.parse().unwrap()));
        assert!(with_variables("GOMOKU_BACKUPS_KEEP=all").err().unwrap().to_string().contains("`backups.keep`"));
    }

    #[test]
    fn a_domain_alone_puts_the_board_behind_a_proxy_on_this_machine() {
        for domain in ["gomoku.example.org", " https://gomoku.example.org"] {
            let web = with_variables(&format!("GOMOKU_DOMAIN={domain}")).unwrap().web;
            let address = web.address().unwrap().unwrap();
            assert_eq!(web.public_url(address).unwrap().as_str(), "https://gomoku.example.org/");
            assert!(address.ip().is_loopback() && web.proxies().unwrap()[0].contains(&address.ip()));
        }
        for domain in ["http://gomoku.example.org", "gomoku.example.org/"] {
            let web = with_variables(&format!("GOMOKU_DOMAIN={domain}")).unwrap().web;
            assert!(web.public_url(web.address().unwrap().unwrap()).is_err());
        }
    }

    #[test]
    fn a_mistake_is_named_in_one_line_that_never_quotes_the_token() {
        assert!(complaint("[games]\nlevle = 3").contains("unknown field `levle`, expected one of `level`"));
        for (text, words) in [
            ("games.idle_days = 0", "expected a whole number from 1 to 65535 in `games.idle_days`"),
            ("workers.thinking = -1", "expected a whole number from 0 to 255"),
            ("limits.person_challenges = 'few'", "expected a whole number from 0 to"),
            ("games.seeking = 'no'", "expected true or false"),
            ("database_url = 5", "expected text in quotes"),
        ] {
            assert!(complaint(text).contains(words), "{}", complaint(text));
        }
        for text in ["\n[discord]\ntoken = secret", "[discord]\ntokn = 'secret'", "discord = 'secret'"] {
            assert!(!complaint(text).contains("secret") && !complaint(text).contains('\n'), "{}", complaint(text));
        }
        assert!(complaint("\n[discord]\ntoken = secret").starts_with("line 3: "));
    }

    #[test]
    fn shards_are_a_range_within_a_total() {
        let shards =
            |text: &str| Config::parse(&format!("discord.shards = '{text}'"), |_| None).unwrap().discord.shards().ok();
        assert_eq!(
            [shards("0-3/8"), shards("2/4"), shards("")],
            [Some(Some((0, 3, 8))), Some(Some((2, 2, 4))), Some(None)]
        );
        assert_eq!([shards("0-8/8"), shards("3-1/8"), shards("4")], [None; 3]);
    }
}
