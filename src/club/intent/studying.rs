//! What a person can ask for on an analysis board, in homework, and in a run of puzzles.

use serde::{Deserialize, Serialize};

use super::compact;
use crate::club::{Source, Study, StudyId};
use crate::game::{Color, NodeId, Point, Rule};
use crate::notation::Format;

compact! {
    /// A place in the tree of an analysis board.
    #[derive(Copy)]
    pub struct Cursor {
        pub study: StudyId,
        pub node: NodeId,
        /// The end of the line that is being followed, so that going back and then forward returns along it.
        pub goal: NodeId,
        /// In another edition of the board, the same ids are other nodes.
        pub edition: i64,
    }
}

impl Cursor {
    /// It follows the node's own line.
    pub fn at(study: &Study, node: NodeId) -> Self {
        Self { study: study.id, node, goal: study.record.end_of_line(node), edition: study.edition }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyAct {
    Look,
    /// Adds one point or a whole line, such as `h8i9`, and shows its first move.
    Play(String),
    /// With a question, it sets the position as homework.
    Share(String),
    Save(Format),
    /// Opens a new board on one of the games that the explorer lists.
    OpenGame(i64),
    /// Opens a new board with this position's stones and no moves.
    SetUpFromHere,
    Think(Effort),
    #[serde(untagged)]
    Edit(Edit),
}

/// How hard the engine works on one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    Usual,
    /// It goes on for as long as the person's allowance lasts.
    Deeper,
    /// It looks for the proof of a win.
    Prove,
}

/// A change to a board. Those with a number carry the version that the person saw, and are dropped in any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// How many lines the engine shows, from 0.
    Engine(u8),
    /// Closes the explorer, and brings the engine's lines back.
    ShowEngine,
    Explore(Option<Source>),
    /// A blank name takes the name away.
    Name(String),
    Comment(String),
    Mark(Point, String),
    Promote(i64),
    Delete(i64),
    Undo(i64),
    /// This and the next three are for a board that has no moves.
    Put(Point, Option<Color>),
    ToMove(Color),
    Rule(Rule),
    /// A diagram or a record.
    Paste(String),
}

compact! {
    /// Homework as a pupil saw it. Its version is 0 before their first move.
    #[derive(Copy)]
    pub struct SeenHomework {
        pub study: StudyId,
        pub version: i64,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HomeworkAct {
    Look,
    Play(Point),
    /// For a try that is over.
    Retry,
    /// Opens a board with the teacher's moves and the engine, once a try is over.
    ShowSolution,
}

/// Each number is the version of the person's run that they saw, or 0 before their first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunAct {
    Look,
    Start(i64),
    Play(i64, Point),
    /// It counts as a miss.
    Skip(i64),
}
