//! What records say about their games: names and dates, and our own `# key: value` lines.

use super::draft::{Draft, has_plain_start};
use super::moves::scan_points;
use super::results::result_named;
use super::typed::{clock_named, fold, joined, parse_opening, parse_size};
use super::{Ending, Problem, Record, RecordedResult};
use crate::game::{Color, is_unsafe};

/// In characters.
const LONGEST_NAME: usize = 64;

/// A name, an event or a date as one short line. None if it is blank, or only says that it is unknown.
pub(super) fn name_from(text: &str) -> Option<String> {
    let as_space = |character: char| if is_unsafe(character) || character.is_whitespace() { ' ' } else { character };
    let name: String =
        text.chars().map(as_space).skip_while(|&character| character == ' ').take(LONGEST_NAME).collect();
    Some(name.trim_end().to_owned()).filter(|name| !name.is_empty() && name != "?")
}

/// From `2024.08.01`, which may be followed by a time and a place.
pub(super) fn date_from(text: &str) -> Option<String> {
    let date = text.split_whitespace().next()?.replace(['.', '/'], "-");
    name_from(&date).filter(|date| date.starts_with(|first: char| first.is_ascii_digit()))
}

/// Reads what follows a `#`, and gives its key if that is one of ours. Any other such line is a remark.
pub(super) fn read(header: &str, draft: &mut Draft) -> Result<Option<String>, Problem> {
    let (key, value) = header.split_once([':', '：']).unwrap_or_default();
    let key = fold(key.trim());
    let unreadable = || Problem::unreadable(&fold(value));
    match key.as_str() {
        "rule" => draft.name_rule(value),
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
