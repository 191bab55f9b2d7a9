//! Writing SGF.

use std::collections::BTreeMap;
use std::fmt;

use super::properties::{SHAPES, escape, write_clock};
use crate::game::{Color, NodeId, Point, Size};
use crate::notation::draft::row_from_top;
use crate::notation::headers::name_from;
use crate::notation::{Ending, Record, RecordedResult};

/// A record as SGF. It is written piece by piece, since a large library's text may not fit in memory beside its tree.
pub struct SgfText<'a>(pub &'a Record);

impl fmt::Display for SgfText<'_> {
    fn fmt(&self, sgf: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(record) = self;
        let tree = record.tree();
        let start = record.main_line().after(0);
        let (end, main_nodes) = (record.end(), record.main_nodes());
        sgf.write_str(&root(record))?;
        // How many moves lead to the first node of each variation that is open.
        let mut open_depths = Vec::new();
        for (node, depth) in tree.depth_first() {
            while open_depths.pop_if(|&mut open| open >= depth).is_some() {
                sgf.write_str(")")?;
            }
            if let Some((parent, next)) = tree.parent(node).zip(tree.last_move(node)) {
                if parent == end || tree.children(parent).nth(1).is_some() {
                    sgf.write_str("\n(")?;
                    open_depths.push(depth);
                }
                let color = if depth % 2 == 1 { start.to_move() } else { !start.to_move() };
                write!(
                    sgf,
                    ";{}{}",
                    letter(color),
                    next.point().map_or("[]".into(), |point| value(start.size(), point))
                )?;
                // SGF has no property for the time that a move took, so this one is our own.
                if let Some(time) = record.move_times.get(depth - 1).filter(|_| main_nodes.get(depth) == Some(&node)) {
                    write!(sgf, "MT[{}.{:03}]", time / 1000, time % 1000)?;
                }
            }
            if let Some(comment) = tree.comment(node) {
                write!(sgf, "C[{}]", escape(comment))?;
            }
            sgf.write_str(&marks(record, node))?;
            if node == NodeId::ROOT {
                writeln!(sgf)?;
            }
            // An empty first variation ends the game, where others go on.
            if node == end && tree.children(node).next().is_some() {
                sgf.write_str("(;)")?;
            }
        }
        writeln!(sgf, "{})", ")".repeat(open_depths.len()))
    }
}

/// The first node, but for its comment.
fn root(record: &Record) -> String {
    let start = record.main_line().after(0);
    let size = start.size();
    let info = &record.info;
    let text = |text: &Option<String>| text.as_deref().and_then(name_from);
    let sides =
        if size.width() == size.height() { size.width().to_string() } else { size.to_string().replace('×', ":") };
    let (time, overtime) = info.clock.map(write_clock).unzip();
    let properties = [
        ("SZ", Some(sides)),
        ("RU", Some(start.rule().to_string())),
        ("PB", Some(text(&info.black).unwrap_or_default())),
        ("PW", Some(text(&info.white).unwrap_or_default())),
        ("RE", info.result.map(result)),
        ("DT", text(&info.date)),
        ("EV", text(&info.event)),
        ("TM", time.map(|seconds| seconds.to_string())),
        ("OT", overtime),
        ("ON", info.opening.map(|opening| <&str>::from(opening).into())),
    ];
    let mut sgf = String::from("(;GM[4]FF[4]CA[UTF-8]");
    sgf.extend(properties.into_iter().filter_map(|(name, value)| Some(format!("{name}[{}]", escape(&value?)))));
    for color in Color::BOTH {
        let stones: String = start.board().stones_of(color).map(|point| value(size, point)).collect();
        sgf.extend((!stones.is_empty()).then(|| format!("A{}{stones}", letter(color))));
    }
    sgf + &format!("PL[{}]", letter(start.to_move()))
}

fn marks(record: &Record, node: NodeId) -> String {
    let mut properties = BTreeMap::<&str, String>::new();
    for (point, text) in record.tree().marks(node) {
        let place = value(record.main_line().size(), point);
        match SHAPES.iter().find(|&&(_, shape)| shape == text) {
            Some(&(name, _)) => *properties.entry(name).or_default() += &place,
            None => *properties.entry("LB").or_default() += &place.replace(']', &format!(":{}]", escape(text))),
        }
    }
    properties.into_iter().map(|(name, values)| name.to_owned() + &values).collect()
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}

fn value(size: Size, point: Point) -> String {
    format!("[{}{}]", char::from(b'a' + point.column()), char::from(b'a' + row_from_top(size, point)))
}

fn result(result: RecordedResult) -> String {
    let code = |ending| match ending {
        Ending::Unstated => "",
        Ending::Resignation => "R",
        Ending::Time => "T",
        Ending::Forfeit => "F",
    };
    match result {
        RecordedResult::Win(color, ending) => format!("{}+{}", letter(color), code(ending)),
        RecordedResult::Draw => "0".into(),
        RecordedResult::Void => "Void".into(),
    }
}
