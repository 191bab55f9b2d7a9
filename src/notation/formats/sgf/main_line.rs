//! The stones and moves of an SGF's main line. A fault there refuses the game.

use super::properties::short_name;
use crate::game::{Board, Color, Move, Point, Size};
use crate::notation::draft::{Draft, MOST_MOVES, from_top};
use crate::notation::{Place, Problem, RecordError};

/// `values` are the main line's, each with its property's name.
pub fn read<'a>(
    mut draft: Draft,
    values: impl Iterator<Item = (&'a [u8], &'a [u8])>,
    hinted_size: Option<Size>,
) -> Result<Draft, RecordError> {
    // A board, so that it does not grow however often a file names a point.
    let mut set_up = Board::new(draft.size.or(hinted_size).unwrap_or_default());
    for (name, value) in values {
        let read = read_value(&short_name(name), String::from_utf8_lossy(value).trim(), &mut draft, &mut set_up);
        read.map_err(|problem| problem.at(Place::Move(draft.moves.len() + 1)))?;
    }
    Ok(Draft {
        size: Some(set_up.size()),
        black: set_up.stones_of(Color::Black).collect(),
        white: set_up.stones_of(Color::White).collect(),
        is_likely_renju: draft.moves.contains(&Move::Pass),
        is_analysis: true,
        ..draft
    })
}

fn read_value(name: &str, value: &str, draft: &mut Draft, set_up: &mut Board) -> Result<(), Problem> {
    let is_setting_up = draft.moves.is_empty();
    match name {
        "B" => add_move(Color::Black, value, set_up.size(), draft)?,
        "W" => add_move(Color::White, value, set_up.size(), draft)?,
        "AB" | "AW" | "AE" if !is_setting_up => return Err(Problem::OutOfTurn),
        "AB" => put(value, Some(Color::Black), set_up)?,
        "AW" => put(value, Some(Color::White), set_up)?,
        "AE" => put(value, None, set_up)?,
        "PL" if is_setting_up && value.eq_ignore_ascii_case("B") => draft.first_to_move = Some(Color::Black),
        "PL" if is_setting_up && value.eq_ignore_ascii_case("W") => draft.first_to_move = Some(Color::White),
        _ => {}
    }
    Ok(())
}

fn add_move(color: Color, value: &str, size: Size, draft: &mut Draft) -> Result<(), Problem> {
    // The first move outranks `PL`.
    if draft.moves.is_empty() {
        draft.first_to_move = Some(color);
    }
    draft.claim_turn(color)?;
    if draft.moves.len() == MOST_MOVES {
        return Err(Problem::TooDeep);
    }
    draft.moves.push(read_move(value, size)?);
    Ok(())
}

fn put(value: &str, stone: Option<Color>, set_up: &mut Board) -> Result<(), Problem> {
    if !value.is_empty() {
        read_area(value, set_up.size())?.for_each(|point| set_up.set(point, stone));
    }
    Ok(())
}

/// One point, or all from a top left to a bottom right corner as in `aa:cc`.
pub fn read_area(value: &str, size: Size) -> Result<impl Iterator<Item = Point> + use<>, Problem> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (read_point(first, size)?, read_point(last, size)?);
    let row = move |row| (first.column()..=last.column()).map(move |column| Point::new(column, row));
    Ok((last.row()..=first.row()).flat_map(row))
}

pub fn read_move(value: &str, size: Size) -> Result<Move, Problem> {
    let is_pass = value.is_empty() || (value.eq_ignore_ascii_case("tt") && size.width().max(size.height()) < 20);
    if is_pass { Ok(Move::Pass) } else { read_point(value, size).map(Move::Place) }
}

pub fn read_point(value: &str, size: Size) -> Result<Point, Problem> {
    let index = |letter: u8| letter.to_ascii_lowercase() - b'a';
    let point = match *value.trim().as_bytes() {
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            from_top(size, index(column), index(row))
        }
        _ => None,
    };
    point.ok_or_else(|| Problem::unreadable(&value.to_ascii_lowercase()))
}
