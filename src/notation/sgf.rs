//! Smart Game Format. The main line of the first game is read, whatever its `GM` says.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfProp};

use super::draft::{Draft, from_top, row_from_top, rule_named};
use super::{Hints, Place, Players, Problem, RecordError, joined, parse_size};
use crate::game::{Color, Move, Outcome, Point, Position, Size, WinReason};

/// Each node lies inside the one before it, and a far deeper tree overflows the stack when dropped.
const MAX_DEPTH: usize = 1000;

pub(super) fn read(text: &str, hints: Hints) -> Result<Draft, RecordError> {
    // Under a root of our own the parser leaves points as text, and does not take them for Go's.
    let wrapped = format!("(;GM[4]{})", first_tree(text)?.to_ascii_uppercase());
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
    for property in properties {
        let place = Place::Move(draft.moves.len() + 1);
        read_property(property, size, &mut draft).map_err(|problem| problem.at(place))?;
    }
    Ok(draft)
}

/// The text up to the bracket that closes the first tree, if it is whole and not too deep.
fn first_tree(text: &str) -> Result<&str, RecordError> {
    let (mut in_value, mut escaped, mut depth) = (false, false, 0);
    let mut branch_depths = Vec::new();
    let line_at = |end: usize| Place::Line(text[..end].trim_end().matches('\n').count() + 1);
    for (index, character) in text.char_indices() {
        match character {
            _ if escaped => escaped = false,
            '\\' if in_value => escaped = true,
            '[' | ']' => in_value = character == '[',
            _ if in_value => {}
            ';' => depth += 1,
            '(' => branch_depths.push(depth),
            ')' if branch_depths.len() == 1 => return Ok(text[..=index].trim_start()),
            ')' => depth = branch_depths.pop().unwrap_or(0),
            _ => {}
        }
        if depth.max(branch_depths.len()) > MAX_DEPTH {
            return Err(Problem::TooDeep.at(line_at(index)));
        }
    }
    Err(Problem::CutOff.at(line_at(text.len())))
}

fn read_property(property: &Prop, size: Size, draft: &mut Draft) -> Result<(), Problem> {
    let points = |values: &mut dyn Iterator<Item = &String>| -> Result<Vec<Point>, Problem> {
        Ok(values.map(|value| rectangle(value, size)).collect::<Result<Vec<_>, _>>()?.concat())
    };
    match property {
        Prop::B(value) => add_move(Color::Black, value, size, draft)?,
        Prop::W(value) => add_move(Color::White, value, size, draft)?,
        Prop::AB(_) | Prop::AW(_) | Prop::AE(_) if !draft.moves.is_empty() => return Err(Problem::OutOfTurn),
        Prop::AB(values) => draft.black.extend(points(&mut values.iter())?),
        Prop::AW(values) => draft.white.extend(points(&mut values.iter())?),
        Prop::AE(values) => {
            let cleared = points(&mut values.iter())?;
            draft.black.retain(|point| !cleared.contains(point));
            draft.white.retain(|point| !cleared.contains(point));
        }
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
fn rectangle(value: &str, size: Size) -> Result<Vec<Point>, Problem> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (read_point(first, size)?, read_point(last, size)?);
    let (columns, rows) = (first.column()..=last.column(), last.row()..=first.row());
    Ok(size.points().filter(|point| columns.contains(&point.column()) && rows.contains(&point.row())).collect())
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
        WinReason::Five => "",
        WinReason::Resignation => "R",
        WinReason::Time => "T",
        WinReason::Foul(_) | WinReason::Abandonment => "F",
    }
}
