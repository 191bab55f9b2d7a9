//! Whoever keeps leaving strangers at the board waits before they may seek again.

use super::SeekError;
use crate::club::services::Seeks;
use crate::club::{DAY, HOUR, MINUTE, PlayerId, Result, Table};
use crate::game::{Action, Millis, Outcome};

/// Walk-aways are counted among this many last games, within this time.
const COUNTED_GAMES: u32 = 10;
const COUNTED_TIME: Millis = 7 * DAY;

/// After the second. Each further one doubles it.
const FIRST_WAIT: Millis = 5 * MINUTE;
const LONGEST_WAIT: Millis = 2 * HOUR;

/// To let this much run out in one turn is to have left, and not to have thought too long.
const SILENCE: Millis = 2 * MINUTE;

fn wait_after(walk_aways: usize) -> Millis {
    walk_aways.checked_sub(2).map_or(0, |doublings| (FIRST_WAIT << doublings).min(LONGEST_WAIT))
}

fn walked_away(table: &Table, player: PlayerId) -> bool {
    let Some(last) = table.log().last().filter(|last| Some(last.seat) == table.seat_of(player)) else { return false };
    match last.action {
        Action::NoShow | Action::Abandon => true,
        Action::Resign => table.game().outcome() == Some(Outcome::CalledOff),
        Action::Flag => {
            let mut excused = 0;
            for entry in table.log().iter().rev() {
                match entry.action {
                    Action::Excuse(time) => excused += time,
                    action if action.takes_a_turn() => return last.at - entry.at - excused >= SILENCE,
                    _ => {}
                }
            }
            false
        }
        _ => false,
    }
}

impl Seeks<'_> {
    pub(super) async fn check_walk_aways(self, player: PlayerId) -> Result<()> {
        let now = self.club.now();
        let games = self.club.store.games_against_strangers(player, now - COUNTED_TIME, COUNTED_GAMES).await?;
        let times: Vec<Millis> =
            games.iter().filter(|table| walked_away(table, player)).filter_map(|table| table.ended_at).collect();
        match times.iter().max().map(|last| last + wait_after(times.len())) {
            Some(until) if now < until => Err(SeekError::MustWait(until).into()),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_is_free_and_each_later_one_doubles_the_wait() {
        assert_eq!([0, 1, 2, 3, 6, 7, 10].map(|count| wait_after(count) / MINUTE), [0, 0, 5, 10, 80, 120, 120]);
    }
}
