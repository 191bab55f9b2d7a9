//! Analysis boards, homework, and what the explorer draws on.

use serde::{Deserialize, Serialize};

use super::{CollectionId, GameId, Person, PlayerId, StudyId};
use crate::game::record::Record;
use crate::game::{Color, Millis, NodeId, Point, Position};

#[derive(Clone, Debug)]
pub struct Study {
    pub id: StudyId,
    pub player: PlayerId,
    /// It was posted in a channel. Anyone may copy it, and nobody changes it.
    pub is_shared: bool,
    /// A board with a name is kept until it is deleted. A shared one is then homework, and this is its question.
    pub name: Option<String>,
    pub record: Record,
    /// How many of the record's moves it began with.
    pub given: usize,
    /// The game that it was opened on. The players' names stay there, where their `/forget` reaches them.
    pub source: Option<GameId>,
    pub options: StudyOptions,
    /// Another person, whose games its explorer can show.
    pub explored_player: Option<PlayerId>,
    pub can_undo: bool,
    /// Rises whenever the record's nodes get new ids.
    pub edition: i64,
    pub version: i64,
}

impl Study {
    /// Where it opens. A problem opens before its solution.
    pub fn first_node(&self) -> NodeId {
        let is_problem = self.source.is_none() && self.record.is_set_up();
        self.options.hides_engine_at.unwrap_or(if is_problem { NodeId::ROOT } else { self.record.last_open_node() })
    }

    /// How many of the engine's lines it shows at a node.
    pub fn engine_lines_at(&self, node: NodeId) -> u8 {
        if self.options.hides_engine_at == Some(node) { 0 } else { self.options.engine_lines }
    }

    /// Whether its stones, its rule and its side to move can be changed.
    pub fn can_be_set_up(&self) -> bool {
        self.source.is_none() && self.record.tree().move_count() == 0
    }

    /// Whether a node is a move of the game that the board was opened on, which stays as it was played.
    pub fn is_move_of_game(&self, node: NodeId) -> bool {
        self.source.is_some() && self.record.fork_of(node) == node
    }
}

/// It is stored as JSON, so keys are never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyOptions {
    pub engine_lines: u8,
    /// A position in which there is something to find, so that the engine speaks there only if it is asked.
    pub hides_engine_at: Option<NodeId>,
    /// None while the explorer is closed.
    pub explorer: Option<Source>,
    /// For homework: what the solver has proved of its position.
    pub proof: Option<Proof>,
}

impl Default for StudyOptions {
    fn default() -> Self {
        Self { engine_lines: 3, hides_engine_at: None, explorer: None, proof: None }
    }
}

/// The games that an explorer draws on. A colour keeps to the games in which the player had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Server,
    Own(Option<Color>),
    /// Those of the board's `explored_player`.
    Other(Option<Color>),
    /// Those that the person has imported one by one.
    Imports,
    Collection(CollectionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// The mover has a forced win.
    Win,
    /// The opponent threatens a forced win, which can be stopped.
    Defence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TryResult {
    Open,
    Solved,
    Missed,
    /// There is neither a proof nor a teacher's line to judge it by.
    Unjudged,
}

/// One pupil's work on homework.
#[derive(Clone, Debug)]
pub struct PupilsAnswer {
    pub pupil: Person,
    pub first_move: Point,
    pub first_result: TryResult,
    /// Of the latest try.
    pub position: Position,
    pub result: TryResult,
    /// From 1.
    pub version: i64,
}

/// Something that a person keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kept {
    Board(StudyId),
    Homework(StudyId),
    Collection(CollectionId),
}

/// One line of the list of what a person keeps.
#[derive(Clone, Debug)]
pub struct KeptItem {
    pub kept: Kept,
    pub name: Option<String>,
    /// The moves that a board began with, the pupils who have tried homework, or a collection's games.
    pub count: i64,
    pub changed_at: Millis,
}
