//! `/settings`, and the switches on its panel.

use serenity::all::{ChannelType, CommandOptionType, CreateCommandOption};

use super::common::{
    Answer, AnyOption, Argument, Arguments, Command, CommandOption, Context, Message, OpeningChoice, OptionValue,
    Reply, text_of, views, with_choice, with_choices,
};
use crate::club::ChannelId;
use crate::discord::api::Switch;
use crate::discord::api::permissions::TO_POST;
use crate::discord::views::preferences::AUTO;
use crate::discord::views::{Personal, Server, markup};
use crate::game::{Position, Rule, SetupError, Size, TimeControl};
use crate::render::Theme;
use crate::screens::{Language, Reader, Refusal, t};

const MOST_CHANNELS: usize = 25;

const LANGUAGE: CommandOption<OrAuto<Language>> = CommandOption::optional("language");
const CONFIRM: CommandOption<bool> = CommandOption::optional("confirm");
const PINGS: CommandOption<bool> = CommandOption::optional("pings");
const TEXT_BOARD: CommandOption<bool> = CommandOption::optional("text_board");
const NAMED_KEYS: CommandOption<bool> = CommandOption::optional("named_keys");
const ANONYMOUS: CommandOption<bool> = CommandOption::optional("anonymous");
const THEME: CommandOption<OrAuto<Theme>> = CommandOption::optional("theme");
const SERVER_RULE: CommandOption<Rule> = CommandOption::optional("server_rule");
const SERVER_SIZE: CommandOption<Size> = CommandOption::optional("server_size");
const SERVER_CLOCK: CommandOption<TimeControl> = CommandOption::optional("server_clock");
const SERVER_OPENING: CommandOption<OpeningChoice> = CommandOption::optional("server_opening");
const SERVER_THEME: CommandOption<OrAuto<Theme>> = CommandOption::optional("server_theme");
const SERVER_LANGUAGE: CommandOption<OrAuto<Language>> = CommandOption::optional("server_language");
const SERVER_THREADS: CommandOption<bool> = CommandOption::optional("server_threads");
const SERVER_ADMIN_TOURNAMENTS: CommandOption<bool> = CommandOption::optional("server_admin_tournaments");
const SERVER_SEEK: CommandOption<bool> = CommandOption::optional("server_seek");
const SERVER_DAILY_PUZZLE: CommandOption<bool> = CommandOption::optional("server_daily_puzzle");
const SERVER_ADD_CHANNEL: CommandOption<ChosenChannel> = CommandOption::optional("server_add_channel");
const SERVER_REMOVE_CHANNEL: CommandOption<ChosenChannel> = CommandOption::optional("server_remove_channel");
const SERVER_ALL_CHANNELS: CommandOption<bool> = CommandOption::optional("server_all_channels");

const OPTIONS: &[&dyn AnyOption] = &[
    &LANGUAGE,
    &CONFIRM,
    &PINGS,
    &TEXT_BOARD,
    &NAMED_KEYS,
    &ANONYMOUS,
    &THEME,
    &SERVER_RULE,
    &SERVER_SIZE,
    &SERVER_CLOCK,
    &SERVER_OPENING,
    &SERVER_THEME,
    &SERVER_LANGUAGE,
    &SERVER_THREADS,
    &SERVER_ADMIN_TOURNAMENTS,
    &SERVER_SEEK,
    &SERVER_DAILY_PUZZLE,
    &SERVER_ADD_CHANNEL,
    &SERVER_REMOVE_CHANNEL,
    &SERVER_ALL_CHANNELS,
];
pub const COMMAND: Command = Command::new("settings", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    context.change_settings(arguments).await
}

impl Context<'_> {
    /// The person's own options are kept even if the server's are refused.
    async fn change_settings(&self, arguments: &Arguments) -> Answer {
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
                let lines = [
                    markup(refusal.explain(Reader { language, ..self.reader() })),
                    t!(language, "settings-only-yours"),
                ];
                Ok(Reply::Private(Message::lines(lines)))
            }
        }
    }

    pub(super) async fn flip(&self, switch: Switch, on: bool) -> Answer {
        self.change_on_panel(|personal| *personal.switch(switch) = on).await
    }

    pub(super) async fn set_language(&self, locale: &str) -> Answer {
        self.change_on_panel(|personal| personal.language = Language::of_locale(locale)).await
    }

    pub(super) async fn set_theme(&self, name: &str) -> Answer {
        self.change_on_panel(|personal| personal.theme = name.parse::<Theme>().ok().map(|theme| theme.to_string()))
            .await
    }

    async fn change_on_panel(&self, change: impl Fn(&mut Personal)) -> Answer {
        let changed = |mut personal| {
            change(&mut personal);
            Ok(personal)
        };
        let personal = self.update_personal(changed).await?;
        Ok(Reply::Update(Context { personal, server: self.server.clone(), ..*self }.settings_panel()))
    }

    pub(super) fn settings_panel(&self) -> Message {
        views::settings(&self.personal, self.incoming.server().map(|_| &self.server), self.language())
    }

    async fn update_personal(&self, change: impl Fn(Personal) -> Answer<Personal>) -> Answer<Personal> {
        let personal = self.bot.club.settings().update_person(self.me(), change).await?;
        if personal.anonymous {
            self.bot.club.make_anonymous(self.me()).await?;
        }
        Ok(personal)
    }

    /// Checks every option before it stores any.
    async fn update_server(&self, arguments: &Arguments) -> Answer<Server> {
        let here = &self.incoming.venue;
        let id = self.server_id()?;
        let daily = SERVER_DAILY_PUZZLE.get(arguments)?;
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
        if server.forbids_seeking {
            self.bot.club.withdraw_seeks_from(id).await?;
        }
        Ok(server)
    }
}

