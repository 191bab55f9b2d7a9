//! The public API against data that others made.

use gomoku::engine::{Engine, Level, Limits};
use gomoku::game::{Color, Move, NearFive, Outcome, Point, Position, Rule, Size};
use gomoku::internal::Pad;
use gomoku::notation::{Format, Hints, Players, parse_point, parse_points, parse_rule, parse_size, read, write};

use crate::support::{Row, data_file, table};

fn hints(row: &Row) -> Hints<'static> {
    let mut hints = Hints::default();
    hints.rule = row.get("rule").map(|rule| parse_rule(rule).unwrap());
    hints.size = row.get("size").map(|size| parse_size(size).unwrap());
    hints
}

pub fn game(row: &Row) -> Position {
    read(row["moves"].as_bytes(), hints(row)).unwrap_or_else(|error| panic!("{}: {error}", row["id"]))
}

#[test]
fn every_game_has_its_result_and_survives_each_export() {
    for row in table("games.tsv").unwrap_or_default() {
        let position = game(&row);
        let result = match position.outcome() {
            Some(Outcome::Win(color, _)) => color.to_string(),
            Some(_) => "draw".into(),
            None => "unfinished".into(),
        };
        assert_eq!(result, row["result"], "{}", row["id"]);
        for format in [Format::Moves, Format::Sgf, Format::Psq] {
            let record = write(&position, format, Players::default()).unwrap();
            assert_eq!(read(&record, Hints::default()).as_ref(), Ok(&position), "{}", row["id"]);
        }
    }
}

#[test]
fn every_forbidden_point_is_found_and_no_other() {
    for row in table("forbidden.tsv").unwrap_or_default() {
        let [black, white, mut expected] = ["black", "white", "forbidden"].map(|key| parse_points(&row[key]).unwrap());
        let position = Position::with_stones(Rule::Renju, Size::STANDARD, &black, &white, Color::Black).unwrap();
        let mut found = position.forbidden_points();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", row["id"]);
    }
}

#[test]
fn faults_reported_in_other_programs_are_not_ours() {
    for mut row in table("reports.tsv").unwrap_or_default() {
        let position = game(&row);
        match row["id"].as_str() {
            "only-block-is-forbidden" => {
                assert!(position.foul_at(parse_point("g7").unwrap()).is_some());
                for level in Level::all() {
                    let choice = Engine::new().think(&position, level, Limits::default()).unwrap();
                    assert_eq!(position.check(Move::Place(choice.point)), Ok(()), "level {level}");
                }
            }
            "overline-in-freestyle" => {
                assert_eq!(position.outcome().and_then(Outcome::winner), Some(Color::Black));
                row.insert("rule".into(), "standard".into());
                assert_eq!((game(&row).outcome(), game(&row).near_five()), (None, Some(NearFive::Overline)));
            }
            other => panic!("no test for the report {other}"),
        }
    }
}

#[test]
fn classic_gives_every_reply_of_the_original() {
    for row in table("classic.tsv").unwrap_or_default() {
        let choice = Engine::new().think(&game(&row), Level::CLASSIC, Limits::default()).unwrap();
        assert_eq!(choice.point.to_string(), row["reply"], "{}", row["id"]);
    }
}

#[test]
fn the_pad_mostly_holds_the_next_human_move() {
    let Some(rows) = table("games.tsv") else { return };
    let (mut moves, mut held, mut taps, mut shifts) = (0u32, 0u32, 0u32, 0u32);
    for game in rows.iter().filter(|row| row["source"].contains("Gomoku-Database")).map(game) {
        for (played, next) in game.moves().iter().enumerate().skip(5) {
            let ((low, high), next) = (Pad::over(&game.after(played)).corners(), next.point().unwrap());
            let pans = |axis: fn(Point) -> u8| axis(next).abs_diff(axis(next).clamp(axis(low), axis(high))).div_ceil(3);
            let pans = u32::from(pans(Point::column) + pans(Point::row));
            (moves, held, taps) = (moves + 1, held + u32::from(pans == 0), taps + 1 + pans);
            shifts += u32::from(Pad::over(&game.after(played - 1)).corners() != (low, high));
        }
    }
    println!("the pad held {held} of {moves} moves, which took {taps} taps, and it shifted after {shifts}");
    assert!(moves > 0 && held * 100 >= moves * 78 && taps * 100 <= moves * 125 && shifts * 100 <= moves * 40);
}

