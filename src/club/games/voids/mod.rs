//! Taking a game out of the ratings, and rating its pool again without it.
//!
//! A pool may have many games, so they are gone through a page at a time, each page in a short transaction that stores
//! how far the work has come. Games that end meanwhile are rated as usual, and come up on a later page. The last page's
//! transaction changes all the ratings at once.

mod replay;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::time::{Duration, Instant};

use super::events::Event;
use crate::club::{AdminError, Club, ClubError, GameId, PlayerId, PoolId, Result, StoredGame};
use crate::game::{BySeat, Millis};
use crate::store::{Job, Plan, Tx};

const GAMES_A_PAGE: usize = 128;

/// They are marked in one statement, which other writers wait for.
const MOST_VOIDED_AT_ONCE: i64 = 2000;

/// Between two pages, so that other writers get their turns.
const PAUSE: Duration = Duration::from_millis(5);

/// The work goes on for this long before a void is answered, or its job is handed back.
const WORK_AT_A_TIME: Duration = Duration::from_secs(1);

impl Club {
    /// Takes a game out of a pool's ratings, and gives the game as it was.
    pub async fn void_game(&self, id: GameId, pool: PoolId) -> Result<StoredGame> {
        let before = self.game(id).await?;
        if !before.has_changed_ratings_in(pool) {
            return Err(ClubError::NotRated);
        }
        let mut stored = before.clone();
        stored.rated = false;
        stored.ratings = BySeat([None; 2]);
        let mut tx = self.store.begin().await?;
        if !tx.save_game(&mut stored).await? {
            return Err(ClubError::Stale);
        }
        tx.mark_unrated(id).await?;
        let mut plan = Plan::new(id);
        Event::Changed.publish(&mut plan, &stored, None, self.now());
        tx.plan(&[&plan]).await?;
        self.commit_void(tx, pool).await?;
        Ok(before)
    }

    /// How many games `void_games_of` would take out of the ratings. It refuses none, and too many.
    pub async fn count_games_to_void(&self, player: PlayerId, pool: PoolId, ended: Range<Millis>) -> Result<i64> {
        match self.store.count_rated_games(player, pool, ended).await? {
            0 => Err(AdminError::NothingToVoid.into()),
            count if count > MOST_VOIDED_AT_ONCE => Err(AdminError::TooManyToVoid(MOST_VOIDED_AT_ONCE).into()),
            count => Ok(count),
        }
    }

    /// Takes all the games that a player ended in this time out of a pool's ratings, and tells how many they were.
    pub async fn void_games_of(&self, player: PlayerId, pool: PoolId, ended: Range<Millis>) -> Result<i64> {
        self.count_games_to_void(player, pool, ended.clone()).await?;
        let mut tx = self.store.begin().await?;
        match tx.mark_all_unrated(player, pool, ended).await? {
            0 => Err(AdminError::NothingToVoid.into()),
            count => self.commit_void(tx, pool).await.map(|()| count),
        }
    }

    async fn commit_void(&self, mut tx: Tx, pool: PoolId) -> Result<()> {
        tx.schedule(pool, Job::Rerate, self.now()).await?;
        tx.commit().await?;
        // Most pools are then right by the time of the answer. The job does what is left, also after a failure.
        self.rerate(pool).await.ok();
        self.wake_workers();
        Ok(())
    }

    /// Works for a while on a pool's voided games. Tells when to go on, unless all is done.
    pub(in crate::club) async fn rerate(&self, pool: PoolId) -> Result<Option<Millis>> {
        let started = Instant::now();
        while self.rerate_a_page(pool).await? {
            if started.elapsed() > WORK_AT_A_TIME {
                return Ok(Some(self.now()));
            }
            tokio::time::sleep(PAUSE).await;
        }
        Ok(None)
    }

    /// False if there was nothing to do.
    async fn rerate_a_page(&self, pool: PoolId) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        let Some(rerating) = tx.lock_rerating(pool).await? else { return Ok(false) };
        let mut page = tx.next_rated_games(rerating, GAMES_A_PAGE).await?;
        let seats: Vec<_> = page.games.iter().flat_map(|game| replay::rate_again(game, &mut page.players)).collect();
        tx.save_rated_seats(&seats).await?;
        tx.save_rerating(&page).await?;
        if page.games.len() < GAMES_A_PAGE {
            tx.finish_rerating(rerating, replay::corrected).await?;
        }
        tx.commit().await?;
        Ok(true)
    }
}
