//! Flags, reminders and abandoned games. Nobody loses for time in which they could not play.

use super::no_shows::first_move_time;
use super::services::Clocks;
use super::{ClubError, DAY, Door, GameId, HOUR, MINUTE, Place, Player, Result, Shard, Table};
use crate::game::{Action, Millis, Seat, TimeControl};
use crate::store::{Due, Job, Plan};

/// A flag waits this long for a move that was sent in time.
pub(super) const GRACE: Millis = 3000;

/// A shard that has not beaten for this long is down.
const SILENCE: Millis = 3000;

/// How soon a job looks again at a shard that is down.
pub(super) const SHARD_RETRY: Millis = 1000;

/// The time of a job whose board cannot be shown. Showing the board brings the job forward.
const UNTIL_SHOWN: Millis = Millis::MAX / 2;

/// A tournament or a stranger waits this long for a board that cannot be shown, or one player's whole time if that
/// is more.
const LEAST_WAIT_FOR_A_BOARD: Millis = 10 * MINUTE;

/// After an outage, deadlines this near are put right on their boards at once.
const REVIEW_HORIZON: Millis = 4 * HOUR;

/// A player who has done nothing for this long is away.
const AWAY: Millis = 10 * MINUTE;

/// From the warning to the end of an abandoned game.
pub(super) const WARNING_TIME: Millis = DAY;

/// Whether the players of a place can reach us.
pub(super) enum Contact {
    /// They are known to have, up to this moment.
    LastAt(Millis),
    Lost {
        retry_at: Millis,
    },
}

impl Clocks<'_> {
    /// Records that shards are connected. `is_unbroken` tells which have been since their last beat.
    pub(super) async fn store_heartbeat(self, shards: &[Shard], is_unbroken: impl Fn(&Shard) -> bool) -> Result<()> {
        if shards.is_empty() {
            return Ok(());
        }
        let mut tx = self.club.store.begin().await?;
        let now = self.club.now();
        for &shard in shards {
            if !is_unbroken(&shard) {
                tx.end_outage(shard, now).await?;
                tx.review_flags(shard, now, now + REVIEW_HORIZON).await?;
            }
            if !tx.beat(shard, now).await? {
                tx.end_outage(shard, now).await?;
                tx.beat(shard, now).await?;
            }
        }
        Ok(tx.commit().await?)
    }

    /// Replaces what was due in the last turn with what is due in this one.
    pub(super) fn plan_turn(self, plan: &mut Plan, table: &Table) {
        plan.is_new_turn = true;
        let game = table.game();
        let now = self.club.now();
        plan_deadline(plan, table, now);
        let Some(seat) = game.to_move() else { return };
        if let Player::Bot(_) = table.players[seat] {
            return plan.jobs.push(Due::new(table.id, Job::Think, now).queued_by(&table.place_of(!seat).venue));
        }
        // Such a game's first board pings by itself.
        let is_announced = table.was_paired() && table.log().is_empty();
        if game.time_control().is_slow() && table.players[!seat].person().is_some() && !is_announced {
            plan.add(Job::Ping, now.max(last_seen(table, seat) + AWAY));
        }
        if game.deadline().is_none() && table.has_first_move_limit() {
            plan.add(Job::NoShow, now + first_move_time(table) + GRACE);
        } else if game.deadline().is_none() {
            plan.add(Job::Warn, now + Millis::from(self.club.policy.idle_days) * DAY);
        }
    }

    /// Gives the mover back the time up to `until` in which they could not see the board or reach us.
    pub(super) async fn excuse_downtime(self, table: &mut Table, until: Millis) -> Result<()> {
        let (Some(seat), Some(_)) = (table.game().to_move(), table.game().deadline()) else { return Ok(()) };
        let since = table.game().clock_settled_at();
        let excused = covered_time(self.downtime(table, table.place_of(seat), since, until).await?, since, until);
        if excused > 0 {
            table.apply(seat, Action::Excuse(excused), until)?;
        }
        Ok(())
    }

    /// The spans, which may overlap, that are not charged to a mover who plays from this place.
    pub(super) async fn downtime(
        self,
        table: &Table,
        place: &Place,
        since: Millis,
        until: Millis,
    ) -> Result<Vec<(Millis, Millis)>> {
        let (beat, mut spans) = self.club.store.uptime(place.venue.shard_key, since).await?;
        spans.extend(beat.filter(|&beat| self.club.now() - beat > SILENCE).map(|beat| (beat, until)));
        spans.extend(
            place
                .hidden
                .map(|hidden| (hidden.from, hidden.until.unwrap_or(until).min(end_of_wait(table, hidden.from)))),
        );
        spans.extend(self.club.vacations().of_mover(table, since).await?);
        Ok(spans)
    }

    /// Ends the game if the mover's time has run out. Otherwise tells when to look again.
    pub(super) async fn flag(self, id: GameId, door: &impl Door) -> Result<Option<Millis>> {
        let before = self.club.table(id).await?;
        let now = self.club.now();
        let (Some(seat), Some(_)) = (before.game().to_move(), before.game().deadline()) else { return Ok(None) };
        let connected_until = match self.contact_with(&before, before.place_of(seat)).await? {
            Contact::LastAt(beat) => beat,
            Contact::Lost { retry_at } => return Ok(Some(retry_at)),
        };
        let mut table = before.clone();
        self.excuse_downtime(&mut table, connected_until).await?;
        let falls_at = table.game().deadline().unwrap_or(now) + GRACE;
        if connected_until >= falls_at {
            let place = before.place_of(seat);
            // If it is not open, it has just been hidden, and the next look waits for it.
            if !place.is_hidden() && !door.is_reachable(&before, place).await? {
                return Ok(Some(now));
            }
            table.apply(seat, Action::Flag, connected_until)?;
        } else if let Some(returns_at) = self.club.vacations().mover_returns_at(&before).await? {
            return Ok(Some(returns_at));
        }
        if table.log().len() > before.log().len() && !self.club.games().save(&before, &mut table).await? {
            return Ok(Some(now));
        }
        Ok(table.is_running().then_some(falls_at.max(now + SHARD_RETRY / 4)))
    }

    /// Ends a game whose mover was warned in vain. Otherwise tells when to look again.
    pub(super) async fn abandon(self, id: GameId, due_at: Millis, door: &impl Door) -> Result<Option<Millis>> {
        let table = self.club.table(id).await?;
        let place = table.place_of(table.game().to_move().ok_or(ClubError::GAME_OVER)?);
        if let Contact::Lost { retry_at } = self.contact_with(&table, place).await? {
            return Ok(Some(retry_at));
        }
        // The day after the warning must have been one in which the player could move.
        let warned_at = due_at - WARNING_TIME;
        let (_, mut gaps) = self.club.store.uptime(place.venue.shard_key, warned_at).await?;
        gaps.extend(place.hidden.and_then(|hidden| Some((hidden.from, hidden.until?))));
        if let Some(back_at) =
            gaps.iter().filter(|&&(from, to)| to - from.max(warned_at) > HOUR).map(|&(_, to)| to).max()
        {
            return Ok(Some(back_at + WARNING_TIME));
        } else if !place.is_hidden() && !door.is_reachable(&table, place).await? {
            // It has just been hidden, and the next look waits for it.
            return Ok(Some(self.club.now()));
        }
        let ending = self.club.games().change(id, |table| {
            let seat = table.game().to_move().ok_or(ClubError::GAME_OVER)?;
            if table.log().iter().any(|entry| entry.action.takes_a_turn() && entry.at > warned_at) {
                return Err(ClubError::Stale);
            }
            Ok(table.apply(seat, Action::Abandon, self.club.now())?)
        });
        ending.await.map(|_| None)
    }

    pub(super) async fn contact_with(self, table: &Table, place: &Place) -> Result<Contact> {
        let now = self.club.now();
        let beat = self.club.store.uptime(place.venue.shard_key, now).await?.0.unwrap_or(now);
        let waits_until = place.hidden.filter(|_| place.is_hidden()).map(|hidden| end_of_wait(table, hidden.from));
        Ok(if let Some(retry_at) = waits_until.filter(|&until| now < until) {
            Contact::Lost { retry_at }
        } else if now - beat > SILENCE {
            Contact::Lost { retry_at: now + SHARD_RETRY }
        } else {
            Contact::LastAt(beat)
        })
    }
}

