//! Piskvork's two formats. Both list `x,y,milliseconds` from 1 at the top left.
//!
//! PSQ has a header with the size, and names after the moves; REC has only names before them.
//! Both close with a status line, after which Gomocup adds `winner,league`.

use super::draft::{Draft, from_top, lines, row_from_top, rule_named};
use super::{Hints, Place, Players, Problem, RecordError, Unwritable, parse_size};
use crate::game::{Color, Move, Outcome, Position, Size};

const HEADER: &str = "piskvorky";

/// A REC's moves start after its two names.
const FIRST_MOVE_WITHIN: usize = 3;

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
        || lines(text).take(FIRST_MOVE_WITHIN).any(|(_, line)| coordinates(line).is_some())
}

fn coordinates(line: &str) -> Option<(u8, u8)> {
    let fields: Vec<i64> = line.split(',').map(|field| field.trim().parse().ok()).collect::<Option<_>>()?;
    let [x, y, _time] = fields[..] else { return None };
    Some((x.try_into().ok()?, y.try_into().ok()?))
}

pub(super) fn read(text: &str, hints: Hints) -> Result<Draft, RecordError> {
    let lines: Vec<(Place, &str)> = lines(text).collect();
    let is_move = |(_, line): &(Place, &str)| coordinates(line).is_some();
    let &(first_place, first_line) = lines.first().ok_or(Problem::Empty)?;
    let mut draft = Draft::default();
    let start = match first_line.to_ascii_lowercase().strip_prefix(HEADER) {
        Some(header) => {
            let size = header.split(',').next().unwrap_or_default();
            draft.size = Some(parse_size(size).map_err(|_| Problem::unreadable(size).at(first_place))?);
            1
        }
        None => lines.iter().position(is_move).unwrap_or(0),
    };
    let end = lines.iter().rposition(is_move).map_or(start, |last| last + 1);
    let size = draft.size.or(hints.size).unwrap_or_default();
    for &(place, line) in &lines[start..end] {
        draft.moves.push(read_move(line, size).ok_or_else(|| Problem::unreadable(line).at(place))?);
    }
    let trailer = &lines[end..];
    let Some(status) = trailer.iter().rposition(|&(_, line)| is_status(line, trailer.len())) else {
        return Err(Problem::CutOff.at(lines.last().map_or(first_place, |&(place, _)| place)));
    };
    if let Some(&(place, line)) = trailer[..status].iter().find(|(_, line)| is_broken_move(line)) {
        return Err(Problem::unreadable(line).at(place));
    }
    draft.rule = trailer.get(status + 1).and_then(|(_, line)| rule_named(line.split_once(',')?.1));
    drop_repeated_last_move(&mut draft.moves);
    Ok(draft)
}

fn read_move(line: &str, size: Size) -> Option<Move> {
    match coordinates(line)? {
        (0, 0) => Some(Move::Pass),
        (x, y) => from_top(size, x.checked_sub(1)?, y.checked_sub(1)?).map(Move::Place),
    }
}

/// Alone after the moves, a positive number is the stump of another move.
fn is_status(line: &str, trailer_lines: usize) -> bool {
    line.parse::<i32>().is_ok_and(|status| status <= 0 || trailer_lines > 1)
}

fn is_broken_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(x, _)| x.trim().parse::<i64>().is_ok())
}

/// Gomocup's referee also logs the answer that lost a game: an engine's own last move, sent again.
fn drop_repeated_last_move(moves: &mut Vec<Move>) {
    if matches!(moves[..], [.., earlier @ Move::Place(_), _, last] if earlier == last) {
        moves.pop();
    }
}

pub(super) fn write(position: &Position, players: Players) -> Result<String, Unwritable> {
    let size = position.size();
    if Position::new(position.rule(), size) != Ok(position.after(0)) {
        return Err(Unwritable);
    }
    let mut lines = vec![format!("Piskvorky {}x{}, 11:11, 0", size.width(), size.height())];
    lines.extend(position.moves().iter().map(|next| match *next {
        Move::Place(point) => format!("{},{},0", point.column() + 1, row_from_top(size, point) + 1),
        Move::Pass => "0,0,0".into(),
    }));
    // Without commas, no name can pass for a move.
    lines.extend([players.black, players.white].map(|name| name.replace(',', " ")));
    let winner = match players.outcome.and_then(Outcome::winner) {
        None => 0,
        Some(Color::Black) => 1,
        Some(Color::White) => 2,
    };
    lines.push(format!("-1\r\n{winner},{}\r\n", position.rule()));
    Ok(lines.join("\r\n"))
}