#[test]
#[ignore = "a long sweep, which .ci/run runs"]
fn sweep_the_pad_always_holds_a_five_or_else_the_block_of_a_four() {
    let Some(rows) = table("games.tsv") else { return };
    let mut checked = 0;
    for game in rows.iter().map(game) {
        for position in (0..game.moves().len()).map(|played| game.after(played)) {
            let stones =
                |color| Vec::from_iter(position.board().stones().filter(|&(_, c)| c == color).map(|(at, _)| at));
            let fives = |color| {
                let (black, white) = (stones(Color::Black), stones(Color::White));
                let mut trial = Position::with_stones(game.rule(), game.size(), &black, &white, color).unwrap();
                let touches = |point: &Point| {
                    let is_beside = |stone: &Point| {
                        stone.column().abs_diff(point.column()) <= 1 && stone.row().abs_diff(point.row()) <= 1
                    };
                    if color == Color::Black { &black } else { &white }.iter().any(is_beside)
                };
                let wins = |&point: &Point| {
                    let is_played = trial.play(Move::Place(point)).is_ok();
                    let has_won = trial.outcome().and_then(Outcome::winner) == Some(color);
                    is_played && trial.undo().is_some() && has_won
                };
                position.board().free_points().filter(touches).filter(wins).collect::<Vec<_>>()
            };
            let own = fives(position.to_move());
            let urgent = if own.is_empty() { fives(!position.to_move()) } else { own };
            let pad = Pad::over(&position);
            assert!(urgent.is_empty() || urgent.iter().any(|&point| pad.holds(point)), "{:?}", position.moves());
            checked += usize::from(!urgent.is_empty());
        }
    }
    println!("{checked} positions had a five or a four");
    assert!(checked > 200);
}

#[test]
fn every_kind_of_record_is_read_however_it_was_saved_again() {
    for row in table("records/expected.tsv").unwrap_or_default() {
        let (name, bytes) =
            (&row["file"], std::fs::read(data_file(&format!("records/{}", row["file"])).unwrap()).unwrap());
        let position = read(&bytes, Hints::default()).unwrap_or_else(|error| panic!("{name}: {error}"));
        let expected: Vec<Move> = parse_points(&row["moves"]).unwrap().into_iter().map(Move::Place).collect();
        assert_eq!((position.moves(), Some(position.size())), (&expected[..], hints(&row).size), "{name}");
        if !name.ends_with(".pos") {
            let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
            let spaced = format!("\n\n{}\n\n", text.replace('\n', "\n\n"));
            for variant in [
                format!("\u{feff}{text}"),
                text.replace('\n', "\r\n"),
                spaced,
                text.to_uppercase(),
                text.to_lowercase(),
            ] {
                assert_eq!(read(variant.as_bytes(), Hints::default()).as_ref(), Ok(&position), "{name}");
            }
        }
    }
}

#[test]
fn sgf_in_other_encodings_and_with_long_names_keeps_every_move() {
    for row in table("reported/expected.tsv").unwrap_or_default().iter().filter(|row| row["file"].ends_with(".sgf")) {
        let bytes = std::fs::read(data_file(&format!("reported/{}", row["file"])).unwrap()).unwrap();
        assert_eq!(read(&bytes, Hints::default()), read(row["moves"].as_bytes(), Hints::default()), "{}", row["file"]);
    }
}

#[test]
fn records_that_were_misread_have_their_rule_their_result_and_their_moves() {
    for row in table("misread/expected.tsv").unwrap_or_default() {
        let path = data_file(&format!("misread/{}", row["file"])).unwrap();
        let mut judged = crate::command_line::json(&["judge", path.to_str().unwrap()]);
        let moves: Vec<&str> = judged["moves"].as_array().unwrap().iter().filter_map(|next| next.as_str()).collect();
        judged["moves"] = moves.join(" ").into();
        for key in ["rule", "result", "recorded_result", "moves"].into_iter().filter(|&key| !row[key].is_empty()) {
            assert_eq!(judged[key], row[key], "{key} of {}", row["file"]);
        }
    }
}
