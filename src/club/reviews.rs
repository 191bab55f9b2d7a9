//! Reviews of finished games, which are made once and in the gaps between live ones.

use std::time::{Duration, Instant};

use super::{Club, ClubError, GameId, PlayerId, Result, Review, Table, Venue};
use crate::coach::review::{self, SEARCH_TIME};
use crate::game::Millis;
use crate::store::Job;

const REPORT_EVERY: Duration = Duration::from_millis(1200);

/// A review stands aside for live games in steps of this, until it has been going this long.
const PAUSE: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(6);

/// When it has been going this long, the rest gets a quarter of its time.
const HURRY: Duration = Duration::from_secs(10);

pub enum ReviewState {
    /// In percent.
    Underway(i64),
    Done(Review),
}

impl Club {
    pub async fn review(&self, game: GameId) -> Result<Option<ReviewState>> {
        Ok(match self.store.review(game).await? {
            Some((_, Some(report))) => {
                Some(ReviewState::Done(serde_json::from_str(&report).map_err(ClubError::internal)?))
            }
            found => found.map(|(percent, _)| ReviewState::Underway(percent)),
        })
    }

    /// Starts a game's review, unless there is one.
    pub async fn ask_for_review(&self, table: &Table, asker: PlayerId, venue: &Venue) -> Result<ReviewState> {
        if table.is_running() {
            return Err(ClubError::StillRunning);
        } else if let Some(state) = self.review(table.id).await? {
            return Ok(state);
        }
        self.charge_engine(SEARCH_TIME.as_millis() as Millis, asker, venue)?;
        let mut tx = self.store.begin().await?;
        if tx.begin_review(table.id).await? {
            tx.schedule(table.id, Job::Review, self.now()).await?;
        }
        self.commit(tx).await?;
        Ok(ReviewState::Underway(0))
    }

    pub(super) async fn make_review(&self, id: GameId) -> Result<()> {
        let table = self.table(id).await?;
        let (game, given) =
            (table.game().position().clone(), if table.is_import() { 0 } else { table.game().arranged_moves() });
        let (started, mut reported, mut looks) = (Instant::now(), Instant::now(), Vec::new());
        // From the end, so that each search knows what became of the game.
        for moves in (0..=game.moves().len()).rev() {
            while started.elapsed() < PATIENCE && self.store.backlog(self.now()).await?.0 > 0 {
                tokio::time::sleep(PAUSE).await;
            }
            let (position, time) =
                (game.after(moves), review::time_for_each(&game) / if started.elapsed() < HURRY { 1 } else { 4 });
            looks.push(self.thinkers.run(move |engine, _| review::look(engine, &position, time)).await?);
            if reported.elapsed() > REPORT_EVERY {
                self.save_review(id, (99 * looks.len() / (game.moves().len() + 1)) as i64, None).await?;
                reported = Instant::now();
            }
        }
        looks.reverse();
        let review = self.thinkers.run(move |_, _| review::conclude(&game, &looks, given)).await?;
        self.save_review(id, 100, Some(&serde_json::to_string(&review).map_err(ClubError::internal)?)).await
    }

    async fn save_review(&self, id: GameId, percent: i64, report: Option<&str>) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.save_review(id, percent, report).await?;
        tx.schedule_shows(vec![(id, self.now())]).await?;
        self.commit(tx).await
    }
}
