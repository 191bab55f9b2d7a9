//! The one path by which a game is changed and saved.

use futures_util::future::BoxFuture;

use super::deadlines::plan_deadline;
use super::events::Event;
use crate::club::{Club, ClubError, GameId, PlaceId, Result, StoredGame};
use crate::game::Millis;
use crate::store::{FrontEndWrite, Plan};

/// How often a change is tried again after losing a race for the same game.
pub(in crate::club) const ATTEMPTS: usize = 8;

/// The answer that is about to show a change, if someone asked for it.
#[derive(Default)]
pub(in crate::club) struct Answering {
    pub place: Option<PlaceId>,
    pub front_end_write: Option<FrontEndWrite>,
    /// The other places show it no sooner, by when it may have been overtaken.
    pub others_wait_until: Millis,
}

impl Club {
    /// Loads, edits and saves a game, and starts over if another writer came between.
    pub(in crate::club) async fn change_game(
        &self,
        id: GameId,
        edit: impl Fn(&mut StoredGame) -> Result<()>,
    ) -> Result<StoredGame> {
        self.change_game_and_answer(id, |stored| edit(stored).map(|()| None)).await
    }

    /// Has a game's boards drawn again.
    pub async fn redraw_game(&self, id: GameId) -> Result<()> {
        self.change_game(id, |_| Ok(())).await.map(drop)
    }

    /// Loads, edits and saves a game. The edit gives the place in which an answer is going to show the change.
    pub(in crate::club) async fn change_game_and_answer(
        &self,
        id: GameId,
        edit: impl Fn(&mut StoredGame) -> Result<Option<PlaceId>>,
    ) -> Result<StoredGame> {
        for _ in 0..ATTEMPTS {
            let before = self.game(id).await?;
            let mut stored = before.clone();
            let answering = Answering { place: edit(&mut stored)?, ..Answering::default() };
            if self.save_game_with(&before, &mut stored, answering).await? {
                return Ok(stored);
            }
        }
        Err(ClubError::Stale)
    }

    /// Saves a change with all that follows from it, in one transaction. False if `before` is out of date.
    pub(in crate::club) async fn save_game(&self, before: &StoredGame, stored: &mut StoredGame) -> Result<bool> {
        self.save_game_with(before, stored, Answering::default()).await
    }

    pub(in crate::club) fn save_game_with<'a>(
        &'a self,
        before: &'a StoredGame,
        stored: &'a mut StoredGame,
        answering: Answering,
    ) -> BoxFuture<'a, Result<bool>> {
        Box::pin(async move {
            let now = self.now();
            let event = Event::between(before, stored);
            if event == Event::Ended {
                stored.ended_at = Some(now);
            }
            let mut plan = Plan::new(stored.id);
            plan.front_end_write = answering.front_end_write;
            if event == Event::Ended || stored.game().position_number() != before.game().position_number() {
                self.plan_turn(&mut plan, stored);
            } else if stored.game().deadline() != before.game().deadline() {
                plan_deadline(&mut plan, stored, now);
            }
            event.publish(&mut plan, stored, answering.place, now);
            plan.shows.iter_mut().for_each(|(_, at)| *at = answering.others_wait_until.max(*at));

            let has_work = plan.starts_by(self.now());
            let saved = if event == Event::Ended || stored.places() != before.places() {
                self.save_with_seats(stored, event, &plan).await?
            } else {
                self.store.save_turn(stored, plan).await?
            };
            if saved {
                stored.places().iter().for_each(|place| self.room_watchers.changed(place.venue.channel));
                self.game_watchers.changed(stored.id);
                for person in stored.people().filter(|_| event == Event::Ended) {
                    self.own_games_watchers.changed(person.id);
                }
                if has_work {
                    self.wake_workers();
                }
            }
            Ok(saved)
        })
    }

    /// Saves a game that has ended or whose places have changed, and rates one that has ended.
    async fn save_with_seats(&self, stored: &mut StoredGame, event: Event, plan: &Plan) -> Result<bool> {
        let mut tx = self.store.begin().await?;
        if !tx.save_game(stored).await? {
            return Ok(false);
        }
        if event == Event::Ended {
            self.rate_game(&mut tx, stored).await?;
            if let Some((player, [_, next])) = stored.auto_change() {
                tx.save_auto_strength(player, stored.game().position().rule(), next).await?;
            }
        }
        if let Err(error) = tx.save_seats(stored).await {
            drop(tx);
            return Err(self.name_busy_player(stored, error).await);
        }
        if event == Event::Ended {
            tx.add_to_tallies(stored.id).await?;
        }
        tx.plan(&[plan]).await?;
        tx.commit().await?;
        Ok(true)
    }
}
