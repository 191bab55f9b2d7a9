//! What a replay and an analysis board show of a record's tree.

use super::message::Control;
use crate::discord::api::button::Button;
use crate::discord::api::markdown::{escape, plain, shorten};
use crate::game::{NodeId, Position};
use crate::notation::Record;
use crate::text::{Language, t};

/// Discord's limits for a select, and for the label of an option.
const MOST_OPTIONS: usize = 25;
pub const LONGEST_LABEL: usize = 100;

/// Escaping can double it, and it must leave room in a message for the rest.
const LONGEST_COMMENT: usize = 500;
const MOST_COMMENT_LINES: usize = 12;

/// "`12/31` Move 12: J7 · variation", on the way to `goal`.
pub fn progress(record: &Record, node: NodeId, goal: NodeId, position: &Position, language: Language) -> String {
    let count = format!("`{}/{}`", position.moves().len(), record.tree().moves_to(goal).len());
    let last_move = language.last_move(position).map(|last| format!(" {last}")).unwrap_or_default();
    let variation = (record.fork_of(node) != node).then(|| format!(" · {}", t!(language, "analysis-variation")));
    count + &last_move + &variation.unwrap_or_default()
}

/// The node's comment as a quotation.
pub fn comment(record: &Record, node: NodeId) -> Option<String> {
    let comment = shorten(record.tree().comment(node)?, LONGEST_COMMENT);
    let mut lines: Vec<String> = comment.lines().filter(|line| !line.trim().is_empty()).map(escape).collect();
    if lines.len() > MOST_COMMENT_LINES {
        lines.splice(MOST_COMMENT_LINES.., ["…".into()]);
    }
    Some(format!("> {}", lines.join("\n> ")))
}

/// The select of the moves from a node, if there is a choice. Of more than it can hold, it has those with the longest lines.
pub fn branches(record: &Record, node: NodeId, button: Button, language: Language) -> Option<Control> {
    let tree = record.tree();
    let mut children = record.branches(node);
    if let Some(others) = children.get_mut(1..).filter(|others| others.len() >= MOST_OPTIONS) {
        others.sort_by_cached_key(|&child| std::cmp::Reverse(tree.moves_to(tree.end_of_line(child)).len()));
    }
    let option = |&child: &NodeId| {
        let remark = tree.comment(child).map(|comment| format!(" · {}", plain(comment))).unwrap_or_default();
        let played = (record.fork_of(child) == child).then(|| format!(" ({})", t!(language, "record-game-move")));
        let label = language.move_label(tree.last_move(child)?) + &played.unwrap_or_default() + &remark;
        Some((shorten(&label, LONGEST_LABEL), child.0.to_string()))
    };
    let options = children.iter().take(MOST_OPTIONS).filter_map(option);
    let share = (children.len() > MOST_OPTIONS).then(|| format!(" ({MOST_OPTIONS}/{})", children.len()));
    let placeholder = t!(language, "select-branch") + &share.unwrap_or_default();
    (!children.is_empty()).then(|| Control::select(placeholder, button, options))
}
