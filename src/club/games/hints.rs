//! Hints in games against the bot.

use super::services::Computer;
use super::{ClubError, GameRequest, Player, Result, Situation, Table};
use crate::coach::hint::{self, Advice};
use crate::game::Millis;

/// What a hint counts as of the engine's time.
const HINT_TIME: Millis = 400;

pub enum Hint {
    Situation(Situation),
    Move(Advice),
}

impl Computer<'_> {
    /// The first in a position tells what matters, and the next what to play. Either marks the game as aided.
    pub async fn hint(self, request: GameRequest) -> Result<(Table, Hint)> {
        let before = self.club.table(request.game).await?;
        let seat = request.seat_at(&before)?;
        if !matches!(before.players[!seat], Player::Bot(_)) {
            return Err(ClubError::NoHelp);
        }
        request.mover_at(&before)?;
        if before.game().task().is_some() {
            return Err(ClubError::InOpening);
        }
        self.check_position_is_not_live(request.player, before.game().position()).await?;
        self.charge_engine(HINT_TIME, request.player, &before.place_of(seat).venue)?;
        let position = before.game().position().clone();
        let number = before.game().position_number();
        if before.hinted == Some(number) {
            let advice = self.club.engines.run(move |_, _| hint::advice(&position)).await?;
            return Ok((before, Hint::Move(advice.ok_or(ClubError::GAME_OVER)?)));
        }
        let situation = self.club.engines.run(move |_, _| hint::situation(&position)).await?;
        let marked = self.club.games().change(request.game, |table| {
            GameRequest { position: Some(number), ..request }.mover_at(table)?;
            table.hinted = Some(number);
            Ok(())
        });
        Ok((marked.await?, Hint::Situation(situation)))
    }
}
