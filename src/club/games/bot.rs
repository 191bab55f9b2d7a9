//! The bot's side of a game.

use std::time::{Duration, Instant};

use crate::club::{AutoStrength, BotLevel, Club, ClubError, GameId, Player, PlayerId, Result, StoredGame, Venue};
use crate::engine::{FORCED_SCORE, Level, Limits};
use crate::game::{Action, Game, Millis, Move, Rule, Seat};
use crate::monitor::METRICS;

/// The most that the strongest level takes, waiting included, and the least that a search is given.
const REPLY_TIME: Millis = 1400;
const LEAST_TIME: Millis = 15;

/// How soon a search notices that its move is no longer wanted.
const WATCH: Duration = Duration::from_millis(200);

/// How often work that stands aside looks whether live games still need the engine.
const YIELD_STEP: Duration = Duration::from_millis(100);

/// For a step of an opening: doubled for each level, and within what the time allows for a turn of several.
const OPENING_NODES: u64 = 2000;
const OPENING_NODES_A_MILLISECOND: u64 = 300;

/// A draw is judged alike at every level, and counts as this much of the engine's time.
const DRAW_NODES: u64 = 50_000;
const DRAW_TIME: Millis = 50;

/// With fewer stones than this, standing worse says more about the colours than about the game.
const STONES_IN_THE_MIDDLE_GAME: usize = 20;

/// The bot takes a draw when it stands this much worse, or when a long game is no better than level.
const CLEARLY_WORSE: i32 = -300;
const ABOUT_LEVEL: i32 = 100;

impl Club {
    /// The name that a new game stores for its bot. With no result under this rule yet, `auto` starts at the level that
    /// the person last played. If that was `auto`, it starts near their best under another rule.
    pub(in crate::club) async fn bot_name(&self, level: BotLevel, player: PlayerId, rule: Rule) -> Result<String> {
        if level != BotLevel::Auto {
            return Ok(level.to_string());
        }
        let known = self.archive().auto_strengths(player).await?;
        if let Some((_, strength)) = known.iter().find(|(known, _)| *known == rule) {
            return Ok(strength.name());
        }
        let number = match self.archive().last_level(player).await?.and_then(|name| name.parse().ok()) {
            Some(BotLevel::Auto) => known.iter().map(|(_, strength)| strength.level_below()).max(),
            last => last.and_then(BotLevel::number),
        };
        Ok(AutoStrength::starting_at(number.unwrap_or(0)).name())
    }

