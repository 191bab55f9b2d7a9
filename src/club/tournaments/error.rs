use crate::club::{PlayerId, Scope};

/// Why a tournament refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[error("{self:?}")]
pub enum TournamentError {
    Unknown,
    NotInServer,
    ChannelTaken,
    TooMany(Scope),
    UnfitClock,
    UnfitStart,
    LongName {
        most: usize,
    },
    NotOrganiser,
    Over,
    Started,
    RoundRunning,
    TooFew {
        least: usize,
    },
    Full {
        most: usize,
    },
    TooLate,
    AlreadyEntered,
    NotEntered(PlayerId),
    Removed,
    NoPause,
    NoSuchGame,
    /// That would end a live game, and has not been confirmed.
    WouldEndGame {
        round: u32,
    },
    WouldCancel,
    /// A series would lose the date that it has announced.
    WouldStartEarly,
    /// So many of the larger team would have no board.
    WouldLeaveOut(usize),
    /// The game has ended since the organiser was asked.
    EndedMeanwhile,
    EmptyTeam,
    ChooseTeam,
    /// A knockout has gone on from the result that was to be corrected.
    MovedOn,
    /// With the person's own.
    OutsideRatings {
        rating: u32,
    },
    LacksRole,
    UnfitRatings,
    UnfitTeams {
        most: usize,
    },
    UnfitSeason,
    NoSeries,
    NoTakeBacks,
    EarlyDraw,
}
