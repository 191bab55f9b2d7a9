//! Where a page is. The page keeps this in the browser's history, and names it again after Back, a reload or a reconnect.

use serde::{Deserialize, Serialize};

use crate::club::{CollectionId, CourseIntent, GameId, LinkPurpose, PuzzleFilter, StudyId, TournamentId};
use crate::game::NodeId;

/// Anyone can send any route, so each page checks that its subject is the visitor's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Route {
    Home,
    Game(GameId),
    /// A finished game's analysis board. It starts at a review's moment, at a node, or else at the end.
    Analysis {
        game: GameId,
        moment: Option<usize>,
        node: Option<NodeId>,
    },
    /// A finished game's analysis board, which goes to the review's first moment once there is one.
    Review(GameId),
    Study(StudyId, Option<NodeId>),
    /// A new and empty analysis board, with a collection in its explorer if one is named.
    NewStudy(Option<CollectionId>),
    Run,
    /// The puzzle that is being solved, or else a new one.
    Puzzles(PuzzleFilter),
    Puzzle {
        key: i64,
        shows_answer: bool,
    },
    /// The course, as this intent leaves it.
    Course(CourseIntent),
    Tournament(TournamentId),
}

impl Route {
    pub const fn analysis(game: GameId) -> Self {
        Self::Analysis { game, moment: None, node: None }
    }

    /// Where a link starts. A game that still runs has no analysis, and `instead` then leads to its board.
    pub fn first_of(purpose: LinkPurpose) -> Self {
        match purpose {
            LinkPurpose::Home => Self::Home,
            LinkPurpose::Play(game) => Self::analysis(game),
            LinkPurpose::Watch(game) => Self::Game(game),
            LinkPurpose::Study(study) => Self::Study(study, None),
            LinkPurpose::Puzzles(filter) => Self::Puzzles(PuzzleFilter::numbered(filter)),
            LinkPurpose::Course => Self::Course(CourseIntent::Continue),
            LinkPurpose::Tournament(tournament) => Self::Tournament(tournament),
        }
    }

    /// What to open if this is refused.
    pub fn instead(&self) -> Self {
        match *self {
            Self::Analysis { game, .. } | Self::Review(game) => Self::Game(game),
            _ => Self::Home,
        }
    }

    /// Routes with the same subject share one entry in the browser's history.
    pub fn subject(&self) -> String {
        match self {
            Self::Home => "home".into(),
            Self::Game(game) => format!("game {game}"),
            Self::Analysis { game, .. } | Self::Review(game) => format!("analysis {game}"),
            Self::Study(study, _) => format!("study {study}"),
            Self::NewStudy(_) => "new study".into(),
            Self::Run => "run".into(),
            Self::Puzzles(_) | Self::Puzzle { .. } => "puzzles".into(),
            Self::Course(_) => "course".into(),
            Self::Tournament(tournament) => format!("tournament {tournament}"),
        }
    }
}
