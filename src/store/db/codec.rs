//! The stored text of starts, clocks and actions. Released databases hold these forms, so they may
//! gain cases but never change.

use crate::club::model::{Entry, Origin, ShownRating, TournamentId};
use crate::game::{Action, BySeat, Color, Decision, Move, OfferKind, Point, Position, Seat, Size, TimeControl};
use crate::store::{Result, StoreError};

const WORDS: [(&str, Action); 17] = [
    ("pass", Action::Play(Move::Pass)),
    ("undo?", Action::Offer(OfferKind::Undo)),
    ("draw?", Action::Offer(OfferKind::Draw)),
    ("accept", Action::Accept),
    ("takeback", Action::AcceptTakeBack),
    ("decline", Action::Decline),
    ("resign", Action::Resign),
    ("flag", Action::Flag),
    ("abandon", Action::Abandon),
    ("unwarned", Action::AbandonUnwarned),
    ("noshow", Action::NoShow),
    ("concede", Action::Concede),
    ("win!", Action::DeclareWin),
    ("draw!", Action::DeclareDraw),
    ("here", Action::Arrive),
    ("nobody", Action::NobodyCame),
    ("none!", Action::DeclareNoResult),
];

pub(in crate::store) fn or_corrupt<T>(value: Option<T>, text: &str) -> Result<T> {
    value.ok_or_else(|| StoreError::Corrupt(format!("{text:?}")))
}

pub(in crate::store) fn parse<T: std::str::FromStr>(text: &str) -> Result<T> {
    or_corrupt(text.parse().ok(), text)
}

pub(in crate::store) fn read_point(text: &str) -> Result<Point> {
    or_corrupt(Point::of_name(text), text)
}

/// `rule;width;height;black stones;white stones;first to move;moves`
pub(in crate::store) fn write_start(position: &Position) -> String {
    let set_up = position.after(0);
    let size = position.size();
    let [black, white] =
        Color::BOTH.map(|color| set_up.board().stones_of(color).map(|point| format!("{point} ")).collect::<String>());
    let moves: String = position.moves().iter().map(|next| format!("{next} ")).collect();
    format!("{};{};{};{black};{white};{};{moves}", position.rule(), size.width(), size.height(), set_up.to_move())
}

pub(in crate::store) fn read_start(text: &str) -> Result<Position> {
    let [rule, width, height, black, white, to_move, moves] =
        or_corrupt(text.split(';').collect::<Vec<_>>().try_into().ok(), text)?;
    let points = |names: &str| names.split_whitespace().map(read_point).collect::<Result<Vec<_>>>();
    let size = or_corrupt(Size::new(parse(width)?, parse(height)?).ok(), text)?;
    let set_up = Position::with_stones(parse(rule)?, size, &points(black)?, &points(white)?, parse(to_move)?);
    let mut position = or_corrupt(set_up.ok(), text)?;
    for name in moves.split_whitespace() {
        or_corrupt(position.play_analysed(read_move(name)?).ok(), text)?;
    }
    Ok(position)
}

pub(in crate::store) fn read_move(name: &str) -> Result<Move> {
    if name == "pass" { Ok(Move::Pass) } else { read_point(name).map(Move::Place) }
}

/// `none`, `3d`, or `300+5` with both parts in seconds.
pub(in crate::store) fn write_clock(clock: TimeControl) -> String {
    match clock {
        TimeControl::Unlimited => "none".into(),
        TimeControl::Days(days) => format!("{days}d"),
        TimeControl::Increment { base_seconds, increment_seconds } => format!("{base_seconds}+{increment_seconds}"),
    }
}

pub(in crate::store) fn read_clock(text: &str) -> Result<TimeControl> {
    Ok(match text.split_once('+') {
        Some((base, more)) => TimeControl::Increment { base_seconds: parse(base)?, increment_seconds: parse(more)? },
        None if text == "none" => TimeControl::Unlimited,
        None => TimeControl::Days(parse(text.trim_end_matches('d'))?),
    })
}

fn read_rating(text: &str) -> Result<ShownRating> {
    Ok(ShownRating { value: parse(text.trim_end_matches('?'))?, is_provisional: text.ends_with('?') })
}

/// A word; for a seek the two ratings; and for a round its tournament, its number or 0, and the board.
pub(in crate::store) fn write_origin(origin: Origin) -> String {
    match origin {
        Origin::Challenge => "challenge".into(),
        Origin::Direct => "direct".into(),
        Origin::Import => "import".into(),
        Origin::Seek(BySeat([first, second])) => format!("seek {first} {second}"),
        Origin::Round { tournament, round, board } => format!("round {} {} {board}", tournament.0, round.unwrap_or(0)),
    }
}

