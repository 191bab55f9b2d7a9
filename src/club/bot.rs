//! The bot's side of a game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::{Club, ClubError, GameId, Level, Player, Result};
use crate::engine::{Choice, Engine, Limits};
use crate::game::{Action, Game, Millis, Move, Position, Seat, TimeControl};

/// The most that the strongest level takes, waiting included, and the least that a search is given.
const REPLY_TIME: Millis = 1400;
const LEAST_TIME: Millis = 30;

/// How soon a search notices that its move is no longer wanted.
const WATCH: Duration = Duration::from_millis(200);

/// More threads than this add little to one search.
const MOST_HELPERS: usize = 3;

/// A draw is judged alike at every level.
const DRAW_NODES: u64 = 50_000;

/// The bot takes a draw when it stands this much worse, or when a long game is no better than level.
const CLEARLY_WORSE: i32 = -300;
const ABOUT_LEVEL: i32 = 100;

/// A fixed number of engines, lent to blocking threads.
pub(super) struct Thinkers {
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Engine>>>,
}

/// Stops a search once nobody waits for it.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thinkers {
    pub fn new(count: usize) -> Self {
        Self { permits: Arc::new(Semaphore::new(count)), idle: Arc::default() }
    }

    async fn think(&self, position: Position, level: Level, limits: Limits<'static>) -> Result<Choice> {
        let permit = self.permits.clone().acquire_owned().await.map_err(ClubError::internal)?;
        // Helpers take no permit, so that a search which comes later need not wait for them.
        let helpers = if limits.time.is_some() { self.permits.available_permits().min(MOST_HELPERS) } else { 0 };
        let (idle, stopper) = (self.idle.clone(), StopOnDrop::default());
        let stop = stopper.0.clone();
        let search = tokio::task::spawn_blocking(move || {
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let mut engine = spare.unwrap_or_default();
            let choice = engine.think(&position, level, Limits { helpers, stop: Some(&stop), ..limits });
            idle().push(engine);
            drop(permit);
            choice
        });
        search.await.map_err(ClubError::internal)?.ok_or(ClubError::GAME_OVER)
    }
}

impl Club {
    /// Makes the bot's move, unless the game moves on while it thinks.
    pub(super) async fn reply(&self, id: GameId, due_at: Millis) -> Result<()> {
        let table = self.table(id).await?;
        let (Some(Player::Bot(level)), Some(seat)) = (table.mover(), table.game().to_move()) else { return Ok(()) };
        let (game, level) = (table.game(), level.parse().unwrap_or_default());
        let unchanged = async || match self.table(id).await? {
            now if now.is_running() && now.game().position_number() == game.position_number() => Ok(now),
            _ => Err(ClubError::Stale),
        };
        let watch = async {
            loop {
                tokio::time::sleep(WATCH).await;
                if let Err(error) = unchanged().await {
                    return error;
                }
            }
        };
        let limits = Limits { time: thinking_time(game, seat, level, self.now() - due_at), ..Limits::default() };
        let choice = tokio::select! {
            choice = self.thinkers.think(game.position().clone(), level, limits) => choice?,
            error = watch => return Err(error),
        };
        loop {
            let before = unchanged().await?;
            let (mut table, now) = (before.clone(), self.now());
            self.excuse_downtime(&mut table, now).await?;
            table.apply(seat, Action::Play(Move::Place(choice.point)), now)?;
            if self.save(&before, &mut table, now).await? {
                return Ok(());
            }
        }
    }

    pub(super) async fn bot_takes_draw(&self, game: &Game, bot: Seat) -> Result<bool> {
        let position = game.position();
        let limits = Limits { nodes: Some(DRAW_NODES), ..Limits::default() };
        let choice = self.thinkers.think(position.clone(), Level::STRONGEST, limits).await?;
        let score = choice.score.unwrap_or(0) * if game.to_move() == Some(bot) { 1 } else { -1 };
        let is_long = position.board().stones().count() * 3 >= position.size().points().count();
        Ok(game.is_under_way() && score <= if is_long { ABOUT_LEVEL } else { CLEARLY_WORSE })
    }
}

/// Only the strongest level makes up for a wait by thinking less. Every level minds its clock.
fn thinking_time(game: &Game, seat: Seat, level: Level, waited: Millis) -> Option<Duration> {
    let increment = match game.time_control() {
        TimeControl::Increment { increment_seconds, .. } => Millis::from(increment_seconds) * 1000,
        _ => 0,
    };
    let by_clock = game.time_left(seat).map(|left| left - waited).map(|left| (left / 25 + increment / 2).min(left / 2));
    let by_load = (level == Level::STRONGEST).then_some(REPLY_TIME - waited);
    by_clock.into_iter().chain(by_load).min().map(|time| Duration::from_millis(time.max(LEAST_TIME).unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::played;

    #[test]
    fn only_the_strongest_level_thinks_less_under_load_and_all_mind_the_clock() {
        let time = |control, level, waited| {
            let game = Game::new(played(Rule::Freestyle, ""), control);
            thinking_time(&game, Seat::First, Level::numbered(level).unwrap(), waited).map(|time| time.as_millis())
        };
        let (none, bullet) =
            (TimeControl::Unlimited, TimeControl::Increment { base_seconds: 15, increment_seconds: 0 });
        assert_eq!([time(none, 8, 0), time(none, 8, 1000), time(none, 8, 9000)], [Some(1400), Some(400), Some(30)]);
        assert_eq!([time(none, 7, 9000), time(bullet, 7, 0), time(bullet, 8, 0)], [None, Some(600), Some(600)]);
    }
}
