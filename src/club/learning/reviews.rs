//! Reviews of finished games. Each is made once, a slice at a time, on engines of their own.

use std::time::{Duration, Instant};

use super::services::Reviews;
use super::{ClubError, GameId, PlayerId, Result, Review, Table, Venue};
use crate::coach::review::{self, Assessment};
use crate::game::Millis;
use crate::store::{Due, Job, StoredReview};

/// After this much work a review stores its progress, and the queue is looked at again.
const SLICE: Duration = Duration::from_millis(1200);

/// A review stands aside for live games until it is this old.
const LONGEST_YIELD: Millis = 6000;

/// What a review counts as of the engine's time.
const REVIEW_TIME: Millis = 4000;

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
        self.club.computer().charge_engine(REVIEW_TIME, asker, venue)?;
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
        // They are stored from the end of the game.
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
            self.club.computer().yield_to_live_games(asked_at + LONGEST_YIELD).await?;
            let moves = positions - 1 - assessments.len();
            let game = game.clone();
            assessments.push(self.club.review_engines.run(move |_, _| review::assess(&game, moves)).await?);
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

pub(super) fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(ClubError::internal)
}
