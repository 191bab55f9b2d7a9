//! `/resume`, and its choice of games.

use serenity::async_trait;

use super::common::{Answer, CommandError, Reply, SlashCommand};
use crate::club::{ClubError, Table};
use crate::discord::api::incoming::Arguments;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views;

pub struct ResumeCommand;

#[async_trait]
impl SlashCommand for ResumeCommand {
    fn name(&self) -> &'static str {
        "resume"
    }

    async fn run(&self, context: &Context<'_>, _: &Arguments) -> Answer {
        let mut tables = context.games_here().await?;
        // One with days a move leaves room for another to be brought here.
        match tables.iter().find(|table| !table.game().time_control().is_by_days()) {
            Some(here) => return Ok(context.new_board(here)),
            None => tables.extend(context.games_elsewhere().await?),
        }
        match &tables[..] {
            [] => Err(CommandError::Said("refused-nothing-to-resume")),
            [only] => context.bring(only).await,
            several => Ok(Reply::Private(views::choose_game(several, context.me(), context.language()))),
        }
    }
}

impl Context<'_> {
    /// Posts a player's board here, moving the game if it is in another channel.
    pub(super) async fn bring(&self, table: &Table) -> Answer {
        table.seat_of(self.me()).ok_or(ClubError::NotYourGame)?;
        if self.place_in(table).venue.channel == self.incoming.venue.channel {
            return Ok(self.new_board(table));
        }
        self.check_channel()?;
        let table = self.bot.club.places().relocate(table.id, self.me(), &self.incoming.venue).await?;
        Ok(self.show(&table, Change::Reposted(self.others_at(&table))))
    }
}
