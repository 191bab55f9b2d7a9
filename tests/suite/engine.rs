//! The solver against outside data, the variety of the levels, and the engine's subcommands.

use std::process::Command;
use std::time::Duration;

use gomoku::engine::{Attack, Engine, Level, Limits, Solution, solve};
use gomoku::game::{Color, Move, Outcome, Point, Position, Rule, Size};
use gomoku::notation::{Hints, parse_points, parse_rule, read};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command_line::{fails, json, output};
use crate::support::{gomoku, table};

#[test]
fn known_wins_are_found_and_each_line_ends_in_five_by_the_plain_rules() {
    let Some(rows) = table("wins.tsv") else { return };
    let (mut threat_rows, mut threat_wins) = (0, 0);
    for row in rows {
        let [black, white] = ["black", "white"].map(|key| parse_points(&row[key]).unwrap());
        let (rule, mover, attack) =
            (parse_rule(&row["rule"]).unwrap(), row["to_move"].parse().unwrap(), row["kind"].parse().unwrap());
        let mut position = Position::with_stones(rule, Size::STANDARD, &black, &white, mover).unwrap();
        threat_rows += u32::from(attack == Attack::Threats);
        let Solution::Win(line) = solve(&position, attack, Duration::from_secs(20)) else {
            assert_eq!(attack, Attack::Threats, "{}", row["id"]);
            continue;
        };
        threat_wins += u32::from(attack == Attack::Threats);
        line.into_iter().for_each(|point| position.play(Move::Place(point)).unwrap());
        assert_eq!(position.outcome().and_then(Outcome::winner), Some(mover), "{}", row["id"]);
    }
    assert!(threat_rows > 0 && threat_wins * 10 >= threat_rows * 9, "{threat_wins} of {threat_rows}");
}

/// A game in which Black plays what `script` gives, for as long as that is legal, against a level.
fn game_against(level: Level, seed: u64, mut script: impl FnMut(&Position) -> Option<Point>) -> Position {
    let (mut position, mut engine) = (Position::new(Rule::Freestyle, Size::STANDARD).unwrap(), Engine::new());
    while script(&position).is_some_and(|point| position.play(Move::Place(point)).is_ok()) {
        let mut limits = Limits::default();
        limits.seed = Some(seed * 1000 + position.moves().len() as u64);
        let Some(choice) = engine.think(&position, level, limits) else { break };
        position.play(Move::Place(choice.point)).unwrap();
    }
    position
}

#[test]
fn a_win_replayed_move_for_move_fails_nine_times_in_ten() {
    let black_won = |game: &Position| game.outcome().and_then(Outcome::winner) == Some(Color::Black);
    let mut master = Engine::new();
    let mut best = |position: &Position| {
        let mut limits = Limits::default();
        (limits.nodes, limits.seed) = (Some(40_000), Some(0));
        master.think(position, Level::STRONGEST, limits).map(|choice| choice.point)
    };
    for level in [3, 4, 5].map(|number| Level::numbered(number).unwrap()) {
        let win = (0..20).map(|seed| game_against(level, seed, &mut best)).find(black_won).unwrap();
        let replays =
            (100..140).map(|seed| game_against(level, seed, |now| win.moves().get(now.moves().len())?.point()));
        assert!(replays.filter(black_won).count() <= 4, "level {level}");
    }
}

#[test]
fn solve_tells_a_win_from_none_and_from_unknown() {
    let solve = |black, kind, time| {
        json(&["solve", "--black", black, "--white", "h12 a1", "--to-move", "black", "--kind", kind, "--time-ms", time])
    };
    let win = solve("h9 h10 h11 f8 g8", "vcf", "9000");
    assert_eq!((&win["win"], &win["line"][0], &win["line"][1]), (&json!(true), &json!("h8"), &json!("h7")));
    assert_eq!(solve("h9", "vct", "9000"), json!({ "win": false, "line": [] }));
    assert_eq!(solve("c3 d3 h3 i3 c7 d7 l7 m7 c11 d11 l14 m14", "VCT", "0")["win"], Value::Null);
}

