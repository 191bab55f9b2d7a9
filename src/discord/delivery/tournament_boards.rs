//! Where a tournament's games go. A channel has one thread for each board, from round to round and from
//! one tournament to the next. A game for which there is none stays in the channel.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::Bot;
use crate::club::{BoardPlace, ChannelId, Origin, Result, StoredGame, Venue};
use crate::discord::api::rest::id_of;
use crate::discord::api::{Failure, Payload, Trouble, markdown};
use crate::game::Millis;
use crate::screens::t;

/// After a refusal that names no time to wait.
const PAUSE: Millis = 5 * 60_000;

/// Until when each channel is not asked for a new thread, since Discord counts refusals against the bot.
#[derive(Default)]
pub struct ThreadRefusals(Mutex<HashMap<ChannelId, Millis>>);

impl Bot {
    /// Moves a tournament's new game into its board's thread. False if it stays where it is.
    pub(super) async fn move_into_thread(&self, stored: &StoredGame, place: &BoardPlace) -> Result<bool> {
        // A move makes a new version, so this is tried once.
        let (Origin::Round { tournament, board, .. }, 0, true) = (stored.origin, stored.version, place.is_hidden())
        else {
            return Ok(false);
        };
        if !self.club.tournament(tournament).await?.has_threads {
            return Ok(false);
        }
        let thread = match self.club.store().board_thread(place.venue.channel, board).await? {
            Some(thread) => Some(thread),
            None => self.open_board_thread(&place.venue, board).await?,
        };
        let Some(thread) = thread else { return Ok(false) };
        self.club.move_place(stored.id, place.id, thread, false).await?;
        Ok(true)
    }

    /// Moves a game whose first board was refused back to its tournament's channel. False if it is there.
    pub(super) async fn move_out_of_thread(
        &self,
        stored: &StoredGame,
        place: &BoardPlace,
        trouble: Trouble,
    ) -> Result<bool> {
        let Some(tournament) = stored.tournament() else { return Ok(false) };
        let channel = self.club.tournament(tournament).await?.venue.channel;
        if channel == place.venue.channel {
            return Ok(false);
        } else if matches!(trouble, Trouble::ChannelGone | Trouble::ThreadClosed) {
            self.club.store().drop_thread(place.venue.channel).await?;
        }
        self.club.move_place(stored.id, place.id, channel, false).await?;
        Ok(true)
    }

    async fn open_board_thread(&self, venue: &Venue, board: u32) -> Result<Option<ChannelId>> {
        let now = self.club.now();
        if self.thread_refusals.0.lock().get(&venue.channel).is_some_and(|&until| now < until) {
            return Ok(None);
        }
        let name = t!(self.look_for_everyone(venue).await?.language, "tournament-board", board = board);
        let pause = match self.rest.open_thread(venue.channel, None, &name).await.map(|thread| id_of(&thread)) {
            Ok(Some(id)) => {
                self.club.store().note_thread(ChannelId(id), venue.channel, Some(board), now).await?;
                return Ok(Some(ChannelId(id)));
            }
            Err(Failure::RateLimited(wait)) => wait.as_millis() as Millis,
            Err(failure) if failure.is_final() => PAUSE,
            _ => return Ok(None),
        };
        let mut refusals = self.thread_refusals.0.lock();
        refusals.retain(|_, &mut until| now < until);
        refusals.insert(venue.channel, now + pause);
        Ok(None)
    }

    /// Tells each player who has another game in the same channel how to play both.
    pub(super) async fn tell_of_other_games(&self, stored: &StoredGame, place: &BoardPlace) -> Result<()> {
        let channel = place.venue.channel;
        let is_another_here = |other: &StoredGame| {
            other.id != stored.id && other.places().iter().any(|place| place.venue.channel == channel)
        };
        for person in stored.people_at(place) {
            if self.club.archive().running_games(person.id).await?.iter().any(is_another_here) {
                let language = self.look_of(stored, place).await?.language;
                let text = t!(language, "tournament-two-games", name = markdown::user(person.id));
                self.rest.post(channel, Payload::text(&text)).await.ok();
            }
        }
        Ok(())
    }
}
