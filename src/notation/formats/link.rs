//! Links that hold their moves, one on a line. Nothing is fetched.

use std::borrow::Cow;
use std::ops::Range;

use url::Url;

use super::Reader;
use crate::game::{Color, Move, Point, Position, Size};
use crate::notation::draft::{Draft, from_top, has_plain_start, row_from_top};
use crate::notation::moves::{moves_in, scan, scan_points};
use crate::notation::source::{Offset, Source};
use crate::notation::{Problem, RecordError, parse_size};

const GOMOCALC: &str = "https://www.gomocalc.com/#/";

pub struct Link;

#[derive(Clone, Copy)]
enum Site {
    Gomocalc,
    RenjuPortal,
    RenjuNote,
    RenjuTool,
    Mintaka,
    /// One that keeps its games to itself.
    Archive,
}

impl Site {
    /// The Renju Tool and mintaka run on many hosts, so their links are told by their form.
    fn of(url: &Url) -> Option<Self> {
        let labels = || url.domain().unwrap_or_default().rsplit('.');
        let by_host = labels().find_map(|label| match label {
            "gomocalc" => Some(Self::Gomocalc),
            "renjuportal" => Some(Self::RenjuPortal),
            "renju-note" | "renjunote" => Some(Self::RenjuNote),
            "lfz084" | "renjutool" => Some(Self::RenjuTool),
            _ => None,
        });
        let has_tool_fields = matches!(renju_tool_fields(url)[..], [_, _, _, size, _] if size.parse::<u8>().is_ok());
        by_host
            .or(has_tool_fields.then_some(Self::RenjuTool))
            .or(parameter(url, &["moves"]).map(|_| Self::Mintaka))
            .or(labels().any(|label| ["renju", "renjuoffline", "playok"].contains(&label)).then_some(Self::Archive))
    }
}

fn parameter<'a>(url: &'a Url, names: &[&str]) -> Option<Cow<'a, str>> {
    url.query_pairs().find(|(name, _)| names.contains(&name.to_lowercase().as_str())).map(|(_, value)| value)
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

    fn find_games(&self, source: &Source) -> Result<Vec<Offset>, RecordError> {
        Ok(source.lines(source.all()).map(|line| line.start as Offset).collect())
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
            Site::RenjuTool => read_renju_tool(&url)?,
            Site::Mintaka => {
                let moves = moves_of(&parameter(&url, &["moves"]).unwrap_or_default())?;
                Draft { moves, is_likely_renju: true, ..Draft::default() }
            }
            Site::Archive => Draft::default(),
        };
        let is_empty = draft.moves.is_empty() && draft.black.is_empty() && draft.white.is_empty();
        let has_number = url[url::Position::BeforePath..].contains(|character: char| character.is_ascii_digit());
        match (is_empty, has_number && !matches!(site, Site::RenjuTool)) {
            (true, true) => Err(Problem::OnlyGameNumber.into()),
            (true, false) => Err(Problem::Empty.into()),
            (false, _) => Ok(draft),
        }
    }
}

fn moves_of(text: &str) -> Result<Vec<Move>, Problem> {
    Ok(moves_in(&scan(text)?).collect())
}

/// Two hex digits a move: the column, and the row from the top.
fn read_renju_portal(url: &Url) -> Result<Draft, Problem> {
    let hex = parameter(url, &["mvs", "mv"]).unwrap_or_default();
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

/// The moves, Black's and White's stones that are set up, the size, and the first number that is shown.
/// The tool's older links part them with `%`, which is no escape there.
fn renju_tool_fields(url: &Url) -> Vec<&str> {
    let fragment = url.fragment().unwrap_or_default();
    let separator = ["&", "%26"].into_iter().find(|separator| fragment.contains(separator)).unwrap_or("%");
    fragment.split(separator).collect()
}

/// Black begins, and `A0` is a pass. A smaller board is the top left of 15×15, and its points keep their names from there.
fn read_renju_tool(url: &Url) -> Result<Draft, Problem> {
    let fields = renju_tool_fields(url);
    // The link to one of its puzzles has more, with a side to move and a rule in codes of its own.
    if fields.len() > 5 {
        return Err(Problem::UnknownFormat);
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let size = match field(3) {
        "" => Size::STANDARD,
        side => parse_size(side).map_err(|_| Problem::unreadable(side))?,
    };
    let on_board = |point: Point| {
        let row = Size::STANDARD.contains(point).then(|| row_from_top(Size::STANDARD, point));
        row.and_then(|row| from_top(size, point.column(), row)).ok_or_else(|| Problem::unreadable(&point.to_string()))
    };
    let stones = |index| scan_points(field(index))?.into_iter().map(on_board).collect::<Result<_, _>>();
    let moves = moves_of(&field(0).to_lowercase().replace("a0", "pass"))?.into_iter();
    let moves = moves.map(|next| next.point().map_or(Ok(next), |point| on_board(point).map(Move::Place)));
    let moves: Vec<Move> = moves.collect::<Result<_, _>>()?;
    Ok(Draft {
        size: Some(size),
        black: stones(1)?,
        white: stones(2)?,
        first_to_move: (!moves.is_empty()).then_some(Color::Black),
        moves,
        is_analysis: true,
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
