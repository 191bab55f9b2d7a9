//! Dealing puzzles, defending in them, and keeping a person's rating and streak.

use std::collections::HashSet;

use super::ratings::{against_fixed, newcomer};
use super::services::Puzzles;
use super::{Attempt, AttemptState, ClubError, DAY, PlayerId, Puzzle, RatingChange, Result, ServerId, Solver, Venue};
use crate::coach::puzzle::{self, Verdict, bank};
use crate::game::{Millis, Move, Point, Rule};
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

/// An attempt with all that its message shows.
pub struct PuzzleState {
    pub attempt: Attempt,
    pub solver: Option<Solver>,
    /// If it has just ended.
    pub change: Option<RatingChange>,
    /// If it is over and was not solved: the winning line from where it went wrong.
    pub solution: Vec<Point>,
}

impl PuzzleState {
    pub fn puzzle(&self) -> Puzzle {
        puzzle_of(&self.attempt)
    }
}

fn puzzle_of(attempt: &Attempt) -> Puzzle {
    Puzzle { start: attempt.position.after(attempt.given), win_in: attempt.win_in, by_fours: attempt.by_fours }
}

fn fresh(player: PlayerId, puzzle: &Puzzle, state: AttemptState) -> Attempt {
    let position = puzzle.start.clone();
    let &Puzzle { win_in, by_fours, .. } = puzzle;
    let given = position.moves().len();
    let is_own = state == AttemptState::Waiting;
    Attempt { player, puzzle: puzzle.key(), position, given, win_in, by_fours, is_own, state, version: 0 }
}

impl Puzzles<'_> {
    /// A win that the person missed, if there is one; or else one that they have not seen, near their rating.
    pub async fn deal(self, player: PlayerId, rule: Option<Rule>, venue: &Venue) -> Result<PuzzleState> {
        self.club.computer().charge_engine(PUZZLE_TIME, player, venue)?;
        let rating = self.gather_missed_wins(player).await?.rating.value;
        let attempted = self.club.store.attempted(player).await?;
        let with_state = |wanted| attempted.iter().filter(move |&&(_, state)| state == wanted).map(|&(key, _)| key);
        if let Some(key) = with_state(AttemptState::Waiting).next().filter(|_| rule.is_none()) {
            return self.open(player, key).await;
        }
        let seen = attempted.iter().map(|&(key, _)| key).collect::<HashSet<_>>();
        let aim = rating + SPREAD * (2.0 * fastrand::f64() - 1.0);
        let unseen = bank()
            .iter()
            .filter(|(key, puzzle)| !seen.contains(key) && rule.is_none_or(|rule| rule == puzzle.start.rule()));
        let nearest = unseen.min_by_key(|(_, puzzle)| ((puzzle.rating() - aim).abs() as u32, fastrand::u32(..)));
        self.open(
            player,
            nearest.map(|&(key, _)| key).or(with_state(AttemptState::Open).next()).ok_or(ClubError::NoPuzzles)?,
        )
        .await
    }

    /// The person's attempt at this puzzle, as it stands. It is begun if need be.
    pub async fn open(self, player: PlayerId, key: i64) -> Result<PuzzleState> {
        let attempt = match self.club.store.attempt(player, key).await? {
            Some(attempt) if attempt.state == AttemptState::Waiting => {
                return self.save_attempt(attempt, AttemptState::Open).await;
            }
            Some(attempt) => attempt,
            None => {
                let (_, puzzle) = bank().iter().find(|&&(known, _)| known == key).ok_or(ClubError::UnknownGame)?;
                let attempt = fresh(player, puzzle, AttemptState::Open);
                let mut tx = self.club.store.begin().await?;
                tx.insert_attempt(&attempt).await?;
                tx.commit().await?;
                attempt
            }
        };
        self.state(attempt, None).await
    }

    /// Makes a move in a puzzle at this version, and the defence to it.
    pub async fn attack(
        self,
        player: PlayerId,
        (key, version): (i64, i64),
        point: Point,
        venue: &Venue,
    ) -> Result<PuzzleState> {
        let mut attempt = self.open_attempt(player, key, version).await?;
        attempt.position.play(Move::Place(point)).map_err(crate::game::Refusal::from)?;
        if let Some(outcome) = attempt.position.outcome() {
            return self
                .save_attempt(
                    attempt,
                    if outcome.winner().is_some() { AttemptState::Solved } else { AttemptState::GivenUp },
                )
                .await;
        }
        self.club.computer().charge_engine(PUZZLE_TIME, player, venue)?;
        let position = attempt.position.clone();
        let (defence, state) = match self.club.engines.run(move |engine, _| puzzle::judge(engine, &position)).await? {
            Verdict::Wins(defence) => (defence, AttemptState::Open),
            Verdict::Refuted(defence) => (defence, AttemptState::Failed),
            Verdict::Unclear => return Err(ClubError::Unproved),
        };
        attempt.position.play(Move::Place(defence)).map_err(ClubError::internal)?;
        self.save_attempt(attempt, state).await
    }

    pub async fn give_up(self, player: PlayerId, (key, version): (i64, i64)) -> Result<PuzzleState> {
        self.save_attempt(self.open_attempt(player, key, version).await?, AttemptState::GivenUp).await
    }

    pub async fn solver(self, player: PlayerId) -> Result<Option<Solver>> {
        Ok(self.club.store.solver(player).await?.filter(|solver| solver.rating.games > 0))
    }

    /// The same for every server, with its key.
    pub fn daily(self) -> Option<&'static (i64, Puzzle)> {
        let mut pool: Vec<_> = bank().iter().filter(|(_, puzzle)| DAILY_LENGTHS.contains(&puzzle.win_in)).collect();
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

    async fn open_attempt(self, player: PlayerId, key: i64, version: i64) -> Result<Attempt> {
        let attempt = self.club.store.attempt(player, key).await?.ok_or(ClubError::UnknownGame)?;
        Some(attempt)
            .filter(|attempt| attempt.version == version && attempt.state == AttemptState::Open)
            .ok_or(ClubError::Stale)
    }

    /// An attempt that ends is rated in the same transaction, and so only once.
    async fn save_attempt(self, attempt: Attempt, state: AttemptState) -> Result<PuzzleState> {
        let mut attempt = Attempt { state, ..attempt };
        let mut change = None;
        let mut tx = self.club.store.begin().await?;
        if !tx.save_attempt(&mut attempt).await? {
            return Err(ClubError::Stale);
        }
        if state != AttemptState::Open {
            let before = tx.lock_solver(attempt.player, newcomer(FIRST_RATING, self.club.now())).await?;
            let is_solved = state == AttemptState::Solved;
            let rating = against_fixed(before.rating, puzzle_of(&attempt).rating(), is_solved, self.club.now());
            let streak = if is_solved { before.streak + 1 } else { 0 };
            tx.save_solver(
                attempt.player,
                Solver { rating, streak, best_streak: before.best_streak.max(streak), ..before },
            )
            .await?;
            change = Some(RatingChange { before: before.rating.value, after: rating.value });
        }
        tx.commit().await?;
        self.state(attempt, change).await
    }

    async fn state(self, attempt: Attempt, change: Option<RatingChange>) -> Result<PuzzleState> {
        let solution = match attempt.last_chance() {
            Some(position) => {
                let most = attempt.win_in;
                self.club.engines.run(move |_, _| puzzle::solution(&position, most)).await?
            }
            None => Vec::new(),
        };
        Ok(PuzzleState { solver: self.solver(attempt.player).await?, attempt, change, solution })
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
            tx.insert_attempt(&fresh(player, puzzle, AttemptState::Waiting)).await?;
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
