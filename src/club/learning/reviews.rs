//! Reviews of finished games. Each is made once, a slice at a time, on engines of their own.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::club::{Club, ClubError, GameId, PlayerId, Result, Review, StoredGame, Venue};
use crate::coach::review::Draft;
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

impl ReviewState {
    /// None for a review that another version made, which is made again when it is next asked for.
    fn of(saved: &StoredReview) -> Option<Self> {
        match &saved.report {
            Some(report) => Review::from_json(report).map(Self::Done),
            None => Some(Self::Underway(saved.percent)),
        }
    }
}

impl Club {
    pub async fn review(&self, game: GameId) -> Result<Option<ReviewState>> {
        Ok(self.store.review(game).await?.as_ref().and_then(ReviewState::of))
    }

    /// Starts a game's review, unless there is one.
    pub async fn ask_for_review(&self, stored: &StoredGame, asker: PlayerId, venue: &Venue) -> Result<ReviewState> {
        if stored.is_running() {
            return Err(ClubError::StillRunning);
        }
        self.check_game_is_not_live(asker, stored.game().position()).await?;
        let saved = self.store.review(stored.id).await?;
        if let Some(state) = saved.as_ref().and_then(ReviewState::of) {
            return Ok(state);
        }
        self.charge_engine(REVIEW_TIME, asker, venue)?;
        let mut tx = self.store.begin().await?;
        if let Some(outdated) = saved.and_then(|saved| saved.report) {
            tx.drop_review(stored.id, &outdated).await?;
        }
        if tx.begin_review(stored.id, asker).await? {
            tx.schedule_all(&[Due::new(stored.id, Job::Review, self.now()).queued_by(venue)]).await?;
        }
        self.commit(tx).await?;
        Ok(ReviewState::Underway(0))
    }

    /// Works on a review for one slice. True if it is done.
    pub(in crate::club) async fn continue_review(&self, id: GameId, asked_at: Millis) -> Result<bool> {
        let stored = self.game(id).await?;
        let game = stored.game().position().clone();
        let Some(StoredReview { progress, report: None, .. }) = self.store.review(id).await? else {
            return Ok(true);
        };
        let mut draft: Draft = progress.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        let given = if stored.is_import() { 0 } else { stored.game().arranged_moves() };
        let started = Instant::now();
        let review = loop {
            if started.elapsed() > SLICE {
                let percent = draft.percent(&game) as i64;
                self.save_review(&stored, StoredReview { percent, progress: Some(to_json(&draft)?), report: None })
                    .await?;
                return Ok(false);
            }
            self.yield_to_live_games(asked_at + LONGEST_YIELD).await?;
            let game = game.clone();
            match self.review_engines.run(move |_, _| draft.step(&game, given)).await? {
                ControlFlow::Continue(next) => draft = next,
                ControlFlow::Break(review) => break review,
            }
        };
        self.save_review(&stored, StoredReview { percent: 100, progress: None, report: Some(to_json(&review)?) })
            .await?;
        Ok(true)
    }

    async fn save_review(&self, stored: &StoredGame, review: StoredReview) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.save_review(stored.id, &review).await?;
        tx.schedule_shows(&stored.places().iter().map(|place| (place.id, self.now())).collect::<Vec<_>>()).await?;
        self.commit(tx).await
    }
}

pub(in crate::club) fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(ClubError::internal)
}
