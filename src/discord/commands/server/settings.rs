//! `/server settings` and `panel`.

use jiff::tz::TimeZone;
use serenity::all::{ChannelType, CommandOptionType, CreateCommandOption};

use crate::club::ChannelId;
use crate::discord::api::permissions::TO_POST;
use crate::discord::commands::common::{
    Answer, AnyOption, Argument, Arguments, Command, CommandOption, Context, Message, OpeningChoice, OptionValue,
    OrAuto, Reply, Suggestion, text_of, views,
};
use crate::discord::views::{Server, words};
use crate::game::{Rule, Size, TimeControl};
use crate::notation::fold_accents;
use crate::render::Theme;
use crate::screens::{Language, Refusal, home};

const MOST_CHANNELS: usize = 25;
const MOST_SUGGESTIONS: usize = 25;

const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const SIZE: CommandOption<Size> = CommandOption::optional("size");
const CLOCK: CommandOption<TimeControl> = CommandOption::optional("clock");
const OPENING: CommandOption<OpeningChoice> = CommandOption::optional("opening");
const THEME: CommandOption<OrAuto<Theme>> = CommandOption::optional("theme");
const LANGUAGE: CommandOption<OrAuto<Language>> = CommandOption::optional("language");
const TIME_ZONE: CommandOption<TimeZone> = CommandOption::optional("time_zone");
const THREADS: CommandOption<bool> = CommandOption::optional("threads");
const ADMIN_TOURNAMENTS: CommandOption<bool> = CommandOption::optional("admin_tournaments");
const SEEK: CommandOption<bool> = CommandOption::optional("seek");
const DAILY_PUZZLE: CommandOption<bool> = CommandOption::optional("daily_puzzle");
const ADD_CHANNEL: CommandOption<ChosenChannel> = CommandOption::optional("add_channel");
const REMOVE_CHANNEL: CommandOption<ChosenChannel> = CommandOption::optional("remove_channel");
const ALL_CHANNELS: CommandOption<bool> = CommandOption::optional("all_channels");

const OPTIONS: &[&dyn AnyOption] = &[
    &RULE,
    &SIZE,
    &CLOCK,
    &OPENING,
    &THEME,
    &LANGUAGE,
    &TIME_ZONE,
    &THREADS,
    &ADMIN_TOURNAMENTS,
    &SEEK,
    &DAILY_PUZZLE,
    &ADD_CHANNEL,
    &REMOVE_CHANNEL,
    &ALL_CHANNELS,
];

pub const SETTINGS: Command =
    Command::new("server settings", OPTIONS, |context, given| Box::pin(settings(context, given)));
pub const PANEL: Command = Command::new("server panel", &[], |context, _| Box::pin(panel(context)));

async fn settings(context: &Context<'_>, arguments: &Arguments) -> Answer {
    Ok(Reply::Private(context.server_settings(&context.update_server(arguments).await?, 0)))
}

/// The home screen as a public message. Its buttons answer in private, so it never changes.
async fn panel(context: &Context<'_>) -> Answer {
    context.managed_server()?;
    context.check_channel()?;
    Ok(Reply::Public(words(&home::start(context.surroundings(), None, context.public_look().language))))
}

impl Context<'_> {
    pub fn server_panel(&self, page: u8) -> Answer {
        self.managed_server()?;
        Ok(Reply::Update(self.server_settings(&self.server, page)))
    }

    /// A control of the panel gives one option, as the command would.
    pub async fn set_on_server_panel(&self, page: u8, option: &str, flag: Option<bool>, value: &str) -> Answer {
        let argument = match flag {
            Some(flag) => Argument::Flag(flag),
            None if option == ADD_CHANNEL.name() => Argument::Channel(self.listable_channel()),
            None => Argument::Text(value.into()),
        };
        Ok(Reply::Update(self.server_settings(&self.update_server(&Arguments::one(option, argument)).await?, page)))
    }

    fn server_settings(&self, server: &Server, page: u8) -> Message {
        views::server_settings(server, page, self.listable_channel(), self.language())
    }

    /// A thread counts as its channel.
    fn listable_channel(&self) -> ChannelId {
        self.incoming.thread_parent().unwrap_or(self.incoming.venue.channel)
    }

    /// Checks every option before it stores any.
    async fn update_server(&self, arguments: &Arguments) -> Answer<Server> {
        let here = &self.incoming.venue;
        let id = self.managed_server()?;
        let daily = DAILY_PUZZLE.get(arguments)?;
        if daily == Some(true) && self.server.lacks_bot_user {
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
        if server.rules.forbids_seeking {
            self.bot.club.withdraw_seeks_from(id).await?;
        }
        Ok(server)
    }
}

