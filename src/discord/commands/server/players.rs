//! `/server rating`, `ban`, `unban` and `void`: what an admin does about one player.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::club::calendar::moment_of;
use crate::club::{Person, PlayerId};
use crate::discord::api::ChosenUser;
use crate::discord::api::markdown::{date_and_time, user};
use crate::discord::commands::common::{
    Answer, AnyOption, Argument, Arguments, Bounded, Button, Command, CommandOption, Context, GivenRating, Message,
    OptionValue, Reply, text_of, views,
};
use crate::game::{Millis, Rule};
use crate::notation::fold;
use crate::screens::{Refusal, t};

const PLAYER: CommandOption<ChosenUser> = CommandOption::required("player");
const START: CommandOption<GivenRating> = CommandOption::required("rating");
const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const DAYS: CommandOption<Bounded<1, 3650>> = CommandOption::optional("days");
const SINCE: CommandOption<Date> = CommandOption::required("since");

const RATING_OPTIONS: &[&dyn AnyOption] = &[&PLAYER, &START, &RULE];
pub const RATING: Command =
    Command::new("server rating", RATING_OPTIONS, |context, given| Box::pin(rating(context, given)));

async fn rating(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let (server, person) = (context.managed_server()?, read_player(arguments)?);
    let Bounded(rating) = START.get(arguments)?.ok_or(Refusal::UNKNOWN_INPUT)?;
    let (player, rule) = (person.id, RULE.get(arguments)?.unwrap_or(context.server.rule()));
    context.bot.club.set_starting_rating(server, person, rule, rating).await?;
    let language = context.public_look().language;
    let rule = language.word("rule", rule);
    let text = t!(
        language,
        "done-rating-set",
        name = user(context.me()),
        opponent = user(player),
        number = rating,
        rule = rule
    );
    Ok(Reply::Public(Message::new(text)))
}

pub const BAN: Command = Command::new("server ban", &[&PLAYER, &DAYS], |context, given| Box::pin(ban(context, given)));

async fn ban(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let (server, player) = (context.managed_server()?, read_player(arguments)?.id);
    let days = DAYS.get(arguments)?.map(|Bounded(days)| days);
    let text = match context.bot.club.ban(server, player, days, context.me()).await? {
        Some(end) => t!(context.language(), "done-banned-until", name = user(player), time = date_and_time(end)),
        None => t!(context.language(), "done-banned", name = user(player)),
    };
    Ok(Reply::Private(Message::lines([text, t!(context.language(), "done-ban-more")])))
}

pub const UNBAN: Command = Command::new("server unban", &[&PLAYER], |context, given| Box::pin(unban(context, given)));

async fn unban(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let (server, player) = (context.managed_server()?, read_player(arguments)?.id);
    context.bot.club.unban(server, player).await?;
    Ok(Reply::Private(Message::new(t!(context.language(), "done-unbanned", name = user(player)))))
}

pub const VOID: Command =
    Command::new("server void", &[&PLAYER, &SINCE], |context, given| Box::pin(ask_void(context, given)));

async fn ask_void(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let (server, player, language) = (context.managed_server()?, read_player(arguments)?.id, context.language());
    let zone = context.server.time_zone().unwrap_or(TimeZone::UTC);
    let since =
        SINCE.get(arguments)?.and_then(|date| moment_of(date.into(), &zone)).ok_or(Refusal::Said("refused-date"))?;
    // The yes names this moment, so that it voids no game that the question has not counted.
    let (since, now) = (since.max(0), context.bot.club.now());
    let count = context.bot.club.count_games_to_void(player, server.into(), since..now).await?;
    let text = t!(language, "ask-void-all", name = user(player), time = date_and_time(since), count = count);
    let yes = (t!(language, "button-void-all"), Button::VoidAll(player, since, now));
    Ok(Reply::Private(views::question(text, yes, Button::Dismiss, language)))
}

impl Context<'_> {
    pub async fn void_all(&self, player: PlayerId, since: Millis, until: Millis) -> Answer {
        let count = self.bot.club.void_games_of(player, self.managed_server()?.into(), since..until).await?;
        let (language, time) = (self.public_look().language, date_and_time(since));
        let text =
            t!(language, "done-voided", name = user(self.me()), opponent = user(player), time = time, count = count);
        Ok(Reply::Public(Message::new(text)))
    }
}

fn read_player(arguments: &Arguments) -> Answer<Person> {
    let chosen = PLAYER.get(arguments)?.ok_or(Refusal::UNKNOWN_INPUT)?;
    if chosen.is_bot { Err(Refusal::Said("refused-not-a-person")) } else { Ok(chosen.person) }
}

/// The year, the month and the day, with anything between them.
impl OptionValue for Date {
    fn read(argument: &Argument) -> Answer<Self> {
        let text = fold(text_of(argument)?);
        let numbers =
            Vec::from_iter(text.split(|each: char| !each.is_ascii_digit()).filter(|number| !number.is_empty()));
        let date = || match numbers[..] {
            [year, month, day] if year.len() == 4 => {
                Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
            }
            _ => None,
        };
        date().ok_or(Refusal::Said("refused-date"))
    }
}
