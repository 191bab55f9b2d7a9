//! Smart Game Format. The main line of the first game is read, whatever its `GM` says.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfProp};

use super::draft::{Draft, from_top, row_from_top, rule_named};
use super::{Hints, Place, Players, Problem, RecordError, joined, parse_size};
use crate::game::{Board, Color, Move, Outcome, Point, Position, Size, WinReason};

/// Each node lies inside the one before it, and a far deeper tree overflows the stack when dropped.
const MAX_DEPTH: usize = 1000;

/// No encoding has a longer name.
const LONGEST_CHARSET: usize = 40;

/// Early SGF spelled properties out. These are the ones that we read.
const LONG_NAMES: [(&str, &str); 8] = [
    ("BLACK", "B"),
    ("WHITE", "W"),
    ("ADDBLACK", "AB"),
    ("ADDWHITE", "AW"),
    ("ADDEMPTY", "AE"),
    ("PLAYER", "PL"),
    ("SIZE", "SZ"),
    ("RULES", "RU"),
];

/// The encoding that an SGF file names in its `CA`. Any other file is UTF-8.
pub(super) fn encoding(bytes: &[u8]) -> &'static Encoding {
    let named_at = |start: usize| {
        let (name, rest) = bytes[start..].split_at_checked(3)?;
        let end = name
            .eq_ignore_ascii_case(b"CA[")
            .then(|| rest.iter().take(LONGEST_CHARSET).position(|&byte| byte == b']'))??;
        Encoding::for_label(&rest[..end]).filter(|encoding| encoding.is_ascii_compatible())
    };
    let is_sgf = bytes.trim_ascii_start().starts_with(b"(");
    is_sgf.then(|| (0..bytes.len()).find_map(named_at)).flatten().unwrap_or(UTF_8)
}

pub(super) fn read(text: &str, hints: Hints) -> Result<Draft, RecordError> {
    // Under a root of our own the parser leaves points as text, and does not take them for Go's.
    let wrapped = format!("(;GM[4]{})", first_tree(text)?);
    let Ok(Some(GameTree::Unknown(root))) = sgf_parse::parse(&wrapped).map(|trees| trees.into_iter().next()) else {
        return Err(Problem::Malformed.into());
    };
    let properties: Vec<&Prop> = root.main_variation().flat_map(|node| node.properties()).collect();
    let mut draft = Draft::default();
    if let Some(size) = properties.iter().find(|property| property.identifier() == "SZ") {
        let text = size.to_string();
        draft.size = Some(parse_size(text.trim_matches(['S', 'Z', '[', ']'])).map_err(|_| Problem::unreadable(&text))?);
    }
    let size = draft.size.or(hints.size).unwrap_or_default();
    // A board, so that it does not grow however often a file names a point.
    let mut set_up = Board::new(size);
    for property in properties {
        let place = Place::Move(draft.moves.len() + 1);
        read_property(property, size, &mut set_up, &mut draft).map_err(|problem| problem.at(place))?;
    }
    draft.black = set_up.stones_of(Color::Black).collect();
    draft.white = set_up.stones_of(Color::White).collect();
    Ok(draft)
}

/// The first tree in upper case and with short property names, if it is whole and not too deep.
fn first_tree(text: &str) -> Result<String, RecordError> {
    let (mut in_value, mut escaped, mut depth) = (false, false, 0);
    let mut branch_depths = Vec::new();
    let mut tree = String::new();
    let mut name = String::new();
    let line_at = |end: usize| Place::Line(text[..end].trim_end().matches('\n').count() + 1);
    for (index, character) in text.char_indices() {
        if !in_value && character.is_ascii_alphabetic() {
            name.push(character);
            continue;
        }
        tree += &short_name(&std::mem::take(&mut name));
        tree.push(character.to_ascii_uppercase());
        match character {
            _ if escaped => escaped = false,
            '\\' if in_value => escaped = true,
            '[' | ']' => in_value = character == '[',
            _ if in_value => {}
            ';' => depth += 1,
            '(' => branch_depths.push(depth),
            ')' if branch_depths.len() == 1 => return Ok(tree),
            ')' => depth = branch_depths.pop().unwrap_or(0),
            _ => {}
        }
        if depth.max(branch_depths.len()) > MAX_DEPTH {
            return Err(Problem::TooDeep.at(line_at(index)));
        }
    }
    Err(Problem::CutOff.at(line_at(text.len())))
}

/// Only a long name's capitals count: `SiZe` is `SZ`. A file whose case was changed has lost them.
fn short_name(name: &str) -> Cow<'static, str> {
    if let Some(&(_, short)) = LONG_NAMES.iter().find(|(long, _)| long.eq_ignore_ascii_case(name)) {
        return short.into();
    }
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() }.into()
}

