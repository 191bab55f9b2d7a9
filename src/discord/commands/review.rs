//! `/review`, and trying a moment again.

use serenity::async_trait;

use super::challenge::Opponent;
use super::common::{Answer, CommandError, Reply, SlashCommand};
use crate::club::{ReviewState, Table, Terms};
use crate::discord::api::button::ReplayStep;
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::posts::Content;
use crate::discord::delivery::publish::Change;
use crate::discord::views;
use crate::game::Color;

pub struct ReviewCommand;

#[async_trait]
impl SlashCommand for ReviewCommand {
    fn name(&self) -> &'static str {
        "review"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        context.review(&context.finished_game().await?).await
    }
}

impl Context<'_> {
    pub(super) async fn review(&self, table: &Table) -> Answer {
        if table.game().position().moves().is_empty() && !table.is_running() {
            return Err(CommandError::Said("refused-nothing-to-review"));
        }
        let state = self.bot.club.reviews().ask_for(table, self.me(), &self.incoming.venue).await?;
        let reader = self.side_in(table);
        let look = if table.is_import() { self.private_look() } else { self.public_look() };
        let message = views::review(table, &state, reader, look);
        Ok(match (state, table.is_import()) {
            (ReviewState::Done(_), true) => Reply::Private(message),
            (ReviewState::Done(_), false) => Reply::Public(message),
            (ReviewState::Underway(percent), is_private) => {
                let change = if is_private { Change::AskedInPrivate } else { Change::Asked };
                self.show(table, change(Content::Review { percent, reader }, message))
            }
        })
    }

    /// A player keeps their side, and meets the level that they played. Anyone else takes the side that is to move.
    pub(super) async fn try_again(&self, step: ReplayStep) -> Answer {
        let table = self.visible_and_over(step.game).await?;
        let start = table.game().position().after(step.moves.into());
        let color = self.side_in(&table).unwrap_or(start.to_move());
        let level = table.players.0.iter().find_map(|player| player.level()?.parse().ok());
        self.begin(level.map_or(self.default_bot(), Opponent::Bot), Terms::casual(start, color)).await
    }

    /// The colour that this person played.
    fn side_in(&self, table: &Table) -> Option<Color> {
        table.seat_of(self.me()).filter(|_| !table.is_import()).map(|seat| table.game().color_of(seat))
    }
}
