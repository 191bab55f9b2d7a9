use super::{Color, Foul};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This colour won.
    Win(Color, WinReason),
    /// Neither won.
    Draw(DrawReason),
    /// It ended before each side had moved, and has no result.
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
