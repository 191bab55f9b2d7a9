//! Leave from games with days a move. It stops the person's own clocks, as an outage does.

use super::deadlines::covered_time;
use crate::club::{Club, ClubError, DAY, Player, PlayerId, Result, StoredGame};
use crate::game::Millis;
use crate::store::Job;

/// In any `YEAR`.
pub const VACATION_DAYS: u32 = 14;
const YEAR: Millis = 365 * DAY;

pub struct VacationState {
    /// When the present leave ends, if there is one.
    pub ends_at: Option<Millis>,
    /// To the nearest day, besides the present leave.
    pub days_left: u32,
}

fn allows_vacation(stored: &StoredGame) -> bool {
    stored.game().time_control().is_by_days() && !stored.is_in_tournament()
}

fn time_left(vacations: Vec<(Millis, Millis)>, now: Millis, counted_until: Millis) -> Millis {
    Millis::from(VACATION_DAYS) * DAY - covered_time(vacations, now - YEAR, counted_until)
}

fn in_days(time: Millis) -> u32 {
    u32::try_from((time + DAY / 2) / DAY).unwrap_or(0)
}

impl Club {
    pub async fn vacation(&self, player: PlayerId) -> Result<VacationState> {
        let now = self.now();
        let vacations = self.store.vacations(player, now - YEAR).await?;
        let ends_at = vacations.last().map(|&(_, ends_at)| ends_at).filter(|&ends_at| ends_at > now);
        Ok(VacationState { ends_at, days_left: in_days(time_left(vacations, now, Millis::MAX)) })
    }

    /// Takes leave from now on, in place of any present one. With no days, the person is back.
    pub async fn take_vacation(&self, player: PlayerId, days: u32) -> Result<()> {
        let now = self.now();
        let left = time_left(self.store.vacations(player, now - YEAR).await?, now, now);
        if days > in_days(left) {
            return Err(ClubError::TooMuchLeave(in_days(left)));
        }
        let ends_at = now + left.clamp(0, Millis::from(days) * DAY);
        let mut tx = self.store.begin().await?;
        tx.replace_vacation(player, now, ends_at).await?;
        tx.schedule(player, Job::Vacation, now).await?;
        self.commit(tx).await
    }

    /// Brings the deadlines and boards of the person's games up to date, and tells when their leave ends.
    pub(in crate::club) async fn apply_vacation(&self, player: PlayerId) -> Result<Option<Millis>> {
        let ends_at = self.vacation(player).await?.ends_at;
        for before in self.archive().running_games(player).await? {
            if allows_vacation(&before) && before.game().to_move() == before.seat_of(player) {
                let mut stored = before.clone();
                self.excuse_downtime(&mut stored, self.now()).await?;
                if !self.save_game(&before, &mut stored).await? {
                    return Ok(Some(self.now()));
                }
            }
        }
        Ok(ends_at)
    }

    /// When the mover's leave ends, if it stops their clock now.
    pub async fn mover_returns_at(&self, stored: &StoredGame) -> Result<Option<Millis>> {
        Ok(self.vacations_of_mover(stored, self.now()).await?.last().map(|&(_, ends_at)| ends_at))
    }

    /// The mover's leaves that count in this game, and end after `since`.
    pub(in crate::club) async fn vacations_of_mover(
        &self,
        stored: &StoredGame,
        since: Millis,
    ) -> Result<Vec<(Millis, Millis)>> {
        match stored.mover().and_then(Player::person) {
            Some(mover) if allows_vacation(stored) => Ok(self.store.vacations(mover.id, since).await?),
            _ => Ok(Vec::new()),
        }
    }
}
