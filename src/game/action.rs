use super::{Decision, IllegalMove, Millis, Move, Point, Seat, Size, Zone};

/// Something that a seat does, or that happens to it. A game is its start plus a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Place a stone or pass. In an opening, also offer a fifth move or keep one.
    Play(Move),
    /// Make a choice that an opening asks for.
    Decide(Decision),
    /// Ask the opponent for something.
    Offer(OfferKind),
    /// Accept the opponent's offer.
    Accept,
    /// Accept the opponent's request for a take-back, and take back the increments that those moves
    /// earned too. [`Action::Accept`] leaves them on the clocks.
    AcceptTakeBack,
    /// Decline the opponent's offer, or withdraw one's own.
    Decline,
    /// Give up. Before each side has moved, this calls the game off.
    Resign,
    /// The seat's time has run out.
    Flag,
    /// The seat has stopped playing.
    Abandon,
    /// The seat has stopped playing, and could not be warned of the end. It loses, but the game is not rated.
    AbandonUnwarned,
    /// The seat did not turn up. It loses, even before each side has moved.
    NoShow,
    /// The seat shows that it is there, while it waits for its opponent's first move.
    Arrive,
    /// Neither seat turned up, so the game has no result. Either seat may stand for it.
    NobodyCame,
    /// Give up, and lose even before each side has moved.
    Concede,
    /// An organiser gives the game to this seat.
    DeclareWin,
    /// An organiser declares a draw. Either seat may stand for it.
    DeclareDraw,
    /// An organiser ends the game with no result. Either seat may stand for it.
    DeclareNoResult,
    /// This much of the time since the clock was last settled does not count.
    Excuse(Millis),
    /// Add this much to the opponent's time. With days a move, it lasts until the next move.
    GiveTime(Millis),
}

impl Action {
    /// Whether it is one that only the seat whose turn it is may make.
    pub(crate) fn takes_a_turn(self) -> bool {
        matches!(self, Self::Play(_) | Self::Decide(_))
    }

    /// Whether it can change the stones, or whose turn it is.
    pub(crate) fn changes_position(self) -> bool {
        self.takes_a_turn() || matches!(self, Self::Accept | Self::AcceptTakeBack)
    }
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
    /// The opening wants this stone in that zone of a board of that size.
    #[error("{0} is not where the opening allows")]
    OutOfZone(Point, Zone, Size),
    /// The first point is the same fifth move as the second, which is on offer already.
    #[error("{0} is the same move as {1}")]
    SameOffer(Point, Point),
    /// Only a fifth move that was offered can be kept.
    #[error("{0} was not offered")]
    NotOffered(Point),
    /// The opening asks for a decision, and not for a stone.
    #[error("the opening asks for a choice first")]
    MustDecide,
    /// The opening does not offer that decision now.
    #[error("that choice is not open")]
    NoSuchChoice,
    /// Nobody passes before the opening is over.
    #[error("the opening allows no pass")]
    PassInOpening,
}