fn read_property(property: &Prop, size: Size, set_up: &mut Board, draft: &mut Draft) -> Result<(), Problem> {
    let mut put = |values: &mut dyn Iterator<Item = &String>, stone: Option<Color>| {
        for value in values {
            rectangle(value, size)?.for_each(|point| set_up.set(point, stone));
        }
        Ok::<(), Problem>(())
    };
    match property {
        Prop::B(value) => add_move(Color::Black, value, size, draft)?,
        Prop::W(value) => add_move(Color::White, value, size, draft)?,
        Prop::AB(_) | Prop::AW(_) | Prop::AE(_) if !draft.moves.is_empty() => return Err(Problem::OutOfTurn),
        Prop::AB(values) => put(&mut values.iter(), Some(Color::Black))?,
        Prop::AW(values) => put(&mut values.iter(), Some(Color::White))?,
        Prop::AE(values) => put(&mut values.iter(), None)?,
        Prop::PL(color) if draft.moves.is_empty() => {
            draft.first_to_move = Some(if *color == sgf_parse::Color::Black { Color::Black } else { Color::White });
        }
        Prop::RU(name) => draft.rule = rule_named(&name.text),
        Prop::Invalid(name, _) if ["B", "W", "AB", "AW", "AE"].contains(&name.as_str()) => {
            return Err(Problem::unreadable(&property.to_string()));
        }
        _ => {}
    }
    Ok(())
}

fn add_move(color: Color, value: &str, size: Size, draft: &mut Draft) -> Result<(), Problem> {
    if draft.moves.is_empty() {
        draft.first_to_move = Some(color);
    } else if draft.to_move() != color {
        return Err(Problem::OutOfTurn);
    }
    let is_pass = value.trim().is_empty() || (value == "TT" && size.width().max(size.height()) < 20);
    draft.moves.push(if is_pass { Move::Pass } else { Move::Place(read_point(value, size)?) });
    Ok(())
}

fn read_point(value: &str, size: Size) -> Result<Point, Problem> {
    let point = match *value.trim().as_bytes() {
        [column @ b'A'..=b'Z', row @ b'A'..=b'Z'] => from_top(size, column - b'A', row - b'A'),
        _ => None,
    };
    point.ok_or_else(|| Problem::unreadable(&value.to_ascii_lowercase()))
}

/// One point, or all those from a top left to a bottom right corner: `aa:cc`.
fn rectangle(value: &str, size: Size) -> Result<impl Iterator<Item = Point>, Problem> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (read_point(first, size)?, read_point(last, size)?);
    let row = move |row| (first.column()..=last.column()).map(move |column| Point::new(column, row));
    Ok((last.row()..=first.row()).flat_map(row))
}

pub(super) fn write(position: &Position, players: Players) -> String {
    let (start, size) = (position.after(0), position.size());
    let letter = |color| if color == Color::Black { 'B' } else { 'W' };
    let value = |point: Point| {
        format!("[{}{}]", char::from(b'a' + point.column()), char::from(b'a' + row_from_top(size, point)))
    };
    let escaped = |text: &str| text.replace('\\', "\\\\").replace(']', "\\]");
    let sides =
        if size.width() == size.height() { joined([size.width()]) } else { size.to_string().replace('×', ":") };

    let mut sgf = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{sides}]RU[{}]", position.rule());
    sgf += &format!("PB[{}]PW[{}]", escaped(players.black), escaped(players.white));
    match players.outcome {
        Some(Outcome::Win(color, reason)) => sgf += &format!("RE[{}+{}]", letter(color), reason_code(reason)),
        Some(Outcome::Draw(_)) => sgf += "RE[0]",
        Some(Outcome::CalledOff) => sgf += "RE[Void]",
        None => {}
    }
    for color in Color::BOTH {
        let stones: String = start.board().stones_of(color).map(value).collect();
        if !stones.is_empty() {
            sgf += &format!("A{}{stones}", letter(color));
        }
    }
    sgf += &format!("PL[{}]\n", letter(start.to_move()));
    for (next, color) in position.moves().iter().zip([start.to_move(), !start.to_move()].into_iter().cycle()) {
        sgf += &format!(";{}{}", letter(color), next.point().map_or("[]".into(), value));
    }
    sgf + ")\n"
}

fn reason_code(reason: WinReason) -> &'static str {
    match reason {
        WinReason::Five | WinReason::Decision => "",
        WinReason::Resignation => "R",
        WinReason::Time => "T",
        WinReason::Foul(_) | WinReason::Abandonment | WinReason::NoShow => "F",
    }
}
