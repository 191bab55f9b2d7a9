//! Dealing puzzles, defending in them, and keeping a person's rating and streak.

use std::collections::HashSet;

use futures_util::future::BoxFuture;

use super::puzzle_state::puzzle_of;
use crate::club::games::ratings::{against_fixed, newcomer};
use crate::club::{
    Attempt, AttemptState, Club, ClubError, Consequence, DAY, Intent, MINUTE, PlayerId, Puzzle, PuzzleAct,
    PuzzleAction, PuzzleFilter, PuzzleIntent, PuzzleState, RatingChange, Result, SeenPuzzle, ServerId, Solver, Venue,
};
use crate::coach::judge::Verdict;
use crate::coach::puzzle::{self, Theme, bank};
use crate::game::{Millis, Move, Point};
use crate::store::Job;

/// A newcomer starts among the wins in two and three.
const FIRST_RATING: f64 = 1000.0;

/// Puzzles are dealt from around the person's rating, up to this far off.
const SPREAD: f64 = 150.0;

/// How many of a person's newest games are searched for missed wins.
const GAMES_SEARCHED: u32 = 3;

/// What a deal, or a move, counts as of the engine's time.
pub(super) const PUZZLE_TIME: Millis = 100;

/// A missed puzzle comes back no sooner than this, so that it is solved and not only remembered.
const BACK_AFTER: Millis = 60 * MINUTE;

const DAILY_LENGTHS: std::ops::RangeInclusive<u8> = 3..=5;

/// A person counts as solving their last puzzle for this long after they touched it.
const SOLVING_FOR: Millis = 30 * MINUTE;

pub(super) fn fresh(player: PlayerId, puzzle: &Puzzle, state: AttemptState, filter: PuzzleFilter) -> Attempt {
    Attempt {
        player,
        puzzle: puzzle.key(),
        position: puzzle.start.clone(),
        given: puzzle.start.moves().len(),
        win_in: puzzle.win_in,
        by_fours: puzzle.by_fours,
        theme: <&str>::from(puzzle.theme).into(),
        moves_left: puzzle.win_in,
        is_rated: true,
        keeps_rule: filter.rule.is_some(),
        keeps_theme: filter.theme.is_some(),
        is_own: state == AttemptState::Waiting,
        was_missed: false,
        state,
        version: 0,
    }
}

fn check_told_of_miss(intent: PuzzleIntent) -> Result<()> {
    let told = Consequence::MissesPuzzle.into();
    let question = || ClubError::MustAsk(Intent::Puzzles(PuzzleIntent { told, ..intent }).into());
    intent.told.covers(told).then_some(()).ok_or_else(question)
}

