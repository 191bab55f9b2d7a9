//! The engine does not help in a game against a person, whichever command brings its position.

use crate::club::{Club, ClubError, PlayerId, Result};
use crate::coach::likeness::passes_through;
use crate::game::{Position, signature};

impl Club {
    /// Refuses if this position is nearly that of one of the person's running games against a person.
    pub(in crate::club) async fn check_position_is_not_live(
        &self,
        player: PlayerId,
        position: &Position,
    ) -> Result<()> {
        let position = position.clone();
        self.check_not_live(player, move |live| passes_through(&position, position.moves().len(), live)).await
    }

    /// Refuses to analyse a position that is nearly that of a live game, or exactly that of one which has just begun.
    pub(in crate::club) async fn check_may_analyse(&self, player: PlayerId, position: &Position) -> Result<()> {
        let position = position.clone();
        let is_live = move |live: &Position| {
            let is_same = !live.board().is_empty() && signature(live) == signature(&position);
            is_same || passes_through(&position, position.moves().len(), live)
        };
        self.check_not_live(player, is_live).await
    }

    /// Refuses if any position of this game is nearly that of one of the person's running games against a person.
    pub(in crate::club) async fn check_game_is_not_live(&self, player: PlayerId, game: &Position) -> Result<()> {
        let game = game.clone();
        self.check_not_live(player, move |live| passes_through(&game, 0, live)).await
    }

    async fn check_not_live(
        &self,
        player: PlayerId,
        is_like: impl Fn(&Position) -> bool + Send + 'static,
    ) -> Result<()> {
        let live = self.archive().running_games_against_people(player).await?;
        if live.is_empty() {
            return Ok(());
        }
        let compare = move || live.iter().any(|stored| is_like(stored.game().position()));
        if self.position_checkers.run(compare).await? { Err(ClubError::LivePosition) } else { Ok(()) }
    }
}
