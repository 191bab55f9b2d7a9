//! Move lists: `h8 i9`, `H8,I9`, `h8i9` or `1. h8 i9`, under optional `# key: value` lines.

use super::draft::{Draft, lines};
use super::typed::{fold, joined, parse_rule, parse_size, point_from};
use super::{Players, Problem, RecordError};
use crate::game::{Color, Move, Outcome, Point, Position};

pub(super) const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// PlayOK writes a choice of colour, and the turn that it uses up, among the moves.
const SWAP_WORDS: [&str; 3] = ["black", "white", "--"];

pub(super) fn read(text: &str) -> Result<Draft, RecordError> {
    let mut draft = Draft::default();
    for (place, line) in lines(text) {
        match line.strip_prefix('#') {
            Some(header) => read_header(&fold(header), &mut draft),
            None => scan_moves(line).map(|moves| draft.moves.extend(moves)),
        }
        .map_err(|problem| problem.at(place))?;
    }
    Ok(draft)
}

fn read_header(header: &str, draft: &mut Draft) -> Result<(), Problem> {
    let (key, value) = header.split_once(':').unwrap_or_default();
    let unreadable = || Problem::unreadable(value);
    match key.trim() {
        "rule" => draft.rule = Some(parse_rule(value).map_err(|_| unreadable())?),
        "size" => draft.size = Some(parse_size(value).map_err(|_| unreadable())?),
        "black stones" => draft.black = scan_points(value)?,
        "white stones" => draft.white = scan_points(value)?,
        "first to move" => draft.first_to_move = Some(value.trim().parse().map_err(|_| unreadable())?),
        _ => {}
    }
    Ok(())
}

/// Reads points with or without spaces or commas between them.
pub fn parse_points(text: &str) -> Result<Vec<Point>, RecordError> {
    scan_points(text).map_err(RecordError::from)
}

fn scan_points(text: &str) -> Result<Vec<Point>, Problem> {
    scan_moves(text)?.into_iter().map(|next| next.point().ok_or_else(|| Problem::unreadable("pass"))).collect()
}

pub(super) fn scan_moves(line: &str) -> Result<Vec<Move>, Problem> {
    let mut moves = Vec::new();
    for word in fold(line).split(|c: char| c.is_whitespace() || ",;、\"".contains(c)) {
        let word = without_move_number(word);
        if word == "pass" {
            moves.push(Move::Pass);
        } else if !SWAP_WORDS.contains(&word) && !RESULTS.contains(&word) {
            moves.extend(run_of_points(word).ok_or_else(|| Problem::unreadable(word))?);
        }
    }
    Ok(moves)
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', ')']) { rest.trim_start_matches(['.', ')']) } else { word }
}

fn run_of_points(mut word: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    while let Some(letter) = word.chars().next() {
        let rest = word.strip_prefix(letter)?;
        let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        moves.push(Move::Place(point_from(letter, digits)?));
        word = after;
    }
    Some(moves)
}

pub(super) fn write(position: &Position, players: Players) -> String {
    let (start, size) = (position.after(0), position.size());
    let result = match players.outcome {
        Some(Outcome::Win(color, _)) => format!("{color} won"),
        Some(Outcome::Draw(_)) => "draw".into(),
        Some(Outcome::CalledOff) | None => String::new(),
    };
    let is_set_up = !start.board().is_empty() || start.to_move() == Color::White;
    let headers = [
        ("rule", position.rule().to_string()),
        ("size", format!("{}x{}", size.width(), size.height())),
        ("black", players.black.into()),
        ("white", players.white.into()),
        ("result", result),
        ("black stones", joined(start.board().stones_of(Color::Black))),
        ("white stones", joined(start.board().stones_of(Color::White))),
        ("first to move", joined(is_set_up.then_some(start.to_move()))),
    ];
    let headers = headers.iter().filter(|(_, value)| !value.is_empty());
    headers.map(|(key, value)| format!("# {key}: {value}\n")).collect::<String>() + &joined(position.moves()) + "\n"
}
