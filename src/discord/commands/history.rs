//! `/history`

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;

pub struct HistoryCommand;

#[async_trait]
impl SlashCommand for HistoryCommand {
    fn name(&self) -> &'static str {
        "history"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        Ok(Reply::Private(context.history(0).await?))
    }
}

impl Context<'_> {
    pub(super) async fn history(&self, page: u16) -> Answer<Message> {
        let kind = self.incoming.venue.kind;
        let skip = u32::from(page) * views::HISTORY_PAGE;
        // One more than a page tells whether another follows.
        let tables = self.bot.club.archive().history(self.me(), kind, skip, views::HISTORY_PAGE + 1).await?;
        Ok(views::history(&tables, page, self.me(), self.language()))
    }
}
