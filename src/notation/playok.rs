//! PlayOK's export: `[Tag "value"]` lines, then numbered moves and a result.

use super::draft::{Draft, lines};
use super::{Place, Problem, RecordError, list, parse_size};
use crate::game::Rule;

/// Reads the first game of an export. PlayOK plays exact five.
pub(super) fn read(text: &str) -> Result<Draft, RecordError> {
    let mut draft = Draft { rule: Some(Rule::Standard), ..Draft::default() };
    let mut end = Place::Line(1);
    let mut lines = lines(text).peekable();
    while let Some((place, line)) = lines.next() {
        end = place;
        let has_result = line.split_whitespace().next_back().is_some_and(|word| list::RESULTS.contains(&word));
        if lines.peek().is_none() && !has_result {
            break;
        }
        match line.strip_prefix('[') {
            Some(tag) => read_tag(tag, &mut draft),
            None => list::scan_moves(line).map(|moves| draft.moves.extend(moves)),
        }
        .map_err(|problem| problem.at(place))?;
        if has_result {
            return Ok(draft);
        }
    }
    Err(Problem::CutOff.at(end))
}

/// Only `[GameType "61,15"]` matters: its second number is the size.
fn read_tag(tag: &str, draft: &mut Draft) -> Result<(), Problem> {
    if tag.to_ascii_lowercase().starts_with("gametype")
        && let Some(size) = tag.split([',', '"']).nth(2).filter(|_| tag.contains(','))
    {
        draft.size = Some(parse_size(size).map_err(|_| Problem::unreadable(size))?);
    }
    Ok(())
}
