//! `/resign`, and the question that a board's menu asks first.

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};
use crate::club::{ClubError, Table};
use crate::discord::api::button::{Button, ButtonAction, ShownPosition};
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
        // It always asks, since to resign the wrong game cannot be undone.
        let tables = context.games_here().await?;
        if tables.len() > 1 {
            let button = |table: &Table| Button::AskResign(views::shown_position(table));
            return Ok(Reply::Private(views::which_game(&tables, context.me(), button, context.language())));
        }
        context.act_by_command(ButtonAction::Resign).await
    }
}

impl Context<'_> {
    pub(super) async fn ask_resign(&self, shown: ShownPosition) -> Answer {
        let table = self.bot.club.table(shown.game).await?;
        self.request(table.id, None).seat_at(&table)?;
        Ok(Reply::Update(views::ask_resign(&table, self.language())))
    }

    /// If a move was made since the question, its answer may now lose the game, so it is asked again.
    pub(super) async fn call_off(&self, shown: ShownPosition) -> Answer {
        match self.bot.club.games().act(self.request(shown.game, Some(shown.number)), Action::Resign).await {
            Ok(table) => Ok(self.show(&table, Change::Aside(None))),
            Err(ClubError::Stale) => self.ask_resign(shown).await,
            Err(error) => Err(error.into()),
        }
    }
}
