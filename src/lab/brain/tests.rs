use super::*;
use crate::game::testing::point;

fn brain() -> Brain {
    Brain::new(Level::STRONGEST, Limits::default().with_nodes(2000))
}

fn talk(brain: &mut Brain, commands: &str) -> Vec<String> {
    let mut output = Vec::new();
    brain.serve(io::Cursor::new(commands.replace(';', "\r\n")), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

#[test]
fn it_plays_takes_back_and_restarts_on_an_oblong_board() {
    let four = "BOARD;0,12,2;5,5,1;1,12,2;9,1,1;2,12,2;13,7,1;3,12,2;DONE";
    let replies = talk(
        &mut brain(),
        &format!("rectstart 14,13;;BEGIN;RESTART;{four};TAKEBACK 4,12;TAKEBACK 3,12;TURN 4,12;END;BEGIN"),
    );
    assert_eq!(replies, ["OK", "7,6", "OK", "4,12", "OK", "OK", "3,12"]);
}

#[test]
fn the_rule_code_decides_what_wins() {
    // We can make six in the top row, and five at 4,9 between two of their stones.
    let own = ["0,0", "1,0", "2,0", "4,0", "5,0", "1,9", "2,9", "3,9", "5,9"].map(|point| format!("{point},1;"));
    let theirs =
        ["0,9", "6,9", "14,0", "14,1", "14,2", "14,3", "9,14", "11,12", "7,12"].map(|point| format!("{point},2;"));
    let reply = |rule| {
        talk(&mut brain(), &format!("START 15;INFO rule {rule};BOARD;{}{}DONE", own.concat(), theirs.concat()))
            .remove(1)
    };
    assert!(["3,0", "4,9"].contains(&reply(0).as_str()));
    assert_eq!([reply(1), reply(4), reply(9)], ["4,9", "4,9", "14,4"]);
    assert!(reply(2).starts_with("ERROR"));
}

#[test]
fn bad_commands_get_an_error_and_the_game_goes_on() {
    let replies = talk(
        &mut brain(),
        "BEGIN;START 99;START 15;INFO x;WHAT;BEGIN;TURN 7,7;TURN 15,0;TAKEBACK 1,1;BOARD;1,1,3;DONE;ABOUT",
    );
    let kinds: Vec<&str> = replies.iter().map(|reply| reply.split([' ', '=']).next().unwrap()).collect();
    assert_eq!(kinds, ["ERROR", "ERROR", "OK", "UNKNOWN", "7,7", "ERROR", "ERROR", "ERROR", "ERROR", "name"]);
}

#[test]
fn time_and_memory_stay_inside_their_limits() {
    let mut brain = brain();
    let mut allowed = |info| {
        talk(&mut brain, info);
        brain.table_bytes = brain.settings.table_bytes(brain.table_bytes);
        (brain.settings.move_time().as_millis(), brain.table_bytes >> 20)
    };
    assert_eq!(allowed("INFO timeout_turn 100;INFO timeout_match 0;INFO time_left 0"), (93, 8));
    assert_eq!(allowed("INFO timeout_turn 0"), (0, 8));
    assert_eq!(allowed("INFO timeout_turn 30000;INFO timeout_match 160000;INFO max_memory 83886080"), (9597, 28));
    assert_eq!(allowed("INFO time_left -5"), (0, 28));
    assert_eq!(allowed("INFO hash_size 2048"), (0, 2));
    assert_eq!(allowed("INFO max_memory 0;INFO hash_size 9000000000000000000"), (0, 1024));
}

fn swap2_reply(stones: &str) -> String {
    talk(
        &mut Brain::new(Level::STRONGEST, Limits::default().with_nodes(20_000)),
        &format!("START 15;INFO rule 1;SWAP2BOARD;{stones};DONE"),
    )
    .remove(1)
}

#[test]
fn in_swap2_it_places_three_stones_and_takes_the_better_colour() {
    let placed: std::collections::HashSet<_> =
        swap2_reply("").split(' ').map(|text| crate::lab::read_point(text, Size::STANDARD).unwrap()).collect();
    assert_eq!(placed.len(), 3);
    for good_for_black in ["7,7;0,0;7,8", "7,7;0,0;7,8;0,14;8,8"] {
        assert_eq!(swap2_reply(good_for_black), "SWAP");
    }
    for good_for_white in ["0,0;7,7;14,14", "0,0;7,7;14,14;7,8;0,14"] {
        let point = crate::lab::read_point(&swap2_reply(good_for_white), Size::STANDARD).unwrap();
        assert!(point.distance(Size::STANDARD.center()) <= 3);
    }
    for wrong in ["7,7", "7,7;7,7;8,8", "7,7;8,8;15,0"] {
        assert!(swap2_reply(wrong).starts_with("ERROR"), "{wrong}");
    }
}

#[test]
fn after_a_swap_it_plays_on_as_black() {
    let mut brain = brain();
    assert_eq!(talk(&mut brain, "START 15;SWAP2BOARD;7,7;0,0;7,8;DONE;TURN 0,1")[1], "SWAP");
    assert_eq!(brain.board().unwrap().points().len(), 5);
    talk(&mut brain, "TAKEBACK 0,1;TAKEBACK 0,0");
    let position = brain.position().unwrap();
    assert_eq!(position.board().get(point("h8")), Some(position.to_move()));
}

/// Black on F8, G8, H9 and H10, with the row first, so that H8 is a double three.
const DOUBLE_THREE: &str = "7,5,1;0,0,2;7,6,1;0,2,2;6,7,1;0,4,2;5,7,1;0,6,2";

#[test]
fn yixin_board_is_told_the_fouls_of_its_rule_two_whoever_moved_last() {
    let fouls = |rule, stones: &str| {
        talk(&mut brain(), &format!("start 15 15;INFO rule {rule};yxboard;{stones};done;yxshowforbid")).remove(1)
    };
    assert_eq!(fouls(2, DOUBLE_THREE), "FORBID 0707.");
    assert_eq!(fouls(1, DOUBLE_THREE), "FORBID .");
    assert_eq!(fouls(2, "2,9,2;14,0,1;2,10,2;14,2,1;3,11,2;14,4,1;4,11,2;14,6,1"), "FORBID 0211.");
}

#[test]
fn yixin_board_names_the_row_first_on_an_oblong_board() {
    let four = "board;0,15,2;5,5,1;0,14,2;7,1,1;0,13,2;9,7,1;0,12,2;done";
    let replies = talk(&mut brain(), &format!("start 16 10;yxquerydatabaseall;1,1;done;{four}"));
    assert!(replies[1].starts_with("MESSAGE (1) ") && replies[1].contains("| L10"), "{replies:?}");
    assert_eq!(replies.last().unwrap(), "0,11");
}

#[test]
fn yxnbest_tells_each_line_and_plays_the_first() {
    let replies = talk(&mut brain(), "start 15 15;yxboard;7,7,1;6,8,2;done;yxnbest 3;yxnbest 0");
    let [.., first, second, third, best, _, _, played, refusal] = &replies[..] else { panic!("{replies:?}") };
    assert!([(first, 1), (second, 2), (third, 3)].iter().all(|(line, n)| line.starts_with(&format!("MESSAGE ({n})"))));
    assert_eq!(*best, format!("MESSAGE REALTIME BEST {played}"));
    assert!(refusal.starts_with("ERROR"));
}

#[test]
fn yxstop_ends_the_search_before_it_and_no_later_one() {
    let endless = "start 15 15;INFO timeout_turn 99999999;board;7,7,1;6,8,2;done;yxstop";
    let limited = "INFO max_node 50;board;7,7,1;6,8,2;done";
    let replies = talk(&mut Brain::new(Level::STRONGEST, Limits::default()), &format!("{endless};{limited}"));
    let searches: Vec<_> = replies[1..].split_inclusive(|line| !line.starts_with("MESSAGE")).collect();
    assert_eq!(searches.len(), 2);
    assert!(searches[1].iter().any(|line| line.contains("depth 8")), "{replies:?}");
}

#[test]
fn yixin_board_gets_its_swap2_steps_as_messages() {
    let replies = talk(&mut brain(), "start 15 15;yxswap2step1;yxboard;7,7,2;0,0,1;7,8,2;done;yxswap2step2");
    assert!((1..=3).all(|number| replies[number].starts_with(&format!("MESSAGE SWAP2 MOVE{number} "))));
    assert_eq!(replies[4..], ["MESSAGE SWAP2 SWAP1 YES"]);
}