    /// Makes the bot's move, unless the game moves on while it thinks. The player's clock does not
    /// start before `shown_at`.
    pub(in crate::club) async fn make_bots_move(&self, id: GameId, due_at: Millis, shown_at: Millis) -> Result<()> {
        let stored = self.game(id).await?;
        let (Some(Player::Bot(level)), Some(seat)) = (stored.mover(), stored.game().to_move()) else { return Ok(()) };
        let game = stored.game();
        let level = match AutoStrength::of_name(level) {
            Some(strength) => strength.level_for_a_move(&mut fastrand::Rng::new()),
            None => level.parse().unwrap_or_default(),
        };
        let unchanged = async || match self.game(id).await? {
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
        let started = Instant::now();
        let player = stored.people().next().ok_or(ClubError::NotYourGame)?.id;
        let venue = &stored.place_of(!seat).venue;
        let mut time = thinking_time(game, seat, level, self.now() - due_at, self.queue_length().await?);
        // A game that has begun is played out, if need be with hardly any thought.
        if level == Level::STRONGEST && self.charge_engine(time.unwrap_or(0), player, venue).is_err() {
            time = Some(LEAST_TIME);
        }
        let limits = Limits { time: time.map(|time| Duration::from_millis(time.unsigned_abs())), ..Limits::default() };
        let actions = tokio::select! {
            actions = self.choose_bots_turn(game, level, limits) => actions?,
            error = watch => return Err(error),
        };
        if level != Level::STRONGEST {
            self.charge_engine(started.elapsed().as_millis() as Millis, player, venue).ok();
        }
        loop {
            let before = unchanged().await?;
            let mut stored = before.clone();
            let now = self.now();
            self.excuse_downtime(&mut stored, now).await?;
            actions.iter().try_for_each(|&action| stored.apply(seat, action, now))?;
            if now < shown_at && stored.game().deadline().is_some() && !stored.game().time_control().is_slow() {
                stored.apply(!seat, Action::Excuse(shown_at - now), shown_at)?;
            }
            if self.save_game(&before, &mut stored).await? {
                METRICS.reply_seconds.observe((now - due_at) as f64 / 1000.0);
                return Ok(());
            }
        }
    }

    /// A move, or all the steps of the bot's turn in an opening.
    async fn choose_bots_turn(&self, game: &Game, level: Level, limits: Limits<'static>) -> Result<Vec<Action>> {
        if game.task().is_none() {
            let choice = self.engines.think(game.position().clone(), level, limits).await?;
            return Ok(vec![Action::Play(Move::Place(choice.point))]);
        }
        let by_level = OPENING_NODES << level.number().unwrap_or(1);
        let nodes =
            limits.time.map_or(by_level, |time| by_level.min(time.as_millis() as u64 * OPENING_NODES_A_MILLISECOND));
        let game = game.clone();
        let actions = self.engines.run(move |engine, stop| {
            engine.open(&game, Limits { nodes: Some(nodes), stop: Some(stop), ..Limits::default() })
        });
        Some(actions.await?)
            .filter(|actions| !actions.is_empty())
            .ok_or_else(|| ClubError::internal("no step in an opening"))
    }

    /// Refuses a new game to someone who has not one full reply's worth of the engine's time left.
    pub(in crate::club) fn check_engine_time(&self, player: PlayerId, venue: &Venue) -> Result<()> {
        self.charge_engine(REPLY_TIME, player, venue)
    }

    pub(in crate::club) fn charge_engine(&self, time: Millis, player: PlayerId, venue: &Venue) -> Result<()> {
        self.engine_time.spend(time.try_into().unwrap_or(0), player, venue.kind.group()).map_err(ClubError::EngineSpent)
    }

    /// Waits while a live game needs a move, but not past `latest`.
    pub(in crate::club) async fn yield_to_live_games(&self, latest: Millis) -> Result<()> {
        while self.now() < latest && self.store.backlog(self.now()).await?.0 > 0 {
            tokio::time::sleep(YIELD_STEP).await;
        }
        Ok(())
    }

    /// How many of the bot's moves are due for each thread that thinks.
    async fn queue_length(&self) -> Result<i64> {
        Ok(self.store.backlog(self.now()).await?.0 / self.policy.search_threads.max(1) as i64)
    }

    pub(in crate::club) async fn bot_takes_draw(
        &self,
        stored: &StoredGame,
        bot: Seat,
        asker: PlayerId,
    ) -> Result<bool> {
        self.charge_engine(DRAW_TIME, asker, &stored.place_of(!bot).venue)?;
        let game = stored.game();
        let position = stored.game().position();
        let limits = Limits { nodes: Some(DRAW_NODES), ..Limits::default() };
        let choice = self.engines.think(position.clone(), Level::STRONGEST, limits).await?;
        let score = choice.score.unwrap_or(0) * if position.to_move() == game.color_of(bot) { 1 } else { -1 };
        let best_score_to_draw_at = match position.board().stones().count() {
            stones if stones * 3 >= position.size().points().count() => ABOUT_LEVEL,
            STONES_IN_THE_MIDDLE_GAME.. => CLEARLY_WORSE,
            _ => -FORCED_SCORE,
        };
        Ok(game.is_under_way() && game.task().is_none() && score <= best_score_to_draw_at)
    }
}

/// Only the strongest level thinks less after a wait, or with a queue behind it. Every level minds its clock.
fn thinking_time(game: &Game, seat: Seat, level: Level, waited: Millis, queue: i64) -> Option<Millis> {
    let increment = game.time_control().increment();
    let by_clock = game.time_left(seat).map(|left| left - waited).map(|left| (left / 25 + increment / 2).min(left / 2));
    let by_load = (level == Level::STRONGEST).then_some((REPLY_TIME - waited) / queue.max(1));
    by_clock.into_iter().chain(by_load).min().map(|time| time.max(LEAST_TIME))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::TimeControl;
    use crate::game::testing::played;

    #[test]
    fn only_the_strongest_level_thinks_less_under_load_and_all_mind_the_clock() {
        let time = |control, level, waited, queue| {
            let game = Game::new(played(Rule::Freestyle, ""), control);
            thinking_time(&game, Seat::First, Level::numbered(level).unwrap(), waited, queue)
        };
        let none = TimeControl::Unlimited;
        let bullet = TimeControl::Increment { base_seconds: 15, increment_seconds: 0 };
        let loads = [(0, 0), (1000, 1), (0, 10), (9000, 1), (0, 500)];
        assert_eq!(loads.map(|(waited, queue)| time(none, 8, waited, queue)), [1400, 400, 140, 15, 15].map(Some));
        assert_eq!(
            [time(none, 7, 9000, 50), time(bullet, 7, 0, 0), time(bullet, 8, 0, 0)],
            [None, Some(600), Some(600)]
        );
    }
}
