//! `/hint`

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};
use crate::club::GameId;
use crate::discord::api::button::Button;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;

pub struct HintCommand;

#[async_trait]
impl SlashCommand for HintCommand {
    fn name(&self) -> &'static str {
        "hint"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        if let Some(question) = context.ask_which_game(|table| Button::AskHint(table.id)).await? {
            return Ok(question);
        }
        context.hint(context.running_game().await?.id, None).await
    }
}

impl Context<'_> {
    /// From a hint's own button, the answer takes that message's place.
    pub(super) async fn hint(&self, game: GameId, position: Option<u32>) -> Answer {
        let (table, hint) = self.bot.club.computer().hint(self.request(game, position)).await?;
        let message = views::hint(&table, &hint, self.private_look());
        Ok(if position.is_some() { Reply::Update(message) } else { Reply::Private(message) })
    }
}
