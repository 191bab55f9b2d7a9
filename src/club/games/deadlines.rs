//! Flags, reminders and abandoned games. Nobody loses for time in which they could not play.

use crate::club::jobs::heartbeat::SILENCE;
use crate::club::{BoardPlace, Club, ClubError, DAY, FrontEnd, GameId, HOUR, MINUTE, Player, Result, StoredGame};
use crate::game::{Action, Millis, Seat, TimeControl};
use crate::store::{Due, Job, Plan};

/// A flag waits this long for a move that was sent in time.
pub(in crate::club) const GRACE: Millis = 3000;

/// How soon a job looks again at a shard that is down.
pub(in crate::club) const SHARD_RETRY: Millis = 1000;

/// The time of a job whose board cannot be shown. Showing the board brings the job forward.
const UNTIL_SHOWN: Millis = Millis::MAX / 2;

/// A tournament or a stranger waits this long for a board that cannot be shown, or one player's whole time if that
/// is more.
const LEAST_WAIT_FOR_A_BOARD: Millis = 10 * MINUTE;

/// A player who has done nothing for this long is away.
const AWAY: Millis = 10 * MINUTE;

/// From the warning to the end of an abandoned game.
pub(in crate::club) const WARNING_TIME: Millis = DAY;

const FIRST_MOVE_TIME: Millis = 2 * MINUTE;

/// The time for a first move. With days a move, it is one move's time.
pub(in crate::club) fn first_move_time(stored: &StoredGame) -> Millis {
    let control = stored.game().time_control();
    control.allowance().filter(|_| control.is_slow()).unwrap_or(FIRST_MOVE_TIME)
}

/// Whether the players of a place can reach us.
pub(in crate::club) enum Contact {
    /// They are known to have, up to this moment.
    LastAt(Millis),
    Lost {
        retry_at: Millis,
    },
}

impl Club {
    /// Replaces what was due in the last turn with what is due in this one.
    pub(in crate::club) fn plan_turn(&self, plan: &mut Plan, stored: &StoredGame) {
        plan.is_new_turn = true;
        let game = stored.game();
        let now = self.now();
        plan_deadline(plan, stored, now);
        let Some(seat) = game.to_move() else { return };
        if let Player::Bot(_) = stored.players[seat] {
            return plan.jobs.push(Due::new(stored.id, Job::Think, now).queued_by(&stored.place_of(!seat).venue));
        }
        // Such a game's first board pings by itself.
        let is_announced = stored.was_paired() && stored.log().is_empty();
        if game.time_control().is_slow() && stored.players[!seat].person().is_some() && !is_announced {
            plan.add(Job::Ping, now.max(last_seen(stored, seat) + AWAY));
        }
        if game.deadline().is_none() && stored.has_first_move_limit() {
            plan.add(Job::NoShow, now + first_move_time(stored) + GRACE);
        } else if game.deadline().is_none() {
            plan.add(Job::Warn, now + Millis::from(self.policy.idle_days) * DAY);
        }
    }

    /// Gives the mover back the time up to `until` in which they could not see the board or reach us.
    pub(in crate::club) async fn excuse_downtime(&self, stored: &mut StoredGame, until: Millis) -> Result<()> {
        let (Some(seat), Some(_)) = (stored.game().to_move(), stored.game().deadline()) else { return Ok(()) };
        let since = stored.game().clock_settled_at();
        let excused = covered_time(self.downtime(stored, stored.place_of(seat), since, until).await?, since, until);
        if excused > 0 {
            stored.apply(seat, Action::Excuse(excused), until)?;
        }
        Ok(())
    }

    /// The spans, which may overlap, that are not charged to a mover who plays from this place.
    pub(in crate::club) async fn downtime(
        &self,
        stored: &StoredGame,
        place: &BoardPlace,
        since: Millis,
        until: Millis,
    ) -> Result<Vec<(Millis, Millis)>> {
        let (beat, mut spans) = self.store.uptime(place.venue.shard_key, since).await?;
        spans.extend(beat.filter(|&beat| self.now() - beat > SILENCE).map(|beat| (beat, until)));
        spans.extend(
            place
                .hidden
                .map(|hidden| (hidden.from, hidden.until.unwrap_or(until).min(end_of_wait(stored, hidden.from)))),
        );
        spans.extend(self.vacations_of_mover(stored, since).await?);
        Ok(spans)
    }

