//! `/history`

use serenity::async_trait;

use super::common::{Answer, AnyOption, CommandOption, Reply, SlashCommand, page_and_one};
use crate::club::PlayerId;
use crate::discord::api::incoming::{Arguments, ChosenUser};
use crate::discord::delivery::context::Context;
use crate::discord::views::message::Message;
use crate::discord::views::{self, HISTORY_PAGE};

const PLAYER: CommandOption<ChosenUser> = CommandOption::optional("player");

pub struct HistoryCommand;

#[async_trait]
impl SlashCommand for HistoryCommand {
    fn name(&self) -> &'static str {
        "history"
    }

    fn options(&self) -> &[&dyn AnyOption] {
        &[&PLAYER]
    }

    async fn run(&self, context: &Context<'_>, arguments: &Arguments) -> Answer {
        let player = PLAYER.get(arguments)?.map_or(context.me(), |user| user.person.id);
        Ok(Reply::Private(context.history(player, 0).await?))
    }
}

impl Context<'_> {
    pub(super) async fn history(&self, player: PlayerId, page: u16) -> Answer<Message> {
        if player != self.me() {
            // Nobody sees another's direct messages.
            self.server_id()?;
        }
        let rows = page_and_one(page, HISTORY_PAGE);
        let tables = self.bot.club.archive().history(player, self.me(), self.incoming.venue.kind, rows).await?;
        Ok(views::history(&tables, page, player, self.me(), self.language()))
    }
}