impl Club {
    /// Does an intent, unless it would cost a puzzle that the person was not told of.
    pub fn act_in_puzzles<'a>(
        &'a self,
        player: PlayerId,
        intent: PuzzleIntent,
        venue: &'a Venue,
    ) -> BoxFuture<'a, Result<PuzzleState>> {
        Box::pin(async move {
            match intent.act {
                PuzzleAct::Open(key) => self.begin_puzzle(player, key, PuzzleFilter::default(), intent).await,
                PuzzleAct::Deal(filter) => {
                    let key = self.choose_puzzle(player, filter, venue).await?;
                    self.begin_puzzle(player, key, filter, intent).await
                }
                PuzzleAct::In(seen, action) => match self.act_in_puzzle(player, seen, action, intent, venue).await {
                    // It has been played on since, so it is only shown as it stands.
                    Err(ClubError::Stale) => self.puzzle(player, seen.key).await,
                    acted => acted,
                },
            }
        })
    }

    /// The key of a win that the person missed in a game, if there is one and no filter. Otherwise, by turns, that of a
    /// puzzle which they missed earlier, and that of one near their rating which they have not seen.
    async fn choose_puzzle(&self, player: PlayerId, filter: PuzzleFilter, venue: &Venue) -> Result<i64> {
        self.charge_engine(PUZZLE_TIME, player, venue)?;
        let rating = self.gather_missed_wins(player).await?.rating.value;
        let attempted = self.store.attempted(player).await?;
        let any_with_state = |wanted| {
            let found = attempted.iter().find(|&&(_, state)| state == wanted && filter == PuzzleFilter::default());
            found.map(|&(key, _)| key)
        };
        let seen = attempted.iter().map(|&(key, _)| key).collect::<HashSet<_>>();
        let aim = rating + SPREAD * (2.0 * fastrand::f64() - 1.0);
        let unseen = bank().iter().filter(|(key, puzzle)| !seen.contains(key) && filter.admits(puzzle));
        let nearest = unseen.min_by_key(|(_, puzzle)| ((puzzle.rating() - aim).abs() as u32, fastrand::u32(..)));
        let missed = self.store.missed_attempts(player, self.now() - BACK_AFTER).await?;
        let missed = missed.iter().find(|attempt| filter.admits(&puzzle_of(attempt))).map(|attempt| attempt.puzzle);
        let mut in_turn = [missed, nearest.map(|&(key, _)| key)];
        if missed.is_some() && self.store.last_attempt(player, 0).await?.is_some_and(|last| last.was_missed) {
            in_turn.reverse();
        }
        any_with_state(AttemptState::Waiting)
            .or(in_turn[0])
            .or(in_turn[1])
            .or(any_with_state(AttemptState::Open))
            .ok_or(ClubError::NoPuzzles)
    }

    /// The person's attempt at a puzzle, as it stands.
    pub async fn puzzle(&self, player: PlayerId, key: i64) -> Result<PuzzleState> {
        self.puzzle_state(self.store.attempt(player, key).await?.ok_or(ClubError::UnknownPuzzle)?, false).await
    }

    /// The puzzle that the person is solving, unless they last touched it before `since`.
    pub async fn current_puzzle(&self, player: PlayerId, since: Millis) -> Result<Option<PuzzleState>> {
        match self.store.last_attempt(player, since.max(self.now() - SOLVING_FOR)).await? {
            Some(attempt) if attempt.state == AttemptState::Open => self.puzzle_state(attempt, false).await.map(Some),
            _ => Ok(None),
        }
    }

    async fn act_in_puzzle(
        &self,
        player: PlayerId,
        seen: SeenPuzzle,
        action: PuzzleAction,
        intent: PuzzleIntent,
        venue: &Venue,
    ) -> Result<PuzzleState> {
        let attempt = self.store.attempt(player, seen.key).await?.ok_or(ClubError::UnknownPuzzle)?;
        let is_for_open = !matches!(action, PuzzleAction::ShowAnswer | PuzzleAction::Retry);
        if attempt.version != seen.version || is_for_open != (attempt.state == AttemptState::Open) {
            return Err(ClubError::Stale);
        } else if action == PuzzleAction::GiveUp {
            check_told_of_miss(intent)?;
        }
        match action {
            PuzzleAction::Play(point) => self.play_in_puzzle(attempt, point, venue).await,
            PuzzleAction::AskForClue => self.give_clue(attempt, false, venue).await,
            PuzzleAction::AskForMove => self.give_clue(attempt, true, venue).await,
            PuzzleAction::GiveUp => self.save_and_show(attempt, AttemptState::GivenUp).await,
            PuzzleAction::ShowAnswer => self.puzzle_state(attempt, true).await,
            PuzzleAction::Retry => self.save_and_show(attempt.again(), AttemptState::Open).await,
        }
    }

    pub async fn solver(&self, player: PlayerId) -> Result<Option<Solver>> {
        Ok(self.store.solver(player).await?.filter(|solver| solver.rating.games > 0))
    }

    /// The day's puzzle with its key. Every server gets the same one.
    pub fn daily_puzzle(&self) -> Option<&'static (i64, Puzzle)> {
        let suits = |puzzle: &Puzzle| DAILY_LENGTHS.contains(&puzzle.win_in) && puzzle.theme != Theme::Defence;
        let mut pool: Vec<_> = bank().iter().filter(|(_, puzzle)| suits(puzzle)).collect();
        // The keys shuffle the lengths and the rules.
        pool.sort_by_key(|&&(key, _)| key % 1009);
        pool.get((self.now() / DAY) as usize % pool.len().max(1)).copied()
    }

    /// Has a server's puzzle posted now, and then each day at this time for as long as its front end goes on.
    pub async fn start_daily_puzzles(&self, server: ServerId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.schedule(server, Job::Daily, self.now()).await?;
        self.commit(tx).await
    }

    /// Shows an attempt that has begun, unless it is dealt again after a miss. Otherwise begins it, and gives up those that were left after a move.
    async fn begin_puzzle(
        &self,
        player: PlayerId,
        key: i64,
        filter: PuzzleFilter,
        intent: PuzzleIntent,
    ) -> Result<PuzzleState> {
        let waiting = match self.store.attempt(player, key).await? {
            Some(attempt) if attempt.is_missed() && matches!(intent.act, PuzzleAct::Deal(_)) => Some(Attempt {
                keeps_rule: filter.rule.is_some(),
                keeps_theme: filter.theme.is_some(),
                ..attempt.again()
            }),
            Some(attempt) if attempt.state != AttemptState::Waiting => return self.puzzle_state(attempt, false).await,
            waiting => waiting,
        };
        let mut left = self.store.changed_rated_attempts(player).await?;
        left.retain(Attempt::is_missed_if_left);
        if !left.is_empty() {
            check_told_of_miss(intent)?;
        }
        let attempt = match waiting {
            Some(waiting) => self.save_attempt(waiting, AttemptState::Open).await?.0,
            None => {
                let (_, puzzle) = bank().iter().find(|&&(known, _)| known == key).ok_or(ClubError::UnknownPuzzle)?;
                let attempt = fresh(player, puzzle, AttemptState::Open, filter);
                let mut tx = self.store.begin().await?;
                tx.insert_attempt(&attempt, self.now()).await?;
                tx.commit().await?;
                attempt
            }
        };
        let mut has_left_another = false;
        for other in left {
            match self.save_attempt(other, AttemptState::GivenUp).await {
                Err(ClubError::Stale) => {}
                saved => has_left_another = saved.map(|_| true)?,
            }
        }
        Ok(PuzzleState { has_left_another, ..self.puzzle_state(attempt, false).await? })
    }

    /// Makes a move, and the reply to it.
    async fn play_in_puzzle(&self, mut attempt: Attempt, point: Point, venue: &Venue) -> Result<PuzzleState> {
        attempt.position.play(Move::Place(point))?;
        if let Some(outcome) = attempt.position.outcome() {
            let state = if outcome.winner().is_some() { AttemptState::Solved } else { AttemptState::GivenUp };
            return self.save_and_show(attempt, state).await;
        }
        self.charge_engine(PUZZLE_TIME, attempt.player, venue)?;
        let puzzle = puzzle_of(&attempt);
        let position = attempt.position.clone();
        let (reply, state) = match self.engines.run_for(attempt.player, move |_, _| puzzle.judge(&position)).await? {
            Verdict::Wins { reply, moves_left } => {
                attempt.moves_left = moves_left;
                (reply, AttemptState::Open)
            }
            Verdict::Refuted(reply) => (reply, AttemptState::Failed),
            Verdict::Holds => return self.save_and_show(attempt, AttemptState::Solved).await,
            Verdict::Unclear => return Err(ClubError::Unproved),
        };
        attempt.position.play(Move::Place(reply)).map_err(ClubError::internal)?;
        self.save_and_show(attempt, state).await
    }

    async fn give_clue(&self, attempt: Attempt, gives_move: bool, venue: &Venue) -> Result<PuzzleState> {
        self.charge_engine(PUZZLE_TIME, attempt.player, venue)?;
        let puzzle = puzzle_of(&attempt);
        let position = attempt.position.clone();
        let clue = self.engines.run_for(attempt.player, move |_, _| puzzle.clue(&position, gives_move)).await?;
        let attempt = Attempt { is_rated: attempt.is_rated && clue.is_none(), ..attempt };
        Ok(PuzzleState { clue, ..self.save_and_show(attempt, AttemptState::Open).await? })
    }

    async fn save_and_show(&self, attempt: Attempt, state: AttemptState) -> Result<PuzzleState> {
        let (attempt, change) = self.save_attempt(attempt, state).await?;
        Ok(PuzzleState { change, ..self.puzzle_state(attempt, false).await? })
    }

    /// An attempt that ends is rated in the same transaction, and so only once.
    async fn save_attempt(&self, attempt: Attempt, state: AttemptState) -> Result<(Attempt, Option<RatingChange>)> {
        let now = self.now();
        let is_to_be_rated = attempt.is_rated && state != AttemptState::Open;
        let mut attempt = Attempt { state, is_rated: attempt.is_rated && !is_to_be_rated, ..attempt };
        let mut change = None;
        let mut tx = self.store.begin().await?;
        if !tx.save_attempt(&mut attempt, now).await? {
            return Err(ClubError::Stale);
        }
        if is_to_be_rated {
            let before = tx.lock_solver(attempt.player, newcomer(FIRST_RATING, now)).await?;
            let is_solved = state == AttemptState::Solved;
            let rating = against_fixed(before.rating, puzzle_of(&attempt).rating(), is_solved, now);
            let streak = if is_solved { before.streak + 1 } else { 0 };
            let best_streak = before.best_streak.max(streak);
            let solved = before.solved + i64::from(is_solved);
            tx.save_solver(attempt.player, Solver { rating, streak, best_streak, solved, ..before }).await?;
            change = Some(RatingChange { before: before.rating.value, after: rating.value });
        }
        tx.commit().await?;
        Ok((attempt, change))
    }

    async fn puzzle_state(&self, attempt: Attempt, asks_for_answer: bool) -> Result<PuzzleState> {
        let player = attempt.player;
        let solver = self.solver(player).await?;
        let needs_search = attempt.state != AttemptState::Solved;
        let state = move || PuzzleState::of(attempt, solver, asks_for_answer);
        if needs_search { self.engines.run_for(player, move |_, _| state()).await } else { Ok(state()) }
    }

    async fn gather_missed_wins(&self, player: PlayerId) -> Result<Solver> {
        let known = self.store.solver(player).await?;
        let games =
            self.store.ended_games(player, known.map_or(0, |solver| solver.searched_until), GAMES_SEARCHED).await?;
        let newest = games.iter().filter_map(|stored| stored.ended_at).max();
        let mut missed = Vec::new();
        if let (Some(solver), None) = (known, newest) {
            return Ok(solver);
        }
        for (stored, seat) in games.into_iter().filter_map(|stored| stored.seat_of(player).map(|seat| (stored, seat))) {
            let game = stored.game().clone();
            let (color, given) = (game.color_of(seat), game.arranged_moves());
            let search = self.engines.run_for(player, move |_, _| puzzle::missed_in(game.position(), color, given));
            missed.extend(search.await?);
        }
        let mut tx = self.store.begin().await?;
        for puzzle in &missed {
            let waiting = fresh(player, puzzle, AttemptState::Waiting, PuzzleFilter::default());
            tx.insert_attempt(&waiting, self.now()).await?;
        }
        let solver = Solver {
            searched_until: newest.unwrap_or(0),
            ..tx.lock_solver(player, newcomer(FIRST_RATING, self.now())).await?
        };
        tx.save_solver(player, solver).await?;
        tx.commit().await?;
        Ok(solver)
    }
}
