//! A run: harder and harder puzzles for three minutes, or until the third miss. It changes no rating.

use futures_util::future::BoxFuture;

use super::puzzles::{PUZZLE_TIME, fresh};
use crate::club::{
    AttemptState, Club, ClubError, MINUTE, Person, PlayerId, Puzzle, PuzzleFilter, Result, Run, RunAct, Target, Venue,
};
use crate::coach::judge::Verdict;
use crate::coach::puzzle::bank;
use crate::game::{Millis, Move, Point};

const RUN_TIME: Millis = 3 * MINUTE;
pub const MISSES_TO_END: i64 = 3;

/// The first puzzle is a win in one. A move more comes with about every third puzzle.
const FIRST_RATING: f64 = 610.0;
const RATING_STEP: f64 = 60.0;

const LEADERS: u32 = 10;

/// What the last move led to.
#[derive(Clone, Copy, Debug)]
pub enum RunNews {
    /// With the move and the reply.
    Continues(Point, Point),
    Solved,
    Missed(Point),
    Skipped,
}

pub enum RunState {
    Going {
        run: Run,
        puzzle: &'static Puzzle,
        news: Option<RunNews>,
        /// So that a pad can be placed over it. It is not to be shown.
        right_move: Option<Point>,
    },
    Over {
        /// None before the person's first.
        last: Option<Run>,
        best: Option<i64>,
        /// Of this server.
        leaders: Vec<(Person, i64)>,
    },
}

/// None once the run is over.
fn puzzle_in_hand(run: &Run, now: Millis) -> Option<&'static Puzzle> {
    let key = run.dealt.last().filter(|_| now < run.ends_at && run.misses < MISSES_TO_END)?;
    bank().iter().find(|(known, _)| known == key).map(|(_, puzzle)| puzzle)
}

fn next_puzzle(dealt: &[i64]) -> Result<&'static (i64, Puzzle)> {
    let aim = FIRST_RATING + RATING_STEP * dealt.len() as f64;
    let fresh = bank().iter().filter(|(key, _)| !dealt.contains(key));
    fresh
        .min_by_key(|(_, puzzle)| ((puzzle.rating() - aim).abs() as u32, fastrand::u32(..)))
        .ok_or(ClubError::NoPuzzles)
}

impl Club {
    pub async fn best_run(&self, player: PlayerId) -> Result<Option<i64>> {
        Ok(self.store.best_run(player).await?)
    }

    /// The board of the person's run, and when that began. None unless it began after `since`, and its time is not
    /// long over: a move that comes just too late must not go to another board.
    pub async fn current_run(&self, player: PlayerId, since: Millis) -> Result<Option<(Target, Millis)>> {
        let run = self.store.run(player).await?.filter(|run| self.now() < run.ends_at + MINUTE);
        Ok(run.map(|run| (Target::Run(run.version), run.ends_at - RUN_TIME)).filter(|&(_, began_at)| began_at >= since))
    }

