use super::{AdminError, ChallengeState, Intent, PlayerId, Scope, SeekError, StoreError, TournamentError};
use crate::game::{Foul, IllegalMove, Point, Refusal, SetupError};
use crate::notation::RecordError;

/// Why the club did nothing. `screens/refusal.rs` puts it in words.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ClubError {
    Refused(#[from] Refusal),
    Setup(#[from] SetupError),
    Tournament(#[from] TournamentError),
    Seek(#[from] SeekError),
    Admin(#[from] AdminError),
    UnknownGame,
    NotYourGame,
    /// The subject has changed since the person saw it.
    Stale,
    /// The press only repeats one that has been done.
    Repeated,
    /// With the intent to send back if the person agrees. It names the consequences.
    MustAsk(Box<Intent>),
    OwnOffer,
    StillRunning,
    /// The player already has a game in this channel.
    Busy(PlayerId),
    ChannelFull(PlayerId),
    OwnChallenge,
    NotYourChallenge,
    ChallengeClosed(ChallengeState),
    RematchOffered,
    OpponentGone,
    OtherServer,
    AlreadyShown,
    BotPlaysOn,
    TooManyTakeBacks,
    NoGift,
    TooMuchLeave(u32),
    NotRated,
    /// The engine gives no help in a game between people.
    NoHelp,
    /// That is the position of a running game against a person.
    LivePosition,
    InOpening,
    UnknownStudy,
    StudyFull,
    StudyTooLarge,
    /// With the limit, in characters.
    LongText(usize),
    TooManyNamed,
    TooManyPupils,
    TooManyCollections,
    CollectionTooLarge,
    Record(#[from] RecordError),
    UnknownPuzzle,
    NoPuzzles,
    /// The move could be neither proved nor refuted.
    Unproved,
    TooFast(Scope),
    TooManyChallenges(Scope),
    TooManyGames(Scope),
    UnknownUpload,
    TooManyImports(Scope),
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
        matches!(self, Self::Stale | Self::Repeated | Self::Refused(Refusal::Illegal(IllegalMove::GameOver)))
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
