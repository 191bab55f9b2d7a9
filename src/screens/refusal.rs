//! Every way to say no, and the one place that puts it in words.

use crate::club::{
    ChannelId, ClubError, MOST_ADDED_MOVES, MOST_GAMES_IN_A_CHANNEL, PlayerId, SeekError, StoreError, TournamentError,
};
use crate::discord::api::markdown::{self, escape};
use crate::discord::api::rest::Failure;
use crate::game::{self, IllegalMove, SetupError};
use crate::notation::{RecordError, Typo, joined};
use crate::text::{Language, t};

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(transparent)]
    Typo(#[from] Typo),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// With the channel of the person's game elsewhere in the server, if they have one.
    #[error("no game here")]
    NoGame(Option<ChannelId>),
    /// With the words for what the opening offers in place of what was tried.
    #[error("{0}")]
    Unchosen(game::Refusal, String),
    #[error("games start only in certain channels")]
    WrongChannel(Vec<ChannelId>),
    #[error("the number must be from {0} to {1}")]
    OutOfRange(u32, u32),
    #[error("too many interactions at once")]
    Overloaded,
    /// A refusal that needs no detail, by its text's key.
    #[error("{0}")]
    Said(&'static str),
}

impl From<StoreError> for CommandError {
    fn from(error: StoreError) -> Self {
        Self::Club(error.into())
    }
}

impl From<TournamentError> for CommandError {
    fn from(error: TournamentError) -> Self {
        Self::Club(error.into())
    }
}

impl From<Failure> for CommandError {
    fn from(failure: Failure) -> Self {
        Self::Club(failure.into())
    }
}

impl From<IllegalMove> for CommandError {
    fn from(illegal: IllegalMove) -> Self {
        Self::Club(illegal.into())
    }
}

impl CommandError {
    pub const UNKNOWN_INPUT: Self = Self::Said("refused-unknown-input");

    /// Whether the fault is ours, and not in what was asked.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Club(error) if error.is_failure())
    }

    pub fn is_for_want_of_a_game(&self) -> bool {
        matches!(self, Self::NoGame(_) | Self::Club(ClubError::Refused(game::Refusal::Illegal(IllegalMove::GameOver))))
    }

    pub fn explain(&self, language: Language, reader: PlayerId) -> String {
        match self {
            Self::Club(error) => explain_club(error, language, reader),
            Self::Typo(typo) => language.typo(typo, escape),
            Self::Record(error) => language.record_error(error, escape),
            Self::Setup(error) => language.setup_error(*error),
            Self::NoGame(None) => t!(language, "refused-no-game"),
            Self::NoGame(Some(channel)) => {
                t!(language, "refused-game-elsewhere", channel = markdown::channel(*channel))
            }
            Self::Unchosen(refusal, words) => {
                format!("{}\n{}", language.refusal(*refusal), t!(language, "how-to-choose", text = words))
            }
            Self::WrongChannel(channels) => {
                let channels = joined(channels.iter().copied().map(markdown::channel));
                t!(language, "refused-wrong-channel", channels = channels)
            }
            Self::OutOfRange(least, most) => t!(language, "refused-out-of-range", number = *least, count = *most),
            Self::Overloaded => t!(language, "refused-overloaded"),
            Self::Said(key) => t!(language, key),
        }
    }
}

