//! C5, of China's university contest: `{[C5][black][white][result][date place][event];B(H,8);W(I,9)}`.
//! It is taken apart as bytes, so that a wrong encoding spoils only its names.

use std::ops::Range;

use encoding_rs::GB18030;

use super::Reader;
use crate::game::{Color, Move};
use crate::notation::draft::Draft;
use crate::notation::headers::{date_from, name_from};
use crate::notation::results::result_named;
use crate::notation::source::{Offset, Source};
use crate::notation::{Place, Problem, RecordError, parse_point};

const MARK: &[u8] = b"[C5]";

pub struct Contest;

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window.eq_ignore_ascii_case(wanted))
}

impl Reader for Contest {
    fn recognises(&self, source: &Source) -> bool {
        let beginning = source.beginning();
        beginning
            .trim_start_matches(['{', ' '])
            .as_bytes()
            .get(..MARK.len())
            .is_some_and(|start| find(start, MARK).is_some())
    }

    fn find_games(&self, source: &Source) -> Result<Vec<Offset>, RecordError> {
        let from = |offset: usize| find(&source.bytes[offset..], MARK).map(|found| offset + found);
        let starts = std::iter::successors(from(0), |&start| from(start + MARK.len()));
        // An event may be called C5 too.
        let is_a_start = |&start: &usize| !source.bytes[..start].ends_with(b"]");
        Ok(starts.filter(is_a_start).map(|start| start as Offset).collect())
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        let bytes = &source.bytes[game.start + MARK.len()..game.end];
        let is_first_move = |&at: &usize| bytes[at] == b';' && starts_with_move(&bytes[at + 1..]);
        let (header, moves) = bytes.split_at((0..bytes.len()).find(is_first_move).unwrap_or(bytes.len()));
        let end = moves.iter().position(|&byte| byte == b'}');
        if end.is_none() && !(moves.is_empty() && header.contains(&b'}')) {
            return Err(Problem::CutOff.at(source.last_place(game)));
        }
        let mut draft = Draft { is_likely_renju: true, ..Draft::default() };
        let mut fields = fields(header).map(|field| source.decode(field, GB18030));
        draft.info.black = fields.next().and_then(|name| name_from(&name));
        draft.info.white = fields.next().and_then(|name| name_from(&name));
        draft.info.result = fields.next().and_then(|result| result_named(&result));
        draft.info.date = fields.next().and_then(|date| date_from(&date));
        draft.info.event = fields.next().and_then(|event| name_from(&event));
        let moves =
            moves[..end.unwrap_or(0)].split(|&byte| byte == b';').filter(|entry| !entry.trim_ascii().is_empty());
        for (number, entry) in (1..).zip(moves) {
            add_move(&String::from_utf8_lossy(entry), &mut draft).map_err(|problem| problem.at(Place::Move(number)))?;
        }
        Ok(draft)
    }
}

fn starts_with_move(bytes: &[u8]) -> bool {
    matches!(bytes.trim_ascii_start(), [b'B' | b'W' | b'b' | b'w', rest @ ..] if rest.trim_ascii_start().starts_with(b"("))
}

/// A bracket alone may be half of a character, so only `][` parts two fields.
fn fields(header: &[u8]) -> impl Iterator<Item = &[u8]> {
    let first = header.iter().position(|&byte| byte == b'[');
    let last = header.iter().rposition(|&byte| byte == b']');
    let mut rest = first.zip(last).and_then(|(first, last)| header.get(first + 1..last));
    std::iter::from_fn(move || {
        let bytes = rest?;
        let end = find(bytes, b"][");
        rest = end.map(|end| &bytes[end + 2..]);
        Some(&bytes[..end.unwrap_or(bytes.len())])
    })
}

/// From `B(H,8)`, which a remark such as `MARK[1]` may follow.
fn add_move(entry: &str, draft: &mut Draft) -> Result<(), Problem> {
    let read = || {
        let (color, rest) = entry.split_once('(')?;
        let color = match color.trim() {
            "B" | "b" => Color::Black,
            "W" | "w" => Color::White,
            _ => return None,
        };
        Some((color, parse_point(rest.split_once(')')?.0).ok()?))
    };
    let (color, point) = read().ok_or_else(|| Problem::unreadable(entry))?;
    draft.claim_turn(color)?;
    draft.moves.push(Move::Place(point));
    Ok(())
}
