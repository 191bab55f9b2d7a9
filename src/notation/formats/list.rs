//! Move lists, under optional `# key: value` lines.

use std::collections::HashSet;
use std::ops::Range;

use super::Reader;
use crate::notation::draft::{Draft, MOST_MOVES};
use crate::notation::moves::{Word, moves_in, scan, words_of};
use crate::notation::source::{Line, Offset, Source};
use crate::notation::{Problem, Record, RecordError, fold, headers, joined};

/// A line with no more moves than this is part of a game that is set out in a column or two.
const MOVES_IN_A_PAIR: usize = 2;

/// The headers within so many bytes of a file's start give each of its games their rule and size.
const SHARED_HEADER_BYTES: usize = 1024;

pub struct List;

impl Reader for List {
    /// Whatever is typed is taken for moves, so that a typo can be quoted. A file must be mostly moves.
    fn recognises(&self, source: &Source) -> bool {
        let beginning = source.beginning();
        let (remarks, lines): (Vec<&str>, Vec<&str>) =
            beginning.split(['\r', '\n']).map(str::trim).partition(|line| line.starts_with('#'));
        let is_header = |line: &&&str| headers::read(&line[1..], &mut Draft::default()) != Ok(None);
        let text = fold(&lines.join(" "));
        let (words, strays): (Vec<_>, Vec<_>) = words_of(&text).partition(Result::is_ok);
        let is_text = !beginning.contains(|character: char| character.is_control() && !character.is_whitespace());
        let is_only_punctuation = words.is_empty() && remarks.is_empty();
        source.is_typed
            || is_text && !is_only_punctuation && words.len() + remarks.iter().filter(is_header).count() >= strays.len()
    }

    fn find_games(&self, source: &Source) -> Result<Vec<Offset>, RecordError> {
        let marked = marked_starts(source);
        if marked.len() > 1 { Ok(marked) } else { starts_by_lines(self, source) }
    }

    fn read(&self, source: &Source, game: Range<usize>) -> Result<Draft, RecordError> {
        let mut shared = Draft::default();
        for line in source.lines(0..game.start.min(SHARED_HEADER_BYTES)) {
            let Some(header) = line.text.strip_prefix('#') else { break };
            headers::read(header, &mut shared).ok();
        }
        let mut draft = Draft { rule: shared.rule, size: shared.size, ..Draft::default() };
        let mut names_colors = false;
        for line in source.lines(game) {
            read_line(&line, &mut draft, &mut names_colors).map_err(|problem| problem.at(source.place(line.start)))?;
        }
        Ok(draft)
    }
}

/// `names_colors` is whether the game's first move had a colour before it. Then each colour claims the moves after it.
/// In any other list a colour is passed over, since it follows its move or is a player's choice in the opening.
fn read_line(line: &Line, draft: &mut Draft, names_colors: &mut bool) -> Result<(), Problem> {
    if let Some(header) = line.text.trim_start().strip_prefix('#') {
        return headers::read(header, draft).map(drop);
    }
    let text = fold(&line.text);
    if let Some(aside) = bracketed_after_plain_moves(&text) {
        return Err(Problem::unreadable(aside));
    }
    let mut claimed = None;
    for word in words_of(&text) {
        match word? {
            Word::Color(color) => {
                *names_colors |= draft.moves.is_empty();
                claimed = names_colors.then_some(color);
            }
            Word::Move(next) if draft.moves.len() < MOST_MOVES => {
                claimed.map_or(Ok(()), |color| draft.claim_turn(color))?;
                draft.moves.push(next);
            }
            Word::Result(result) => draft.info.result = result.or(draft.info.result),
            _ => {}
        }
    }
    Ok(())
}

/// As in `h8 i9 (j9 j8) j10`, where the moves in brackets are most likely a variation and not the game's.
fn bracketed_after_plain_moves(text: &str) -> Option<&str> {
    let (before, bracketed) = text.split_at(text.find('(')?);
    let has_move = |text: &str| words_of(text).any(|word| matches!(word, Ok(Word::Move(_))));
    let aside = bracketed.split_inclusive(')').next()?;
    (has_move(before) && has_move(aside) && !before.contains(')')).then_some(aside)
}

/// The words of a line of moves; none for a header, or a line that cannot be read.
fn words_in(line: &Line) -> Vec<Word> {
    scan(&line.text).ok().filter(|_| !line.text.starts_with('#')).unwrap_or_default()
}

/// Where the text itself shows that a game starts: after a result, at move 1, or at a header that the last game had.
fn marked_starts(source: &Source) -> Vec<Offset> {
    let mut starts = vec![0];
    let mut keys = HashSet::new();
    let mut has_moves = false;
    let mut has_result = false;
    for line in source.lines(source.all()) {
        let key = line.text.strip_prefix('#').and_then(|header| headers::read(header, &mut Draft::default()).ok()?);
        let words = words_in(&line);
        let is_a_line_of_moves = moves_in(&words).next().is_some();
        let repeats_header = key.as_ref().is_some_and(|key| keys.contains(key));
        if has_moves && (repeats_header || words.first() == Some(&Word::Number(1)) || has_result && is_a_line_of_moves)
        {
            starts.push(line.start as Offset);
            keys.clear();
            has_moves = false;
            has_result = false;
        }
        keys.extend(key);
        has_moves |= is_a_line_of_moves;
        has_result |= has_moves && matches!(words.last(), Some(Word::Result(_)));
    }
    starts
}

/// With no such marks, long lines are one game each if together they are no game; or paragraphs are, if blank lines part
/// them. If they could be either, the caller must choose.
fn starts_by_lines(list: &List, source: &Source) -> Result<Vec<Offset>, RecordError> {
    let mut starts = Vec::new();
    let mut long_lines = 0;
    let mut open_brackets = 0;
    let mut moves_so_far = 0;
    for line in source.lines(source.all()) {
        let words = words_in(&line);
        // A number too low for a pair of moves numbers a game.
        let goes_on = open_brackets > 0
            || matches!(words.first(), Some(&Word::Number(number @ 2..)) if number > moves_so_far / 2);
        moves_so_far += moves_in(&words).count();
        let moves = if goes_on { 0 } else { moves_in(&words).count() };
        if moves > 0 {
            starts.push(if starts.is_empty() { 0 } else { line.start as Offset });
        }
        long_lines += usize::from(moves > MOVES_IN_A_PAIR);
        if !line.text.starts_with('#') {
            open_brackets += line.text.matches(['[', '(', '{']).count();
            open_brackets = open_brackets.saturating_sub(line.text.matches([']', ')', '}']).count());
        }
    }
    let follows_a_blank_line = |&start: &Offset| {
        let before = &source.bytes[..start as usize];
        start == 0 || before[before.trim_ascii_end().len()..].iter().filter(|&&byte| byte == b'\n').count() > 1
    };
    if starts.iter().filter(|start| follows_a_blank_line(start)).count() > 1 {
        starts.retain(follows_a_blank_line);
    }
    let is_one_game = || list.read(source, source.all()).and_then(|all| all.main_line(source.hints)).is_ok();
    if long_lines < 2 {
        Ok(vec![0])
    } else if source.hints.game.is_none() && !source.is_too_long(source.all()) && is_one_game() {
        Err(Problem::OneGameOrSeveral(starts.len()).into())
    } else {
        Ok(starts)
    }
}

pub fn write(record: &Record) -> String {
    headers::write(record) + &joined(record.main_line().moves()) + "\n"
}
