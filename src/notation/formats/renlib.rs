//! RenLib's `.lib`: a header, and then a tree on 15×15, depth first. A node is a point and flags, and then its texts.

use std::collections::BTreeMap;
use std::ops::Range;

use encoding_rs::UTF_8;

use super::{Reader, TreeReader};
use crate::game::{Move, MoveTree, NodeId, Point, Size};
use crate::notation::draft::{Draft, MOST_MOVES, from_top, row_from_top};
use crate::notation::source::{Source, at_most};
use crate::notation::tree_builder::TreeBuilder;
use crate::notation::{Place, Problem, Record, RecordError, headers};

const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const MARK_LENGTH: usize = 8;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
/// The node only carries a label.
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second byte of those.
const HAS_LABEL: u8 = 0x01;

/// The root in the first node, and otherwise a pass.
const NO_POINT: u8 = 0;

/// What a marked move has on its stone.
const MARK: &str = "△";

/// It parts a comment's title from its body.
const END_OF_TITLE: char = '\x08';

/// In bytes, of the lines that we put before the root's comment.
const LONGEST_HEADERS: usize = 4096;

pub struct RenLib;

struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    /// It stands on the node's point, in the position before the node.
    label: &'a [u8],
}

impl Node<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// `bytes` are those of its comment, or the first of them.
    fn decode(&self, bytes: &[u8], source: &Source) -> String {
        let text = if self.has(HAS_OLD_COMMENT) {
            bytes.iter().map(|byte| char::from(byte & 0x7f)).collect()
        } else {
            source.decode(bytes, UTF_8)
        };
        text.trim_end_matches('\0').replace(END_OF_TITLE, "\n")
    }
}

impl Reader for RenLib {
    fn recognises(&self, source: &Source) -> bool {
        source.bytes.starts_with(&HEADER[..MARK_LENGTH])
    }

    fn read(&self, source: &Source, _: Range<usize>) -> Result<Draft, RecordError> {
        let mut rest = source.bytes.get(HEADER.len()..).ok_or(Problem::CutOff)?;
        let mut draft =
            Draft { size: Some(Size::STANDARD), is_likely_renju: true, is_analysis: true, ..Draft::default() };
        // How many nodes have more children to come.
        let mut forks = 0;
        let mut is_main_line = true;
        let mut is_first = true;
        while !rest.is_empty() {
            let node = take_node(&mut rest).ok_or(Problem::CutOff)?;
            forks += usize::from(node.has(HAS_SIBLING));
            if forks > MOST_MOVES {
                return Err(Problem::TooDeep.into());
            } else if std::mem::take(&mut is_first) && node.point == NO_POINT {
                read_headers(&node.decode(at_most(node.comment, LONGEST_HEADERS), source), &mut draft);
            } else if !node.has(IS_NO_MOVE) {
                let place = is_main_line.then_some(Place::Move(draft.moves.len() + 1));
                let next = move_of(node.point).ok_or(RecordError { place, problem: Problem::Damaged })?;
                draft.moves.extend((is_main_line && draft.moves.len() < MOST_MOVES).then_some(next));
            }
            if node.has(HAS_NO_CHILD) {
                is_main_line = false;
                let Some(fewer) = forks.checked_sub(1) else { break };
                forks = fewer;
            }
        }
        Ok(draft)
    }

    fn tree_reader(&self) -> Option<TreeReader> {
        Some(read_tree)
    }
}

fn read_tree(source: &Source, _: Range<usize>, _: &Draft, tree: &mut TreeBuilder) {
    let mut rest = source.bytes.get(HEADER.len()..).unwrap_or_default();
    let mut forks = Vec::new();
    for (index, node) in std::iter::from_fn(|| take_node(&mut rest)).enumerate() {
        let comment = node.decode(tree.fitting_part(node.comment, 0), source);
        forks.extend(node.has(HAS_SIBLING).then_some(tree.cursor()));
        let point = move_of(node.point).and_then(Move::point);
        if let Some(point) = point {
            tree.mark(point, source.decode(at_most(node.label, LONGEST_HEADERS), UTF_8).trim_end_matches('\0'));
        }
        if index == 0 && node.point == NO_POINT {
            tree.comment(split_headers(&comment).1);
        } else if let Some(next) = move_of(node.point).filter(|_| !node.has(IS_NO_MOVE)) {
            tree.play(next);
            tree.comment(&comment);
            point.into_iter().filter(|_| node.has(IS_MARKED)).for_each(|point| tree.mark(point, MARK));
        }
        if node.has(HAS_NO_CHILD) {
            let Some(fork) = forks.pop() else { break };
            tree.go_back(fork);
        }
    }
}

fn move_of(point: u8) -> Option<Move> {
    match point {
        NO_POINT => Some(Move::Pass),
        _ => from_top(Size::STANDARD, (point & 0xf).checked_sub(1)?, point >> 4).map(Move::Place),
    }
}

