//! The work that the club hands to this front end.

use std::time::Duration;

use super::Bot;
use super::boards::WRITE_GAP;
use super::posts::Content;
use super::responder::TAP_HOLD;
use crate::club::{
    BoardPlace, ChallengeState, ClubError, FrontEnd, Notice, Notified, PlaceId, Result, SeekState, ServerId, Shown,
    StoredGame,
};
use crate::game::Millis;

impl FrontEnd for Bot {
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
        let shown = match self.club.place(place).await {
            Err(ClubError::UnknownGame) => None,
            found => Some(found?),
        };
        let store = self.club.store();
        // The message of an open challenge or seek may have landed after the search for it. Nothing would replace it.
        let is_noted = self.posts.of(place).await?.iter().any(|post| post.content != Content::Spare);
        let challenge = store.challenge(place.challenge()).await?;
        let challenge = challenge.filter(|challenge| is_noted || challenge.state != ChallengeState::Open);
        let seek = store.seek(place.seek()).await?.filter(|seek| is_noted || seek.state != SeekState::Open);
        // A game may be played in a thread, away from its challenge.
        let mut venues = Vec::from_iter(shown.iter().map(|(_, place)| place.venue.clone()));
        venues.extend(challenge.map(|challenge| challenge.venue).into_iter().chain(seek.map(|seek| seek.venue)));
        venues.extend(store.tournament(place.tournament()).await?.map(|tournament| tournament.venue));
        venues.dedup_by_key(|venue| venue.channel);
        for venue in &venues {
            // In any other channel, a board of this game belongs to another place.
            let here = shown.as_ref().filter(|(_, place)| place.venue.channel == venue.channel);
            self.delete_strays(place, here.map(|(stored, _)| stored.id), venue).await?;
        }
        // A board that was refused would be refused again, and leave another recheck.
        if shown.is_some_and(|(_, place)| place.is_hidden()) {
            Ok(())
        } else {
            self.posts.repair_after_answer(place).await
        }
    }

    async fn post_puzzle(&self, server: ServerId) -> Result<bool> {
        self.send_daily_puzzle(server).await
    }

    async fn update_roles(&self, server: ServerId) -> Result<Shown> {
        self.bring_roles_up_to_date(server).await
    }

    async fn is_reachable(&self, stored: &StoredGame, place: &BoardPlace) -> Result<bool> {
        self.check_channel(stored, place).await
    }

    async fn notify(&self, stored: &StoredGame, place: &BoardPlace, notice: Notice) -> Result<Notified> {
        // There, the answer that is on its way brings the only token by which a notice can follow it.
        if self.has_only_tokens_in(place.venue.kind).await?
            && self.posts.of(place.id).await?.iter().any(|post| !post.confirmed)
        {
            return Ok(Notified::Later(self.club.now() + WRITE_GAP));
        }
        self.send_notice(stored, place, notice)
            .await
            .map(|is_sent| if is_sent { Notified::Someone } else { Notified::Nobody })
    }
}
