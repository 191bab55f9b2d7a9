//! The engine does not help in a game against a person, whichever command brings its position. It does help
//! against the bot, and that game then counts as aided.

use crate::club::{Club, ClubError, PlayerId, Result, StoredGame};
use crate::coach::likeness::passes_through;
use crate::game::{Position, signature};

/// Marks a game as hinted without naming a position, so that its next hint is a first one.
const NO_POSITION: u32 = u32::MAX;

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
        self.guard_engine_help(player, is_live).await
    }

    /// Refuses if any position of this game is nearly that of one of the person's running games against a person.
    pub(in crate::club) async fn check_game_is_not_live(&self, player: PlayerId, game: &Position) -> Result<()> {
        let game = game.clone();
        self.guard_engine_help(player, move |live| passes_through(&game, 0, live)).await
    }

    /// Refuses help with a game against a person, and marks a game against the bot as aided.
    async fn guard_engine_help(
        &self,
        player: PlayerId,
        is_like: impl Fn(&Position) -> bool + Clone + Send + 'static,
    ) -> Result<()> {
        self.check_not_live(player, is_like.clone()).await?;
        for aided in self.games_alike(self.archive().unhinted_games_against_bot(player).await?, is_like).await? {
            let marked = self.change_game(aided.id, |stored| {
                stored.hinted.get_or_insert(NO_POSITION);
                Ok(())
            });
            marked.await?;
        }
        Ok(())
    }

    async fn games_alike(
        &self,
        mut games: Vec<StoredGame>,
        is_like: impl Fn(&Position) -> bool + Send + 'static,
    ) -> Result<Vec<StoredGame>> {
        if games.is_empty() {
            return Ok(games);
        }
        let compare = move || {
            games.retain(|stored| is_like(stored.game().position()));
            games
        };
        self.position_checkers.run(compare).await
    }

    async fn check_not_live(
        &self,
        player: PlayerId,
        is_like: impl Fn(&Position) -> bool + Send + 'static,
    ) -> Result<()> {
        let live = self.archive().running_games_against_people(player).await?;
        if self.games_alike(live, is_like).await?.is_empty() { Ok(()) } else { Err(ClubError::LivePosition) }
    }
}
