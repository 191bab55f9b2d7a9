//! The bot's side of a game.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::{Club, ClubError, GameId, Level, Player, Result};
use crate::engine::{Choice, Engine, Limits};
use crate::game::{Action, Game, Millis, Move, Position, Seat, TimeControl};

/// The most that a reply may take, waiting included, and the least that a search is given.
const REPLY_TIME: Millis = 1400;
const LEAST_TIME: Millis = 30;

/// A draw is judged alike at every level.
const DRAW_JUDGE: Level = Level::STRONGEST;
const DRAW_TIME: Millis = 150;

/// The bot takes a draw when it stands this much worse, or when a long game is no better than level.
const CLEARLY_WORSE: i32 = -300;
const ABOUT_LEVEL: i32 = 100;

/// A fixed number of engines, lent to blocking threads.
pub(super) struct Thinkers {
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Engine>>>,
}

impl Thinkers {
    pub fn new(count: usize) -> Self {
        Self { permits: Arc::new(Semaphore::new(count)), idle: Arc::default() }
    }

    async fn think(&self, position: Position, level: Level, time: Millis) -> Result<Choice> {
        let permit = self.permits.clone().acquire_owned().await.map_err(ClubError::internal)?;
        let idle = self.idle.clone();
        let search = tokio::task::spawn_blocking(move || {
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let mut engine = spare.unwrap_or_default();
            let limits = Limits { time: Some(Duration::from_millis(time.unsigned_abs())), ..Limits::default() };
            let choice = engine.think(&position, level, limits);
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
        let game = table.game();
        let time = (REPLY_TIME - (self.now() - due_at)).min(clock_share(game, seat)).max(LEAST_TIME);
        let choice = self.thinkers.think(game.position().clone(), level.parse().unwrap_or_default(), time).await?;
        loop {
            let before = self.table(id).await?;
            if before.game().position_number() != game.position_number() {
                return Ok(());
            }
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
        let choice = self.thinkers.think(position.clone(), DRAW_JUDGE, DRAW_TIME).await?;
        let score = choice.score.unwrap_or(0) * if game.to_move() == Some(bot) { 1 } else { -1 };
        let is_long = position.board().stones().count() * 3 >= position.size().points().count();
        Ok(game.is_under_way() && score <= if is_long { ABOUT_LEVEL } else { CLEARLY_WORSE })
    }
}

/// What one move may take of the bot's clock.
fn clock_share(game: &Game, seat: Seat) -> Millis {
    let increment = match game.time_control() {
        TimeControl::Increment { increment_seconds, .. } => Millis::from(increment_seconds) * 1000,
        _ => 0,
    };
    game.time_left(seat).map_or(Millis::MAX, |left| (left / 25 + increment / 2).min(left / 2))
}
