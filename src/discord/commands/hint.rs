//! `/hint`

use super::common::{Answer, Command, Context, Reply, views};
use crate::club::{Hint, Intent, SeenGame};
use crate::discord::delivery::responder::Placement;

pub const COMMAND: Command = Command::new("hint", &[], |context, _| Box::pin(run(context)));

async fn run(context: &Context<'_>) -> Answer {
    if let Some(question) = context.ask_which_game(|stored| Intent::Hint(SeenGame::of(stored)).into()).await? {
        return Ok(question);
    }
    context.hint(SeenGame::of(&context.running_game().await?)).await
}

impl Context<'_> {
    /// A second hint that was asked for by a button takes the place of that button's message.
    pub(super) async fn hint(&self, seen: SeenGame) -> Answer {
        let (stored, hint) = self.bot.club.hint(self.asker(), seen).await?;
        let message = views::hint(&stored, &hint, self.private_look());
        let replaces = matches!(hint, Hint::Move(_)) && self.incoming.source.is_some_and(|source| source.is_private);
        Ok(Reply::Note(if replaces { Placement::InPlace } else { Placement::Private }, message))
    }
}
