//! What a person can ask for, as values. A screen offers them, and a front end sends one back.
//!
//! An intent names the version of its subject that the person saw, and the consequences that they were told of.
//! Anyone can send any intent, so the club checks all of it.

mod studying;

use serde::{Deserialize, Serialize};

use super::{Consequences, GameAct, GameId, Kept, SeekId, StoredGame, StudyId, Term, TournamentId};
use crate::coach::course::Step;
use crate::coach::puzzle::Theme;
use crate::game::{Color, NodeId, Point, Rule};
use crate::notation::Format;

pub use studying::*;

/// Declares a struct whose JSON is the list of its fields, since a Discord button's id has only 100 characters.
macro_rules! compact {
    ($(#[$attribute:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $type:ty),* $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
        pub struct $name { $($(#[$doc])* pub $field: $type),* }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                ($(&self.$field),*).serialize(serializer)
            }
        }
    };
}
pub(crate) use compact;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Game(GameIntent),
    Hint(SeenGame),
    Rematch(GameId),
    /// A rematch against a stranger, from someone who knows that it ends their search for another opponent.
    RematchInsteadOfSeek(GameId),
    /// Withdraws one's own request for a rematch, or declines the opponent's.
    NoRematch(GameId),
    /// Another game against the bot, after this one.
    NextGame(GameId, NextGame),
    /// Seeks a stranger on the terms of this game.
    SeekAgain(GameId),
    Export(GameId, Format),
    Review(GameId),
    /// Plays the bot from a moment of a review, with the side that is to move.
    TryAgain(GameMove),
    /// Opens an analysis board at the end of a game.
    Analyse(GameId),
    AnalyseNode(GameNode),
    /// Opens an analysis board that follows the forced line of a review's moment.
    AnalyseMoment(GameMove),
    /// Opens an analysis board where the person went wrong in the puzzle with this key.
    AnalysePuzzle(i64),
    /// Opens a copy of a position that someone has shared, or their homework.
    OpenShared(StudyId),
    Study(Cursor, StudyAct),
    /// Opens an empty analysis board.
    NewStudy,
    /// A page of the list of what the person keeps.
    KeptList(u16),
    OpenKept(Kept),
    /// With whether the person has been asked.
    Discard(Kept, bool),
    Homework(SeenHomework, HomeworkAct),
    /// A page of the answers to homework.
    Answers(StudyId, u16),
    Run(RunAct),
    Puzzles(PuzzleIntent),
    Course(CourseIntent),
    Challenge(GameId, ChallengeAct),
    Seek(SeekId, SeekAct),
    Entry(TournamentId, EntryAct),
    /// A page of a tournament's standings.
    Standings(TournamentId, u16),
    Leaders(LeadersPage),
    Home(HomeAct),
}

impl Intent {
    /// This intent from someone who has not been told its consequences. If it has any, the club asks first.
    pub fn untold(self) -> Self {
        match self {
            Self::Game(intent) => Self::Game(GameIntent { told: Consequences::NONE, ..intent }),
            Self::Puzzles(intent) => Self::Puzzles(PuzzleIntent { told: Consequences::NONE, ..intent }),
            Self::Discard(kept, _) => Self::Discard(kept, false),
            other => other,
        }
    }

    /// This intent with the text that the person was asked for. None if it takes no text.
    pub fn with_text(self, text: String) -> Option<Self> {
        let Self::Study(cursor, act) = self else { return None };
        let act = match act {
            StudyAct::Share(_) => StudyAct::Share(text),
            StudyAct::Edit(Edit::Name(_)) => StudyAct::Edit(Edit::Name(text)),
            StudyAct::Edit(Edit::Comment(_)) => StudyAct::Edit(Edit::Comment(text)),
            StudyAct::Edit(Edit::Paste(_)) => StudyAct::Edit(Edit::Paste(text)),
            _ => return None,
        };
        Some(Self::Study(cursor, act))
    }
}

/// A board on which a person can place a stone, as they saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Game(SeenGame),
    Puzzle(SeenPuzzle),
    Exercise(SeenExercise),
    Study(Cursor),
    Homework(SeenHomework),
    /// With the run's version.
    Run(i64),
}

impl Target {
    pub fn place(self, point: Point) -> Intent {
        match self {
            Self::Game(seen) => Intent::Game(seen.untold(GameAct::Place(point))),
            Self::Puzzle(seen) => Intent::Puzzles(PuzzleAct::In(seen, PuzzleAction::Play(point)).untold()),
            Self::Exercise(seen) => Intent::Course(CourseIntent::In(seen, ExerciseAct::Play(point))),
            Self::Study(cursor) => Intent::Study(cursor, StudyAct::Play(point.to_string())),
            Self::Homework(seen) => Intent::Homework(seen, HomeworkAct::Play(point)),
            Self::Run(version) => Intent::Run(RunAct::Play(version, point)),
        }
    }
}

