//! Links that hold their moves, one on a line. Nothing is fetched.

use std::ops::Range;

use url::Url;

use super::Reader;
use crate::game::{Color, Move, Position, Size};
use crate::notation::draft::{Draft, from_top, has_plain_start};
use crate::notation::moves::scan_points;
use crate::notation::source::Source;
use crate::notation::{Problem, RecordError};

const GOMOCALC: &str = "https://www.gomocalc.com/#/";

pub struct Link;

#[derive(Clone, Copy)]
enum Site {
    Gomocalc,
    RenjuPortal,
    RenjuNote,
    /// One that keeps its games to itself.
    Archive,
}

impl Site {
    fn of(url: &Url) -> Option<Self> {
        url.domain()?.rsplit('.').find_map(|label| match label {
            "gomocalc" => Some(Self::Gomocalc),
            "renjuportal" => Some(Self::RenjuPortal),
            "renju-note" | "renjunote" => Some(Self::RenjuNote),
            "renju" | "renjuoffline" | "playok" => Some(Self::Archive),
            _ => None,
        })
    }
}

/// People leave out the scheme, and Discord's users put a link in angle brackets.
fn url_in(line: &str) -> Option<Url> {
    let link = line.trim().trim_matches(['<', '>', '"']);
    let has_scheme = |url: &Url| url.scheme().starts_with("http");
    let with_scheme =
        || Url::parse(&format!("https://{link}")).ok().filter(|url| Site::of(url).is_some() && link.contains('/'));
    Url::parse(link).ok().filter(has_scheme).or_else(with_scheme)
}

impl Reader for Link {
    fn recognises(&self, source: &Source) -> bool {
        source.beginning().lines().next().and_then(url_in).is_some()
    }

    fn find_games(&self, source: &Source) -> Result<Vec<Range<usize>>, RecordError> {
        Ok(source.split_at(&Vec::from_iter(source.lines(source.all()).map(|line| line.start))))
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        let url = source.lines(game).next().and_then(|line| url_in(&line.text)).ok_or(Problem::UnknownFormat)?;
        let site = Site::of(&url).ok_or(Problem::UnknownFormat)?;
        let fragment = percent_encoding::percent_decode_str(url.fragment().unwrap_or_default()).decode_utf8_lossy();
        let draft = match site {
            Site::Gomocalc => {
                Draft { moves: moves_of(fragment.split('?').next().unwrap_or_default())?, ..Draft::default() }
            }
            Site::RenjuPortal => read_renju_portal(&url)?,
            Site::RenjuNote => read_renju_note(&fragment.to_lowercase())?,
            Site::Archive => Draft::default(),
        };
        let is_empty = draft.moves.is_empty() && draft.black.is_empty() && draft.white.is_empty();
        let has_number = url[url::Position::BeforePath..].contains(|character: char| character.is_ascii_digit());
        match (is_empty, has_number) {
            (true, true) => Err(Problem::OnlyGameNumber.into()),
            (true, false) => Err(Problem::Empty.into()),
            (false, _) => Ok(draft),
        }
    }
}

fn moves_of(text: &str) -> Result<Vec<Move>, Problem> {
    Ok(scan_points(text)?.into_iter().map(Move::Place).collect())
}

/// Two hex digits a move: the column, and the row from the top.
fn read_renju_portal(url: &Url) -> Result<Draft, Problem> {
    let is_for_moves = |key: &str| ["mvs", "mv"].contains(&key.to_lowercase().as_str());
    let hex = url.query_pairs().find(|(key, _)| is_for_moves(key)).map(|(_, hex)| hex).unwrap_or_default();
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let read_move = |pair: &[u8]| match *pair {
        [column, row] => from_top(Size::STANDARD, digit(column)?, digit(row)?).map(Move::Place),
        _ => None,
    };
    let pairs = hex.as_bytes().chunks(2);
    let moves = pairs.map(|pair| read_move(pair).ok_or_else(|| Problem::unreadable(&String::from_utf8_lossy(pair))));
    Ok(Draft { moves: moves.collect::<Result<_, _>>()?, ..renju_draft() })
}

/// `g:` has the moves, `b:` and `w:` stones that are set up, and `o:i` lets White begin.
fn read_renju_note(fragment: &str) -> Result<Draft, Problem> {
    let field = |name: &str| fragment.split(',').find_map(|field| field.strip_prefix(name)).unwrap_or_default();
    let moves = moves_of(field("g:"))?;
    let first = if field("o:").contains('i') { Color::White } else { Color::Black };
    Ok(Draft {
        black: scan_points(field("b:"))?,
        white: scan_points(field("w:"))?,
        first_to_move: (!moves.is_empty()).then_some(first),
        moves,
        ..renju_draft()
    })
}

fn renju_draft() -> Draft {
    Draft { size: Some(Size::STANDARD), is_likely_renju: true, ..Draft::default() }
}

/// None unless the link can hold the game: it names no size, no pass and no stones that are set up.
pub fn gomocalc_link(game: &Position) -> Option<String> {
    let moves: String = game.moves().iter().map(|next| Some(next.point()?.to_string())).collect::<Option<_>>()?;
    (game.size() == Size::STANDARD && has_plain_start(game) && !moves.is_empty()).then(|| format!("{GOMOCALC}{moves}"))
}
