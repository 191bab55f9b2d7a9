//! `/review`, and trying a moment again.

use super::challenge::Opponent;
use super::common::{Answer, Change, Command, Context, Reply, views};
use crate::club::{GameMove, Intent, ReviewState, StoredGame, Terms};
use crate::discord::delivery::Content;
use crate::screens::Refusal;

pub const COMMAND: Command = Command::new("review", &[], |context, _| Box::pin(run(context)));

async fn run(context: &Context<'_>) -> Answer {
    let stored = context.finished_game().await?;
    match context.ask_if_import_is_meant(&stored, |stored| Intent::Review(stored.id).into()).await? {
        Some(question) => Ok(question),
        None => context.review(&stored).await,
    }
}

impl Context<'_> {
    pub(super) async fn review(&self, stored: &StoredGame) -> Answer {
        if stored.game().position().moves().is_empty() && !stored.is_running() {
            return Err(Refusal::Said("refused-nothing-to-review"));
        }
        let state = self.bot.club.ask_for_review(stored, self.me(), &self.incoming.venue).await?;
        let reader = stored.side_of(self.me());
        let look = if stored.is_import() { self.private_look() } else { self.public_look() };
        let message = views::review(stored, &state, reader, look);
        Ok(match (state, stored.is_import()) {
            (ReviewState::Done(_), true) => Reply::Private(message),
            (ReviewState::Done(_), false) => Reply::Public(message),
            (ReviewState::Underway(percent), is_private) => {
                let change = if is_private { Change::AskedInPrivate } else { Change::Asked };
                self.show(stored, change(Content::Review { percent, reader }, message))
            }
        })
    }

    /// The person plays the move in question, since the other side may be lost there. They meet the game's level.
    pub(super) async fn try_again(&self, step: GameMove) -> Answer {
        let stored = self.visible_and_over(step.game).await?;
        let start = stored.game().position().after(step.moves);
        let color = start.to_move();
        let level = stored.players.0.iter().find_map(|player| player.level()?.parse().ok());
        self.begin(level.map_or(self.default_bot(), Opponent::Bot), Terms::casual(start, color)).await
    }
}
