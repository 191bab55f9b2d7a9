//! An admin's button that takes a game out of the ratings.

use super::common::{Answer, CommandError, Reply};
use crate::club::{ClubError, GameId, Table};
use crate::discord::delivery::context::Context;
use crate::discord::views;
use crate::discord::views::message::Control;

impl Context<'_> {
    /// None unless this person could void the game.
    pub(super) fn void_button(&self, table: &Table) -> Option<Control> {
        let is_rated_here = self.incoming.server().is_some_and(|server| table.has_changed_ratings_in(server.into()));
        (is_rated_here && self.incoming.manages_server).then(|| views::void_button(table, self.language()))
    }

    pub(super) async fn ask_void(&self, game: GameId) -> Answer {
        self.check_may_void()?;
        let table = self.visible(game).await?;
        self.void_button(&table).ok_or(ClubError::NotRated)?;
        Ok(Reply::Private(views::ask_void(&table, self.language())))
    }

    pub(super) async fn void(&self, game: GameId) -> Answer {
        self.check_may_void()?;
        let table = self.bot.club.ratings().void(game, self.server_id()?.into()).await?;
        Ok(Reply::Public(views::voided(&table, self.me(), self.public_look().language)))
    }

    fn check_may_void(&self) -> Answer<()> {
        if self.incoming.manages_server { Ok(()) } else { Err(CommandError::Said("refused-void")) }
    }
}
