use super::{Color, Foul};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour won.
    Win(Color, WinReason),
    /// Neither won.
    Draw(DrawReason),
    /// It has no result: it ended before each side had moved, or an organiser ended it so.
    CalledOff,
}

impl Outcome {
    /// The colour that won, if one did.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Win(color, _) => Some(color),
            Self::Draw(_) | Self::CalledOff => None,
        }
    }
}

/// How a tournament scores a game, where the game's own outcome does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// An organiser has given it this outcome in place of its own.
    Corrected(Outcome),
    /// An organiser has scored it 0–0.
    BothLose,
    /// It is 0–0, since neither player turned up.
    NobodyCame,
}

/// What won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WinReason {
    /// A winning row.
    Five,
    /// A record ends on Black's forbidden move.
    Foul(Foul),
    /// The loser resigned.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The loser stopped playing.
    Abandonment,
    /// The loser did not turn up.
    NoShow,
    /// An organiser decided it.
    Decision,
}

/// What drew a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum DrawReason {
    /// No point is free.
    FullBoard,
    /// Every free point is forbidden to the mover.
    NoLegalPoint,
    /// Both players passed in turn.
    TwoPasses,
    /// The players agreed.
    Agreement,
    /// An organiser decided it.
    Decision,
}