/// None if the file ends within it.
fn take_node<'a>(rest: &mut &'a [u8]) -> Option<Node<'a>> {
    let [point, flags] = take_pair(rest)?;
    let [_, more_flags] = if flags & HAS_MORE_FLAGS != 0 { take_pair(rest)? } else { [0; 2] };
    let comment = match flags {
        // An old comment is ASCII, and its last character has the high bit set.
        _ if flags & HAS_OLD_COMMENT != 0 => take_text(rest, |byte| byte == 0 || !byte.is_ascii())?,
        _ if flags & HAS_COMMENT != 0 => take_text(rest, |byte| byte == 0)?,
        _ => &[],
    };
    let label = if more_flags & HAS_LABEL != 0 { take_text(rest, |byte| byte == 0)? } else { &[] };
    Some(Node { point, flags, comment, label })
}

fn take_pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    let (&pair, after) = rest.split_first_chunk()?;
    *rest = after;
    Some(pair)
}

/// Up to and with its last byte. It is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> Option<&'a [u8]> {
    let (text, _) = rest.split_at(rest.iter().position(|&byte| is_last(byte))? + 1);
    *rest = rest.get(text.len().next_multiple_of(2)..).unwrap_or_default();
    Some(text)
}

/// The lines that we put before the root's comment, if they are there, and the comment.
fn split_headers(comment: &str) -> (&str, &str) {
    if comment.starts_with("# rule: ") {
        comment.split_once("\r\n\r\n").unwrap_or((comment, ""))
    } else {
        ("", comment)
    }
}

fn read_headers(comment: &str, draft: &mut Draft) {
    let mut found = Draft::default();
    for line in split_headers(comment).0.lines() {
        headers::read(line.trim_start_matches('#'), &mut found).ok();
    }
    draft.rule = found.rule;
    draft.info = found.info;
}

/// What is written as one node.
#[derive(Clone, Copy, Default)]
struct Entry<'a> {
    /// None if it is no move.
    node: Option<NodeId>,
    point: Option<Point>,
    label: Option<&'a str>,
    has_sibling: bool,
}

/// The caller has checked that the format can hold the game.
pub fn write(record: &Record) -> Vec<u8> {
    let tree = record.tree();
    let first_comment = headers::write(record) + "\n" + tree.comment(NodeId::ROOT).unwrap_or_default();
    let end = record.end();
    let mut bytes = HEADER.to_vec();
    let mut pending = vec![Entry { node: Some(NodeId::ROOT), ..Entry::default() }];
    while let Some(Entry { node, point, label, has_sibling }) = pending.pop() {
        let comment =
            node.and_then(|node| if node == NodeId::ROOT { Some(&*first_comment) } else { tree.comment(node) });
        let mut marks: BTreeMap<Point, &str> = node.into_iter().flat_map(|node| tree.marks(node)).collect();
        let own_mark = point.filter(|point| marks.get(point) == Some(&MARK)).and_then(|point| marks.remove(&point));
        let children = node.map(|node| children(tree, node, node == end, marks)).unwrap_or_default();
        let flags = [
            (has_sibling, HAS_SIBLING),
            (children.is_empty(), HAS_NO_CHILD),
            (own_mark.is_some(), IS_MARKED),
            (comment.is_some(), HAS_COMMENT),
            (node.is_none(), IS_NO_MOVE),
            (label.is_some(), HAS_MORE_FLAGS),
        ];
        bytes.push(point.map_or(NO_POINT, |point| row_from_top(Size::STANDARD, point) << 4 | (point.column() + 1)));
        bytes.push(flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, flag)| flag).sum());
        bytes.extend(label.iter().flat_map(|_| [0, HAS_LABEL]));
        let comment = comment.map(|text| text.replacen('\n', &END_OF_TITLE.to_string(), 1).replace('\n', "\r\n"));
        for text in [comment.as_deref(), label].into_iter().flatten() {
            bytes.extend(text.bytes());
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
        let last_first = children.into_iter().rev().enumerate();
        pending.extend(last_first.map(|(index, child)| Entry { has_sibling: index > 0, ..child }));
    }
    bytes
}

/// A mark is the label of the move on its point, or else of an entry that is no move.
fn children<'a>(tree: &MoveTree, node: NodeId, ends_game: bool, mut marks: BTreeMap<Point, &'a str>) -> Vec<Entry<'a>> {
    // An empty first branch ends the game, where variations go on.
    let mut entries = Vec::from_iter((ends_game && tree.children(node).next().is_some()).then(Entry::default));
    for child in tree.children(node) {
        let point = tree.last_move(child).and_then(Move::point);
        entries.push(Entry {
            node: Some(child),
            point,
            label: point.and_then(|point| marks.remove(&point)),
            has_sibling: false,
        });
    }
    entries.extend(marks.into_iter().map(|(point, text)| Entry {
        point: Some(point),
        label: Some(text),
        ..Entry::default()
    }));
    entries
}
