//! `/draw`

use serenity::async_trait;

use super::common::{Answer, SlashCommand};
use crate::discord::api::button::ButtonAction;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;

pub struct DrawCommand;

#[async_trait]
impl SlashCommand for DrawCommand {
    fn name(&self) -> &'static str {
        "draw"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        context.act_by_command(ButtonAction::Draw).await
    }
}
