//! `/resign`, and the question that a board's menu asks first.

use serenity::async_trait;

use super::common::{Answer, Reply, SlashCommand};
use crate::club::ClubError;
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
        match &context.games_here().await?[..] {
            // It always asks, since to resign the wrong game cannot be undone.
            several @ [_, _, ..] => {
                Ok(context.ask_among(several, |table| Button::AskResign(views::shown_position(table))))
            }
            // To call this one off counts as walking away.
            [table] if table.is_between_strangers() && !table.game().is_under_way() => {
                Ok(Reply::Private(views::ask_resign(table, context.language())))
            }
            _ => context.act_by_command(ButtonAction::Resign).await,
        }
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
