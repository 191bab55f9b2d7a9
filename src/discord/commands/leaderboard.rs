//! `/leaderboard`

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand, page_and_one};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, LEADERS_PAGE};
use crate::game::Rule;

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

const MONTH: CommandOption<bool> = CommandOption::optional("month");

pub struct LeaderboardCommand;

#[async_trait]
impl SlashCommand for LeaderboardCommand {
    fn name(&self) -> &'static str {
        "leaderboard"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&RULE, &MONTH]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let rule = RULE.get(arguments)?.unwrap_or(context.server.rule());
        Ok(Reply::Public(match MONTH.get(arguments)? {
            Some(true) => context.month_leaderboard(rule, 0).await?,
            _ => context.leaderboard(rule, 0).await?,
        }))
    }
}

impl Context<'_> {
    pub(super) async fn leaderboard(&self, rule: Rule, page: u16) -> Answer<Message> {
        let leaders =
            self.bot.club.ratings().leaders(self.server_id()?, rule, page_and_one(page, LEADERS_PAGE)).await?;
        Ok(views::leaderboard(&leaders, rule, page, self.bot.club.now(), self.public_look().language))
    }

    pub(super) async fn month_leaderboard(&self, rule: Rule, page: u16) -> Answer<Message> {
        let ranks = page_and_one(page, LEADERS_PAGE);
        let leaders = self.bot.club.ratings().leaders_this_month(self.server_id()?, rule, ranks).await?;
        Ok(views::month_leaderboard(&leaders, rule, page, self.public_look().language))
    }
}
