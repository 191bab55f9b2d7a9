//! `/stats`

use super::common::{Answer, Arguments, Command, CommandOption, Context, Reply, views};
use crate::club::{BotLevel, PoolId, VenueKind};
use crate::discord::api::ChosenUser;
use crate::game::Rule;
use crate::screens::Refusal;
use crate::screens::stats::Stats;

/// How many of a player's last rated games the chart shows.
const CHART_GAMES: u32 = 100;

const PLAYER: CommandOption<ChosenUser> = CommandOption::optional("player");
const RULE: CommandOption<Rule> = CommandOption::optional("rule");

pub const COMMAND: Command = Command::new("stats", &[&PLAYER, &RULE], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let chosen = PLAYER.get(arguments)?;
    let person = chosen.as_ref().map_or(&context.incoming.person, |user| &user.person);
    let archive = context.bot.club.archive();
    let server = context.incoming.server();
    if server.is_none() && person.id != context.me() {
        return Err(Refusal::Said("refused-server-only"));
    }
    let beaten = archive.levels_beaten(person.id).await?;
    let beaten = beaten.iter().filter_map(|name| name.parse::<BotLevel>().ok());
    let mut stats = Stats {
        person,
        asker: context.me(),
        tallies: archive.tallies(person.id, context.incoming.venue.kind).await?,
        best_level: beaten.filter(|&level| level != BotLevel::Auto).max_by_key(|level| level.number()),
        auto_strengths: archive.auto_strengths(person.id).await?,
        standings: Vec::new(),
        global_standings: Vec::new(),
        solver: context.bot.club.solver(person.id).await?,
        best_run: context.bot.club.best_run(person.id).await?,
        course: context.bot.club.course_progress(person.id).await?,
        trophies: [0; 3],
        curve: None,
    };
    // Another's would tell who an anonymous player is.
    if person.id == context.me() {
        stats.global_standings = archive.standings_of(person.id, PoolId::GLOBAL).await?;
    }
    if let Some(server) = server {
        stats.standings = archive.standings_of(person.id, server.into()).await?;
        stats.trophies = archive.trophies(person.id, server).await?;
    }
    let (pool, charted) = match server {
        Some(server) => (server.into(), &stats.standings),
        None => (PoolId::GLOBAL, &stats.global_standings),
    };
    if let Some(rule) = RULE.get(arguments)?.or(charted.first().map(|standing| standing.rule)) {
        let curve = archive.rating_curve(person.id, pool, rule, CHART_GAMES).await?;
        stats.curve = (!curve.is_empty()).then_some((rule, curve));
    }
    let now = context.bot.club.now();
    Ok(match context.incoming.venue.kind {
        // They name the person's opponents in other chats.
        VenueKind::Chat(None) => Reply::Private(views::stats(&stats, now, context.private_look())),
        _ => Reply::Public(views::stats(&stats, now, context.public_look())),
    })
}
