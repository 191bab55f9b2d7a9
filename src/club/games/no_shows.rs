//! The time for a first move in a tournament's or strangers' game, before any clock runs.

use super::deadlines::{Contact, GRACE, SHARD_RETRY, covered_time};
use super::services::Clocks;
use super::{Door, GameId, MINUTE, Result, Table};
use crate::game::{Action, Millis};

const FIRST_MOVE_TIME: Millis = 2 * MINUTE;

/// With days a move, it is a move's time.
pub(super) fn first_move_time(table: &Table) -> Millis {
    let control = table.game().time_control();
    control.allowance().filter(|_| control.is_slow()).unwrap_or(FIRST_MOVE_TIME)
}

impl Clocks<'_> {
    /// Ends the game if the mover has not turned up. Otherwise tells when to look again.
    pub(super) async fn no_show(self, id: GameId, door: &impl Door) -> Result<Option<Millis>> {
        let before = self.club.table(id).await?;
        let now = self.club.now();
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
        } else if !place.is_hidden() && !door.is_reachable(&before, place).await? {
            return Ok(Some(now));
        }
        let mut table = before.clone();
        table.apply(seat, Action::NoShow, connected_until)?;
        Ok((!self.club.games().save(&before, &mut table).await?).then_some(now))
    }
}
