//! `/review`

use serenity::async_trait;

use super::common::{Answer, CommandError, Reply, SlashCommand};
use crate::club::{ReviewState, Table};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::posts::Content;
use crate::discord::delivery::publish::Change;
use crate::discord::views;

pub struct ReviewCommand;

#[async_trait]
impl SlashCommand for ReviewCommand {
    fn name(&self) -> &'static str {
        "review"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        context.review(&context.latest_game().await?).await
    }
}

impl Context<'_> {
    pub(super) async fn review(&self, table: &Table) -> Answer {
        if table.game().position().moves().is_empty() && !table.is_running() {
            return Err(CommandError::Said("refused-nothing-to-review"));
        }
        let state = self.bot.club.reviews().ask_for(table, self.me(), &self.incoming.venue).await?;
        let message = views::review(table, &state, self.public_look());
        Ok(match state {
            ReviewState::Underway(percent) => self.show(table, Change::Asked(Content::Review { percent }, message)),
            ReviewState::Done(_) => Reply::Public(message),
        })
    }
}
