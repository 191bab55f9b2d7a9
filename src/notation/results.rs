//! How records and people write a game's result.

use super::{Ending, RecordedResult, fold};
use crate::game::Color;

/// One side's score, in half points. `½` is folded into the form with a fraction slash.
const SCORES: [(&str, u8); 8] =
    [("0.5", 1), ("0,5", 1), ("1/2", 1), ("1⁄2", 1), ("1.0", 2), ("0.0", 0), ("1", 2), ("0", 0)];

/// From a score such as `1-0`, SGF's `B+R`, our own `black won`, or the Chinese for these.
pub(super) fn result_named(text: &str) -> Option<RecordedResult> {
    let text = fold(text.trim());
    if let Some((result, _)) = split_score(&text) {
        return Some(result);
    }
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let how = how.trim();
    let ending = match how {
        _ if how == "r" || how.starts_with("res") => Ending::Resignation,
        _ if how == "t" || how.starts_with("time") => Ending::Time,
        _ if how == "f" || how.starts_with("fo") => Ending::Forfeit,
        _ => Ending::Unstated,
    };
    // The Online Renju Class names a colour before a draw too: `B+Draw`.
    without_winner(how).or(match winner.trim() {
        "b" | "black" | "black won" | "先手胜" | "黑胜" => Some(RecordedResult::Win(Color::Black, ending)),
        "w" | "white" | "white won" | "后手胜" | "白胜" => Some(RecordedResult::Win(Color::White, ending)),
        "0" => Some(RecordedResult::Draw),
        word => without_winner(word),
    })
}

fn without_winner(word: &str) -> Option<RecordedResult> {
    match word {
        "draw" | "drawn" | "d" | "tie" | "jigo" | "=" | "平局" | "和棋" => Some(RecordedResult::Draw),
        "void" => Some(RecordedResult::Void),
        _ => None,
    }
}

/// The score that text in lower case starts with, such as `1-0`, `0:1` or `0.5 - 0.5`, and the text after it.
pub(super) fn split_score(text: &str) -> Option<(RecordedResult, &str)> {
    fn split_side(text: &str) -> Option<(u8, &str)> {
        SCORES.into_iter().find_map(|(written, half_points)| Some((half_points, text.strip_prefix(written)?)))
    }
    let (black, rest) = split_side(text)?;
    let (white, rest) = split_side(rest.trim_start().strip_prefix(['-', '–', '—', '−', ':'])?.trim_start())?;
    let result = match (black, white) {
        (2, 0) => RecordedResult::Win(Color::Black, Ending::Unstated),
        (0, 2) => RecordedResult::Win(Color::White, Ending::Unstated),
        (1, 1) => RecordedResult::Draw,
        _ => return None,
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((result, rest))
}
