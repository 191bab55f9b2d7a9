//! Keeping work on an analysis board: its notes, its variations, its engine and its name.

use base64::Engine;
use serde_json::{Value, json};

use crate::support::*;

const PROBLEM: &str = "(;AB[hh][ih][jh]AW[aa][cc]PL[B];B[gh]C[The solution])";

async fn page_of(user: User<'_>, board: &Message) -> Page {
    Page::open(&links(&user.press(board, "Full board").await.private())[0]).await
}

fn tree(page: &Page) -> Vec<&Value> {
    page.screen["study"]["tree"].as_array().unwrap().iter().map(|node| &node["point"]).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn variations_are_promoted_deleted_and_brought_back_and_a_late_press_changes_nothing() {
    let rig = Rig::with(WEB).await;
    let user = rig.user(ONE);
    let board = user.say_until("/analyse moves:(;B[hh](;W[ig])(;W[hg]LB[aa:x\\]]TR[hh];B[gg]))", "Move 2: I9").await;
    let mut page = page_of(user, &board).await;
    page.send(json!({ "type": "go", "node": 3 })).await;
    page.shows(r#"["h8","△"]"#).await;
    page.send(json!({ "type": "mark", "point": "o1", "text": "b", "target": page.screen["board"]["target"] })).await;
    page.shows(r#"["o1","b"]"#).await;
    page.press("Promote this line").await;
    while page.screen.to_string().contains("Promote") {
        page.next_of("screen").await;
    }
    assert_eq!(tree(&page), ["h8", "h9", "g9", "i9"]);

    let delete = page.request("Delete from here").await;
    for _ in 0..2 {
        page.send(delete.clone()).await;
    }
    page.shows("1/1 Move 1: H8").await;
    assert_eq!(tree(&page), ["h8", "i9"]);
    says(&user.type_until(&board, "a2", "has changed since").await, "Move 1: H8");
    page.press("Undo").await;
    page.shows(r#"["o1","b"]"#).await;
    assert_eq!(tree(&page), ["h8", "h9", "g9", "i9"]);

    page.press("Save SGF").await;
    let file = base64::prelude::BASE64_STANDARD.decode(page.next_of("file").await["base64"].as_str().unwrap()).unwrap();
    assert!(String::from_utf8(file).unwrap().contains("LB[aa:x\\]][oo:b]TR[hh]"));
    page.fill("Comment", &"五".repeat(1001)).await;
    page.is_refused("1000 characters").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_problem_opens_before_its_solution_and_the_engine_speaks_when_it_is_asked() {
    let rig = Rig::with(WEB).await;
    let user = rig.user(ONE);
    let replay = user.say_until(&format!("/import moves:{PROBLEM}"), "`0/1`").await;
    assert!(!user.press_until(&replay, "Analyse", "Analysis").await.text().contains("forced"));
    let board = user.say_until(&format!("/analyse moves:{PROBLEM}"), "`0/1`").await;
    assert!(!board.text().contains("forced"));
    let mut page = page_of(user, &board).await;
    page.press("Prove a win").await;
    page.shows("Proved: Black wins by force").await;
    user.press_until(&board, "Show the engine", "forced win").await;

    page.press("Set up from here").await;
    page.fill("Paste a diagram", ". . . . .\n. . . . .\n. . X . .\n. . O . .\n. . . . .").await;
    page.shows("h7").await;
    page.press("Engine lines: 5").await;
    page.shows(r#""E "#).await;
    page.press("Go deeper").await;
    page.press("Stop thinking").await;
    page.press("Engine: off").await;
    page.shows(r#""legend":"","lines":[]"#).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_is_opened_again_as_it_was_left() {
    let rig = Rig::with(WEB).await;
    let user = rig.user(ONE);
    let reopen =
        async |text| user.act_until(picking(&user.say("/studies").await.private(), "Open…", "1. Analysis"), text).await;
    let empty = user.press_until(&user.say("/studies").await.private(), "New board", "`0/0`").await;
    let mut page = page_of(user, &empty).await;
    for point in ["a1", "b1", "c1", "d1"] {
        page.send(json!({ "type": "put", "point": point, "stone": "black", "target": page.screen["board"]["target"] }))
            .await;
    }
    page.shows("d1").await;
    reopen("`A` **E1**").await;

    user.type_until(&user.say_until("/explore moves:h8", "`1/1`").await, "i9", "Move 2: I9").await;
    reopen("`2/2` Move 2: I9").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn only_boards_without_a_name_make_way_for_new_ones() {
    let rig = Rig::with("[limits]\nperson_per_minute = 0").await;
    let user = rig.user(ONE);
    user.fill_until(&user.say_until("/explore", "Analysis").await, "Name and keep", "First", "**First**").await;
    for _ in 0..32 {
        user.say_until("/explore", "Analysis").await;
    }
    assert_eq!(rig.count("SELECT COUNT(*) FROM studies").await, 31);
    let list = user.say("/studies").await.private();
    says(&list, "`1` **First**");
    says(&user.press(&list, "▶").await.private(), "`9` **Analysis**");
}
