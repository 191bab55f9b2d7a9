//! Hints in games against the bot.

use crate::club::{Asker, Club, ClubError, Result, SeenGame, Situation, StoredGame};
use crate::coach::hint::{self, Advice};
use crate::game::{Millis, Seat};

/// What a hint counts as of the engine's time.
const HINT_TIME: Millis = 400;

pub enum Hint {
    Situation(Situation),
    Move(Advice),
}

/// Whether a seat can have a hint now.
pub fn may_have_hint(stored: &StoredGame, seat: Seat) -> bool {
    stored.is_against_bot() && stored.game().to_move() == Some(seat) && stored.game().task().is_none()
}

impl Club {
    /// The first in a position tells what matters, and the next what to play. Either marks the game as aided.
    pub async fn hint(&self, asker: Asker, seen: SeenGame) -> Result<(StoredGame, Hint)> {
        let before = self.game(seen.game).await?;
        let seat = asker.seat_in(&before)?;
        if !before.is_against_bot() {
            return Err(ClubError::NoHelp);
        }
        asker.mover_in(&before, seen)?;
        if before.game().task().is_some() {
            return Err(ClubError::InOpening);
        }
        self.check_position_is_not_live(asker.player, before.game().position()).await?;
        self.charge_engine(HINT_TIME, asker.player, &before.place_of(seat).venue)?;
        let position = before.game().position().clone();
        let number = before.game().position_number();
        if before.hinted == Some(number) {
            let advice = self.engines.run_for(asker.player, move |_, _| hint::advice(&position)).await?;
            return Ok((before, Hint::Move(advice.ok_or(ClubError::GAME_OVER)?)));
        }
        let situation = self.engines.run_for(asker.player, move |_, _| hint::situation(&position)).await?;
        let marked = self.change_game(seen.game, |stored| {
            asker.mover_in(stored, seen)?;
            stored.hinted = Some(number);
            Ok(())
        });
        Ok((marked.await?, Hint::Situation(situation)))
    }
}
