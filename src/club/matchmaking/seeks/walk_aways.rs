//! Whoever keeps leaving strangers at the board waits before they may seek again.

use super::SeekError;
use crate::club::games::acts::walked_away;
use crate::club::{Club, DAY, HOUR, MINUTE, PlayerId, Result};
use crate::game::Millis;

/// Walk-aways are counted among this many last games, within this time.
const COUNTED_GAMES: u32 = 10;
const COUNTED_TIME: Millis = 7 * DAY;

/// After the second. Each further one doubles it.
const FIRST_WAIT: Millis = 5 * MINUTE;
const LONGEST_WAIT: Millis = 2 * HOUR;

fn wait_after(walk_aways: usize) -> Millis {
    walk_aways.checked_sub(2).map_or(0, |doublings| (FIRST_WAIT << doublings).min(LONGEST_WAIT))
}

impl Club {
    pub(super) async fn check_walk_aways(&self, player: PlayerId) -> Result<()> {
        let now = self.now();
        let games = self.store.games_against_strangers(player, now - COUNTED_TIME, COUNTED_GAMES).await?;
        let times: Vec<Millis> = games
            .iter()
            .filter(|stored| stored.seat_of(player).is_some_and(|seat| walked_away(stored, seat)))
            .filter_map(|stored| stored.ended_at)
            .collect();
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
