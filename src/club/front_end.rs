//! What the club's workers ask of a front end.

use super::{BoardPlace, PlaceId, Result, ServerId, StoredGame};
use crate::game::Millis;

/// Something to tell the players of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    YourTurn,
    DeadlineNear,
    /// The game ends as abandoned at this time.
    Idle(Millis),
    Ended,
}

pub enum Shown {
    Done,
    /// Something is still on its way: look again at this time.
    Later(Millis),
}

impl Shown {
    pub(super) fn again_at(self) -> Option<Millis> {
        if let Self::Later(at) = self { Some(at) } else { None }
    }
}

/// Whom a notice has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notified {
    /// It is in the game's channel, or in a direct message.
    Someone,
    Nobody,
    /// It cannot be sent yet: try again at this time.
    Later(Millis),
}

impl Notified {
    pub(super) fn again_at(self) -> Option<Millis> {
        if let Self::Later(at) = self { Some(at) } else { None }
    }
}

/// A call that fails is made again later. The defaults suit a front end whose places are all live: whoever
/// is connected sees the game, and the others cannot be reached.
pub trait FrontEnd: Send + Sync + 'static {
    /// How long after a player's move the bot's reply is shown at the earliest.
    const REPLY_SHOWN_AFTER: Millis = 0;

    /// Brings a place's messages up to date. `is_retry` if an earlier try failed, or its worker died.
    fn show(&self, _place: PlaceId, _is_retry: bool) -> impl Future<Output = Result<Shown>> + Send {
        async { Ok(Shown::Done) }
    }

    /// Checks a place, as the front end itself asked to.
    fn recheck(&self, _place: PlaceId) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Posts the day's puzzle. False if the server no longer wants one.
    fn post_puzzle(&self, _server: ServerId) -> impl Future<Output = Result<bool>> + Send {
        async { Ok(false) }
    }

    /// Gives and takes a server's roles. It is done once the server has none.
    fn update_roles(&self, _server: ServerId) -> impl Future<Output = Result<Shown>> + Send {
        async { Ok(Shown::Done) }
    }

    /// Whether the players can still get at a place. If not, the front end has hidden it.
    fn is_reachable(&self, _table: &StoredGame, _place: &BoardPlace) -> impl Future<Output = Result<bool>> + Send {
        async { Ok(true) }
    }

    fn notify(
        &self,
        _table: &StoredGame,
        _place: &BoardPlace,
        _notice: Notice,
    ) -> impl Future<Output = Result<Notified>> + Send {
        async { Ok(Notified::Nobody) }
    }
}
