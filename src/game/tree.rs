//! Moves with their variations.

use std::collections::BTreeMap;

use super::{Move, Position};

/// A node of a [`MoveTree`]: the position after the moves that lead to it. Adding moves changes no node's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);
}

/// The root is nobody's child or sibling, so its id stands for none.
#[derive(Clone, Copy, Debug)]
struct Node {
    last_move: Move,
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
}

/// Moves with their variations and comments. Each node's first child goes on with its line, so the first
/// children from the root are the main line. It does not know the rules.
///
/// ```
/// use gomoku::game::{Move, MoveTree, NodeId, Point};
///
/// let [center, beside, corner] = [(7, 7), (8, 7), (0, 0)].map(|(x, y)| Move::Place(Point::new(x, y)));
/// let mut tree = MoveTree::default();
/// let end = tree.add_line(NodeId::ROOT, [center, beside]);
/// let variation = tree.add_line(NodeId::ROOT, [center, corner]);
/// tree.set_comment(variation, "Too far away");
/// assert_eq!(tree.end_of_line(NodeId::ROOT), end);
/// assert_eq!(tree.moves_to(variation), [center, corner]);
/// ```
#[derive(Clone, Debug)]
pub struct MoveTree {
    nodes: Vec<Node>,
    comments: BTreeMap<NodeId, String>,
}

impl Default for MoveTree {
    fn default() -> Self {
        let none = NodeId::ROOT;
        let root = Node { last_move: Move::Pass, parent: none, first_child: none, next_sibling: none };
        Self { nodes: vec![root], comments: BTreeMap::new() }
    }
}

fn unless_root(id: NodeId) -> Option<NodeId> {
    (id != NodeId::ROOT).then_some(id)
}

impl MoveTree {
    /// A tree of one line.
    pub fn of_line(moves: &[Move]) -> Self {
        let mut tree = Self::default();
        tree.add_line(NodeId::ROOT, moves.iter().copied());
        tree
    }

    /// How many moves it holds, in all its variations.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Every node, each after its parent and its earlier siblings.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The move that leads to a node; none for the root.
    pub fn last_move(&self, node: NodeId) -> Option<Move> {
        Some(self.get(unless_root(node)?)?.last_move)
    }

    /// None for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.get(unless_root(node)?)?.parent)
    }

    /// The nodes one move later, in the order in which they were added.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let first = self.get(node).and_then(|node| unless_root(node.first_child));
        std::iter::successors(first, |&child| unless_root(self.get(child)?.next_sibling))
    }

    /// Where the first children lead from a node.
    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        std::iter::successors(Some(node), |&node| self.children(node).next()).last().unwrap_or(node)
    }

    /// The moves from the root to a node.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        self.path_to(node).into_iter().filter_map(|node| self.last_move(node)).collect()
    }

    /// A node's comment, if it has one.
    pub fn comment(&self, node: NodeId) -> Option<&str> {
        self.comments.get(&node).map(String::as_str)
    }

    /// Replaces a node's comment. Space around it is dropped, and an empty one is none.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        match comment.trim() {
            comment if !comment.is_empty() && self.contains(node) => self.comments.insert(node, comment.into()),
            _ => self.comments.remove(&node),
        };
    }

    /// Follows these moves from a node, adding those that are not there, and gives the node that they lead to.
    /// A node of another tree counts as the root.
    pub fn add_line(&mut self, from: NodeId, moves: impl IntoIterator<Item = Move>) -> NodeId {
        let from = if self.contains(from) { from } else { NodeId::ROOT };
        moves.into_iter().fold(from, |parent, next| self.add(parent, next))
    }

    pub(crate) fn contains(&self, node: NodeId) -> bool {
        self.get(node).is_some()
    }

    /// The nodes from the root to this one, with both. The one at an index follows so many moves.
    pub(crate) fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The position at a node, of a tree that begins at `start`. None if a move on the way is illegal.
    pub(crate) fn position_at(&self, start: &Position, node: NodeId) -> Option<Position> {
        let mut position = start.clone();
        self.moves_to(node).into_iter().try_for_each(|next| position.play_recorded(next)).ok()?;
        Some(position)
    }

    fn get(&self, node: NodeId) -> Option<&Node> {
        self.nodes.get(node.0 as usize)
    }

    fn add(&mut self, parent: NodeId, last_move: Move) -> NodeId {
        let mut youngest = None;
        for child in self.children(parent) {
            if self.last_move(child) == Some(last_move) {
                return child;
            }
            youngest = Some(child);
        }
        let new = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { last_move, parent, first_child: NodeId::ROOT, next_sibling: NodeId::ROOT });
        match youngest {
            Some(sibling) => self.nodes[sibling.0 as usize].next_sibling = new,
            None => self.nodes[parent.0 as usize].first_child = new,
        }
        new
    }
}

/// Trees are equal if they have the same variations in the same order, with the same comments, whatever their ids.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            if (self.last_move(ours), self.comment(ours), self.children(ours).count())
                != (other.last_move(theirs), other.comment(theirs), other.children(theirs).count())
            {
                return false;
            }
            pairs.extend(self.children(ours).zip(other.children(theirs)));
        }
        true
    }
}

impl Eq for MoveTree {}
