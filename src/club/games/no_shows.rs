//! The time for a first move in a tournament's or strangers' game, before any clock runs.

use super::deadlines::{Contact, GRACE, SHARD_RETRY, covered_time, first_move_time};
use crate::club::{Club, FrontEnd, GameId, Result};
use crate::game::{Action, Millis};

impl Club {
    /// Ends the game if the mover has not turned up. Otherwise tells when to look again.
    pub(in crate::club) async fn no_show(&self, id: GameId, front_end: &impl FrontEnd) -> Result<Option<Millis>> {
        let before = self.game(id).await?;
        let now = self.now();
        let Some(seat) = before.game().to_move().filter(|_| !before.game().is_under_way()) else { return Ok(None) };
        let place = before.place_of(seat);
        let connected_until = match self.contact_with(&before, place).await? {
            Contact::LastAt(beat) => beat,
            Contact::Lost { retry_at } => return Ok(Some(retry_at)),
        };
        let since = before.game().clock_settled_at().max(before.started_at);
        let excused =
            covered_time(self.downtime(&before, place, since, connected_until).await?, since, connected_until);
        let falls_at = since + first_move_time(&before) + excused + GRACE;
        if connected_until < falls_at {
            return Ok(Some(falls_at.max(now + SHARD_RETRY / 4)));
        } else if !place.is_hidden() && !front_end.is_reachable(&before, place).await? {
            return Ok(Some(now));
        }
        let mut stored = before.clone();
        stored.apply(
            seat,
            if before.awaits_arrival() { Action::NobodyCame } else { Action::NoShow },
            connected_until,
        )?;
        Ok((!self.save_game(&before, &mut stored).await?).then_some(now))
    }
}
