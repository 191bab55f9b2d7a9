//! `/resign`, and the question that a board's menu asks first.

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};
use crate::club::ClubError;
use crate::discord::api::button::{Deed, Seen};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::game::Action;

pub struct ResignCommand;

#[async_trait]
impl SlashCommand for ResignCommand {
    fn name(&self) -> &'static str {
        "resign"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        context.deed_by_command(Deed::Resign).await
    }
}

impl Context<'_> {
    pub(super) async fn ask_resign(&self, seen: Seen) -> Answer {
        let table = self.bot.club.table(seen.0).await?;
        self.request(table.id, None).seat_at(&table)?;
        Ok(Reply::Update(views::ask_resign(&table, self.language())))
    }

    /// If a move was made since the question, its answer may now lose the game, so it is asked again.
    pub(super) async fn call_off(&self, seen @ Seen(id, position): Seen) -> Answer {
        match self.bot.club.act(self.request(id, Some(position)), Action::Resign).await {
            Ok(_) => Ok(Reply::Shown(id, Change::Aside(None))),
            Err(ClubError::Stale) => self.ask_resign(seen).await,
            Err(error) => Err(error.into()),
        }
    }
}
