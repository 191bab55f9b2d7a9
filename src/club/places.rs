//! Giving a game another place, moving one, and noting that one does not work.

use super::services::Places;
use super::{ChannelId, ClubError, GameId, Place, PlaceId, PlayerId, Result, Table, Venue};
use crate::game::{BySeat, Seat};

impl Places<'_> {
    /// The game that is shown in a place, and the place.
    pub async fn get(self, id: PlaceId) -> Result<(Table, Place)> {
        let table = self.club.store.table_in(id).await?.ok_or(ClubError::UnknownGame)?;
        let place = table.places().iter().find(|place| place.id == id).ok_or(ClubError::UnknownGame)?.clone();
        Ok((table, place))
    }

    /// Shows a game in one more venue. If a player is named, they play from there.
    pub async fn add(self, game: GameId, venue: &Venue, player: Option<PlayerId>) -> Result<Table> {
        let id = PlaceId(self.club.new_id().0);
        let add = |table: &mut Table| {
            let seat = player.map(|player| table.seat_of(player).ok_or(ClubError::NotYourGame)).transpose()?;
            table.add_place(Place::new(id, venue.clone(), BySeat(Seat::BOTH.map(|each| Some(each) == seat))));
            Ok(None)
        };
        self.club.games().change_and_answer(game, add).await
    }

    /// Moves the place that someone plays a running game from to another channel of its server.
    pub async fn relocate(self, game: GameId, player: PlayerId, venue: &Venue) -> Result<Table> {
        let relocate = |table: &mut Table| {
            let place = table.place_of(table.seat_of(player).ok_or(ClubError::NotYourGame)?);
            if !table.is_running() {
                return Err(ClubError::GAME_OVER);
            } else if place.venue.kind != venue.kind || !place.venue.is_near(venue) {
                return Err(ClubError::OtherServer);
            } else if table.places().iter().any(|other| other.id != place.id && other.venue.channel == venue.channel) {
                return Err(ClubError::AlreadyShown);
            }
            let id = place.id;
            table.move_place(id, venue.channel);
            Ok(Some(id))
        };
        self.club.games().change_and_answer(game, relocate).await
    }

    /// Moves a place on the door's own account, as into a thread.
    pub async fn move_to(self, game: GameId, place: PlaceId, channel: ChannelId) -> Result<()> {
        let move_place = |table: &mut Table| {
            table.move_place(place, channel);
            Ok(())
        };
        self.club.games().change(game, move_place).await.map(drop)
    }

    /// Stops the clocks of those who play from a place, until its board is shown again. True if it was
    /// on show until now.
    pub async fn hide(self, table: &Table, place: &Place) -> Result<bool> {
        // Nobody knows when it began, so the whole turn is excused.
        let since = table.game().clock_settled_at().max(table.started_at);
        Ok(self.club.store.hide_place(place.id, since).await?)
    }
}