#[test]
fn the_arena_plays_pairs_saves_games_and_stops_a_clear_test_early() {
    let folder = TempDir::new().unwrap();
    let arguments =
        ["arena", "5", "1", "--rule", "renju", "--time-ms", "5000", "--sprt", "0,100", "--save", "games", "--json"];
    let report: Value = serde_json::from_str(&output(&folder, &arguments)).unwrap();
    assert_eq!((&report["sprt"], &report["engines"][0]["forfeits"]), (&json!("high"), &json!(0)));
    let saved = |number: u32| {
        read(&std::fs::read(folder.path().join(format!("games/{number:04}.psq"))).unwrap(), Hints::default()).unwrap()
    };
    assert_eq!((saved(1).rule(), saved(1).after(3)), (Rule::Renju, saved(2).after(3)));
    assert_ne!(saved(1).outcome().and_then(Outcome::winner), saved(2).outcome().and_then(Outcome::winner));
    assert!(!folder.path().join("games/0100.psq").exists());
    fails(gomoku(&folder).args(["arena", "1", "./no-such-engine"]), "cannot start ./no-such-engine");
}

#[cfg(unix)]
#[test]
fn each_side_of_a_match_gets_its_own_time_and_folder() {
    let folder = TempDir::new().unwrap();
    let script =
        "#!/bin/sh\nwhile read line; do echo $line >>heard; case $line in *START*) echo OK;; DONE*) exit;; esac; done";
    ["own", "named"].iter().for_each(|name| std::fs::create_dir(folder.path().join(name)).unwrap());
    std::fs::write(folder.path().join("script"), script).unwrap();
    // Made by another process, since a file that this one has open for writing cannot be run.
    let copied = Command::new("install").args(["script", "own/peer"]).current_dir(folder.path()).status();
    assert!(copied.unwrap().success());
    let sides = ["own/peer", "own/peer", "--second-folder", "named", "--second-time-ms", "700"];
    gomoku(&folder).args(["arena", "--games", "2", "--time-ms", "70"]).args(sides).output().unwrap();
    for (name, time) in [("own", 70), ("named", 700)] {
        let heard = std::fs::read_to_string(folder.path().join(name).join("heard")).unwrap();
        assert!(heard.lines().any(|line| line.trim() == format!("INFO timeout_turn {time}")), "{heard}");
    }
    fails(
        gomoku(&folder).args(["arena", "1", "2", "--first-folder", "nowhere"]),
        "in nowhere: there is no such folder",
    );
}

#[cfg(unix)]
#[test]
fn under_a_managers_name_for_it_the_program_is_the_engine() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("commands"), "START 15\r\nBEGIN\r\nEND\r\n").unwrap();
    for name in ["pbrain-gomoku", "PBRAIN-Five.exe", "engine"] {
        let program = folder.path().join(name);
        std::os::unix::fs::symlink(gomoku(&folder).get_program(), &program).unwrap();
        let commands = std::fs::File::open(folder.path().join("commands")).unwrap();
        assert_eq!(Command::new(program).stdin(commands).output().unwrap().stdout, b"OK\n7,7\n");
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_plays_a_taken_point_or_quits_forfeits() {
    for answer in ["echo 0,0", "exit"] {
        let engine =
            format!("sh -c 'while read line; do case $line in *START*) echo OK;; DONE*|TURN*) {answer};; esac; done'");
        let report = json(&["arena", "1", &engine, "--games", "2"]);
        assert_eq!((&report["won"], &report["engines"][1]["forfeits"]), (&json!(2), &json!(2)));
    }
}

#[test]
fn the_bench_repeats_and_new_openings_feed_the_arena() {
    let bench = |nodes| json(&["bench", "--nodes", nodes])["signature"].clone();
    assert!(bench("3000") == bench("3000") && bench("3000") != bench("9000"));
    let folder = TempDir::new().unwrap();
    let board = ["--rule", "caro", "--size", "14x13"];
    let openings = output(&folder, &[&["openings", "--count", "1"][..], &board].concat());
    std::fs::write(folder.path().join("openings.tsv"), format!("\u{feff}{}", openings.replace('\n', "\r\n"))).unwrap();
    let report = output(
        &folder,
        &[&["arena", "2", "classic", "--games", "2", "--openings", "openings.tsv"][..], &board].concat(),
    );
    assert_eq!(report.matches(" 0 forfeits").count(), 2, "{report}");
}
