//! Every written tree reads back the same.

use super::*;
use crate::game::{NodeId, Opening, TimeControl};

const TEXTS: [&str; 10] = [
    "Ann",
    "a]b\\",
    "五\\];W[aa]",
    "(;",
    "# rule: caro",
    "one\n\ntwo\r\nthree",
    "1,2,3",
    "CA[big5]",
    "表😀\0\x08",
    "# black: x\n\ny",
];

/// A game with variations, some of them from its end, and with awkward texts.
pub fn random_record(rule: Rule, size: Size, seed: u64) -> Record {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut record = Record::new(random_game(rule, size, rng.usize(..30), seed));
    for _ in 0..rng.usize(..40) {
        let node = NodeId(rng.u32(..=record.tree().move_count() as u32));
        let point = crate::game::Point::new(rng.u8(..size.width()), rng.u8(..size.height()));
        record.add_line(node, [if rng.u8(..8) == 0 { Move::Pass } else { Move::Place(point) }]).ok();
        for _ in 0..rng.u8(..3) {
            // Also on the point of a move, which RenLib writes in another way.
            let (near, mark) =
                (record.tree().last_move(node).and_then(Move::point), ["△", "□", "○", "×", "a:1"][rng.usize(..5)]);
            let place = [Some(point), near][rng.usize(..2)].unwrap_or(point);
            record.set_mark(node, place, if rng.bool() { mark } else { TEXTS[rng.usize(..TEXTS.len())] });
        }
        if rng.u8(..4) == 0 {
            record.add_comment(node, TEXTS[rng.usize(..TEXTS.len())]);
        }
    }
    let info = &mut record.info;
    for text in [&mut info.black, &mut info.white, &mut info.date, &mut info.event] {
        *text = rng.choice(TEXTS).filter(|_| rng.bool()).and_then(headers::name_from);
    }
    info.clock =
        rng.choice([TimeControl::Unlimited, TimeControl::Days(3), parse_clock("5+3").unwrap()]).filter(|_| rng.bool());
    info.opening = rng.choice(Opening::ALL).filter(|_| rng.bool());
    let ending = [Ending::Unstated, Ending::Resignation, Ending::Time, Ending::Forfeit][rng.usize(..4)];
    let wins = Color::BOTH.map(|color| Some(RecordedResult::Win(color, ending)));
    info.result = [wins[0], wins[1], Some(RecordedResult::Draw), Some(RecordedResult::Void), None][rng.usize(..5)];
    record
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn sgf_keeps_all_of_a_record_and_a_list_its_game(seed: u64, rule in 0..4usize, width in 9..=20u8, height in 9..=20u8) {
        let rule = Rule::ALL[rule];
        let record = random_record(rule, Size::new(width, height).ok().filter(|&size| rule.allows(size)).unwrap_or_default(), seed);
        let back = |format| read_record(&write_record(&record, format).unwrap(), Hints::default()).unwrap();
        prop_assert_eq!(&back(Format::Sgf), &record);
        let list = back(Format::Moves);
        prop_assert_eq!((list.main_line(), &list.info), (record.main_line(), &record.info));
        let psq = back(Format::Psq).info;
        let winner = |info: &GameInfo| match info.result {
            Some(RecordedResult::Win(color, _)) => Some(Some(color)),
            result => result.filter(|&result| result == RecordedResult::Draw).map(|_| None),
        };
        prop_assert_eq!(winner(&psq), winner(&record.info));
        prop_assert_eq!(psq.white, record.info.white.map(|name| name.replace(',', " ")));
    }

    #[test]
    fn renlib_keeps_all_of_a_record(seed: u64, rule in 0..4usize) {
        let record = random_record(Rule::ALL[rule], Size::STANDARD, seed);
        prop_assert_eq!(read_record(&write_record(&record, Format::RenLib).unwrap(), Hints::default()), Ok(record));
    }
}

#[test]
fn renlib_and_gomocalc_take_only_what_they_can_hold() {
    let small = Position::new(Rule::Freestyle, Size::new(9, 9).unwrap()).unwrap();
    for game in [small, set_up(Rule::Freestyle, "h8", "", Color::White)] {
        assert_eq!(
            (gomocalc_link(&game), write_record(&Record::new(game), Format::RenLib)),
            (None, Err(Unwritable::RenLib))
        );
    }
    let game = played(Rule::Freestyle, "h8 i10");
    assert_eq!(read_str(&gomocalc_link(&game).unwrap()), Ok(game));
}