pub fn explain_club(error: &ClubError, language: Language, reader: PlayerId) -> String {
    match error {
        ClubError::Refused(refusal) => language.refusal(*refusal),
        ClubError::Setup(error) => language.setup_error(*error),
        ClubError::NoGift => t!(language, "refused-no-gift"),
        ClubError::TooMuchLeave(days) => t!(language, "refused-too-much-leave", days = *days),
        ClubError::NotRated => t!(language, "refused-not-rated"),
        ClubError::Tournament(error) => explain_tournament(*error, language, reader),
        ClubError::Seek(SeekError::Off) => t!(language, "refused-seek-off"),
        ClubError::Seek(SeekError::Blocked) => t!(language, "refused-seek-blocked"),
        ClubError::Seek(SeekError::Closed) => t!(language, "refused-seek-closed"),
        ClubError::Seek(SeekError::NotYours) => t!(language, "refused-seek-not-yours"),
        ClubError::Seek(SeekError::AlreadyPlaying) => t!(language, "refused-seek-playing"),
        ClubError::Seek(SeekError::MustWait(until)) => {
            t!(language, "refused-seek-wait", time = markdown::countdown(*until))
        }
        ClubError::AlreadyShown => t!(language, "refused-already-shown"),
        ClubError::NoHelp => t!(language, "term-no-help"),
        ClubError::LivePosition => t!(language, "refused-live-position"),
        ClubError::InOpening => t!(language, "refused-hint-in-opening"),
        ClubError::UnknownStudy => t!(language, "refused-unknown-study"),
        ClubError::StudyFull => t!(language, "refused-study-full", count = MOST_ADDED_MOVES),
        ClubError::UnknownUpload => t!(language, "refused-unknown-upload"),
        ClubError::UnknownPuzzle => t!(language, "refused-unknown-puzzle"),
        ClubError::NoPuzzles => t!(language, "refused-no-puzzles"),
        ClubError::Unproved => t!(language, "refused-unproved"),
        ClubError::UnknownGame => t!(language, "refused-unknown-game"),
        ClubError::NotYourGame => t!(language, "refused-not-your-game"),
        ClubError::Stale => t!(language, "refused-stale"),
        ClubError::StillRunning => t!(language, "refused-still-running"),
        ClubError::Busy(player) if *player == reader => t!(language, "refused-you-are-busy"),
        ClubError::Busy(player) => t!(language, "refused-they-are-busy", name = markdown::user(*player)),
        ClubError::ChannelFull(player) => {
            t!(language, "refused-channel-full", name = markdown::user(*player), count = MOST_GAMES_IN_A_CHANNEL)
        }
        ClubError::OwnChallenge => t!(language, "refused-own-challenge"),
        ClubError::NotYourChallenge => t!(language, "refused-not-your-challenge"),
        ClubError::ChallengeClosed(state) => language.word("challenge", *state),
        ClubError::RematchOffered => t!(language, "refused-rematch-offered"),
        ClubError::OpponentGone => t!(language, "refused-opponent-gone"),
        ClubError::OtherServer => t!(language, "refused-other-server"),
        ClubError::BotPlaysOn => t!(language, "refused-bot-plays-on"),
        ClubError::TooManyTakeBacks => t!(language, "refused-take-backs"),
        ClubError::TooFast(scope) => language.word("refused-too-fast", *scope),
        ClubError::TooManyChallenges(scope) => language.word("refused-challenges", *scope),
        ClubError::TooManyGames(_) => t!(language, "net-too-many-games"),
        ClubError::TooManyImports(scope) => language.word("refused-imports", *scope),
        ClubError::EngineSpent(scope) => language.word("refused-engine", *scope),
        ClubError::Store(StoreError::InDoubt(_)) => t!(language, "refused-in-doubt"),
        ClubError::Store(_) | ClubError::Internal(_) => t!(language, "refused-failure"),
    }
}

fn explain_tournament(error: TournamentError, language: Language, reader: PlayerId) -> String {
    use TournamentError::*;
    let key = format!("refused-tournament-{}", <&str>::from(error));
    match error {
        NotInServer => t!(language, "refused-server-only"),
        TooMany(scope) => language.word(&key, scope),
        NotEntered(player) if player == reader => t!(language, "refused-tournament-not-joined"),
        NotEntered(player) => t!(language, &key, name = markdown::user(player)),
        LongName { most: count } | TooFew { least: count } | Full { most: count } => t!(language, &key, count = count),
        _ => t!(language, &key),
    }
}
