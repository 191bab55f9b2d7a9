//! The analysis board, and `gomoku analyse` and `hint`.

use serde_json::json;
use tempfile::TempDir;

use crate::command_line::{fails, json, output};
use crate::support::*;

/// Black has an open three, and is to move.
const THREE: &str = "h8 a1 i8 a3 j8 a5";
const WIN: &str = "h8 g8 h9 g9 h10 g10 h7 g7 h6";

#[test]
fn analyse_gives_distinct_moves_best_first_and_draws_them() {
    let lines = json(&["analyse", "--moves", "h8 i9 j8", "--lines", "4", "--time-ms", "200"])["lines"].take();
    let lines = lines.as_array().unwrap();
    assert_eq!(lines.iter().map(|line| &line["move"]).collect::<std::collections::HashSet<_>>().len(), 4);
    assert!(lines.is_sorted_by_key(|line| std::cmp::Reverse(line["chance"].as_u64())));
    assert!(lines.iter().all(|line| line["line"][0] == line["move"]));

    let folder = TempDir::new().unwrap();
    assert!(output(&folder, &["analyse", "--moves", THREE, "-o", "a.png"]).contains("forced win"));
    assert!(std::fs::read(folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
    fails(gomoku(&folder).args(["analyse", "--moves", WIN]), "the game is over");
}

#[test]
fn hint_names_what_is_on_the_board() {
    let hint = json(&["hint", "--moves", "h8 g8 h9 a1 h10"]);
    assert!(hint["text"].as_str().unwrap().starts_with("Black has an open three, H8–H10."), "{hint}");
    assert!([json!("h7"), json!("h11")].contains(&hint["move"]));
    let trapped = ["hint", "--rule", "renju", "--black", "d8 i9 i10 j9 k10", "--white", "e8 f8 g8 h8 a1"];
    let hint = json(&trapped);
    assert!(hint["text"].as_str().unwrap().contains("I8, is a double three") && hint["move"] != "i8", "{hint}");
}

#[tokio::test(flavor = "multi_thread")]
async fn moves_are_tried_taken_back_and_branched_and_outlive_a_kill() {
    let mut rig = Rig::new().await;
    rig.user(ONE).say_until("/analyse", "`0/0`").await;
    rig.user(ONE).say("/analyse moves:h8 h8").await.refused("H8 is already taken");
    let board = rig.user(ONE).say_until(&format!("/analyse moves:{THREE}"), "Analysis").await;
    assert_eq!(board.private_to, Some(ONE));
    says(&board, "forced win");
    let pad = rig.user(ONE).press_until(&board, "Try moves", "Analysis").await;
    let tried = rig.user(ONE).tap_until(&pad, "g8", "`7/7` Move 7: G8 · variation").await;
    says(&tried, "G8 makes an open four");
    says(&tried, "forced loss");

    rig.stop().await;
    rig.start_binary().await;
    let user = rig.user(ONE);
    let back = user.press_until(&tried, "↩ Back one move", "`6/7`").await;
    let other = user.tap_until(&back, "k8", "Move 7: K8").await;
    let steps = user.press_until(&other, "☰", "Move 7: K8").await;
    let fork = user.press_until(&steps, "Back to the game", "`6/6`").await;
    let branches = &control(&fork, "Branches from here")["options"];
    assert_eq!([&branches[0]["label"], &branches[1]["label"]], ["G8", "K8"]);
    let taken = user.act_until(choosing(&fork, "Branches from here", branches[1]["value"].as_str()), "K8").await;
    says(&taken, "Move 7: K8");
    user.type_until(&taken, "h8", "already taken").await;
    let start = user.press_until(&taken, "|◀", "`0/7`").await;
    let best = labels(&start).remove(0);
    user.press_until(&start, &best, &format!("Move 1: {}", best.trim_start_matches("A · "))).await;

    rig.user(TWO).press(&start, "▶").await.refused("is someone else's");
    user.press(&user.say("/forget").await.private(), "Erase my data").await;
    assert_eq!(rig.count("SELECT (SELECT COUNT(*) FROM studies) + (SELECT COUNT(*) FROM analyses)").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_shared_position_gives_each_person_a_board_of_their_own_until_it_is_old() {
    let mut rig = Rig::timed().await;
    let (one, two) = rig.pair();
    let board = one.say_until(&format!("/analyse moves:{THREE}"), "Analysis").await;
    let post = one.act(one.filling(&board, "Share", "").await).await.public();
    assert!(post.text().contains("**Player 1** shares a position") && !post.text().contains("forced"));
    let theirs = two.press_until(&post, "Try it yourself", "Analysis").await;
    assert_eq!((theirs.private_to, position_of(&theirs)), (Some(TWO), position_of(&board)));
    assert!(!theirs.text().contains("forced") && !labels(&theirs).iter().any(|label| label.starts_with("A · ")));
    says(&two.type_until(&theirs, "g8", "Move 7: G8").await, "forced loss");
    one.press_until(&post, "Try it yourself", "`6/6`").await;

    rig.stop().await;
    rig.jump(31 * DAY);
    rig.start_inside().await;
    rig.until_count("SELECT COUNT(*) FROM studies", |count| count == 0).await;
    rig.user(TWO).press(&post, "Try it yourself").await.refused("kept for 30 days");
}

#[tokio::test(flavor = "multi_thread")]
async fn it_opens_from_a_finished_game_a_replays_step_and_a_reviews_moment() {
    let rig = Rig::new().await;
    let (black, white) = rig.game("", WIN).await;
    black.say_until("/analyse", "`8/9` Move 8: G7").await;
    white.press_until(&white.board(), "Analyse", "`8/9` Move 8: G7").await;
    let step = white.press(&white.press_in_menu("Step through").await.private(), "−5").await.private();
    white.press_until(&step, "Analyse", "Analysis").await;
    white.sees("`4/9` Move 4: G9\n").await;
    let review = white.say_until("/review", "had to stop the three").await;
    let moment = white.press_until(&review, "Analyse move 6", "Analysis").await;
    says(&moment, "Move 5: H10");
    white.press_until(&moment, "▶", "Move 6: G10").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_engine_keeps_out_of_a_running_game_however_its_position_is_reached() {
    const REASON: &str = "playing against a person";
    let rig = Rig::new().await;
    let earlier = rig.user(ONE).at(LOUNGE).say_until("/analyse moves:h8 i9", "Analysis").await;
    let (black, white) = rig.game("", "h8 i9 j8").await;
    white.say("/analyse moves:h8 i9 j8").await.refused(REASON);
    white.say("/analyse moves:h8 g9 f8").await.refused(REASON);
    let reached = black.at(LOUNGE).type_until(&earlier, "j8", REASON).await;
    assert!(!labels(&reached).iter().any(|label| label.starts_with("A · ")));
    assert!(!labels(&reached).contains(&"Share".into()));
    let custom_id =
        control(&reached, "Save SGF")["custom_id"].as_str().unwrap().replace(r#"{"Save":"sgf"}"#, r#"{"Share":""}"#);
    let modal = black.at(LOUNGE).act(Act::Press { message: reached.clone(), custom_id, value: None }).await.data;
    black
        .at(LOUNGE)
        .act(Act::Submit { message: Some(reached), modal, text: String::new(), upload: None })
        .await
        .refused(REASON);
    rig.user(ONLOOKER).say_until("/analyse moves:h8 i9 j8", "`A` ").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_analysis_draws_on_the_engine_allowance() {
    let rig = Rig::with("[limits]\nperson_engine_seconds = 1").await;
    let user = rig.user(ONE);
    user.say_until("/analyse moves:h8", "`A` ").await;
    let refusal = user.say("/analyse moves:h8 i9").await.private();
    assert!(refusal.attachments.is_empty(), "{}", refusal.text());
    rig.user(TWO).say_until("/analyse moves:h8 i9", "`A` ").await;
}
