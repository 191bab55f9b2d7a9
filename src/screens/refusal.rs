//! Every way to say no, and the one place that puts it in words.

use super::{Language, Span, Text, t};
use crate::club::{
    AdminError, ChannelId, ClubError, MOST_ADDED_MOVES, MOST_COLLECTED_GAMES, MOST_COLLECTIONS,
    MOST_GAMES_IN_A_CHANNEL, MOST_NAMED, MOST_PUPILS, PlayerId, Scope, SeekError, StoreError, TournamentError,
};
use crate::game::{self, IllegalMove};
use crate::notation::{Typo, Unwritable, joined};

/// Whom a refusal is for.
#[derive(Clone, Copy)]
pub struct Reader {
    pub player: PlayerId,
    pub language: Language,
    pub medium: Medium,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Discord,
    Page,
    /// Also any other client of the TCP protocol.
    Terminal,
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Refusal {
    #[error(transparent)]
    Club(ClubError),
    Typo(#[from] Typo),
    Unwritable(#[from] Unwritable),
    /// With the channel of the person's game elsewhere in the server, if they have one.
    NoGame(Option<ChannelId>),
    /// With the words for what the opening offers in place of what was tried.
    Unchosen(game::Refusal, String),
    WrongChannel(Vec<ChannelId>),
    OutOfRange(u32, u32),
    Overloaded,
    /// A refusal that needs no detail, by its text's key.
    Said(&'static str),
}

impl<E: Into<ClubError>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Club(error.into())
    }
}

impl Refusal {
    pub const UNKNOWN_INPUT: Self = Self::Said("refused-unknown-input");

    /// Whether the fault is ours, and not in what was asked.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Club(error) if error.is_failure())
    }

    pub fn explain(&self, reader: Reader) -> Text {
        let language = reader.language;
        Text::from(match self {
            Self::Club(error) => return reader.explain(error),
            Self::Typo(typo) => language.typo(typo, quoted),
            Self::Unwritable(Unwritable::Psq) => t!(language, "refused-psq-set-up"),
            Self::Unwritable(Unwritable::RenLib) => t!(language, "refused-renlib"),
            Self::NoGame(None) => t!(language, "refused-no-game"),
            Self::NoGame(Some(channel)) => {
                t!(language, "refused-game-elsewhere", channel = Span::Channel(*channel))
            }
            Self::Unchosen(refusal, words) => {
                format!("{}\n{}", language.refusal(*refusal), t!(language, "how-to-choose", text = words))
            }
            Self::WrongChannel(channels) => {
                t!(language, "refused-wrong-channel", channels = joined(channels.iter().copied().map(Span::Channel)))
            }
            Self::OutOfRange(least, most) => t!(language, "refused-out-of-range", number = *least, count = *most),
            Self::Overloaded => t!(language, "refused-overloaded"),
            Self::Said(key) => t!(language, key),
        })
    }
}

fn quoted(text: &str) -> String {
    Span::Quoted(text.into()).to_string()
}

fn someone(player: PlayerId, language: Language) -> Span {
    Span::Mention(player, t!(language, "player-opponent"))
}

impl Reader {
    pub fn explain(self, error: &ClubError) -> Text {
        explain_club(error, self).into()
    }
}

fn explain_club(error: &ClubError, reader: Reader) -> String {
    let Reader { language, medium, .. } = reader;
    match error {
        // Only Discord has buttons that go out of date. In the terminal, the players at one address share the limits
        // that a server has in Discord.
        ClubError::Stale | ClubError::Repeated | ClubError::MustAsk(_) if medium != Medium::Discord => {
            t!(language, "net-stale")
        }
        ClubError::Refused(game::Refusal::Illegal(IllegalMove::GameOver)) if medium != Medium::Discord => {
            t!(language, "net-game-over")
        }
        ClubError::Store(_) | ClubError::Internal(_) if medium != Medium::Discord => t!(language, "net-failure"),
        ClubError::TooManyGames(Scope::Server)
        | ClubError::TooManyChallenges(Scope::Server)
        | ClubError::EngineSpent(Scope::Server)
            if medium == Medium::Terminal =>
        {
            t!(language, "net-busy-address")
        }
        ClubError::Refused(refusal) => language.refusal(*refusal),
        ClubError::Setup(error) => language.setup_error(*error),
        ClubError::NoGift => t!(language, "refused-no-gift"),
        ClubError::TooMuchLeave(days) => t!(language, "refused-too-much-leave", days = *days),
        ClubError::NotRated => t!(language, "refused-not-rated"),
        ClubError::Tournament(error) => explain_tournament(*error, reader),
        ClubError::Admin(error) => explain_admin(*error, language),
        ClubError::Seek(SeekError::Off) => t!(language, "refused-seek-off"),
        ClubError::Seek(SeekError::Blocked) => t!(language, "refused-seek-blocked"),
        ClubError::Seek(SeekError::Closed) => t!(language, "refused-seek-closed"),
        ClubError::Seek(SeekError::NotYours) => t!(language, "refused-seek-not-yours"),
        ClubError::Seek(SeekError::AlreadyPlaying) => t!(language, "refused-seek-playing"),
        ClubError::Seek(SeekError::MustWait(until)) => {
            t!(language, "refused-seek-wait", time = Span::Countdown(*until))
        }
        ClubError::AlreadyShown => t!(language, "refused-already-shown"),
        ClubError::NoHelp => t!(language, "term-no-help"),
        ClubError::LivePosition => t!(language, "refused-live-position"),
        ClubError::InOpening => t!(language, "refused-hint-in-opening"),
        ClubError::UnknownStudy => t!(language, "refused-unknown-study"),
        ClubError::StudyFull => t!(language, "refused-study-full", count = MOST_ADDED_MOVES),
        ClubError::StudyTooLarge => t!(language, "refused-study-too-large"),
        ClubError::LongText(most) => t!(language, "refused-long-text", count = *most),
        ClubError::TooManyNamed => t!(language, "refused-too-many-named", count = MOST_NAMED),
        ClubError::TooManyPupils => t!(language, "refused-too-many-pupils", count = MOST_PUPILS),
        ClubError::TooManyCollections => t!(language, "refused-too-many-collections", count = MOST_COLLECTIONS),
        ClubError::CollectionTooLarge => t!(language, "refused-collection-too-large", count = MOST_COLLECTED_GAMES),
        ClubError::Record(error) => language.record_error(error, quoted),
        ClubError::UnknownUpload => t!(language, "refused-unknown-upload"),
        ClubError::UnknownPuzzle => t!(language, "refused-unknown-puzzle"),
        ClubError::NoPuzzles => t!(language, "refused-no-puzzles"),
        ClubError::Unproved => t!(language, "refused-unproved"),
        ClubError::UnknownGame => t!(language, "refused-unknown-game"),
        ClubError::NotYourGame => t!(language, "refused-not-your-game"),
        ClubError::Stale | ClubError::Repeated | ClubError::MustAsk(_) => t!(language, "refused-stale"),
        ClubError::OwnOffer => t!(language, "refused-own-offer"),
        ClubError::StillRunning => t!(language, "refused-still-running"),
        ClubError::Busy(player) if *player == reader.player => t!(language, "refused-you-are-busy"),
        ClubError::Busy(player) => t!(language, "refused-they-are-busy", name = someone(*player, language)),
        ClubError::ChannelFull(player) => {
            t!(language, "refused-channel-full", name = someone(*player, language), count = MOST_GAMES_IN_A_CHANNEL)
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

fn explain_tournament(error: TournamentError, reader: Reader) -> String {
    let language = reader.language;
    use TournamentError::*;
    let key = format!("refused-tournament-{}", <&str>::from(error));
    match error {
        NotInServer => t!(language, "refused-server-only"),
        // The organiser's commands turn these into questions.
        WouldEndGame { .. } | WouldCancel => t!(language, "refused-failure"),
        TooMany(scope) => language.word(&key, scope),
        NotEntered(player) if player == reader.player => t!(language, "refused-tournament-not-joined"),
        NotEntered(player) => t!(language, &key, name = someone(player, language)),
        OutsideRatings { rating } => t!(language, &key, number = rating),
        WouldLeaveOut(count)
        | LongName { most: count }
        | UnfitTeams { most: count }
        | TooFew { least: count }
        | Full { most: count } => {
            t!(language, &key, count = count)
        }
        _ => t!(language, &key),
    }
}

fn explain_admin(error: AdminError, language: Language) -> String {
    use AdminError::*;
    let key = format!("refused-{}", <&str>::from(error));
    match error {
        Banned(Some(until)) => t!(language, "refused-banned-until", time = Span::Date(until)),
        TooManyBans(count) | TooManyToVoid(count) | TooManyReports(count) | TooManyRoles(count) => {
            t!(language, &key, count = count)
        }
        _ => t!(language, &key),
    }
}
