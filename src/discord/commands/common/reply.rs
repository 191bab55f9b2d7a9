//! What a handler returns. It sends nothing itself.
//!
//! An error is told as "that was not done". So once a handler has stored its change, nothing in it may fail.

use serde_json::Value;

use super::option::Suggestion;
use super::refusal::CommandError;
use crate::club::{PlaceId, Table};
use crate::discord::api::button::Button;
use crate::discord::delivery::context::Context;
use crate::discord::delivery::publish::Change;
use crate::discord::views::message::{Message, modal};
use crate::game::Point;
use crate::text::t;

pub type Answer<T = Reply> = Result<T, CommandError>;

pub enum Reply {
    Private(Message),
    Public(Message),
    /// In place of the message that was pressed.
    Update(Message),
    /// Removes the message that was pressed.
    Dismiss,
    /// Says and changes nothing.
    Acknowledge,
    Modal(Value),
    Choices(Vec<Suggestion>),
    /// Something happened to the game or the challenge in this place.
    Shown(PlaceId, Change),
}

impl Context<'_> {
    /// Asks for a point in a modal, which has the id of the button that was pressed.
    pub fn ask_for_point(&self, button: &Button, example: Point) -> Reply {
        let language = self.language();
        Reply::Modal(modal(button, &t!(language, "type-title"), &t!(language, "type-label"), &example.label()))
    }

    pub fn show(&self, table: &Table, change: Change) -> Reply {
        Reply::Shown(self.place_in(table).id, change)
    }

    /// The game's board, posted again at the foot of the channel.
    pub fn new_board(&self, table: &Table) -> Reply {
        self.show(table, Change::Reposted(Vec::new()))
    }

    /// The board that was pressed, drawn again.
    pub fn same_board(&self, table: Table) -> Reply {
        Reply::Shown(self.place_in(&table).id, Change::InPlace(table.into()))
    }
}
