//! What a handler returns. It sends nothing itself.

use serde_json::Value;

use super::option::Suggestion;
use super::refusal::CommandError;
use crate::club::{GameId, Table};
use crate::discord::delivery::publish::Change;
use crate::discord::views::message::Message;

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
    /// Something happened to a game or a challenge.
    Shown(GameId, Change),
}

impl Reply {
    /// The game's board, posted again at the foot of the channel.
    pub fn new_board(game: GameId) -> Self {
        Self::Shown(game, Change::Reposted(Vec::new()))
    }

    /// The board that was pressed, drawn again.
    pub fn same_board(table: Table) -> Self {
        Self::Shown(table.id, Change::InPlace(table.into()))
    }
}