/// Until when a board that was hidden at that moment stops the clocks.
fn end_of_wait(table: &Table, hidden_from: Millis) -> Millis {
    let allowance = table.game().time_control().allowance().unwrap_or(0);
    if table.was_paired() { hidden_from + allowance.max(LEAST_WAIT_FOR_A_BOARD) } else { UNTIL_SHOWN }
}

/// How much of the time from `since` to `until` lies in at least one of the spans.
pub(super) fn covered_time(mut spans: Vec<(Millis, Millis)>, since: Millis, until: Millis) -> Millis {
    spans.sort_unstable();
    let mut counted_until = since;
    let mut covered = 0;
    for (from, to) in spans {
        covered += (to.min(until) - from.max(counted_until)).max(0);
        counted_until = counted_until.max(to);
    }
    covered
}

/// Plans the flag and, with days a move, the reminder when a quarter of the time is left.
pub(super) fn plan_deadline(plan: &mut Plan, table: &Table, now: Millis) {
    let Some(deadline) = table.game().deadline() else { return };
    plan.add(Job::Flag, deadline + GRACE);
    if let (TimeControl::Days(days), Some(Player::Person(_))) = (table.game().time_control(), table.mover()) {
        let remind_at = deadline - Millis::from(days) * DAY / 4;
        if remind_at > now {
            plan.add(Job::Remind, remind_at);
        }
    }
}

fn last_seen(table: &Table, seat: Seat) -> Millis {
    let by_hand = table.log().iter().rfind(|entry| entry.seat == seat && !matches!(entry.action, Action::Excuse(_)));
    by_hand.map_or(table.started_at, |entry| entry.at.max(table.started_at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn downtime_that_overlaps_counts_once() {
        assert_eq!(covered_time(vec![(30, 60), (0, 20), (40, 50), (55, 70), (90, 200)], 10, 100), 10 + 40 + 10);
        assert_eq!(covered_time(vec![(0, 5), (200, 300)], 10, 100), 0);
    }
}
