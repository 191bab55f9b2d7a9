//! `/leaderboard`

use super::common::{
    Answer, AnyOption, Arguments, Command, CommandOption, Context, Message, Reply, page_and_one, views,
};
use crate::club::{LeadersPage, PoolId};
use crate::game::Rule;
use crate::screens::leaderboard::{Leaders, ROWS_A_PAGE};

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

const MONTH: CommandOption<bool> = CommandOption::optional("month");
const GLOBAL: CommandOption<bool> = CommandOption::optional("global");

const OPTIONS: &[&dyn AnyOption] = &[&RULE, &MONTH, &GLOBAL];
pub const COMMAND: Command = Command::new("leaderboard", OPTIONS, |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let page = LeadersPage {
        rule: RULE.get(arguments)?.unwrap_or(context.server.rule()),
        number: 0,
        is_global: GLOBAL.get(arguments)?.unwrap_or(context.incoming.server().is_none()),
        is_month: MONTH.get(arguments)? == Some(true),
    };
    Ok(Reply::Public(context.leaderboard(page).await?))
}

impl Context<'_> {
    pub(super) async fn leaderboard(&self, page: LeadersPage) -> Answer<Message> {
        let pool =
            if page.is_global { self.check_seeking().map(|()| PoolId::GLOBAL)? } else { self.server_id()?.into() };
        let has_both = self.incoming.server().is_some() && self.may_seek();
        let club = &self.bot.club;
        let ranks = page_and_one(page.number, ROWS_A_PAGE);
        let language = self.public_look().language;
        let message = |leaders: Leaders| views::leaderboard(&leaders, page, has_both, language);
        Ok(if page.is_month {
            message(Leaders::of_month(&club.leaders_this_month(pool, page.rule, ranks).await?, language))
        } else {
            message(Leaders::by_rating(&club.leaders(pool, page.rule, ranks).await?, club.now(), language))
        })
    }
}
