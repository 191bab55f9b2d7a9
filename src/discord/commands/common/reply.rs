//! What a handler returns. It sends nothing itself.
//!
//! An error is told as "that was not done". So once a handler has stored its change, nothing in it may fail.

use serde_json::Value;

use crate::club::{PlaceId, StoredGame};
use crate::discord::api::Button;
use crate::discord::delivery::responder::Placement;
use crate::discord::delivery::{Change, Context};
use crate::discord::views::message::modal;
use crate::discord::views::{Message, layout};
use crate::game::Point;
use crate::screens::{Refusal, t};

const LONGEST_MOVE: usize = 20;

pub type Answer<T = Reply> = Result<T, Refusal>;

/// A label, and the value that choosing it types.
pub type Suggestion = (String, String);

pub enum Reply {
    Private(Message),
    /// A private hint or refusal, which replaces the person's last one.
    Note(Placement, Message),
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

impl Reply {
    pub fn note(message: Message) -> Self {
        Self::Note(Placement::Private, message)
    }
}

impl Context<'_> {
    /// Asks for a point in a modal, which has the id of the button that was pressed.
    pub fn ask_for_point(&self, button: &Button, example: Point) -> Reply {
        let language = self.language();
        Reply::Modal(modal(
            button,
            &t!(language, "type-title"),
            &t!(language, "type-label"),
            &example.label(),
            LONGEST_MOVE,
        ))
    }

    /// A private answer. It replaces a private message that was pressed.
    pub fn private_or_in_place(&self, message: Message) -> Reply {
        let is_from_private = self.incoming.source.is_some_and(|source| source.is_private);
        if is_from_private { Reply::Update(message) } else { Reply::Private(message) }
    }

    /// A question and the label of its yes, by their keys.
    pub fn ask(&self, question: &str, label: &str, yes: Button) -> Message {
        let language = self.language();
        layout::question(t!(language, question), (t!(language, label), yes), Button::Dismiss, language)
    }

    pub fn show(&self, stored: &StoredGame, change: Change) -> Reply {
        Reply::Shown(self.place_in(stored).id, change)
    }

    /// The game's board, posted again at the foot of the channel.
    pub fn new_board(&self, stored: &StoredGame) -> Reply {
        self.show(stored, Change::Reposted(Vec::new()))
    }

    /// The board that was pressed, drawn again.
    pub fn same_board(&self, stored: StoredGame) -> Reply {
        Reply::Shown(self.place_in(&stored).id, Change::InPlace(stored.into()))
    }
}
