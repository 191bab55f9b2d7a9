//! What records say about their games: names, dates and results, and our own `# key: value` lines.

use super::draft::{Draft, has_plain_start};
use super::moves::scan_points;
use super::typed::clock_named;
use super::typed::{fold, joined, parse_opening, parse_rule, parse_size};
use super::{Ending, Problem, Record, RecordedResult};
use crate::game::{Color, Rule};

/// In characters.
const LONGEST_NAME: usize = 64;

/// A name, an event or a date as one short line. None if it is blank, or only says that it is unknown.
pub(super) fn name_from(text: &str) -> Option<String> {
    let as_space = |character: char| if character.is_control() || character.is_whitespace() { ' ' } else { character };
    let name: String =
        text.chars().map(as_space).skip_while(|&character| character == ' ').take(LONGEST_NAME).collect();
    Some(name.trim_end().to_owned()).filter(|name| !name.is_empty() && name != "?")
}

/// From `2024.08.01`, which may be followed by a time and a place.
pub(super) fn date_from(text: &str) -> Option<String> {
    let date = text.split_whitespace().next()?.replace(['.', '/'], "-");
    name_from(&date).filter(|date| date.starts_with(|first: char| first.is_ascii_digit()))
}

/// The rule that a league's or a rule's name, or a Gomocup code, stands for.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_ascii_lowercase();
    let by_name = Rule::ALL.into_iter().find(|&rule| name.starts_with(<&str>::from(rule)));
    by_name.or(match name.as_str() {
        "0" | "fastgame" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "rif" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        _ => None,
    })
}

/// From `1-0`, SGF's `B+R`, our own `black won`, or the Chinese for these.
pub(super) fn result_named(text: &str) -> Option<RecordedResult> {
    let text = fold(text.trim());
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let ending = match how.chars().next() {
        Some('r') => Ending::Resignation,
        Some('t') => Ending::Time,
        Some('f') => Ending::Forfeit,
        _ => Ending::Unstated,
    };
    Some(match winner.trim() {
        "b" | "1-0" | "black won" | "先手胜" | "黑胜" => RecordedResult::Win(Color::Black, ending),
        "w" | "0-1" | "white won" | "后手胜" | "白胜" => RecordedResult::Win(Color::White, ending),
        "0" | "1/2-1/2" | "1⁄2-1⁄2" | "draw" | "jigo" | "平局" | "和棋" => RecordedResult::Draw,
        "void" => RecordedResult::Void,
        _ => return None,
    })
}

/// Reads what follows a `#`, and gives its key if that is one of ours. Any other such line is a remark.
pub(super) fn read(header: &str, draft: &mut Draft) -> Result<Option<String>, Problem> {
    let (key, value) = header.split_once([':', '：']).unwrap_or_default();
    let key = fold(key.trim());
    let unreadable = || Problem::unreadable(&fold(value));
    match key.as_str() {
        "rule" => draft.rule = Some(parse_rule(value).map_err(|_| unreadable())?),
        "size" => draft.size = Some(parse_size(value).map_err(|_| unreadable())?),
        "black stones" => draft.black = scan_points(value)?,
        "white stones" => draft.white = scan_points(value)?,
        "first to move" => draft.first_to_move = Some(fold(value).trim().parse().map_err(|_| unreadable())?),
        "black" => draft.info.black = name_from(value),
        "white" => draft.info.white = name_from(value),
        "date" => draft.info.date = name_from(value),
        "event" => draft.info.event = name_from(value),
        "clock" => draft.info.clock = clock_named(value),
        "opening" => draft.info.opening = parse_opening(value).ok(),
        "result" => draft.info.result = result_named(value),
        "won by" => {
            if let Some(RecordedResult::Win(_, ending)) = &mut draft.info.result {
                *ending = fold(value.trim()).parse().unwrap_or_default();
            }
        }
        _ => return Ok(None),
    }
    Ok(Some(key))
}

/// The rule comes first, and each line ends in a line feed.
pub(super) fn write(record: &Record) -> String {
    let (game, info) = (record.main_line(), &record.info);
    let start = game.after(0);
    let text = |text: &Option<String>| joined(text.as_deref().and_then(name_from));
    let (result, ending) = match info.result {
        Some(RecordedResult::Win(color, ending)) => (format!("{color} won"), ending),
        Some(RecordedResult::Draw) => ("draw".into(), Ending::Unstated),
        Some(RecordedResult::Void) => ("void".into(), Ending::Unstated),
        None => (String::new(), Ending::Unstated),
    };
    let headers = [
        ("rule", game.rule().to_string()),
        ("size", format!("{}x{}", game.size().width(), game.size().height())),
        ("black", text(&info.black)),
        ("white", text(&info.white)),
        ("result", result),
        ("won by", joined((ending != Ending::Unstated).then_some(<&str>::from(ending)))),
        ("date", text(&info.date)),
        ("event", text(&info.event)),
        ("clock", joined(info.clock)),
        ("opening", joined(info.opening.map(<&str>::from))),
        ("black stones", joined(start.board().stones_of(Color::Black))),
        ("white stones", joined(start.board().stones_of(Color::White))),
        ("first to move", joined((!has_plain_start(game)).then_some(start.to_move()))),
    ];
    headers.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("# {key}: {value}\n")).collect()
}
