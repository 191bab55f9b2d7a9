//! The part of an analysis board's tree that the page lists.

use std::collections::{BTreeMap, VecDeque};

use crate::club::Cursor;
use crate::game::NodeId;
use crate::notation::Record;
use crate::screens::Language;
use crate::web::protocol::TreeNode;

/// Besides the game and the line that is followed.
const MOST_OTHER_NODES: usize = 400;

/// The game, the line that is followed, and then the variations that start nearest to the cursor.
pub fn nodes_near(record: &Record, cursor: Cursor, language: Language) -> Vec<TreeNode> {
    let tree = record.tree();
    let lines = [record.main_nodes(), tree.path_to(cursor.goal)];
    let mut depths: BTreeMap<NodeId, usize> = lines.iter().flat_map(|line| line.iter().copied().zip(0..)).collect();
    let most = depths.len() + MOST_OTHER_NODES;
    let shown = tree.moves_to(cursor.node).len();
    let mut nearest_first: Vec<(NodeId, usize)> = depths.clone().into_iter().collect();
    nearest_first.sort_by_key(|&(_, depth)| depth.abs_diff(shown));
    let mut queue = VecDeque::from(nearest_first);
    while let Some((node, depth)) = queue.pop_front().filter(|_| depths.len() < most) {
        queue.extend(
            tree.children(node)
                .map(|child| (child, depth + 1))
                .filter(|&(child, depth)| depths.insert(child, depth).is_none()),
        );
    }
    let end = record.end();
    let tree_node = |(node, depth): (NodeId, usize)| {
        let parent = tree.parent(node)?;
        let remark = if tree.comment(node).is_some() { "*" } else { "" };
        let label = format!("{depth}. {}{remark}", language.move_label(tree.last_move(node)?));
        Some(TreeNode {
            id: node.0,
            parent: parent.0,
            label,
            point: tree.last_move(node)?.to_string(),
            continues: parent != end && tree.children(parent).next() == Some(node),
        })
    };
    depths.into_iter().filter_map(tree_node).collect()
}
