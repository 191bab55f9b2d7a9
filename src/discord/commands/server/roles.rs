//! `/server roles`

use crate::club::{EarnedBy, ServerId};
use crate::discord::api::markdown::{bold, channel, shorten};
use crate::discord::api::roles::ServerRoles;
use crate::discord::commands::common::{
    Answer, AnyOption, Arguments, Bounded, ChosenRole, Command, CommandOption, Context, GivenRating, Message, Reply,
};
use crate::game::Rule;
use crate::notation::parse_rule;
use crate::screens::{Refusal, t};

/// So that all of a server's roles fit one message.
const SHOWN_NAME: usize = 24;

const ROLE: CommandOption<ChosenRole> = CommandOption::optional("role");
const MIN_RATING: CommandOption<GivenRating> = CommandOption::optional("min_rating");
const RULE: CommandOption<Rule> = CommandOption::optional("rule");
const CHAMPION: CommandOption<bool> = CommandOption::optional("champion");
const REMOVE: CommandOption<bool> = CommandOption::optional("remove");

const OPTIONS: &[&dyn AnyOption] = &[&ROLE, &MIN_RATING, &RULE, &CHAMPION, &REMOVE];
pub const ROLES: Command = Command::new("server roles", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let Context { bot, incoming, .. } = context;
    let server = context.managed_server()?;
    if context.server.lacks_bot_user {
        return Err(Refusal::Said("trouble-no-bot-user"));
    }
    let rule = <&str>::from(RULE.get(arguments)?.unwrap_or(context.server.rule())).into();
    let is_set = |option: &CommandOption<bool>| option.get(arguments).map(|flag| flag == Some(true));
    let change = match (ROLE.get(arguments)?, MIN_RATING.get(arguments)?, is_set(&CHAMPION)?, is_set(&REMOVE)?) {
        (None, None, false, false) => None,
        (Some(role), Some(Bounded(least)), false, false) => Some((role.id, Some(EarnedBy::Rating { rule, least }))),
        (Some(role), None, true, false) => Some((role.id, Some(EarnedBy::Champion(incoming.venue.channel)))),
        (Some(role), None, false, true) => Some((role.id, None)),
        _ => return Err(Refusal::Said("role-how")),
    };
    let roles = ServerRoles::fetch(&bot.rest, server).await?;
    match change {
        Some((role, _)) if !roles.may_manage(context.me(), &incoming.roles, role) => {
            return Err(Refusal::Said("refused-role-not-yours"));
        }
        Some((role, Some(earned_by))) => match roles.trouble(role) {
            Some(trouble) => return Err(Refusal::Said(trouble.into())),
            None => bot.club.tie_role(server, role, &earned_by).await?,
        },
        Some((role, None)) => bot.club.untie_role(server, role).await?,
        None => {}
    }
    // A role that was deleted in Discord cannot be chosen in the command.
    for (role, _) in bot.club.tied_roles(server).await?.into_iter().filter(|&(role, _)| roles.name(role).is_none()) {
        bot.club.untie_role(server, role).await?;
    }
    Ok(Reply::Private(list(context, server, &roles).await?))
}

async fn list(context: &Context<'_>, server: ServerId, roles: &ServerRoles) -> Answer<Message> {
    let (club, language) = (&context.bot.club, context.language());
    let tied = club.tied_roles(server).await?;
    let earned = club.earned_roles(server, &tied).await?;
    let mut lines = vec![t!(language, if tied.is_empty() { "role-none" } else { "role-list" })];
    let mut troubles = Vec::new();
    for (role, earned_by) in &tied {
        let whose = match earned_by {
            EarnedBy::Champion(here) => t!(language, "role-champion", channel = channel(*here)),
            EarnedBy::Rating { rule, least } => {
                t!(language, "role-band", number = *least, rule = language.word("rule", parse_rule(rule)?))
            }
        };
        let name = bold(&shorten(roles.name(*role).unwrap_or_default(), SHOWN_NAME));
        let count = earned.iter().filter(|(other, _)| other == role).count();
        let trouble = roles.trouble(*role);
        let mark = if trouble.is_some() { "⚠️ " } else { "" };
        lines.push(format!("- {mark}{name} · {whose} · {}", t!(language, "role-players", count = count)));
        troubles.extend(trouble.filter(|trouble| !troubles.contains(trouble)));
    }
    lines.extend(troubles.into_iter().map(|trouble| format!("⚠️ {}", t!(language, trouble.into()))));
    Ok(Message::lines(lines).followed_by(tied.is_empty().then(|| t!(language, "role-how"))))
}
