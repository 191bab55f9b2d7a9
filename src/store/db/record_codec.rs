//! The stored text of records. Released databases hold these forms, so they may gain cases but never change.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::codec::{or_corrupt, parse, read_clock, read_move, read_point, read_start, write_clock, write_start};
use crate::game::record::{GameInfo, Record, RecordedResult};
use crate::game::{MoveTree, NodeId};
use crate::store::Result;

/// Of one record.
pub const MOST_STORED_BYTES: usize = 256 * 1024;

/// In a record that is cut, in characters, so that one comment does not take the room of all the variations.
const LONGEST_COMMENT: usize = 2000;

/// No move is stored in fewer.
const LEAST_BYTES_A_MOVE: usize = 3;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredInfo {
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    event: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
    /// `draw`, `void`, or the winner and the ending.
    result: Option<String>,
}

pub(in crate::store) fn write_info(info: &GameInfo) -> String {
    let GameInfo { black, white, date, event, clock, opening, result } = info.clone();
    let result = result.map(|result| match result {
        RecordedResult::Win(color, ending) => format!("{color} {}", <&str>::from(ending)),
        RecordedResult::Draw => "draw".into(),
        RecordedResult::Void => "void".into(),
    });
    let opening = opening.map(|opening| <&str>::from(opening).into());
    let stored = StoredInfo { black, white, date, event, clock: clock.map(write_clock), opening, result };
    serde_json::to_string(&stored).unwrap_or_default()
}

pub(in crate::store) fn read_info(json: &str) -> Result<GameInfo> {
    let StoredInfo { black, white, date, event, clock, opening, result } = serde_json::from_str(json)?;
    let read_result = |text: &str| match text.split_once(' ') {
        Some((color, ending)) => Ok(RecordedResult::Win(parse(color)?, parse(ending)?)),
        None if text == "draw" => Ok(RecordedResult::Draw),
        None => or_corrupt((text == "void").then_some(RecordedResult::Void), text),
    };
    Ok(GameInfo {
        black,
        white,
        date,
        event,
        clock: clock.as_deref().map(read_clock).transpose()?,
        opening: opening.as_deref().map(parse).transpose()?,
        result: result.as_deref().map(read_result).transpose()?,
    })
}

/// A line for the main line, and one for the info. Then one of all the moves in the order of their ids, each with
/// `parent:` before it unless it follows the one before. Then a line for each comment: its node, and its text as JSON.
/// Then a line for each mark: `node@point`, and its text as JSON.
pub(in crate::store) fn write_record(record: &Record) -> String {
    let tree = record.tree();
    let word = |node: NodeId| {
        let last_move = tree.last_move(node)?;
        let NodeId(parent) = tree.parent(node)?;
        Some(if parent + 1 == node.0 { format!("{last_move} ") } else { format!("{parent}:{last_move} ") })
    };
    let comment = |node: NodeId| Some(format!("\n{} {}", node.0, serde_json::Value::from(tree.comment(node)?)));
    let mut text = format!("{}\n{}\n", write_start(record.main_line()), write_info(&record.info));
    text.extend(tree.nodes().filter_map(word).chain(tree.nodes().filter_map(comment)));
    for node in tree.nodes() {
        text.extend(
            tree.marks(node).map(|(point, mark)| format!("\n{}@{point} {}", node.0, serde_json::Value::from(mark))),
        );
    }
    text
}

pub(in crate::store) fn read_record(text: &str) -> Result<Record> {
    let mut lines = text.split('\n');
    let main_line = read_start(lines.next().unwrap_or_default())?;
    let info = read_info(lines.next().unwrap_or_default())?;
    let mut tree = MoveTree::default();
    let mut last = NodeId::ROOT;
    for word in lines.next().unwrap_or_default().split_whitespace() {
        let (parent, name) = match word.split_once(':') {
            Some((parent, name)) => (NodeId(parse(parent)?), name),
            None => (last, word),
        };
        last = tree.add_line(parent, [read_move(name)?]);
    }
    for line in lines {
        let (node, json) = or_corrupt(line.split_once(' '), line)?;
        let text: String = serde_json::from_str(json)?;
        match node.split_once('@') {
            Some((node, point)) => tree.set_mark(NodeId(parse(node)?), read_point(point)?, &text),
            None => tree.add_comment(NodeId(parse(node)?), &text),
        }
    }
    Ok(Record::from_parts(main_line, tree, info))
}

