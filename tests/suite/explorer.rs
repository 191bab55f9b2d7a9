//! The explorer: in Discord, on the page, and on the command line.

use std::collections::BTreeMap;

use gomoku::game::{Color, Outcome, WinReason};
use gomoku::notation::{Format, Hints, Players, parse_rule, parse_size, read, write};
use serde_json::json;
use tempfile::TempDir;

use crate::command_line::{fails, json, output};
use crate::support::*;

async fn lose(loser: User<'_>, black: User<'_>, white: User<'_>, options: &str, moves: &str) {
    black.start_against(white, options, moves).await;
    loser.say("/resign").await.public();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_servers_games_count_in_any_order_and_turn_until_they_are_voided_or_forgotten() {
    let rig = Rig::with(WEB).await;
    let ((one, two), third) = (rig.pair(), rig.user(ONLOOKER));
    lose(two, one, two, "", "h8 i9 j8 i8").await;
    lose(one, one, third, "", "f8 g9 h8 g8").await;
    lose(two, third, two, "", "h8 g7 h6 a1").await;
    lose(two, one, two, "rule:renju", "h8 i9 j8 i8").await;
    lose(two.at(ELSEWHERE), one.at(ELSEWHERE), two.at(ELSEWHERE), "", "h8 i9 j8 i8").await;
    two.say("/import moves:h8 i9 j8 i7").await.private();
    one.start_against(two, "", "a1 a2").await;

    let explore = async |user: User<'_>, options: &str, text: &str| {
        user.say_until(&format!("/explore moves:h8 i9 j8 {options}"), text).await
    };
    let found = explore(one, "", "3 games: Black won 2, White won 1, drawn 0").await;
    says(&found, "**I8** · 2 games · 50%");
    let game = control(&found, "Open one of these games…")["options"][1]["label"].as_str().unwrap().to_owned();
    assert!(game.starts_with("Player 1 – Player 3 · 0–1 · 4 moves"), "{game}");
    one.act_until(picking(&found, "Open one of these games…", &game), "`3/4` Move 3: H8").await;
    says(&one.press_until(&found, "I8", "Move 4: I8").await, "2 games");
    says(&explore(one, "rule:renju", "1 game").await, "I3 Kōsei");
    let theirs = explore(one, "player:1003", "Games of Player 3").await;
    says(&theirs, "2 games");
    one.act_until(picking(&theirs, "Games of Player 3", "Games of Player 3 as White"), "1 game: Black won 0").await;
    one.act_until(picking(&theirs, "Games of Player 3", "My imported games"), "No game").await;
    two.act_until(
        picking(&explore(two, "", "3 games").await, "This server's games", "My imported games"),
        "**I7** · 1 game",
    )
    .await;
    one.say("/explore moves:a1 a2").await.refused("playing against a person");

    let mut page =
        Page::open(&links(&one.press(&explore(one, "", "3 games").await, "Full board").await.private())[0]).await;
    page.press(&game).await;
    page.shows(r#"["f8","g9","h8"]"#).await;

    let question = one.say("/server void player:1002 since:2020-01-01").await.private();
    one.press(&question, "Void them all").await.public();
    explore(one, "", "1 game: Black won 0, White won 1").await;
    third.press(&third.say("/forget").await.private(), "Erase my data").await;
    explore(one, "", "No game").await;
    assert_eq!(rig.count("SELECT COUNT(*) FROM studies WHERE explored_player IS NOT NULL").await, 0);
    assert_eq!(rig.count("SELECT COUNT(*) FROM explorer_steps WHERE black + white + draw = 0").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_against_a_stranger_is_for_its_player_alone() {
    let rig = Rig::new().await;
    let (one, abroad) = rig.strangers();
    let (black, white) = one.meet(abroad, "clock:3d").await;
    black.play_out(white, "h8 i9").await;
    white.say("/resign").await;
    rig.user(ONLOOKER).say_until("/explore", "No game").await;
    rig.user(ONLOOKER).say_until(&format!("/explore player:{}", one.id), "No game").await;
    // The background work has not come round yet.
    rig.until_count("SELECT COUNT(*) FROM games WHERE line IS NULL", |count| count == 0).await;
    rig.user(ONLOOKER).say_until(&format!("/explore player:{}", one.id), "No game").await;
    one.say_until(&format!("/explore player:{}", one.id), "1 game").await;
}

/// The public games as one SGF file, and their rows.
fn public_games() -> Option<(Vec<u8>, Vec<Row>)> {
    let rows = table("games.tsv")?;
    let sgf = |row: &Row| {
        let hints =
            Hints::default().with_rule(parse_rule(&row["rule"]).unwrap()).with_size(parse_size(&row["size"]).unwrap());
        let winner = row["result"].parse::<Color>().ok();
        let players = winner.into_iter().fold(Players::default(), |players, color| {
            players.with_outcome(Outcome::Win(color, WinReason::Resignation))
        });
        write(&read(row["moves"].as_bytes(), hints).unwrap(), Format::Sgf, players).unwrap()
    };
    Some((rows.iter().flat_map(sgf).collect(), rows))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collection_is_explored_and_its_best_line_is_kept_through_a_restart() {
    let Some((file, rows)) = public_games() else { return };
    let mut rig = Rig::new().await;
    let one = rig.user(ONE);
    let kept =
        one.act_until(upload("/import collection:true", "games.sgf", file), &format!("Games: {}.", rows.len())).await;
    let mut counts = BTreeMap::<_, usize>::new();
    rows.iter().for_each(|row| *counts.entry((&row["rule"], &row["size"])).or_default() += 1);
    let start = one.press_until(&kept, "Explorer", &format!("{} games", counts.values().max().unwrap())).await;
    let first = labels(&start).remove(0);
    let line = one.press_until(&start, &first, &format!("Move 1: {first}")).await;
    one.fill_until(&line, "Name and keep", "*Best* line", r"\*Best\* line").await;
    rig.user(TWO).press(&kept, "Explorer").await.refused("someone else's");

    rig.stop().await;
    rig.jump(40 * DAY);
    rig.start_inside().await;
    let one = rig.user(ONE);
    let list = one.say("/studies").await.private();
    says(&one.act_until(picking(&list, "Open…", "1. *Best* line"), &format!("Move 1: {first}")).await, r"games\.sgf");
    let question = one.act(picking(&list, "Delete…", "2. games.sgf")).await.private();
    assert_eq!(rig.count("SELECT COUNT(*) FROM collections").await, 1);
    one.press(&question, "Delete").await.private();
    assert_eq!(rig.count("SELECT COUNT(*) FROM collections").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn all_of_a_persons_games_are_exported_as_a_file_that_the_command_line_explores() {
    let rig = Rig::new().await;
    let (one, two) = rig.pair();
    one.say("/export all:true").await.refused("no finished games");
    lose(two, one, two, "", "h8 g7").await;
    lose(one.at(ELSEWHERE), one.at(ELSEWHERE), two.at(ELSEWHERE), "", "h8 i9").await;
    let part = one.say_until("/export all:true", "Games: 2.").await;
    std::fs::write(rig.file("mine.sgf"), part.attachments[0].bytes()).unwrap();
    let found = json(&["explore", rig.file("mine.sgf").to_str().unwrap(), "--moves", "h8"]);
    assert_eq!(found["moves"], json!([{ "move": "g7", "games": 2, "black": 1, "white": 1, "draw": 0 }]));
}

#[test]
fn the_command_line_keeps_rules_and_sizes_apart_and_names_what_it_leaves_out() {
    let folder = TempDir::new().unwrap();
    let games = "(;SZ[15]RU[renju]RE[B+];B[hh];W[hg];B[jf])(;SZ[15]RU[renju]RE[0];B[hh];W[gh];B[ff])(;SZ[15]RU[caro];B[hh];W[hg])\
                 (;SZ[19];B[jj])(;SZ[15]RU[renju];B[hh];W[hh])";
    std::fs::write(folder.path().join("games.sgf"), games).unwrap();
    let explore = |options: &[&str]| output(&folder, &[&["explore", "games.sgf"], options].concat());
    assert!(explore(&["--moves", "h8 h9"]).contains("J10 · 2 games · 75% · D3"), "{}", explore(&["--moves", "h8 h9"]));
    assert!(explore(&["--moves", "h8 h9", "--rule", "caro"]).contains("no known result: 1"));
    assert!(explore(&["--size", "19"]).contains("J10 · 1 game"));
    let warnings = String::from_utf8(gomoku(&folder).args(["explore", "games.sgf"]).output().unwrap().stderr).unwrap();
    assert!(warnings.contains("1 of the file's 5 games cannot be read"), "{warnings}");
    assert!(warnings.contains("2 of the file's games have another rule or size"), "{warnings}");
    fails(gomoku(&folder).args(["explore", "games.sgf", "--moves", "h8 h8"]), "h8 is taken");
    std::fs::File::create(folder.path().join("large.sgf")).unwrap().set_len((64 << 20) + 1).unwrap();
    fails(gomoku(&folder).args(["explore", "large.sgf"]), "over 64 MB");
}