compact! {
    /// A game as someone saw it.
    #[derive(Copy)]
    pub struct SeenGame {
        pub game: GameId,
        /// How many actions its log had.
        pub actions: usize,
    }
}

impl SeenGame {
    pub fn of(stored: &StoredGame) -> Self {
        Self { game: stored.id, actions: stored.log().len() }
    }

    /// An intent from a button that has named no consequence.
    pub fn untold(self, act: GameAct) -> GameIntent {
        GameIntent { seen: self, act, told: Consequences::NONE }
    }

    /// An intent that was typed as a command.
    pub fn typed(self, act: GameAct) -> GameIntent {
        GameIntent { seen: self, act, told: Consequences::TYPED }
    }
}

compact! {
    #[derive(Copy)]
    pub struct GameIntent {
        pub seen: SeenGame,
        pub act: GameAct,
        pub told: Consequences,
    }
}

compact! {
    /// A game after so many of its moves.
    #[derive(Copy)]
    pub struct GameMove {
        pub game: GameId,
        pub moves: usize,
    }
}

compact! {
    /// A node of a game's record, which may lie in a variation.
    #[derive(Copy)]
    pub struct GameNode {
        pub game: GameId,
        pub node: NodeId,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NextGame {
    /// At the level with this name, from an empty board.
    Level(String),
    /// At the same level, with so many black stones on the board before the player's first move.
    Handicap(usize),
}

compact! {
    #[derive(Copy)]
    pub struct PuzzleIntent {
        pub act: PuzzleAct,
        pub told: Consequences,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleAct {
    /// Shows the person's attempt at the puzzle with this key, and begins it if need be.
    Open(i64),
    Deal(PuzzleFilter),
    In(SeenPuzzle, PuzzleAction),
}

impl PuzzleAct {
    /// An intent from a button that has named no consequence.
    pub fn untold(self) -> PuzzleIntent {
        PuzzleIntent { act: self, told: Consequences::NONE }
    }

    /// An intent that was typed as a command.
    pub fn typed(self) -> PuzzleIntent {
        PuzzleIntent { act: self, told: Consequences::TYPED }
    }
}

compact! {
    /// Which puzzles are wanted.
    #[derive(Copy, Default)]
    pub struct PuzzleFilter {
        pub rule: Option<Rule>,
        pub theme: Option<Theme>,
    }
}

compact! {
    /// An attempt at a puzzle as someone saw it.
    #[derive(Copy)]
    pub struct SeenPuzzle {
        pub key: i64,
        pub version: i64,
    }
}

/// What a person can do in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleAction {
    Play(Point),
    /// Makes the attempt unrated.
    AskForClue,
    /// Makes the attempt unrated.
    AskForMove,
    GiveUp,
    /// For an attempt that is over.
    ShowAnswer,
    /// For an attempt that is over.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CourseIntent {
    /// Goes on where the person left off.
    Continue,
    /// Opens a step's exercise with this index, or else the one at which the person left off in that step.
    Go(Step, Option<u8>),
    In(SeenExercise, ExerciseAct),
}

compact! {
    /// An exercise as someone saw it. Nothing else of an exercise is stored.
    pub struct SeenExercise {
        pub step: Step,
        pub index: u8,
        pub turn: u8,
        /// Such as `h8i9`.
        pub moves: String,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExerciseAct {
    Look,
    ShowMove,
    Play(Point),
    Choose(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChallengeAct {
    Accept,
    Decline,
    Withdraw,
    /// The challenger plays the bot instead.
    PlayBot,
    /// The challenger seeks a stranger instead.
    FindStranger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeekAct {
    Take,
    Cancel,
    /// The seeker plays the bot instead.
    PlayBot,
}

/// What a player can do about their own entry in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum EntryAct {
    Join,
    /// 0 or 1.
    JoinTeam(u8),
    Pause,
    Leave,
}

compact! {
    /// One page of one leaderboard.
    #[derive(Copy)]
    pub struct LeadersPage {
        pub rule: Rule,
        pub number: u16,
        pub is_global: bool,
        pub is_month: bool,
    }
}

/// What a person does on the home screen. A game that starts here has the terms that they last chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HomeAct {
    Open(HomePage),
    PlayBot,
    InviteAnyone,
    FindStranger,
    /// Remembers a value for one of the terms.
    Choose(Term, String),
    /// Takes so many days of leave. With none, the person is back.
    TakeLeave(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HomePage {
    Start,
    Friend,
    Learn,
    Options,
    MoreOptions,
    More,
    Games,
    History,
    Stats,
    Leaderboard,
    Tournament,
    Leave,
    Rules,
    Import,
    Settings,
    Help,
}
