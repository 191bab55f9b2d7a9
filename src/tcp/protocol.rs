//! The messages: one JSON object to a line. Fields and cases may be added within a version, but not changed.

use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;

const NAME_LIMIT: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Hello {
        version: u32,
        name: Option<String>,
        secret: Option<String>,
        language: Option<String>,
        /// Asks for `State::choices`. Only our own terminal game does.
        #[serde(default)]
        choices: bool,
    },
    Create(NewGame),
    Join {
        room: String,
    },
    Watch {
        room: String,
    },
    /// Joins the player's newest running game.
    Resume,
    /// With a position number, the move is refused if the game has moved on.
    Move {
        point: String,
        position: Option<u32>,
    },
    /// One of the opening's `choices`.
    Choose {
        choice: String,
        position: Option<u32>,
    },
    Pass,
    Undo,
    Draw,
    Accept,
    Decline,
    Resign,
    Rematch,
    /// Sends back the intent of one of `State::choices`.
    Press {
        intent: String,
    },
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Person,
    Computer,
    /// One connection plays both sides.
    Both,
}

/// Each value is text as people type it, and each may be left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewGame {
    pub opponent: Option<Opponent>,
    pub level: Option<String>,
    pub color: Option<String>,
    pub rule: Option<String>,
    pub size: Option<String>,
    pub clock: Option<String>,
    pub opening: Option<String>,
    /// A record to play on from.
    pub record: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Response {
    Welcome {
        version: u32,
        secret: String,
    },
    State(Box<State>),
    Error {
        code: String,
        message: String,
    },
    Pong,
    /// From a later release.
    #[serde(other)]
    Unknown,
}

/// All of a room, as one connection sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    pub room: String,
    /// Changes with a rematch.
    pub game: String,
    /// Whether the second player has yet to join.
    pub waiting: bool,
    /// The colours that this connection plays.
    pub you: Vec<String>,
    pub rule: String,
    pub width: u8,
    pub height: u8,
    pub clock: String,
    pub black: Side,
    pub white: Side,
    pub first_to_move: String,
    pub moves: Vec<String>,
    pub position: u32,
    pub to_move: Option<String>,
    pub clock_running: bool,
    pub offer: Option<Offer>,
    pub result: Option<Ending>,
    pub opening: Option<String>,
    /// What the opening asks of `to_move`.
    pub task: Option<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Choice>,
}

/// Something that the player may do in a running game, in their language. It is not part of the documented protocol.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    /// Such as `undo` or `give-time`.
    pub name: String,
    pub label: String,
    /// What to ask first, if it has consequences.
    pub question: Option<String>,
    pub intent: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// `place`, `choose`, `offer` or `keep`.
    pub kind: String,
    /// A stone may be no further from the centre than `within`, or must be further than `outside`.
    pub within: Option<u8>,
    pub outside: Option<u8>,
    pub choices: Vec<String>,
    /// How many fifth moves are to be offered, and those that have been.
    pub count: Option<u8>,
    pub offers: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Side {
    pub name: Option<String>,
    /// The computer's, if it plays this side.
    pub level: Option<String>,
    /// Of the level `auto` in this game, such as `3.4`.
    pub strength: Option<String>,
    /// Stones that were there before the first move.
    pub stones: Vec<String>,
    pub time_left_ms: Option<i64>,
    /// Whether the person is in the room. None for the computer, and on the player's own machine.
    pub connected: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// `undo`, `draw` or `rematch`.
    pub kind: String,
    pub by: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    pub winner: Option<String>,
    pub reason: String,
}

/// Text with nothing in it that a terminal would obey, or that turns the text around it backwards.
pub fn printable(text: &str) -> String {
    text.replace(crate::game::is_unsafe, "")
}

pub fn clean_name(name: &str) -> String {
    printable(name).trim().chars().take(NAME_LIMIT).collect()
}