pub fn stored_length(record: &Record) -> usize {
    write_record(record).len()
}

/// None if the record fits as it is. Otherwise the main line, and as much as fits of its comments and then of the
/// variations, those moves first that are nearest to the start.
pub fn cut_to_fit(record: &Record) -> Option<Record> {
    let tree = record.tree();
    let most_nodes = MOST_STORED_BYTES / LEAST_BYTES_A_MOVE;
    if tree.move_count() <= most_nodes && stored_length(record) <= MOST_STORED_BYTES {
        return None;
    }
    let main_nodes = record.main_nodes();
    let mut ranks: HashMap<NodeId, usize> = main_nodes.iter().copied().zip(0..).collect();
    let mut queue = VecDeque::from([NodeId::ROOT]);
    while let Some(node) = queue.pop_front().filter(|_| ranks.len() < most_nodes) {
        let next_rank = ranks.len();
        ranks.entry(node).or_insert(next_rank);
        queue.extend(tree.children(node));
    }
    let with_first = |count: usize| {
        let is_among = |count: usize, node| ranks.get(&node).is_some_and(|&rank| rank < count);
        let comment = |node| tree.comment(node).filter(|_| is_among(count, node)).map(shortened);
        let is_kept = |&child: &NodeId| is_among(count.max(main_nodes.len()), child);
        let mut kept = tree.rebuilt(|node| tree.children(node).filter(is_kept).collect(), comment);
        // The main line's moves always stay, but its marks go with its comments.
        for (node, _) in kept.depth_first().take(main_nodes.len()).skip(count).collect::<Vec<_>>() {
            Vec::from_iter(kept.marks(node).map(|(point, _)| point))
                .into_iter()
                .for_each(|point| kept.set_mark(node, point, ""));
        }
        Record::from_parts(record.main_line().clone(), kept, record.info.clone())
    };
    let counts: Vec<usize> = (1..=ranks.len()).collect();
    Some(with_first(counts.partition_point(|&count| stored_length(&with_first(count)) <= MOST_STORED_BYTES)))
}

fn shortened(comment: &str) -> &str {
    comment.char_indices().nth(LONGEST_COMMENT).map_or(comment, |(end, _)| &comment[..end])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::random_game;
    use crate::game::{Move, Rule, Size};

    #[test]
    fn the_stored_form_stays_as_it_is() {
        let info = r#"{"black":"Ann","white":null,"date":"2026-01-02","event":null,"clock":"300+5","opening":"swap2","result":"white time"}"#;
        let stored = format!(
            "renju;15;15;;;black;h8 i9 \n{info}\nh8 i9 1:pass j10 0:a1 \n0 \"Two\\nlines\"\n4 \"五\"\n1@a1 \"△\""
        );
        assert_eq!(write_record(&read_record(&stored).unwrap()), stored);
    }

    #[test]
    fn a_large_record_is_cut_to_its_main_line_and_its_earliest_moves() {
        let game = random_game(Rule::Freestyle, Size::STANDARD, 30, 1);
        let mut tree = MoveTree::of_line(game.moves());
        let end = tree.end_of_line(NodeId::ROOT);
        tree.add_comment(end, &"五".repeat(200_000));
        assert_eq!(cut_to_fit(&Record::new(game.clone())), None);
        let firsts: Vec<Move> = Size::STANDARD.points().map(Move::Place).collect();
        for &first in &firsts {
            for &second in firsts.iter().filter(|&&second| second != first) {
                tree.add_line(NodeId::ROOT, [first, second]);
            }
        }
        let cut = cut_to_fit(&Record::from_parts(game.clone(), tree, GameInfo::default())).unwrap();
        assert!((MOST_STORED_BYTES - 20..=MOST_STORED_BYTES).contains(&stored_length(&cut)));
        assert_eq!((cut.position_at(cut.end()), cut.tree().children(NodeId::ROOT).count()), (game, firsts.len()));
        assert_eq!(cut.tree().comment(cut.end()).unwrap().chars().count(), LONGEST_COMMENT);
    }
}
