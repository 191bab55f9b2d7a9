//! `/forget`

use super::common::{Answer, Button, Command, Context, Message, Reply};
use crate::screens::t;

pub const COMMAND: Command = Command::new("forget", &[], |context, _| Box::pin(run(context)));

async fn run(context: &Context<'_>) -> Answer {
    Ok(Reply::Private(context.ask("ask-forget", "button-forget", Button::Forget)))
}

impl Context<'_> {
    pub(super) async fn forget(&self) -> Answer {
        let roles = self.bot.club.roles_held_by(self.me()).await?;
        self.bot.club.forget(self.me()).await?;
        for (server, role) in roles {
            // Nothing is left that could try this again.
            self.bot.rest.set_role(server, (role, self.me()), false).await.ok();
        }
        Ok(Reply::Update(Message::new(t!(self.language(), "forget-done"))))
    }
}
