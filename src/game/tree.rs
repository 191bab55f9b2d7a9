//! Moves with their variations.

use std::collections::BTreeMap;

use super::{Move, Point, is_unsafe};

/// In characters.
const LONGEST_MARK: usize = 12;

/// A node of a [`MoveTree`]: the position after the moves that lead to it. Adding moves changes no node's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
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

/// Moves with their variations, comments and marks. Each node's first child goes on with its line, so the first
/// children from the root are the main line. It does not know the rules.
///
/// ```
/// use gomoku::game::{Move, MoveTree, NodeId, Point};
///
/// let [center, beside, corner] = [(7, 7), (8, 7), (0, 0)].map(|(x, y)| Move::Place(Point::new(x, y)));
/// let mut tree = MoveTree::default();
/// let end = tree.add_line(NodeId::ROOT, [center, beside]);
/// let variation = tree.add_line(NodeId::ROOT, [center, corner]);
/// tree.add_comment(variation, "Too far away");
/// assert_eq!(tree.end_of_line(NodeId::ROOT), end);
/// assert_eq!(tree.moves_to(variation), [center, corner]);
/// ```
#[derive(Clone, Debug)]
pub struct MoveTree {
    nodes: Vec<Node>,
    comments: BTreeMap<NodeId, String>,
    marks: BTreeMap<(NodeId, Point), String>,
}

impl Default for MoveTree {
    fn default() -> Self {
        let none = NodeId::ROOT;
        let root = Node { last_move: Move::Pass, parent: none, first_child: none, next_sibling: none };
        Self { nodes: vec![root], comments: BTreeMap::new(), marks: BTreeMap::new() }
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

    /// Adds a paragraph to a node's comment. Space around it is dropped. Control characters but line feeds, and marks
    /// that change the direction of text, become spaces.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let clean = |character: char| match character {
            '\r' | '\n' => '\n',
            _ if is_unsafe(character) => ' ',
            _ => character,
        };
        let text: String = text.replace("\r\n", "\n").chars().map(clean).collect();
        if !text.trim().is_empty() && self.contains(node) {
            let comment = self.comments.entry(node).or_default();
            comment.extend([if comment.is_empty() { "" } else { "\n" }, text.trim()]);
        }
    }

    /// What is written on the board in a node's position: letters, short labels, and the shapes `△`, `□`, `○` and `×`.
    pub fn marks(&self, node: NodeId) -> impl Iterator<Item = (Point, &str)> {
        let marks = self.marks.range((node, Point::new(0, 0))..=(node, Point::new(u8::MAX, u8::MAX)));
        marks.map(|(&(_, point), text)| (point, text.as_str()))
    }

    /// Writes the first twelve characters of a text on a point, in place of any mark there. A blank text removes it.
    pub fn set_mark(&mut self, node: NodeId, point: Point, text: &str) {
        let text: String = text.trim().chars().filter(|&character| !is_unsafe(character)).take(LONGEST_MARK).collect();
        match text.trim() {
            "" => _ = self.marks.remove(&(node, point)),
            text if self.contains(node) => _ = self.marks.insert((node, point), text.into()),
            _ => {}
        }
    }

    /// Follows these moves from a node, adding those that are not there, and gives the node that they lead to.
    /// A node of another tree counts as the root.
    pub fn add_line(&mut self, from: NodeId, moves: impl IntoIterator<Item = Move>) -> NodeId {
        let from = if self.contains(from) { from } else { NodeId::ROOT };
        moves.into_iter().fold(from, |parent, next| self.add(parent, next))
    }

    pub(crate) fn replace_comment(&mut self, node: NodeId, text: &str) {
        self.comments.remove(&node);
        self.add_comment(node, text);
    }

    /// Gives a node the marks of another tree's node.
    pub(crate) fn copy_marks(&mut self, node: NodeId, other: &Self, from: NodeId) {
        other.marks(from).for_each(|(point, text)| self.set_mark(node, point, text));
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

    /// Every node with how many moves lead to it, each line to its end before the next.
    pub(crate) fn depth_first(&self) -> impl Iterator<Item = (NodeId, usize)> + '_ {
        std::iter::successors(Some((NodeId::ROOT, 0)), |&(node, depth)| match self.children(node).next() {
            Some(child) => Some((child, depth + 1)),
            None => {
                let ancestors = std::iter::successors(Some(node), |&node| self.parent(node));
                ancestors.zip((0..=depth).rev()).find_map(|(node, depth)| Some((self.next_sibling(node)?, depth)))
            }
        })
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        unless_root(self.get(node)?.next_sibling)
    }

    /// A copy in which each node has the children that `children` gives, and the comment that `comment` gives. A node
    /// keeps its marks. The ids change.
    pub(crate) fn rebuilt<'a>(
        &self,
        children: impl Fn(NodeId) -> Vec<NodeId>,
        comment: impl Fn(NodeId) -> Option<&'a str>,
    ) -> Self {
        let mut copy = Self::default();
        // Each with the copy of its parent.
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((node, parent)) = pending.pop() {
            let copied = copy.add_line(parent, self.last_move(node));
            copy.add_comment(copied, comment(node).unwrap_or_default());
            copy.copy_marks(copied, self, node);
            pending.extend(children(node).into_iter().rev().map(|child| (child, copied)));
        }
        copy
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

/// Trees are equal if they have the same variations in the same order, with the same comments and marks, whatever their ids.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        let are_alike = |((own, own_depth), (theirs, their_depth))| {
            (own_depth, self.last_move(own), self.comment(own))
                == (their_depth, other.last_move(theirs), other.comment(theirs))
                && self.marks(own).eq(other.marks(theirs))
        };
        self.move_count() == other.move_count() && self.depth_first().zip(other.depth_first()).all(are_alike)
    }
}

impl Eq for MoveTree {}
