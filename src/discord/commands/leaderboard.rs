//! `/leaderboard`

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand, page_and_one};
use crate::club::PoolId;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, LEADERS_PAGE, LeadersPage};
use crate::game::Rule;
use crate::notation::parse_rule;

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

const MONTH: CommandOption<bool> = CommandOption::optional("month");
const GLOBAL: CommandOption<bool> = CommandOption::optional("global");

pub struct LeaderboardCommand;

#[async_trait]
impl SlashCommand for LeaderboardCommand {
    fn name(&self) -> &'static str {
        "leaderboard"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&RULE, &MONTH, &GLOBAL]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let page = LeadersPage {
            rule: RULE.get(arguments)?.unwrap_or(context.server.rule()),
            number: 0,
            is_global: GLOBAL.get(arguments)?.unwrap_or(context.incoming.server().is_none()),
            is_month: MONTH.get(arguments)? == Some(true),
        };
        Ok(Reply::Public(context.leaderboard(page).await?))
    }
}

impl Context<'_> {
    pub(super) async fn turn_leaderboard(&self, button: &Button, rule: &str, number: u16) -> Answer {
        let is_global = matches!(button, Button::GlobalLeaders(..) | Button::GlobalMonthLeaders(..));
        let is_month = matches!(button, Button::MonthLeaders(..) | Button::GlobalMonthLeaders(..));
        Ok(Reply::Update(self.leaderboard(LeadersPage { rule: parse_rule(rule)?, number, is_global, is_month }).await?))
    }

    async fn leaderboard(&self, page: LeadersPage) -> Answer<Message> {
        let pool =
            if page.is_global { self.check_seeking().map(|()| PoolId::GLOBAL)? } else { self.server_id()?.into() };
        let has_both = self.incoming.server().is_some() && self.may_seek();
        let ratings = self.bot.club.ratings();
        let ranks = page_and_one(page.number, LEADERS_PAGE);
        let language = self.public_look().language;
        Ok(if page.is_month {
            views::month_leaderboard(
                &ratings.leaders_this_month(pool, page.rule, ranks).await?,
                page,
                has_both,
                language,
            )
        } else {
            views::leaderboard(
                &ratings.leaders(pool, page.rule, ranks).await?,
                page,
                has_both,
                self.bot.club.now(),
                language,
            )
        })
    }
}
