//! An admin's button that takes a game out of the ratings.

use super::common::{Answer, Context, Reply, views};
use crate::club::{ClubError, GameId, StoredGame};
use crate::discord::views::Control;
use crate::screens::Refusal;

impl Context<'_> {
    /// None unless this person could void the game.
    pub(super) fn void_button(&self, stored: &StoredGame) -> Option<Control> {
        let is_rated_here = self.incoming.server().is_some_and(|server| stored.has_changed_ratings_in(server.into()));
        (is_rated_here && self.incoming.manages_server).then(|| views::void_button(stored, self.language()))
    }

    pub(super) async fn ask_void(&self, game: GameId) -> Answer {
        self.check_may_void()?;
        let stored = self.visible(game).await?;
        self.void_button(&stored).ok_or(ClubError::NotRated)?;
        Ok(Reply::Private(views::ask_void(&stored, self.language())))
    }

    pub(super) async fn void(&self, game: GameId) -> Answer {
        self.check_may_void()?;
        let stored = self.bot.club.void_game(game, self.server_id()?.into()).await?;
        Ok(Reply::Public(views::voided(&stored, self.me(), self.public_look().language)))
    }

    fn check_may_void(&self) -> Answer<()> {
        if self.incoming.manages_server { Ok(()) } else { Err(Refusal::Said("refused-void")) }
    }
}
