use super::{ChallengeState, PlayerId, Scope, SeekError, StoreError, TournamentError};
use crate::game::{Foul, IllegalMove, Point, Refusal, SetupError};

/// Why the club did nothing.
#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Tournament(#[from] TournamentError),
    #[error(transparent)]
    Seek(#[from] SeekError),
    #[error("no such game")]
    UnknownGame,
    #[error("not a player in this game")]
    NotYourGame,
    #[error("the position has changed")]
    Stale,
    #[error("the game is still running")]
    StillRunning,
    #[error("player {0} already has a game in this channel")]
    Busy(PlayerId),
    #[error("player {0} has as many games in this channel as one may")]
    ChannelFull(PlayerId),
    #[error("a person cannot play themselves")]
    OwnChallenge,
    #[error("the challenge is for someone else")]
    NotYourChallenge,
    #[error("the challenge is no longer open")]
    ChallengeClosed(ChallengeState),
    #[error("a rematch is already on offer")]
    RematchOffered,
    #[error("the opponent has left")]
    OpponentGone,
    #[error("the game belongs to another server")]
    OtherServer,
    #[error("the game has another board in that channel")]
    AlreadyShown,
    #[error("the bot declines the draw")]
    BotPlaysOn,
    #[error("too many take-backs")]
    TooManyTakeBacks,
    #[error("no time can be given now")]
    NoGift,
    #[error("only {0} days of leave are left")]
    TooMuchLeave(u32),
    #[error("the game changed no rating in this server")]
    NotRated,
    #[error("no help in a game between people")]
    NoHelp,
    #[error("that is the position of a running game against a person")]
    LivePosition,
    #[error("no hints during the opening")]
    InOpening,
    #[error("no such analysis board of this person's")]
    UnknownStudy,
    #[error("the analysis board has as many moves as it may")]
    StudyFull,
    #[error("no such puzzle")]
    UnknownPuzzle,
    #[error("there is no puzzle left to deal")]
    NoPuzzles,
    #[error("the move could be neither proved nor refuted in time")]
    Unproved,
    #[error("too many interactions")]
    TooFast(Scope),
    #[error("too many open challenges")]
    TooManyChallenges(Scope),
    #[error("too many running games")]
    TooManyGames(Scope),
    #[error("the file is no longer kept")]
    UnknownUpload,
    #[error("too many imports")]
    TooManyImports(Scope),
    #[error("the engine's time is used up")]
    EngineSpent(Scope),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Internal(String),
}

impl From<IllegalMove> for ClubError {
    fn from(illegal: IllegalMove) -> Self {
        Self::Refused(illegal.into())
    }
}

impl ClubError {
    pub const GAME_OVER: Self = Self::Refused(Refusal::Illegal(IllegalMove::GameOver));

    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    /// Whether the asker was looking at a board that the game has left behind.
    pub fn is_out_of_date(&self) -> bool {
        matches!(self, Self::Stale | Self::Refused(Refusal::Illegal(IllegalMove::GameOver)))
    }

    /// Whether a limit on use was reached.
    pub fn is_limit(&self) -> bool {
        use ClubError::*;
        matches!(self, TooFast(_) | TooManyChallenges(_) | TooManyGames(_) | TooManyImports(_) | EngineSpent(_))
    }

    pub fn foul(&self) -> Option<(Point, Foul)> {
        if let Self::Refused(Refusal::Illegal(IllegalMove::Foul(point, foul))) = *self {
            Some((point, foul))
        } else {
            None
        }
    }

    /// Whether the fault is ours, and not in what was asked.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Store(_) | Self::Internal(_))
    }
}