    /// An act for an earlier version only shows the run as it stands.
    pub fn act_in_run<'a>(
        &'a self,
        person: &'a Person,
        act: RunAct,
        venue: &'a Venue,
    ) -> BoxFuture<'a, Result<RunState>> {
        Box::pin(async move {
            let run = self.store.run(person.id).await?;
            let version = run.as_ref().map_or(0, |run| run.version);
            let in_hand = run.as_ref().and_then(|run| puzzle_in_hand(run, self.now()));
            let news = match (act, run.zip(in_hand)) {
                (RunAct::Start(seen), None) if seen == version => {
                    self.start_run(person, version, venue).await.map(|()| None)?
                }
                (RunAct::Play(seen, point), Some((run, puzzle))) if seen == version => {
                    self.play_in_run(person, run, puzzle, point, venue).await?
                }
                (RunAct::Skip(seen), Some((run, puzzle))) if seen == version => {
                    self.go_on_in_run(person, run, puzzle, RunNews::Skipped).await?
                }
                _ => None,
            };
            self.run_state(person.id, news, venue).await
        })
    }

    async fn start_run(&self, person: &Person, last_version: i64, venue: &Venue) -> Result<()> {
        self.charge_engine(PUZZLE_TIME, person.id, venue)?;
        let (key, puzzle) = next_puzzle(&[])?;
        let run = Run {
            player: person.id,
            group: venue.kind.stored_group(),
            ends_at: self.now() + RUN_TIME,
            solved: 0,
            misses: 0,
            dealt: vec![*key],
            position: puzzle.start.clone(),
            moves_left: puzzle.win_in,
            version: last_version + 1,
        };
        let mut tx = self.store.begin().await?;
        tx.save_run(&run, &person.name, self.now()).await?;
        Ok(tx.commit().await?)
    }

    async fn play_in_run(
        &self,
        person: &Person,
        mut run: Run,
        puzzle: &'static Puzzle,
        point: Point,
        venue: &Venue,
    ) -> Result<Option<RunNews>> {
        run.position.play(Move::Place(point))?;
        self.charge_engine(PUZZLE_TIME, person.id, venue)?;
        let position = run.position.clone();
        let news = match position.outcome() {
            Some(outcome) if outcome.winner().is_some() => RunNews::Solved,
            Some(_) => RunNews::Missed(point),
            None => match self.engines.run_for(person.id, move |_, _| puzzle.judge(&position)).await? {
                Verdict::Wins { reply, moves_left } => {
                    run.position.play(Move::Place(reply)).map_err(ClubError::internal)?;
                    run.moves_left = moves_left;
                    RunNews::Continues(point, reply)
                }
                Verdict::Holds => RunNews::Solved,
                Verdict::Refuted(_) => RunNews::Missed(point),
                Verdict::Unclear => return Err(ClubError::Unproved),
            },
        };
        self.go_on_in_run(person, run, puzzle, news).await
    }

    /// Stores the run, with the next puzzle if this one is over. None if another press came first.
    async fn go_on_in_run(
        &self,
        person: &Person,
        mut run: Run,
        puzzle: &Puzzle,
        news: RunNews,
    ) -> Result<Option<RunNews>> {
        let is_missed = matches!(news, RunNews::Missed(_) | RunNews::Skipped);
        if !matches!(news, RunNews::Continues(..)) {
            *(if is_missed { &mut run.misses } else { &mut run.solved }) += 1;
            let (key, next) = next_puzzle(&run.dealt)?;
            run.dealt.push(*key);
            (run.position, run.moves_left) = (next.start.clone(), next.win_in);
        }
        run.version += 1;
        let mut tx = self.store.begin().await?;
        if !tx.save_run(&run, &person.name, self.now()).await? {
            return Ok(None);
        } else if is_missed {
            // It then comes back among the person's puzzles, as any other that they have missed.
            tx.insert_attempt(&fresh(person.id, puzzle, AttemptState::GivenUp, PuzzleFilter::default()), self.now())
                .await?;
        }
        tx.commit().await?;
        Ok(Some(news))
    }

    async fn run_state(&self, player: PlayerId, news: Option<RunNews>, venue: &Venue) -> Result<RunState> {
        let last = self.store.run(player).await?;
        let in_hand = last.as_ref().and_then(|run| puzzle_in_hand(run, self.now()));
        if let Some((run, puzzle)) = last.clone().zip(in_hand) {
            let position = run.position.clone();
            let right_move =
                self.engines.run_for(player, move |_, _| puzzle.solution(&position).first().copied()).await?;
            return Ok(RunState::Going { run, puzzle, news, right_move });
        }
        let leaders = match venue.kind.server() {
            Some(_) => self.store.best_runs(venue.kind.stored_group(), LEADERS).await?,
            None => Vec::new(),
        };
        Ok(RunState::Over { last, best: self.store.best_run(player).await?, leaders })
    }
}
