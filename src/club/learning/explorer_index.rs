//! Counting finished games for the explorer, a few at a time and behind everything else. Any process may do it: a game is
//! marked and counted in one transaction.

use std::time::{Duration, Instant};

use crate::club::{Club, GameId, PoolId, Result, StoredGame};
use crate::coach::explorer::{GameLine, index};
use crate::game::{Color, Seat};
use crate::store::StepChanges;

const GAMES_A_PAGE: usize = 32;

/// Between two looks that find little to do.
const REST: Duration = Duration::from_secs(10);

/// The game's line and the seat that had Black. The line is empty for a game that the explorer leaves out.
fn line_of(stored: &StoredGame) -> (GameId, String, Option<Seat>) {
    let game = stored.game();
    let is_whole = game.start().board().is_empty() && game.is_under_way() && stored.half_points(Seat::First).is_some();
    if stored.is_import() {
        (stored.id, GameLine::write(game.position(), stored.info.as_ref().and_then(|info| info.result)), None)
    } else if is_whole && stored.people().count() == 2 {
        let black = game.seat_of(Color::Black);
        (stored.id, GameLine::write(game.position(), game.outcome().map(Into::into)), Some(black))
    } else {
        (stored.id, String::new(), None)
    }
}

fn step_changes<'a>(games: impl Iterator<Item = (GameId, PoolId, &'a str)>) -> StepChanges {
    let mut changes = StepChanges::new();
    for (id, pool, line) in games {
        let score = GameLine(line).score();
        for step in index::steps(GameLine(line), pool.0) {
            let ([black, white, draw], newest) = changes.entry((step.position, step.turns)).or_insert(([0; 3], id));
            (*black, *white, *draw, *newest) =
                (*black + score.black, *white + score.white, *draw + score.draw, id.max(*newest));
        }
    }
    changes
}

impl Club {
    /// While much is left, it works for half of the time.
    pub(in crate::club) async fn index_regularly(&self) -> ! {
        loop {
            let started = Instant::now();
            let has_more = self.index_a_page(None).await.unwrap_or_else(|error| {
                tracing::warn!("cannot count games for the explorer: {error}");
                false
            });
            tokio::time::sleep(if has_more { started.elapsed().min(REST) } else { REST }).await;
        }
    }

    /// Takes some games in and some out, in one pool or in any. Tells whether more may be left.
    pub(super) async fn index_a_page(&self, pool: Option<PoolId>) -> Result<bool> {
        let games = self.store.games_to_index(pool, GAMES_A_PAGE).await?;
        if !games.is_empty() {
            let lines = Vec::from_iter(games.iter().map(line_of));
            let mut tx = self.store.begin().await?;
            let new = tx.save_lines(&lines).await?;
            let counted = games.iter().zip(&lines).filter_map(|(stored, (id, line, black))| {
                let pool = stored.pool.filter(|&pool| pool != PoolId::GLOBAL && black.is_some() && new.contains(id))?;
                Some((*id, pool, line.as_str()))
            });
            tx.add_steps(&step_changes(counted)).await?;
            tx.commit().await?;
        }
        let leaving = self.store.games_to_remove(pool, GAMES_A_PAGE).await?;
        if !leaving.is_empty() {
            let mut tx = self.store.begin().await?;
            let claimed = tx.claim_removals(Vec::from_iter(leaving.iter().map(|&(id, ..)| id)).into_iter()).await?;
            let counted = leaving
                .iter()
                .filter(|(id, ..)| claimed.contains(id))
                .map(|(id, pool, line)| (*id, *pool, line.as_str()));
            tx.subtract_steps(&step_changes(counted)).await?;
            tx.commit().await?;
        }
        Ok(games.len().max(leaving.len()) == GAMES_A_PAGE)
    }
}
