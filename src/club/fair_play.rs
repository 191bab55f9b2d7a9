//! The engine does not help in a game against a person, whichever command brings its position.

use super::services::Computer;
use super::{ClubError, PlayerId, Result};
use crate::coach::likeness::passes_through;
use crate::game::Position;

impl Computer<'_> {
    /// Refuses if this position is nearly that of one of the person's running games against a person.
    pub(super) async fn check_position_is_not_live(self, player: PlayerId, position: &Position) -> Result<()> {
        self.check_not_live(player, position, position.moves().len()).await
    }

    /// The same for every position of a game.
    pub(super) async fn check_game_is_not_live(self, player: PlayerId, game: &Position) -> Result<()> {
        self.check_not_live(player, game, 0).await
    }

    async fn check_not_live(self, player: PlayerId, record: &Position, from_move: usize) -> Result<()> {
        let live = self.club.archive().running_games_against_people(player).await?;
        if live.is_empty() {
            return Ok(());
        }
        let record = record.clone();
        let compare = move || live.iter().any(|table| passes_through(&record, from_move, table.game().position()));
        if self.club.position_checkers.run(compare).await? { Err(ClubError::LivePosition) } else { Ok(()) }
    }
}
