//! What the door keeps with a place, besides its messages. It is stored as JSON, so keys are never renamed.

use serde::{Deserialize, Serialize};

use super::Bot;
use crate::club::{Place, PlaceId, Result, Table};
use crate::discord::api::button::Arrow;
use crate::discord::api::trouble::Trouble;
use crate::discord::views;
use crate::game::{Action, Point, Task};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BoardState {
    pad: Option<PannedPad>,
    /// Why the board could not be shown, until the players have been told.
    pub untold_trouble: Option<Trouble>,
}

#[derive(Serialize, Deserialize)]
struct PannedPad {
    /// Its bottom left.
    corner: String,
    /// How long the game's log was then.
    after_actions: usize,
}

impl BoardState {
    pub fn of(place: &Place) -> Result<Self> {
        Ok(place.door_state()?)
    }

    /// Where the mover has panned the pad to, unless the position has changed since.
    pub fn panned_corner(&self, table: &Table) -> Option<Point> {
        let pad = self.pad.as_ref()?;
        let changes_position =
            |action: Action| action.takes_a_turn() || matches!(action, Action::Accept | Action::AcceptTakeBack);
        let changes = table.log().iter().skip(pad.after_actions).filter(|entry| changes_position(entry.action)).count();
        // The fifths are offered on one position, and mostly side by side.
        let game = table.game();
        let fifths = if let Some(Task::Offer(_)) = game.task() { game.offered_fifths().len() } else { 0 };
        Point::of_name(&pad.corner).filter(|_| changes <= fifths)
    }
}

impl Bot {
    pub(super) async fn pan(&self, table: &Table, place: &Place, arrow: Arrow) -> Result<()> {
        let state = BoardState::of(place)?;
        let (corner, _) = views::pad_of(table, state.panned_corner(table)).panned(arrow).corners();
        let pad = Some(PannedPad { corner: corner.to_string(), after_actions: table.log().len() });
        self.save_board_state(place.id, BoardState { pad, ..state }).await
    }

    pub(super) async fn set_untold_trouble(&self, place: &Place, untold_trouble: Option<Trouble>) -> Result<()> {
        self.save_board_state(place.id, BoardState { untold_trouble, ..BoardState::of(place)? }).await
    }

    async fn save_board_state(&self, place: PlaceId, state: BoardState) -> Result<()> {
        Ok(self.club.store().save_door_state(place, &state).await?)
    }
}
