//! What a replay and an analysis board show of a record's tree.

use super::Control;
use crate::discord::api::Button;
use crate::discord::api::markdown::{plain, shorten};
use crate::game::NodeId;
use crate::notation::Record;
use crate::screens::{Language, t};

/// Discord's limits for a select, and for the label of an option.
const MOST_OPTIONS: usize = 25;
pub const LONGEST_LABEL: usize = 100;

/// Two rows of buttons that step from a node along the line that ends in `goal`.
pub fn steps(record: &Record, node: NodeId, goal: NodeId, go_to: impl Fn(NodeId) -> Button) -> [Vec<Control>; 2] {
    let line = record.tree().path_to(goal);
    let shown = record.tree().moves_to(node).len();
    let jump = |(label, by): (&str, isize)| {
        let target = line.get(shown.saturating_add_signed(by)).copied().unwrap_or(goal);
        Control::button(label, go_to(target)).disabled(target == node)
    };
    [
        [("|◀", isize::MIN), ("◀", -1), ("▶", 1), ("▶|", isize::MAX)].map(jump).into(),
        [("−5", -5), ("+5", 5)].map(jump).into(),
    ]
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
