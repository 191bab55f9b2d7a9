//! `/history`

use super::common::{Answer, Arguments, Command, CommandOption, Context, Message, Reply, page_and_one, views};
use crate::club::PlayerId;
use crate::discord::api::ChosenUser;
use crate::discord::views::HISTORY_PAGE;

const PLAYER: CommandOption<ChosenUser> = CommandOption::optional("player");

pub const COMMAND: Command = Command::new("history", &[&PLAYER], |context, given| Box::pin(run(context, given)));

async fn run(context: &Context<'_>, arguments: &Arguments) -> Answer {
    let player = PLAYER.get(arguments)?.map_or(context.me(), |user| user.person.id);
    Ok(Reply::Private(context.history(player, 0).await?))
}

impl Context<'_> {
    pub(super) async fn history(&self, player: PlayerId, page: u16) -> Answer<Message> {
        if player != self.me() {
            // Nobody sees another's direct messages.
            self.server_id()?;
        }
        let rows = page_and_one(page, HISTORY_PAGE);
        let games = self.bot.club.archive().history(player, self.me(), self.incoming.venue.kind, rows).await?;
        Ok(views::history(&games, page, player, self.me(), self.language()))
    }
}
