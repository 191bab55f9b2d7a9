//! Hints in games against the bot.

use super::{Club, ClubError, GameRequest, Player, Result, Situation, Table};
use crate::coach::hint;
use crate::game::{Millis, Point};

/// What a hint counts as of the engine's time.
const HINT_TIME: Millis = 400;

pub enum Hint {
    Situation(Situation),
    Move(Point),
}

impl Club {
    /// The first in a position tells what matters, and the next what to play. Either marks the game as aided.
    pub async fn hint(&self, request: GameRequest) -> Result<(Table, Hint)> {
        let before = self.table(request.game).await?;
        let seat = request.seat_at(&before)?;
        if !matches!(before.players[!seat], Player::Bot(_)) {
            return Err(ClubError::NoHelp);
        }
        request.mover_at(&before)?;
        if before.game().task().is_some() {
            return Err(ClubError::InOpening);
        }
        self.check_position_is_not_live(request.player, before.game().position()).await?;
        self.charge_engine(HINT_TIME, request.player, &before.venue)?;
        let position = before.game().position().clone();
        let number = before.game().position_number();
        if before.hinted == Some(number) {
            let point = self.engines.run(move |engine, _| hint::best_move(engine, &position)).await?;
            return Ok((before, Hint::Move(point.ok_or(ClubError::GAME_OVER)?)));
        }
        let situation = self.engines.run(move |_, _| hint::situation(&position)).await?;
        let marked = self.change(request.game, self.now(), |table| {
            GameRequest { position: Some(number), ..request }.mover_at(table)?;
            table.hinted = Some(number);
            Ok(())
        });
        Ok((marked.await?, Hint::Situation(situation)))
    }
}
