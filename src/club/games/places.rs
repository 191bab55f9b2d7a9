//! Giving a game another place, moving one, and noting that one does not work.

use super::saving::{ATTEMPTS, Answering};
use crate::club::{BoardPlace, ChannelId, Club, ClubError, GameId, PlaceId, PlayerId, Result, StoredGame, Venue};
use crate::game::{BySeat, Seat};

impl Club {
    /// The game that is shown in a place, and the place.
    pub async fn place(&self, id: PlaceId) -> Result<(StoredGame, BoardPlace)> {
        let stored = self.store.game_in(id).await?.ok_or(ClubError::UnknownGame)?;
        let place = stored.places().iter().find(|place| place.id == id).ok_or(ClubError::UnknownGame)?.clone();
        Ok((stored, place))
    }

    /// Shows a game in one more venue. If a player is named, they play from there.
    pub async fn add_place(&self, game: GameId, venue: &Venue, player: Option<PlayerId>) -> Result<StoredGame> {
        let id = PlaceId(self.new_id().0);
        let add = |stored: &mut StoredGame| {
            let seat = player.map(|player| stored.seat_of(player).ok_or(ClubError::NotYourGame)).transpose()?;
            stored.add_place(BoardPlace::new(id, venue.clone(), BySeat(Seat::BOTH.map(|each| Some(each) == seat))));
            Ok(None)
        };
        self.change_game_and_answer(game, add).await
    }

    /// Has someone play a running game from another channel of its server. Their opponent keeps their own board.
    pub async fn relocate(&self, game: GameId, player: PlayerId, venue: &Venue) -> Result<StoredGame> {
        for _ in 0..ATTEMPTS {
            let before = self.game(game).await?;
            let seat = before.seat_of(player).ok_or(ClubError::NotYourGame)?;
            let chosen = board_to_move_to(&before, seat, venue)?;
            self.check_free(venue, [player], before.game().time_control()).await?;
            // A clock that stands still for want of a board goes on only once the new board is shown.
            let own = before.place_of(seat);
            let hidden = own.hidden.filter(|_| own.is_hidden() && before.game().to_move() == Some(seat));
            let mut stored = before.clone();
            let id = chosen.unwrap_or_else(|| PlaceId(self.new_id().0));
            if chosen.is_none() {
                let mut place = BoardPlace::new(id, venue.clone(), BySeat([false; 2]));
                place.hidden = hidden;
                stored.add_place(place);
            } else if let Some(hidden) = hidden {
                self.store.hide_place(id, hidden.from).await?;
            }
            stored.move_place(id, venue.channel);
            stored.move_seat(seat, id);
            let answering = Answering { place: Some(id), ..Answering::default() };
            if self.save_game_with(&before, &mut stored, answering).await? {
                return Ok(stored);
            }
        }
        Err(ClubError::Stale)
    }

    /// Moves a place on the front end's own account, as into a thread. `is_shown` if the front end has put a board there.
    pub async fn move_place(&self, game: GameId, place: PlaceId, channel: ChannelId, is_shown: bool) -> Result<()> {
        let move_place = |stored: &mut StoredGame| {
            stored.move_place(place, channel);
            Ok(is_shown.then_some(place))
        };
        self.change_game_and_answer(game, move_place).await.map(drop)
    }

    /// Stops the clocks of those who play from a place, until its board is shown again. True if it was
    /// on show until now.
    pub async fn hide_place(&self, stored: &StoredGame, place: &BoardPlace) -> Result<bool> {
        // Nobody knows when it began, so the whole turn is excused.
        let since = stored.game().clock_settled_at().max(stored.started_at);
        Ok(self.store.hide_place(place.id, since).await?)
    }
}

/// The game's board in that channel, or else one that no other person plays from. None if it needs a new one.
fn board_to_move_to(stored: &StoredGame, seat: Seat, venue: &Venue) -> Result<Option<PlaceId>> {
    let own = stored.place_of(seat);
    let there = stored.places().iter().find(|place| place.venue.channel == venue.channel);
    if !stored.is_running() {
        return Err(ClubError::GAME_OVER);
    } else if own.venue.kind != venue.kind || !own.venue.is_near(venue) {
        return Err(ClubError::OtherServer);
    } else if there.is_some() && stored.is_between_strangers() {
        return Err(ClubError::AlreadyShown);
    }
    let is_opponents = |place: &BoardPlace| place.seats[!seat] && stored.players[!seat].person().is_some();
    let is_spare = |place: &&BoardPlace| place.venue.kind == venue.kind && !is_opponents(place);
    Ok(there.or([own].into_iter().chain(stored.places()).find(is_spare)).map(|place| place.id))
}
