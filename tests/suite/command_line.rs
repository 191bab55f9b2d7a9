//! The binary's subcommands, and how it fails.

use std::process::Command;

use gomoku::internal::sandbox::TOKEN;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

pub fn output(folder: &TempDir, arguments: &[&str]) -> String {
    let output = gomoku(folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&output(&TempDir::new().unwrap(), &[arguments, &["--json"]].concat())).unwrap()
}

#[track_caller]
pub fn fails(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(error.lines().count() == 1 && error.contains(cause) && !error.contains("secret"), "{error}");
}

#[test]
fn judge_tells_the_result_and_the_forbidden_points() {
    let won = json(&["judge", "--size", "14x13", "--moves", "N13 a1 M12 a2 l11,a3 k10 a4 ｊ９"]);
    assert_eq!((&won["result"], &won["moves"][8]), (&json!("black"), &json!("j9")));
    let foul = json(&["judge", "--rule", "Renju", "--black", "g8 h7 h9 i8", "--white", "", "--to-move", "black"]);
    assert_eq!((&foul["result"], &foul["forbidden"]), (&json!("unfinished"), &json!(["h8"])));
    assert_eq!(json(&["judge", "--moves", ""])["moves"], json!([]));
    let six = ["judge", "--rule", "standard", "--moves", "f7 a1 f8 a3 f10 a5 f11 a7 f12 a9 f9"];
    assert!(output(&TempDir::new().unwrap(), &six).contains("exactly five"));
}

#[test]
fn think_blocks_a_four_and_render_writes_pictures() {
    assert_eq!(json(&["think", "--moves", "a1 h8 a2 h9 a3 o1 a4", "--level", "8", "--time-ms", "50"])["move"], "a5");
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("game.sgf"), "(;SZ[9];B[ee];W[ff])").unwrap();
    for (name, magic) in [("a.png", &b"\x89PNG"[..]), ("b.GIF", b"GIF89a")] {
        output(&folder, &["render", "game.sgf", "-o", name]);
        assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(magic));
    }
}

#[test]
fn a_bad_position_is_named_in_one_line() {
    let folder = TempDir::new().unwrap();
    fails(gomoku(&folder).args(["judge", "--moves", "h8 h8"]), "move 2: h8 is taken");
    fails(gomoku(&folder).args(["judge", "--moves", "h8", "--rule", "renju", "--size", "19"]), "15×15");
    fails(gomoku(&folder).args(["judge", "nowhere.sgf"]), "cannot read nowhere.sgf");
    fails(gomoku(&folder).args(["think", "--black", "a1 a2 a3 a4 a5"]), "the game is over");
    fails(gomoku(&folder).args(["render", "--moves", "h8", "-o", "a.jpg"]), ".png or .gif");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_cannot_start_says_what_to_do() {
    let rig = Rig::empty().await;
    let bot = |token: &str| {
        let mut command = gomoku(&rig.folder);
        command.env("GOMOKU_DISCORD_API", rig.discord.url()).env("DISCORD_TOKEN", token);
        command
    };
    fails(&mut bot(""), "set DISCORD_TOKEN");
    fails(&mut bot("a.secret.token"), "Discord refused the token");
    fails(bot(TOKEN).env("DATABASE_URL", "sqlite://no/such/folder.db"), "no/such/folder.db");
    fails(bot(TOKEN).env("DATABASE_URL", "mysql://me:secret@localhost/db"), "sqlite://PATH");
    fails(bot(TOKEN).env("DATABASE_URL", "sqlite://config.toml"), "not a database");
    fails(bot(TOKEN).env("GOMOKU_DISCORD_API", format!("{}/wrong", rig.discord.url())), "check GOMOKU_DISCORD_API");
    fails(bot(TOKEN).env("GOMOKU_SHARDS", "4/4"), "FIRST-LAST/TOTAL");
    rig.configure("[games]\nlevle = 2");
    fails(&mut bot(TOKEN), "unknown field `levle`");
    rig.configure("[games]\nlevel = 9");
    fails(&mut bot(TOKEN), "games.level");
}

#[test]
fn a_second_sandbox_keeps_out_of_the_folder_of_the_first() {
    let (folder, arguments) = (TempDir::new().unwrap(), ["sandbox", "--port", "0"]);
    let _first = serve(gomoku(&folder).args(arguments), "127.0.0.1:").unwrap();
    fails(gomoku(&folder).args(arguments), "another sandbox is running in it");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_invite_link_is_logged_on_start() {
    assert!(
        Rig::new().await.log().contains(&format!("oauth2/authorize?client_id={BOT}&scope=bot+applications.commands"))
    );
}

#[test]
fn judge_names_the_players_and_counts_the_games_and_convert_keeps_the_tree() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    std::fs::write(path("two.sgf"), b"(;B[aa])(;PB[\x95\x5c]RE[W+T];B[hh](;W[ig])(;W[hg]))").unwrap();
    let particulars = |judged: Value| {
        json!([judged["games"], judged["black"], judged["white"], judged["recorded_result"], judged["moves"]])
    };
    assert_eq!(particulars(json(&["judge", &path("two.sgf")])), json!([2, null, null, null, ["a15"]]));
    let second = ["two.sgf", "--game", "2", "--encoding", "CP932"];
    output(&folder, &[&["convert", "-o", "one.LIB"][..], &second].concat());
    assert_eq!(particulars(json(&["judge", &path("one.LIB")])), json!([1, "表", null, "white", ["h8", "i9"]]));
    assert!(output(&folder, &["judge", "one.LIB"]).contains("Moves in variations: 1"));
    fails(gomoku(&folder).args(["judge", "two.sgf", "--game", "3"]), "the number of games is 2");
    fails(gomoku(&folder).args(["convert", "one.LIB", "-o", "a.doc"]), ".sgf, .lib");
    fails(gomoku(&folder).args(["convert", "one.LIB", "-o", "./one.LIB"]), "the file that was read");
    assert!(output(&folder, &["judge", "two.sgf", "--game", "2"]).contains("in another encoding"));
    let note = gomoku(&folder).args(["think", "two.sgf"]).output().unwrap().stderr;
    assert!(String::from_utf8(note).unwrap().contains("holds 2 games"));
    assert_eq!(json(&["judge", "https://renjuportal.com/board?mvs=7786"])["moves"], json!(["h8", "i9"]));

    output(&folder, &["review", "--moves", "h8 g7 h9 i9 h10 a1", "-o", "review.sgf"]);
    assert!(std::fs::read_to_string(path("review.sgf")).unwrap().contains("Black had an open three"));
    assert_eq!(json(&["judge", &path("review.sgf")])["moves"].as_array().unwrap().len(), 6);
}