    /// Ends the game if the mover's time has run out. Otherwise tells when to look again.
    pub(in crate::club) async fn flag(&self, id: GameId, front_end: &impl FrontEnd) -> Result<Option<Millis>> {
        let before = self.game(id).await?;
        let now = self.now();
        let (Some(seat), Some(_)) = (before.game().to_move(), before.game().deadline()) else { return Ok(None) };
        let connected_until = match self.contact_with(&before, before.place_of(seat)).await? {
            Contact::LastAt(beat) => beat,
            Contact::Lost { retry_at } => return Ok(Some(retry_at)),
        };
        let mut stored = before.clone();
        self.excuse_downtime(&mut stored, connected_until).await?;
        let falls_at = stored.game().deadline().unwrap_or(now) + GRACE;
        if connected_until >= falls_at {
            let place = before.place_of(seat);
            // If it is not open, it has just been hidden, and the next look waits for it.
            if !place.is_hidden() && !front_end.is_reachable(&before, place).await? {
                return Ok(Some(now));
            }
            stored.apply(seat, Action::Flag, connected_until)?;
        } else if let Some(returns_at) = self.mover_returns_at(&before).await? {
            return Ok(Some(returns_at));
        }
        if stored.log().len() > before.log().len() && !self.save_game(&before, &mut stored).await? {
            return Ok(Some(now));
        }
        Ok(stored.is_running().then_some(falls_at.max(now + SHARD_RETRY / 4)))
    }

    /// Ends a game a day after its warning, by `ending`. Otherwise tells when to look again.
    pub(in crate::club) async fn abandon(
        &self,
        id: GameId,
        due_at: Millis,
        ending: Action,
        front_end: &impl FrontEnd,
    ) -> Result<Option<Millis>> {
        let stored = self.game(id).await?;
        let place = stored.place_of(stored.game().to_move().ok_or(ClubError::GAME_OVER)?);
        if let Contact::Lost { retry_at } = self.contact_with(&stored, place).await? {
            return Ok(Some(retry_at));
        }
        // The player gets a short gap back at its end, and after a long one the whole day starts again.
        let warned_at = due_at - WARNING_TIME - SILENCE;
        let (_, mut gaps) = self.store.uptime(place.venue.shard_key, warned_at).await?;
        gaps.extend(place.hidden.and_then(|hidden| Some((hidden.from, hidden.until?))));
        let made_up_at = |&(from, to): &(Millis, Millis)| match to - from.max(warned_at) {
            length if length > HOUR => to + WARNING_TIME,
            length => to + length,
        };
        let now = self.now();
        if let Some(at) = gaps.iter().map(made_up_at).max().map(once_proved).filter(|&at| at > now) {
            return Ok(Some(at));
        } else if !place.is_hidden() && !front_end.is_reachable(&stored, place).await? {
            // It has just been hidden, and the next look waits for it.
            return Ok(Some(now));
        }
        let ended = self.change_game(id, |stored| {
            let seat = stored.game().to_move().ok_or(ClubError::GAME_OVER)?;
            if stored.log().iter().any(|entry| entry.action.takes_a_turn() && entry.at > warned_at) {
                return Err(ClubError::Stale);
            }
            Ok(stored.apply(seat, ending, self.now())?)
        });
        ended.await.map(|_| None)
    }

    pub(in crate::club) async fn contact_with(&self, stored: &StoredGame, place: &BoardPlace) -> Result<Contact> {
        let now = self.now();
        let beat = self.store.uptime(place.venue.shard_key, now).await?.0;
        let waits_until = place.hidden.filter(|_| place.is_hidden()).map(|hidden| end_of_wait(stored, hidden.from));
        Ok(if let Some(retry_at) = waits_until.filter(|&until| now < until) {
            Contact::Lost { retry_at }
        } else {
            let recent = beat.filter(|beat| now - beat <= SILENCE);
            recent.map_or(Contact::Lost { retry_at: now + SHARD_RETRY }, Contact::LastAt)
        })
    }
}

/// The time from which any shard that counts as connected has been heard from after `deadline`.
pub(in crate::club) fn once_proved(deadline: Millis) -> Millis {
    deadline + SILENCE
}

/// Until when a board that was hidden at that moment stops the clocks.
fn end_of_wait(stored: &StoredGame, hidden_from: Millis) -> Millis {
    let allowance = stored.game().time_control().allowance().unwrap_or(0);
    if stored.was_paired() { hidden_from + allowance.max(LEAST_WAIT_FOR_A_BOARD) } else { UNTIL_SHOWN }
}

/// How much of the time from `since` to `until` lies in at least one of the spans.
pub(in crate::club) fn covered_time(mut spans: Vec<(Millis, Millis)>, since: Millis, until: Millis) -> Millis {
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
pub(in crate::club) fn plan_deadline(plan: &mut Plan, stored: &StoredGame, now: Millis) {
    let Some(deadline) = stored.game().deadline() else { return };
    plan.add(Job::Flag, deadline + GRACE);
    if let (TimeControl::Days(days), Some(Player::Person(_))) = (stored.game().time_control(), stored.mover()) {
        let remind_at = deadline - Millis::from(days) * DAY / 4;
        if remind_at > now {
            plan.add(Job::Remind, remind_at);
        }
    }
}

fn last_seen(stored: &StoredGame, seat: Seat) -> Millis {
    let by_hand = stored.log().iter().rfind(|entry| entry.seat == seat && !matches!(entry.action, Action::Excuse(_)));
    by_hand.map_or(stored.started_at, |entry| entry.at.max(stored.started_at))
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
