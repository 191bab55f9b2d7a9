//! `/leaderboard`

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandError, CommandOption, Reply, SlashCommand};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, LEADERS_PAGE};
use crate::game::Rule;

const RULE: CommandOption<Rule> = CommandOption::optional("rule");

pub struct LeaderboardCommand;

#[async_trait]
impl SlashCommand for LeaderboardCommand {
    fn name(&self) -> &'static str {
        "leaderboard"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&RULE]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let rule = RULE.get(arguments)?.unwrap_or(context.server.rule());
        Ok(Reply::Public(context.leaderboard(rule, 0).await?))
    }
}

impl Context<'_> {
    pub(super) async fn leaderboard(&self, rule: Rule, page: u16) -> Answer<Message> {
        let server = self.incoming.server().ok_or(CommandError::Said("refused-server-only"))?;
        let leaders =
            self.bot.club.archive().leaders(server, rule, u32::from(page) * LEADERS_PAGE, LEADERS_PAGE + 1).await?;
        Ok(views::leaderboard(&leaders, rule, page, self.bot.club.now(), self.public_look().language))
    }
}
