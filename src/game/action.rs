use super::{IllegalMove, Millis, Move, Seat};

/// Something that a seat does, or that happens to it. A game is its start plus a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Place a stone or pass.
    Play(Move),
    /// Ask the opponent for something.
    Offer(OfferKind),
    /// Accept the opponent's offer.
    Accept,
    /// Decline the opponent's offer, or withdraw one's own.
    Decline,
    /// Give up. Before each side has moved, this calls the game off.
    Resign,
    /// The seat's time has run out.
    Flag,
    /// The seat has stopped playing.
    Abandon,
    /// This much of the time since the clock was last settled does not count.
    Excuse(Millis),
}

/// What an offer asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum OfferKind {
    /// Take back the asker's last move, and any reply to it.
    Undo,
    /// End the game level.
    Draw,
}

/// An offer that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Who asks.
    pub by: Seat,
    /// For what.
    pub kind: OfferKind,
    /// Tells it from the game's other offers.
    pub number: u32,
}

/// Why a game refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule, or the game is over.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The other seat is to move.
    #[error("it is the other player's turn")]
    NotYourTurn,
    /// The mover's time ran out before the action.
    #[error("time has run out")]
    OutOfTime,
    /// A flag for a seat that still has time.
    #[error("there is time left")]
    TimeLeft,
    /// The asker has made no move.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// Another offer awaits its answer.
    #[error("an offer is already open")]
    OfferOpen,
    /// There is no offer for this seat to answer.
    #[error("there is no offer to answer")]
    NoOffer,
    /// The seat has asked for this since the last move.
    #[error("that was already asked in this position")]
    AlreadyAsked,
    /// Too many of the seat's offers of this kind came to nothing.
    #[error("that was asked too often in this game")]
    AskedTooOften,
}
