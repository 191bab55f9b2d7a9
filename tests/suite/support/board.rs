//! What a board's message says, read as a player would. The load benchmark uses this too.

use gomoku::internal::sandbox::{Act, Message};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub game: i64,
    /// How many moves have been made, and the last of them.
    pub moves: usize,
    pub last: String,
    pub is_over: bool,
    pub bot_thinks: bool,
}

impl Board {
    pub fn read(message: &Message) -> Option<Self> {
        let controls = message.controls();
        let menu = controls.iter().rfind(|control| control["label"] == "⋯")?;
        let game = button(menu)["menu"].as_i64()?;
        let text = message.text();
        let progress = text.split_once("Move ").and_then(|(_, rest)| rest.split_once(": "));
        let (moves, last) = progress.map_or((0, ""), |(number, rest)| {
            (number.parse().unwrap(), rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap())
        });
        let is_over = controls.iter().any(|control| control["label"] == "Rematch");
        Some(Self { game, moves, last: last.to_lowercase(), is_over, bot_thinks: text.contains("is thinking") })
    }
}

/// How the tiles start whose points cannot be played.
const NOT_FREE: [&str; 5] = ["black", "white", "foul", "offered", "closed"];

/// What a key's tile shows, such as `black_last`; none if it is no tile.
pub fn tile(key: &Value) -> Option<&str> {
    let (_theme, rest) = key["emoji"]["name"].as_str()?.split_once('_')?;
    Some(rest.rsplit_once('_')?.0)
}

/// What a control's id says.
pub fn button(control: &Value) -> Value {
    serde_json::from_str(control["custom_id"].as_str().unwrap().trim_start_matches("1:").trim_end_matches('#')).unwrap()
}

/// A press on one of the pad's legal points, with that point; on an arrow if the pad has none.
pub fn random_tap(board: Message, rng: &mut fastrand::Rng) -> (Act, Option<String>) {
    let mut keys = board.controls();
    let is_free = |key| tile(key).is_none_or(|kind| !NOT_FREE.iter().any(|taken| kind.starts_with(taken)));
    keys.retain(|&key| key["disabled"] != true && key["style"] == 2 && key["label"] != "⋯" && is_free(key));
    let points = keys.iter().filter(|key| key["custom_id"].as_str().unwrap().contains("tap")).count();
    let key = keys[rng.usize(..if points > 0 { points } else { keys.len() })];
    let (custom_id, point) =
        (key["custom_id"].as_str().unwrap().into(), button(key)["tap"][1].as_str().map(String::from));
    (Act::Press { message: board, custom_id, value: None }, point)
}

/// A press on the button with this label, if there is one.
pub fn press_on(message: &Message, label: &str) -> Option<Act> {
    let control = message.controls().into_iter().find(|control| control["label"] == label)?;
    Some(Act::Press { message: message.clone(), custom_id: control["custom_id"].as_str()?.into(), value: None })
}
