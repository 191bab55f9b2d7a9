//! Rearranging a record's variations. Each change gives the nodes new ids.

use super::{GameInfo, Record};
use crate::game::{MoveTree, NodeId};

impl Record {
    pub(crate) fn replace_comment(&mut self, node: NodeId, text: &str) {
        self.tree.replace_comment(node, text);
    }

    /// Whether `promote` would change anything.
    pub(crate) fn can_promote(&self, node: NodeId, keeps_game: bool) -> bool {
        let order = self.promoted_order(node, keeps_game);
        let is_reordered = |step: NodeId| !self.tree.children(step).eq(order(step));
        !keeps_game && self.fork_of(node) != node || self.tree.path_to(node).into_iter().any(is_reordered)
    }

    /// Makes the node's line the main line, or with `keeps_game` the first of the variations. Gives the node's new id.
    pub(crate) fn promote(&mut self, node: NodeId, keeps_game: bool) -> NodeId {
        let moves = self.tree.moves_to(node);
        let promoted = self.tree_with(self.promoted_order(node, keeps_game));
        self.tree = promoted;
        if !keeps_game {
            self.extend_main_line();
        }
        self.tree.add_line(NodeId::ROOT, moves)
    }

    /// Removes the node's move and all that follows it. Gives the new id of the node before.
    pub(crate) fn delete(&mut self, node: NodeId) -> NodeId {
        let earlier_moves = self.tree.moves_to(self.tree.parent(node).unwrap_or(node));
        if node != NodeId::ROOT && self.fork_of(node) == node {
            self.main_line = self.main_line.after(earlier_moves.len());
            self.info.result = None;
        }
        self.tree = self.tree_with(|parent| self.tree.children(parent).filter(|&child| child != node).collect());
        self.tree.add_line(NodeId::ROOT, earlier_moves)
    }

    /// Lets the main line follow the first children to their end.
    pub(crate) fn extend_main_line(&mut self) {
        let longest = self.position_at(self.tree.end_of_line(NodeId::ROOT));
        self.info.result.take_if(|_| longest != self.main_line);
        self.main_line = longest;
    }

    /// The moves that lead to a node as the main line, with all that follows the node as variations.
    pub(crate) fn seen_from(&self, node: NodeId) -> Self {
        let path = self.tree.path_to(node);
        let next_on_path = |parent| path.get(path.iter().position(|&step| step == parent)? + 1).copied();
        let children =
            |parent| next_on_path(parent).map_or_else(|| self.tree.children(parent).collect(), |next| vec![next]);
        let tree = self.tree.rebuilt(children, |step| self.tree.comment(step).filter(|_| next_on_path(step).is_none()));
        Self::from_parts(self.position_at(node), tree, GameInfo::default())
    }

    fn promoted_order(&self, node: NodeId, keeps_game: bool) -> impl Fn(NodeId) -> Vec<NodeId> {
        let (game, path) = (self.main_nodes(), self.tree.path_to(node));
        move |parent| {
            let mut children: Vec<NodeId> = self.tree.children(parent).collect();
            children.sort_by_key(|child| (!(keeps_game && game.contains(child)), !path.contains(child)));
            children
        }
    }

    fn tree_with(&self, children: impl Fn(NodeId) -> Vec<NodeId>) -> MoveTree {
        self.tree.rebuilt(children, |node| self.tree.comment(node))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{played, point};
    use crate::game::{Move, Rule};

    fn line(names: &str) -> Vec<Move> {
        names.split(' ').map(|name| Move::Place(point(name))).collect()
    }

    /// The game h8 i9 j8, with two variations at its second move. Gives the last node of the second.
    fn with_variations() -> (Record, NodeId) {
        let mut record = Record::new(played(Rule::Freestyle, "h8 i9 j8"));
        record.add_line(NodeId::ROOT, line("h8 h9")).unwrap();
        let node = record.add_line(NodeId::ROOT, line("h8 g7 g8")).unwrap();
        record.add_comment(node, "Good");
        record.set_mark(node, point("a1"), "A");
        (record, node)
    }

    fn second_moves(record: &Record) -> Vec<Move> {
        record.tree.children(record.node_after(1)).filter_map(|node| record.tree.last_move(node)).collect()
    }

    #[test]
    fn a_promoted_variation_keeps_its_notes_and_never_displaces_a_game_that_is_kept() {
        for (keeps_game, order, main_line) in [(false, "g7 i9 h9", "h8 g7 g8"), (true, "i9 g7 h9", "h8 i9 j8")] {
            let (mut record, node) = with_variations();
            assert!(record.can_promote(node, keeps_game));
            let node = record.promote(node, keeps_game);
            assert_eq!((second_moves(&record), record.main_line.moves()), (line(order), &line(main_line)[..]));
            assert_eq!((record.tree.comment(node), record.tree.marks(node).count()), (Some("Good"), 1));
            assert!(!record.can_promote(node, keeps_game));
        }
    }

    #[test]
    fn a_deleted_move_takes_only_what_follows_it() {
        let (mut record, _) = with_variations();
        let before = record.delete(record.node_after(2));
        assert_eq!((before, second_moves(&record), record.tree.move_count()), (record.end(), line("h9 g7"), 4));
    }

    #[test]
    fn from_a_node_only_its_past_and_its_future_are_left() {
        let (record, node) = with_variations();
        let rest = record.seen_from(record.tree.parent(node).unwrap());
        assert_eq!((rest.main_line.moves(), rest.tree.move_count()), (&line("h8 g7")[..], 3));
        assert_eq!(rest.tree.comment(rest.tree.end_of_line(NodeId::ROOT)), Some("Good"));
    }
}
