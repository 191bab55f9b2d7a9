//! SGF's property names, its text, and what it says about a game.

use std::borrow::Cow;

use crate::game::TimeControl;
use crate::notation::draft::Draft;
use crate::notation::headers::name_from;
use crate::notation::results::result_named;
use crate::notation::rule_names::rule_named;
use crate::notation::{Problem, parse_opening, parse_size};

/// Early SGF spelled properties out. These are the ones that we read, and whose capitals a change of case loses.
const LONG_NAMES: [(&str, &str); 13] = [
    ("BLACK", "B"),
    ("WHITE", "W"),
    ("ADDBLACK", "AB"),
    ("ADDWHITE", "AW"),
    ("ADDEMPTY", "AE"),
    ("PLAYER", "PL"),
    ("SIZE", "SZ"),
    ("RULES", "RU"),
    ("GAMENAME", "GN"),
    ("COMMENT", "C"),
    ("PLAYERBLACK", "PB"),
    ("PLAYERWHITE", "PW"),
    ("RESULT", "RE"),
];

/// The properties that put a shape on a point, each with the mark that stands for it.
pub const SHAPES: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];

/// The `GM` of the Online Renju Class, which names the rule in the game's title.
const RENJU_CLASS_GAME: &str = "5";

/// Only a long name's capitals count: `SiZe` is `SZ`.
pub fn short_name(name: &[u8]) -> Cow<'_, str> {
    // Nearly every property is a move.
    match name {
        b"B" => return "B".into(),
        b"W" => return "W".into(),
        _ => {}
    }
    let name = String::from_utf8_lossy(name);
    if let Some(&(_, short)) = LONG_NAMES.iter().find(|(long, _)| long.eq_ignore_ascii_case(&name)) {
        return short.into();
    }
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    Cow::Owned(if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() })
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A line break that is escaped is none.
pub fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n");
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        text.extend(if character == '\\' { characters.next().filter(|&next| next != '\n') } else { Some(character) });
    }
    text
}

/// The rule, the size and the game's particulars, from any node of the main line.
pub fn read_info<'a>(
    main_line: impl Iterator<Item = (&'a [u8], &'a [u8])>,
    decode: impl Fn(&[u8]) -> String,
) -> Result<Draft, Problem> {
    let mut draft = Draft::default();
    let mut title = String::new();
    let mut is_from_renju_class = false;
    let mut time = String::new();
    let mut overtime = String::new();
    for (name, value) in main_line.filter(|(name, _)| name.len() > 1) {
        let value = decode(value);
        match &*short_name(name) {
            "SZ" if draft.size.is_none() => {
                draft.size = Some(parse_size(&value).map_err(|_| Problem::unreadable(&format!("SZ[{value}]")))?);
            }
            "RU" => draft.name_rule(&value),
            "GN" => title = value,
            "GM" => is_from_renju_class = value.trim() == RENJU_CLASS_GAME,
            "PB" => draft.info.black = name_from(&value),
            "PW" => draft.info.white = name_from(&value),
            "DT" => draft.info.date = name_from(&value),
            "EV" => draft.info.event = name_from(&value),
            "RE" => draft.info.result = result_named(&value),
            "ON" => draft.info.opening = parse_opening(&value).ok().or(draft.info.opening),
            "TM" => time = value,
            "OT" => overtime = value.to_ascii_lowercase(),
            _ => {}
        }
    }
    if let Some(name) = rule_in_title(&title, is_from_renju_class).filter(|_| draft.rule.is_none()) {
        draft.name_rule(name);
    }
    draft.info.clock = read_clock(time.trim(), overtime.trim());
    Ok(draft)
}

/// The `Sakata` of `Ed-Flo(B) : Sakata rule`. The players' names are left out, since openings are named after players.
fn rule_in_title(title: &str, is_from_renju_class: bool) -> Option<&str> {
    let last_part = title.rsplit(':').next()?.trim();
    let is_called_rule = |word: &str| ["rule", "rules"].iter().any(|rule| word.eq_ignore_ascii_case(rule));
    match last_part.rsplit_once(char::is_whitespace).filter(|(_, last_word)| is_called_rule(last_word)) {
        // Any other program's title may mean something else by the word, as in "Lesson 1: the golden rule".
        Some((name, _)) => Some(name).filter(|name| is_from_renju_class || rule_named(name).is_some()),
        None => Some(last_part).filter(|name| is_from_renju_class && title.contains(':') && rule_named(name).is_some()),
    }
}

const DAY_SECONDS: u32 = 86_400;

/// `TM` and `OT`, in seconds. The words of the second are those of go servers.
pub fn write_clock(clock: TimeControl) -> (u32, String) {
    match clock {
        TimeControl::Unlimited => (0, "none".into()),
        TimeControl::Increment { base_seconds, increment_seconds } => {
            (base_seconds, format!("{increment_seconds} fischer"))
        }
        TimeControl::Days(days) => (0, format!("{} simple", u32::from(days) * DAY_SECONDS)),
    }
}

fn read_clock(time: &str, overtime: &str) -> Option<TimeControl> {
    let time: u32 = time.parse().ok()?;
    match overtime.split_once(' ') {
        Some((increment, "fischer")) => TimeControl::of_seconds(time, increment.parse().ok()?),
        Some((each, "simple")) => {
            let each: u32 = each.parse().ok().filter(|&each: &u32| each > 0 && each.is_multiple_of(DAY_SECONDS))?;
            u8::try_from(each / DAY_SECONDS).ok().map(TimeControl::Days)
        }
        None if (time, overtime) == (0, "none") => Some(TimeControl::Unlimited),
        None if overtime.is_empty() => TimeControl::of_seconds(time, 0),
        _ => None,
    }
}
