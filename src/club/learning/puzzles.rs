//! Dealing puzzles, defending in them, and keeping a person's rating and streak.

use std::collections::HashSet;

use super::puzzle_state::puzzle_of;
use super::ratings::{against_fixed, newcomer};
use super::services::Puzzles;
use super::{
    Attempt, AttemptState, ClubError, DAY, MINUTE, PlayerId, Puzzle, PuzzleFilter, PuzzleState, RatingChange, Result,
    ServerId, Solver, Venue,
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
const PUZZLE_TIME: Millis = 100;

const DAILY_LENGTHS: std::ops::RangeInclusive<u8> = 3..=5;

/// A person counts as solving their last puzzle for this long after they touched it.
const SOLVING_FOR: Millis = 30 * MINUTE;

/// What a person can do in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Play(Point),
    /// Either makes the attempt unrated.
    AskForClue,
    AskForMove,
    GiveUp,
    /// These two are for an attempt that is over.
    ShowAnswer,
    Retry,
}

fn fresh(player: PlayerId, puzzle: &Puzzle, state: AttemptState, filter: PuzzleFilter) -> Attempt {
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
        state,
        version: 0,
    }
}

impl Puzzles<'_> {
    /// A win that the person missed, if there is one and no filter; or else one that they have not seen, near
    /// their rating.
    pub async fn deal(self, player: PlayerId, filter: PuzzleFilter, venue: &Venue) -> Result<PuzzleState> {
        self.club.computer().charge_engine(PUZZLE_TIME, player, venue)?;
        let rating = self.gather_missed_wins(player).await?.rating.value;
        let attempted = self.club.store.attempted(player).await?;
        let any_with_state = |wanted| {
            let found = attempted.iter().find(|&&(_, state)| state == wanted && filter == PuzzleFilter::default());
            found.map(|&(key, _)| key)
        };
        let seen = attempted.iter().map(|&(key, _)| key).collect::<HashSet<_>>();
        let aim = rating + SPREAD * (2.0 * fastrand::f64() - 1.0);
        let unseen = bank().iter().filter(|(key, puzzle)| !seen.contains(key) && filter.admits(puzzle));
        let nearest = unseen.min_by_key(|(_, puzzle)| ((puzzle.rating() - aim).abs() as u32, fastrand::u32(..)));
        let key = any_with_state(AttemptState::Waiting).or(nearest.map(|&(key, _)| key));
        self.open_with(player, key.or(any_with_state(AttemptState::Open)).ok_or(ClubError::NoPuzzles)?, filter).await
    }

    /// The person's attempt at this puzzle, as it stands. It is begun if need be.
    pub async fn open(self, player: PlayerId, key: i64) -> Result<PuzzleState> {
        self.open_with(player, key, PuzzleFilter::default()).await
    }

    /// The puzzle that the person is solving, unless they last touched it before `since`.
    pub async fn current(self, player: PlayerId, since: Millis) -> Result<Option<PuzzleState>> {
        match self.club.store.last_attempt(player, since.max(self.club.now() - SOLVING_FOR)).await? {
            Some(attempt) if attempt.state == AttemptState::Open => self.state(attempt, false).await.map(Some),
            _ => Ok(None),
        }
    }

    /// Acts in a puzzle at this version. If it has been played on since, it is only shown as it stands.
    pub async fn act(
        self,
        player: PlayerId,
        (key, version): (i64, i64),
        action: PuzzleAction,
        venue: &Venue,
    ) -> Result<PuzzleState> {
        let attempt = self.club.store.attempt(player, key).await?.ok_or(ClubError::UnknownPuzzle)?;
        let is_for_open = !matches!(action, PuzzleAction::ShowAnswer | PuzzleAction::Retry);
        if attempt.version != version || is_for_open != (attempt.state == AttemptState::Open) {
            return self.open(player, key).await;
        }
        let acted = match action {
            PuzzleAction::Play(point) => self.play(attempt, point, venue).await,
            PuzzleAction::AskForClue => self.give_clue(attempt, false, venue).await,
            PuzzleAction::AskForMove => self.give_clue(attempt, true, venue).await,
            PuzzleAction::GiveUp => self.save_and_show(attempt, AttemptState::GivenUp).await,
            PuzzleAction::ShowAnswer => self.state(attempt, true).await,
            PuzzleAction::Retry => {
                let position = attempt.position.after(attempt.given);
                let again = Attempt { position, moves_left: attempt.win_in, is_rated: false, ..attempt };
                self.save_and_show(again, AttemptState::Open).await
            }
        };
        if let Err(ClubError::Stale) = acted { self.open(player, key).await } else { acted }
    }

    pub async fn solver(self, player: PlayerId) -> Result<Option<Solver>> {
        Ok(self.club.store.solver(player).await?.filter(|solver| solver.rating.games > 0))
    }

    /// The same for every server, with its key.
    pub fn daily(self) -> Option<&'static (i64, Puzzle)> {
        let suits = |puzzle: &Puzzle| DAILY_LENGTHS.contains(&puzzle.win_in) && puzzle.theme != Theme::Defence;
        let mut pool: Vec<_> = bank().iter().filter(|(_, puzzle)| suits(puzzle)).collect();
        // The keys shuffle the lengths and the rules.
        pool.sort_by_key(|&&(key, _)| key % 1009);
        pool.get((self.club.now() / DAY) as usize % pool.len().max(1)).copied()
    }

    /// Has a server's puzzle posted now, and then each day at this time for as long as its door goes on.
    pub async fn start_daily(self, server: ServerId) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.schedule(server, Job::Daily, self.club.now()).await?;
        self.club.commit(tx).await
    }

    async fn open_with(self, player: PlayerId, key: i64, filter: PuzzleFilter) -> Result<PuzzleState> {
        let attempt = match self.club.store.attempt(player, key).await? {
            Some(attempt) if attempt.state != AttemptState::Waiting => return self.state(attempt, false).await,
            Some(waiting) => self.save(waiting, AttemptState::Open).await?.0,
            None => {
                let (_, puzzle) = bank().iter().find(|&&(known, _)| known == key).ok_or(ClubError::UnknownPuzzle)?;
                let attempt = fresh(player, puzzle, AttemptState::Open, filter);
                let mut tx = self.club.store.begin().await?;
                tx.insert_attempt(&attempt, self.club.now()).await?;
                tx.commit().await?;
                attempt
            }
        };
        let has_left_another = self.give_up_begun_attempts(player).await?;
        Ok(PuzzleState { has_left_another, ..self.state(attempt, false).await? })
    }

    /// Else a puzzle that turns out hard could be dropped for free. True if there was one.
    async fn give_up_begun_attempts(self, player: PlayerId) -> Result<bool> {
        let mut attempts = self.club.store.changed_rated_attempts(player).await?;
        attempts.retain(|attempt| attempt.position.moves().len() > attempt.given);
        let mut has_given_up = false;
        for attempt in attempts {
            match self.save(attempt, AttemptState::GivenUp).await {
                Err(ClubError::Stale) => {}
                saved => has_given_up = saved.map(|_| true)?,
            }
        }
        Ok(has_given_up)
    }

    /// Makes a move, and the reply to it.
    async fn play(self, mut attempt: Attempt, point: Point, venue: &Venue) -> Result<PuzzleState> {
        attempt.position.play(Move::Place(point))?;
        if let Some(outcome) = attempt.position.outcome() {
            let state = if outcome.winner().is_some() { AttemptState::Solved } else { AttemptState::GivenUp };
            return self.save_and_show(attempt, state).await;
        }
        self.club.computer().charge_engine(PUZZLE_TIME, attempt.player, venue)?;
        let puzzle = puzzle_of(&attempt);
        let position = attempt.position.clone();
        let (reply, state) = match self.club.engines.run(move |_, _| puzzle.judge(&position)).await? {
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

    async fn give_clue(self, attempt: Attempt, gives_move: bool, venue: &Venue) -> Result<PuzzleState> {
        self.club.computer().charge_engine(PUZZLE_TIME, attempt.player, venue)?;
        let puzzle = puzzle_of(&attempt);
        let position = attempt.position.clone();
        let clue = self.club.engines.run(move |_, _| puzzle.clue(&position, gives_move)).await?;
        let attempt = Attempt { is_rated: attempt.is_rated && clue.is_none(), ..attempt };
        Ok(PuzzleState { clue, ..self.save_and_show(attempt, AttemptState::Open).await? })
    }

    async fn save_and_show(self, attempt: Attempt, state: AttemptState) -> Result<PuzzleState> {
        let (attempt, change) = self.save(attempt, state).await?;
        Ok(PuzzleState { change, ..self.state(attempt, false).await? })
    }

    /// An attempt that ends is rated in the same transaction, and so only once.
    async fn save(self, attempt: Attempt, state: AttemptState) -> Result<(Attempt, Option<RatingChange>)> {
        let now = self.club.now();
        let is_to_be_rated = attempt.is_rated && state != AttemptState::Open;
        let mut attempt = Attempt { state, is_rated: attempt.is_rated && !is_to_be_rated, ..attempt };
        let mut change = None;
        let mut tx = self.club.store.begin().await?;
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

    async fn state(self, attempt: Attempt, asks_for_answer: bool) -> Result<PuzzleState> {
        let solver = self.solver(attempt.player).await?;
        let needs_search = attempt.last_chance().is_some();
        let state = move || PuzzleState::of(attempt, solver, asks_for_answer);
        if needs_search { self.club.engines.run(move |_, _| state()).await } else { Ok(state()) }
    }

    async fn gather_missed_wins(self, player: PlayerId) -> Result<Solver> {
        let known = self.club.store.solver(player).await?;
        let tables = self
            .club
            .store
            .ended_games(player, known.map_or(0, |solver| solver.searched_until), GAMES_SEARCHED)
            .await?;
        let newest = tables.iter().filter_map(|table| table.ended_at).max();
        let mut missed = Vec::new();
        if let (Some(solver), None) = (known, newest) {
            return Ok(solver);
        }
        for (table, seat) in tables.into_iter().filter_map(|table| table.seat_of(player).map(|seat| (table, seat))) {
            let game = table.game().clone();
            missed.extend(
                self.club
                    .engines
                    .run(move |_, _| puzzle::missed_in(game.position(), game.color_of(seat), game.arranged_moves()))
                    .await?,
            );
        }
        let mut tx = self.club.store.begin().await?;
        for puzzle in &missed {
            let waiting = fresh(player, puzzle, AttemptState::Waiting, PuzzleFilter::default());
            tx.insert_attempt(&waiting, self.club.now()).await?;
        }
        let solver = Solver {
            searched_until: newest.unwrap_or(0),
            ..tx.lock_solver(player, newcomer(FIRST_RATING, self.club.now())).await?
        };
        tx.save_solver(player, solver).await?;
        tx.commit().await?;
        Ok(solver)
    }
}
