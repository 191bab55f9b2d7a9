//! PlayOK's export: for each game `[Tag "value"]` lines, then numbered moves and a result.

use std::ops::Range;

use super::Reader;
use crate::game::{Rule, TimeControl};
use crate::notation::draft::Draft;
use crate::notation::headers::{date_from, name_from};
use crate::notation::moves::{Word, moves_in, scan};
use crate::notation::results::result_named;
use crate::notation::source::{Offset, Source};
use crate::notation::{Problem, RecordError, RecordedResult, parse_size};

pub struct PlayOk;

/// The name in lower case, and the value.
fn tag_in(line: &str) -> Option<(String, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once('"')?;
    let is_name = !name.trim().is_empty() && name.trim().chars().all(|letter| letter.is_ascii_alphabetic());
    is_name.then(|| (name.trim().to_ascii_lowercase(), rest.rsplit_once('"').map_or(rest, |(value, _)| value)))
}

impl Reader for PlayOk {
    fn recognises(&self, source: &Source) -> bool {
        source.lines(source.all()).next().is_some_and(|line| tag_in(&line.text).is_some())
    }

    fn find_games(&self, source: &Source) -> Result<Vec<Offset>, RecordError> {
        let mut follows_tag = false;
        let firsts = source.lines(source.all()).filter(|line| {
            let is_tag = tag_in(&line.text).is_some();
            !std::mem::replace(&mut follows_tag, is_tag) && is_tag
        });
        Ok(firsts.map(|line| line.start as Offset).collect())
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        // PlayOK plays exact five.
        let mut draft = Draft { rule: Some(Ok(Rule::Standard)), ..Draft::default() };
        let mut words = Vec::new();
        let mut is_from_playok = false;
        let last_line = source.lines(game.clone()).last().map(|line| line.start);
        for line in source.lines(game.clone()) {
            let read = match tag_in(&line.text) {
                Some((name, value)) => {
                    is_from_playok |= name == "site" && value.eq_ignore_ascii_case("playok");
                    read_tag(&name, value, &mut draft)
                }
                None => scan(&line.text).map(|more| words.extend(more)),
            };
            match read {
                // It may have been cut in the middle of a word.
                Err(_) if is_from_playok && Some(line.start) == last_line && !line.text.contains('-') => {}
                read => read.map_err(|problem| problem.at(source.place(line.start)))?,
            }
            if let Some(Word::Result(result)) = words.last() {
                draft.info.result = result.or(draft.info.result);
                return Ok(with_moves(draft, &words));
            }
        }
        // The site always closes a game with its result. People who copy its format may not.
        if is_from_playok || words.is_empty() {
            return Err(Problem::CutOff.at(source.last_place(game)));
        }
        Ok(with_moves(draft, &words))
    }
}

fn read_tag(name: &str, value: &str, draft: &mut Draft) -> Result<(), Problem> {
    match name {
        "black" => draft.info.black = name_from(value),
        "white" => draft.info.white = name_from(value),
        "date" => draft.info.date = date_from(value),
        "event" => draft.info.event = name_from(value),
        "result" => draft.info.result = result_named(value),
        "rule" | "rules" => draft.name_rule(value),
        "timecontrol" => {
            let (base, increment) = value.split_once('+').unwrap_or((value, "0"));
            let seconds = base.parse().ok().zip(increment.parse().ok());
            draft.info.clock = seconds.and_then(|(base, increment)| TimeControl::of_seconds(base, increment));
        }
        // As in "61,15", whose second number is the size.
        "gametype" => {
            if let Some(size) = value.split(',').nth(1) {
                draft.size = Some(parse_size(size).map_err(|_| Problem::unreadable(size))?);
            }
        }
        _ => {}
    }
    Ok(())
}

/// The tags and the result speak of the colours that the players began with. Turns alternate between the players,
/// so each turn without a stone swaps their colours.
fn with_moves(mut draft: Draft, words: &[Word]) -> Draft {
    draft.moves = moves_in(words).collect();
    if words.iter().filter(|word| matches!(word, Word::Color(_) | Word::SkippedTurn)).count() % 2 == 1 {
        std::mem::swap(&mut draft.info.black, &mut draft.info.white);
        if let Some(RecordedResult::Win(winner, _)) = &mut draft.info.result {
            *winner = !*winner;
        }
    }
    draft
}
