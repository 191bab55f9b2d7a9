//! Reviews of finished games. Each is made once, a slice at a time, on engines of their own.

use std::time::{Duration, Instant};

use super::services::Reviews;
use super::{ClubError, GameId, PlayerId, Result, Review, Table, Venue};
use crate::coach::review::{self, Assessment, SEARCH_TIME};
use crate::game::Millis;
use crate::store::{Due, Job, StoredReview};

/// After this much work a review stores its progress, and the queue is looked at again.
const SLICE: Duration = Duration::from_millis(1200);

/// A review stands aside for live games in steps of this, until it is `LONGEST_YIELD` old.
const PAUSE: Duration = Duration::from_millis(100);
const LONGEST_YIELD: Millis = 6000;

pub enum ReviewState {
    /// In percent.
    Underway(i64),
    Done(Review),
}

impl Reviews<'_> {
    pub async fn get(self, game: GameId) -> Result<Option<ReviewState>> {
        Ok(match self.club.store.review(game).await? {
            Some(StoredReview { report: Some(report), .. }) => {
                Some(ReviewState::Done(serde_json::from_str(&report).map_err(ClubError::internal)?))
            }
            found => found.map(|review| ReviewState::Underway(review.percent)),
        })
    }

    /// Starts a game's review, unless there is one.
    pub async fn ask_for(self, table: &Table, asker: PlayerId, venue: &Venue) -> Result<ReviewState> {
        if table.is_running() {
            return Err(ClubError::StillRunning);
        }
        self.club.computer().check_game_is_not_live(asker, table.game().position()).await?;
        if let Some(state) = self.get(table.id).await? {
            return Ok(state);
        }
        self.club.computer().charge_engine(SEARCH_TIME.as_millis() as Millis, asker, venue)?;
        let mut tx = self.club.store.begin().await?;
        if tx.begin_review(table.id, asker).await? {
            tx.schedule_all(&[Due::new(table.id, Job::Review, self.club.now()).queued_by(venue)]).await?;
        }
        self.club.commit(tx).await?;
        Ok(ReviewState::Underway(0))
    }

    /// Works on a review for one slice. True if it is done.
    pub(super) async fn continue_review(self, id: GameId, asked_at: Millis) -> Result<bool> {
        let table = self.club.table(id).await?;
        let game = table.game().position().clone();
        let Some(StoredReview { progress, report: None, .. }) = self.club.store.review(id).await? else {
            return Ok(true);
        };
        // From the end of the game, so that each search knows what became of it.
        let mut assessments: Vec<Assessment> =
            serde_json::from_str(progress.as_deref().unwrap_or("[]")).unwrap_or_default();
        let positions = game.moves().len() + 1;
        let started = Instant::now();
        while assessments.len() < positions {
            if started.elapsed() > SLICE {
                let percent = (99 * assessments.len() / positions) as i64;
                self.save_review(
                    &table,
                    StoredReview { percent, progress: Some(to_json(&assessments)?), report: None },
                )
                .await?;
                return Ok(false);
            }
            while self.club.now() - asked_at < LONGEST_YIELD && self.club.store.backlog(self.club.now()).await?.0 > 0 {
                tokio::time::sleep(PAUSE).await;
            }
            let position = game.after(positions - 1 - assessments.len());
            let time = review::time_for_each(&game);
            assessments
                .push(self.club.review_engines.run(move |engine, _| review::assess(engine, &position, time)).await?);
        }
        assessments.reverse();
        let given = if table.is_import() { 0 } else { table.game().arranged_moves() };
        let review = self.club.review_engines.run(move |_, _| review::conclude(&game, &assessments, given)).await?;
        self.save_review(&table, StoredReview { percent: 100, progress: None, report: Some(to_json(&review)?) })
            .await?;
        Ok(true)
    }

    async fn save_review(self, table: &Table, review: StoredReview) -> Result<()> {
        let mut tx = self.club.store.begin().await?;
        tx.save_review(table.id, &review).await?;
        tx.schedule_shows(&table.places().iter().map(|place| (place.id, self.club.now())).collect::<Vec<_>>()).await?;
        self.club.commit(tx).await
    }
}

fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(ClubError::internal)
}
