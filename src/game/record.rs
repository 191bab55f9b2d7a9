//! A game as a record keeps it: with its variations, its comments, and what is known about it.

mod editing;

use super::{
    Color, IllegalMove, Millis, Move, MoveTree, NodeId, Opening, Outcome, Point, Position, TimeControl, WinReason,
};

/// A tree of legal moves with comments, and what is known about the game.
///
/// ```
/// use gomoku::game::{Move, NodeId, Point};
/// use gomoku::notation::{Format, Hints, read_record, write_record};
///
/// let mut record = read_record(b"(;PB[Ann];B[hh](;W[ig])(;W[hg]C[Direct]))", Hints::default())?;
/// assert_eq!((record.info.black.as_deref(), record.main_line().moves().len()), (Some("Ann"), 2));
/// let corner = record.add_line(NodeId::ROOT, [Move::Place(Point::new(0, 0))])?;
/// record.add_comment(corner, "Too far out");
/// assert_eq!(read_record(&write_record(&record, Format::Sgf)?, Hints::default())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The players, the date and the like.
    pub info: GameInfo,
    /// Its moves are the first children from the tree's root. Variations may go on from its end.
    main_line: Position,
    tree: MoveTree,
    /// How long each move of the main line took. It is written to files, and not read from them.
    pub(crate) move_times: Vec<Millis>,
}

/// What a record says about its game, besides the moves and the rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// Who had the black stones in the end.
    pub black: Option<String>,
    /// Who had the white stones in the end.
    pub white: Option<String>,
    /// As the record has it; ours are `2026-12-31`.
    pub date: Option<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The time control.
    pub clock: Option<TimeControl>,
    /// The tournament opening that was played.
    pub opening: Option<Opening>,
    /// It need not show on the board.
    pub result: Option<RecordedResult>,
}

impl GameInfo {
    /// For a game that was played here. The date is by UTC.
    pub(crate) fn set_terms(&mut self, started_at: Millis, clock: TimeControl, opening: Option<Opening>) {
        self.date = jiff::Timestamp::from_millisecond(started_at).ok().map(|start| start.strftime("%F").to_string());
        self.clock = Some(clock).filter(|&clock| clock != TimeControl::Unlimited);
        self.opening = opening;
    }

    pub(crate) fn name(&self, color: Color) -> Option<&str> {
        if color == Color::Black { &self.black } else { &self.white }.as_deref()
    }
}

/// How a record says that its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordedResult {
    /// With the winner.
    Win(Color, Ending),
    /// Nobody won.
    Draw,
    /// The game was called off.
    Void,
}

/// How a recorded game was won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// On the board, or the record does not say.
    #[default]
    Unstated,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser broke a rule, or stayed away.
    Forfeit,
}

impl From<Outcome> for RecordedResult {
    fn from(outcome: Outcome) -> Self {
        let ending = |reason| match reason {
            WinReason::Five | WinReason::Decision => Ending::Unstated,
            WinReason::Resignation => Ending::Resignation,
            WinReason::Time => Ending::Time,
            WinReason::Foul(_) | WinReason::Abandonment | WinReason::NoShow => Ending::Forfeit,
        };
        match outcome {
            Outcome::Win(color, reason) => Self::Win(color, ending(reason)),
            Outcome::Draw(_) => Self::Draw,
            Outcome::CalledOff => Self::Void,
        }
    }
}

impl Record {
    /// A game with no variations, of which nothing else is known.
    pub fn new(main_line: Position) -> Self {
        Self {
            info: GameInfo::default(),
            tree: MoveTree::of_line(main_line.moves()),
            main_line,
            move_times: Vec::new(),
        }
    }

    /// Every line of the tree must be legal, and the first must begin with the main line's moves.
    pub(crate) fn from_parts(main_line: Position, tree: MoveTree, info: GameInfo) -> Self {
        Self { info, main_line, tree, move_times: Vec::new() }
    }

    /// The game as it was played, with its rule, its board and any stones that were set up.
    pub fn main_line(&self) -> &Position {
        &self.main_line
    }

    /// The main line with all its variations and comments.
    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    /// The main line's nodes, from the root. The one at an index follows so many moves.
    pub fn main_nodes(&self) -> Vec<NodeId> {
        let first_children = std::iter::successors(Some(NodeId::ROOT), |&node| self.tree.children(node).next());
        first_children.take(self.main_line.moves().len() + 1).collect()
    }

    /// The position at a node. A node of another tree counts as the root.
    pub fn position_at(&self, node: NodeId) -> Position {
        let mut position = self.main_line.after(0);
        for next in self.tree.moves_to(node) {
            position.play_analysed(next).ok();
        }
        position
    }

    /// Adds a variation, unless it is there, and gives its last node. If a move is illegal, nothing is added.
    pub fn add_line(&mut self, from: NodeId, moves: impl IntoIterator<Item = Move>) -> Result<NodeId, IllegalMove> {
        let moves: Vec<Move> = moves.into_iter().collect();
        let mut position = self.position_at(from);
        moves.iter().try_for_each(|&next| position.play(next))?;
        Ok(self.tree.add_line(from, moves))
    }

    /// See [`MoveTree::add_comment`].
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        self.tree.add_comment(node, text);
    }

    /// See [`MoveTree::set_mark`]. A point that is off the board is passed over.
    pub fn set_mark(&mut self, node: NodeId, point: Point, text: &str) {
        if self.main_line.size().contains(point) {
            self.tree.set_mark(node, point, text);
        }
    }

    /// Whether stones were set up before its first move. Its moves are then most likely the solution of a problem.
    pub(crate) fn is_set_up(&self) -> bool {
        !self.main_line.after(0).board().is_empty()
    }

    /// Whether it has no move and no stone.
    pub(crate) fn is_empty(&self) -> bool {
        self.tree.move_count() == 0 && self.main_line.board().is_empty()
    }

    /// The main line's last node.
    pub(crate) fn end(&self) -> NodeId {
        self.main_nodes().pop().unwrap_or(NodeId::ROOT)
    }

    pub(crate) fn moves_in_variations(&self) -> usize {
        self.tree().move_count() - self.main_line().moves().len()
    }

    /// The main line's node after so many moves, or its last.
    pub(crate) fn node_after(&self, moves: usize) -> NodeId {
        self.main_nodes().get(moves).copied().unwrap_or(self.end())
    }

    /// The main line's last node that has a move to find.
    pub(crate) fn last_open_node(&self) -> NodeId {
        self.node_after(self.main_line.moves().len().saturating_sub(self.main_line.outcome().is_some().into()))
    }

    /// The last node of the main line on the way to this one.
    pub(crate) fn fork_of(&self, node: NodeId) -> NodeId {
        let pairs = self.tree.path_to(node).into_iter().zip(self.main_nodes());
        pairs.take_while(|(own, main)| own == main).last().map_or(NodeId::ROOT, |(own, _)| own)
    }

    /// Where going forward from a node leads. The main line stops at its end, though variations go on from there.
    pub(crate) fn end_of_line(&self, node: NodeId) -> NodeId {
        if self.fork_of(node) == node { self.end() } else { self.tree.end_of_line(node) }
    }

    /// The node's children, unless its line simply goes on with the only one.
    pub(crate) fn branches(&self, node: NodeId) -> Vec<NodeId> {
        let children: Vec<NodeId> = self.tree.children(node).collect();
        if children.len() > 1 || node == self.end() { children } else { Vec::new() }
    }
}