fn changed_server(mut server: Server, arguments: &Arguments) -> Answer<Server> {
    if let Some(rule) = RULE.get(arguments)? {
        server.rule = rule.to_string();
    }
    if let Some(size) = SIZE.get(arguments)? {
        if !server.rule().allows(size) {
            return Err(Refusal::Said("refused-size-needs-rule"));
        }
        server.size = size.to_string();
    }
    if let Some(clock) = CLOCK.get(arguments)? {
        server.clock = clock.to_string();
    }
    if let Some(OpeningChoice(opening)) = OPENING.get(arguments)? {
        if let Some(opening) = opening.filter(|opening| !opening.suits(server.rule())) {
            let key =
                if opening.suits(Rule::Renju) { "refused-opening-needs-renju" } else { "refused-opening-needs-gomoku" };
            return Err(Refusal::Said(key));
        }
        server.opening = opening.map_or("", Into::into).into();
    }
    if let Some(OrAuto(theme)) = THEME.get(arguments)? {
        server.theme = theme.map(|theme| theme.to_string()).unwrap_or_default();
    }
    if let Some(OrAuto(language)) = LANGUAGE.get(arguments)? {
        server.language = language;
    }
    if let Some(zone) = TIME_ZONE.get(arguments)? {
        server.time_zone = zone.iana_name().unwrap_or_default().into();
    }
    server.threads = THREADS.get(arguments)?.unwrap_or(server.threads);

    server.admin_tournaments = ADMIN_TOURNAMENTS.get(arguments)?.unwrap_or(server.admin_tournaments);
    server.rules.forbids_seeking = SEEK.get(arguments)?.map_or(server.rules.forbids_seeking, |allows| !allows);
    let added = ADD_CHANNEL.get(arguments)?.map(|ChosenChannel(channel)| channel);
    let removed = REMOVE_CHANNEL.get(arguments)?.map(|ChosenChannel(channel)| channel);
    let cleared = ALL_CHANNELS.get(arguments)? == Some(true);
    server.rules.channels.retain(|&channel| !cleared && ![added, removed].contains(&Some(channel)));
    server.rules.channels.extend(added);
    if server.rules.channels.len() > MOST_CHANNELS {
        Err(Refusal::Said("refused-too-many-channels"))
    } else {
        Ok(server)
    }
}

struct ChosenChannel(ChannelId);

impl OptionValue for ChosenChannel {
    const KIND: CommandOptionType = CommandOptionType::Channel;

    fn define(option: CreateCommandOption) -> CreateCommandOption {
        // No threads: a thread follows its parent.
        option.channel_types(vec![ChannelType::Text, ChannelType::Voice, ChannelType::News, ChannelType::Forum])
    }

    fn read(argument: &Argument) -> Answer<Self> {
        if let Argument::Channel(channel) = argument { Ok(Self(*channel)) } else { Err(Refusal::UNKNOWN_INPUT) }
    }
}

/// As the names of zones are compared: "New York" is `new_york`.
fn zone_key(typed: &str) -> String {
    fold_accents(typed).trim().replace(' ', "_")
}

/// Large cities that no zone is named after, where the bot's languages are spoken.
const OTHER_CITIES: [(&str, &str); 7] = [
    ("Asia/Shanghai", "Beijing,Chengdu,Guangzhou,Hangzhou,Nanjing,Shenzhen,Tianjin,Wuhan"),
    ("Asia/Tokyo", "Fukuoka,Kyoto,Nagoya,Osaka,Sapporo,Yokohama"),
    ("Asia/Seoul", "Busan,Daegu,Incheon"),
    ("Asia/Ho_Chi_Minh", "Da Nang,Ha Noi,Hai Phong,Hanoi"),
    ("Europe/Moscow", "Kazan,Nizhny Novgorod,Saint Petersburg,St Petersburg"),
    ("Asia/Kolkata", "Bengaluru,Delhi,Mumbai,New Delhi"),
    ("America/New_York", "Boston,Miami,Washington"),
];

/// Each name that can be typed, with the name of its zone.
fn zone_names() -> impl Iterator<Item = (String, String)> {
    let names = jiff::tz::db().available().map(|name| name.to_string());
    // `Etc/GMT+9` is nine hours behind, which nobody expects.
    let names = names.filter(|name| !name.starts_with("Etc/") && (name.contains('/') || name == "UTC"));
    let cities =
        OTHER_CITIES.iter().flat_map(|&(zone, cities)| cities.split(',').map(|city| (city.into(), zone.into())));
    names.map(|name| (name.clone(), name)).chain(cities)
}

impl OptionValue for TimeZone {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        option.set_autocomplete(true)
    }

    /// A city alone will do.
    fn read(argument: &Argument) -> Answer<Self> {
        let typed = zone_key(text_of(argument)?);
        let is_meant = |name: &String| zone_key(name) == typed || zone_key(name).rsplit('/').next() == Some(&typed);
        zone_names()
            .find(|(name, _)| is_meant(name))
            .and_then(|(_, zone)| Self::get(&zone).ok())
            .ok_or(Refusal::Said("refused-time-zone"))
    }

    fn suggest(typed: &str, _: Language) -> Vec<Suggestion> {
        let typed = zone_key(typed);
        zone_names().filter(|(name, _)| zone_key(name).contains(&typed)).take(MOST_SUGGESTIONS).collect()
    }
}
