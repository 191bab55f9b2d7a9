//! What the front end keeps with a place, besides its messages. It is stored as JSON, so keys are never renamed.

use serde::{Deserialize, Serialize};

use super::Bot;
use crate::club::{BoardPlace, PlaceId, Result, StoredGame};
use crate::discord::api::Trouble;
use crate::game::{Point, Task};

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
    pub fn of(place: &BoardPlace) -> Result<Self> {
        Ok(place.front_end_state()?)
    }

    /// Where the mover has panned the pad to, unless the position has changed since.
    pub fn panned_corner(&self, stored: &StoredGame) -> Option<Point> {
        let pad = self.pad.as_ref()?;
        let changes =
            stored.log().iter().skip(pad.after_actions).filter(|entry| entry.action.changes_position()).count();
        // The fifths are offered on one position, and mostly side by side.
        let game = stored.game();
        let fifths = if let Some(Task::Offer(_)) = game.task() { game.offered_fifths().len() } else { 0 };
        Point::of_name(&pad.corner).filter(|_| changes <= fifths)
    }
}

impl Bot {
    pub(super) async fn pan(&self, stored: &StoredGame, place: &BoardPlace, corner: Point) -> Result<()> {
        let state = BoardState::of(place)?;
        let pad = Some(PannedPad { corner: corner.to_string(), after_actions: stored.log().len() });
        self.save_board_state(place.id, BoardState { pad, ..state }).await
    }

    pub(super) async fn set_untold_trouble(&self, place: &BoardPlace, untold_trouble: Option<Trouble>) -> Result<()> {
        self.save_board_state(place.id, BoardState { untold_trouble, ..BoardState::of(place)? }).await
    }

    async fn save_board_state(&self, place: PlaceId, state: BoardState) -> Result<()> {
        Ok(self.club.store().save_front_end_state(place, &state).await?)
    }
}
