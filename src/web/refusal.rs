//! Every way in which a page is told no.

use crate::club::{ClubError, MOST_ADDED_MOVES, SeekError};
use crate::game::{self, IllegalMove};
use crate::notation::Typo;
use crate::text::{Language, t};

pub enum Refusal {
    Club(ClubError),
    Typo(Typo),
    /// By its text's key.
    Said(&'static str),
}

pub type Answer<T> = Result<T, Refusal>;

impl<E: Into<ClubError>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Club(error.into())
    }
}

impl Refusal {
    pub const NOT_HERE: Self = Self::Said("web-not-here");

    /// Whether the fault is ours, and may pass.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Club(error) if error.is_failure())
    }

    pub fn explain(&self, language: Language) -> String {
        let error = match self {
            Self::Club(error) => error,
            Self::Typo(typo) => return language.typo(typo, str::to_owned),
            Self::Said(key) => return t!(language, key),
        };
        let key = match error {
            ClubError::Refused(game::Refusal::Illegal(IllegalMove::GameOver)) => "net-game-over",
            ClubError::Refused(refusal) => return language.refusal(*refusal),
            ClubError::EngineSpent(scope) => return language.word("refused-engine", *scope),
            ClubError::TooFast(scope) => return language.word("refused-too-fast", *scope),
            ClubError::TooManyChallenges(scope) => return language.word("refused-challenges", *scope),
            ClubError::StudyFull => {
                return without_markup(&t!(language, "refused-study-full", count = MOST_ADDED_MOVES));
            }
            ClubError::Busy(_) | ClubError::ChannelFull(_) | ClubError::Seek(SeekError::AlreadyPlaying) => "web-busy",
            ClubError::OpponentGone | ClubError::Seek(_) => "refused-opponent-gone",
            ClubError::Stale => "net-stale",
            ClubError::BotPlaysOn => "refused-bot-plays-on",
            ClubError::TooManyTakeBacks => "refused-take-backs",
            ClubError::LivePosition => "refused-live-position",
            ClubError::RematchOffered => "refused-rematch-offered",
            ClubError::StillRunning => "refused-still-running",
            ClubError::NoGift => "refused-no-gift",
            ClubError::NoPuzzles => "refused-no-puzzles",
            ClubError::Unproved => "refused-unproved",
            ClubError::UnknownStudy => "refused-unknown-study",
            ClubError::UnknownGame => "refused-unknown-game",
            error if error.is_failure() => {
                tracing::error!("a page's request failed: {error}");
                "net-failure"
            }
            _ => "web-not-here",
        };
        without_markup(&t!(language, key))
    }
}

/// For our own texts that were written for Discord.
pub fn without_markup(text: &str) -> String {
    text.replace(['*', '`'], "")
}
