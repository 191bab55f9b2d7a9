//! Piskvork's two formats. Both list `x,y,milliseconds` from 1 at the top left.
//!
//! PSQ has a header with the size, and names after the moves; REC has only names before them.
//! Both close with a status line, after which Gomocup adds `winner,league`.

use std::ops::Range;

use super::Reader;
use crate::game::{Color, Move, Size};
use crate::notation::draft::{Draft, from_top, row_from_top};
use crate::notation::headers::name_from;
use crate::notation::source::{Line, Source};
use crate::notation::{Ending, Problem, Record, RecordError, RecordedResult, parse_size};

const HEADER: &str = "piskvorky";

/// A REC's moves start after its two names.
const NAMES: usize = 2;

/// Piskvork's own default, for a REC whose points need it.
const LARGE_SIDE: u8 = 20;

pub struct Piskvork;

impl Reader for Piskvork {
    /// A table of numbers has no names before it, and no status line after it.
    fn recognises(&self, source: &Source) -> bool {
        let lines = || source.lines(source.all());
        let has_status = || lines().any(|line| line.text.parse::<i32>().is_ok());
        let first_move = lines().take(NAMES + 1).position(|line| is_move(&line));
        let beginning = source.beginning().to_ascii_lowercase();
        beginning.starts_with(HEADER)
            || !beginning.starts_with('#') && first_move.is_some_and(|at| at == NAMES || has_status())
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        let unreadable = |line: &Line, text: &str| Problem::unreadable(text).at(source.place(line.start));
        let lines: Vec<Line> = source.lines(game.clone()).collect();
        let first = lines.first().ok_or(Problem::Empty)?;
        let mut draft = Draft::default();
        let start = match first.text.to_ascii_lowercase().strip_prefix(HEADER) {
            Some(header) => {
                let size = header.split(',').next().unwrap_or_default();
                draft.size = Some(parse_size(size).map_err(|_| unreadable(first, size))?);
                1
            }
            None => lines.iter().position(is_move).unwrap_or(0),
        };
        let end = lines.iter().rposition(is_move).map_or(start, |last| last + 1);
        let is_far_out = |line: &Line| coordinates(&line.text).is_some_and(|(x, y)| x.max(y) > Size::STANDARD.width());
        let large = Size::new(LARGE_SIDE, LARGE_SIDE).ok().filter(|_| lines.iter().any(is_far_out));
        let size = *draft.size.get_or_insert(source.hints.size.or(large).unwrap_or_default());
        for line in &lines[start..end] {
            draft.moves.push(read_move(&line.text, size).ok_or_else(|| unreadable(line, &line.text))?);
        }
        drop_repeated_last_move(&mut draft.moves);

        let trailer = &lines[end..];
        let status = trailer.iter().rposition(|line| is_status(&line.text, trailer.len()));
        let status = status.ok_or_else(|| Problem::CutOff.at(source.last_place(game)))?;
        if let Some(line) = trailer[..status].iter().find(|line| is_broken_move(&line.text)) {
            return Err(unreadable(line, &line.text));
        }
        if let [black, white] = if start == NAMES { &lines[..start] } else { &trailer[..status] } {
            draft.info.black = name_from(&black.text);
            draft.info.white = name_from(&white.text);
        }
        if let Some((winner, league)) = trailer.get(status + 1).and_then(|line| line.text.split_once(',')) {
            read_result(winner.trim(), league.trim(), &mut draft);
        }
        Ok(draft)
    }
}

fn coordinates(line: &str) -> Option<(u8, u8)> {
    let mut fields = line.split(',').map(|field| field.trim().parse::<i64>().ok());
    let (x, y, _time) = (fields.next()??, fields.next()??, fields.next()??);
    fields.next().is_none().then_some((x.try_into().ok()?, y.try_into().ok()?))
}

fn is_move(line: &Line) -> bool {
    coordinates(&line.text).is_some()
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

/// Gomocup numbers the winner by the pairing, and not by its colour. We number it by its colour, and can be told by
/// the league, which is a rule's name in lower case.
fn read_result(winner: &str, league: &str, draft: &mut Draft) {
    draft.name_rule(league);
    let is_ours = matches!(draft.rule, Some(Ok(rule)) if league == <&str>::from(rule));
    draft.info.result = match (winner, is_ours) {
        ("1", true) => Some(RecordedResult::Win(Color::Black, Ending::Unstated)),
        ("2", true) => Some(RecordedResult::Win(Color::White, Ending::Unstated)),
        ("0", false) => Some(RecordedResult::Draw),
        _ => None,
    };
    draft.has_unnamed_winner = !is_ours && ["1", "2"].contains(&winner);
}

/// Gomocup's referee also logs the answer that lost a game: an engine's own last move, sent again.
fn drop_repeated_last_move(moves: &mut Vec<Move>) {
    if matches!(moves[..], [.., earlier @ Move::Place(_), _, last] if earlier == last) {
        moves.pop();
    }
}

/// The caller has checked that the format can hold the game.
pub fn write(record: &Record) -> String {
    let game = record.main_line();
    let size = game.size();

    let mut lines = vec![format!("Piskvorky {}x{}, 11:11, 0", size.width(), size.height())];
    let times = record.move_times.iter().chain(std::iter::repeat(&0));
    lines.extend(game.moves().iter().zip(times).map(|(next, time)| match *next {
        Move::Place(point) => format!("{},{},{time}", point.column() + 1, row_from_top(size, point) + 1),
        Move::Pass => format!("0,0,{time}"),
    }));
    // Without commas, no name can pass for a move.
    let name = |color| name_from(&record.info.name(color)?.replace(',', " "));
    lines.extend(Color::BOTH.map(|color| name(color).unwrap_or("?".into())));
    let (winner, remark) = match record.info.result {
        Some(RecordedResult::Win(Color::Black, _)) => (1, ""),
        Some(RecordedResult::Win(Color::White, _)) => (2, ""),
        Some(RecordedResult::Draw) => (0, " draw"),
        Some(RecordedResult::Void) | None => (0, ""),
    };
    lines.push(format!("-1\r\n{winner},{}{remark}\r\n", game.rule()));
    lines.join("\r\n")
}
