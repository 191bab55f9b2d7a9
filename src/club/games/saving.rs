//! The one path by which a game is changed and saved.

use super::deadlines::plan_deadline;
use super::events::Event;
use super::services::Games;
use super::{ClubError, GameId, PlaceId, Result, Table};
use crate::game::Millis;
use crate::store::{DoorWrite, Plan};

/// How often a change is tried again after losing a race for the same game.
pub(super) const ATTEMPTS: usize = 8;

/// The answer that is about to show a change, if someone asked for it.
#[derive(Default)]
pub(super) struct Answering {
    pub place: Option<PlaceId>,
    pub door_write: Option<DoorWrite>,
    /// The other places show it no sooner, by when it may have been overtaken.
    pub others_wait_until: Millis,
}

impl Games<'_> {
    /// Loads, edits and saves a game, and starts over if another writer came between.
    pub(super) async fn change(self, id: GameId, edit: impl Fn(&mut Table) -> Result<()>) -> Result<Table> {
        self.change_and_answer(id, |table| edit(table).map(|()| None)).await
    }

    /// Has a game's boards drawn again.
    pub async fn redraw(self, id: GameId) -> Result<()> {
        self.change(id, |_| Ok(())).await.map(drop)
    }

    /// The same, for an edit that gives the place in which an answer is going to show it.
    pub(super) async fn change_and_answer(
        self,
        id: GameId,
        edit: impl Fn(&mut Table) -> Result<Option<PlaceId>>,
    ) -> Result<Table> {
        for _ in 0..ATTEMPTS {
            let before = self.club.table(id).await?;
            let mut table = before.clone();
            let answering = Answering { place: edit(&mut table)?, ..Answering::default() };
            if self.save_with(&before, &mut table, answering).await? {
                return Ok(table);
            }
        }
        Err(ClubError::Stale)
    }

    /// Saves a change with all that follows from it, in one transaction. False if `before` is out of date.
    pub(super) async fn save(self, before: &Table, table: &mut Table) -> Result<bool> {
        self.save_with(before, table, Answering::default()).await
    }

    pub(super) async fn save_with(self, before: &Table, table: &mut Table, answering: Answering) -> Result<bool> {
        let now = self.club.now();
        let event = Event::between(before, table);
        if event == Event::Ended {
            table.ended_at = Some(now);
        }
        let mut plan = Plan::new(table.id);
        plan.door_write = answering.door_write;
        if event == Event::Ended || table.game().position_number() != before.game().position_number() {
            self.club.clocks().plan_turn(&mut plan, table);
        } else if table.game().deadline() != before.game().deadline() {
            plan_deadline(&mut plan, table, now);
        }
        event.publish(&mut plan, table, answering.place, now);
        plan.shows.iter_mut().for_each(|(_, at)| *at = answering.others_wait_until.max(*at));

        let has_work = plan.starts_by(self.club.now());
        let saved = if event == Event::Ended || table.places() != before.places() {
            self.save_with_seats(table, event, &plan).await?
        } else {
            self.club.store.save_turn(table, plan).await?
        };
        if saved {
            table.places().iter().for_each(|place| self.club.room_watchers.changed(place.venue.channel));
            self.club.game_watchers.changed(table.id);
            if has_work {
                self.club.wake_workers();
            }
        }
        Ok(saved)
    }

    /// Saves a game that has ended or whose places have changed, and rates one that has ended.
    async fn save_with_seats(self, table: &mut Table, event: Event, plan: &Plan) -> Result<bool> {
        let mut tx = self.club.store.begin().await?;
        if !tx.save_table(table).await? {
            return Ok(false);
        }
        if event == Event::Ended {
            self.club.ratings().rate(&mut tx, table).await?;
        }
        if let Err(error) = tx.save_seats(table).await {
            drop(tx);
            return Err(self.name_busy_player(table, error).await);
        }
        tx.plan(&[plan]).await?;
        tx.commit().await?;
        Ok(true)
    }
}