pub(in crate::store) fn read_origin(text: &str) -> Result<Origin> {
    Ok(match text.split(' ').collect::<Vec<_>>()[..] {
        ["challenge"] => Origin::Challenge,
        ["direct"] => Origin::Direct,
        ["import"] => Origin::Import,
        ["seek", first, second] => Origin::Seek(BySeat([read_rating(first)?, read_rating(second)?])),
        ["round", id, round, board] => {
            let round = Some(parse(round)?).filter(|&round| round > 0);
            Origin::Round { tournament: TournamentId(parse(id)?), round, board: parse(board)? }
        }
        _ => return or_corrupt(None, text),
    })
}

/// A line for each action: the seat (0 or 1), the action, and its time.
pub(in crate::store) fn write_log(log: &[Entry]) -> String {
    let line = |&Entry { seat, action, at }: &Entry| {
        let word = match action {
            Action::Play(Move::Place(point)) => point.to_string(),
            Action::Decide(decision) => format!("={decision}"),
            Action::Excuse(excused) => format!("+{excused}"),
            Action::GiveTime(gift) => format!(">{gift}"),
            _ => WORDS.iter().filter(|(_, known)| *known == action).map(|(word, _)| *word).collect(),
        };
        format!("{} {word} {at}\n", seat as u8)
    };
    log.iter().map(line).collect()
}

pub(in crate::store) fn read_entry(line: &str) -> Result<Entry> {
    let [seat, word, at] = or_corrupt(line.split(' ').collect::<Vec<_>>().try_into().ok(), line)?;
    let action = match WORDS.iter().find(|(known, _)| *known == word) {
        Some(&(_, action)) => action,
        None if word.starts_with('=') => Action::Decide(or_corrupt(Decision::of_word(&word[1..]), line)?),
        None if word.starts_with('+') => Action::Excuse(parse(word)?),
        None if word.starts_with('>') => Action::GiveTime(parse(&word[1..])?),
        None => Action::Play(Move::Place(read_point(word)?)),
    };
    Ok(Entry { seat: *or_corrupt(Seat::BOTH.get(parse::<usize>(seat)?), line)?, action, at: parse(at)? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rule;
    use crate::game::testing::{point, set_up};

    #[test]
    fn the_stored_forms_stay_as_they_are() {
        let mut start = set_up(Rule::Renju, "h8 a1", "o15", Color::White);
        start.play(Move::Pass).and_then(|()| start.play(Move::Place(point("b2")))).unwrap();
        let stored = "renju;15;15;h8 a1 ;o15 ;white;pass b2 ";
        assert_eq!((write_start(&start).as_str(), read_start(stored).unwrap()), (stored, start));

        for stored in ["challenge", "direct", "import", "round 77 2 3", "round 77 0 3", "seek 1500? 1812"] {
            assert_eq!(write_origin(read_origin(stored).unwrap()), stored);
        }
        for stored in ["none", "3d", "15+0"] {
            assert_eq!(write_clock(read_clock(stored).unwrap()), stored);
        }
        let stored = "0 h8 1\n1 pass 2\n0 undo? 3\n1 accept 4\n0 draw? 5\n1 decline 6\n0 +250 7\n\
                      0 resign 8\n1 flag 9\n1 abandon 10\n0 =black 11\n1 =white 12\n1 =add 13\n0 =offer 14\n0 =8 15\n\
                      1 takeback 16\n0 noshow 17\n1 >30000 18\n0 concede 19\n1 win! 20\n0 draw! 21\n\
                      1 here 22\n0 nobody 23\n0 none! 24\n1 unwarned 25\n";
        let log: Vec<Entry> = stored.lines().map(|line| read_entry(line).unwrap()).collect();
        assert_eq!(log[6], Entry { seat: Seat::First, action: Action::Excuse(250), at: 7 });
        assert_eq!(write_log(&log), stored);
    }

    #[test]
    fn damaged_text_is_an_error() {
        for line in ["", "2 h8 1", "0 H8 1", "0 h0 1", "0 é 1", "0 h8", "0 h8 x"] {
            assert!(read_entry(line).is_err(), "{line}");
        }
        assert!(read_start("renju;19;19;;;black;").is_err());
    }
}
