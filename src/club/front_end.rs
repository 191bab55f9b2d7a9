//! What the club's workers ask of a door.

use super::{Place, PlaceId, Result, ServerId, Table};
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

/// A call that fails is made again later. The defaults suit a door whose places are all live: whoever
/// is connected sees the game, and the others cannot be reached.
pub trait Door: Send + Sync + 'static {
    /// How long after a player's move the bot's reply is shown at the earliest.
    const REPLY_SHOWN_AFTER: Millis = 0;

    /// Brings a place's messages up to date. `is_retry` if an earlier try failed, or its worker died.
    fn show(&self, _place: PlaceId, _is_retry: bool) -> impl Future<Output = Result<Shown>> + Send {
        async { Ok(Shown::Done) }
    }

    /// Checks a place, as the door itself asked to.
    fn recheck(&self, _place: PlaceId) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// Posts the day's puzzle. False if the server no longer wants one.
    fn post_puzzle(&self, _server: ServerId) -> impl Future<Output = Result<bool>> + Send {
        async { Ok(false) }
    }

    /// Whether the players can still get at a place. If not, the door has hidden it.
    fn is_reachable(&self, _table: &Table, _place: &Place) -> impl Future<Output = Result<bool>> + Send {
        async { Ok(true) }
    }

    fn notify(&self, _table: &Table, _place: &Place, _notice: Notice) -> impl Future<Output = Result<Shown>> + Send {
        async { Ok(Shown::Done) }
    }
}
