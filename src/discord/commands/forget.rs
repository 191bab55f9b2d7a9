//! `/forget`

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Message;
use crate::text::t;

pub struct ForgetCommand;

#[async_trait]
impl SlashCommand for ForgetCommand {
    fn name(&self) -> &'static str {
        "forget"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        Ok(Reply::Private(views::ask_forget(context.language())))
    }
}

impl Context<'_> {
    pub(super) async fn forget(&self) -> Answer {
        self.bot.club.forget(self.me()).await?;
        Ok(Reply::Update(Message::new(t!(self.language(), "forget-done"))))
    }
}
