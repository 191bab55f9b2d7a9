//! A player's figures, and a server's best.

use super::refusal::Refusal;
use super::{Answer, Reply};
use crate::club::Level;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, LEADERS_PAGE, Stats};
use crate::game::Rule;
use crate::notation::parse_rule;

/// How many of a player's last rated games the chart shows.
const CHART_GAMES: u32 = 100;

impl Context<'_> {
    pub(super) async fn stats(&self, arguments: &Arguments) -> Answer {
        let person = arguments.user("player").map_or(&self.incoming.person, |(person, _)| person);
        let (archive, server) = (self.bot.club.archive(), self.incoming.venue.server);
        if server.is_none() && person.id != self.me() {
            return Err(Refusal::Said("refused-server-only"));
        }
        let beaten = archive.levels_beaten(person.id).await?;
        let mut stats = Stats {
            person,
            asker: self.me(),
            tallies: archive.tallies(person.id, server).await?,
            best_level: beaten.iter().filter_map(|name| name.parse::<Level>().ok()).max_by_key(|level| level.number()),
            standings: Vec::new(),
            solver: self.bot.club.solver(person.id).await?,
            curve: None,
        };
        if let Some(server) = server {
            stats.standings = archive.standings_of(person.id, server).await?;
            let asked = arguments.text("rule").map(parse_rule).transpose()?;
            if let Some(rule) = asked.or(stats.standings.first().map(|standing| standing.rule)) {
                let curve = archive.rating_curve(person.id, server, rule, CHART_GAMES).await?;
                stats.curve = (!curve.is_empty()).then_some((rule, curve));
            }
        }
        Ok(Reply::Public(views::stats(stats, self.bot.club.now(), self.public_look())))
    }

    pub(super) async fn leaderboard(&self, rule: Rule, page: u16) -> Answer<Message> {
        let server = self.incoming.venue.server.ok_or(Refusal::Said("refused-server-only"))?;
        let leaders =
            self.bot.club.archive().leaders(server, rule, u32::from(page) * LEADERS_PAGE, LEADERS_PAGE + 1).await?;
        Ok(views::leaderboard(&leaders, rule, page, self.bot.club.now(), self.public_look().language))
    }
}