fn changed_personal(personal: Personal, arguments: &Arguments) -> Answer<Personal> {
    Ok(Personal {
        language: LANGUAGE.get(arguments)?.map_or(personal.language, |OrAuto(language)| language),
        theme: THEME
            .get(arguments)?
            .map_or(personal.theme.clone(), |OrAuto(theme)| theme.map(|theme| theme.to_string())),
        confirm: CONFIRM.get(arguments)?.unwrap_or(personal.confirm),
        pings: PINGS.get(arguments)?.unwrap_or(personal.pings),
        text_board: TEXT_BOARD.get(arguments)?.unwrap_or(personal.text_board),
        named_keys: NAMED_KEYS.get(arguments)?.unwrap_or(personal.named_keys),
        anonymous: ANONYMOUS.get(arguments)?.unwrap_or(personal.anonymous),
        ..personal
    })
}

fn changed_server(mut server: Server, arguments: &Arguments) -> Answer<Server> {
    if let Some(rule) = SERVER_RULE.get(arguments)? {
        server.rule = rule.to_string();
    }
    if let Some(size) = SERVER_SIZE.get(arguments)? {
        server.size = Position::new(server.rule(), size)?.size().to_string();
    }
    if let Some(clock) = SERVER_CLOCK.get(arguments)? {
        server.clock = clock.to_string();
    }
    if let Some(OpeningChoice(opening)) = SERVER_OPENING.get(arguments)? {
        if opening.is_some_and(|opening| !opening.suits(server.rule())) {
            return Err(SetupError::Opening.into());
        }
        server.opening = opening.map_or("", Into::into).into();
    }
    if let Some(OrAuto(theme)) = SERVER_THEME.get(arguments)? {
        server.theme = theme.map(|theme| theme.to_string()).unwrap_or_default();
    }
    if let Some(OrAuto(language)) = SERVER_LANGUAGE.get(arguments)? {
        server.language = language;
    }
    server.threads = SERVER_THREADS.get(arguments)?.unwrap_or(server.threads);

    server.admin_tournaments = SERVER_ADMIN_TOURNAMENTS.get(arguments)?.unwrap_or(server.admin_tournaments);
    server.forbids_seeking = SERVER_SEEK.get(arguments)?.map_or(server.forbids_seeking, |allows| !allows);
    let added = SERVER_ADD_CHANNEL.get(arguments)?.map(|ChosenChannel(channel)| channel);
    let removed = SERVER_REMOVE_CHANNEL.get(arguments)?.map(|ChosenChannel(channel)| channel);
    let cleared = SERVER_ALL_CHANNELS.get(arguments)? == Some(true);
    server.channels.retain(|&channel| !cleared && ![added, removed].contains(&Some(channel)));
    server.channels.extend(added);
    if server.channels.len() > MOST_CHANNELS { Err(Refusal::Said("refused-too-many-channels")) } else { Ok(server) }
}

/// None for `AUTO`.
struct OrAuto<T>(Option<T>);

fn with_auto(option: CreateCommandOption) -> CreateCommandOption {
    with_choice(option, AUTO, |language| t!(language, "setting-auto"))
}

impl OptionValue for OrAuto<Language> {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        let add =
            |option, &language: &Language| with_choice(option, language.locale(), |_| t!(language, "language-name"));
        with_auto(Language::ALL.iter().fold(option, add))
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(Self(Language::of_locale(text_of(argument)?)))
    }
}

impl OptionValue for OrAuto<Theme> {
    fn define(option: CreateCommandOption) -> CreateCommandOption {
        with_auto(with_choices(option, "theme", Theme::ALL))
    }

    fn read(argument: &Argument) -> Answer<Self> {
        Ok(Self(text_of(argument)?.parse().ok()))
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
