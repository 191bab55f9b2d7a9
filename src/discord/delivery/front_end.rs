//! The work that the club hands to this door.

use std::time::Duration;

use super::Bot;
use super::boards::WRITE_GAP;
use super::responder::TAP_HOLD;
use crate::club::{ClubError, Door, Notice, Place, PlaceId, Result, ServerId, Shown, Table};
use crate::game::Millis;

impl Door for Bot {
    const REPLY_SHOWN_AFTER: Millis = TAP_HOLD;

    async fn show(&self, place: PlaceId, is_retry: bool) -> Result<Shown> {
        let result = match self.bring_up_to_date(place).await {
            // Sooner than the workers would look again, and also while they are stopping.
            Ok(Shown::Later(at)) if at - self.club.now() <= WRITE_GAP => {
                tokio::time::sleep(Duration::from_millis((at - self.club.now()).max(0).unsigned_abs())).await;
                self.bring_up_to_date(place).await
            }
            result => result,
        };
        // A write that was given up, or whose worker died, may yet land on top of a later one.
        if is_retry || result.as_ref().is_err_and(ClubError::is_failure) {
            self.posts.schedule_recheck(place).await?;
        }
        result
    }

    async fn recheck(&self, place: PlaceId) -> Result<()> {
        let (table, place) = match self.club.places().get(place).await {
            // It may be a tournament's.
            Err(ClubError::UnknownGame) => return self.posts.repair_after_answer(place).await,
            found => found?,
        };
        self.delete_stray_boards(&table, &place).await?;
        // A board that was refused would be refused again, and leave another recheck.
        if place.is_hidden() { Ok(()) } else { self.posts.repair_after_answer(place.id).await }
    }

    async fn post_puzzle(&self, server: ServerId) -> Result<bool> {
        self.send_daily_puzzle(server).await
    }

    async fn is_reachable(&self, table: &Table, place: &Place) -> Result<bool> {
        self.check_channel(table, place).await
    }

    async fn notify(&self, table: &Table, place: &Place, notice: Notice) -> Result<Shown> {
        // There, the answer that is on its way brings the only token by which a notice can follow it.
        if self.has_only_tokens_in(place.venue.kind).await?
            && self.posts.of(place.id).await?.iter().any(|post| !post.confirmed)
        {
            return Ok(Shown::Later(self.club.now() + WRITE_GAP));
        }
        self.send_notice(table, place, notice).await.map(|()| Shown::Done)
    }
}
