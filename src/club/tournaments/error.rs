use crate::club::{PlayerId, Scope};

/// Why a tournament refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentError {
    #[error("there is no such tournament")]
    Unknown,
    #[error("tournaments are held in servers")]
    NotInServer,
    #[error("the channel has a tournament already")]
    ChannelTaken,
    #[error("too many tournaments")]
    TooMany(Scope),
    #[error("the clock does not suit the format")]
    UnfitClock,
    #[error("the start is in the past, or too far off")]
    UnfitStart,
    #[error("a name has at most {most} characters")]
    LongName { most: usize },
    #[error("only the organiser may do that")]
    NotOrganiser,
    #[error("the tournament is over")]
    Over,
    #[error("the tournament has started already")]
    Started,
    #[error("the round is still being played")]
    RoundRunning,
    #[error("it takes {least} players")]
    TooFew { least: usize },
    #[error("it has room for {most} players")]
    Full { most: usize },
    #[error("it is too late to join")]
    TooLate,
    #[error("the player has joined already")]
    AlreadyEntered,
    #[error("player {0} is not in the tournament")]
    NotEntered(PlayerId),
    #[error("the player was removed")]
    Removed,
    #[error("only a running arena has pauses")]
    NoPause,
    #[error("the player has no such game")]
    NoSuchGame,
    #[error("a tournament's game has no take-backs")]
    NoTakeBacks,
    #[error("no draw before each side has moved")]
    EarlyDraw,
}
